"""A card for each member of a crew, worded and laid out by crew-cards.jinja."""

from collections.abc import Collection, Sequence
from functools import partial

from sfprint.campaign.views import CrewView
from sfprint.documents.cards.pages import card_draft
from sfprint.documents.cards.sides import cards_from
from sfprint.documents.parts.rule_facts import rule_facts
from sfprint.press.jobs import Draft
from sfprint.press.layout.cards import to_a_page, turned_for_cards
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.phrases import biology, gear


def crew_cards(
    crew: Sequence[CrewView], whose: str, rules: HouseRules, sheet: Sheet, only: Collection[str] = ()
) -> Draft:
    """With `only`, just the members who have those ids, under their usual numbers."""
    draw = partial(cards_from, sheet, "crew-cards.jinja")
    facts = rule_facts(rules) | {"gear_of": gear, "biology": biology}
    chosen = [(number, member) for number, member in enumerate(crew, 1) if not only or member.id in only]
    drawn = (draw(one.name, one.id, wanted="crew", member=one, number=n, **facts) for n, one in chosen)
    cards = [card for some in drawn for card in some] or draw("Nobody aboard", "crew", wanted="nobody", **facts)
    draft = card_draft(f"{whose}: crew cards", cards, sheet, "crew-cards.html")
    # For a GM who sets cards of their own design.
    first = {**draft.pieces[0], "crew": [member for _, member in chosen]}
    return draft._replace(variables={**draft.variables, "crew": []}, pieces=[first, *draft.pieces[1:]])


def blank_cards(rules: HouseRules, sheet: Sheet) -> Draft:
    card, *_ = cards_from(sheet, "crew-cards.jinja", "", "", wanted="blank", **rule_facts(rules))
    numbers = range(1, to_a_page(turned_for_cards(sheet)) + 1)
    return card_draft("Blank crew cards", [card._replace(key=f"card_{number}_") for number in numbers], sheet)
