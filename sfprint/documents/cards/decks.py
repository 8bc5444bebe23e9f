"""Decks of cards, worded and laid out by decks.jinja: the store, the psi powers, the hazards and the systems."""

from collections.abc import Iterable
from typing import Any

from sfprint.campaign.views import SystemView, survey_of
from sfprint.documents.cards.pages import card_draft
from sfprint.documents.cards.sides import cards_from
from sfprint.documents.parts.rule_facts import hazard_tables, rule_facts
from sfprint.documents.parts.surveys import life_story
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring import book
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.phrases import payments
from sfprint.starfaring.psi import powers
from sfprint.starfaring.rewards import survey_pay
from sfprint.starfaring.systems import GATE, System
from sfprint.starfaring.travel import distance
from sfprint.starfaring.world import Campaign

_Subject = tuple[str, str, dict[str, Any]]  # its name, its key, and the template's variables


def _deck(title: str, wanted: str, subjects: Iterable[_Subject], rules: HouseRules, sheet: Sheet) -> Draft:
    facts = rule_facts(rules) | {"wanted": wanted}
    drawn = (cards_from(sheet, "decks.jinja", name, key, **facts, **own) for name, key, own in subjects)
    return card_draft(title, [card for cards in drawn for card in cards], sheet)


def store_deck(rules: HouseRules, sheet: Sheet) -> Draft:
    subjects = ((ware.title, ware.id, {"ware": ware}) for ware in book.store().values())
    return _deck("The store: cards", "ware", subjects, rules, sheet)


def psi_deck(rules: HouseRules, sheet: Sheet) -> Draft:
    subjects = ((power.title, power.id, {"power": power}) for power in powers().values())
    return _deck("Psi powers: cards", "power", subjects, rules, sheet)


def hazard_deck(rules: HouseRules, sheet: Sheet) -> Draft:
    subjects = (
        (hazard.title, hazard.id, {"hazard": hazard, "space": space, "dice": dice})
        for space, dice, hazards in hazard_tables(rules)
        for hazard in hazards
    )
    return _deck("Hazards: cards", "hazard", subjects, rules, sheet)


def _once_surveyed(system: System, rules: HouseRules) -> dict[str, Any]:
    """The card is handed over, so it is made from what players may know."""
    survey, paid = survey_of(system), survey_pay(system, rules)
    return {
        "system": SystemView(name=system.name, position=system.position, stars=system.stars),
        "survey": survey,
        "from_gate": distance(GATE, system.position),
        "life": life_story(survey),
        "intelligent": system.intelligent,
        "pays": sum(each.amount for each in paid),
        "payments": payments(paid, rules),
    }


def system_deck(campaign: Campaign, sheet: Sheet) -> Draft:
    """In order of name, since the order of ids would betray a hidden system."""
    rules, systems = campaign.house_rules, sorted(campaign.cluster.systems, key=lambda each: each.name.casefold())
    subjects = ((system.name, f"system_{n}", _once_surveyed(system, rules)) for n, system in enumerate(systems, 1))
    return _deck(f"{campaign.name}: system cards", "system", subjects, rules, sheet)
