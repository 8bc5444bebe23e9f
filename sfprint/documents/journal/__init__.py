"""The story of play."""
