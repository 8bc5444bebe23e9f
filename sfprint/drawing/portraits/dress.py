"""What a human or an android wears to work."""

from sfprint.dice.streams import Dice
from sfprint.drawing.pens import Colour
from sfprint.drawing.portraits.canvas import PortraitCanvas
from sfprint.drawing.portraits.hair import FITS_A_HELMET, PILED_HIGH, hair_style
from sfprint.drawing.portraits.subject import PortraitSubject

_UNIFORMS = {"captain": "uniform", "engineer": "overall", "medic": "smock", "surveyor": "suit"}
_MUFTI = ("tunic", "wrap", "roll-neck", "jacket", "yoke", "robe")
_GEAR = {"gunner": "crown", "engineer": "headset", "astrogator": "eyepiece"}
_CLOTHS: tuple[tuple[Colour, Colour], ...] = (("paper", "ink"), ("tint", "ink"), ("ink", "paper"))


def draw_dress(body: PortraitCanvas, head: PortraitCanvas, dice: Dice, subject: PortraitSubject) -> None:
    cloth, seam = dice.at("cloth").pick(_CLOTHS)
    garment = _for_the_job(subject, _UNIFORMS) or dice.at("garment").pick(_MUFTI)
    shoulders = 1 if subject.sex == "male" else 0.92
    body.using("dress").coloured(cloth=cloth, seam=seam).stretched(shoulders).add("neck", f"garment-{garment}")
    if gear := _for_the_job(subject, _GEAR):
        head.using("dress").add(f"gear-{gear}")
        if gear == "crown" and hair_style(subject) not in PILED_HIGH:
            head.using("dress").add("crown-rods")
    elif garment == "suit" and hair_style(subject) in FITS_A_HELMET:
        body.using("dress").stretched(shoulders).add("gear-helmet")


def _for_the_job(subject: PortraitSubject, issue: dict[str, str]) -> str | None:
    return next((thing for job, thing in issue.items() if subject.works_as(job)), None)
