"""The rules of Outreach: frozen models, pure functions, and the tables as data."""
