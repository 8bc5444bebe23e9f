"""What an event did, and how things then stand."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sfprint.api.play.arrivals import Arrival
from sfprint.api.results import Json, Listing, Summary, Warnings
from sfprint.api.summaries import ATTRIBUTE_HEADINGS, attributes_of, crystals_of, raider_figures
from sfprint.campaign.json_output import campaign_json
from sfprint.campaign.record.hazard_odds import reprint_warnings
from sfprint.campaign.record.recording import Recorder
from sfprint.campaign.record.sessions import RecordedEvent
from sfprint.errors import UserError
from sfprint.files.models.plain_data import plain
from sfprint.starfaring.hazard_words import summary_of
from sfprint.starfaring.hazards import Impact
from sfprint.starfaring.play.damage import damage_words
from sfprint.starfaring.play.events import Line, Throw
from sfprint.starfaring.play.game import Game
from sfprint.starfaring.play.game import ShipInPlay as ShipInPlay
from sfprint.starfaring.play.homecoming import lenders_warning, unreported
from sfprint.starfaring.play.jumps import space_title
from sfprint.starfaring.play.status import ailments, whereabouts
from sfprint.starfaring.play.tracks import bites, shield_now
from sfprint.starfaring.scenarios import outcome_of
from sfprint.starfaring.ships import is_raider
from sfprint.starfaring.story.cues import Cue, cues_after, cues_at_home
from sfprint.starfaring.systems import Cluster
from sfprint.starfaring.things import changed
from sfprint.wording import counted, listed

_MOST_CONFLICTS_SHOWN = 3


def record_warnings(recorder: Recorder) -> list[UserError]:
    """Edits that play overrules, and a hazard log that is out of date."""
    history = recorder.history
    return history.warnings(_MOST_CONFLICTS_SHOWN) + reprint_warnings(recorder.folder, history.campaign)


def _event_json(entry: RecordedEvent) -> Json:
    return {"session": entry.session.number, "number": entry.number, **plain(entry.event)}


def _transcript(parts: Iterable[Line | Throw], prefixes: Mapping[str, str], margin: str = "") -> Summary:
    """`prefixes` say whose line it is, by the ship's id."""
    for part in parts:
        if isinstance(part, Throw):
            yield f"{margin}    {part.reason}. {part.dice}: {' '.join(map(str, part.faces))} = {part.total}"
        else:
            money = "" if part.amount is None else f": {part.amount:+,} mc."
            secret = "(GM) " if part.secret and part.kind != "shot" else ""
            indent = "  " if part.kind == "shot" and not part.text.startswith(("Turn ", "Round ")) else ""
            whose = prefixes.get(part.ship or "", "")
            yield f"{margin}{indent}{secret}{whose}{part.with_figures.removeprefix(whose)}{money}"


def _once_each(parts: Iterable[Line | Throw]) -> list[Line | Throw]:
    """A line that several ships tell together is shown once, with no ship's name before it."""
    shown: list[Line | Throw] = []
    tellers: dict[str, tuple[int, set[str]]] = {}
    for part in parts:
        if isinstance(part, Line) and part.ship and part.amount is None:
            at, ships = tellers.get(part.text, (len(shown), set()))
            if ships and part.ship not in ships:
                ships.add(part.ship)
                shown[at] = changed(part, ship=None)
                continue
            tellers[part.text] = len(shown), {part.ship}
        shown.append(part)
    return shown


def _fighting_figures(ours: ShipInPlay) -> str:
    if is_raider(ours.ship):
        return raider_figures(ours.ship)
    aboard = f", {len(ours.living)} aboard" if ours.ship.crew else ""
    return f"{crystals_of(ours.ship)}, engine {ours.ship.warp_now}{aboard}"


def _what_it_faces(ours: ShipInPlay) -> Summary:
    """The fight that it is in, or the stat block that it is stopped at."""
    if fight := ours.state.fight:
        yield f"Turn {fight.turn + 1} of the fight will be at {fight.miles:,} miles."
        yield from (f"  {other.name}: {_fighting_figures(other)}" for other in ours.game.fighters_in(fight.battle))
    elif hazard := ours.state.hazard:
        yield f"{hazard.title.upper()}, {space_title(ours)} turn {hazard.turn:,}"
        details = summary_of(hazard).replace("\N{NO-BREAK SPACE}", " ").split("; ")
        yield from (f"  {detail}" for detail in details if detail)
        if isinstance(hazard, Impact):
            yield f"  Her shield is {shield_now(ours):,}."
        elif not bites(ours, hazard):
            yield "  That is not so here, and nothing will happen."


def _cues(cues: Iterable[Cue]) -> Summary:
    """Ships in company have the same cues, which are told once."""
    return (f"(GM) {text}" for text in dict.fromkeys(cue.text for cue in cues))


class Played(NamedTuple):
    """An action's event, with the game after it and the `ship` that acted."""

    entry: RecordedEvent
    game: Game
    ship: ShipInPlay | None
    recorded: bool
    warnings: Warnings

    @property
    def lenders_warning(self) -> str:
        """If this event brought one."""
        threat = lenders_warning(self.ship) if self.ship else ""
        return threat if any(line.text == threat for line in self.entry.event.story) else ""

    @property
    def arrival(self) -> Arrival | None:
        """If this event brought the ship to a system."""
        if not (self.ship and (system := self.ship.system)) or self.ship.state.lost:
            return None
        before = [ShipInPlay(self.game, ship) for ship in self.game.before.ships if ship.id == self.ship.ship.id]
        return Arrival.at(self.ship, system) if before and before[0].system is not system else None

    @property
    def cues(self) -> list[Cue]:
        """What the story now wants of the GM: a site to run, a clock to tick, handouts to give."""
        before, today = {ship.id: ship for ship in self.game.before.ships}, self.game.campaign
        return [cue for ship in today.ships for cue in cues_after(today, before[ship.id], ship)]

    def json(self) -> Json:
        ours = self.ship
        now = {"hazard": plain(ours.state.hazard), "state": plain(ours.state), "cash": ours.ship.cash} if ours else {}
        now |= {"arrival": arrival.json()} if (arrival := self.arrival) else {}
        now |= {"cues": [cue._asdict() for cue in cues]} if (cues := self.cues) else {}
        return _event_json(self.entry) | now | {"recorded": self.recorded, "warnings": self.game.warnings}

    def summary(self) -> Summary:
        game, ours = self.game, self.ship
        prefixes = {key: f"{ship.name}: " for key, ship in game.ships.items()} if game.fleet[1:] else {}
        yield from _transcript(_once_each(game.transcript), prefixes)
        paid = {line.ship for line in self.entry.event.story if line.amount is not None}
        for ship in (each.ship for each in game.fleet if each.ship.id in paid):
            yield f"{ship.name} has {ship.cash:,} mc., and owes {ship.loan.owed:,}."
        yield from _cues(self.cues)
        if ours and self.entry.type != "note":
            yield from _what_it_faces(ours)
        if arrival := self.arrival:
            yield from arrival.summary()


class Noted(NamedTuple):
    """An event about the record itself, such as a session's start."""

    entry: RecordedEvent
    recorded: bool

    def json(self) -> Json:
        return _event_json(self.entry) | {"recorded": self.recorded}

    def summary(self) -> Summary:
        yield from (line.text for line in self.entry.event.story if line.amount is None)


class LoggedEvent(NamedTuple):
    entry: RecordedEvent
    undone: bool


class Log(NamedTuple):
    """With `everything`, its summary has every roll and shot."""

    events: list[LoggedEvent]
    everything: bool

    def json(self) -> Json:
        return {"events": [_event_json(entry) | {"undone": undone} for entry, undone in self.events]}

    def summary(self) -> Summary:
        for entry, undone in self.events:
            event = entry.event
            heading = f"{entry.label} {event.type} {event.ship or ''}".strip()
            heading += f" (filed under session {entry.evening})" if entry.evening != entry.session.number else ""
            yield f"{heading} (undone)" if undone else heading
            brief = [line for line in event.story if line.kind != "shot"]
            yield from _transcript([*event.story, *event.rolls] if self.everything else brief, {}, "    ")


def _ship_status(ours: ShipInPlay) -> Summary:
    ship, state = ours.ship, ours.state
    yield f"\n{ship.name}: {whereabouts(ours)}"
    kills = [counted(state.kills, "kill")] if state.kills else []
    facts = {
        "Ship": f"{_fighting_figures(ours)}; top speed warp {ship.top_speed()}",
        "Damage": damage_words(state.damage),
        "Money": f"{ship.cash:,} mc. in cash, {ship.loan.owed:,} owed. {lenders_warning(ours)}".strip(),
        "Boxes": f"normal space {state.normal_turn:,}, Subspace {state.subspace_turn:,} crossed off",
        "To report": listed([*(system.name for system in unreported(ours)), *kills]),
        "Stores": ", ".join(ship.equipment),
        "Followed": "by a Kthulhu" if state.pursuer else "",
    }
    yield from (f"  {label:<10}{fact}" for label, fact in facts.items() if fact)
    rows = [
        (each.name, each.occupation, *attributes_of(each), ", ".join(ailments(each, state.clock))) for each in ship.crew
    ]
    if rows:
        yield Listing(("Name", "Post", *ATTRIBUTE_HEADINGS, ""), rows)
    yield from _what_it_faces(ours)


class Status(NamedTuple):
    """`session` is 0 before play."""

    game: Game
    ships: Sequence[ShipInPlay]
    session: int
    events: int
    warnings: Warnings

    def json(self) -> Json:
        campaign = self.game.before
        data = campaign_json(changed(campaign, cluster=Cluster(), ships=tuple(ours.ship for ours in self.ships)))
        stage = {"session": self.session, "events": self.events, "outcome": outcome_of(campaign)._asdict()}
        return {**stage, "ships": data["ships"], "opponents": data["opponents"]}

    def summary(self) -> Summary:
        campaign = self.game.before
        outcome = outcome_of(campaign)
        stage = f"session {self.session}" if self.session else "before play"
        yield f"{campaign.name}, {stage}. {outcome.headline}. {outcome.text}"
        for ours in self.ships:
            yield from _ship_status(ours)
            if ours.state.space == "home":
                yield from _cues(cues_at_home(campaign, ours.ship))
        if opponents := [self.game.ships[ship.id] for ship in campaign.opponents if not ship.passing]:
            yield "\nOpponents"
            for enemy in opponents:
                yield f"  {enemy.name}: {'destroyed' if enemy.state.lost else _fighting_figures(enemy)}"
