import math
import re
from itertools import product

import pytest
from icepool import d6

from sfprint.errors import WrongCall
from sfprint.starfaring import book
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.calculator import life_number
from sfprint.starfaring.rolling.clusters import roll_cluster
from sfprint.starfaring.rolling.scenes import scene_index
from sfprint.starfaring.rolling.tags import tags_of, word_for
from sfprint.starfaring.world import Recipe
from tests.odds import assert_fits
from tests.pages import rolled

STARS = {
    "o": 26, "b": 50, "a": 75, "f": 75, "g": 50, "k": 75, "m": 150, "white-giant": 50, "red-giant": 150,
    "b-supergiant": 60, "f-supergiant": 20, "g-supergiant": 40, "k-supergiant": 20, "m-supergiant": 60,
    "white-dwarf": 50, "black-dwarf": 10, "nebula": 10, "dust-cloud": 15, "nova": 10, "black-hole": 4,
}  # fmt: skip
PLANETS = {
    "airless": 4, "asteroid-belt": 2, "sub-terrestrial": 6, "terrestrial": 6, "super-terrestrial": 6,
    "gas-giant": 6, "jovian": 5, "super-jovian": 1,
}  # fmt: skip
LIFE = {
    "none": 51, "non-intelligent": 30, "pre-industrial": 7, "pre-atomic": 4, "high-technology": 3,
    "united-world": 1, "interplanetary": 3, "interstellar": 1,
}  # fmt: skip
BASES = {"carbon": 451, "methane": 200, "chlorine": 100, "silicon": 100, "robotic": 100, "ectoplasm": 40, "energy": 9}
SHAPES = {
    "bacterial": 84, "amoeboid": 83, "fungoid": 54, "vegetable": 80, "insectoid": 83, "arachnoid": 83,
    "ichthyoid": 83, "reptilian": 151, "avian": 55, "tentacled": 84, "mammalian": 71, "humanoid": 89,
}  # fmt: skip
CLOUDS, REMNANTS = {"nebula", "dust-cloud"}, {"white-dwarf", "black-dwarf", "nova", "black-hole"}
SHELVES = ["light", "worlds", "signs"] + [
    f"scenes/{name}" for name in ("crystals", "adrift", "peoples", "wildlife", "worlds", "stars")
]


def cluster(seed="42", **recipe):
    return roll_cluster(Recipe(seed=seed, **recipe), HouseRules())


@pytest.fixture(scope="module")
def systems():
    return cluster(stars=10_000, radius=60).systems


@pytest.mark.parametrize(
    ("name", "odds"), [("stars", STARS), ("planets", PLANETS), ("life", LIFE), ("basis", BASES), ("shape", SHAPES)]
)
def test_tables_have_the_books_odds(name, odds):
    assert book.table(name).odds == odds


def test_ten_thousand_systems(systems):
    """One test, so that one worker rolls them."""
    for check in (_stars, _planets, _life, _places, _words):
        check(systems)


def _stars(systems):
    assert_fits((system.primary.type for system in systems), STARS)
    assert_fits((star.type for system in systems for star in system.stars[1:]), STARS | dict.fromkeys(CLOUDS, 0))
    solid = [system for system in systems if system.primary.type not in CLOUDS]
    assert_fits((len(system.stars) for system in solid), {1: 6, 2: 2, 3: 1, 4: 1, 5: 1, 6: 1})
    assert all(len(system.stars) == 1 and not system.planets for system in systems if system.primary.type in CLOUDS)
    lettered = {kind for kind in STARS if re.fullmatch(r".(-supergiant)?", kind)}
    assert all((star.subclass is not None) == (star.type in lettered) for system in systems for star in system.stars)
    assert_fits((s.primary.subclass for s in systems if s.primary.type in lettered), dict.fromkeys(range(10), 1))
    assert_fits((system.crystals for system in systems), {True: 1, False: 99})


def _planets(systems):
    living = [system for system in systems if system.primary.type not in CLOUDS | REMNANTS]
    assert_fits((len(s.planets) for s in living if len(s.stars) == 1), (2 @ d6 - 3).clip(0, None))
    assert_fits((len(s.planets) for s in living if len(s.stars) > 1), d6 - 1)
    assert_fits((len(s.planets) for s in systems if s.primary.type in REMNANTS), (d6 - 4).clip(0, None))
    planets = [planet for system in systems for planet in system.planets]
    assert_fits((planet.type for planet in planets), PLANETS)
    ranges = {"sub-terrestrial": (0.3, 0.8), "terrestrial": (0.8, 1.5), "super-terrestrial": (0.9, 4.0)}
    for kind in PLANETS:
        gravities = {planet.gravity for planet in planets if planet.type == kind}
        assert (min(gravities), max(gravities)) == ranges[kind] if kind in ranges else gravities == {None}
    assert all(planet.moons and not planet.heavy_metals for planet in planets if planet.giant)
    assert all([p.giant for p in system.planets] == sorted(p.giant for p in system.planets) for system in systems)
    assert_fits((planet.heavy_metals for planet in planets if not planet.giant), {True: 1, False: 5})
    barren = (planet for system in systems if not system.life for planet in system.planets)
    assert_fits((planet.habitable for planet in barren if planet.type == "terrestrial"), {True: 1, False: 5})
    assert {planet.type for planet in planets if planet.habitable} == {"terrestrial"}


def _life(systems):
    assert_fits((system.life.level if system.life else "none" for system in systems), LIFE)
    alive = [system for system in systems if system.life]
    assert_fits((system.life.basis for system in alive), BASES)
    assert_fits((system.life.shape for system in alive if system.life.basis != "energy"), SHAPES)
    for system in alive:
        assert (system.life.shape is None) == (system.life.basis == "energy")
        assert bool(system.life.habitat) == (not system.planets)
        if any(planet.type == "terrestrial" for planet in system.planets):
            assert system.home.type == "terrestrial"
            assert system.home.habitable or system.life.basis != "carbon"


def _places(systems):
    assert len({system.position for system in systems}) == len({system.name.lower() for system in systems}) == 10_000
    assert all(0 < math.hypot(*system.position) <= 60 for system in systems)
    shells = (min(7, int(8 * (math.hypot(*system.position) / 60) ** 3)) for system in systems)
    assert_fits(shells, dict.fromkeys(range(8), 1))
    assert_fits(
        (tuple(c > 0 for c in s.position) for s in systems if all(s.position)),
        dict.fromkeys(product((True, False), repeat=3), 1),
    )


def _words(systems):
    for system in systems:
        texts = [system.description, *system.scene.model_dump().values()]
        assert all(texts)
        sentences = " ".join(
            ("It begins.", system.description, system.scene.situation, system.scene.choice, system.scene.stake)
        )
        assert not re.search(r"(?<!mc)[.!?] [a-z]|mc\. (And|Of|For)\b", sentences)
        assert not re.search(r"[][{}|]|  ", " ".join(texts))
    for name in SHELVES:
        for system in systems[:600]:
            for entry in scene_index(name).suiting(tags_of(system)).entries:
                assert all(
                    word_for(system, part) for part in re.findall(r"\{\^?(.*?)\}", " ".join(entry.words.values()))
                )
    known = set().union(*map(tags_of, systems))
    assert {
        tag for name in SHELVES for entry in scene_index(name).entries for tag in entry.needs | entry.unless
    } <= known


def test_one_more_system_moves_none_of_the_others():
    assert cluster(stars=31).systems[:30] == cluster(stars=30).systems


def test_a_full_cluster_takes_every_point_and_one_more_is_refused():
    assert len({system.position for system in cluster(stars=32, radius=2).systems}) == 32
    with pytest.raises(WrongCall, match=r"room for only 32 .* radius of 3"):
        cluster(stars=33, radius=2)


def test_the_calculator_ignores_the_radius_and_gives_the_life():
    full = cluster(stars=207, radius=1, method="calculator")
    assert sum(math.hypot(*system.position) > 10 for system in full.systems) == 69
    assert all(math.hypot(*system.position) <= full.radius for system in full.systems)
    for system in full.systems:
        assert (system.life is None) == (life_number(system.position, system.primary.type, len(system.stars)) <= 50)
    with pytest.raises(WrongCall, match="207"):
        cluster(stars=208, method="calculator")


def test_no_scene_or_quirk_comes_twice_and_the_finds_are_there():
    for campaign in (rolled(str(seed)) for seed in range(100)):
        systems, crew = campaign.cluster.systems, campaign.ships[0].crew
        assert len({system.scene.title for system in systems}) == 30
        assert len({member.quirk for member in crew}) == len(crew)
        assert all(
            any(getattr(system, find) for system in systems) for find in ("crystals", "habitable", "intelligent")
        )
        assert [species.home for species in campaign.species] == [s.id for s in systems if s.intelligent]


def test_campaigns_in_a_row_share_few_scenes():
    first, second, third = ({system.scene.title for system in rolled(seed).cluster.systems} for seed in "123")
    assert len(first | second | third) >= 66


def test_planting_touches_only_what_it_says():
    planted = set()
    for seed in map(str, range(60)):
        before, after = cluster(seed, stars=10).systems, rolled(seed, stars=10).cluster.systems
        assert all((old == new) == (not new.planted) for old, new in zip(before, after, strict=True))
        third = sorted(math.hypot(*system.position) for system in after)[-3]
        assert all(math.hypot(*system.position) >= third - 1e-9 for system in after if "crystals" in system.planted)
        assert any(system.crystals for system in before) != any("crystals" in system.planted for system in after)
        planted.update(find for system in after for find in system.planted)
    assert planted == {"crystals", "habitable", "aliens"}


def test_nothing_is_planted_among_fewer_than_ten():
    assert rolled(stars=9).cluster == cluster(stars=9)


def test_what_is_rolled_unchecked_would_pass_the_checks():
    rolled = cluster(stars=1_500, radius=20)
    assert type(rolled).model_validate(rolled.model_dump()).model_dump() == rolled.model_dump()
