"""What a table says: one throw's result, or the chances of them all."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from sfprint.api.arguments import Between, checked_arguments, seed_or_new
from sfprint.api.results import Json, Listing, Summary
from sfprint.dice.streams import Dice
from sfprint.outreach.charts import Cell, remarks_on
from sfprint.outreach.losses import Losses
from sfprint.outreach.questions import Answer, Chance, Question
from sfprint.wording import counted, signed

Die = Annotated[int, Between(1, 6)]


def _remarks_json(cells: Sequence[Cell]) -> Json:
    """A result says so if it rests on a doubtful or a corrected cell."""
    return {"doubtful": any(cell.doubt for cell in cells), "remarks": remarks_on(cells)}


def _question_summary(question: Question) -> Summary:
    chart, column = question.chart, question.column
    modifiers = "; ".join(f"{signed(value)} for {reason}" for reason, value in question.modifiers)
    yield f"{chart.title} table" + (f" ({chart.rule})" if chart.rule else "")
    yield f"Column:    {column.label if column else 'none, so nothing happens'} ({question.basis})"
    yield f"Modifiers: {modifiers or 'none'}"


def _question_json(question: Question) -> Json:
    column = question.column.key if question.column else None
    modifiers = {"modifier": question.modifier, "modifiers": [each._asdict() for each in question.modifiers]}
    return {"table": question.chart.name, "column": column, **question.facts, **modifiers}


def _answer_json(answer: Answer) -> Json:
    result = None if answer.cells[0].blank else answer.result
    return {"result": result, "meaning": answer.outcome.meaning, **answer.outcome.facts}


class Throw(NamedTuple):
    """It has a `seed` if sfprint rolled the die."""

    question: Question
    answer: Answer
    seed: str | None

    def json(self) -> Json:
        answer = self.answer
        throw = {"seed": self.seed, "die": answer.die, "roll": answer.roll, "row": answer.row.key}
        return _question_json(self.question) | throw | _answer_json(answer) | _remarks_json(answer.cells)

    def summary(self) -> Summary:
        answer, modifier = self.answer, self.question.modifier
        throw = str(answer.die)
        if modifier:
            throw += f" {'−' if modifier < 0 else '+'} {abs(modifier)} = {answer.roll}"
        if answer.row.key != str(answer.roll):
            throw += f", read on row {answer.row.label}"
        yield from _question_summary(self.question)
        yield f"Die:       {throw.replace('-', '−')}"
        yield f"Result:    {'' if answer.cells[0].blank else f'{answer.result}. '}{answer.outcome.meaning}"
        yield from remarks_on(answer.cells)


def _chance_json(chance: Chance) -> Json:
    share = {"dice": [answer.die for answer in chance.answers], "chance": str(chance.fraction)}
    return share | _answer_json(chance.answers[0]) | _remarks_json(chance.cells)


def _chance_row(chance: Chance) -> list[str]:
    doubt = " (doubtful)" if any(cell.doubt for cell in chance.cells) else ""
    faces = " ".join(str(answer.die) for answer in chance.answers)
    share = f"{float(chance.fraction):.0%}"
    return [faces, f"{len(chance.answers)} in 6", share, chance.answers[0].outcome.meaning + doubt]


class Chances(NamedTuple):
    question: Question
    chances: Sequence[Chance]

    @property
    def cells(self) -> list[Cell]:
        return [cell for chance in self.chances for cell in chance.cells]

    def json(self) -> Json:
        odds = list(map(_chance_json, self.chances))
        return {**_question_json(self.question), "odds": odds, **_remarks_json(self.cells)}

    def summary(self) -> Summary:
        yield from _question_summary(self.question)
        yield ""
        yield Listing(["Die", "Chance", "", "Result"], map(_chance_row, self.chances))
        yield from remarks_on(self.cells)


class Query(NamedTuple):
    """A question put to a table, with all settled but the die."""

    question: Question

    @checked_arguments
    def throw(self, die: Die | None = None, *, seed: str | None = None) -> Throw:
        if die:
            return Throw(self.question, self.question.answer(die), None)
        dice = Dice(seed := seed_or_new(seed)).at("outreach", self.question.chart.name)
        return Throw(self.question, self.question.answer(dice.die()), seed)

    def odds(self) -> Chances:
        return Chances(self.question, self.question.odds())


class FleetsLost(NamedTuple):
    fleets: int
    percent: int
    losses: Losses

    @property
    def meaning(self) -> str:
        lost, _, _ = self.losses
        return f"Lose {lost:,} of {counted(self.fleets, 'StarFleet')}, leaving {self.fleets - lost:,}."

    def json(self) -> Json:
        fleets, percent, (lost, working, cells) = self
        asked = {"table": "losses", "column": str(percent), "fleets": fleets, "percent": percent, "working": working}
        return {**asked, "lost": lost, "left": fleets - lost, "meaning": self.meaning, **_remarks_json(cells)}

    def summary(self) -> Summary:
        _, working, cells = self.losses
        yield from ("Losses table", f"Column:    {self.percent}% ({working})", f"Result:    {self.meaning}")
        yield from remarks_on(cells)
