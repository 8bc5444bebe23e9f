"""Shows what a table says: one throw's result, or the chances of them all."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from sfprint.cli.options import chosen_seed
from sfprint.cli.terminal import show, show_json, show_table
from sfprint.errors import WrongCall
from sfprint.wording import signed

if TYPE_CHECKING:
    from sfprint.outreach.charts import Cell
    from sfprint.outreach.questions import Answer, Chance, Question


def show_result(lines: Sequence[str], data: Mapping[str, object], cells: Sequence["Cell"], as_json: bool) -> None:
    """Either way, it says so if it rests on a doubtful or a corrected cell."""
    from sfprint.outreach.charts import remarks_on

    if as_json:
        show_json({**data, **_standing_of(cells)})
    else:
        show("\n".join([*lines, *remarks_on(cells)]))


def _standing_of(cells: Sequence["Cell"]) -> dict[str, object]:
    from sfprint.outreach.charts import remarks_on

    return {"doubtful": any(cell.doubt for cell in cells), "remarks": remarks_on(cells)}


def _setting(question: "Question") -> list[str]:
    chart = question.chart
    column = question.column
    modifiers = "; ".join(f"{signed(value)} for {reason}" for reason, value in question.modifiers)
    return [
        f"{chart.title} table" + (f" ({chart.rule})" if chart.rule else ""),
        f"Column:    {column.label if column else 'none, so nothing happens'} ({question.basis})",
        f"Modifiers: {modifiers or 'none'}",
    ]


def _setting_data(question: "Question") -> dict[str, object]:
    return {
        "table": question.chart.name,
        "column": question.column.key if question.column else None,
        **question.facts,
        "modifier": question.modifier,
        "modifiers": [modifier._asdict() for modifier in question.modifiers],
    }


def _result_data(answer: "Answer") -> dict[str, object]:
    result = None if answer.cells[0].blank else answer.result
    return {"result": result, "meaning": answer.outcome.meaning, **answer.outcome.facts}


def _chance_data(chance: "Chance") -> dict[str, object]:
    return {
        "dice": [answer.die for answer in chance.answers],
        "chance": str(chance.fraction),
        **_result_data(chance.answers[0]),
        **_standing_of(chance.cells),
    }


def _chance_row(chance: "Chance") -> list[str]:
    doubt = " (doubtful)" if any(cell.doubt for cell in chance.cells) else ""
    faces = " ".join(str(answer.die) for answer in chance.answers)
    share = f"{float(chance.fraction):.0%}"
    return [faces, f"{len(chance.answers)} in 6", share, chance.answers[0].outcome.meaning + doubt]


class Asking(NamedTuple):
    """How the user wants a question answered."""

    die: int | None
    seed: str | None
    odds: bool
    as_json: bool

    def check(self) -> None:
        wishes = {"--die": self.die is not None, "--seed": self.seed is not None, "--odds": self.odds}
        given = [name for name, wanted in wishes.items() if wanted]
        if len(given) > 1:
            raise WrongCall(f"{given[0]} and {given[1]} do not go together.", "Give one of them.")

    def put(self, question: "Question") -> None:
        self.check()
        if self.odds:
            self._show_odds(question)
        else:
            self._show_throw(question)

    def _show_throw(self, question: "Question") -> None:
        from sfprint.dice.streams import Dice

        if self.die:
            seed = None
            answer = question.answer(self.die)
        else:
            seed = chosen_seed(self.seed)
            answer = question.answer(Dice(seed).at("outreach", question.chart.name).die())
        throw = str(answer.die)
        if question.modifier:
            throw += f" {'−' if question.modifier < 0 else '+'} {abs(question.modifier)} = {answer.roll}"
        if answer.row.key != str(answer.roll):
            throw += f", read on row {answer.row.label}"
        result = answer.outcome.meaning if answer.cells[0].blank else f"{answer.result}. {answer.outcome.meaning}"
        lines = [*_setting(question), f"Die:       {throw.replace('-', '−')}", f"Result:    {result}"]
        data = {**_setting_data(question), "seed": seed, "die": answer.die, "roll": answer.roll, "row": answer.row.key}
        show_result(lines, data | _result_data(answer), answer.cells, self.as_json)

    def _show_odds(self, question: "Question") -> None:
        from sfprint.outreach.charts import remarks_on

        chances = question.odds()
        cells = [cell for chance in chances for cell in chance.cells]
        if self.as_json:
            show_json({**_setting_data(question), "odds": list(map(_chance_data, chances)), **_standing_of(cells)})
            return
        show("\n".join(_setting(question)) + "\n")
        show_table(["Die", "Chance", "", "Result"], map(_chance_row, chances))
        for remark in remarks_on(cells):
            show(remark)
