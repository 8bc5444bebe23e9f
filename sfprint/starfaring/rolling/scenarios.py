"""What the contest and the attack add to a campaign. Exploration adds nothing."""

from typing import get_args

from sfprint.dice.streams import Dice
from sfprint.limits import MOST_SHIPS
from sfprint.starfaring.rewards import colony_worlds
from sfprint.starfaring.rolling.fleets import roll_fleet
from sfprint.starfaring.rolling.planting import plant_habitable
from sfprint.starfaring.rolling.scenes import with_story
from sfprint.starfaring.rolling.words import Taken, draw
from sfprint.starfaring.things import changed
from sfprint.starfaring.world import BOUNTY, Attacker, Campaign, Scenario


def _contest(campaign: Campaign, dice: Dice, taken: Taken) -> Campaign:
    """There must be a colony world to find, so one is planted if need be."""
    systems = {system.id: system for system in campaign.cluster.systems}
    if not any(map(colony_worlds, systems.values())):
        empty = [system for system in systems.values() if not system.intelligent]
        # In a tiny cluster every system may be inhabited.
        empty = empty or [changed(campaign.cluster.systems[-1], life=None)]
        grown = plant_habitable(empty, dice.at("colony"), campaign.house_rules)
        grown = changed(grown, planted=(*grown.planted, "habitable"))
        systems[grown.id] = with_story(grown, dice.at("colony"), taken)
    return changed(
        campaign,
        scenario=Scenario(type="contest", bounty=BOUNTY),
        cluster=changed(campaign.cluster, systems=tuple(systems.values())),
        species=tuple(species for species in campaign.species if systems[species.home or ""].intelligent),
    )


def _attack(campaign: Campaign, dice: Dice, taken: Taken) -> Campaign:
    """An attacker for each defender, and of Slish, who cannot evade, half as many again."""
    enemy: Attacker = campaign.recipe.enemy or dice.at("enemy").pick(get_args(Attacker))
    worlds = (draw("homeworlds", "name", dice.at("rival", attempt)) for attempt in range(20))
    rival = next((name for name in worlds if name != campaign.homeworld.name), "a rival world")
    name = {"slish": "the Slish", "robot": "the Robots", "human": f"the navy of {rival}"}[enemy]
    ships = max(1, min(MOST_SHIPS, len(campaign.ships) * (3 if enemy == "slish" else 2) // 2))
    fleet = roll_fleet(dice, enemy, ships, campaign.house_rules, taken)
    return changed(campaign, scenario=Scenario(type="attack", enemy=name), opponents=fleet)


def with_scenario(campaign: Campaign, dice: Dice, in_cluster: Taken, in_fleet: Taken) -> Campaign:
    if campaign.scenario.type == "contest":
        return _contest(campaign, dice, in_cluster)
    in_fleet.ids |= {thing.id for thing in campaign.things()}
    return _attack(campaign, dice, in_fleet) if campaign.scenario.type == "attack" else campaign
