"""The sizes past which input is refused at once."""

MOST_SYSTEMS = 10_000
LARGEST_RADIUS = 100
MOST_SHIPS = 1_000
MOST_CREW = 1_000
MOST_PLAYERS = 9
MOST_TURNS = 100_000
