"""Enemies that are made for one fight."""

from collections.abc import Sequence

from sfprint.files.names import part_ids, unused_id
from sfprint.starfaring.hazards import Berserker, Raider, Slish
from sfprint.starfaring.play.game import Game, ShipInPlay
from sfprint.starfaring.ships import Enemy, Opponent, raider
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import STANDARDS

ROLLED: tuple[Enemy, ...] = ("slish", "berserker", "robot")


def _launched(game: Game, enemy: Opponent) -> ShipInPlay:
    """Its id and those of its crew are ones that no GM's own thing is likely to want."""
    taken = {*game.ships, *game.ids_before}
    ship_id = unused_id(f"passing-{enemy.id}", taken)
    ids = part_ids(ship_id, taken)
    crew = tuple(changed(member, id=next(ids)) for member in enemy.crew)
    return game.launch(changed(enemy, id=ship_id, crew=crew, passing=True))


def _slish(game: Game, ships: Sequence[Raider]) -> list[ShipInPlay]:
    return [
        _launched(game, raider("slish", f"slish-{number}", f"Slish {number}", ship.weapon, ship.shield))
        for number, ship in enumerate(ships, 1)
    ]


def from_hazard(game: Game, hazard: Slish | Berserker) -> list[ShipInPlay]:
    if isinstance(hazard, Slish):
        return _slish(game, hazard.ships)
    return [_launched(game, raider("berserker", "berserker", "Berserker", hazard.weapon, hazard.capacity))]


def roll_enemies(game: Game, kind: Enemy, number: int | None) -> list[ShipInPlay]:
    def standards(dice: str, reason: str) -> int:
        return game.roll(dice, f"{reason}, in thousands") * STANDARDS

    if kind == "slish":
        number = number or game.roll("1d6", "How many Slish")
        ships = [
            Raider(weapon=standards("2d6", f"Slish {n}’s weapon"), shield=standards("2d6", f"Slish {n}’s shield"))
            for n in range(1, number + 1)
        ]
        return _slish(game, ships)
    if kind == "berserker":
        weapon, capacity = standards("3d6", "The Berserker’s weapon"), standards("5d6", "What it can soak up")
        return from_hazard(game, Berserker(turn=0, dice=(), weapon=weapon, capacity=capacity))
    from sfprint.starfaring.rolling.fleets import roll_fleet

    return [_launched(game, ship) for ship in roll_fleet(game.dice.stream, "robot", number or 1, game.rules)]
