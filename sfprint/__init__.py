"""Roll a Starfaring campaign from a seed and print it."""

__version__ = "0.2.0"
