"""Keyed random streams, dice expressions, range tables and word grammars."""
