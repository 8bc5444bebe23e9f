"""Star systems: their stars, planets and life."""

import re
from collections.abc import Container
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator, model_validator

from sfprint.files.formats import FORMAT_2
from sfprint.files.models.fields import Id, Model, Name, Term
from sfprint.limits import LARGEST_RADIUS, MOST_SYSTEMS
from sfprint.starfaring.things import Thing, changed

StarType = Literal[
    "o", "b", "a", "f", "g", "k", "m", "white-giant", "red-giant",
    "b-supergiant", "f-supergiant", "g-supergiant", "k-supergiant", "m-supergiant",
    "white-dwarf", "black-dwarf", "nova", "black-hole", "nebula", "dust-cloud",
]  # fmt: skip
PlanetType = Literal[
    "airless", "asteroid-belt", "sub-terrestrial", "terrestrial", "super-terrestrial",
    "gas-giant", "jovian", "super-jovian",
]  # fmt: skip
LifeLevel = Literal[
    "non-intelligent", "pre-industrial", "pre-atomic", "high-technology", "united-world",
    "interplanetary", "interstellar",
]  # fmt: skip
LifeBasis = Literal["carbon", "methane", "chlorine", "silicon", "robotic", "ectoplasm", "energy"]
LifeShape = Literal[
    "bacterial", "amoeboid", "fungoid", "vegetable", "insectoid", "arachnoid",
    "ichthyoid", "reptilian", "avian", "tentacled", "mammalian", "humanoid",
]  # fmt: skip
Find = Literal["crystals", "habitable", "aliens"]

Coordinate = Annotated[int, Field(ge=-LARGEST_RADIUS, le=LARGEST_RADIUS)]
Position = tuple[Coordinate, Coordinate, Coordinate]
MOST_PLANETS = 100
GATE: Position = (0, 0, 0)

CLOUDS = ("nebula", "dust-cloud")
REMNANTS = ("white-dwarf", "black-dwarf", "nova", "black-hole")
DARK = ("black-dwarf", "black-hole")
UNSTABLE = ("o", "b", "a", "b-supergiant")
GIANT_PLANETS = ("gas-giant", "jovian", "super-jovian")
_REMNANT = (
    "A shell of burning gas is still spreading from the place where the star was. "
    "Nothing answers on any band, and the crystal sensor will not stop ringing."
)


def spectral_letter(star_type: StarType) -> str:
    """'g' for a G star or a G supergiant; nothing for the types that have no subclass."""
    letter = star_type.removesuffix("-supergiant")
    return letter if len(letter) == 1 else ""


_STAR_TITLE = re.compile(r"([obafgkm])[ -]?(\d)?(?:[ -]+star| ?v)?([ -]+supergiant)?")


class Star(Model):
    """Its title will do for one: G4, B3 supergiant or white dwarf."""

    type: Annotated[StarType, Term]
    subclass: Annotated[int, Field(ge=0, le=9)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_title(cls, given: Any) -> Any:
        if not isinstance(given, str):
            return given
        if title := _STAR_TITLE.fullmatch(given.strip().lower()):
            return {"type": title[1] + ("-supergiant" if title[3] else ""), "subclass": title[2]}
        return {"type": given}

    @property
    def title(self) -> str:
        """'G4 star', 'B3 supergiant', 'white dwarf'."""
        letter = spectral_letter(self.type)
        if not letter:
            return self.type.replace("-", " ")
        noun = "star" if self.type == letter else "supergiant"
        return f"{letter.upper()}{'' if self.subclass is None else self.subclass} {noun}"


class Planet(Thing):
    type: Annotated[PlanetType, Term]
    gravity: Annotated[float, Field(gt=0, le=1_000)] | None = None
    moons: Annotated[int, Field(ge=0, le=999)] = 0
    largest_moon: Annotated[PlanetType, Term] | None = None
    habitable: bool = False
    heavy_metals: bool = False

    @property
    def giant(self) -> bool:
        return self.type in GIANT_PLANETS


class Life(Model):
    """It lives on `planet` or, where there is none, in `habitat`."""

    level: Annotated[LifeLevel, Term]
    basis: Annotated[LifeBasis, Term] = "carbon"
    shape: Annotated[LifeShape, Term] | None = None
    planet: Id | None = None
    habitat: str = ""

    @property
    def intelligent(self) -> bool:
        return self.level != "non-intelligent"


class Scene(Model):
    """Something for the GM to run. As secret as a `secret`."""

    title: str = ""
    situation: str = ""
    choice: str = ""
    save: Annotated[Literal["mentality", "physique", "health"], Term] | None = None
    roll: str = ""
    stake: str = ""


class Former(Model):
    """What a supernova burnt away. A ship that has not heard of it still has these on its chart."""

    description: str = ""
    life: Life | None = None
    habitable: tuple[Id, ...] = ()


class System(Thing):
    """One that has `exploded` keeps its `stars`, since the light of it takes years to reach the Gate."""

    name: Name
    position: Position
    stars: Annotated[tuple[Star, ...], Field(min_length=1, max_length=20)] = (Star(type="g"),)
    planets: Annotated[tuple[Planet, ...], Field(max_length=MOST_PLANETS)] = ()
    life: Life | None = None
    crystals: bool = False
    hidden: bool | None = None
    planted: tuple[Annotated[Find, Term], ...] = ()
    description: str = ""
    scene: Scene | None = None
    exploded: Annotated[bool, FORMAT_2] = Field(False, description="It is a supernova remnant.")
    former: Annotated[Former | None, FORMAT_2] = None

    @field_validator("position", "stars", mode="before")
    @classmethod
    def _without_brackets(cls, given: Any) -> Any:
        if isinstance(given, str):
            given = given.strip("()").split(",")
        if not isinstance(given, list):
            return given
        return [re.sub("[−–—]", "-", part) if isinstance(part, str) else part for part in given]

    @field_validator("life", mode="before")
    @classmethod
    def _from_its_level(cls, given: Any) -> Any:
        if isinstance(given, str):
            return None if given.strip().lower() in ("none", "no", "false") else {"level": given}
        return given

    @property
    def primary(self) -> Star:
        return self.stars[0]

    @property
    def dark(self) -> bool:
        return all(star.type in DARK for star in self.stars)

    @property
    def starts_hidden(self) -> bool:
        """Unless the GM says otherwise, a system with nothing shining cannot be seen from the Gate."""
        return self.dark if self.hidden is None else self.hidden

    @property
    def unstable(self) -> bool:
        return not self.exploded and any(star.type in UNSTABLE for star in self.stars)

    def as_remnant(self) -> "System":
        """Its planets stay in their orbits, as cinders."""
        habitable = tuple(planet.id for planet in self.planets if planet.habitable)
        return changed(
            self,
            exploded=True,
            former=Former(description=self.description, life=self.life, habitable=habitable),
            description=_REMNANT,
            planets=tuple(changed(planet, habitable=False) if planet.habitable else planet for planet in self.planets),
            life=None,
            scene=None,
            crystals=True,
        )

    def as_known_to(self, remnants: Container[str]) -> "System":
        """As a ship has it that knows only of these remnants."""
        if not self.exploded or self.id in remnants:
            return self
        former = self.former or Former()
        planets = tuple(changed(each, habitable=each.habitable or each.id in former.habitable) for each in self.planets)
        life = former.life or self.life
        return changed(self, exploded=False, former=None, description=former.description, life=life, planets=planets)

    @property
    def habitable(self) -> bool:
        return any(planet.habitable for planet in self.planets)

    @property
    def intelligent(self) -> bool:
        return self.life is not None and self.life.intelligent

    @property
    def home(self) -> Planet | None:
        """The planet that its life lives on: the one named, or else the likeliest."""
        if self.life is None:
            return None
        named = (planet for planet in self.planets if planet.id == self.life.planet)
        return next(named, None) or (None if self.life.habitat else likeliest_home(self.planets))


_BY_LIKELIHOOD_OF_LIFE = (
    "terrestrial", "super-terrestrial", "sub-terrestrial", "super-jovian", "jovian", "gas-giant",
    "airless", "asteroid-belt",
)  # fmt: skip


def likeliest_home(planets: tuple[Planet, ...]) -> Planet | None:
    return min(planets, key=lambda p: (not p.habitable, _BY_LIKELIHOOD_OF_LIFE.index(p.type)), default=None)


class Cluster(Model):
    radius: Annotated[int, Field(ge=1, le=LARGEST_RADIUS)] = 10
    systems: Annotated[tuple[System, ...], Field(max_length=MOST_SYSTEMS)] = ()
