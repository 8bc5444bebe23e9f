"""One thing at a time, with no campaign and by the book's rules. `write_rolled` puts any of them in a file."""

from typing import Annotated, NamedTuple

from sfprint import limits
from sfprint.api.arguments import Between, checked_arguments, given_values, seed_or_new
from sfprint.api.results import Json, Listing, Summary
from sfprint.api.summaries import crew_listing, ship_summary, systems_listing
from sfprint.campaign.json_output import thing_json
from sfprint.campaign.spreadsheets.rows import Row, character_row, hazard_row, ship_row, system_row
from sfprint.starfaring.characters import Character, Kind
from sfprint.starfaring.hazard_words import summary_of
from sfprint.starfaring.hazards import Hazard
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling import clusters
from sfprint.starfaring.rolling.crews import roll_hiring_hall
from sfprint.starfaring.rolling.hazards import roll_track
from sfprint.starfaring.rolling.ships import roll_ship_lot
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.species import Species
from sfprint.starfaring.systems import Cluster
from sfprint.starfaring.travel import SPACES, Space
from sfprint.starfaring.world import Method, Recipe

Stars = Annotated[int, Between(1, limits.MOST_SYSTEMS)]
Radius = Annotated[int, Between(1, limits.LARGEST_RADIUS)]
CrewSize = Annotated[int, Between(0, limits.MOST_CREW)]


class RolledCluster(NamedTuple):
    seed: str
    recipe: Recipe
    cluster: Cluster

    def json(self) -> Json:
        return {"seed": self.seed, **thing_json(self.cluster)}

    def summary(self) -> Summary:
        yield systems_listing(self.cluster.systems, HouseRules())

    def rows(self) -> list[Row]:
        return list(map(system_row, self.cluster.systems))


class HiringHall(NamedTuple):
    seed: str
    crew: tuple[Character, ...]
    species: tuple[Species, ...]

    def json(self) -> Json:
        species = given_values(species=list(map(thing_json, self.species)) or None)
        return {"seed": self.seed, "crew": list(map(thing_json, self.crew)), **species}

    def summary(self) -> Summary:
        yield crew_listing(self.crew)

    def rows(self) -> list[Row]:
        return list(map(character_row, self.crew))


class ShipLot(NamedTuple):
    seed: str
    ships: tuple[Ship, ...]

    def json(self) -> Json:
        return {"seed": self.seed, "ships": list(map(thing_json, self.ships))}

    def summary(self) -> Summary:
        for number, ship in enumerate(self.ships, 1):
            yield from ship_summary(ship, ship.crew, number if self.ships[1:] else None)
            yield ""

    def rows(self) -> list[Row]:
        return list(map(ship_row, self.ships))


class HazardTracks(NamedTuple):
    seed: str
    ship: str
    turns: int
    tracks: dict[Space, tuple[Hazard, ...]]

    def json(self) -> Json:
        tracks: Json = {space: list(map(thing_json, track)) for space, track in self.tracks.items()}
        return {"seed": self.seed, "turns": self.turns, **tracks}

    def summary(self) -> Summary:
        yield Listing(("Space", "Turn", "Hazard", "Figures"), [list(row.values()) for row in self.rows()])

    def rows(self) -> list[Row]:
        return [hazard_row(space, each, summary_of(each)) for space, track in self.tracks.items() for each in track]


@checked_arguments
def roll_cluster(
    *, seed: str | None = None, stars: Stars | None = None, radius: Radius = 10, method: Method = "dice"
) -> RolledCluster:
    rules = HouseRules()
    recipe = Recipe(seed=seed_or_new(seed), stars=stars or rules.systems, radius=radius, method=method)
    return RolledCluster(recipe.seed, recipe, clusters.roll_cluster(recipe, rules))


@checked_arguments
def roll_crew(
    *, seed: str | None = None, count: Annotated[int, Between(1, limits.MOST_CREW)] = 6, kind: Kind | None = None
) -> HiringHall:
    crew, species = roll_hiring_hall(seed := seed_or_new(seed), HouseRules(), count, kind)
    return HiringHall(seed, tuple(crew), tuple(species))


@checked_arguments
def roll_ships(*, seed: str | None = None, count: Annotated[int, Between(1, limits.MOST_SHIPS)] = 1) -> ShipLot:
    return ShipLot(seed := seed_or_new(seed), tuple(roll_ship_lot(seed, HouseRules(), count)))


@checked_arguments
def roll_hazards(
    *, seed: str | None = None, turns: Annotated[int, Between(1, limits.MOST_TURNS)] = 360, ship: str = "ship"
) -> HazardTracks:
    """With a campaign's seed and one of its ships' ids, they are that ship's."""
    seed, ship = seed_or_new(seed), ship.lower()
    tracks = {space: tuple(roll_track(seed, ship, space, range(1, turns + 1), HouseRules())) for space in SPACES}
    return HazardTracks(seed, ship, turns, tracks)
