"""The rules of StarForce: frozen models, pure functions, and the tables as data."""
