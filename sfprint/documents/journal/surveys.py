"""A ship's reports on the systems that it has surveyed and the peoples that it knows."""

from typing import NamedTuple

from sfprint.campaign.views import PeopleView, PlayerView, Survey, SystemView
from sfprint.documents.parts.portraits import species_portrait
from sfprint.documents.parts.surveys import life_story, orbit_strips, strip_width
from sfprint.drawing.figure import Figure
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring import phrases
from sfprint.starfaring.systems import GATE
from sfprint.starfaring.travel import distance
from sfprint.wording import listed, those_true


class SurveyReport(NamedTuple):
    system: SystemView
    survey: Survey
    coordinates: str
    from_gate: float
    strips: list[Figure]
    life: str
    finds: str


class PeopleReport(NamedTuple):
    people: PeopleView
    portrait: Figure
    biology: str


def _finds(survey: Survey) -> str:
    def at(orbits: list[str]) -> str:
        return f"at {'orbits' if orbits[1:] else 'orbit'} {listed(orbits)}"

    habitable = [str(orbit) for orbit, planet in enumerate(survey.planets, 1) if planet.habitable]
    metals = [str(orbit) for orbit, planet in enumerate(survey.planets, 1) if planet.heavy_metals]
    finds = {
        "A supernova remnant.": survey.exploded,
        "Star Crystals.": survey.crystals,
        f"Habitable {at(habitable)}.": habitable,
        f"Heavy metals {at(metals)}.": metals,
        "Friendly contact.": survey.friends,
    }
    return " ".join(those_true(finds))


def _report(system: SystemView, survey: Survey, width: float) -> SurveyReport:
    return SurveyReport(
        system=system,
        survey=survey,
        coordinates=phrases.coordinates(system.position),
        from_gate=distance(GATE, system.position),
        strips=orbit_strips(system.stars, survey, width),
        life=life_story(survey),
        finds=_finds(survey),
    )


def survey_reports(view: PlayerView, sheet: Sheet) -> list[SurveyReport]:
    width = strip_width(sheet)
    return [_report(system, system.survey, width) for system in view.cluster.systems if system.survey]


def people_reports(view: PlayerView) -> list[PeopleReport]:
    return [
        PeopleReport(people, species_portrait(people), phrases.biology(people.basis, people.shape))
        for people in view.peoples
    ]
