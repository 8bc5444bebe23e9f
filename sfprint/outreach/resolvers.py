"""How each table of the chart sheet is read."""

from collections.abc import Callable
from math import ceil
from typing import Literal, NamedTuple

from sfprint.errors import UserError
from sfprint.outreach.charts import Cell, Charts
from sfprint.outreach.losses import losses
from sfprint.outreach.questions import Modifier, Outcome, Question
from sfprint.wording import counted, signed

Explorers = Literal["none", "some", "all"]

GATE = Modifier("a friendly StarGate in the hex shifted to", 1)
BEACON = Modifier("a Beacon Star in the hex shifted to", 1)
EXPLORER = Modifier("an Explorer among the StarFleets", 1)
ONLY_EXPLORERS = Modifier("nothing but Explorers", 2)
EACH_LEVEL = Modifier("each civilisation level above 1", 1)
SCATTER_MODIFIERS = (GATE, BEACON, EXPLORER, ONLY_EXPLORERS, EACH_LEVEL)


def _given(modifier: int) -> tuple[Modifier, ...]:
    return (Modifier("your modifier", modifier),) if modifier else ()


def _either(success: str, failure: str) -> Callable[[Cell], Outcome]:
    return lambda cell: Outcome(failure if cell.blank else success, {"success": not cell.blank})


class _Toll(NamedTuple):
    words: str
    lost: int | None = None
    cells: tuple[Cell, ...] = ()


def _toll(charts: Charts, percent: int, fleets: int | None) -> _Toll:
    if fleets is None:
        return _Toll(f"{percent}%")
    lost, _, cells = losses(charts, fleets, percent)
    return _Toll(f"{percent}% ({lost:,} of {counted(fleets, 'StarFleet')})", lost, cells)


def explore(charts: Charts, fleets: int) -> Question:
    chart = charts["exploration"]
    if (column := chart.column_for(fleets)) is None:
        raise UserError("It takes at least one StarFleet to explore.", "Give the adjusted number of StarFleets (6.0).")
    judge = _either("The exploration succeeds (6.11).", "The exploration fails.")
    return Question(chart, column, counted(fleets, "adjusted StarFleet"), judge)


def contact(charts: Charts, index: int) -> Question:
    chart = charts["contact"]
    return Question(chart, chart.column_for(index), f"contact index {index}", _either("Contact.", "No contact."))


def reduce(charts: Charts, differential: int) -> Question:
    chart = charts["reduction"]
    judge = _either("The StarGate is neutralised.", "No effect on the StarGate.")
    return Question(chart, chart.column_for(differential), f"a differential of {signed(differential)}", judge)


def option(charts: Charts, previous: str | None) -> Question:
    def judge(cell: Cell) -> Outcome:
        return Outcome(f"The autonomous force takes option {cell.text} (8.2).", {"option": cell.text})

    chart = charts["option"]
    column = next(column for column in chart.columns if column.key == (previous or "None"))
    return Question(chart, column, f"its last option was {previous}" if previous else "no earlier option", judge)


def conflict(
    charts: Charts,
    attacker: int,
    defender: int,
    modifier: int = 0,
    fleets: tuple[int | None, int | None] = (None, None),
) -> Question:
    """`attacker` and `defender` are true conflict capacities; `fleets` are the StarFleets that each has there."""

    def judge(cell: Cell) -> Outcome:
        ours, theirs = (_toll(charts, percent, count) for percent, count in zip(cell.pair, fleets, strict=True))
        meaning = f"The attacker loses {ours.words} and the defender {theirs.words}."
        return Outcome(meaning, {"percent": cell.pair, "lost": (ours.lost, theirs.lost)}, ours.cells + theirs.cells)

    chart = charts["conflict"]
    sides = f"{attacker:,} against {defender:,}"
    if attacker and not defender:
        return Question(chart, chart.columns[-1], f"{sides} is unopposed", judge, _given(modifier), {"ratio": None})
    ratio = attacker * 100 // defender if attacker else 0
    if (column := chart.column_for(ratio)) is None:
        least = int(chart.columns[0].low)
        cure = f"The attacker needs a capacity of at least {max(1, ceil(defender * least / 100)):,}."
        raise UserError(f"{sides} is {ratio}%, and there is no attack under {least}%.", cure)
    return Question(chart, column, f"{sides} is {ratio:,}%", judge, _given(modifier), {"ratio": ratio})


class Shift(NamedTuple):
    """Under the variant a player's fleets are `steady`: they suffer attrition, but arrive where they meant to."""

    hexes: int
    gate: bool = False
    beacon: bool = False
    explorers: Explorers = "none"
    level: int = 1
    fleets: int | None = None
    steady: bool = False

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        levels = Modifier(f"civilisation level {self.level}", (self.level - 1) * EACH_LEVEL.value)
        applies = {
            GATE: self.gate,
            BEACON: self.beacon,
            EXPLORER: self.explorers != "none",
            ONLY_EXPLORERS: self.explorers == "all",
            levels: self.level > 1,
        }
        return tuple(filter(applies.get, applies))


def scatter(charts: Charts, shift: Shift, modifier: int = 0) -> Question:
    def judge(cell: Cell) -> Outcome:
        distance, percent = (0, 0) if cell.blank else cell.pair
        if shift.steady:
            distance = 0
        toll = _toll(charts, percent, shift.fleets)
        if distance:
            meaning = f"Scatter {counted(distance, 'hex', 'hexes')} (roll for direction, 5.52), and lose {toll.words}."
        else:
            meaning = f"No scatter, but lose {toll.words}." if percent else "No scatter, and no loss."
        return Outcome(meaning, {"distance": distance, "percent": percent, "lost": toll.lost}, toll.cells)

    chart = charts["scatter"]
    basis = f"a shift of {counted(shift.hexes, 'hex', 'hexes')}"
    return Question(chart, chart.column_for(shift.hexes), basis, judge, shift.modifiers + _given(modifier))


def fate(
    charts: Charts, points: int, modifier: int = 0, chits: int | None = None, *, variant: bool = False
) -> Question:
    """`chits` are the Wisdom chits allocated to the roll, if the player has said."""

    def judge(cell: Cell) -> Outcome:
        letter = None if cell.blank else cell.text[0]
        needed = int(cell.text[1:] or 0)
        wisdom = counted(needed, "Wisdom chit")
        if letter is None:
            meaning = "No effect."
        elif chits is not None and chits < needed:
            meaning = f"No effect: {letter} needs {wisdom} on the roll (11.16)."
            letter = None
        elif chits is None and needed:
            meaning = f"Fate {letter}, but only with {wisdom} on the roll (11.16): look it up in 11.2."
        else:
            meaning = f"Fate {letter}: look it up in 11.2."
            if variant:
                meaning += " To lose a level is to halve your points."
        return Outcome(meaning, {"letter": letter, "wisdom_needed": needed})

    chart = charts["new-fate" if variant else "fate"]
    return Question(chart, chart.column_for(points), counted(points, "adjusted system point"), judge, _given(modifier))
