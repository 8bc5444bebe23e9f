"""Takes one thing out of a campaign, with whatever belongs to it."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from sfprint.campaign.lookup import name_of, parts_of
from sfprint.errors import Cure, UserError
from sfprint.starfaring.characters import Character
from sfprint.starfaring.species import Species
from sfprint.starfaring.story.models import CastMember, Handout, Thread, event_id
from sfprint.starfaring.story.progress import cast_of, handouts_of
from sfprint.starfaring.systems import System
from sfprint.starfaring.things import Thing, changed
from sfprint.starfaring.world import Campaign
from sfprint.wording import listed

T = TypeVar("T", bound=Thing)


def _members_of(species: Species, campaign: Campaign) -> list[str]:
    everyone = (*campaign.things(), *campaign.cast)
    return [each.name for each in everyone if isinstance(each, Character) and each.species == species.id]


def belongings(thing: Thing, world: Campaign, today: Campaign) -> list[Thing]:
    """A system's people go with it, unless one of them is about or a ship has heard of them."""
    if isinstance(thing, Thread):
        return [*cast_of(world, thing), *handouts_of(world, thing)]
    known = {key for ship in today.ships for key in ship.state.peoples}
    natives = (each for each in world.species if isinstance(thing, System) and each.home == thing.id)
    return [*parts_of(thing), *(each for each in natives if each.id not in known and not _members_of(each, today))]


def refuse_if_needed(going: Sequence[Thing], today: Campaign, in_play: Collection[str]) -> None:
    """The first is the thing itself."""
    thing, name = going[0], name_of(going[0])
    if locked := next((each for each in going if each.locked), None):
        raise UserError(
            f"{name_of(locked)} is locked.", "To remove it, first take its locked: true out of campaign.yaml."
        )
    held = {key for ship in today.ships for key in (*ship.state.handouts, *ship.state.acquaintances)}
    for each in going:
        if event_id(each) in in_play or (isinstance(each, CastMember | Handout) and each.id in held):
            cause = f"{name_of(each)} has a part in recorded play" + (
                "." if each is thing else f", and belongs to {name}."
            )
            if isinstance(thing, Character) and not isinstance(thing, CastMember):
                raise UserError(cause, Cure("dismiss", "Dismiss them instead.", id=thing.id))
            raise UserError(cause, "The record needs it, so it must stay.")
    if isinstance(thing, Species) and (members := _members_of(thing, today)):
        raise UserError(f"The {name} are still about: {listed(members)}.", "Remove them first.")
    if isinstance(thing, System) and not today.cluster.systems[1:]:
        raise UserError(f"{name} is the only system.", Cure("add-system", "Add another first."))


def without(world: Campaign, going: Sequence[Thing]) -> Campaign:
    """Life on a planet that goes stays in its system, and a people whose home goes are from far away."""
    gone = {id(thing) for thing in going}

    def kept(things: Sequence[T]) -> tuple[T, ...]:
        return tuple(thing for thing in things if id(thing) not in gone)

    def thinned(system: System) -> System:
        homeless = system.life and system.home and id(system.home) in gone
        life = changed(system.life, planet=None) if system.life and homeless else system.life
        return changed(system, planets=kept(system.planets), life=life)

    systems = tuple(map(thinned, kept(world.cluster.systems)))
    homes = {system.id for system in world.cluster.systems if id(system) in gone}
    return changed(
        world,
        cluster=changed(world.cluster, systems=systems),
        ships=tuple(changed(ship, crew=kept(ship.crew)) for ship in kept(world.ships)),
        opponents=tuple(changed(ship, crew=kept(ship.crew)) for ship in kept(world.opponents)),
        species=tuple(changed(each, home=None) if each.home in homes else each for each in kept(world.species)),
        threads=kept(world.threads),
        cast=kept(world.cast),
        handouts=kept(world.handouts),
    )
