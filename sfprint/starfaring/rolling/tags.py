"""What the scenes and descriptions may say about a system: the tags that it has, and the words for its parts."""

from functools import cache

from sfprint.starfaring.systems import CLOUDS, DARK, GIANT_PLANETS, REMNANTS, Life, Planet, PlanetType, StarType, System

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_CREATURES = {
    "bacterial": "microbes", "amoeboid": "amoeboids", "fungoid": "fungoids", "vegetable": "plant creatures",
    "insectoid": "insectoids", "arachnoid": "arachnoids", "ichthyoid": "fish creatures", "reptilian": "reptiles",
    "avian": "avians", "tentacled": "tentacled creatures", "mammalian": "mammals", "humanoid": "humanoids",
    None: "energy beings",
}  # fmt: skip
_SESSILE = (None, "bacterial", "amoeboid", "fungoid", "vegetable")


def tags_of(system: System) -> set[str]:
    tags = {"crystals"} if system.crystals else set()
    tags |= _star_tags(system.primary.type, len(system.stars), system.dark, system.unstable)
    tags |= _count_tags(len(system.planets))
    tags.update(*map(_tags_of_one, system.planets))
    return tags | _life_tags(system.life, system.home)


def _true(**facts: bool) -> frozenset[str]:
    return frozenset(tag.replace("_", "-") for tag, holds in facts.items() if holds)


@cache
def _star_tags(kind: StarType, count: int, dark: bool, unstable: bool) -> frozenset[str]:
    return _true(
        main_sequence=len(kind) == 1,
        giant_star=kind.endswith("giant"),
        hot=kind in ("o", "b", "a", "white-giant", "b-supergiant"),
        red=kind in ("m", "red-giant", "m-supergiant"),
        remnant=kind in REMNANTS,
        cloud=kind in CLOUDS,
        shining=kind not in DARK + CLOUDS,
        dark=dark,
        single=count == 1,
        multiple=count > 1,
        double=count == 2,
        crowded=count >= 4,
        unstable=unstable,
    ) | {f"star-{kind}" if len(kind) == 1 else kind}


def _tags_of_one(planet: Planet) -> tuple[str, ...]:
    return _planet_tags(planet.type, planet.habitable, planet.heavy_metals)


@cache
def _planet_tags(kind: PlanetType, habitable: bool, metals: bool) -> tuple[str, ...]:
    """The first is its kind."""
    return kind.removeprefix("asteroid-"), *_true(giant=kind in GIANT_PLANETS, habitable=habitable, metals=metals)


@cache
def _count_tags(count: int) -> frozenset[str]:
    return _true(
        planets=count > 0,
        no_planets=count == 0,
        one_planet=count == 1,
        several_planets=count > 1,
        many_planets=count > 5,
    )


def _life_tags(life: Life | None, home: Planet | None) -> set[str]:
    if life is None:
        return {"lifeless"}
    spacefaring = life.level in ("interplanetary", "interstellar")
    tags = {"life", life.level, life.basis, life.shape or life.basis} | _true(
        wildlife=not life.intelligent,
        intelligent=life.intelligent,
        industrial=life.intelligent and life.level != "pre-industrial",
        spacefaring=spacefaring,
        planetbound=life.intelligent and not spacefaring,
        animal=life.shape not in _SESSILE,
    )
    if home is None:
        return tags | {"adrift"}
    kind = "giant" if home.giant else "air" if home.type.endswith("terrestrial") else _tags_of_one(home)[0]
    return tags | {"settled", f"home-{kind}"}


def word_for(system: System, part: str) -> str:
    """What `{part}` stands for in a text whose tags the system has."""
    if part in ("count", "suns"):
        count = len(system.planets if part == "count" else system.stars)
        return _NUMBERS[count] if count < len(_NUMBERS) else str(count)
    if part == "creatures":
        return _CREATURES[system.life.shape if system.life else None]
    named = {"home": system.home, "inner": system.planets[0], "outer": system.planets[-1]}
    planet = named.get(part) or next(planet for planet in system.planets if part in _tags_of_one(planet))
    orbit = [each.id for each in system.planets].index(planet.id)
    if planet.type == "asteroid-belt":
        return "the belt"
    if len(system.planets) == 1:
        return "the lone planet"
    return f"the {_ORDINALS[orbit]} planet" if orbit < len(_ORDINALS) else f"planet {orbit + 1}"
