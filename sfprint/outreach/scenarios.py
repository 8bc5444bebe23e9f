"""What the variant changes in each of the rulebook's scenarios."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from sfprint.errors import WrongCall
from sfprint.wording import listed

STARTING_POINTS, GUARDIANS_POINTS = 500, 2_000
POINTS_PER_VALUE = 10


class Scenario(NamedTuple):
    """`changes` are by case number. The other fields are those changes, as far as they touch the ledger."""

    number: str = ""
    changes: Mapping[str, str] = {}
    awards: bool = True
    has_guardians: bool = False
    wisdom: Literal["found", "ignored", "rolled-again"] = "found"
    x_chit: Literal["plain", "doubles-wisdom", "doubles-range"] = "plain"

    @property
    def x_rule(self) -> str:
        """What holding the X chit does."""
        case = {"doubles-wisdom": "18.44", "doubles-range": "18.56"}.get(self.x_chit)
        return self.changes[case] if case else "The X chit changes no points here: see your scenario’s notes."


_SCENARIOS = (
    Scenario(
        "18.1",
        {"18.14": "Only G, H, I and J count on Table 3, and no points are awarded."},
        awards=False,
        wisdom="rolled-again",
    ),
    Scenario(
        "18.2",
        {
            "18.25": "The guardians gain points at half rate.",
            "18.26": "Keep only the part about dreadnoughts.",
            "18.27": "A W on Table 3 means nothing, for either player.",
        },
        has_guardians=True,
        wisdom="ignored",
    ),
    Scenario("18.3", {"18.34": "Use any disaster that suits."}),
    Scenario(
        "18.4",
        {
            "18.44": "The X chit works as before, and doubles the award of each Wisdom hex that you find after it.",
            "18.45": "On finding a later Wisdom hex you may hand in the X, which ends its effects. "
            "The chit stays in its hex for others to find.",
        },
        x_chit="doubles-wisdom",
    ),
    Scenario(
        "18.5",
        {
            "18.56": "With the X chit you win only by destroying all opposition, and your points count double for "
            "range. Later Wisdom hexes pay you nothing: keep their chits off the map instead."
        },
        x_chit="doubles-range",
    ),
)
SCENARIOS = {scenario.number: scenario for scenario in _SCENARIOS}


def scenario_named(name: str) -> Scenario:
    """By its number, such as 18.4 or 4, or by one of its cases, such as 18.44."""
    for number, scenario in SCENARIOS.items():
        if name.strip() in (number, number[-1], *scenario.changes):
            return scenario
    cure = f"Give its number in the rulebook: {listed(list(SCENARIOS), 'or')}."
    raise WrongCall(f"There is no scenario “{name[:40]}”.", cure)
