"""The rules of Starfaring: frozen models, pure functions, and the tables as data."""
