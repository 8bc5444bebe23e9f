"""The rules of play. Each action changes a `Game`, which then gives the event that records it."""
