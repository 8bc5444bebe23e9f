"""Settles a call for a truce in Scenario 100."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from sfprint.api.arguments import Between, checked_arguments, seed_or_new
from sfprint.api.results import Json, Summary
from sfprint.errors import Place, WrongCall
from sfprint.starforce.truce import TruceOutcome, draw_chit, resolve, result_of
from sfprint.starforce.truce_wording import RESULTS, told_outcome


class Truce(NamedTuple):
    """It has a new `seed` only if a chit had to be drawn."""

    seed: str | None
    call: str
    chits: list[int]
    result: str
    normal_income: int
    outcome: TruceOutcome

    def json(self) -> Json:
        data = self._asdict()
        outcome = data.pop("outcome")
        sums = {"income": outcome.income, "most_tribute": outcome.most_tribute}
        revolt = outcome.revolt._asdict() if outcome.revolt else None
        return {**data, "revolt": revolt, **sums, "explanation": list(self.summary())}

    def summary(self) -> Summary:
        yield from told_outcome(self.outcome)


@checked_arguments
def truce(
    call: Literal["request", "reject"],
    income: Annotated[int, Between(0, 10**9)],
    *,
    chits: Sequence[Annotated[int, Between(0, 9)]] = (),
    seed: str | None = None,
) -> Truce:
    """`chits` are any that were drawn at the table: the truce's, and then the revolt's."""
    if chits[2:]:
        cure = "Give the truce chit, then the revolt chit if there is one."
        raise WrongCall("It takes two chits at most.", cure, Place(field="chits"))
    drawn = list(chits) or [draw_chit(seed := seed_or_new(seed), call)]
    result = result_of(call, drawn[0])
    if result == "revolt" and len(drawn) == 1:
        drawn.append(draw_chit(seed := seed_or_new(seed), "revolt"))
    if result != "revolt" and len(drawn) == 2:
        cause = f"A second chit is drawn only after a revolt, and chit {drawn[0]} is “{RESULTS[result]}”."
        raise WrongCall(cause, f"Give just {drawn[0]}.", Place(field="chits"))
    return Truce(seed, call, drawn, result, income, resolve(call, income, *drawn))
