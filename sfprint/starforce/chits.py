"""The game's dice: ten chits, numbered from 0 to 9."""

from typing import Annotated

from pydantic import Field

CHITS = range(10)
Chit = Annotated[int, Field(ge=0, le=9)]


def is_odd(chit: int) -> bool:
    return chit % 2 == 1
