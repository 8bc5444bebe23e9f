"""Starts a campaign whose systems are those of a list."""

from collections.abc import Sequence
from math import ceil

from sfprint.campaign.editing.revisions import Revision
from sfprint.campaign.spreadsheets.cells import sheet_of
from sfprint.campaign.spreadsheets.importing import Import
from sfprint.campaign.spreadsheets.star_positions import Lengths
from sfprint.errors import UserError
from sfprint.files.spreadsheets.tables import SpreadsheetTable
from sfprint.limits import LARGEST_RADIUS
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.campaigns import roll_around
from sfprint.starfaring.rolling.planting import plant_finds
from sfprint.starfaring.systems import GATE, Cluster
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import distance
from sfprint.starfaring.world import Campaign, Recipe

_FINDS = {"life", "crystals", "planets", "habitable"}  # a list that speaks of these is not second-guessed


def campaign_from_list(
    name: str, recipe: Recipe, rules: HouseRules, tables: Sequence[SpreadsheetTable], lengths: Lengths
) -> tuple[Campaign, Import]:
    """With the import that read the list, which has its notes and warnings."""
    empty = Campaign(name=name, recipe=recipe, house_rules=rules, cluster=Cluster(radius=recipe.radius))
    run = Import(Revision(empty), lengths=lengths)
    aboard = [table for table in tables if sheet_of(table, "systems") in ("ships", "crew")]
    for table in aboard:
        run.warnings.append(UserError("This table is not of stars, and was not read.", "Import it next.", table.place))
    run.read([table for table in tables if table not in aboard], usual="systems")
    if not (systems := run.revision.finished().cluster.systems):
        raise UserError("This list gives no system.", "List some, or take in more of them.", tables[0].place)
    radius = min(LARGEST_RADIUS, max(ceil(distance(GATE, system.position)) for system in systems) or 1)
    cluster = Cluster(radius=radius, systems=systems)
    taken = Revision(changed(empty, cluster=cluster)).taken
    if not any(_FINDS.intersection(row.cells) for table in tables for row in table.rows):
        cluster = plant_finds(cluster, run.revision.dice.at("planting"), rules, taken)
    return roll_around(cluster, taken, name, changed(recipe, stars=len(systems), radius=radius), rules), run
