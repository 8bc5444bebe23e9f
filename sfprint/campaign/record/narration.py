"""Turns a session's events into the sentences that one reader is given."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from sfprint.campaign.record.history import History
from sfprint.campaign.record.retelling import Match, Teller, margin_of
from sfprint.campaign.record.rosters import Rosters
from sfprint.campaign.record.sessions import RecordedEvent
from sfprint.campaign.record.story_lines import StoryLine, StoryLines
from sfprint.starfaring.play.events import LineKind
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import day_of
from sfprint.wording import listed, with_article

_LAST_SENTENCE = re.compile(r"(?s).*(?:^|[.!?]”? )(?=[A-Z])(.+)")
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


def _worth_telling(lines: Iterable[StoryLine]) -> list[StoryLine]:
    kept: list[StoryLine] = []
    for told in lines:
        if kept and _only_announces(kept[-1], told):
            kept.pop()
        if not (told.match and told.match.retelling.left_out):
            kept.append(told)
    return kept


def _only_announces(earlier: StoryLine, later: StoryLine) -> bool:
    """As “Trouble in Subspace: a Derbis” does, before the line that tells what the Derbis did."""
    if not (earlier.match and later.match and later.match.retelling.instead and set(earlier.ships) <= set(later.ships)):
        return False
    announced = re.sub("^1 ", "a ", earlier.match.parts.get("what", ""))
    return announced == later.match.retelling.instead.format(**later.match.parts)


def _sentence_key(told: StoryLine) -> object:
    """Equal for lines that one sentence can tell."""
    if not (told.match and (told.match.retelling.gather or told.match.retelling.many)):
        return id(told)
    clock = None if told.match.retelling.many else told.line.clock
    return told.match.shared, told.ships, clock, told.line.secret, told.margin_only


def _figures(run: Sequence[StoryLine]) -> tuple[str, ...]:
    figures = [figure for told in run for figure in (*told.line.figures, *margin_of(told.match))]
    if amount := sum(told.amount or 0 for told in run):
        figures.append(f"{amount:+,} mc.".replace("-", "−"))
    return tuple(figures)


def _with_full_stop(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() or text.endswith(")") else text


def _scene_title(told: StoryLine) -> str:
    """With the stop that ends it, as the line begins."""
    if told.line.kind != "scene":
        return ""
    played = (scene for effect in told.entry.event.effects if effect.field == _SCENES for scene in effect.new)
    titles = (str(scene["title"]) for scene in played if scene.get("title"))
    headings = (heading for title in titles for heading in (f"{title}.", title))
    return next((heading for heading in headings if told.line.text.startswith(heading)), "")


class Narrator:
    """For the players of the ships in `readers`, or with None for the GM."""

    def __init__(self, history: History, readers: Collection[str] | None) -> None:
        campaign = history.campaign
        self.names = {ship.id: ship.name for ship in campaign.all_ships}
        self._readers = readers
        self._fleet = {ship.id: ship for ship in campaign.ships}
        self._rosters = Rosters(history)
        self.lines = StoryLines(campaign, self._rosters, readers)
        today = {system.id: system for system in campaign.cluster.systems}
        # What play has changed may be a secret, or may not have been so on the day.
        self._unchanged = {each.id: each for each in history.world.cluster.systems if today.get(each.id) == each}
        self._teller = Teller()

    def _names_of(self, ships: Iterable[str]) -> list[str]:
        return [self.names[ship_id] for ship_id in ships if ship_id in self.names]

    def _passage(self, run: Sequence[StoryLine], text: str) -> Passage:
        entry, line = run[0].entry, run[0].line
        named = (self._rosters.named_in(told.line, told.entry.event, self._readers) for told in run)
        dated = line.ship in self._fleet and entry.evening == entry.session.number
        return Passage(
            kind=line.kind,
            text=text,
            ship=listed(self._names_of(run[0].company or run[0].ships)),
            day=day_of(line.clock) if dated and line.clock is not None else None,
            secret=line.secret,
            who=tuple(dict.fromkeys(key for keys in named for key in keys)),
        )

    def _facts(self, told: StoryLine, match: Match) -> dict[str, str]:
        """Of the ships and the system in a line, whatever its readers know."""
        facts = {"ship": listed(self._names_of(told.ships))}
        about = (self._unchanged[key] for key in told.entry.event.about if key in self._unchanged)
        if system := next((system for system in about if system.name == match.parts.get("system")), None):
            facts["star"] = with_article(system.primary.title)
            surveyed = any(system.id in self._fleet[key].state.surveyed for key in told.ships if key in self._fleet)
            if surveyed and (sight := _LAST_SENTENCE.fullmatch(system.description)):
                facts["sight"] = f"“{sight[1].translate(_SINGLE_QUOTES)}”"
        return facts

    def _retold(self, run: Sequence[StoryLine]) -> Passage:
        """One line, or several that make one sentence."""
        first = run[0]
        passage = self._passage(run, "")._replace(figures=_figures(run))
        if first.match:
            retelling = first.match.retelling
            passage = passage._replace(who=() if retelling.routine else passage.who, quotable=retelling.quotable)
        if first.margin_only:
            return passage
        if first.match:
            matches = [told.match for told in run if told.match]
            return passage._replace(text=self._teller.sentence(matches, self._facts(first, first.match)))
        text = first.line.text if first.line.kind == "note" else _with_full_stop(first.line.text)
        title = _scene_title(first)
        return passage._replace(title=title, text=text.removeprefix(title).lstrip(), quotable=True)

    def story(self, entries: Sequence[RecordedEvent]) -> list[Passage]:
        """In full sentences, with the figures set apart."""
        passages: list[Passage] = []
        for _, group in groupby(_worth_telling(self.lines.in_order(entries)), key=_sentence_key):
            run = list(group)
            passage, last = self._retold(run), passages[-1] if passages else None
            ships = self._names_of(run[0].ships)
            if last and ships[1:] and last.ship in ships and run[0].entry.type in _BETWEEN_SHIPS:
                passage = passage._replace(ship=last.ship, day=last.day)  # it needs no heading of its own
            if last and last.ship == passage.ship and not passage.text:
                who = tuple(dict.fromkeys(last.who + passage.who))
                passages[-1] = last._replace(figures=last.figures + passage.figures, who=who)
            elif passage.text or passage.figures:
                passages.append(passage)
        return passages

    def in_short(self, entries: Sequence[RecordedEvent]) -> list[Passage]:
        """As the lines were recorded, for lists and summaries. Only a ruling is retold, having named a field."""
        passages = []
        for told in self.lines.in_order(entries):
            line = told.line
            if told.entry.type == "set" and line.kind == "ruling" and told.match:
                line = changed(line, text=Teller().sentence([told.match], {}), figures=tuple(margin_of(told.match)))
            if line.text and told.amount is None:
                passages.append(self._passage([told._replace(company=())], line.with_figures))
        return [passage for passage in passages if not self._is_death_undone(passage)]

    def _is_death_undone(self, passage: Passage) -> bool:
        return passage.kind == "death" and any(self._rosters.people[key].alive for key in passage.who[:1])
