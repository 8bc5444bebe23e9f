"""What has happened since an old event, which decides how it can be taken back."""

import re
from collections import Counter
from typing import Any, Literal, NamedTuple

from sfprint.campaign.record.history import History, as_text, replayed_on
from sfprint.campaign.record.sessions import RecordedEvent, standing
from sfprint.files.models.plain_data import plain, value_at
from sfprint.starfaring import gear
from sfprint.starfaring.play.events import Effect
from sfprint.starfaring.story.models import event_id
from sfprint.starfaring.things import Thing
from sfprint.starfaring.world import Campaign

# Where a ship is and what it is doing go back together, or not at all.
WHEREABOUTS = re.compile(r"state\.(space|position|journey|hazard|pursuer|fight)(\..*)?")
# Numbers that are no sum of changes, and lists that are no collection of members.
_SINGLE_VALUES = re.compile(
    rf"{WHEREABOUTS.pattern}|(brahma|shiva|vishnu|scene|life)\..*|warp|look|position|stars|tongue"
    r"|loan\.principal|state\.(mortgaged_after|nullified|\w+_at)"
)
_HEALS = re.compile(r"state\.(wounds|radiation|psi_spent|recuperation)")
_ABOUT_THE_RECORD = ("start", "note", "amend", "undo")


class Change(NamedTuple):
    entry: RecordedEvent
    effect: Effect


class FieldValues(NamedTuple):
    """A field just before the mistake, and today. A sum is corrected by the difference, and a list by its members."""

    was: Any
    now: Any
    kind: Literal["sum", "list", "single"]


def members(field: str, items: Any) -> Counter[str]:
    """Of a list. A line such as “Rifle ×2” counts twice."""
    if field == "equipment":
        return gear.counts([str(line) for line in items or ()])
    return Counter(repr(as_text(item)) for item in items or ())


def _things(campaign: Campaign) -> dict[str, Thing]:
    return {event_id(thing): thing for thing in campaign.all_things()}


def _berths(campaign: Campaign) -> dict[str, str]:
    return {member.id: ship.id for ship in campaign.all_ships for member in ship.crew}


class Aftermath:
    """Things, and each character's ship, by id: just `before` the mistake, and `today`, after the `later` events."""

    def __init__(self, history: History, mistake: RecordedEvent) -> None:
        at = [entry.label for entry in history.applied].index(mistake.label)
        before = replayed_on(history.world, history.applied[:at]).campaign
        self.mistake = mistake.event
        self.later = [entry for entry in standing(history.applied[at + 1 :]) if entry.type not in _ABOUT_THE_RECORD]
        self.before, self.today = _things(before), _things(history.campaign)
        self.berth_before, self.berth_today = _berths(before), _berths(history.campaign)
        self.star_of = {planet.id: system.id for system in before.cluster.systems for planet in system.planets}

    def changes(self, thing_id: str | None, fields: re.Pattern[str] | str) -> list[Change]:
        """What later events did to a thing's field, or to those that match a pattern."""
        pattern = re.compile(re.escape(fields)) if isinstance(fields, str) else fields
        return [
            Change(entry, effect)
            for entry in self.later
            for effect in entry.event.effects
            if effect.id == thing_id and pattern.fullmatch(effect.target)
        ]

    def values(self, effect: Effect) -> FieldValues | None:
        """None if the thing is gone, or had not yet been made."""
        if effect.id not in self.before or effect.id not in self.today:
            return None
        steps = effect.target.split(".")
        was, now = value_at(plain(self.before[effect.id]), steps), value_at(plain(self.today[effect.id]), steps)
        if not _SINGLE_VALUES.fullmatch(effect.target):
            if type(was) is int and type(now) is int:
                return FieldValues(was, now, "sum")
            if isinstance(was, list) and isinstance(now, list):
                return FieldValues(was, now, "list")
        return FieldValues(was, now, "single")

    def sum_without(self, effect: Effect, now: int) -> tuple[int, list[RecordedEvent]]:
        """What it would be today, and the events that would have overdrawn it. No wound heals that was never taken."""
        later = self.changes(effect.id, effect.field)
        total = now - effect.gain - sum(change.effect.gain for change in later)
        overdrawing = []
        for entry, change in later:
            total += change.gain
            if _HEALS.fullmatch(effect.field):
                total = max(0, total)
            if total < 0 and change.gain < 0:
                overdrawing.append(entry)
        return total, overdrawing

    def overwriters(self, effect: Effect) -> list[RecordedEvent]:
        """Of a single value: by changing it, a part of it, or the whole group that it is in."""
        field = effect.target
        group = field.rpartition(".")[0] or field
        related = re.compile(rf"{re.escape(group)}|{re.escape(field)}(\..*)?")
        return [entry for entry, _ in self.changes(effect.id, WHEREABOUTS if WHEREABOUTS.fullmatch(field) else related)]
