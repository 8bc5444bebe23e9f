"""Decks and blank forms. They are printed on request, and from then on `print` keeps a campaign's up to date."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pydantic import Field

from sfprint.campaign.folder import GM, PLAYERS
from sfprint.campaign.lookup import find_ship
from sfprint.campaign.views import crew_views
from sfprint.documents.cards.crew_cards import blank_cards, crew_cards
from sfprint.documents.cards.decks import hazard_deck, psi_deck, store_deck, system_deck
from sfprint.documents.panels.drafts import FORMS, blank_form
from sfprint.errors import Cure, UserError
from sfprint.files.models.fields import Model
from sfprint.files.print_options import PrintOptions
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.things import changed
from sfprint.starfaring.world import Campaign


class Extra(NamedTuple):
    folder: str
    draft: Callable[[Campaign, Sheet], Draft]


def _crew_deck(campaign: Campaign, sheet: Sheet) -> Draft:
    crew = crew_views([member for ship in campaign.ships for member in ship.crew], campaign.species)
    whose = campaign.ships[0].name if len(campaign.ships) == 1 else campaign.name
    return crew_cards(crew, whose, campaign.house_rules, sheet)


EXTRAS = {
    "store-deck": Extra(PLAYERS, lambda campaign, sheet: store_deck(campaign.house_rules, sheet)),
    "psi-deck": Extra(PLAYERS, lambda campaign, sheet: psi_deck(campaign.house_rules, sheet)),
    "hazards-deck": Extra(GM, lambda campaign, sheet: hazard_deck(campaign.house_rules, sheet)),
    "systems-deck": Extra(GM, system_deck),
    "crew-deck": Extra(GM, _crew_deck),
    "blank-card": Extra(PLAYERS, lambda campaign, sheet: blank_cards(campaign.house_rules, sheet)),
    **{f"blank-{name}": Extra(PLAYERS, partial(blank_form, name)) for name in FORMS},
}


class ExtraRequest(Model):
    """`choices` are the print options that it has of its own. With a `ship`, it is about her alone."""

    name: str
    ship: str | None = None
    choices: dict[str, Any] = Field(default_factory=dict)

    @property
    def path(self) -> str:
        return f"{EXTRAS[self.name].folder}/{self.name}.pdf"

    @property
    def recipe(self) -> str:
        return json.dumps(self.model_dump(mode="json"), sort_keys=True)

    def options(self, campaign: Campaign) -> PrintOptions:
        return PrintOptions.model_validate(dict(campaign.print) | self.choices)

    def draft(self, campaign: Campaign) -> Callable[[Sheet], Draft]:
        if self.ship is not None:
            campaign = changed(campaign, ships=(find_ship(campaign, self.ship),))
        if self.name == "systems-deck" and not campaign.cluster.systems:
            raise UserError("This campaign has no systems.", Cure("add-system", "Add some."))
        return partial(EXTRAS[self.name].draft, campaign)
