"""Applies the sessions' effects to the world. It runs no rule and rolls no die."""

from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from sfprint.campaign.folder import CAMPAIGN_FILE
from sfprint.campaign.lookup import parts_of
from sfprint.campaign.record.amendments import as_amended
from sfprint.campaign.record.sessions import RecordedEvent, Session, applied_events
from sfprint.errors import Cure, Place, UserError, UserErrors
from sfprint.files.models.plain_data import plain, value_at
from sfprint.files.models.validation import faults_of
from sfprint.files.yaml.writing import flow
from sfprint.starfaring.characters import Character
from sfprint.starfaring.play.effects import PARTS
from sfprint.starfaring.play.events import APPEND, Effect
from sfprint.starfaring.ships import Opponent
from sfprint.starfaring.story.models import IN_EVENTS, as_in_events, event_id
from sfprint.starfaring.story.names import with_leavers_named
from sfprint.starfaring.things import Thing, changed
from sfprint.starfaring.world import Campaign
from sfprint.wording import counted

T = TypeVar("T", bound=Thing)
Data = dict[str, Any]


def as_text(value: Any) -> Any:
    """A value as the YAML reader gives it, with 1.0 the same as 1."""
    if value is None:
        return None
    if isinstance(value, str | float):
        return str(value).removesuffix(".0")
    if isinstance(value, dict):
        return {key: as_text(part) for key, part in value.items() if part is not None}
    if isinstance(value, list):
        return [as_text(part) for part in value]
    return str(value).lower()


def agrees(value: Any, old: Any) -> bool:
    """An effect's `old` lacks the keys that came with a later format."""
    if isinstance(value, dict) and isinstance(old, dict):
        return all(agrees(value.get(key), part) for key, part in old.items())
    if isinstance(value, list) and isinstance(old, list):
        return len(value) == len(old) and all(map(agrees, value, old))
    return bool(as_text(value) == as_text(old))


class Conflict(NamedTuple):
    """An effect that found `value` where it expected its `old`. It was `edited` if no earlier effect put it there."""

    entry: RecordedEvent
    at: int
    value: Any
    edited: bool

    @property
    def effect(self) -> Effect:
        return self.entry.event.effects[self.at]

    @property
    def key(self) -> str:
        return f"{self.effect.id} {self.effect.field} {flow(as_text(self.value))}"

    def warning(self) -> UserError:
        effect, entry = self.effect, self.entry
        value, old, new = (
            part if isinstance(part, str) else flow(part) for part in (self.value, effect.old, effect.new)
        )
        source = CAMPAIGN_FILE if self.edited else "An earlier event"
        cause = (
            f"{source} gives {effect.field} of {effect.id} as {value}, but event {entry.number} of session "
            f"{entry.session.number} ({entry.type}) changed it from {old} to {new}, and play wins."
        )
        cure = Cure(
            "set-today",
            f"To make it {value} today, record a ruling.",
            value=value,
            id=effect.id.removeprefix(IN_EVENTS),
            ruling=f"{effect.field}={value}",
        )
        return UserError(cause, cure, entry.place("effects", self.at))


class Departure(NamedTuple):
    """A character as they were on leaving a ship, in the event with this `label`."""

    label: str
    ship: str
    data: Data


class History(NamedTuple):
    """`campaign` is the `world` after the `applied` events. `entries` are those that tell its story, as amended."""

    campaign: Campaign
    sessions: Sequence[Session] = ()
    entries: Sequence[RecordedEvent] = ()
    conflicts: Sequence[Conflict] = ()
    withheld: Sequence[UserError] = ()  # secrets that have slipped into other texts of campaign.yaml
    before_play: Campaign | None = None
    applied: Sequence[RecordedEvent] = ()
    departures: Sequence[Departure] = ()

    @property
    def world(self) -> Campaign:
        return self.before_play or self.campaign

    def warnings(self, most: int = 20) -> list[UserError]:
        """Finding each one's line means reading its file again, so any past `most` are only counted."""
        warnings = [*self.withheld, *(conflict.warning() for conflict in self.conflicts[:most])]
        if more := len(self.conflicts[most:]):
            cure = Cure("check-again", "Settle those above, and a check will list the next.")
            warnings.append(UserError(f"Play overrules {counted(more, 'more value')}.", cure))
        return warnings


class _Replay:
    """Works on plain data, opening only the things that play has touched."""

    def __init__(self, world: Campaign) -> None:
        tops: tuple[Thing, ...] = (*world.cluster.systems, *world.ships, *world.opponents, *world.species)
        tops += as_in_events((*world.threads, *world.cast))
        self.unopened = {thing.id: top for top in tops for thing in (top, *parts_of(top))}
        self.open: dict[str, Data] = {}
        self.owners: dict[str, Data] = {}
        self.launched: dict[str, None] = {}
        self.writers: dict[tuple[str, str], tuple[RecordedEvent, int]] = {}
        self.conflicts: list[Conflict] = []
        self.departures: list[Departure] = []
        self.problems: dict[str, UserError] = {}

    def find(self, thing_id: str, entry: RecordedEvent, *steps: str | int) -> Data | None:
        if (top := self.unopened.get(thing_id)) is not None:
            self._index(plain(top))
        # What befell a part of the story goes with it, if the GM takes it out.
        if thing_id not in self.open and thing_id not in self.problems and not thing_id.startswith(IN_EVENTS):
            cause = f"Event {entry.number} ({entry.type}) is about “{thing_id}”, which is no longer in {CAMPAIGN_FILE}."
            cure = Cure("put-back", "Put it back under that id (crew leave by being dismissed), or undo the event.")
            self.problems[thing_id] = UserError(cause, cure, entry.place(*steps))
        return self.open.get(thing_id)

    def _index(self, data: Data, owner: Data | None = None) -> None:
        self.unopened.pop(data["id"], None)
        self.open[data["id"]] = data
        if owner:
            self.owners[data["id"]] = owner
        for part in _data_parts(data):
            self._index(part, data)

    def apply(self, entry: RecordedEvent) -> None:
        for at, effect in enumerate(entry.event.effects):
            if effect.made is not None:
                self._make(entry, at, deepcopy(effect.made) | {"id": effect.id})
            elif (thing := self.open.get(effect.id) or self.find(effect.id, entry, "effects", at)) is None:
                continue
            elif effect.field:
                self._change(thing, entry, at, effect)
            else:
                self._remove(thing, entry)
                if effect.moved:
                    self._board(thing, entry, at)

    def _make(self, entry: RecordedEvent, at: int, data: Data) -> None:
        aboard = entry.event.effects[at].aboard
        place = "effects", at
        if data["id"] in self.open or data["id"] in self.unopened:
            cause = f"Event {entry.number} makes “{data['id']}”, but something in {CAMPAIGN_FILE} has that id."
            raise UserError(cause, f"Give the one in {CAMPAIGN_FILE} another id.", entry.place(*place))
        self.writers[data["id"], ""] = entry, at
        with suppress(ValidationError):  # which is reported at the end, unless a later event mends it
            data = plain((Character if aboard else Opponent).model_validate(data))
        if aboard is None:
            self.launched[data["id"]] = None
            self._index(data)
        else:
            self._board(data, entry, at)

    def _board(self, data: Data, entry: RecordedEvent, at: int) -> None:
        aboard, place = entry.event.effects[at].aboard or "", ("effects", at)
        if (ship := self.find(aboard, entry, *place)) is not None:
            if not isinstance(ship.get("crew"), list):
                cure = "Mend the line, or restore the file from a backup."
                raise UserError(f"“{aboard}” is not a ship.", cure, entry.place(*place))
            ship["crew"].append(data)
            self._index(data, ship)

    def _remove(self, thing: Data, entry: RecordedEvent) -> None:
        self.launched.pop(thing["id"], None)
        if owner := self.owners.get(thing["id"]):
            self.departures.append(Departure(entry.label, owner["id"], deepcopy(thing)))
            owner |= {name: [part for part in owner[name] if part is not thing] for name in PARTS if name in owner}
        for gone in (thing, *_data_parts(thing)):
            self.open.pop(gone["id"], None)

    def _change(self, thing: Data, entry: RecordedEvent, at: int, effect: Effect) -> None:
        field = effect.target
        *steps, key = field.split(".")
        holder = value_at(thing, steps)
        if not isinstance(holder, dict) or field in ("id", *PARTS):
            raise _no_such_part(entry, at)
        if effect.field.endswith(APPEND):
            if not (isinstance(effect.new, list) and isinstance(holder.get(key), list)):
                raise _no_such_part(entry, at)
            holder[key] = [*holder[key], *effect.new]
        else:
            if key in holder and holder[key] != effect.old and not agrees(holder[key], effect.old):
                self.conflicts.append(Conflict(entry, at, holder[key], (effect.id, field) not in self.writers))
            holder[key] = deepcopy(effect.new) if isinstance(effect.new, dict) else effect.new
        self.writers[effect.id, field] = entry, at

    def closed(self, things: Sequence[T]) -> tuple[T, ...]:
        kept = (thing for thing in things if thing.id in self.unopened or thing.id in self.open)
        return tuple(thing if thing.id in self.unopened else self.typed(type(thing), thing.id) for thing in kept)

    def story_closed(self, things: Sequence[T]) -> tuple[T, ...]:
        played = ((thing, event_id(thing)) for thing in things)
        return tuple(changed(self.typed(type(one), key), id=one.id) if key in self.open else one for one, key in played)

    def typed(self, model: type[T], thing_id: str) -> T:
        try:
            return model.model_validate(self.open[thing_id])
        except ValidationError as error:
            faults = faults_of(model, error)
        data = self.open[thing_id]
        raise UserErrors([UserError(cause, cure, self._blame(data, steps)) for steps, cause, cure in faults])

    def _blame(self, thing: Data, steps: Sequence[str | int]) -> Place:
        """The line of the effect that wrote a bad value."""
        owner = thing["id"]
        if len(steps) > 1 and steps[0] in PARTS and isinstance(part := thing[str(steps[0])][steps[1]], dict):
            thing, steps = part, steps[2:]
        fields = (".".join(map(str, steps[:length])) for length in range(len(steps), -1, -1))
        keys = [(thing.get("id"), field) for field in fields]
        keys += [key for key in reversed(self.writers) if key[0] in (thing.get("id"), owner)]
        entry, at = next(self.writers[str(name), field] for name, field in keys if (name, field) in self.writers)
        return entry.place("effects", at)


def _no_such_part(entry: RecordedEvent, at: int) -> UserError:
    effect = entry.event.effects[at]
    cause = f"Event {entry.number} cannot change “{effect.field}” of {effect.id}, which has no such part."
    return UserError(cause, f"Put that part back in {CAMPAIGN_FILE}, or mend the line.", entry.place("effects", at))


def _data_parts(data: Data) -> list[Data]:
    lists = (data[name] for name in PARTS if isinstance(data.get(name), list))
    return [part for parts in lists for part in parts if isinstance(part, dict) and isinstance(part.get("id"), str)]


def replayed(world: Campaign, sessions: Sequence[Session]) -> History:
    return replayed_on(world, applied_events(sessions))._replace(sessions=sessions)


def replayed_on(world: Campaign, entries: Sequence[RecordedEvent]) -> History:
    if not entries:
        return History(world)
    replay = _Replay(world)
    for entry in entries:
        for thing_id in filter(None, (entry.event.ship, *entry.event.about)):
            if thing_id not in replay.open and thing_id not in replay.unopened:
                replay.find(thing_id, entry)
        replay.apply(entry)
    if replay.problems:
        raise UserErrors(list(replay.problems.values()))
    today = changed(
        world,
        cluster=changed(world.cluster, systems=replay.closed(world.cluster.systems)),
        ships=replay.closed(world.ships),
        opponents=(*replay.closed(world.opponents), *(replay.typed(Opponent, key) for key in replay.launched)),
        species=replay.closed(world.species),
        threads=replay.story_closed(world.threads),
        cast=replay.story_closed(world.cast),
    )
    today = with_leavers_named(today, {left.data["id"]: str(left.data.get("name", "")) for left in replay.departures})
    told = as_amended(entries)
    settled = {key for entry in told for key in entry.event.settles}
    conflicts = [conflict for conflict in replay.conflicts if conflict.key not in settled]
    return History(
        today, entries=told, conflicts=conflicts, before_play=world, applied=entries, departures=replay.departures
    )
