"""Changes to `campaign.yaml`. Each is made whole or not at all."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NamedTuple, TypedDict, Unpack

from sfprint import limits
from sfprint.api.arguments import Between, checked_arguments, given_values
from sfprint.api.results import Json, Summary
from sfprint.api.revising import new_warnings, revising, warnings_brought
from sfprint.api.rolling import CrewSize
from sfprint.api.summaries import story_summary, thing_summary
from sfprint.campaign.editing import additions, removals, rerolls, story
from sfprint.campaign.editing.revisions import Revision
from sfprint.campaign.json_output import thing_json
from sfprint.campaign.lookup import answering, find_anything, find_loosely, find_ship, name_of
from sfprint.campaign.record.history import replayed
from sfprint.campaign.record.sessions import ids_in_play, read_sessions
from sfprint.campaign.shipyard import order_from
from sfprint.campaign.spreadsheets.cells import position_from
from sfprint.campaign.storage.saving import editing
from sfprint.dice.streams import Dice
from sfprint.errors import Cure, Place, UserError, UserErrors, WrongCall
from sfprint.starfaring.characters import Kind, Sex
from sfprint.starfaring.species import ATTRIBUTES
from sfprint.starfaring.story.models import HOME, Handout, StoryThing, Style, Thread
from sfprint.starfaring.systems import MOST_PLANETS, Planet, System
from sfprint.starfaring.things import Thing
from sfprint.starfaring.world import AnyThing, Campaign
from sfprint.wording import counted, listed


class Particulars(TypedDict, total=False):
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


class Edited(NamedTuple):
    """`world` is all that the file now holds. `news` tells what was done, and the `warnings` are new with it."""

    thing: AnyThing | StoryThing
    world: Campaign
    news: str
    warnings: list[UserError]

    @property
    def lacks_species(self) -> bool:
        """It is a system whose intelligent life has no name yet."""
        homes = {people.home for people in self.world.species}
        return isinstance(self.thing, System) and self.thing.intelligent and self.thing.id not in homes

    def json(self) -> Json:
        return thing_json(self.thing)

    def summary(self) -> Summary:
        if isinstance(self.thing, Thread | Handout):
            return story_summary(self.world, self.thing)
        return thing_summary(self.thing, self.world.house_rules)


class Removed(NamedTuple):
    """`belongings` went with the `thing`. After a dry run nothing is `saved`."""

    thing: Thing
    belongings: Sequence[Thing]
    saved: bool
    warnings: list[UserError]

    def json(self) -> Json:
        return {"removed": [each.id for each in (self.thing, *self.belongings)], "saved": self.saved}

    def summary(self) -> Summary:
        names = [name_of(each) for each in self.belongings if not isinstance(each, Planet)]
        gone = name_of(self.thing) + (f", and with it {listed(names)}" if names else "")
        yield (
            f"Removed {gone}. The file as it was is kept as campaign.yaml.bak."
            if self.saved
            else f"This would remove {gone}."
        )


def _edited(thing: AnyThing | StoryThing, revision: Revision, news: str, warnings: Sequence[UserError] = ()) -> Edited:
    return Edited(thing, revision.finished(), news, [*warnings, *new_warnings(revision)])


@contextmanager
def _from_arguments() -> Iterator[None]:
    """A value that a model refuses was one of the arguments, so it is a wrong call."""
    try:
        yield
    except UserErrors as error:
        raise WrongCall(error.cause, error.keyed_cure, Place(field=error.place.field.partition(".")[0])) from None


def _coordinates(position: str | Sequence[int] | None) -> Sequence[int | None]:
    if position is None:
        return None, None, None
    text = position if isinstance(position, str) else ",".join(map(str, position))
    if (point := position_from(text)) is None:
        cure = "Give three whole numbers, such as 3,7,-4."
        raise WrongCall(f"“{text}” is not a position.", cure, Place(field="position"))
    return point


def _refuse_lone_pick(pick: int | None, seed: str | None, page: str) -> None:
    if pick is not None and seed is None:
        cause = f"A pick needs the seed that the {page} was printed with."
        raise WrongCall(cause, Cure("pick-seed", "Give that too."), Place(field="pick"))


def _story_links(revision: Revision, *, thread: str | None, **places: str | None) -> dict[str, str]:
    """Ids for what was named. A place is home or a system."""
    homes = (HOME, revision.world.homeworld.name.casefold())
    links = {
        key: HOME if place.casefold() in homes else find_loosely(revision.systems.values(), place, "system").id
        for key, place in places.items()
        if place
    }
    return links | ({"thread": find_loosely(revision.world.threads, thread, "thread").id} if thread else {})


class Editor:
    """Whatever is left out is rolled, with the campaign's seed unless a `seed` is given."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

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
        with revising(self.folder) as revision, _from_arguments():
            dice = None if seed is None else Dice(seed).at("system", 1)
            added = additions.add_system(revision, given, _coordinates(position), planets, dice)
            for _, collision in revision.collisions({added.id}):
                raise collision
        return _edited(added, revision, f"Added {added.name}, as {added.id}.")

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
            with _from_arguments():
                given = given_values(name=name, notes=notes, secret=secret)
                added = additions.add_ship(revision, chosen, given, opponent=opponent)
        chart = f", with a chart of {counted(len(added.state.surveyed), 'surveyed system')}" if inherit else ""
        news = f"Added {added.name}, as {added.id}{chart}."
        if seed is not None and not opponent and added.loan != chosen.loan:
            news += f" On this campaign’s terms she owes {added.loan.owed:,} mc., not the lot’s {chosen.loan.owed:,}."
        return _edited(added, revision, news, warnings)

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
        **particulars: Unpack[Particulars],
    ) -> Edited:
        """A new character, or number `pick` in the hiring hall of a `seed` and a `kind`."""
        _refuse_lone_pick(pick, seed, "hall")
        if species and (pick or kind not in (None, "alien")):
            raise WrongCall("A species means a new alien.", "Give no pick and no kind.", Place(field="species"))
        if sex and pick:
            raise WrongCall("A pick is just as their card shows them.", "Leave this out.", Place(field="sex"))
        given = given_values(name=name, occupation=occupation, notes=notes, secret=secret, **particulars)
        with revising(self.folder) as revision, _from_arguments():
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
        return _edited(added, revision, f"Added {added.name} to {aboard.name}, as {added.id}.")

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
        with revising(self.folder) as revision, _from_arguments():
            system = find_loosely(revision.systems.values(), home, "system") if home else None
            added = additions.add_species(revision, given, system, None if seed is None else Dice(seed).at("species"))
        return _edited(added, revision, f"Added the {added.name}, as {added.id}.")

    @checked_arguments
    def add_thread(
        self,
        name: str | None = None,
        *,
        truth: str | None = None,
        notes: str | None = None,
        secret: str | None = None,
        seed: str | None = None,
    ) -> Edited:
        """A name and a `truth` make one of your own. With neither, sfprint lays one among the unsurveyed stars."""
        if (truth or notes or secret) and name is None:
            raise WrongCall("A thread of your own needs a name.", "Give one.", Place(field="name"))
        if name is not None and not truth:
            cure = "Give that too, or no name to have a thread rolled."
            raise WrongCall("A thread of your own needs a truth.", cure, Place(field="truth"))
        with revising(self.folder) as revision, _from_arguments():
            given = given_values(name=name, truth=truth, notes=notes, secret=secret)
            added = story.add_thread(revision, given) if given else story.lay_thread(revision, seed)
        return _edited(added, revision, f"Added {added.name}, as {added.id}.")

    @checked_arguments
    def add_cast(
        self,
        name: str | None = None,
        *,
        kind: Kind | None = None,
        species: str | None = None,
        sex: Sex | None = None,
        occupation: str | None = None,
        at: str | None = None,
        wants: str | None = None,
        says: str | None = None,
        portrait: str | None = None,
        thread: str | None = None,
        notes: str | None = None,
        secret: str | None = None,
        seed: str | None = None,
    ) -> Edited:
        """One of the GM's people, who is met `at` home or at a system."""
        if species and kind not in (None, "alien"):
            raise WrongCall("A species means an alien.", "Give no kind.", Place(field="species"))
        given = given_values(name=name, kind=kind, sex=sex, occupation=occupation, wants=wants, says=says)
        given |= given_values(portrait=portrait, notes=notes, secret=secret)
        with revising(self.folder) as revision, _from_arguments():
            people = find_loosely(revision.species.values(), species, "species") if species else None
            added = story.add_cast(revision, given | _story_links(revision, thread=thread, at=at), people, seed)
        return _edited(added, revision, f"Added {added.name} to the cast, as {added.id}.")

    @checked_arguments
    def add_handout(
        self,
        name: str | None = None,
        *,
        text: str | None = None,
        style: Style | None = None,
        image: str | None = None,
        found: str | None = None,
        trip: Annotated[int, Between(1, 10_000)] | None = None,
        to: str | None = None,
        points_to: str | None = None,
        thread: str | None = None,
        notes: str | None = None,
        secret: str | None = None,
    ) -> Edited:
        """Its `text` is Markdown. If it `points_to` a system, it gets facts that leave only that star."""
        if name is None:
            raise WrongCall("A handout needs a name.", "Give one.", Place(field="name"))
        if not (text or image or points_to):
            raise WrongCall("A handout needs something on it.", "Give a text or an image.", Place(field="text"))
        given = given_values(name=name, text=text, style=style, image=image, trip=trip, notes=notes, secret=secret)
        with revising(self.folder) as revision, _from_arguments():
            given |= _story_links(revision, thread=thread, found=found, points_to=points_to)
            if to:
                crews = (member for ship in revision.today.ships for member in ship.crew)
                given["to"] = find_loosely(crews, to, "crew member").id
            added = story.add_handout(revision, given)
        return _edited(added, revision, f"Added {added.name}, as {added.id}.")

    @checked_arguments
    def reroll(
        self,
        thing: str,
        *,
        keep: Sequence[str] = (),
        only: Sequence[str] = (),
        seed: str | None = None,
        force: bool = False,
        dry_run: bool = False,
    ) -> Edited:
        """`keep` and `only` name fields. What has been in play, or was built to order, takes `force`."""
        with revising(self.folder, dry_run=dry_run) as revision:
            old = find_loosely(revision.world.things(), thing, "system, planet, ship, character or species")
            fields = rerolls.fields_to_roll(old, keep, only)
            new = rerolls.reroll(revision, old, fields, seed)
            if not force:
                rerolls.refuse_if_played(revision, old, fields)
        renamed = f", which is now {name_of(new)}" if name_of(new) != name_of(old) else ""
        news = f"Rerolled {name_of(old)}{renamed}. The file as it was is kept as campaign.yaml.bak."
        return _edited(new, revision, "Nothing was changed." if dry_run else news)

    @checked_arguments
    def remove(self, thing: str, *, dry_run: bool = False) -> Removed:
        """With all that belongs to it. Whatever has a part in recorded play must stay."""
        with editing(self.folder) as file:
            world, sessions = file.world, read_sessions(self.folder)
            today = replayed(world, sessions).campaign
            stored = answering(world.all_things(), thing)
            found = find_anything(world if stored else today, thing)
            going = [found, *removals.belongings(found, world, today)]
            removals.refuse_if_needed(going, today, ids_in_play(self.folder))
            changed = removals.without(world, going)
            today = replayed(changed, sessions).campaign
            if not dry_run:
                file.save(changed)
        return Removed(found, going[1:], not dry_run, warnings_brought(world, changed, today))
