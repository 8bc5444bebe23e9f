"""Starfaring's things as tables in the terminal."""

from collections.abc import Sequence

from sfprint.campaign.views import PlayerView
from sfprint.cli.terminal import show, show_table
from sfprint.documents.parts.phrases import coordinates
from sfprint.starfaring.characters import Person
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rewards import worth
from sfprint.starfaring.ships import CRYSTALS, Vessel, is_raider
from sfprint.starfaring.systems import GATE, Position, Star, System
from sfprint.starfaring.travel import STANDARDS, distance, parsecs_a_day
from sfprint.starfaring.world import Campaign
from sfprint.wording import counted, those_true

_SKY = ("Name", "x, y, z", "Parsecs", "Star")


def _sky(name: str, position: Position, stars: Sequence[Star]) -> tuple[str, ...]:
    companions = f" +{len(stars) - 1}" if stars[1:] else ""
    return name, coordinates(position), f"{distance(GATE, position):.1f}", stars[0].title + companions


def _finds(life: str, *, habitable: bool, crystals: bool) -> str:
    return ", ".join(those_true({f"{life} life": life, "habitable": habitable, "CRYSTALS": crystals}))


def list_systems(systems: Sequence[System], rules: HouseRules) -> None:
    rows = (
        (
            system.id,
            *_sky(system.name, system.position, system.stars),
            len(system.planets),
            worth(system, rules),
            _finds(system.life.level if system.life else "", habitable=system.habitable, crystals=system.crystals),
        )
        for system in systems
    )
    show_table(("Id", *_SKY, "Planets", "Worth", "Finds"), rows)


def list_crew(crew: Sequence[Person]) -> None:
    def row(number: int, member: Person) -> tuple[object, ...]:
        kind = (
            f"robot {member.charge:.2f}×{member.efficiency:.2f}"
            if member.kind == "robot"
            else f"{member.kind} {member.sex}"
        )
        figures = (member.mentality_now, member.psi_now or None, member.physique_now, member.health_now)
        post = member.occupation if member.alive else "dead"
        return number, member.name, kind, post, *("–" if figure is None else figure for figure in figures)

    headings = ("No.", "Name", "Kind", "Post", "Mentality", "Psi", "Physique", "Health")
    show_table(headings, (row(number, member) for number, member in enumerate(crew, 1)))


def list_ship(ship: Vessel, crew: Sequence[Person], number: int | None = None) -> None:
    crystals = ", ".join(f"{name.title()} {ship.rating_now(name)}" for name in CRYSTALS)
    title = f"{number}. {ship.name}" if number else ship.name
    show(f"{title}: {counted(ship.bions, 'bion')}, {crystals}, engine {ship.warp_now}")
    speed = f"warp {ship.top_speed()} ({counted(parsecs_a_day(ship.top_speed()), 'parsec')} a day)"
    show(f"Top speed {speed}. Cash {ship.cash:,} mc., owes {ship.loan.owed:,} mc.")
    if (state := ship.state).clock or state.lost or state.seized:
        place = "at home" if state.space == "home" else f"at {coordinates(state.position)}"
        fate = "".join(those_true({" Lost.": state.lost, " Seized.": state.seized}))
        show(f"Day {state.day:,}, {place}, after {counted(state.trips, 'trip')}.{fate}")
    if ship.past:
        show(ship.past)
    list_crew(crew)


def list_campaign(campaign: Campaign) -> None:
    show(f"{campaign.name}, seed {campaign.recipe.seed}, out of {campaign.homeworld.name}\n")
    list_systems(campaign.cluster.systems, campaign.house_rules)
    for ship in (*campaign.ships, *campaign.opponents):
        show()
        if is_raider(ship):
            weapon = ship.rating_now("shiva") * STANDARDS
            left = ship.rating_now("vishnu") * STANDARDS - ship.state.soaked
            show(f"{ship.name}: {'destroyed' if ship.state.lost else f'weapon {weapon:,}, can take {left:,}'}")
        else:
            list_ship(ship, ship.crew)
    if campaign.species:
        show()
        rows = ((people.name, people.home or "–", people.basis, people.shape or "–") for people in campaign.species)
        show_table(("Species", "Home", "Basis", "Shape"), rows)


def list_view(view: PlayerView) -> None:
    show(f"{view.name}, as known aboard {view.ship.name}\n")
    rows = []
    for system in view.cluster.systems:
        found: tuple[object, str] = ("", "unsurveyed")
        if survey := system.survey:
            habitable = any(planet.habitable for planet in survey.planets)
            life = survey.life.level if survey.life else ""
            found = len(survey.planets), _finds(life, habitable=habitable, crystals=survey.crystals)
        rows.append((*_sky(system.name, system.position, system.stars), *found))
    show_table((*_SKY, "Planets", "Finds"), rows)
    show()
    list_ship(view.ship, view.ship.crew)
