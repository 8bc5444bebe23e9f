"""Adds systems, planets and species."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from sfprint.api.arguments import Between, checked_arguments, given_values
from sfprint.api.editing.results import Edited, edited
from sfprint.api.revising import refusals_as_wrong_calls, revising
from sfprint.campaign.editing import additions
from sfprint.campaign.lookup import find_loosely
from sfprint.campaign.spreadsheets.cells import position_from
from sfprint.dice.streams import Dice
from sfprint.errors import Place, WrongCall
from sfprint.starfaring.rolling.completing import complete_planet
from sfprint.starfaring.systems import MOST_PLANETS


def _coordinates(position: str | Sequence[int] | None) -> Sequence[int | None]:
    if position is None:
        return None, None, None
    text = position if isinstance(position, str) else ",".join(map(str, position))
    if (point := position_from(text)) is None:
        cure = "Give three whole numbers, such as 3,7,-4."
        raise WrongCall(f"“{text}” is not a position.", cure, Place(field="position"))
    return point


class ClusterEdits:
    folder: Path

    @checked_arguments
    def add_system(
        self,
        name: str | None = None,
        *,
        position: str | Sequence[int] | None = None,
        stars: Sequence[str] | None = None,
        planets: Annotated[int, Between(0, MOST_PLANETS)] | None = None,
        life: str | None = None,
        basis: str | None = None,
        shape: str | None = None,
        crystals: bool | None = None,
        hidden: bool | None = None,
        notes: str | None = None,
        secret: str | None = None,
        seed: str | None = None,
    ) -> Edited:
        given = given_values(name=name, stars=stars, crystals=crystals, hidden=hidden, notes=notes, secret=secret)
        given["life"] = None if life and life.lower() == "none" else given_values(level=life, basis=basis, shape=shape)
        with revising(self.folder) as revision, refusals_as_wrong_calls():
            dice = None if seed is None else Dice(seed).at("system", 1)
            added = additions.add_system(revision, given, _coordinates(position), planets, dice)
            for _, collision in revision.collisions({added.id}):
                raise collision
        return edited(added, revision, f"Added {added.name}, as {added.id}.")

    @checked_arguments
    def add_planet(self, system: str) -> Edited:
        """Rolled, in the outermost orbit."""
        with revising(self.folder) as revision:
            home = find_loosely(revision.systems.values(), system, "system")
            planet_id = revision.id_within(home)
            added = complete_planet(revision.dice.at("planet", planet_id), revision.rules, {"id": planet_id})
            revision.put(added, home.id)
        return edited(added, revision, f"Added planet {len(home.planets) + 1} to {home.name}.")

    @checked_arguments
    def add_species(
        self,
        name: str | None = None,
        *,
        home: str | None = None,
        basis: str | None = None,
        shape: str | None = None,
        mentality: str | None = None,
        psi: str | None = None,
        physique: str | None = None,
        health: str | None = None,
        notes: str | None = None,
        secret: str | None = None,
        seed: str | None = None,
    ) -> Edited:
        """Its attributes are dice, such as 3d6x10."""
        given = given_values(name=name, basis=basis, shape=shape, notes=notes, secret=secret)
        given |= given_values(mentality=mentality, psi=psi, physique=physique, health=health)
        with revising(self.folder) as revision, refusals_as_wrong_calls():
            system = find_loosely(revision.systems.values(), home, "system") if home else None
            added = additions.add_species(revision, given, system, None if seed is None else Dice(seed).at("species"))
        return edited(added, revision, f"Added the {added.name}, as {added.id}.")
