"""`sfprint starforce truce`."""

import re
from typing import Annotated, Literal

import typer

from sfprint import api
from sfprint.cli.options import JsonOption, SeedOption, command
from sfprint.cli.parameters import argument, number, option
from sfprint.cli.terminal import say_seed, show_result
from sfprint.errors import WrongCall

app = typer.Typer()


def _typed_chits(text: str) -> list[int]:
    words = re.split(r"\s*[,\s]\s*", text.strip())
    for word in words:
        if not re.fullmatch("0?[0-9]", word):
            raise WrongCall(f"--chits: “{word[:20]}” is not a chit.", "Chits run from 0 to 9, as in --chits 0,6.")
    return list(map(int, words))


@command(app, "starforce truce request --income 40", "starforce truce reject --income 40 --chits 0,6 --json")
def truce(
    call: Annotated[Literal["request", "reject"], argument("request|reject", "Ask for a truce, or turn one down.")],
    income: Annotated[int, number("Next year’s MLC, after any halving for population.")],
    chits: Annotated[str | None, option("A[,B]", "Chits that you drew yourself. B is for a revolt.")] = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Settle a call for a truce in Scenario 100."""
    settled = api.starforce.truce(call, income, chits=[] if chits is None else _typed_chits(chits), seed=seed)
    say_seed(seed, settled.seed)
    show_result(settled, as_json)
