"""The story of play as plain data, for the GM or for one ship. The pages and the exports are all made from it."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from sfprint.campaign.record.history import History
from sfprint.campaign.record.narration import Narrator, Passage
from sfprint.campaign.record.sessions import RecordedEvent
from sfprint.starfaring.play.events import START, Line, LineKind
from sfprint.starfaring.systems import Position
from sfprint.wording import listed

_TRAIL = "state.trail.+"


class Account(NamedTuple):
    """One ship's money in one session."""

    ship: str
    opening: int
    items: list[tuple[str, int]]

    @property
    def closing(self) -> int:
        return self.opening + sum(amount for _, amount in self.items)


class Course(NamedTuple):
    ship: str
    points: tuple[Position, ...]


class Chapter(NamedTuple):
    """One session. `story` tells it in full sentences, and `passages` in the record's own short lines."""

    number: int
    title: str
    date: str
    passages: list[Passage]
    accounts: list[Account]
    courses: list[Course]
    story: list[Passage]

    @property
    def heading(self) -> str:
        return self.title or f"Session {self.number}"

    def of_kind(self, kind: LineKind) -> list[Passage]:
        """Such as the discoveries ('find'), the fights ('fight') or the dead ('death')."""
        return [passage for passage in self.passages if passage.kind == kind]


class Journal(NamedTuple):
    """`ship` is the name of the ship whose journal it is. The GM's has none."""

    campaign: str
    ship: str
    chapters: list[Chapter]


def _points(appended: Any) -> list[Position]:
    """Replay has checked only the trail as it ended up, so a place that makes no sense is left off the map."""
    try:
        return [(int(x), int(y), int(z)) for x, y, z in appended]
    except (TypeError, ValueError):
        return []


class _Writer:
    def __init__(self, history: History, readers: Sequence[str] | None) -> None:
        campaign = history.campaign
        self.narrator = Narrator(history, readers)
        self.names = self.narrator.names
        self.followed = [ship.id for ship in campaign.ships if readers is None or ship.id in readers]
        self.last_seen = {ship.id: list(ship.state.trail[:1]) for ship in campaign.ships}
        # Worked back from today, so that the last session closes on the cash that the ship's sheet shows.
        self.cash = {ship.id: ship.cash for ship in campaign.ships}
        for line in self.lines(history.entries):
            if line.amount is not None and line.ship in self.cash:
                self.cash[line.ship] -= line.amount

    def lines(self, entries: Iterable[RecordedEvent]) -> list[Line]:
        return [line for entry in entries for line in self.narrator.lines.readable(entry)]

    def account(self, ship_id: str, lines: list[Line]) -> Account:
        items = [(line.text, line.amount) for line in lines if line.ship == ship_id and line.amount is not None]
        account = Account(self.names[ship_id], self.cash[ship_id], items)
        self.cash[ship_id] = account.closing
        return account

    def flown(self, ship_id: str, entries: list[RecordedEvent]) -> tuple[Position, ...]:
        effects = (effect for entry in entries for effect in entry.event.effects)
        flown = [
            at for effect in effects if (effect.id, effect.field) == (ship_id, _TRAIL) for at in _points(effect.new)
        ]
        points = [point for point, _ in groupby(self.last_seen[ship_id] + flown)]
        self.last_seen[ship_id] = points[-1:]
        return tuple(points)

    def chapter(self, number: int, entries: list[RecordedEvent]) -> Chapter:
        lines = self.lines(entries)
        starts = [entry.event for entry in entries if entry.type == START]
        active = [ship_id for ship_id in self.followed if any(line.ship == ship_id for line in lines)]
        accounts = [self.account(ship_id, lines) for ship_id in active]
        fliers: dict[tuple[Position, ...], list[str]] = {}
        for ship_id in active:
            fliers.setdefault(self.flown(ship_id, entries), []).append(self.names[ship_id])
        return Chapter(
            number=number,
            title=starts[-1].title if starts else "",
            date=starts[-1].date if starts else "",
            passages=self.narrator.in_short(entries),
            accounts=[account for account in accounts if account.items],
            courses=[Course(listed(ships), points) for points, ships in fliers.items() if len(points) > 1],
            story=self.narrator.story(entries),
        )


def journal_of(history: History, *ship_ids: str | None) -> Journal:
    """With ships, it has only what the players of one or another may read, and no session in which they had no part."""
    readers = [ship_id for ship_id in ship_ids if ship_id] or None
    writer = _Writer(history, readers)
    sessions = groupby(sorted(history.entries, key=attrgetter("evening")), key=attrgetter("evening"))
    chapters = [writer.chapter(number, list(entries)) for number, entries in sessions]
    kept = [chapter for chapter in chapters if readers is None or chapter.passages or chapter.accounts]
    return Journal(history.campaign.name, listed([writer.names[ship_id] for ship_id in readers or ()]), kept)
