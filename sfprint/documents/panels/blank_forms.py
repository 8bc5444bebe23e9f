"""Empty forms, to fill in by pencil or on screen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from sfprint.documents.cards.crew_fronts import empty_front
from sfprint.documents.cards.pages import Card, blank_card, card_draft
from sfprint.documents.cards.text import UNDER_NAME, rule_for_pencil
from sfprint.documents.panels import flight_topics, money_topics
from sfprint.documents.panels.columns import Matter, Panel, Topic, columns_on, panels_draft, say
from sfprint.documents.parts.frames import GAME, page_frame
from sfprint.documents.parts.rule_texts import cost
from sfprint.drawing.blank_drawings import empty_chart, empty_gauges, empty_orbits, sketch_pad
from sfprint.drawing.listings import Form
from sfprint.press.jobs import Draft
from sfprint.press.layout.cards import to_a_page, turned_for_cards
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.ships import CRYSTALS
from sfprint.starfaring.world import Campaign

_ORBITS = 9
_UNDER_THE_CHART = 62


def _rows(labels: Sequence[object], columns: int) -> list[list[str]]:
    return [[str(label), *[""] * (columns - 1)] for label in labels]


def _table(name: str, columns: Mapping[str, float], labels: Sequence[object], pitch: float = 6.5) -> Form:
    return Form(name, list(columns), list(columns.values()), _rows(labels, len(columns)), pitch)


def _facts(name: str, *labels: str, pitch: float = 6.5) -> Form:
    return Form(name, ["", ""], [1, 2.6], _rows(labels, 2), pitch)


def _form(title: str, topics: Sequence[Topic], sheet: Sheet, columns: int = 2, across: Sequence[Topic] = ()) -> Draft:
    frame = page_frame(
        sheet,
        title,
        eyebrow=GAME,
        aside="† HOUSE RULE" if title in ("Ship sheet", "Ship design") else "",
        footer="BLANK FORM",
    )
    return panels_draft(f"Blank {title.lower()}", [Panel(title, frame, topics, columns, across)], sheet)


def _card(setting: Campaign, sheet: Sheet) -> Draft:
    rule_for_pencil(back := blank_card("GEAR, PSI AND NOTES"), UNDER_NAME - 6)
    front = empty_front()
    numbers = range(1, to_a_page(turned_for_cards(sheet)) + 1)
    return card_draft("Blank crew cards", [Card(front, back, key=f"card_{number}_") for number in numbers], sheet)


def _ship(setting: Campaign, sheet: Sheet) -> Draft:
    rules = setting.house_rules
    pitch = max(5.2, (sheet.height - 112) / 22)
    ranges = rules.closest_ranges(5)
    crew = {"NAME": 5, "POST": 3, "MENT": 1.5, "PSI": 1.2, "PHYS": 1.5, "HLTH": 1.5}
    turns = {"TURN": 2, **dict.fromkeys("12345", 1.2)}
    evasion = {"MILES†": 1.1, **{f"{miles:,}": 1 for miles in ranges}}
    facts = ("Name", "Master", "Bions", "Top speed", "Computers", "Crowns", "Stores", "Cash", "Borrowed", "Owed")
    topics = [
        Topic("The ship", [_facts("ship", *facts, pitch=pitch)]),
        Topic("Power", [flight_topics.power_table(), _table("power", turns, ("Drive", "Weapons", "Shields"), pitch)]),
        Topic("Crew", [_table("crew", crew, [""] * 9, pitch)]),
        Topic(
            "Evading a shot",
            [
                _table("evade", evasion, [f"Warp {warp}" for warp in range(1, 6)], pitch),
                *flight_topics.evading().matter[:2],
            ],
        ),
        Topic("Hit location", flight_topics.hit_location(rules).matter[:1]),
        Topic("Loan", [_table("trip", {"TRIP": 1, "EARNED": 2, "REPAID": 2, "OWED": 2}, range(1, 6), pitch)]),
    ]
    if not sheet.narrow:
        topics.append(Topic("Her plan", [partial(sketch_pad, 40)]))
    ratings = say("", "Write in each rating and shade the boxes past it. The engine takes two boxes to a warp.")
    return _form("Ship sheet", topics, sheet, across=[Topic("Crystals and engine", [empty_gauges, ratings])])


def _design(setting: Campaign, sheet: Sheet) -> Draft:
    rules = setting.house_rules
    pitch = max(6, (sheet.height - 100) / 17)

    def order(name: str, parts: Sequence[tuple[str, str]]) -> Form:
        rows = [[title, cost(rules, part), "", ""] for part, title in parts]
        return Form(name, ["PART", "EACH", "NO.", "COST"], [6.6, 2.2, 1.3, 2.4], rows, pitch)

    crystals = [
        (part, f"{crystal.title()}, {what}")
        for crystal in CRYSTALS
        for part, what in (("crystal", "points of size"), ("tuning", "points of tuning"))
    ]
    machinery = [(part, money_topics.MACHINERY[part]) for part in ("warp", "parallel-fitting")]
    owed = f"The loan is {cost(rules, 'new-ship-loan')} mc., and you keep what you do not spend."
    topics = [
        Topic("The ship", [_facts("ship", "Name", "Master", "Bions", pitch=pitch)]),
        Topic("Shell", [order("shell", list(money_topics.SHELLS.items()))]),
        Topic("Engine and crystals", [order("drive", machinery + crystals), money_topics.CRYSTAL_LIMITS]),
        Topic("What Brahma must feed", [flight_topics.power_table()]),
        Topic("Computers", [order("computer", list(money_topics.COMPUTERS.items()))]),
        Topic(
            "Displays and stores",
            [
                _table("extra", {"ITEM": 6.6, "EACH": 2.2, "NO.": 1.3, "COST": 2.4}, [""] * 6, pitch),
                say("", "A display costs half as much as its module."),
            ],
        ),
        Topic("The bill", [_facts("bill", "Spent", "Cash left", "Interest", "Owed", pitch=pitch), say("", owed)]),
    ]
    return _form("Ship design", topics, sheet)


def _chart(setting: Campaign, sheet: Sheet) -> Draft:
    grid = partial(
        empty_chart, setting.cluster.radius, height=sheet.height - (20 if sheet.narrow else _UNDER_THE_CHART)
    )
    key = say("", "In parsecs: x runs to the right and y upwards. Write each star’s height, z, beside it.")
    columns = {"SYSTEM": 5, "STAR": 3, "X": 1, "Y": 1, "Z": 1, "FINDS": 6}
    topics = [
        Topic("From above", [grid, key]),
        Topic("Systems", [_table("system", columns, [""] * (20 if sheet.narrow else 6), 5.6)]),
    ]
    return _form("Star chart", topics, sheet, 1)


def _survey(setting: Campaign, sheet: Sheet) -> Draft:
    pitch = 5.5 if sheet.narrow else (sheet.height / 2 - 39) / (_ORBITS + 7)

    def record(name: str) -> list[Matter]:
        planets = {"NO.": 1, "TYPE": 4, "G": 1.3, "MOONS": 1.9, "FINDS": 3.5}
        return [
            _facts(name, "Name", "X, Y, Z", "Stars", pitch=pitch),
            partial(empty_orbits, _ORBITS),
            _table(f"{name} planet", planets, range(1, _ORBITS + 1), pitch),
            _facts(name, "Life", "Crystals", "Notes", "Pays", pitch=pitch),
        ]

    records = 4 if columns_on(sheet) > 1 else 1
    return _form("Survey record", [Topic("System", record(f"system {n + 1}")) for n in range(records)], sheet)


def _log(setting: Campaign, sheet: Sheet) -> Draft:
    columns = {"DAY": 1.2, "PLACE": 3, "WARP": 1.4, "TURNS": 1.6, "WHAT HAPPENED": 8, "MC.": 1.8}
    topics = [
        Topic("The trip", [_facts("trip", "Ship", "Trip", "Date played")]),
        Topic("Entries", [_table("entry", columns, [""] * int((sheet.height - 44) // 8), 8)]),
    ]
    return _form("Ship’s log", topics, sheet, 1)


FORMS: dict[str, Callable[[Campaign, Sheet], Draft]] = {
    "card": _card,
    "ship": _ship,
    "design": _design,
    "chart": _chart,
    "survey": _survey,
    "log": _log,
}
