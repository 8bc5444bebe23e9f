"""The sheets of counters."""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.documents.starforce.kit_pages import KitPages
from sfprint.drawing.starforce.counters import Counter, counter_blocks
from sfprint.press.jobs import Draft
from sfprint.starforce.maneuvers import FAKERS_TO_A_UNIT, GATES, STARFORCE_LABELS, STARFORCES, Maneuvers, Side
from sfprint.starforce.orions import SHIPS_TO_A_STARFORCE, Orions

_FAKERS = 2 * FAKERS_TO_A_UNIT
_NEUTRALS = 12
_SPLINTERS = "FGHIJKLM"
_TURN = Counter("turn", "TURN")


class _Set(NamedTuple):
    title: str
    aside: str
    counters: Sequence[Counter]


def _pages(kit_pages: KitPages, sets: Sequence[_Set]) -> Draft:
    blocks = [(one.title, one.aside, counter_blocks(one.counters, kit_pages.width(), kit_pages.room)) for one in sets]
    return kit_pages.draft(
        "counters", "Counters", frame=kit_pages.frame("Counters", "Paste on card, then cut"), sets=blocks
    )


def _sides_counters(side: Side) -> list[Counter]:
    return [
        *(Counter("starforce", label, side.letter) for label in STARFORCE_LABELS),
        *(Counter("gate", label, side.letter) for label in side.labelled_gates),
        *(Counter("faker", f"F{n}", side.letter) for n in range(1, _FAKERS + 1)),
    ]


def maneuvers_counters(kit_pages: KitPages, game: Maneuvers) -> Draft:
    aside = f"{STARFORCES} StarForces, {GATES} Gates and {_FAKERS} FakerForces, which are optional"
    sets = [_Set(side.name, aside, _sides_counters(side)) for side in game.sides]
    markers = [*[Counter("neutral", "NEUTRAL")] * _NEUTRALS, _TURN]
    return _pages(kit_pages, [*sets, _Set("Markers", "for Gates neutralised for good, and for the turn", markers)])


def orions_counters(kit_pages: KitPages, game: Orions) -> Draft:
    orions = [
        *(Counter("orion", str(arrival.key), arrival.force) for arrival in game.forces),
        Counter("chit", str(game.intent_key), title="INTENT"),
        *(Counter("orion", "", letter) for letter in _SPLINTERS),
    ]
    fuse = [Counter("chit", str(key), title="FUSE") for key in game.fuse_keys]
    most = game.defence.starforces + game.defence.ships // SHIPS_TO_A_STARFORCE
    starforces = [*(Counter("starforce", f"S{n}") for n in range(1, most + 1)), _TURN]
    ships = [Counter("ship")] * game.defence.ships
    sets = [
        _Set("The Orions", "the numbers are only places in the look-up table; F to M are for scattered parts", orions),
        _Set("The fuse", "put all of these in a cup", fuse),
        _Set("Your StarForces", "one for each home system, and the rest for those that you form", starforces),
        _Set("Your ships", "one for each tertiary system, four for each secondary", ships),
    ]
    return _pages(kit_pages, [one for one in sets if one.counters])
