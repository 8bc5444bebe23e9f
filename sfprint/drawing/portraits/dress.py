"""What a human or an android wears to work."""

from sfprint.dice.streams import Dice
from sfprint.drawing.pens import Colour
from sfprint.drawing.portraits.easel import Easel
from sfprint.drawing.portraits.hair import FITS_A_HELMET, PILED_HIGH, hair_style
from sfprint.drawing.portraits.sitter import Sitter

_UNIFORMS = {"captain": "uniform", "engineer": "overall", "medic": "smock", "surveyor": "suit"}
_MUFTI = ("tunic", "wrap", "roll-neck", "jacket", "yoke", "robe")
_GEAR = {"gunner": "crown", "engineer": "headset", "astrogator": "eyepiece"}
_CLOTHS: tuple[tuple[Colour, Colour], ...] = (("paper", "ink"), ("tint", "ink"), ("ink", "paper"))


def draw_dress(body: Easel, head: Easel, dice: Dice, sitter: Sitter) -> None:
    cloth, seam = dice.at("cloth").pick(_CLOTHS)
    garment = _for_the_job(sitter, _UNIFORMS) or dice.at("garment").pick(_MUFTI)
    shoulders = 1 if sitter.sex == "male" else 0.92
    body.using("dress").coloured(cloth=cloth, seam=seam).stretched(shoulders).add("neck", f"garment-{garment}")
    if gear := _for_the_job(sitter, _GEAR):
        head.using("dress").add(f"gear-{gear}")
        if gear == "crown" and hair_style(sitter) not in PILED_HIGH:
            head.using("dress").add("crown-rods")
    elif garment == "suit" and hair_style(sitter) in FITS_A_HELMET:
        body.using("dress").stretched(shoulders).add("gear-helmet")


def _for_the_job(sitter: Sitter, issue: dict[str, str]) -> str | None:
    return next((thing for job, thing in issue.items() if sitter.works_as(job)), None)
