"""Aliens. The species gives the body, the colours and the eyes; the individual its crest, markings, mood and dress."""

from sfprint.dice.streams import Dice
from sfprint.drawing.portraits.anatomy import ANATOMIES, Anatomy, Colouring, Socket, Sockets
from sfprint.drawing.portraits.canvas import PortraitCanvas
from sfprint.drawing.portraits.subject import PortraitSubject

_MARKINGS = ("patches", "stripes", "spots")
_GARMENTS = (
    ("aliens", "cape"),
    ("dress", "wrap"),
    ("aliens", "gorget"),
    ("dress", "suit"),
    ("aliens", "plates"),
    ("dress", "yoke"),
)
_LIDDED = ("round", "slit", "ringed")
_SLANTED = ("almond", "blaze")
_EYE_RADIUS = 10


def draw_alien(canvas: PortraitCanvas, dice: Dice, subject: PortraitSubject) -> None:
    species = Dice(subject.species_look).at("species")
    anatomy = ANATOMIES[subject.shape]
    build = species.at("build").uniform(0.92, 1)
    colouring = species.at("colouring").pick(anatomy.colourings)
    alien = _coloured(canvas, colouring).using(subject.shape or "energy").stretched(build)
    alien.add_any(species, "body")
    # Four crests by three markings: as these share no factor, no two variants have both alike.
    crests = alien.family("crest")
    alien.add(crests[subject.variant % len(crests)])
    marking = _MARKINGS[subject.variant % len(_MARKINGS)]
    face = alien.using("aliens").shifted(anatomy.drop * 1j)
    sockets = species.at("sockets").pick(anatomy.sockets)
    _draw_marking(face, marking, anatomy, sockets[0])
    _draw_eyes(face, dice, species.at("eyes").pick(anatomy.eyes), sockets)
    if anatomy.shoulders:
        _draw_shoulders(alien, subject)


def _coloured(canvas: PortraitCanvas, colouring: Colouring) -> PortraitCanvas:
    return canvas.coloured(**colouring._asdict(), vein="paper" if colouring.trim in ("ink", "spot") else "ink")


def _eyes_in(face: PortraitCanvas, socket: Socket) -> list[PortraitCanvas]:
    size = socket.radius / _EYE_RADIUS
    sides = (1,) if socket.lone else (1, -1)
    return [face.stretched(side).shifted(socket.at).stretched(size, size) for side in sides]


def _draw_marking(face: PortraitCanvas, marking: str, anatomy: Anatomy, socket: Socket) -> None:
    if marking == "patches":
        for eye in _eyes_in(face, socket):
            eye.add("patch-lone" if socket.lone else "patch")
    elif anatomy.capped:
        for side in (1, -1):
            face.stretched(side).shifted(15 + 61j).add(f"cheek-{marking}")
    else:
        face.shifted(29.5j).add(f"marking-{marking}")


def _draw_eyes(face: PortraitCanvas, dice: Dice, style: str, sockets: Sockets) -> None:
    for socket in sockets:
        for eye in _eyes_in(face, socket):
            # A slant needs a twin to balance it.
            eye.add("eye-lone" if socket.lone and style in _SLANTED else f"eye-{style}")
    # Lids would clog the lesser eyes.
    if style in _LIDDED:
        for eye in _eyes_in(face, sockets[0]):
            eye.add_any(dice, "lid")


def _draw_shoulders(alien: PortraitCanvas, subject: PortraitSubject) -> None:
    """A creature with no occupation, such as a specimen in the gazetteer, goes bare."""
    if not subject.occupation:
        alien.using("aliens").add("bare-shoulders")
        return
    file, garment = _GARMENTS[subject.variant // 2]
    alien.using("dress").add("neck")
    alien.using(file).coloured(cloth="paper", seam="ink").add(f"garment-{garment}")
