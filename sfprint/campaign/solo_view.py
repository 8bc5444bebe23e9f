"""A game as one who plays alone may see it. Like a ship's view, it has no field for what is still to be found."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sfprint.campaign.record.sessions import RecordedEvent
from sfprint.campaign.story_views import HandoutView, NewsView, handout_view, news_view
from sfprint.campaign.views import PlayerView, player_view
from sfprint.starfaring.characters import Attribute
from sfprint.starfaring.hazard_words import summary_of
from sfprint.starfaring.play import solo
from sfprint.starfaring.play.events import Line, Throw
from sfprint.starfaring.play.fights import can_flee, enemies_of
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.scenes import likeliest_actor, played_at
from sfprint.starfaring.play.story import best_at
from sfprint.starfaring.scenarios import in_default, is_laid_up, is_stranded
from sfprint.starfaring.scenes.matching import script_of
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.story.progress import given, missed_deadline
from sfprint.starfaring.things import changed

Stage = Literal[
    "over", "fight", "hazard", "stranded", "asleep", "resume", "scene", "survey", "site", "papers", "ending", "contact",
    "course",
]  # fmt: skip
_LOG_LENGTH = 40


class Prompt(NamedTuple):
    """What faces the crew. `text` is Markdown. `rolled` are the numbers of the options that take a `save`."""

    stage: Stage
    title: str = ""
    text: str = ""
    options: tuple[str, ...] = ()
    rolled: tuple[int, ...] = ()
    save: Attribute | None = None
    likeliest: str = ""


class Happening(NamedTuple):
    type: str
    lines: Sequence[Line]
    rolls: Sequence[Throw]


class SoloView(NamedTuple):
    """`here` is the star that the ship is at, and `sight` what it sees there. `log` has the latest first.

    `solved` has the name and the truth of each thread that has ended.
    """

    view: PlayerView
    here: str
    sight: str
    prompt: Prompt
    log: Sequence[Happening]
    papers: Sequence[HandoutView]
    news: NewsView
    solved: Sequence[tuple[str, str]]


def _peril(ours: ShipInPlay) -> Prompt | None:
    ship, state = ours.ship, ours.state
    if not ours.afloat or (state.space == "home" and (in_default(ship) or is_laid_up(ship, ours.game.before))):
        return Prompt("over", "lost" if state.lost else "seized" if state.seized or in_default(ship) else "laid up")
    if state.fight:
        foes = [f"- {foe.name}: it can take {foe.soak_left:,} more." for foe in enemies_of(ours)]
        return Prompt("fight", f"{state.fight.miles:,} miles", "\n".join(foes), ("flee",) * can_flee(ours))
    if hazard := state.hazard:
        fought = hazard.type in ("slish", "berserker")
        return Prompt("hazard", hazard.title, summary_of(hazard), ("fight",) * fought)
    if is_stranded(ship):
        return Prompt("stranded")
    if not ours.manned:
        return Prompt("asleep")
    return Prompt("resume") if state.journey else None


def _arrival(ours: ShipInPlay) -> Prompt | None:
    if (system := ours.system) is None:
        return None
    if (scene := system.scene) and not played_at(ours, system):
        script, who = script_of(scene), likeliest_actor(ours, scene)
        numbered = enumerate(script.options, 1)
        rolled = (number for number, option in numbered if (option.success and not option.die_needs))
        text, options = f"{scene.situation} {scene.choice}", tuple(option.text for option in script.options)
        return Prompt("scene", scene.title, text, options, tuple(rolled), scene.save, who.id if who else "")
    unknown = system.id not in ours.state.surveyed or system.id in ours.state.outdated
    return Prompt("survey") if unknown else None


def _story(ours: ShipInPlay, names: Names) -> Prompt | None:
    if due := solo.site_due(ours):
        site = names.worded(due[1])
        who = best_at(ours, site.save) if site.save else None
        return Prompt("site", text=f"{site.text}\n\n{site.task}", save=site.save, likeliest=who.id if who else "")
    if solo.handouts_due(ours):
        return Prompt("papers")
    if thread := solo.ending_due(ours):
        if tick := missed_deadline(thread, ours.state.trips + 1):
            return Prompt("ending", "too late", names.worded(tick).text)
        ending = names.worded(thread.ending)
        return Prompt("ending", text=ending.text, options=tuple(choice.name for choice in ending.choices))
    return None


def _contact(ours: ShipInPlay) -> Prompt | None:
    system, state = ours.system, ours.state
    if not (system and system.intelligent) or system.id in (*state.befriended, *state.rebuffed):
        return None
    peoples = (species for species in ours.game.species.values() if species.home == system.id)
    return next((Prompt("contact", each.name, f"{each.body} {each.custom}") for each in peoples), Prompt("contact"))


def prompt_for(ours: ShipInPlay) -> Prompt:
    names = Names(ours.game.before, ours.ship)
    return _peril(ours) or _arrival(ours) or _story(ours, names) or _contact(ours) or Prompt("course")


def _happening(entry: RecordedEvent, ours: ShipInPlay) -> Happening:
    """The shots of her own fights are kept from a ship only because they are a GM's to tell."""
    own = entry.event.ship == ours.ship.id
    lines = [line for line in entry.event.story if line.known_to(ours.ship.id) or (own and line.kind == "shot")]
    told = [changed(line, secret=False) for line in lines]
    return Happening(entry.type, told, entry.event.rolls if own else ())


def solo_view(ours: ShipInPlay, events: Sequence[RecordedEvent]) -> SoloView:
    campaign, ship, system = ours.game.before, ours.ship, ours.system
    names = Names(campaign, ship)
    happenings = (_happening(entry, ours) for entry in reversed(events[-_LOG_LENGTH:]))
    ended = (names.worded(thread) for thread in campaign.threads if thread.ended and thread.ended.ship == ship.id)
    return SoloView(
        view=player_view(campaign, ship),
        here=system.name if system else "",
        sight=system.description if system else "",
        prompt=prompt_for(ours),
        log=[happening for happening in happenings if happening.lines],
        papers=[handout_view(campaign, handout, names) for handout in reversed(given(campaign, ship))],
        news=news_view(campaign, ship),
        solved=[(thread.name, thread.truth) for thread in ended],
    )
