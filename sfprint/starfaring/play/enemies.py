"""Enemies that are made for one fight."""

from collections.abc import Sequence

from sfprint.files.names import part_ids, unused_id
from sfprint.starfaring import book
from sfprint.starfaring.hazards import Berserker, Raider, Slish
from sfprint.starfaring.play.game import Game, ShipInPlay
from sfprint.starfaring.rolling.fleets import roll_fleet
from sfprint.starfaring.ship_parts import CrystalName
from sfprint.starfaring.ships import CRYSTALS, Crystal, Gem, Opponent, raider
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import STANDARDS

ROLLED = ("slish", "berserker", "robot", "warship", "colony-ship")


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


def _large_ship(game: Game, kind: str, number: int) -> Opponent:
    """It is too big to evade, and has more crew than a hit can tell on."""
    figures = book.figures("ships")["large_ships"][kind]
    name = f"{figures['title']} {number}"

    def crystal(which: CrystalName) -> Crystal:
        sizes = [game.roll("3d6", f"A {which.title()} crystal of {name}") for _ in range(figures[which])] or [0]
        return changed(Crystal.untuned(sizes[0]), parallel=tuple(Gem(natural=size, rating=size) for size in sizes[1:]))

    bions, warp = (game.amount(figures[key], f"The {key} of {name}") for key in ("bions", "warp"))
    brahma, shiva, vishnu = map(crystal, CRYSTALS)
    return Opponent(id=f"{kind}-{number}", name=name, bions=bions, warp=warp, brahma=brahma, shiva=shiva, vishnu=vishnu)


def roll_enemies(game: Game, kind: str, number: int | None) -> list[ShipInPlay]:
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
    if kind != "robot":
        return [_launched(game, _large_ship(game, kind, n)) for n in range(1, (number or 1) + 1)]
    return [_launched(game, ship) for ship in roll_fleet(game.dice.stream, "robot", number or 1, game.rules)]
