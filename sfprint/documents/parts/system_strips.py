"""A surveyed system's orbit strips, as the gazetteer and the journals set them beside its text."""

from collections.abc import Sequence

from sfprint.campaign.views import Survey
from sfprint.drawing.figure import Figure
from sfprint.drawing.orbits import orbit_strip
from sfprint.press.sheets import Sheet
from sfprint.starfaring.systems import Star

_TO_A_STRIP = 20


def strip_width(sheet: Sheet) -> float:
    return sheet.width if sheet.narrow else sheet.width * 0.585


def orbit_strips(stars: Sequence[Star], survey: Survey, width: float) -> list[Figure]:
    home = survey.life.orbit if survey.life else None
    return [
        orbit_strip(
            stars,
            survey.planets[start : start + _TO_A_STRIP],
            look=survey.look,
            width=width,
            life_on=home - 1 - start if home and start < home <= start + _TO_A_STRIP else None,
            adrift=survey.life is not None and not home,
            crystals=survey.crystals,
            first=start + 1,
        )
        for start in range(0, len(survey.planets) or 1, _TO_A_STRIP)
    ]
