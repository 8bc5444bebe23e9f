"""A card for each of the cast, for the GM, worded and laid out by cast-cards.jinja."""

from sfprint.campaign.story_views import face_of
from sfprint.campaign.views import crew_views
from sfprint.documents.cards.pages import card_draft
from sfprint.documents.cards.sides import cards_from
from sfprint.documents.parts.rule_facts import rule_facts
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.world import Campaign


def cast_cards(campaign: Campaign, sheet: Sheet) -> Draft:
    names, facts = Names(campaign), rule_facts(campaign.house_rules)
    cast = [names.worded(member) for member in campaign.cast]
    cards = []
    for number, (role, view) in enumerate(zip(cast, crew_views(cast, campaign.species), strict=True), 1):
        own = {"member": view, "face": face_of(campaign, role), "role": role, "number": number}
        places = {"at": names.of(role.at or ""), "thread": names.of(role.thread or "")}
        cards += cards_from(sheet, "cast-cards.jinja", role.name, role.id, wanted="cast", **own, **places, **facts)
    return card_draft(f"{campaign.name}: cast cards", cards, sheet)
