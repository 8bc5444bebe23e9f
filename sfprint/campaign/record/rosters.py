"""Everyone who has ever served aboard each ship, under every name that they have had."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from contextlib import suppress

from pydantic import ValidationError

from sfprint.campaign.record.history import History
from sfprint.files.event_log import UNDO
from sfprint.starfaring.characters import Character
from sfprint.starfaring.play.events import Event, Line


class Rosters:
    """`served[ship][id]` is a member as they are today, or as they were on leaving. `people` has the latest of each."""

    def __init__(self, history: History) -> None:
        self.served: dict[str, dict[str, Character]] = defaultdict(dict)
        self.people: dict[str, Character] = {}
        told = {entry.label for entry in history.entries if entry.type != UNDO}
        for label, ship_id, data in history.departures:
            with suppress(ValidationError):  # a value that the record never had to make sense of
                self._enrol(ship_id, [Character.model_validate(data)] if label in told else [])
        for ship in history.campaign.ships:
            self._enrol(ship.id, ship.crew)
        self.names = {key: {member.name} for key, member in self.people.items()}
        for effect in (effect for entry in history.entries for effect in entry.event.effects):
            if effect.field == "name" and effect.id in self.names:
                self.names[effect.id].add(str(effect.old))

    def _enrol(self, ship_id: str, members: Collection[Character]) -> None:
        for member in members:
            self.served[ship_id][member.id] = self.people[member.id] = member

    def named_in(self, line: Line, event: Event, readers: Collection[str] | None) -> list[str]:
        """A note is typed by a person, so in it a first name will do, if nobody else has it."""
        ships = [line.ship] if line.ship else self.served if readers is None else readers
        crew = {key: self.names[key] for ship_id in ships for key in self.served.get(ship_id, ())}
        if line.kind == "death" and (dead := [key for key in event.deaths if key in crew]):
            if not dead[1:]:
                return dead
            crew = {key: crew[key] for key in dead}
        if line.kind == "note":
            firsts = {key: self.people[key].name.split()[0] for key in crew}
            bearers = Counter(firsts.values())
            crew |= {key: crew[key] | {first} for key, first in firsts.items() if bearers[first] == 1}
        found = _names_in(line.text, {name for names in crew.values() for name in names})
        return [key for key, names in crew.items() if key in line.who or names & found]


def _names_in(text: str, names: Collection[str]) -> set[str]:
    """As whole words, and the longest first, so that Ann is not found in Ann Lee."""
    present = sorted((name for name in names if name in text), key=len, reverse=True)
    return set(re.findall(rf"(?<!\w)(?:{'|'.join(map(re.escape, present))})(?!\w)", text)) if present else set()
