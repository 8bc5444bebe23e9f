"""What players know. These types have no field for a seed, a secret, a scene or a system's id."""

import re
from collections.abc import Collection, Sequence
from typing import Annotated, Any, TypeVar, cast

from pydantic import Field

from sfprint.campaign.story_views import CastView, HandoutView, known_cast, shared_handouts
from sfprint.files.formats import FORMAT_2
from sfprint.files.models.fields import Model
from sfprint.starfaring.characters import Character, Person
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.prequels import PrequelView
from sfprint.starfaring.ships import KNOWLEDGE, Condition, Enemy, Ship, ShipState, Vessel
from sfprint.starfaring.species import Species
from sfprint.starfaring.systems import (
    LifeBasis,
    LifeLevel,
    LifeShape,
    PlanetType,
    Position,
    Star,
    System,
)
from sfprint.starfaring.things import Seen, changed
from sfprint.starfaring.world import Campaign, HomeworldView, Scenario, ScenarioType

M = TypeVar("M", bound=Model)
_BEHIND_THE_SCREEN = re.compile(r"odds|hazards|systems|hide_.*|plant_.*|carbon_.*|planets_.*|.*_one_in")


class PlanetView(Seen):
    type: PlanetType
    gravity: float | None
    moons: int
    largest_moon: PlanetType | None
    habitable: bool
    heavy_metals: bool


class LifeView(Model):
    """`orbit` counts its planet from 1."""

    level: LifeLevel
    basis: LifeBasis
    shape: LifeShape | None
    orbit: int | None
    habitat: str


class Survey(Seen):
    description: str
    planets: tuple[PlanetView, ...]
    life: LifeView | None
    crystals: bool
    friends: bool = False
    exploded: Annotated[bool, FORMAT_2] = False


class SystemView(Model):
    """Its stars can be seen from the Gate; the rest takes a survey."""

    name: str
    position: Position
    stars: tuple[Star, ...]
    survey: Survey | None = None
    exploded: Annotated[bool, FORMAT_2] = False


class ClusterView(Model):
    """Its systems are in order of name, which betrays nothing."""

    radius: int
    systems: tuple[SystemView, ...]


class SpeciesView(Model):
    """What shipmates can see of an alien's kind, with its dice; and its ways, if they know the species."""

    name: str
    shape: LifeShape | None
    look: int
    basis: Annotated[LifeBasis, FORMAT_2] = "carbon"
    dice: Annotated[dict[str, str], FORMAT_2] = Field(default_factory=dict)
    body: Annotated[str, FORMAT_2] = ""
    custom: Annotated[str, FORMAT_2] = ""
    portrait: Annotated[str, FORMAT_2] = ""
    notes: Annotated[str, FORMAT_2] = ""


class PeopleView(Seen):
    """A species that a ship has met, or been told of. `home` is named only if the ship has surveyed it."""

    name: str
    home: str
    basis: LifeBasis
    shape: LifeShape | None
    body: str
    custom: str
    portrait: str


class CrewView(Person):
    id: str
    species: SpeciesView | None = None


class ShipView(Vessel):
    id: str
    crew: tuple[CrewView, ...]


class Debtor(Model):
    """A ship's loan as it was made. How much has been paid is its own affair."""

    name: str
    borrowed: int
    debt: int


class _Setting(Model):
    name: str
    notes: str = ""
    homeworld: HomeworldView
    scenario: ScenarioType
    terms: Scenario
    house_rules: HouseRules
    cluster: ClusterView


class PublicView(_Setting):
    """What every player knows."""

    fleet: tuple[Debtor, ...]
    previously: tuple[PrequelView, ...] = ()
    attackers: tuple[Enemy, ...] = ()


class PlayerView(_Setting):
    """What one ship knows."""

    ship: ShipView
    peoples: tuple[PeopleView, ...] = ()
    handouts: tuple[HandoutView, ...] = ()
    cast: tuple[CastView, ...] = ()


def _only(view: type[M], thing: Model, **own: Any) -> M:
    """Copy the fields that the view has a place for."""
    copied = {name: getattr(thing, name) for name in view.model_fields if name not in own}
    return cast(M, view.model_construct(**copied, **own))


def survey_of(system: System) -> Survey:
    orbit = system.planets.index(system.home) + 1 if system.home else None
    return _only(
        Survey,
        system,
        planets=tuple(_only(PlanetView, planet) for planet in system.planets),
        friends=False,
        life=_only(LifeView, system.life, orbit=orbit) if system.life else None,
    )


def _cluster_view(campaign: Campaign, knowledge: ShipState) -> ClusterView:
    surveyed = set(knowledge.surveyed)
    charted = surveyed.union(knowledge.sighted)

    def survey(system: System) -> Survey:
        crystals = system.crystals and system.id not in knowledge.outdated
        return changed(survey_of(system), crystals=crystals, friends=system.id in knowledge.befriended)

    systems = [
        _only(SystemView, system, survey=survey(system) if system.id in surveyed else None)
        for system in (each.as_known_to(knowledge.remnants) for each in campaign.cluster.systems)
        if system.id in charted or not campaign.house_rules.hides(system)
    ]
    systems.sort(key=lambda system: (system.name.casefold(), system.position))
    return ClusterView(radius=campaign.cluster.radius, systems=tuple(systems))


def _species_view(species: Species, *, known: bool) -> SpeciesView:
    unknown = () if known else ("body", "custom", "notes", "portrait")
    return _only(SpeciesView, species, **dict.fromkeys(unknown, ""))


def crew_views(
    crew: Sequence[Character], peoples: Sequence[Species], known: Collection[str] | None = None
) -> tuple[CrewView, ...]:
    """`known` are the ids of the species that their ship knows. By default, all."""
    aboard = {member.species for member in crew}
    seen = {
        species.id: _species_view(species, known=known is None or species.id in known)
        for species in peoples
        if species.id in aboard
    }
    return tuple(_only(CrewView, member, species=seen.get(member.species or "")) for member in crew)


def ship_view(ship: Ship, peoples: Sequence[Species]) -> ShipView:
    return _only(
        ShipView, ship, crew=crew_views(ship.crew, peoples, ship.state.peoples), state=_only(Condition, ship.state)
    )


def _table_rules(rules: HouseRules) -> HouseRules:
    """The rules that players play by. How the cluster was rolled, and what the GM has invented, are not theirs."""
    kept = {name: getattr(rules, name) for name in HouseRules.model_fields if not _BEHIND_THE_SCREEN.fullmatch(name)}
    return HouseRules.model_construct(**kept)


def _peoples(campaign: Campaign, ship: Ship) -> tuple[PeopleView, ...]:
    homes = {system.id: system.name for system in campaign.cluster.systems if system.id in ship.state.surveyed}
    known = (species for species in campaign.species if species.id in ship.state.peoples)
    views = (_only(PeopleView, species, home=homes.get(species.home or "", "")) for species in known)
    return tuple(sorted(views, key=lambda people: people.name.casefold()))


def _debtor(ship: Ship) -> Debtor:
    debt = ship.loan.owed + ship.state.repaid - ship.state.added_debt
    return Debtor(name=ship.name, borrowed=ship.loan.principal, debt=debt)


def _view(view: type[M], campaign: Campaign, knowledge: ShipState, **own: Any) -> M:
    return _only(
        view,
        campaign,
        homeworld=_only(HomeworldView, campaign.homeworld),
        terms=campaign.scenario,
        scenario=campaign.scenario.type,
        house_rules=_table_rules(campaign.house_rules),
        cluster=_cluster_view(campaign, knowledge),
        **own,
    )


def public_view(campaign: Campaign) -> PublicView:
    attack = campaign.scenario.type == "attack"
    attackers = tuple(ship.flown_by for ship in campaign.opponents if attack and not ship.passing)
    fleet = tuple(map(_debtor, campaign.ships))
    previously = tuple(_only(PrequelView, prequel) for prequel in campaign.previously)
    return _view(PublicView, campaign, ShipState(), fleet=fleet, attackers=attackers, previously=previously)


def player_view(campaign: Campaign, ship: Ship) -> PlayerView:
    return _view(
        PlayerView,
        campaign,
        ship.state,
        peoples=_peoples(campaign, ship),
        ship=ship_view(ship, campaign.species),
        handouts=shared_handouts(campaign, ship),
        cast=known_cast(campaign, ship),
    )


def party_view(campaign: Campaign, ships: Sequence[Ship], name: str) -> PlayerView:
    """All that several ships know between them, as if the first knew it and had this `name`."""
    states = [ship.state for ship in ships]
    known = {what: tuple(dict.fromkeys(key for state in states for key in getattr(state, what))) for what in KNOWLEDGE}
    current = {key for state in states for key in state.surveyed if key not in state.outdated}
    outdated = tuple(key for key in known["surveyed"] if key not in current)
    return player_view(campaign, changed(ships[0], name=name, state=changed(states[0], **known, outdated=outdated)))
