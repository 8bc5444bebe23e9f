"""Scenario 100: each player's yearly sheets, and the card with the truce table."""

from typing import NamedTuple

from sfprint.documents.parts.frames import Frame
from sfprint.documents.starforce.desk import Desk
from sfprint.drawing.figure import Figure
from sfprint.drawing.tables import BOX, Band, Column, Row, Table, shared_out, ticks
from sfprint.press.jobs import Draft
from sfprint.starforce.chits import CHITS
from sfprint.starforce.setups import LedgerSetup
from sfprint.starforce.truce import Call, result_of, revolt_of
from sfprint.starforce.truce_wording import RESULTS, revolt_title

_CALLS: tuple[Call, ...] = ("request", "reject")
_INCOMES = (*range(10, 60, 5), *range(60, 101, 10))
_LEAST_YEAR = 8.5  # millimetres
# A band's title, then its lines. A line that ends in a question mark gets a box to tick.
_LINES = {
    "INCOME, IN MLC": (
        "Home and colonial systems",
        "Tertiary systems (a chit each)",
        "Normal income: 1 + 2",
        "Buying a Population Point?",
        "Line 3, halved if 4 is ticked",
        "Revolt: last year’s line 17",
        "Income: line 5, cut to line 6’s %",
    ),
    "TRIBUTE AND SPENDING": (
        "Tribute paid, up to last year’s 19",
        "Tribute received",
        "To spend: 7 − 8 + 9",
        "Spent",
        "Left",
        "Population Points",
    ),
    "WAR AND TRUCE": (
        "At war with",
        "Truces asked for: chits",
        "Truces rejected: chits",
        "Revolt: next year’s %",
        "No declaring war next year?",
        "Tribute due next year: ½ or all",
        "System handed over",
    ),
}


class Player(NamedTuple):
    """Each of its `pages` has a frame, a run of years, and their accounts."""

    number: int
    pages: list[tuple[Frame, range, list[Figure]]]
    survey_frame: Frame


def yearly_sheets(desk: Desk, game: LedgerSetup) -> Draft:
    narrow = desk.sheet.narrow
    room = desk.room - 18 if narrow else desk.sheet.height - 84
    pitch = room / sum(map(len, _LINES.values()))
    runs = shared_out(range(1, game.years + 1), 4 if narrow else 6)
    accounts = [(run, desk.table(_years(run, pitch))) for run in runs]

    def player(number: int) -> Player:
        title = f"PLAYER {number}"
        pages = [(desk.frame("Ledger", _span(run), title=title), run, figures) for run, figures in accounts]
        return Player(number, pages, desk.frame("Survey", "Keep this page hidden", title=title, badge="SECRET"))

    return desk.draft(
        "ledger",
        "Ledger",
        players=[player(number) for number in range(1, game.players + 1)],
        landings=desk.table(_landings(desk)),
        survey=desk.table(_survey(desk, game.years)),
        production=desk.table(_production(narrow)),
    )


def _landings(desk: Desk) -> Table:
    columns = [
        Column("SYSTEM"),
        Column("TURN\nENTERED", 15),
        ticks("GATE\nBARS IT", 14),
        ticks("WAITED\nA TURN", 14),
        ticks("LEFT:\nSTART AGAIN", 20),
        Column("TURN\nLANDED", 14),
    ]
    pitch = 6.2
    lines = int((desk.room - 10) / pitch) if desk.sheet.narrow else 6  # in large print they have a page to themselves
    return Table(columns, [["", "", BOX, BOX, BOX]] * lines, pitch)


def _survey(desk: Desk, years: int) -> Table:
    columns = [Column("SYSTEM"), Column("FIRST\nCHIT", 11), Column("KIND", 11), *_yields(desk, years)]
    pitch = 7
    room = desk.room - (74 if desk.sheet.narrow else 78)
    return Table(columns, [[]] * int(room / pitch), pitch)


def _production(narrow: bool) -> Table:
    columns = [Column("CHIT", 10, "figure", "centre"), Column("EXPLORATION", 24), *[Column("")] * 6]
    return Table(columns, [[str(chit)] for chit in CHITS], 4.4 if narrow else 5.8)


def _yields(desk: Desk, years: int) -> list[Column]:
    """A column for each year's MLC, unless that would leave no room to write in them."""
    room = desk.width() * 0.6
    if room / years < _LEAST_YEAR:
        return [Column("MLC PRODUCED, YEAR BY YEAR", desk.width() * 0.5)]
    return [Column(f"YEAR\n{year}", min(room / years, 20), align="centre") for year in range(1, years + 1)]


def _span(years: range) -> str:
    return f"Years {years[0]} to {years[-1]}" if len(years) > 1 else f"Year {years[0]}"


def _years(years: range, pitch: float) -> Table:
    rows: list[Row] = []
    number = 0
    for title, lines in _LINES.items():
        rows.append(Band(title))
        for words in lines:
            number += 1
            cell = BOX if words.endswith("?") else ""
            rows.append([str(number), words, *[cell] * len(years)])
    columns = [Column("", 6, "figure", "right"), Column("ECOYEAR", 44), *(ticks(str(year)) for year in years)]
    return Table(columns, rows, pitch)


def truce_card(desk: Desk) -> Draft:
    def results(chit: int) -> list[str]:
        drawn = (result_of(call, chit) for call in _CALLS)
        return ["–" if result == "no-effect" else RESULTS[result] for result in drawn]

    table = [(chit, results(chit), revolt_title(revolt_of(chit))) for chit in CHITS]
    revolts = list({revolt.percent: revolt for revolt in map(revolt_of, CHITS)}.values())
    columns = [
        Column("MLC", 0, "figure", "centre"),
        *(Column(f"{one.percent}%", 0, "mono", "centre") for one in revolts),
    ]
    rows = [[str(income), *(str(revolt.leaves(income)) for revolt in revolts)] for income in _INCOMES]
    return desk.draft(
        "truce-card",
        "Reference card",
        frame=desk.frame("Reference", "Rules 104 to 109", title="TRUCE POLITICS"),
        table=table,
        reckoner=desk.table(Table(columns, rows, 4), 0.5),
    )
