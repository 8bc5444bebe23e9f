"""A card for each member of a crew."""

from collections.abc import Collection, Sequence

from sfprint.campaign.views import CrewView
from sfprint.documents.cards.crew_backs import card_back
from sfprint.documents.cards.crew_fronts import card_front
from sfprint.documents.cards.pages import Card, card_draft
from sfprint.documents.cards.text import flowed, named_card, paired
from sfprint.documents.parts.paragraphs import Paragraph
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.house_rules import HouseRules

_NOBODY = "This ship has no crew yet. To hire one, use sfprint add crew; for cards to fill in, sfprint blank card."


def _cards_of(member: CrewView, number: int, rules: HouseRules, sheet: Sheet) -> list[Card]:
    front = card_front(member, number, rules)
    if sheet.cards == "fronts" and not (front.left_over or member.notes or front.kit_on_back):
        return [Card(front.figure, front.figure, member.name, f"{member.id}_")]
    back = named_card(f"No. {number} · BACK", member.name)
    words = card_back(member, front.left_over)
    thrifty = sheet.theme == "ink-saver"
    sides = [front.figure, *flowed(back, member.name, words, ruled=True, small=thrifty)]
    return paired(sides, member.name, member.id, sheet)


def crew_cards(
    crew: Sequence[CrewView], whose: str, rules: HouseRules, sheet: Sheet, only: Collection[str] = ()
) -> Draft:
    """With `only`, just the members who have those ids, under their usual numbers."""
    chosen = [(number, member) for number, member in enumerate(crew, 1) if not only or member.id in only]
    cards = [card for number, member in chosen for card in _cards_of(member, number, rules, sheet)]
    if not cards:
        sides = flowed(named_card("CREW", "Nobody aboard"), "", [Paragraph(_NOBODY)])
        cards = paired(list(sides), "Nobody aboard", "crew", sheet)
    draft = card_draft(f"{whose}: crew cards", cards, sheet, "crew-cards.html")
    # For a GM who sets cards of their own design.
    first = {**draft.pieces[0], "crew": [member for _, member in chosen]}
    return draft._replace(variables={**draft.variables, "crew": []}, pieces=[first, *draft.pieces[1:]])
