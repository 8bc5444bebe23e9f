"""A whole campaign, as `campaign.yaml` holds it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from sfprint.files.formats import FORMAT_2
from sfprint.files.models.fields import Count, Model, Name, Term
from sfprint.files.print_options import PrintOptions
from sfprint.limits import (
    LARGEST_RADIUS,
    MOST_CAST,
    MOST_CREW,
    MOST_HANDOUTS,
    MOST_PLAYERS,
    MOST_SHIPS,
    MOST_SYSTEMS,
    MOST_THREADS,
)
from sfprint.starfaring.characters import Character
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.prequels import Prequel
from sfprint.starfaring.ships import Opponent, Ship
from sfprint.starfaring.species import Species
from sfprint.starfaring.story.models import CastMember, Handout, StoryThing, Thread
from sfprint.starfaring.systems import Cluster, Planet, System

FORMAT = 2  # the newest
GENERATOR = 1
BOUNTY = 50_000
Method = Literal["dice", "calculator", "cards"]
ScenarioType = Literal["exploration", "contest", "attack"]
Attacker = Literal["slish", "robot", "human"]
AnyThing = System | Planet | Ship | Character | Species


class Recipe(Model):
    """What the campaign was rolled with. The hazard tracks and the dice of play still come from its seed."""

    seed: str = ""
    generator: int = Field(1, ge=1, le=GENERATOR, description="Which way of rolling. Left out, it is always 1.")
    stars: int = Field(30, ge=1, le=MOST_SYSTEMS)
    radius: int = Field(10, ge=1, le=LARGEST_RADIUS)
    method: Annotated[Method, Term] = "dice"
    ships: int = Field(1, ge=0, le=MOST_SHIPS)
    crew: int | None = Field(None, ge=0, le=MOST_CREW)
    players: int | None = Field(None, ge=1, le=MOST_PLAYERS)
    scenario: Annotated[ScenarioType, Term] = "exploration"
    enemy: Annotated[Attacker, Term] | None = None


class HomeworldView(Model):
    """Players read all of this in their briefing."""

    name: Name = "Homeworld"
    interest: int = Field(20, ge=0, le=1_000, description="Per cent, charged once on a loan.")
    lender: str = "the planetary government"
    description: str = ""
    motive: str = ""
    farewell: str = ""
    notes: Annotated[str, FORMAT_2] = Field("", description="Markdown, which players read.")


class Homeworld(HomeworldView):
    secret: Annotated[str, FORMAT_2] = Field("", description="Markdown, which only the GM ever reads.")


class Scenario(Model):
    """Players read all of this in their briefing."""

    type: Annotated[ScenarioType, Term] = "exploration"
    bounty: Count | None = Field(None, description="In a contest, what the first colony world pays.")
    enemy: Name | None = Field(None, description="In an attack, what the attackers are called.")

    @property
    def prize(self) -> int:
        return BOUNTY if self.bounty is None else self.bounty


class Campaign(Model):
    format: int = Field(1, ge=1, le=FORMAT)
    name: Name
    recipe: Recipe = Field(default_factory=Recipe)
    house_rules: HouseRules = Field(default_factory=HouseRules)
    print: PrintOptions = Field(default_factory=PrintOptions)
    homeworld: Homeworld = Field(default_factory=Homeworld)
    scenario: Scenario = Field(default_factory=Scenario)
    cluster: Cluster = Field(default_factory=Cluster)
    ships: Annotated[tuple[Ship, ...], Field(max_length=MOST_SHIPS)] = ()
    species: Annotated[tuple[Species, ...], Field(max_length=MOST_SYSTEMS)] = ()
    opponents: Annotated[tuple[Opponent, ...], Field(max_length=MOST_SHIPS)] = ()
    threads: Annotated[tuple[Thread, ...], Field(max_length=MOST_THREADS), FORMAT_2] = ()
    cast: Annotated[tuple[CastMember, ...], Field(max_length=MOST_CAST), FORMAT_2] = ()
    handouts: Annotated[tuple[Handout, ...], Field(max_length=MOST_HANDOUTS), FORMAT_2] = ()
    previously: Annotated[tuple[Prequel, ...], FORMAT_2] = Field((), description="The campaigns that this one follows.")
    notes: Annotated[str, FORMAT_2] = Field("", description="Markdown, which players read.")
    secret: Annotated[str, FORMAT_2] = Field("", description="Markdown, which only the GM ever reads.")

    @property
    def all_ships(self) -> tuple[Ship, ...]:
        """The players', and then the GM's."""
        return (*self.ships, *self.opponents)

    def all_things(self) -> tuple[AnyThing | StoryThing, ...]:
        """The world's, and then the story's."""
        return (*self.things(), *self.story_things())

    def story_things(self) -> tuple[StoryThing, ...]:
        """Their ids are apart from the world's, so that no story can alter what is added to the world."""
        return (*self.threads, *self.cast, *self.handouts)

    def things(self) -> Iterator[AnyThing]:
        for system in self.cluster.systems:
            yield system
            yield from system.planets
        for ship in self.all_ships:
            yield ship
            yield from ship.crew
        yield from self.species
