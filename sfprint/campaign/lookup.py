"""Finds things by id or by name, in any letter case."""

from collections.abc import Iterable
from typing import TypeVar
from unicodedata import combining, normalize

from sfprint.errors import Cure, UserError, suggest
from sfprint.starfaring.characters import Character
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.story.models import Handout
from sfprint.starfaring.systems import Planet, System
from sfprint.starfaring.things import Thing
from sfprint.starfaring.world import Campaign
from sfprint.wording import any_of

T = TypeVar("T", bound=Thing)


def parts_of(thing: Thing) -> tuple[Planet | Character, ...]:
    """A system's planets, or a ship's crew."""
    if isinstance(thing, System):
        return thing.planets
    return thing.crew if isinstance(thing, Ship) else ()


def name_of(thing: Thing) -> str:
    return str(getattr(thing, "name", thing.id))


def as_typed(text: str) -> str:
    """Few keyboards have a curly apostrophe."""
    return " ".join(normalize("NFC", text).casefold().replace("’", "'").split())


def is_called(thing: Thing, typed: str) -> bool:
    """`typed` has been through `as_typed`."""
    return typed in (thing.id, as_typed(name_of(thing)))


def find(things: Iterable[T], wanted: str, noun: str) -> T:
    choices = list(things)
    typed = as_typed(wanted)
    found = [thing for thing in choices if thing.id == typed]
    found = found or [thing for thing in choices if as_typed(name_of(thing)) == typed]
    if len(found) > 1:
        cure = f"Give its id: {any_of(thing.id for thing in found)}."
        raise UserError(f"More than one {noun} is called “{wanted}”.", cure)
    if not found:
        named = [thing for thing in choices if not isinstance(thing, Planet)] or choices
        raise UserError(f"No {noun} is called “{wanted}”.", suggest(wanted, [name_of(thing) for thing in named]))
    return found[0]


def _bare(text: str) -> str:
    return "".join(letter for letter in normalize("NFD", as_typed(text)) if not combining(letter) and letter != "'")


def find_loosely(things: Iterable[T], wanted: str, noun: str) -> T:
    """If nothing is called just that, a name will do without its accents and apostrophes, and so will a word of it."""
    choices = list(things)
    typed, bare = as_typed(wanted), _bare(wanted)
    if not any(is_called(thing, typed) for thing in choices):
        near = [thing for thing in choices if bare == _bare(name_of(thing))]
        near = near or [thing for thing in choices if bare in _bare(name_of(thing)).split()]
        if len(near) == 1:
            return near[0]
        if near:
            cure = f"Give one of these ids: {any_of(f'{thing.id} ({name_of(thing)})' for thing in near)}."
            raise UserError(f"More than one {noun} answers to “{wanted}”.", cure)
    return find(choices, wanted, noun)


def _answers_to(things: Iterable[Thing], wanted: str) -> bool:
    """Whether `find_loosely` would find one of them, or several."""
    typed, bare = as_typed(wanted), _bare(wanted)
    return any(is_called(thing, typed) or f" {bare} " in f" {_bare(name_of(thing))} " for thing in things)


def means_story(world: Iterable[Thing], story: Iterable[Thing], wanted: str) -> bool:
    """Where a word fits both, the world's thing wins."""
    return _answers_to(story, wanted) and not _answers_to(world, wanted)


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
