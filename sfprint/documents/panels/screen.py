"""The GM's screen: landscape panels of everything that is looked up in play."""

from functools import partial

from sfprint.documents.panels import crew_topics, flight_topics, money_topics
from sfprint.documents.panels.columns import Matter, Panel, Topic, panels_draft, run_together, say
from sfprint.documents.parts.frames import gm_frame
from sfprint.documents.parts.rule_texts import (
    SPACE_TITLES,
    changed,
    hazard_rolls,
    hazard_texts,
    hazard_titles,
    own_text,
)
from sfprint.drawing.emblems import frieze
from sfprint.drawing.listings import Listing
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.travel import SPACES, Space
from sfprint.starfaring.world import Campaign

_NEVER, _PICTURES = 13, 6
_SIZES = 12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 7.5


def _trouble(rules: HouseRules) -> Topic:
    mark = changed(rules, "hazard_roll")
    need = f"{rules.hazard_roll} or more{mark}" if mark else rules.hazard_roll
    when = f"roll a plain 2d6. {need} brings a hazard."
    matter: list[Matter] = [
        say(
            "Each turn,",
            "no hazard comes†."
            if rules.hazard_roll == _NEVER
            else f"{when} The hazard log has these rolls ready made.",
        )
    ]
    for space in SPACES:
        dice, rolls = hazard_rolls(rules, space)
        rows = [[hazard_titles(rules)[kind], roll] for kind, roll in rolls.items()]
        matter.append(Listing("tn", [SPACE_TITLES[space].upper(), dice], rows))
    shield = "against a hazard has all the power that the drive leaves, up to the Vishnu rating."
    return Topic("Trouble", [*matter, say("The shield", shield)])


def _hazards(rules: HouseRules, space: Space) -> Topic:
    titles = hazard_titles(rules)
    texts = hazard_texts(rules) | {own.id: " ".join(own_text(own)) for own in rules.hazards}
    kinds = list(hazard_rolls(rules, space)[1])
    told = (say(f"{titles[kind]}.", texts[kind]) for kind in kinds)
    return Topic(SPACE_TITLES[space], [partial(frieze, kinds[:_PICTURES]), *told])


def screen(campaign: Campaign, sheet: Sheet) -> Draft:
    rules = campaign.house_rules
    sheet = sheet._replace(landscape=True)
    contents = {
        "Flight and hazards": [
            flight_topics.travel(rules),
            _trouble(rules),
            *(_hazards(rules, space) for space in SPACES),
            flight_topics.exploring(rules),
        ],
        "Combat": [
            flight_topics.fighting(rules),
            flight_topics.evading(),
            flight_topics.ships_saving_rolls(rules),
            flight_topics.hit_location(rules),
            crew_topics.wounds(rules),
        ],
        "Crew and money": [
            crew_topics.characters(rules),
            crew_topics.saving_rolls(),
            crew_topics.psi(brief=True),
            money_topics.rewards(rules),
            money_topics.store(rules, brief=True),
            money_topics.loans(rules, campaign.homeworld),
        ],
    }
    frame = partial(gm_frame, sheet, "Screen", campaign.name, campaign.recipe.seed, aside="† HOUSE RULE")
    panels = [Panel(title, frame(title=title.upper()), topics) for title, topics in contents.items()]
    if sheet.zoom > 1:
        panels = [run_together("Screen", frame(), panels)]
    return panels_draft(f"{campaign.name}: GM’s screen", panels, sheet, _SIZES)
