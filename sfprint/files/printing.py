"""How a game's pages are to be printed, as its file remembers it."""

from typing import Annotated

from sfprint.files.fields import Model, Term
from sfprint.files.stationery import Paper, Theme


class PrintOptions(Model):
    paper: Annotated[Paper, Term] = "a4"
    theme: Annotated[Theme, Term] = "classic"
