"""`sfprint starforce truce`."""

import re
from typing import Annotated, Literal

import typer

from sfprint.cli.options import JsonOption, SeedOption, chosen_seed, examples, number
from sfprint.cli.terminal import show, show_json
from sfprint.errors import WrongCall

app = typer.Typer()


def _typed_chits(text: str) -> list[int]:
    words = re.split(r"\s*[,\s]\s*", text.strip())
    for word in words:
        if not re.fullmatch("0?[0-9]", word):
            raise WrongCall(f"--chits: “{word[:20]}” is not a chit.", "Chits run from 0 to 9, as in --chits 0,6.")
    if len(words) > 2:
        raise WrongCall(
            "--chits takes two chits at most.", "Give the truce chit, then the revolt chit if there is one."
        )
    return list(map(int, words))


@app.command(
    epilog=examples("starforce truce request --income 40", "starforce truce reject --income 40 --chits 0,6 --json")
)
def truce(
    call: Annotated[
        Literal["request", "reject"],
        typer.Argument(metavar="request|reject", case_sensitive=False, help="Ask for a truce, or turn one down."),
    ],
    income: Annotated[int, number(0, 10**9, "Next year’s MLC, after any halving for population.", "--income")],
    chits: Annotated[
        str | None, typer.Option(metavar="A[,B]", help="Chits that you drew yourself. B is for a revolt.")
    ] = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Settle a call for a truce in Scenario 100."""
    from sfprint.starforce.truce import draw_chit, resolve, result_of
    from sfprint.starforce.truce_wording import RESULTS, told_outcome

    drawn = [] if chits is None else _typed_chits(chits)
    if not drawn:
        seed = chosen_seed(seed)
        drawn.append(draw_chit(seed, call))
    result = result_of(call, drawn[0])
    if result == "revolt" and len(drawn) == 1:
        seed = chosen_seed(seed)
        drawn.append(draw_chit(seed, "revolt"))
    if result != "revolt" and len(drawn) == 2:
        cause = f"A second chit is drawn only after a revolt, and chit {drawn[0]} is “{RESULTS[result]}”."
        raise WrongCall(cause, f"Give just --chits {drawn[0]}.")
    outcome = resolve(call, income, *drawn)
    lines = list(told_outcome(outcome))
    if not as_json:
        show("\n".join(lines))
        return
    show_json(
        {
            "seed": seed,
            "call": call,
            "chits": drawn,
            "result": result,
            "revolt": outcome.revolt._asdict() if outcome.revolt else None,
            "normal_income": income,
            "income": outcome.income,
            "most_tribute": outcome.most_tribute,
            "explanation": lines,
        }
    )
