"""Humans, and the androids made in their image."""

from sfprint.dice.streams import Dice
from sfprint.drawing.pens import Colour
from sfprint.drawing.portraits.dress import draw_dress
from sfprint.drawing.portraits.easel import Easel
from sfprint.drawing.portraits.hair import EARS_COVERED, hair_style
from sfprint.drawing.portraits.sitter import Sitter

_SKINS: tuple[tuple[Colour, Colour], ...] = (("paper", "tint"), ("tint", "shade"), ("shade", "rule"), ("rule", "pale"))


def draw_human(easel: Easel, dice: Dice, sitter: Sitter) -> None:
    old = dice.at("age").chance(1, 4)
    head = _draw_figure(_coloured(easel, dice, sitter, old=old), dice, sitter)
    if old:
        head.add("age-lines")
    if sitter.sex == "male" and (hair_style(sitter) == "turban" or dice.at("bearded").chance(1, 2)):
        head.add_any(dice, "beard")
    if sitter.sex != "male" and hair_style(sitter) not in EARS_COVERED and dice.at("jewelled").chance(2, 3):
        head.add_any(dice, "earring")
    if not sitter.works_as("astrogator") and dice.at("marked").chance(2, 5):
        head.add_any(dice, "extra")


def draw_android(easel: Easel, dice: Dice, sitter: Sitter) -> None:
    head = _draw_figure(_coloured(easel, dice, sitter, old=False), dice, sitter)
    head.add("android-eyes", "android-neck")
    head.add_any(dice, "seams")


def _coloured(easel: Easel, dice: Dice, sitter: Sitter, *, old: bool) -> Easel:
    # An android's seams would be lost on the darkest grey.
    skin, shadow = dice.at("skin").pick(_SKINS[:3] if sitter.kind == "android" else _SKINS)
    young: tuple[Colour, ...] = ("ink", "ink", "shade", "tint") if skin == "paper" else ("ink",)
    hair: Colour = "paper" if old else dice.at("hair").pick(young)
    painted = sitter.sex == "female" and skin in ("paper", "tint") and dice.at("lipstick").chance(2, 3)
    strand: Colour = "paper" if hair == "ink" else "ink"
    return easel.coloured(skin=skin, shadow=shadow, hair=hair, strand=strand, lip="spot" if painted else shadow)


def _draw_figure(easel: Easel, dice: Dice, sitter: Sitter) -> Easel:
    """Draw what humans and androids share, and return the easel that fits the head."""
    widths = (0.98, 1.1) if sitter.sex == "male" else (0.93, 1.04)
    head = easel.stretched(dice.at("width").uniform(*widths)).using("faces")
    draw_dress(easel, head, dice, sitter)
    head.using("hair").add(hair_style(sitter))
    head.add_any(dice, "face")
    if hair_style(sitter) not in EARS_COVERED and sitter.kind == "human":
        head.add("ears")
    _draw_features(head, dice, sitter)
    return head


def _draw_features(head: Easel, dice: Dice, sitter: Sitter) -> None:
    head.add_any(dice, "eyes")
    head.add_any(dice, "brows")
    head.shifted(dice.at("nose length").uniform(-1.2, 0.3) * 1j).add_any(dice, "nose")
    head.shifted(dice.at("gaze").pick((-1, 0, 0, 1)) if sitter.kind == "human" else 0).add("pupils")
    head.add_any(dice, "lips" if dice.at("full lips").chance(5 if sitter.sex == "female" else 1, 6) else "mouth")
    if sitter.sex == "female":
        head.add("lashes")
