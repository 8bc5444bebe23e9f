"""The players' reference: how to play, ships, the store, psi, rewards and a glossary."""

from functools import partial

from sfprint.campaign.views import PublicView
from sfprint.documents.panels import crew_topics, flight_topics, money_topics
from sfprint.documents.panels.columns import Panel, Topic, panels_draft, run_together, say
from sfprint.documents.parts.frames import players_frame
from sfprint.drawing.departure_picture import departure_picture
from sfprint.drawing.emblems import frieze
from sfprint.drawing.figure import Figure
from sfprint.drawing.hulls import Hull, hull_silhouette
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring import book
from sfprint.starfaring.house_rules import HouseRules

_HOW_TO_PLAY = Topic(
    "The game",
    [
        say(
            "You are a Ship Master,",
            "with a scout ship, a crew and a debt. Beyond the Star Gate lies a cluster that nobody has charted. The "
            "Galaxy Master knows what is in it, and speaks for everything that you meet. You need "
            "two dice and a pencil.",
        ),
        say("1. Fit out.", "Build a ship or take a used one, hire a crew and visit the store."),
        say("2. Fly.", "Pick a star on your chart and a warp. Every turn in space may bring a hazard."),
        say("3. Survey.", "Leave Subspace, look over the planets, and say what your crew does about what it finds."),
        say("4. Come home.", "Collect your rewards, pay wages and the lender, mend the ship and go again."),
        say("†", "marks a house rule: a figure that the 1976 book leaves open, or that your GM has changed."),
    ],
)
_SIZES = 10.5, 10, 9.5, 9, 8.5
_SCOUT = Hull(7, 6, 4, 12, 9, 9, shell_person=False, master_computer=True)
_WARES = (
    "handgun",
    "cannon",
    "softsuit",
    "combat-suit",
    "vehicle",
    "reactor",
    "star-finder",
    "communicator",
    "cleversniff",
)
_POWERS = (
    "psychokinesis",
    "precognition",
    "clairaudience",
    "astral-projection",
    "teleport",
    "clairvoyance",
    "translation",
)


def _pictured(topic: Topic, emblems: tuple[str, ...]) -> Topic:
    return topic._replace(matter=[partial(frieze, emblems), *topic.matter])


def _scout(width: float) -> Figure:
    return hull_silhouette(_SCOUT, width, 24)


def _journey(view: PublicView) -> Topic:
    return Topic("Out through the Gate", [lambda width: departure_picture(width, width * 0.26, view.homeworld.name)])


def _glossary() -> Topic:
    return Topic(
        "Glossary",
        [say(f"{term}:", meaning[0].lower() + meaning[1:]) for term, meaning in book.figures("glossary").items()],
    )


def _contents(view: PublicView, rules: HouseRules) -> dict[str, tuple[list[Topic], int]]:
    used = money_topics.used_ships(rules)
    return {
        "How to play": (
            [
                _HOW_TO_PLAY,
                crew_topics.saving_rolls(),
                flight_topics.travel(rules),
                flight_topics.exploring(rules),
                flight_topics.fighting(rules),
                flight_topics.evading(),
                flight_topics.hit_location(rules),
            ],
            2,
        ),
        "Ships and crews": (
            [
                money_topics.building(rules),
                used._replace(matter=[*used.matter, _scout]),
                money_topics.loans(rules, view.homeworld),
                crew_topics.characters(rules),
                crew_topics.wounds(rules),
            ],
            2,
        ),
        "Store and psi": ([_pictured(money_topics.store(rules), _WARES), _pictured(crew_topics.psi(), _POWERS)], 1),
        "Rewards and words": ([money_topics.rewards(rules), _glossary()], 2),
    }


def reference(view: PublicView, sheet: Sheet) -> Draft:
    frame = partial(players_frame, sheet, "Reference", view.name, aside="† HOUSE RULE")
    contents = _contents(view, view.house_rules)
    panels = [Panel(title, frame(title=title.upper()), *topics) for title, topics in contents.items()]
    panels[-1] = panels[-1]._replace(across=[_journey(view)])
    if sheet.narrow or sheet.zoom > 1:
        panels = [run_together("Reference", frame(), panels)]
    return panels_draft(f"{view.name}: players’ reference", panels, sheet, _SIZES)
