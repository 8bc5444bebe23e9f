"""Humans, and the androids made in their image."""

from sfprint.dice.streams import Dice
from sfprint.drawing.pens import Colour
from sfprint.drawing.portraits.canvas import PortraitCanvas
from sfprint.drawing.portraits.dress import draw_dress
from sfprint.drawing.portraits.hair import EARS_COVERED, hair_style
from sfprint.drawing.portraits.subject import PortraitSubject

_SKINS: tuple[tuple[Colour, Colour], ...] = (("paper", "tint"), ("tint", "shade"), ("shade", "rule"), ("rule", "pale"))


def draw_human(canvas: PortraitCanvas, dice: Dice, subject: PortraitSubject) -> None:
    old = dice.at("age").chance(1, 4)
    head = _draw_figure(_coloured(canvas, dice, subject, old=old), dice, subject)
    if old:
        head.add("age-lines")
    if subject.sex == "male" and (hair_style(subject) == "turban" or dice.at("bearded").chance(1, 2)):
        head.add_any(dice, "beard")
    if subject.sex != "male" and hair_style(subject) not in EARS_COVERED and dice.at("jewelled").chance(2, 3):
        head.add_any(dice, "earring")
    if not subject.works_as("astrogator") and dice.at("marked").chance(2, 5):
        head.add_any(dice, "extra")


def draw_android(canvas: PortraitCanvas, dice: Dice, subject: PortraitSubject) -> None:
    head = _draw_figure(_coloured(canvas, dice, subject, old=False), dice, subject)
    head.add("android-eyes", "android-neck")
    head.add_any(dice, "seams")


def _coloured(canvas: PortraitCanvas, dice: Dice, subject: PortraitSubject, *, old: bool) -> PortraitCanvas:
    # An android's seams would be lost on the darkest grey.
    skin, shadow = dice.at("skin").pick(_SKINS[:3] if subject.kind == "android" else _SKINS)
    young: tuple[Colour, ...] = ("ink", "ink", "shade", "tint") if skin == "paper" else ("ink",)
    hair: Colour = "paper" if old else dice.at("hair").pick(young)
    painted = subject.sex == "female" and skin in ("paper", "tint") and dice.at("lipstick").chance(2, 3)
    strand: Colour = "paper" if hair == "ink" else "ink"
    return canvas.coloured(skin=skin, shadow=shadow, hair=hair, strand=strand, lip="spot" if painted else shadow)


def _draw_figure(canvas: PortraitCanvas, dice: Dice, subject: PortraitSubject) -> PortraitCanvas:
    """Draw what humans and androids share, and return the canvas that fits the head."""
    widths = (0.98, 1.1) if subject.sex == "male" else (0.93, 1.04)
    head = canvas.stretched(dice.at("width").uniform(*widths)).using("faces")
    draw_dress(canvas, head, dice, subject)
    head.using("hair").add(hair_style(subject))
    head.add_any(dice, "face")
    if hair_style(subject) not in EARS_COVERED and subject.kind == "human":
        head.add("ears")
    _draw_features(head, dice, subject)
    return head


def _draw_features(head: PortraitCanvas, dice: Dice, subject: PortraitSubject) -> None:
    head.add_any(dice, "eyes")
    head.add_any(dice, "brows")
    head.shifted(dice.at("nose length").uniform(-1.2, 0.3) * 1j).add_any(dice, "nose")
    head.shifted(dice.at("gaze").pick((-1, 0, 0, 1)) if subject.kind == "human" else 0).add("pupils")
    head.add_any(dice, "lips" if dice.at("full lips").chance(5 if subject.sex == "female" else 1, 6) else "mouth")
    if subject.sex == "female":
        head.add("lashes")
