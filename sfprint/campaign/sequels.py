"""A new Gate for the same ships and people."""

from collections.abc import Iterator, Sequence

from sfprint.campaign.lookup import name_of
from sfprint.campaign.record.history import History
from sfprint.campaign.record.recaps import prequel_of
from sfprint.dice.streams import Dice
from sfprint.errors import Cure, UserError
from sfprint.starfaring.characters import Character
from sfprint.starfaring.play.transfers import on_another_clock
from sfprint.starfaring.rolling.campaigns import roll_campaign
from sfprint.starfaring.rolling.scenes import with_story
from sfprint.starfaring.rolling.words import Taken
from sfprint.starfaring.scenarios import is_gone
from sfprint.starfaring.ships import Ship, ShipState
from sfprint.starfaring.species import Species
from sfprint.starfaring.systems import System
from sfprint.starfaring.things import changed
from sfprint.starfaring.world import Campaign, Recipe
from sfprint.wording import listed


def _living(ship: Ship) -> list[Character]:
    return [member for member in ship.crew if member.alive]


def _at_the_new_gate(ship: Ship) -> Ship:
    """Her clock and her count of trips start again, so the lender allows five more."""
    old = ship.state
    kept = {name: getattr(old, name) for name in ("damage", "repaid", "added_debt", "peoples", "kills", "insured")}
    crew = tuple(on_another_clock(member, -old.clock) for member in _living(ship))
    return changed(ship, crew=crew, state=ShipState(**kept))


def _known_species(campaign: Campaign, ships: Sequence[Ship]) -> list[Species]:
    """Their homes are on the far side of another Gate."""
    known = {key for ship in ships for key in (*ship.state.peoples, *(member.species for member in ship.crew))}
    return [changed(species, home=None) for species in campaign.species if species.id in known]


def _scenes_taken(titles: Sequence[str]) -> Taken:
    taken = Taken()
    taken.lines["stories"].update(titles)
    return taken


def _with_unmet_scene(system: System, seed: str, met: Sequence[str]) -> System:
    """A cluster that is large enough to repeat its scenes repeats those that the group has not met."""
    if system.scene and system.scene.title in met:
        return with_story(system, Dice(seed).at("sequel", system.id), _scenes_taken(met))
    return system


def sequel_of(history: History, name: str, recipe: Recipe) -> Campaign:
    """`recipe` rolls the new cluster, and must ask for no ships."""
    old = history.campaign
    ships = tuple(_at_the_new_gate(ship) for ship in old.ships if not is_gone(ship))
    peoples = _known_species(old, ships)
    previously = (*old.previously, prequel_of(history, [member.id for ship in ships for member in ship.crew]))
    met = [title for prequel in previously for title in prequel.scenes]
    taken = _scenes_taken(met)
    carried = (*ships, *peoples, *(member for ship in ships for member in ship.crew))
    taken.ids |= {thing.id for thing in carried}
    taken.names |= {name_of(thing).casefold() for thing in (*carried, *old.cluster.systems, *old.species)}
    new = roll_campaign(name, recipe, old.house_rules, taken)
    systems = tuple(_with_unmet_scene(system, recipe.seed, met) for system in new.cluster.systems)
    return changed(
        new,
        recipe=changed(recipe, ships=len(ships)),
        print=old.print,
        homeworld=old.homeworld,
        cluster=changed(new.cluster, systems=systems),
        ships=ships,
        species=(*new.species, *peoples),
        previously=previously,
    )


def left_behind(campaign: Campaign) -> Iterator[UserError]:
    """Warnings of whatever a sequel cannot bring along."""
    again = "To keep {}, {} in the old campaign, and make the sequel again."
    for ship in campaign.ships:
        if is_gone(ship) and (crew := listed([member.name for member in _living(ship)])):
            yield UserError(
                f"With no ship, {crew} of {ship.name} stayed behind.", again.format("them", "put them aboard another")
            )
        if is_gone(ship) and ship.state.lost and ship.cash and any(not is_gone(other) for other in campaign.ships):
            yield UserError(
                f"The {ship.cash:,} mc. of {ship.name} stayed behind.", again.format("it", "pay it to another ship")
            )
        if not is_gone(ship) and ship.state.space != "home":
            yield UserError(
                f"{ship.name} was not at home, so her last finds went unpaid.",
                again.format("the pay", "bring her home"),
            )
    if all(map(is_gone, campaign.ships)):
        yield UserError("No ship was left to go through the new Gate.", Cure("add-ship", "Add one."))
