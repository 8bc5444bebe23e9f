"""The names of papers, themes and ways to print cards, in a module light enough for `--help` to load."""

from typing import Literal

Paper = Literal["a4", "letter"]
Theme = Literal["classic", "ink-saver", "large-print"]
CardLayout = Literal["duplex", "fronts", "fold", "single"]
Flip = Literal["long", "short"]

PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
LARGEST_OFFSET = 10  # millimetres
