"""A card for each member of a crew."""

from collections.abc import Sequence

from sfprint.campaign.views import CrewView
from sfprint.documents.card_faces import card_front
from sfprint.documents.cards import Card, blank_card, card_draft, text_cards, write_name
from sfprint.press.jobs import Draft
from sfprint.press.markdown import plain_paragraphs
from sfprint.press.sheets import Sheet
from sfprint.starfaring.house_rules import HouseRules


def crew_cards(crew: Sequence[CrewView], whose: str, rules: HouseRules, sheet: Sheet) -> Draft:
    cards = []
    for number, member in enumerate(crew, 1):
        front = card_front(member, number, rules)
        notes = [("" if at else "Notes", text) for at, text in enumerate(plain_paragraphs(member.notes))]
        cards += [Card(front.figure, member.name), *map(Card, text_cards(member.name, front.left_over + notes))]
    if not cards:
        write_name(empty := blank_card("CREW"), "Nobody aboard")
        cards = [Card(empty, "Nobody aboard")]
    return card_draft("crew-cards.html", f"{whose}: crew cards", cards, sheet)
