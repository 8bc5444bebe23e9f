"""What a survey found, as the gazetteer, the journals, the charts and the cards all show it."""

from collections.abc import Sequence

from sfprint.campaign.views import Survey
from sfprint.drawing.figure import Figure
from sfprint.drawing.glyphs import Mark
from sfprint.drawing.orbits import orbit_strip
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.phrases import biology
from sfprint.starfaring.systems import Star, System
from sfprint.wording import capitalised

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


def marks_of(found: System | Survey, *, hidden: bool = False) -> tuple[Mark, ...]:
    intelligent = found.life is not None and found.life.level != "non-intelligent"
    shown: dict[Mark, bool] = {
        "life": found.life is not None and not intelligent,
        "intelligence": intelligent,
        "habitable": any(planet.habitable for planet in found.planets),
        "crystals": found.crystals,
        "remnant": found.exploded,
        "hidden": hidden,
    }
    return tuple(mark for mark, present in shown.items() if present)


def life_story(survey: Survey) -> str:
    """Nothing, where there is no life."""
    life = survey.life
    if life is None:
        return ""
    if not life.orbit:
        home = f"in {life.habitat or 'open space'}"
    elif survey.planets[life.orbit - 1].type == "asteroid-belt":
        home = f"in belt {life.orbit}"
    else:
        home = f"on planet {life.orbit}"
    return f"{capitalised(life.level)}, {biology(life.basis, life.shape)}. It lives {home}."
