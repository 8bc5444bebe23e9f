"""The story as players get it. These types have no field for a truth, an answer or a clue's facts."""

from sfprint.files.models.fields import Model
from sfprint.starfaring.characters import Character, Kind, Sex
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.species import Species, shape_to_draw
from sfprint.starfaring.story.models import CastMember, Handout, Style, Thread
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.story.progress import choice_taken, given
from sfprint.starfaring.story.rumours import rumours_before
from sfprint.starfaring.systems import LifeShape
from sfprint.starfaring.things import Seen
from sfprint.starfaring.world import Campaign


class Face(Model):
    """What it takes to draw somebody. An alien's `shape` and `species_look` are those of its kind."""

    look: int
    kind: Kind
    sex: Sex = "neuter"
    shape: LifeShape | None = None
    species_look: int = 0
    portrait: str = ""


class CastView(Seen):
    name: str
    face: Face


class HandoutView(Model):
    """With names and the clue filled in, and burnt words gone. `number` is printed in its corner."""

    number: int
    name: str
    style: Style
    text: str
    details: dict[str, str]
    look: int
    image: str
    shows: Face | None


class Bulletin(Model):
    """What the paper knows of a thread."""

    headline: str
    news: str
    advert: str = ""


class NewsView(Model):
    """What the paper carries before a ship's next `trip`."""

    trip: int
    rumours: tuple[HandoutView, ...]
    bulletins: tuple[Bulletin, ...]


def face_of(campaign: Campaign, who: Character | Species) -> Face:
    portrait = who.portrait or who.image
    if isinstance(who, Species):
        shape = shape_to_draw(who.basis, who.shape)
        return Face(look=who.look, kind="alien", shape=shape, species_look=who.look, portrait=portrait)
    kin = next((species for species in campaign.species if species.id == who.species), None)
    own_shape = who.shape if isinstance(who, CastMember) else None
    shape, species_look = (
        (shape_to_draw(kin.basis, kin.shape), kin.look) if kin else (own_shape or "humanoid", who.look)
    )
    return Face(look=who.look, kind=who.kind, sex=who.sex, shape=shape, species_look=species_look, portrait=portrait)


def cast_view(campaign: Campaign, member: Character, names: Names) -> CastView:
    notes = names.fill(member.notes, markdown=True)
    return CastView(name=member.name, look=member.look, notes=notes, image=member.image, face=face_of(campaign, member))


def _pictured(campaign: Campaign, thing_id: str) -> Face | None:
    things = (thing for thing in (*campaign.cast, *campaign.things()) if isinstance(thing, Character | Species))
    return next((face_of(campaign, thing) for thing in things if thing.id == thing_id), None)


def handout_view(campaign: Campaign, handout: Handout, names: Names) -> HandoutView:
    """The prop itself, which is the same in the GM's hands as in the players'."""
    worded = names.worded(handout)
    numbers = (number for number, stored in enumerate(campaign.handouts, 1) if stored.id == handout.id)
    return HandoutView(
        number=next(numbers, 0),
        shows=_pictured(campaign, handout.shows) if handout.shows else None,
        **{key: getattr(worded, key) for key in ("name", "style", "text", "details", "look", "image")},
    )


def shared_handouts(campaign: Campaign, ship: Ship) -> tuple[HandoutView, ...]:
    """What the ship has been given, less anything that was for one player's eyes."""
    if not (shared := [handout for handout in given(campaign, ship) if not handout.to]):
        return ()
    names = Names(campaign, ship)
    return tuple(handout_view(campaign, handout, names) for handout in shared)


def known_cast(campaign: Campaign, ship: Ship) -> tuple[CastView, ...]:
    if not (known := [member for member in campaign.cast if member.id in ship.state.acquaintances]):
        return ()
    names = Names(campaign, ship)
    return tuple(cast_view(campaign, member, names) for member in known)


def _bulletins(thread: Thread, ship: Ship) -> list[Bulletin]:
    trip = ship.state.trips + 1
    ticks = [tick for tick in thread.clock if tick.trip == trip and not thread.ended]
    bulletins = [Bulletin(headline=tick.headline, news=tick.news, advert=tick.advert) for tick in ticks]
    if (choice := choice_taken(thread)) and thread.ended and thread.ended.trip == ship.state.trips:
        bulletins.append(Bulletin(headline=choice.headline, news=choice.news))
    return [bulletin for bulletin in bulletins if bulletin.news or bulletin.advert]


def news_view(campaign: Campaign, ship: Ship) -> NewsView:
    names, trip = Names(campaign, ship), ship.state.trips + 1
    rumours = (rumour for rumour in rumours_before(campaign, trip) if not rumour.to)
    return NewsView(
        trip=trip,
        rumours=tuple(handout_view(campaign, rumour, names) for rumour in rumours),
        bulletins=tuple(names.worded(item) for thread in campaign.threads for item in _bulletins(thread, ship)),
    )
