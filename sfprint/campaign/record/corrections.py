"""Takes back an old event with a new one, whose effects cancel it. It works from effects alone, and runs no rule."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from sfprint.campaign.record.history import History, agrees, as_text, replayed_on
from sfprint.campaign.record.sessions import RecordedEvent, standing
from sfprint.files.models.plain_data import plain, value_at
from sfprint.starfaring import gear
from sfprint.starfaring.play import equipment
from sfprint.starfaring.play.effects import APPEND
from sfprint.starfaring.play.events import Effect, Event, Line
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.story.models import event_id
from sfprint.wording import listed

# Where a ship is and what it is doing go back together, or not at all.
_WHEREABOUTS = re.compile(r"state\.(space|position|journey|hazard|pursuer|fight)(\..*)?")
_NOT_COUNTED = re.compile(
    rf"{_WHEREABOUTS.pattern}|(brahma|shiva|vishnu|scene|life)\..*|warp|look|position|stars|tongue"
    r"|loan\.principal|state\.(mortgaged_after|nullified|\w+_at)"
)
_HEALS = re.compile(r"state\.(wounds|radiation|psi_spent|recuperation)")
_TIMER = re.compile(r"state\.\w+_at")
_SURVEYED = "state.surveyed"
_FIRST_HOME = ("state.reported", "state.colonies")
_MACHINERY = re.compile(r"warp|(brahma|shiva|vishnu|state\.damage)\..*")
_ABOUT_THE_RECORD = ("start", "note", "amend", "undo")
_MOST_NAMED = 12


class Correction(NamedTuple):
    """`resting` are the later events that could not have gone as they did without the one taken back."""

    effects: tuple[Effect, ...]
    write_offs: tuple[Line, ...]
    resting: list[RecordedEvent]


def resting_words(resting: Sequence[RecordedEvent]) -> str:
    """'Events 1.3 (survey) and 1.4 (home) rest'."""
    named = [f"{entry.label} ({entry.type})" for entry in resting[:_MOST_NAMED]]
    named += [f"{len(resting) - _MOST_NAMED:,} more"] if resting[_MOST_NAMED:] else []
    return f"Events {listed(named)} rest" if resting[1:] else f"Event {named[0]} rests"


def _field(effect: Effect) -> str:
    return effect.field.removesuffix(APPEND)


def _members(field: str, items: Any) -> Counter[str]:
    if field == "equipment":
        return gear.counts([str(line) for line in items or ()])
    return Counter(repr(as_text(item)) for item in items or ())


def _added(effect: Effect) -> list[Any]:
    """To a list. Nothing is added to any other value."""
    if not isinstance(effect.new, list):
        return []
    return [item for item in effect.new if not isinstance(effect.old, list) or item not in effect.old]


def _mentions(event: Event) -> set[str]:
    """Every id that it names, also as part of what it adds to a list, as `s07/survey` names `s07`."""
    named = {*event.about, *(effect.id for effect in event.effects), *(effect.aboard for effect in event.effects)}
    for item in (item for effect in event.effects for item in _added(effect)):
        words = item.values() if isinstance(item, dict) else [item]
        named |= {word.partition("/")[0] for word in words if isinstance(word, str)}
    return {name for name in named if name}


def _without(items: list[Any], run: list[Any]) -> list[Any]:
    """The members go as one run if they still lie together, since a trail passes the same point many times."""
    for start in range(len(items) - len(run), -1, -1):
        if agrees(items[start : start + len(run)], run):
            return items[:start] + items[start + len(run) :]
    return [item for item in items if not any(agrees(item, member) for member in run)]


class _Canceller:
    def __init__(self, history: History, mistake: RecordedEvent) -> None:
        at = [entry.label for entry in history.applied].index(mistake.label)
        self.event = mistake.event
        self.later = [entry for entry in standing(history.applied[at + 1 :]) if entry.type not in _ABOUT_THE_RECORD]
        before = replayed_on(history.world, history.applied[:at]).campaign
        self.before, self.today = (
            {event_id(thing): thing for thing in campaign.all_things()} for campaign in (before, history.campaign)
        )
        self.berth_before, self.berth_today = (
            {member.id: ship.id for ship in campaign.all_ships for member in ship.crew}
            for campaign in (before, history.campaign)
        )
        self.stars = {planet.id: system.id for system in before.cluster.systems for planet in system.planets}
        self.resting: set[str] = set()
        self.write_offs: list[Line] = []

    def changes(self, thing_id: str | None, fields: re.Pattern[str] | str) -> list[tuple[RecordedEvent, Effect]]:
        """What later events did to some of a thing's fields."""
        return [
            (entry, effect)
            for entry in self.later
            for effect in entry.event.effects
            if effect.id == thing_id and re.fullmatch(fields, _field(effect))
        ]

    def rest(self, entries: Iterable[RecordedEvent]) -> None:
        self.resting.update(entry.label for entry in entries)

    def rest_on_changes(self, thing_id: str | None, fields: re.Pattern[str] | str) -> None:
        self.rest(entry for entry, _ in self.changes(thing_id, fields))

    def deeds_of(self, ship_id: str) -> list[RecordedEvent]:
        told = (entry for entry in self.later if any(line.ship == ship_id for line in entry.event.story))
        return [entry for entry in told if entry.type != "set"]

    def cancelled(self, effect: Effect) -> Iterator[Effect]:
        if not effect.field:
            yield from self._whole_thing(effect)
        elif effect.id in self.today and effect.id in self.before:
            field = _field(effect)
            was, now = (value_at(plain(things[effect.id]), field.split(".")) for things in (self.before, self.today))
            self._note_reliance(effect)
            new: Any
            if type(now) is int and type(was) is int and not _NOT_COUNTED.fullmatch(field):
                new = self._sum(effect, now)
            elif isinstance(now, list) and isinstance(was, list) and not _NOT_COUNTED.fullmatch(field):
                new = self._list(effect, was, now)
            else:
                new = now if self._overwritten(effect) else was
            if new != now:
                yield Effect(id=effect.id, field=field, old=now, new=new)
        else:
            self.rest_on_changes(effect.id, "")

    def _whole_thing(self, effect: Effect) -> Iterator[Effect]:
        was, now = self.berth_before.get(effect.id), self.berth_today.get(effect.id)
        for ship_id in {was, effect.aboard} - {None}:
            self.rest_on_changes(ship_id, r"state\.trips")  # at whose end wages were paid
        self.rest(entry for entry in self.later if effect.id in _mentions(entry.event))
        if not (was or effect.aboard) and self.changes(self.event.ship, _WHEREABOUTS):
            return  # an enemy in a fight that has since gone its own way
        if effect.made is not None and effect.id in self.today:
            yield Effect(id=effect.id, removed=True)
        elif effect.removed and effect.id not in self.today:
            yield Effect(id=effect.id, aboard=was, made=plain(self.before[effect.id], without_unused=True))
        elif effect.moved and now == effect.aboard:
            yield Effect(id=effect.id, aboard=was, moved=True)

    def _note_reliance(self, effect: Effect) -> None:
        """On what a later event read, but did not change."""
        field = _field(effect)
        if effect.id in self.berth_before:
            if field == "state.dead":
                self.rest_on_changes(self.berth_today[effect.id], r"state\.trips")
            elif field in ("health", "state.wounds", "state.radiation"):
                self.rest_on_changes(effect.id, r"state\.dead")
        elif not isinstance(self.before[effect.id], Ship):
            place = {effect.id, self.stars.get(effect.id)}
            self.rest(entry for entry in self.later if entry.type != "set" and place & _mentions(entry.event))
        elif field in ("state.space", "state.position", "state.lost", "state.seized"):
            self.rest(self.deeds_of(effect.id))
        elif field.endswith("_turn"):  # the hazards ahead would have been others
            self.rest(entry for entry, _ in self.changes(effect.id, field) if entry.type not in ("trip", "set"))
        elif _MACHINERY.fullmatch(field):
            kinds = ("fight", "hazard")
            self.rest(e for e in self.deeds_of(effect.id) if any(line.kind in kinds for line in e.event.story))
        elif field == "cash":
            crew = (member for member, ship_id in self.berth_today.items() if ship_id == effect.id)
            unpaid = (change for member in crew for change in self.changes(member, r"state\.wages_due"))
            self.rest(entry for entry, change in unpaid if change.gain > 0)

    def _sum(self, effect: Effect, now: int) -> int:
        """By the difference. Time heals no wound that was never taken, but nothing else may run out."""
        heals = _HEALS.fullmatch(effect.field)
        later = self.changes(effect.id, re.escape(effect.field))
        value = now - effect.gain - sum(change.gain for _, change in later)
        for entry, change in later:
            value = max(0, value + change.gain) if heals else value + change.gain
            if value < 0 and change.gain < 0:
                self.rest([entry])
        if value < 0 and effect.field == "cash":
            self.write_offs.append(Line(kind="money", text="Written off", ship=effect.id, amount=-value))
        return max(0, value)

    def _list(self, effect: Effect, was: list[Any], now: list[Any]) -> list[Any]:
        """By its members."""
        field = _field(effect)
        old, new = _members(field, effect.old), _members(field, effect.new)
        gained, lost = new - old, old - new
        later = self.changes(effect.id, re.escape(field))
        if gained - _members(field, now):
            self.rest(e for e, change in later if (_members(field, change.old) - _members(field, change.new)) & gained)
        if field == "equipment":
            kit = tuple(now)
            for ware in new | old:
                kit = equipment.with_more(kit, ware, old[ware] - new[ware])
            return was if agrees(now, effect.new) or agrees(now, was + _added(effect)) else list(kit)
        self._note_use_of(effect)
        restored = [item for item in was if repr(as_text(item)) in lost and item not in now]
        kept = _without(now, _added(effect)) + restored
        return now[:1] + kept if field == "state.trail" and later and not was else kept

    def _note_use_of(self, effect: Effect) -> None:
        """Of what a ship had learnt; or of its being first home with a find, for which others then went unpaid."""
        learnt = {item for item in _added(effect) if isinstance(item, str)}
        self.rest(entry for entry in self.deeds_of(effect.id) if learnt & _mentions(entry.event))
        if _field(effect) == "state.reported":
            found = (_added(each) for each in self.event.effects if (each.id, _field(each)) == (effect.id, _SURVEYED))
            if {key.partition("/")[0] for key in learnt}.difference(*found):  # the next homecoming would report them
                self.rest_on_changes(effect.id, r"state\.trips")
        if _field(effect) in _FIRST_HOME:
            for ship_id in self.today:
                claims = self.changes(ship_id, _field(effect)) if isinstance(self.today[ship_id], Ship) else ()
                self.rest(e for e, claim in claims if "colonies" in claim.field or learnt & {*_added(claim)})

    def _overwritten(self, effect: Effect) -> bool:
        field = _field(effect)
        group = re.escape(field.rpartition(".")[0] or field)
        fields = _WHEREABOUTS if _WHEREABOUTS.fullmatch(field) else rf"{group}|{re.escape(field)}(\..*)?"
        later = self.changes(effect.id, fields)
        if not _TIMER.fullmatch(field):
            self.rest(entry for entry, _ in later)
        return bool(later)


def correction_of(mistake: RecordedEvent, history: History) -> Correction:
    """Whatever a later event has overwritten stays as that event left it."""
    canceller = _Canceller(history, mistake)
    effects = tuple(change for effect in mistake.event.effects for change in canceller.cancelled(effect))
    resting = [entry for entry in canceller.later if entry.label in canceller.resting]
    return Correction(effects, tuple(canceller.write_offs), resting)
