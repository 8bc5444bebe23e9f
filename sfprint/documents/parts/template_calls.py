"""What a `.jinja` template calls is checked, so that a GM's slip is reported by its line."""

import re
from collections.abc import Callable
from typing import Annotated

from pydantic import ConfigDict, Field, validate_call

checked = validate_call(config=ConfigDict(coerce_numbers_to_str=True, arbitrary_types_allowed=True, defer_build=True))

Offset = Annotated[float, Field(ge=-1_000, le=1_000)]
Length = Annotated[float, Field(ge=0.01, le=1_000)]
Size = Annotated[float, Field(ge=1, le=200)]  # points
Body = Callable[[], str]  # what lies between {% call %} and {% endcall %}


def one_line(body: Body) -> str:
    return re.sub(r"[ \t\n]+", " ", body()).strip()
