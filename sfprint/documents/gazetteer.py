"""The GM's gazetteer: the cluster at a glance, then every system, then the species."""

from typing import Any, NamedTuple

from sfprint.campaign.views import survey_of
from sfprint.documents.parts.frames import gm_frame
from sfprint.documents.parts.portraits import species_portrait
from sfprint.documents.parts.surveys import life_story, marks_of, orbit_strips, strip_width
from sfprint.documents.story.sites import StoryHere, story_by_system
from sfprint.drawing.figure import Figure
from sfprint.drawing.glyphs import Mark
from sfprint.drawing.icons import mark_icons, star_icon
from sfprint.press.jobs import Draft, batches
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring import phrases
from sfprint.starfaring.rewards import contact_pay, survey_pay, worth
from sfprint.starfaring.routes import nearest
from sfprint.starfaring.species import Species
from sfprint.starfaring.systems import GATE, System
from sfprint.starfaring.travel import distance
from sfprint.starfaring.world import Campaign
from sfprint.wording import counted

_LISTED, _LISTED_IF_ALL = 30, 35  # the first page closes up, sooner than leave out a few
_TO_A_PIECE = 48
_KEY: dict[Mark, str] = {
    "life": "life",
    "intelligence": "intelligent",
    "habitable": "habitable",
    "metals": "heavy metals",
    "crystals": "Star Crystals",
    "remnant": "supernova remnant",
    "hidden": "hidden",
}
_FINDS = {"crystals": "the Star Crystals at", "habitable": "the Earth-like world at", "aliens": "the aliens at"}


class SystemEntry(NamedTuple):
    system: System
    coordinates: str
    from_gate: float
    marks: Figure
    strips: list[Figure]
    life: str
    species: list[Species]
    pays: str
    worth: int
    survey_turns: int
    nearest: list[tuple[str, float]]
    hidden: bool
    story: StoryHere | None = None


class People(NamedTuple):
    species: Species
    portrait: Figure
    biology: str
    home: System | None


class Glance(NamedTuple):
    """The first page. Each of its `rows` has an entry, its star and its marks."""

    tallies: list[tuple[int, str]]
    worth: int
    rows: list[tuple[SystemEntry, Figure, Figure]]
    row_height: float
    planted: list[str]
    hidden: list[str]
    key: list[tuple[Figure, str]]


def _entry(
    campaign: Campaign, system: System, neighbours: list[System], peoples: list[Species], width: float
) -> SystemEntry:
    rules = campaign.house_rules
    survey = survey_of(system)
    hidden = rules.hides(system)
    return SystemEntry(
        system=system,
        coordinates=phrases.coordinates(system.position),
        from_gate=distance(GATE, system.position),
        marks=mark_icons(marks_of(system, hidden=hidden), 3.8),
        strips=orbit_strips(system.stars, survey, width),
        life=life_story(survey),
        species=peoples,
        pays=phrases.payments(survey_pay(system, rules) + contact_pay(system, rules), rules),
        worth=worth(system, rules),
        survey_turns=rules.survey_length(len(system.planets)),
        nearest=[(other.name, distance(system.position, other.position)) for other in neighbours],
        hidden=hidden,
    )


def _entries(campaign: Campaign, width: float) -> list[SystemEntry]:
    systems = campaign.cluster.systems
    peoples: dict[str | None, list[Species]] = {}
    for species in campaign.species:
        peoples.setdefault(species.home, []).append(species)
    entries = (
        _entry(campaign, system, [systems[index] for index in near], peoples.get(system.id, []), width)
        for system, near in zip(systems, nearest([system.position for system in systems], 4), strict=True)
    )
    story = story_by_system(campaign)
    return [entry._replace(story=story.get(entry.system.id)) for entry in entries]


def _people(species: Species, home: System | None) -> People:
    return People(species, species_portrait(species), phrases.biology(species.basis, species.shape), home)


def _row(entry: SystemEntry) -> tuple[SystemEntry, Figure, Figure]:
    return entry, star_icon(entry.system.primary.type, 4.2), mark_icons(marks_of(entry.system, hidden=entry.hidden), 3)


def _glance(campaign: Campaign, entries: list[SystemEntry], sheet: Sheet) -> Glance:
    systems = campaign.cluster.systems
    planets = [planet for system in systems for planet in system.planets]
    remnants = any(system.exploded for system in systems)
    rows = len(systems) if _LISTED < len(systems) <= _LISTED_IF_ALL else _LISTED
    richest = {entry.system.id for entry in sorted(entries, key=lambda entry: -entry.worth)[:rows]}
    return Glance(
        tallies=[
            phrases.tally(len(systems), "system"),
            phrases.tally(len(planets), "planet"),
            (sum(system.life is not None for system in systems), "with life"),
            (sum(system.intelligent for system in systems), "intelligent"),
            (sum(planet.habitable for planet in planets), "habitable"),
            (sum(system.crystals for system in systems), "with crystals"),
        ],
        worth=sum(entry.worth for entry in entries),
        rows=[_row(entry) for entry in entries if entry.system.id in richest],
        # The rows open out to fill whatever room the paper has.
        row_height=min((sheet.height - 72) / rows - 1.55, 4.6),
        planted=[f"{_FINDS[find]} {system.name}" for system in systems for find in system.planted],
        hidden=[entry.system.name for entry in entries if entry.hidden],
        key=[(mark_icons([mark], 2.8), meaning) for mark, meaning in _KEY.items() if mark != "remnant" or remnants],
    )


def gazetteer(campaign: Campaign, sheet: Sheet) -> Draft:
    left = strip_width(sheet)
    entries = _entries(campaign, left)
    homes = {system.id: system for system in campaign.cluster.systems}
    peoples = [_people(species, homes.get(species.home or "")) for species in campaign.species]
    aboard = [thing for ship in (*campaign.ships, *campaign.opponents) for thing in (ship, *ship.crew)]

    pieces: list[dict[str, Any]] = [{"entries": some} for some in batches(entries, _TO_A_PIECE)]
    pieces[0]["glance"] = _glance(campaign, entries, sheet)
    pieces[-1]["peoples"], *further = batches(peoples, 2 * _TO_A_PIECE)
    pieces += [{"peoples": some} for some in further]
    pieces[-1]["secrets"] = [thing for thing in aboard if thing.secret]

    aside = f"{counted(len(entries), 'system')} · radius {counted(campaign.cluster.radius, 'parsec')}".upper()
    frame = gm_frame(sheet, "Gazetteer", campaign.name, campaign.recipe.seed, aside=aside)
    empty: dict[str, Any] = {"glance": None, "entries": [], "peoples": [], "secrets": []}
    return Draft(
        "gazetteer.html",
        f"{campaign.name}: gazetteer",
        {"campaign": campaign, "frame": frame, "left": left, **empty},
        pieces,
    )
