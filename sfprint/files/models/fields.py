"""The base of every model that is read from a file, and the kinds of field that they share."""

import re
from typing import Annotated, Any
from unicodedata import normalize

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from sfprint.files.names import LONGEST_NAME, on_one_line

_TIDY = re.compile(r"[a-z0-9-]*").fullmatch


def as_term(value: Any) -> Any:
    """A word from one of the tables, however it was typed: "Red Giant" is red-giant."""
    if not isinstance(value, str) or _TIDY(value):
        return value
    return re.sub(r"[\s_]+", "-", normalize("NFKC", value).strip().lower().removesuffix("."))


Term = BeforeValidator(as_term)
Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9-]+$", max_length=LONGEST_NAME), Term]
Name = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME), BeforeValidator(on_one_line)]
Count = Annotated[int, Field(ge=0, le=10**12)]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)
