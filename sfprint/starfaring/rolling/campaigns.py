"""Rolls a whole campaign."""

from sfprint.dice.streams import Dice
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.clusters import roll_cluster
from sfprint.starfaring.rolling.planting import plant_finds
from sfprint.starfaring.rolling.scenarios import with_scenario
from sfprint.starfaring.rolling.ships import roll_used_ship
from sfprint.starfaring.rolling.species import roll_species
from sfprint.starfaring.rolling.words import Taken, draw
from sfprint.starfaring.systems import Cluster
from sfprint.starfaring.world import Campaign, Homeworld, Recipe, Scenario


def roll_homeworld(dice: Dice) -> Homeworld:
    fields = ("name", "lender", "description", "motive", "farewell")
    return Homeworld.model_validate({field: draw("homeworlds", field, dice.at(field)) for field in fields})


def roll_campaign(name: str, recipe: Recipe, rules: HouseRules, taken: Taken | None = None) -> Campaign:
    """A sequel has already `taken` some names and scenes."""
    taken = taken or Taken()
    cluster = plant_finds(roll_cluster(recipe, rules, taken), Dice(recipe.seed).at("planting"), rules, taken)
    return roll_around(cluster, taken, name, recipe, rules)


def roll_around(cluster: Cluster, in_cluster: Taken, name: str, recipe: Recipe, rules: HouseRules) -> Campaign:
    """All of a campaign but its systems."""
    dice = Dice(recipe.seed)
    homeworld = roll_homeworld(dice.at("homeworld"))
    # The ships keep their own account of names, so that a bigger cluster leaves the crews as they were.
    in_fleet = Taken()
    ships = tuple(
        roll_used_ship(
            dice.at("ship", number),
            rules,
            in_fleet,
            interest=homeworld.interest,
            fewest_bions=recipe.players or 0,
            crew=recipe.crew,
            fit=True,
        )
        for number in range(1, recipe.ships + 1)
    )
    in_cluster.ids |= in_fleet.ids
    homes = (system for system in cluster.systems if system.intelligent)
    campaign = Campaign(
        name=name,
        recipe=recipe,
        house_rules=rules,
        homeworld=homeworld,
        scenario=Scenario(type=recipe.scenario),
        cluster=cluster,
        ships=ships,
        species=tuple(roll_species(dice.at("species", home.id), rules, in_cluster, home) for home in homes),
    )
    return with_scenario(campaign, dice.at("scenario"), in_cluster, in_fleet)
