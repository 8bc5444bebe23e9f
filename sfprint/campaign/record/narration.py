"""Turns a session's events into the sentences that one reader is given."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sfprint.campaign.record.history import History
from sfprint.campaign.record.retelling import Match, Teller, margin_of, match_of
from sfprint.campaign.record.rosters import Rosters
from sfprint.campaign.record.sessions import RecordedEvent
from sfprint.campaign.record.told_rulings import OPEN_AFTER_ALL, ruling_matches
from sfprint.starfaring.play.events import START, Line, LineKind
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import day_of
from sfprint.wording import listed, with_article

_LAST_SENTENCE = re.compile(r"(?s).*(?:^|[.!?]”? )(?=[A-Z])(.+)")
_HARM = re.compile(r"state\.(wounds|radiation|dead|damage\..*)|mentality|physique|health")
_SCENES = "state.scenes.+"
_BETWEEN_SHIPS = ("transfer", "pay", "rescue")
_SINGLE_QUOTES = str.maketrans("“”", "‘’")


class Passage(NamedTuple):
    """`text` is plain, except in a note, where it is Markdown. `ship` is a name, and `day` is by that ship's clock.

    `figures` are for the margin, and `who` are the ids of the characters that it tells of. A scene has a `title`.
    What is `quotable` makes sense by itself, as whatever was recorded as finished prose does.
    """

    kind: LineKind
    text: str
    ship: str = ""
    day: int | None = None
    secret: bool = False
    figures: tuple[str, ...] = ()
    who: tuple[str, ...] = ()
    title: str = ""
    quotable: bool = False


class _Item(NamedTuple):
    """A line with all the `ships` that told it together, and the `amount` that they had between them."""

    entry: RecordedEvent
    line: Line
    ships: tuple[str, ...]
    amount: int | None
    match: Match | None = None
    margin_only: bool = False


def _sum_of_money(amount: int) -> str:
    return f"{amount:+,} mc.".replace("-", "−")


class Narrator:
    """For the players of the ships in `readers`, or with None for the GM."""

    def __init__(self, history: History, readers: Collection[str] | None) -> None:
        campaign = history.campaign
        self.readers = readers
        self.names = {ship.id: ship.name for ship in campaign.all_ships}
        self.fleet = {ship.id: ship for ship in campaign.ships}
        self.rosters = Rosters(history)
        today = {system.id: system for system in campaign.cluster.systems}
        # What play has changed may be a secret, or may not have been so on the day.
        self.systems = {system.id: system for system in history.world.cluster.systems if today.get(system.id) == system}
        self.teller = Teller()

    def may_read(self, line: Line) -> bool:
        if self.readers is None:
            return True
        opened = line.kind == "ruling" and OPEN_AFTER_ALL.search(line.text) and line.ship in self.readers
        return bool(opened) or any(map(line.known_to, self.readers))

    def lines(self, entry: RecordedEvent) -> list[Line]:
        story = () if entry.type == START else entry.event.story
        return [line for line in story if line.kind != "shot" and self.may_read(line)]

    def _merged(self, entry: RecordedEvent) -> list[_Item]:
        """Ships that fly together tell the same lines, which the reader needs only once."""
        items: list[_Item] = []
        alike: dict[tuple[str, str], int] = {}
        for line in self.lines(entry):
            ships, at = (line.ship,) if line.ship else (), alike.get((line.kind, line.text))
            if at is None or not ships or line.ship in items[at].ships:
                alike[line.kind, line.text] = len(items)
                items.append(_Item(entry, line, ships, line.amount))
            else:
                earlier = items[at].amount or 0  # if one ship paid the other, it would cancel
                amount = line.amount and (earlier + line.amount or abs(earlier))
                both = tuple(key for key in self.names if key in items[at].ships + ships)
                items[at] = items[at]._replace(ships=both, amount=amount)
        return items

    def _matched(self, entry: RecordedEvent) -> Iterator[_Item]:
        explained = False  # by a reason of the GM's own
        for item in self._merged(entry):
            line = item.line
            if entry.type == "set" and line.kind == "log":
                explained = True
                yield item._replace(line=changed(line, kind="ruling"))
            elif entry.type == "set" and (rulings := ruling_matches(line, entry.event, self.rosters)):
                if OPEN_AFTER_ALL.search(line.text) and line.ship in self.fleet:
                    item = item._replace(line=changed(line, secret=False))
                yield from (item._replace(match=m, margin_only=explained and not m.retelling.always) for m in rulings)
            else:
                match = None if line.kind == "note" else match_of(line.kind, line.text, entry.type)
                follows = line.kind == "money" and not match and line is not entry.event.story[0]
                yield item._replace(match=match, margin_only=follows and entry.type not in ("set", "pay"))

    def _in_order(self, entries: Sequence[RecordedEvent]) -> list[_Item]:
        """Harm that is recorded straight after a paper trip was done on that trip, and not during shore leave."""
        told: list[_Item] = []
        docking = None
        for entry in entries:
            items = list(self._matched(entry))
            harms = entry.type == "set" and any(_HARM.fullmatch(effect.field) for effect in entry.event.effects)
            if docking and harms and entry.event.ship in docking.ships:
                at, clock = told.index(docking), docking.line.clock
                told[at:at] = (item._replace(line=changed(item.line, clock=clock)) for item in items)
                continue
            told += items
            if entry.type not in ("set", "note"):
                ends = (item for item in items if entry.type == "trip" and item.match and item.match.retelling.docks)
                docking = next(ends, None)
        return told

    def _passage(self, item: _Item, text: str, figures: Sequence[str] = (), run: Sequence[_Item] = ()) -> Passage:
        line = item.line
        dated = line.clock is not None and line.ship in self.fleet and item.entry.evening == item.entry.session.number
        ships = listed([self.names[ship_id] for ship_id in item.ships if ship_id in self.names])
        who = dict.fromkeys(key for each in run or [item] for key in self.rosters.named_in(each.line, self.readers))
        day = day_of(line.clock or 0) if dated else None
        return Passage(line.kind, text, ships, day, line.secret, tuple(figures), tuple(who))

    def _known(self, item: _Item, match: Match) -> dict[str, str]:
        """Of the ships and the system in a line, whatever its readers know."""
        known = {"ship": listed([self.names.get(ship_id, "") for ship_id in item.ships])}
        about = (self.systems.get(key) for key in item.entry.event.about)
        if system := next((system for system in about if system and system.name == match.parts.get("system")), None):
            known["star"] = with_article(system.primary.title)
            surveyed = any(system.id in self.fleet[key].state.surveyed for key in item.ships if key in self.fleet)
            if surveyed and (sight := _LAST_SENTENCE.fullmatch(system.description)):
                known["sight"] = f"“{sight[1].translate(_SINGLE_QUOTES)}”"
        return known

    def _retold(self, run: Sequence[_Item]) -> Passage:
        first = run[0]
        matches = [item.match for item in run if item.match]
        if first.margin_only:
            text = ""
        elif matches:
            text = self.teller.sentence(matches, self._known(first, matches[0]))
        else:
            text = first.line.text
            text += "." if first.line.kind != "note" and text[-1:].isalnum() else ""
        amount = sum(item.amount or 0 for item in run)
        figures = [figure for item in run for figure in (*item.line.figures, *margin_of(item.match))]
        passage = self._passage(first, text, [*figures, *([_sum_of_money(amount)] if amount else [])], run)
        if matches:
            retelling = matches[0].retelling
            return passage._replace(who=() if retelling.routine else passage.who, quotable=retelling.quotable)
        title = _scene_title(first)
        return passage._replace(title=title, text=text.removeprefix(title).lstrip(), quotable=True)

    def story(self, entries: Sequence[RecordedEvent]) -> list[Passage]:
        """In full sentences, with the figures set apart."""
        items = self._in_order(entries)
        passages: list[Passage] = []
        for _, run in groupby(_worth_telling(items), key=_gathering):
            passage = self._retold(told := list(run))
            ships = [self.names.get(key, "") for key in told[0].ships]
            if ships[1:] and passages and passages[-1].ship in ships and told[0].entry.type in _BETWEEN_SHIPS:
                passage = passage._replace(ship=passages[-1].ship, day=passages[-1].day)
            if passage.text or not passages or passages[-1].ship != passage.ship:
                passages += [passage] if passage.text or passage.figures else []
            else:
                last = passages[-1]
                who = tuple(dict.fromkeys(last.who + passage.who))
                passages[-1] = last._replace(figures=last.figures + passage.figures, who=who)
        return passages

    def in_short(self, entries: Sequence[RecordedEvent]) -> list[Passage]:
        """As the lines were recorded, for lists and summaries. Only a ruling is retold, having named a field."""
        passages = []
        for item in (item for item in self._in_order(entries) if item.amount is None):
            line = item.line
            if item.entry.type == "set" and line.kind == "ruling" and item.match:
                told = Teller().sentence([item.match], {})
                line = changed(line, text=told, figures=tuple(margin_of(item.match)))
            passages += [self._passage(item, line.with_figures)] if line.text else []
        return [passage for passage in passages if not self._is_death_undone(passage)]

    def _is_death_undone(self, passage: Passage) -> bool:
        return passage.kind == "death" and any(self.rosters.people[key].alive for key in passage.who[:1])


def _scene_title(item: _Item) -> str:
    """With the stop that ends it, as the line begins."""
    played = (scene for effect in item.entry.event.effects if effect.field == _SCENES for scene in effect.new)
    titles = [str(scene.get("title") or "") for scene in played if item.line.kind == "scene"]
    headings = (heading for title in titles if title for heading in (f"{title}.", title))
    return next((heading for heading in headings if item.line.text.startswith(heading)), "")


def _worth_telling(items: Iterable[_Item]) -> list[_Item]:
    kept: list[_Item] = []
    for item in items:
        if item.match and (announced := item.match.retelling.instead.format(**item.match.parts)):
            before = kept[-1].match if kept and set(kept[-1].ships) <= set(item.ships) else None
            if before and re.sub("^1 ", "a ", before.parts.get("what", "")) == announced:
                kept.pop()
        if not (item.match and item.match.retelling.left_out):
            kept.append(item)
    return kept


def _gathering(item: _Item) -> object:
    """Equal for lines that one sentence can tell."""
    if not (item.match and (item.match.retelling.gather or item.match.retelling.many)):
        return id(item)
    day = None if item.match.retelling.many else item.line.clock
    return item.match.shared, item.ships, day, item.line.secret, item.margin_only
