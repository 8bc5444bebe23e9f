"""Adds ships and their crews."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, TypedDict, Unpack

from sfprint import limits
from sfprint.api.arguments import Between, checked_arguments, given_values
from sfprint.api.editing.results import Edited, edited
from sfprint.api.revising import refusals_as_wrong_calls, revising
from sfprint.api.rolling import CrewSize
from sfprint.campaign.editing import additions
from sfprint.campaign.lookup import find_loosely, find_ship
from sfprint.campaign.shipyard import order_from
from sfprint.dice.streams import Dice
from sfprint.errors import Cure, Place, UserError, UserErrors, WrongCall
from sfprint.starfaring.characters import Kind, Sex
from sfprint.starfaring.species import ATTRIBUTES
from sfprint.wording import counted


class CharacterDetails(TypedDict, total=False):
    """Of a character. One who is given a name and all the attributes of their kind has nothing rolled on top."""

    mentality: int | None
    psi: int | None
    psi_use: int | None
    psi_recovery: int | None
    physique: int | None
    health: int | None
    charge: float | None
    efficiency: float | None
    money: int | None
    equipment: Sequence[str] | None
    quirk: str | None
    portrait: str | None
    player: str | None


def _refuse_lone_pick(pick: int | None, seed: str | None, page: str) -> None:
    if pick is not None and seed is None:
        cause = f"A pick needs the seed that the {page} was printed with."
        raise WrongCall(cause, Cure("pick-seed", "Give that too."), Place(field="pick"))


class ShipEdits:
    folder: Path

    @checked_arguments
    def add_ship(
        self,
        name: str | None = None,
        *,
        design: str | Path | None = None,
        seed: str | None = None,
        pick: Annotated[int, Between(1, limits.MOST_SHIPS)] | None = None,
        inherit: str | None = None,
        crew: CrewSize | None = None,
        opponent: bool = False,
        notes: str | None = None,
        secret: str | None = None,
    ) -> Edited:
        """A used ship, number `pick` on the lot of a `seed`, or one built to a `design`. It may `inherit` a chart."""
        _refuse_lone_pick(pick, seed, "lot")
        if design and pick:
            raise WrongCall("A ship is either built or picked from a lot.", "Give only one.", Place(field="pick"))
        if crew is not None and seed is not None and not design:
            raise WrongCall("A ship from a lot comes with its crew.", "Add to it afterwards.", Place(field="crew"))
        warnings: list[UserError] = []
        with revising(self.folder) as revision:
            if design:
                order = order_from(Path(design), revision.rules, revision.world.homeworld.interest, seed, crew)
                if order.problems:
                    raise UserErrors(order.problems)
                chosen, warnings = order.ship, order.warnings
            elif seed is None:
                chosen = additions.next_used_ship(revision, crew)
            else:
                chosen = additions.ship_from_lot(seed, pick or 1)
            if inherit is not None:
                lost = find_loosely(revision.today.all_ships, inherit, "ship")
                chosen = additions.with_chart_of(lost, chosen)
            with refusals_as_wrong_calls():
                given = given_values(name=name, notes=notes, secret=secret)
                added = additions.add_ship(revision, chosen, given, opponent=opponent)
        chart = f", with a chart of {counted(len(added.state.surveyed), 'surveyed system')}" if inherit else ""
        message = f"Added {added.name}, as {added.id}{chart}."
        if seed is not None and not opponent and added.loan != chosen.loan:
            message += (
                f" On this campaign’s terms she owes {added.loan.owed:,} mc., not the lot’s {chosen.loan.owed:,}."
            )
        return edited(added, revision, message, warnings)

    @checked_arguments
    def add_crew(
        self,
        name: str | None = None,
        *,
        ship: str | None = None,
        kind: Kind | None = None,
        species: str | None = None,
        sex: Sex | None = None,
        occupation: str | None = None,
        seed: str | None = None,
        pick: Annotated[int, Between(1, limits.MOST_CREW)] | None = None,
        notes: str | None = None,
        secret: str | None = None,
        **details: Unpack[CharacterDetails],
    ) -> Edited:
        """A new character, or number `pick` in the hiring hall of a `seed` and a `kind`."""
        _refuse_lone_pick(pick, seed, "hall")
        if species and (pick or kind not in (None, "alien")):
            raise WrongCall("A species means a new alien.", "Give no pick and no kind.", Place(field="species"))
        if sex and pick:
            raise WrongCall("A pick is just as their card shows them.", "Leave this out.", Place(field="sex"))
        given = given_values(name=name, occupation=occupation, notes=notes, secret=secret, **details)
        with revising(self.folder) as revision, refusals_as_wrong_calls():
            aboard = find_loosely(revision.ships.values(), ship, "ship") if ship else find_ship(revision.world, None)
            if pick or (seed is not None and not (species or sex or given.keys() & ATTRIBUTES)):
                added = additions.hire_from_hall(revision, aboard, given, seed or "", pick or 1, kind)
            else:
                dice = None if seed is None else Dice(seed).at("crew", 1)
                people = find_loosely(revision.species.values(), species, "species") if species else None
                if kind == "alien" and people is None:
                    people = additions.any_species(revision, aboard)
                given |= given_values(kind=kind, sex=sex)
                added = additions.add_character(revision, aboard, given, people, dice)
        return edited(added, revision, f"Added {added.name} to {aboard.name}, as {added.id}.")
