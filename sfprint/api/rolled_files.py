"""Puts what `rolling` gives into a file, as pages or as data."""

from functools import partial
from pathlib import Path
from typing import Unpack

from sfprint.api.output import DATA, PAGES, Output, OutputOptions
from sfprint.api.results import Written
from sfprint.api.rolling import HazardTracks, HiringHall, RolledCluster, ShipLot
from sfprint.campaign.views import crew_views, ship_view
from sfprint.documents.atlas.posters import standalone_svg, whole_view
from sfprint.documents.atlas.subjects import for_the_gm
from sfprint.documents.cards.crew_cards import crew_cards
from sfprint.documents.gazetteer import gazetteer
from sfprint.documents.hazard_log import loose_hazard_log
from sfprint.documents.ship_lot import ship_lot
from sfprint.documents.ship_sheet import ship_sheets
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.world import Campaign, Recipe

Rolled = RolledCluster | HiringHall | ShipLot | HazardTracks


def _setting(rolled: RolledCluster) -> Campaign:
    return Campaign(name="Star cluster", recipe=rolled.recipe, cluster=rolled.cluster)


def _draft(rolled: Rolled, sheet: Sheet) -> Draft:
    if isinstance(rolled, RolledCluster):
        return gazetteer(_setting(rolled), sheet)
    if isinstance(rolled, HiringHall):
        return crew_cards(crew_views(rolled.crew, rolled.species), "Hiring hall", HouseRules(), sheet)
    if isinstance(rolled, HazardTracks):
        setting = Campaign(name="Any ship", recipe=Recipe(seed=rolled.seed))
        return loose_hazard_log(setting, rolled.ship, rolled.turns, sheet)
    views = [ship_view(ship, ()) for ship in rolled.ships]
    return ship_lot(views, sheet) if views[1:] else ship_sheets(views, "", "the government", HouseRules(), sheet)


def write_rolled(rolled: Rolled, file: str | Path, **options: Unpack[OutputOptions]) -> list[Written]:
    """A cluster can also be an .svg picture."""
    output = Output(file, (*PAGES, *DATA, *([".svg"] if isinstance(rolled, RolledCluster) else [])), **options)
    if output.suffix in DATA:
        return output.write_data(rolled.json, rolled.rows)
    if isinstance(rolled, RolledCluster) and output.suffix == ".svg":
        setting, composer = _setting(rolled), output.composer()
        figure = whole_view(for_the_gm(setting), "top", None, composer.sheet)
        return [output.write(standalone_svg(figure, setting.name, composer))]
    return output.write_pages(partial(_draft, rolled))
