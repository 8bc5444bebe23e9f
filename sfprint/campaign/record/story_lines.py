"""Chooses the lines of the record that one reader is given, puts them in order, and finds how each is retold."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from sfprint.campaign.record.retelling import Match, match_of
from sfprint.campaign.record.rosters import Rosters
from sfprint.campaign.record.sessions import RecordedEvent
from sfprint.campaign.record.told_rulings import OPEN_AFTER_ALL, ruling_matches
from sfprint.starfaring.play.events import START, Line
from sfprint.starfaring.things import changed
from sfprint.starfaring.world import Campaign

_HARM = re.compile(r"state\.(wounds|radiation|dead|damage\..*)|mentality|physique|health")


class StoryLine(NamedTuple):
    """A line with all the `ships` that told it together, and the `amount` that they had between them.

    One that is `margin_only` gives its figures to the sentence before. A `company` is the heading that it shares with
    other ships' lines.
    """

    entry: RecordedEvent
    line: Line
    ships: tuple[str, ...]
    amount: int | None
    match: Match | None = None
    margin_only: bool = False
    company: tuple[str, ...] = ()


def _joint_amount(earlier: int | None, later: int | None) -> int | None:
    """If one ship paid the other, the sum would be 0, so it is the size of the payment."""
    if not later:
        return later
    return (earlier or 0) + later or abs(later)


def _is_harm(entry: RecordedEvent) -> bool:
    return entry.type == "set" and any(_HARM.fullmatch(effect.field) for effect in entry.event.effects)


class StoryLines:
    """For the players of the ships in `readers`, or with None for the GM."""

    def __init__(self, campaign: Campaign, rosters: Rosters, readers: Collection[str] | None) -> None:
        self._rosters, self._readers = rosters, readers
        self._players_ships = {ship.id for ship in campaign.ships}
        self._all_ships = [ship.id for ship in campaign.all_ships]

    def _may_read(self, line: Line) -> bool:
        if self._readers is None:
            return True
        opened = line.kind == "ruling" and OPEN_AFTER_ALL.search(line.text) and line.ship in self._readers
        return bool(opened) or any(map(line.known_to, self._readers))

    def readable(self, entry: RecordedEvent) -> list[Line]:
        story = () if entry.type == START else entry.event.story
        return [line for line in story if line.kind != "shot" and self._may_read(line)]

    def _in_fleet_order(self, ships: Collection[str]) -> tuple[str, ...]:
        return tuple(key for key in self._all_ships if key in ships)

    def _merged(self, entry: RecordedEvent) -> list[StoryLine]:
        """Ships that fly together tell the same lines, which the reader needs only once."""
        merged: list[StoryLine] = []
        places: dict[object, int] = {}
        for line in self.readable(entry):
            # Each meets its own hazards, so two that sound alike are one only if they came at one time.
            alike = line.kind, line.text, line.clock if line.kind == "hazard" else None
            if line.ship and alike in places and line.ship not in (twin := merged[places[alike]]).ships:
                ships, amount = self._in_fleet_order((*twin.ships, line.ship)), _joint_amount(twin.amount, line.amount)
                merged[places[alike]] = twin._replace(ships=ships, amount=amount)
            else:
                places[alike] = len(merged)
                merged.append(StoryLine(entry, line, (line.ship,) if line.ship else (), line.amount))
        return merged

    def _matched(self, entry: RecordedEvent) -> Iterator[StoryLine]:
        explained = False  # by a reason of the GM's own
        for told in self._merged(entry):
            line = told.line
            if entry.type == "set" and line.kind == "log":
                explained = True
                yield told._replace(line=changed(line, kind="ruling"))
            elif entry.type == "set" and (rulings := ruling_matches(line, entry.event, self._rosters)):
                if OPEN_AFTER_ALL.search(line.text) and line.ship in self._players_ships:
                    told = told._replace(line=changed(line, secret=False))
                for match in rulings:
                    yield told._replace(match=match, margin_only=explained and not match.retelling.always)
            elif line.kind != "note" and (found := match_of(line.kind, line.text, entry.type)):
                yield told._replace(match=found)
            else:
                is_side_effect = line is not entry.event.story[0] and entry.type not in ("set", "pay")
                yield told._replace(margin_only=line.kind == "money" and is_side_effect)

    def _side_by_side(self, entry: RecordedEvent) -> list[StoryLine]:
        """Lines that are retold `together` are moved up to the first of their kind."""
        groups: dict[object, list[StoryLine]] = {}
        for at, told in enumerate(self._matched(entry)):
            together = told.match and told.match.retelling.together and told.match.retelling.said
            groups.setdefault(together or at, []).append(told)
        lines = []
        for group in groups.values():
            company = self._in_fleet_order({key for told in group for key in told.ships}) if group[1:] else ()
            lines += [told._replace(company=company) for told in group]
        return lines

    def in_order(self, entries: Sequence[RecordedEvent]) -> list[StoryLine]:
        """Harm that is recorded straight after a paper trip was done on that trip, and not during shore leave."""
        ordered: list[StoryLine] = []
        dockings: list[StoryLine] = []  # of the paper trip that has just ended
        for entry in entries:
            lines = self._side_by_side(entry)
            if _is_harm(entry) and any(entry.event.ship in docking.ships for docking in dockings):
                at, clock = ordered.index(dockings[0]), dockings[0].line.clock
                ordered[at:at] = (told._replace(line=changed(told.line, clock=clock)) for told in lines)
                continue
            ordered += lines
            if entry.type == "trip":
                dockings = [told for told in lines if told.match and told.match.retelling.docks]
            elif entry.type not in ("set", "note"):
                dockings = []
        return ordered
