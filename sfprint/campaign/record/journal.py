"""The story of play as plain data, for the GM or for one ship. The pages and the exports are all made from it."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any, NamedTuple

from sfprint.campaign.record.history import History
from sfprint.campaign.record.sessions import RecordedEvent
from sfprint.starfaring.play.events import START, Line, LineKind
from sfprint.starfaring.systems import Position
from sfprint.starfaring.travel import day_of

_TRAIL = "state.trail.+"


class Passage(NamedTuple):
    """`text` is plain, except in a note, where it is Markdown. `ship` is a name, and `day` is by that ship's clock."""

    kind: LineKind
    text: str
    ship: str = ""
    day: int | None = None
    secret: bool = False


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
    """One session."""

    number: int
    title: str
    date: str
    passages: list[Passage]
    accounts: list[Account]
    courses: list[Course]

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
    def __init__(self, history: History, ship_id: str | None) -> None:
        campaign = history.campaign
        self.ship_id = ship_id
        self.names = {ship.id: ship.name for ship in (*campaign.ships, *campaign.opponents)}
        self.followed = [ship.id for ship in campaign.ships if ship_id in (None, ship.id)]
        self.last_seen: dict[str, list[Position]] = {}
        # Worked back from today, so that the last session closes on the cash that the ship's sheet shows.
        self.cash = {ship.id: ship.cash for ship in campaign.ships}
        for line in self.lines(history.entries):
            if line.amount is not None and line.ship in self.cash:
                self.cash[line.ship] -= line.amount

    def lines(self, entries: Iterable[RecordedEvent]) -> list[Line]:
        told = (line for entry in entries if entry.type != START for line in entry.event.story if line.kind != "shot")
        return [line for line in told if self.ship_id is None or line.known_to(self.ship_id)]

    def passage(self, line: Line) -> Passage:
        day = None if line.clock is None or line.ship not in self.followed else day_of(line.clock)
        return Passage(line.kind, line.with_figures, self.names.get(line.ship or "", ""), day, line.secret)

    def account(self, ship_id: str, lines: list[Line]) -> Account:
        items = [(line.text, line.amount) for line in lines if line.ship == ship_id and line.amount is not None]
        account = Account(self.names[ship_id], self.cash[ship_id], items)
        self.cash[ship_id] = account.closing
        return account

    def course(self, ship_id: str, entries: list[RecordedEvent]) -> Course:
        effects = (effect for entry in entries for effect in entry.event.effects)
        flown = [
            at for effect in effects if (effect.id, effect.field) == (ship_id, _TRAIL) for at in _points(effect.new)
        ]
        points = self.last_seen.get(ship_id, []) + flown
        self.last_seen[ship_id] = points[-1:]
        return Course(self.names[ship_id], tuple(points))

    def chapter(self, number: int, entries: list[RecordedEvent]) -> Chapter:
        lines = self.lines(entries)
        starts = [entry.event for entry in entries if entry.type == START]
        active = [ship_id for ship_id in self.followed if any(line.ship == ship_id for line in lines)]
        accounts = [self.account(ship_id, lines) for ship_id in active]
        courses = [self.course(ship_id, entries) for ship_id in active]
        return Chapter(
            number=number,
            title=starts[-1].title if starts else "",
            date=starts[-1].date if starts else "",
            passages=[self.passage(line) for line in lines if line.amount is None],
            accounts=[account for account in accounts if account.items],
            courses=[course for course in courses if len(course.points) > 1],
        )


def journal_of(history: History, ship_id: str | None = None) -> Journal:
    """A ship's has only what its players may read, and no session in which it had no part."""
    writer = _Writer(history, ship_id)
    sessions = groupby(history.entries, key=lambda entry: entry.session.number)
    chapters = [writer.chapter(number, list(entries)) for number, entries in sessions]
    kept = [chapter for chapter in chapters if ship_id is None or chapter.passages or chapter.accounts]
    return Journal(history.campaign.name, writer.names[ship_id] if ship_id else "", kept)
