"""Small games whose every figure is given, for testing the rules of play."""

from sfprint.dice.streams import Dice
from sfprint.starfaring.play.game import Game
from sfprint.starfaring.play.table_dice import TableDice
from sfprint.starfaring.world import Campaign

PLANETS = [
    {"id": "p1", "type": "terrestrial", "habitable": True},
    {"id": "p2", "type": "airless", "heavy_metals": True},
    *({"id": f"p{number}", "type": "airless"} for number in (3, 4, 5)),
]
MEDUSA = {"id": "medusa", "name": "Medusa", "position": [0, 0, 4], "planets": PLANETS}


def person(name, **own):
    return {"id": name.lower(), "name": name, "mentality": 110, "psi": 10, "psi_use": 2, "psi_recovery": 5, **own}


def scout(name="Foobis", crew=("Ann",), **own):
    members = [person(member) if isinstance(member, str) else member for member in crew]
    return {"id": name.lower(), "name": name, "cash": 10_000, "crew": members, **own}


def game_of(*ships, dice=None, rules=None, systems=(MEDUSA,), **campaign):
    """With `dice` given, no others may be rolled. No hazard comes unless `rules` say so."""
    world = {"name": "Test", "house_rules": {"hazard_roll": 13, **(rules or {})}, "cluster": {"systems": systems}}
    table = TableDice(Dice("test"), dice or (), then_roll=dice is None)
    return Game(Campaign.model_validate({**world, "ships": ships or [scout()], **campaign}), table)


def afloat(space="normal", *, dice=None, rules=None, systems=(MEDUSA,), **ship):
    """One ship, at Medusa."""
    state = {"space": space, "position": MEDUSA["position"], **ship.pop("state", {})}
    return game_of(scout(**ship, state=state), dice=dice, rules=rules, systems=systems).ships["foobis"]


def told(ours):
    return " ".join(getattr(part, "text", "") for part in ours.game.transcript)
