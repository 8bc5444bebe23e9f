"""How a game's pages are to be printed, as its file remembers it."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from sfprint.choices import LARGEST_OFFSET, CardLayout, Flip, Paper, Theme
from sfprint.files.formats import FORMAT_2
from sfprint.files.models.fields import Model, Term


def _as_pair(value: Any) -> Any:
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


Shift = Annotated[float, Field(ge=-LARGEST_OFFSET, le=LARGEST_OFFSET)]


class PrintOptions(Model):
    paper: Annotated[Paper, Term] = "a4"
    theme: Annotated[Theme, Term] = "classic"
    cards: Annotated[CardLayout, Term] = "duplex"
    flip: Annotated[Flip, Term] = Field("long", description="The edge on which the printer turns the paper over.")
    offset: Annotated[tuple[Shift, Shift], BeforeValidator(_as_pair)] = Field(
        (0.0, 0.0), description="Moves the backs of cards right and down, in millimetres."
    )
    fillable: bool = Field(False, description="Cards and ship sheets are PDF forms.")
    accessible: bool = Field(False, description="PDFs are tagged for screen readers.")
    booklet: bool = Field(False, description="The longer documents are also printed for folding and stapling.")
    bundle: bool = Field(False, description="The GM and each ship also get all their documents in one file.")
    solo: Annotated[bool, FORMAT_2] = Field(False, description="It is also printed as a gamebook, to play alone.")
    companion: Annotated[bool, FORMAT_2] = Field(False, description="Each ship also gets a web page for its phones.")
