"""Finds how to retell a line such as “Ilsa: wounds now 11, was 2.”, by the `set` part of `retellings.yaml`."""

import re
from collections.abc import Iterator
from contextlib import suppress

from sfprint.campaign.record.retelling import Match, match_of
from sfprint.campaign.record.rosters import Rosters
from sfprint.starfaring import gear
from sfprint.starfaring.characters import COMA
from sfprint.starfaring.play.events import Effect, Event, Line
from sfprint.wording import with_count

_RULING = re.compile(r"(?s)(?P<name>.+?): (?P<what>[a-z0-9 ]+?) now (?P<new>.*?)(, was (?P<old>.*))?\.")
# Recorded for the GM alone, though the ship's players cannot fail to notice.
OPEN_AFTER_ALL = re.compile(r": (dead|lost) now false, was true\.$")


def _effect_on(what: str, event: Event) -> Effect | None:
    def words(effect: Effect) -> str:
        return re.sub("[._]", " ", effect.target.removeprefix("state."))

    return next((effect for effect in event.effects if effect.id in event.about and words(effect) == what), None)


def _harm(health: int | None, lost: float, name: str, event: Event) -> str:
    if any(line.kind == "death" and line.text.startswith(name) for line in event.story):
        return "fatal"
    if health is None or lost < health / 2:
        return "up"
    return "coma" if health - lost <= COMA else "badly"


def _ways(ruling: re.Match[str], event: Event, rosters: Rosters) -> Iterator[str]:
    """Each way that the value went, and how far."""
    name, what, new, old = ruling.group("name", "what", "new", "old")
    effect = _effect_on(what, event)
    if effect and isinstance(effect.new, list) and what != "position":
        before, after = (gear.counts([*map(str, items or ())]) for items in (effect.old, effect.new))
        for way, wares in (("up", after - before), ("down", before - after)):
            yield from (f"{way} {with_count(ware, count)}" for ware, count in wares.items())
        return
    if new in ("true", "false"):
        yield f"{'on' if new == 'true' else 'off'} 1"
        return
    if what not in ("name", "occupation"):
        with suppress(ValueError):
            now, was = (float(figure.replace(",", "")) for figure in (new, old))
            way = "up" if now > was else "down"
            if way == "up" and what == "wounds":
                member = rosters.people.get(event.about[0]) if event.about else None
                way = _harm(member.health if member else None, now, name, event)
            yield f"{way} {abs(now - was):,.2f}".rstrip("0").rstrip(".")
            return
    yield f"changed {effect.new if effect and isinstance(effect.new, str) else new}"


def ruling_matches(line: Line, event: Event, rosters: Rosters) -> list[Match]:
    """None for any other line. A ruling that changed nothing gets a match that is left out."""
    if line.kind != "ruling" or not (ruling := _RULING.fullmatch(line.text)):
        return []
    ways = [] if ruling["old"] is None else list(_ways(ruling, event, rosters))
    keys = [f"{ruling['name']}\t{ruling['what']} {way}" for way in ways] or ["unchanged"]
    return [match for key in keys if (match := match_of("set", key))]
