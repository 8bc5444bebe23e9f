"""What every stored model shares."""

import re
from typing import Annotated, Any
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints


def _as_term(value: Any) -> Any:
    return re.sub(r"[\s_]+", "-", value.strip().lower()) if isinstance(value, str) else value


def _on_one_line(name: str) -> str:
    return " ".join(normalize("NFC", name).split())


LONGEST_NAME = 100
# A word from one of the tables, however it was typed: "Red Giant" is red-giant.
Term = BeforeValidator(_as_term)
Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9-]+$", max_length=LONGEST_NAME), Term]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME), AfterValidator(_on_one_line)
]
Count = Annotated[int, Field(ge=0, le=10**12)]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


class Thing(Model):
    """A system, planet, species, ship or character. Drawings follow `look`, so a new name keeps the old face."""

    id: Id
    look: Count = 0
    notes: str = ""
    secret: str = ""
    rerolls: Count = 0
