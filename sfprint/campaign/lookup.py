"""Finds things by id or by name, in any letter case."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar
from unicodedata import combining, normalize

from sfprint.errors import Cure, UserError, suggest
from sfprint.starfaring.characters import Character
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.story.models import Handout, StoryThing
from sfprint.starfaring.systems import Planet, System
from sfprint.starfaring.things import Thing
from sfprint.starfaring.world import AnyThing, Campaign
from sfprint.wording import any_of


class Findable(Protocol):
    """It may have a `name` too."""

    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=Findable)
_GATE_NAMES = ("gate", "star gate", "stargate", "star-gate")


def parts_of(thing: Thing) -> tuple[Planet | Character, ...]:
    """A system's planets, or a ship's crew."""
    if isinstance(thing, System):
        return thing.planets
    return thing.crew if isinstance(thing, Ship) else ()


def name_of(thing: Findable) -> str:
    return str(getattr(thing, "name", thing.id))


def as_typed(text: str) -> str:
    """Few keyboards have a curly apostrophe."""
    return " ".join(normalize("NFC", text).casefold().replace("’", "'").split())


def is_called(thing: Findable, typed: str) -> bool:
    """`typed` has been through `as_typed`."""
    return typed in (thing.id, as_typed(name_of(thing)))


def means_the_gate(text: str, systems: Iterable[System]) -> bool:
    """A system's own name comes first."""
    typed = as_typed(text)
    return typed.removeprefix("the ") in _GATE_NAMES and not any(is_called(system, typed) for system in systems)


def _bare(text: str) -> str:
    return "".join(letter for letter in normalize("NFD", as_typed(text)) if not combining(letter) and letter != "'")


def _stems(name: str) -> str:
    """'Gault’s Half-Moon' as 'gault half moon'."""
    return " ".join(re.findall(r"\w+", _bare(re.sub(r"'s\b", "", as_typed(name)))))


def answering(things: Iterable[T], wanted: str) -> list[T]:
    """Those that a word may mean: by id, by name, without accents and apostrophes, or by some words of the name."""
    choices, typed, bare, stems = list(things), as_typed(wanted), _bare(wanted), _stems(wanted)
    tests: list[Callable[[T], object]] = [
        lambda thing: thing.id == typed,
        lambda thing: as_typed(name_of(thing)) == typed,
        lambda thing: _bare(name_of(thing)) == bare,
        lambda thing: f" {bare} " in f" {_bare(name_of(thing))} ",
        lambda thing: stems and not isinstance(thing, Planet) and f" {stems} " in f" {_stems(name_of(thing))} ",
    ]
    return next((found for test in tests if (found := list(filter(test, choices)))), [])


def find_loosely(things: Iterable[T], wanted: str, noun: str) -> T:
    choices = list(things)
    found = answering(choices, wanted)
    if not found:
        named = [thing for thing in choices if not isinstance(thing, Planet)] or choices
        raise UserError(f"No {noun} is called “{wanted}”.", suggest(wanted, [name_of(thing) for thing in named]))
    if found[1:] and is_called(found[0], as_typed(wanted)):
        cure = f"Give its id: {any_of(thing.id for thing in found)}."
        raise UserError(f"More than one {noun} is called “{wanted}”.", cure)
    if found[1:]:
        cure = f"Give one of these ids: {any_of(f'{thing.id} ({name_of(thing)})' for thing in found)}."
        raise UserError(f"More than one {noun} answers to “{wanted}”.", cure)
    return found[0]


def means_story(world: Iterable[Thing], story: Iterable[Thing], wanted: str) -> bool:
    """Where a word fits both, the world's thing wins."""
    return bool(answering(story, wanted)) and not answering(world, wanted)


def find_anything(campaign: Campaign, wanted: str) -> AnyThing | StoryThing:
    if means_story(campaign.things(), campaign.story_things(), wanted):
        return find_loosely(campaign.story_things(), wanted, "part of the story")
    return find_loosely(campaign.things(), wanted, "system, planet, ship, character, species or part of the story")


def find_handout(campaign: Campaign, wanted: str) -> Handout:
    """The number printed in its corner will do too."""
    numbered = {str(number): handout for number, handout in enumerate(campaign.handouts, 1)}
    if wanted.strip() in numbered and all(handout.id != wanted.strip() for handout in campaign.handouts):
        return numbered[wanted.strip()]
    return find_loosely(campaign.handouts, wanted, "handout")


def find_ship(campaign: Campaign, wanted: str | None) -> Ship:
    """A player's ship: the one named, or else the only one."""
    if wanted is not None:
        return find_loosely(campaign.ships, wanted, "ship")
    if not campaign.ships:
        raise UserError("The campaign has no ships.", Cure("add-ship", "Add one."))
    if len(campaign.ships) > 1:
        names = any_of(ship.name for ship in campaign.ships)
        cure = Cure("choose-ship", f"Say which: {names}.", names=names)
        raise UserError(f"The campaign has {len(campaign.ships)} ships.", cure)
    return campaign.ships[0]


def find_ships(campaign: Campaign, wanted: str | Sequence[str]) -> list[Ship]:
    """In the campaign's order. "all" is every one, unless a ship is so called, and commas may part several."""
    chosen = set()
    for words in [wanted] if isinstance(wanted, str) else wanted:
        if as_typed(words) == "all" and not any(is_called(ship, "all") for ship in campaign.ships):
            chosen |= {ship.id for ship in campaign.ships or [find_ship(campaign, None)]}
        else:
            names = [words] if answering(campaign.ships, words) else words.split(",")
            chosen |= {find_ship(campaign, name).id for name in names}
    return [ship for ship in campaign.ships if ship.id in chosen]
