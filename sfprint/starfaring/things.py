"""What every stored model shares."""

from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field

from sfprint.dice.expressions import parse_expression
from sfprint.errors import UserError
from sfprint.files.formats import FORMAT_2
from sfprint.files.models.fields import Count, Id, Model, Term

M = TypeVar("M", bound=Model)


def changed(model: M, /, **fields: Any) -> M:
    """A copy with other values, unchecked."""
    return model.model_copy(update=fields)


def _rollable(text: str) -> str:
    try:
        parse_expression(text)
    except UserError as error:
        raise ValueError(error.cause, error.cure) from None
    return text


DiceText = Annotated[str, AfterValidator(_rollable)]


class Seen(Model):
    """The side of a thing that players may be shown."""

    look: Count = Field(0, description="Drawings follow this number, so a new name keeps the old face.")
    notes: str = Field("", description="Markdown, which players read once they know the thing.")
    image: str = Field("", description="A picture in the campaign’s folder, printed with the notes.")

    @property
    def pictures(self) -> set[str]:
        """Its image and any portrait."""
        return {self.image, getattr(self, "portrait", "")} - {""}


class Thing(Seen):
    """A system, planet, species, ship or character, as the GM has it."""

    id: Id
    secret: str = Field("", description="Markdown, which only the GM ever reads.")
    locked: bool = Field(False, description="Protects it from being rolled again.")
    locked_parts: Annotated[tuple[Annotated[str, Term], ...], FORMAT_2] = Field(
        (), description="Those that are kept when it is rolled again, such as name and planets."
    )
    rerolls: Count = 0
