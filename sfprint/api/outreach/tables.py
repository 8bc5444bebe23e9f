"""The game's tables, and the questions that each answers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from sfprint.api.arguments import Between, checked_arguments
from sfprint.api.outreach.answers import FleetsLost, Query
from sfprint.api.results import Json, Listing, Summary
from sfprint.files.yaml.reading import YamlFile
from sfprint.outreach import resolvers
from sfprint.outreach.charts import Chart, in_play, remarks_on, scanned_charts
from sfprint.outreach.corrections import corrected, corrections_in, form_to_fill
from sfprint.outreach.losses import losses

MOST = 1_000_000  # of anything that is counted on the board
Count = Annotated[int, Between(0, MOST)]
Difference = Annotated[int, Between(-MOST, MOST)]
Level = Annotated[int, Between(0, 99)]
Modifier = Annotated[int, Between(-99, 99)]


def _chart_json(chart: Chart) -> Json:
    rows = {row.key: {column.key: chart.cell(row, column).text for column in chart.columns} for row in chart.rows}
    doubtful = [
        {"row": row, "column": column, "why": cell.doubt} for (row, column), cell in chart.cells.items() if cell.doubt
    ]
    return {"title": chart.title, "rows": rows, "doubtful": doubtful}


class ChartSheet(NamedTuple):
    charts: Sequence[Chart]

    def json(self) -> Json:
        return {chart.name: _chart_json(chart) for chart in self.charts}

    def summary(self) -> Summary:
        for chart in self.charts:
            yield f"{chart.name}, by {chart.across}" if chart.across else chart.name
            rows = [[row.key, *(chart.cell(row, column).marked for column in chart.columns)] for row in chart.rows]
            yield Listing(["", *(column.key for column in chart.columns)], rows)
            yield from (*remarks_on(chart.cells.values()), "")


class Tables:
    """As scanned, or with an owner's file of `corrections`. The `variant` is Civilisation Points."""

    def __init__(self, corrections: str | Path | None = None) -> None:
        self.charts = scanned_charts()
        self.warnings: list[str] = []
        if corrections is not None:
            self.charts = corrected(self.charts, YamlFile.read(Path(corrections)))
            if not corrections_in(self.charts):
                self.warnings.append(f"{corrections} gives no cell a value, so the tables stand as scanned.")

    def in_play(self, *, variant: bool = False) -> ChartSheet:
        return ChartSheet(in_play(self.charts, variant=variant))

    def corrections_form(self) -> str:
        """The doubtful cells, as a file to correct them in."""
        return form_to_fill(self.charts)

    @checked_arguments
    def scatter(
        self,
        hexes: Annotated[int, Between(1, MOST)],
        *,
        gate: bool = False,
        beacon: bool = False,
        explorers: Literal["none", "some", "all"] = "none",
        level: Level = 1,
        fleets: Count | None = None,
        modifier: Modifier = 0,
        variant: bool = False,
    ) -> Query:
        shift = resolvers.Shift(hexes, gate, beacon, explorers, level, fleets, steady=variant)
        return Query(resolvers.scatter(self.charts, shift, modifier))

    @checked_arguments
    def explore(self, fleets: Count) -> Query:
        return Query(resolvers.explore(self.charts, fleets))

    @checked_arguments
    def contact(self, index: Count) -> Query:
        return Query(resolvers.contact(self.charts, index))

    @checked_arguments
    def option(self, previous: Literal["A", "B", "C", "none"] = "none") -> Query:
        return Query(resolvers.option(self.charts, None if previous == "none" else previous))

    @checked_arguments
    def conflict(
        self,
        attacker: Count,
        defender: Count,
        *,
        modifier: Modifier = 0,
        attacker_fleets: Count | None = None,
        defender_fleets: Count | None = None,
    ) -> Query:
        return Query(resolvers.conflict(self.charts, attacker, defender, modifier, (attacker_fleets, defender_fleets)))

    @checked_arguments
    def losses(self, fleets: Count, percent: Annotated[int, Between(0, 100)]) -> FleetsLost:
        return FleetsLost(fleets, percent, losses(self.charts, fleets, percent))

    @checked_arguments
    def reduce(self, differential: Difference) -> Query:
        return Query(resolvers.reduce(self.charts, differential))

    @checked_arguments
    def fate(
        self, points: Count, *, modifier: Modifier = 0, wisdom: Level | None = None, variant: bool = False
    ) -> Query:
        return Query(resolvers.fate(self.charts, points, modifier, wisdom, variant=variant))
