"""The names of papers and themes, in a module light enough for `--help` to load."""

from typing import Literal

Paper = Literal["a4", "letter"]
Theme = Literal["classic", "ink-saver", "large-print"]

PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
