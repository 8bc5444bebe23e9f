"""Scenario 100: each player's yearly sheets, and the card with the truce table."""

from typing import NamedTuple

from sfprint.documents.parts.frames import Frame
from sfprint.documents.starforce.kit_pages import KitPages
from sfprint.drawing.figure import Figure
from sfprint.drawing.tables import BOX, Band, Column, Row, RuledTable, shared_out, ticks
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


def yearly_sheets(kit_pages: KitPages, game: LedgerSetup) -> Draft:
    narrow = kit_pages.sheet.narrow
    room = kit_pages.room - 18 if narrow else kit_pages.sheet.height - 84
    pitch = room / sum(map(len, _LINES.values()))
    runs = shared_out(range(1, game.years + 1), 4 if narrow else 6)
    accounts = [(run, kit_pages.table(_years(run, pitch))) for run in runs]

    def player(number: int) -> Player:
        title = f"PLAYER {number}"
        pages = [(kit_pages.frame("Ledger", _span(run), title=title), run, figures) for run, figures in accounts]
        return Player(number, pages, kit_pages.frame("Survey", "Keep this page hidden", title=title, badge="SECRET"))

    return kit_pages.draft(
        "ledger",
        "Ledger",
        players=[player(number) for number in range(1, game.players + 1)],
        landings=kit_pages.table(_landings(kit_pages)),
        survey=kit_pages.table(_survey(kit_pages, game.years)),
        production=kit_pages.table(_production(narrow)),
    )


def _landings(kit_pages: KitPages) -> RuledTable:
    columns = [
        Column("SYSTEM"),
        Column("TURN\nENTERED", 15),
        ticks("GATE\nBARS IT", 14),
        ticks("WAITED\nA TURN", 14),
        ticks("LEFT:\nSTART AGAIN", 20),
        Column("TURN\nLANDED", 14),
    ]
    pitch = 6.2
    lines = (
        int((kit_pages.room - 10) / pitch) if kit_pages.sheet.narrow else 6
    )  # in large print they have a page to themselves
    return RuledTable(columns, [["", "", BOX, BOX, BOX]] * lines, pitch)


def _survey(kit_pages: KitPages, years: int) -> RuledTable:
    columns = [Column("SYSTEM"), Column("FIRST\nCHIT", 11), Column("KIND", 11), *_yields(kit_pages, years)]
    pitch = 7
    room = kit_pages.room - (74 if kit_pages.sheet.narrow else 78)
    return RuledTable(columns, [[]] * int(room / pitch), pitch)


def _production(narrow: bool) -> RuledTable:
    columns = [Column("CHIT", 10, "figure", "centre"), Column("EXPLORATION", 24), *[Column("")] * 6]
    return RuledTable(columns, [[str(chit)] for chit in CHITS], 4.4 if narrow else 5.8)


def _yields(kit_pages: KitPages, years: int) -> list[Column]:
    """A column for each year's MLC, unless that would leave no room to write in them."""
    room = kit_pages.width() * 0.6
    if room / years < _LEAST_YEAR:
        return [Column("MLC PRODUCED, YEAR BY YEAR", kit_pages.width() * 0.5)]
    return [Column(f"YEAR\n{year}", min(room / years, 20), align="centre") for year in range(1, years + 1)]


def _span(years: range) -> str:
    return f"Years {years[0]} to {years[-1]}" if len(years) > 1 else f"Year {years[0]}"


def _years(years: range, pitch: float) -> RuledTable:
    rows: list[Row] = []
    number = 0
    for title, lines in _LINES.items():
        rows.append(Band(title))
        for words in lines:
            number += 1
            cell = BOX if words.endswith("?") else ""
            rows.append([str(number), words, *[cell] * len(years)])
    columns = [Column("", 6, "figure", "right"), Column("ECOYEAR", 44), *(ticks(str(year)) for year in years)]
    return RuledTable(columns, rows, pitch)


def truce_card(kit_pages: KitPages) -> Draft:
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
    return kit_pages.draft(
        "truce-card",
        "Reference card",
        frame=kit_pages.frame("Reference", "Rules 104 to 109", title="TRUCE POLITICS"),
        table=table,
        reckoner=kit_pages.table(RuledTable(columns, rows, 4), 0.5),
    )
