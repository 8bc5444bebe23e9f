"""A campaign in the middle of being changed, which knows what names, ids and places are still free."""

from collections.abc import Collection, Iterator
from itertools import count

from sfprint import limits
from sfprint.campaign.lookup import parts_of
from sfprint.dice.streams import Dice
from sfprint.errors import UserError
from sfprint.files.names import part_ids, slug, unused_id
from sfprint.starfaring.characters import Character
from sfprint.starfaring.rolling.words import Taken
from sfprint.starfaring.ships import Opponent, Ship
from sfprint.starfaring.species import Species
from sfprint.starfaring.systems import GATE, MOST_PLANETS, Planet, System
from sfprint.starfaring.things import changed
from sfprint.starfaring.world import AnyThing, Campaign


def refuse_past(number: int, limit: int, things: str) -> None:
    if number > limit:
        raise UserError(f"That would pass the limit of {limit:,} {things}.", "Add fewer, or remove some first.")


class Revision:
    """`world` is what `campaign.yaml` holds, and `today` is what play has made of it.

    `in_play` are the ids that recorded events refer to.
    """

    def __init__(self, world: Campaign, today: Campaign | None = None, in_play: Collection[str] = ()) -> None:
        self.world = self.original = world
        self.today = today or world
        self.in_play = in_play
        self.rules = world.house_rules
        self.dice = Dice(world.recipe.seed)
        self.radius = world.cluster.radius
        self.systems = {system.id: system for system in world.cluster.systems}
        self.ships = {ship.id: ship for ship in world.all_ships}
        self.species = {people.id: people for people in world.species}
        self.reserved = {system.position for system in world.cluster.systems}  # the points that no dice may choose
        self.owners: dict[str, str] = {}  # of each planet and character
        self.taken = Taken()
        self.taken.ids.update(in_play)
        self.taken.lines["stories"].update(title for before in world.previously for title in before.scenes)
        self._system_numbers = count(len(self.systems) + 1)
        for thing in world.things():
            self._note(thing)
        if self.today is not world:
            for thing in self.today.things():
                self._note(thing)
        # A deleted system may still be on a ship's chart, and its id must not come to mean another.
        self.taken.ids.update(charted for ship in self.today.ships for charted in ship.state.surveyed)

    def _note(self, thing: AnyThing) -> None:
        self.taken.ids.add(thing.id)
        if not isinstance(thing, Planet):
            self.taken.names.add(thing.name.casefold())
        for part in parts_of(thing):
            self.owners[part.id] = thing.id
            self.taken.ids.add(part.id)
        if isinstance(thing, System) and thing.scene:
            self.taken.lines["stories"].add(thing.scene.title)
        if isinstance(thing, System) and thing.life:
            self.taken.lines["habitat"].add(thing.life.habitat)
        if isinstance(thing, Character):
            self.taken.lines[f"quirk-{thing.kind}"].add(thing.quirk)

    def next_system(self) -> tuple[str, Dice]:
        """The id and the dice that a cluster of one more would have given it."""
        number = next(number for number in self._system_numbers if f"s{number:02}" not in self.taken.ids)
        return f"s{number:02}", self.dice.at("system", number)

    def id_for(self, name: str, noun: str) -> str:
        return unused_id(slug(name, noun), self.taken.ids)

    def id_within(self, owner: System | Ship) -> str:
        return next(part_ids(owner.id, self.taken.ids, first=len(parts_of(owner)) + 1))

    def collisions(self, moved: Collection[str]) -> Iterator[tuple[str, UserError]]:
        """The ids among `moved` of the systems that have come to lie on the Gate or on another system."""
        names = {system.position: system.name for system in self.systems.values() if system.id not in moved}
        names[GATE] = "The Star Gate"
        for system in (system for system in self.systems.values() if system.id in moved):
            if system.position in names:
                cause = f"{names[system.position]} already lies at {', '.join(map(str, system.position))}."
                yield system.id, UserError(cause, f"Put {system.name} somewhere else.")
            names.setdefault(system.position, system.name)

    def put(self, thing: AnyThing, owner: str = "") -> None:
        """In the place of the thing with its id, or else last. A new planet or character needs an `owner`'s id."""
        if isinstance(thing, Planet):
            system = self.systems[owner or self.owners[thing.id]]
            planets = {planet.id: planet for planet in (*system.planets, thing)}
            refuse_past(len(planets), MOST_PLANETS, "planets to a system")
            self.put(changed(system, planets=tuple(planets.values())))
        elif isinstance(thing, Character):
            ship = self.ships[owner or self.owners[thing.id]]
            crew = {member.id: member for member in (*ship.crew, thing)}
            refuse_past(len(crew), limits.MOST_CREW, "members to a crew")
            self.put(changed(ship, crew=tuple(crew.values())))
        elif isinstance(thing, System):
            self.systems[thing.id] = thing
            self.reserved.add(thing.position)
        elif isinstance(thing, Species):
            self.species[thing.id] = thing
        else:
            self.ships[thing.id] = thing
        self._note(thing)

    def finished(self) -> Campaign:
        ships = tuple(ship for ship in self.ships.values() if not isinstance(ship, Opponent))
        opponents = tuple(ship for ship in self.ships.values() if isinstance(ship, Opponent))
        species = tuple(self.species.values())
        refuse_past(len(self.systems), limits.MOST_SYSTEMS, "systems")
        refuse_past(len(species), limits.MOST_SYSTEMS, "species")
        refuse_past(max(len(ships), len(opponents)), limits.MOST_SHIPS, "ships")
        cluster = changed(self.world.cluster, radius=self.radius, systems=tuple(self.systems.values()))
        return changed(self.world, cluster=cluster, ships=ships, opponents=opponents, species=species)
