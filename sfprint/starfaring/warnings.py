"""What the rules forbid but a GM may want, and references that lead nowhere. None of it stops the press."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from sfprint.dice.expressions import parse_expression
from sfprint.errors import Cure, suggest
from sfprint.starfaring import book
from sfprint.starfaring.characters import Character, with_neuter_bonus
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.ships import CRYSTALS, LARGEST_CRYSTAL, MOST_TO_A_BION, Ship, Vessel
from sfprint.starfaring.species import ATTRIBUTES, Species
from sfprint.starfaring.systems import CLOUDS, GATE, Planet, System, spectral_letter
from sfprint.starfaring.travel import distance
from sfprint.starfaring.world import Campaign
from sfprint.wording import counted, spelled

_IF_MEANT = "Change it, unless you mean it."


class RuleWarning(NamedTuple):
    """`steps` are the keys and indexes that lead to it in its file."""

    steps: tuple[str | int, ...]
    cause: str
    cure: str | Cure = _IF_MEANT


def _under(warnings: Iterable[RuleWarning], *steps: str | int) -> Iterator[RuleWarning]:
    return (warning._replace(steps=(*steps, *warning.steps)) for warning in warnings)


def _highest(dice: str) -> int:
    return parse_expression(dice).roll(lambda sides: sides).total


def _about_character(member: Character, peoples: dict[str, Species]) -> Iterator[RuleWarning]:
    if member.species and member.species not in peoples:
        cause = f"{member.name} belongs to “{member.species}”, which is no species’ id."
        yield RuleWarning(("species",), cause, suggest(member.species, list(peoples)))
    if member.kind == "alien":
        return
    dice = book.figures("characters")[member.kind]
    kind = f"{'an' if member.kind == 'android' else 'a'} {member.kind_title}"
    for attribute in ATTRIBUTES:
        value = getattr(member, attribute) or 0
        title = spelled(attribute).title()
        most = _highest(dice.get(attribute, "0"))
        if attribute in dice:
            most = with_neuter_bonus(attribute, most, member.kind, member.sex)
        if value > most:
            limit = f"{kind} rolls {most} at most" if most else f"{kind} has none"
            yield RuleWarning((attribute,), f"{member.name} has {title} {value}, and {limit}.")
    if member.kind != "robot" and (member.charge is not None or member.efficiency is not None):
        yield RuleWarning(("charge",), f"{member.name} has a Charge or an Efficiency, which only a robot uses.")


def crystal_warnings(ship: Vessel) -> Iterator[RuleWarning]:
    for name in CRYSTALS:
        for gem in ship.crystal(name).gems:
            whose = f"The {name.title()} crystal of {ship.name}"
            if gem.natural > LARGEST_CRYSTAL:
                cause = f"{whose} has a natural size of {gem.natural}, and the largest is {LARGEST_CRYSTAL}."
                yield RuleWarning((name,), cause, "Tune a smaller one, or add another in parallel.")
            if gem.rating > 2 * gem.natural:
                cause = f"{whose} is rated {gem.rating}, and tuning at most doubles its size of {gem.natural}."
                yield RuleWarning((name,), cause, f"Lower the rating to {2 * gem.natural}, or raise the natural size.")


def crowding(ship: Ship, rules: HouseRules) -> Iterator[RuleWarning]:
    aboard = rules.bions_taken(ship.crew)
    if aboard > ship.bions * MOST_TO_A_BION:
        cause = f"{ship.name} has {aboard} aboard in {counted(ship.bions, 'bion')}, and a bion holds {MOST_TO_A_BION}."
        yield RuleWarning(("bions",), cause, "Raise its bions, or put someone ashore.")


def _about_ship(
    ship: Ship, campaign: Campaign, peoples: dict[str, Species], systems: set[str]
) -> Iterator[RuleWarning]:
    yield from crystal_warnings(ship)
    yield from crowding(ship, campaign.house_rules)
    for charted in ship.state.surveyed:
        if charted not in systems:
            cause = f"{ship.name} has charted “{charted}”, which is no system’s id."
            yield RuleWarning(("state", "surveyed"), cause, "Correct it, or take it off the list.")
    for at, member in enumerate(ship.crew):
        yield from _under(_about_character(member, peoples), "crew", at)
    yield from _under(_namesakes(ship.crew, f"member of the crew of {ship.name}"), "crew")


def _about_planet(planet: Planet, title: str) -> Iterator[RuleWarning]:
    low, high = (tenths / 10 for tenths in book.figures("cluster")["worlds"][planet.type].get("gravity", (0, 0)))
    if planet.gravity is not None and not low <= planet.gravity <= high:
        allowed = f"{low:g} to {high:g}" if high else "no figure"
        yield RuleWarning(("gravity",), f"{title} has gravity {planet.gravity:g}; the book gives its type {allowed}.")
    if planet.habitable and planet.type != "terrestrial":
        yield RuleWarning(("habitable",), f"{title} is habitable, as by the rules only a terrestrial planet is.")


def _about_system(system: System, radius: int) -> Iterator[RuleWarning]:
    if system.position == GATE:
        yield RuleWarning(("position",), f"{system.name} lies on the Star Gate.", "Move it off 0, 0, 0.")
    if (reach := distance(GATE, system.position)) > radius:
        cause = f"{system.name} lies {reach:.1f} parsecs out, beyond the cluster’s radius of {radius}."
        yield RuleWarning(("position",), cause, f"Move it, or raise the radius to {ceil(reach)}.")
    if system.stars[1:] and any(star.type in CLOUDS for star in system.stars):
        yield RuleWarning(
            ("stars",), f"{system.name} has a cloud among its stars, and by the rules a cloud stands alone."
        )
    if any(star.subclass is not None and not spectral_letter(star.type) for star in system.stars):
        yield RuleWarning(
            ("stars",), f"A star of {system.name} has a subclass, which its type does not take.", "Remove it."
        )
    for at, planet in enumerate(system.planets):
        yield from _under(_about_planet(planet, f"Planet {at + 1} of {system.name}"), "planets", at)
    planets = [planet.id for planet in system.planets]
    if system.life and system.life.planet and system.life.planet not in planets:
        cause = f"The life of {system.name} is on “{system.life.planet}”, which is none of its planets."
        yield RuleWarning(
            ("life", "planet"), cause, suggest(system.life.planet, planets) if planets else "Remove this key."
        )


def _about_species(people: Species, systems: dict[str, System]) -> Iterator[RuleWarning]:
    if people.home is None:
        return
    if (home := systems.get(people.home)) is None:
        named = next((system.id for system in systems.values() if system.name.casefold() == people.home), None)
        cure = f"Write {named}." if named else "Correct it, or remove it to make them travellers."
        yield RuleWarning(("home",), f"The {people.name} live at “{people.home}”, which is no system’s id.", cure)
    elif home.exploded:
        return
    elif home.life is None or not home.life.intelligent:
        cure = "Give it some, or remove their home to make them travellers."
        yield RuleWarning(("home",), f"The {people.name} live at {home.name}, which has no intelligent life.", cure)
    elif (people.basis, people.shape) != (home.life.basis, home.life.shape):
        cause = f"The {people.name} differ in basis or shape from the life of {home.name}, their home."
        yield RuleWarning(
            ("home",),
            cause,
            Cure("reroll-species", "To match them, reroll the species and keep its name.", id=people.id),
        )


def _namesakes(things: Sequence[System | Ship | Character], noun: str) -> Iterator[RuleWarning]:
    names: set[str] = set()
    for at, thing in enumerate(things):
        if thing.name.casefold() in names:
            cure = f"Rename it, or call it by its id, {thing.id}."
            yield RuleWarning((at, "name"), f"Another {noun} is also called {thing.name}.", cure)
        names.add(thing.name.casefold())


def _about_cluster(systems: Sequence[System], radius: int) -> Iterator[RuleWarning]:
    first = {system.position: system for system in reversed(systems)}
    for at, system in enumerate(systems):
        yield from _under(_about_system(system, radius), at)
        if (other := first[system.position]) is not system:
            yield RuleWarning(
                (at, "position"), f"{system.name} lies at the same point as {other.name}.", "Move one of them."
            )
    yield from _namesakes(systems, "system")


def warnings_about(campaign: Campaign) -> Iterator[RuleWarning]:
    systems = {system.id: system for system in campaign.cluster.systems}
    peoples = {people.id: people for people in campaign.species}
    charted = set(systems)
    yield from _under(_about_cluster(campaign.cluster.systems, campaign.cluster.radius), "cluster", "systems")
    for key, fleet in (("ships", campaign.ships), ("opponents", campaign.opponents)):
        for at, ship in enumerate(fleet):
            yield from _under(_about_ship(ship, campaign, peoples, charted), key, at)
    yield from _under(_namesakes(campaign.ships, "ship"), "ships")
    for at, people in enumerate(campaign.species):
        yield from _under(_about_species(people, systems), "species", at)
