"""Each star's entries: its arrival, its scene's results, its survey, its people and its remnant."""

from collections import defaultdict

from sfprint.campaign.views import survey_of
from sfprint.dice.streams import Dice
from sfprint.documents.solo.entries import (
    Answer,
    Arrival,
    Contact,
    Entries,
    Findings,
    Key,
    Option,
    Remnant,
    RemnantFindings,
    SceneResult,
    Sighting,
    StarFinder,
    Surveying,
)
from sfprint.documents.solo.story import Story, actor_of, effects_of
from sfprint.starfaring.characters import Character, master_of
from sfprint.starfaring.outcomes import Outcome
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.instruments import FINDER_RANGE
from sfprint.starfaring.play.knowledge import uncharted
from sfprint.starfaring.play.scenes import likeliest_actor, turns_saved
from sfprint.starfaring.rewards import contact_pay, survey_pay
from sfprint.starfaring.scenes.matching import script_of, with_words
from sfprint.starfaring.scenes.models import Result, Script
from sfprint.starfaring.systems import GATE, Scene, System
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import distance

FINDER = Key("dark stars", "finder")
_VOLUNTEERS = 3


def arrival_at(system: System) -> Key:
    return Key(system.id, "arrival")


def remnant_of(system: System) -> Key:
    return Key(system.id, "remnant")


def _price(result: Result) -> Outcome:
    """What a crew can see that a sure thing will cost it."""
    return Outcome(money=min(0, result.money), turns=result.turns, days=result.days)


class Star:
    def __init__(self, system: System, ours: ShipInPlay, story: Story, dice: Dice) -> None:
        self._system, self._ours, self._story, self._dice = system, ours, story, dice
        self._rules = ours.rules
        self._survey = Surveying(ours.rules.survey_length(len(system.planets)), self._key("findings"))
        self._search = story.search_at(system)
        self._surveyed = self._key("contact") if system.intelligent else self._search

    def _key(self, part: str) -> Key:
        return Key(self._system.id, part)

    def _pay(self, system: System) -> int:
        return sum(payment.amount for payment in survey_pay(system, self._rules))

    def _volunteer(self, scene: Scene) -> Character | None:
        """Whoever has the post that the scene names, or else one of the best few, so that no one does everything."""
        best, save = likeliest_actor(self._ours, scene), scene.save
        if not (best and save) or best.occupation.casefold() in scene.roll.casefold():
            return best
        able = (each for each in self._ours.living if not each.helpless and each.saving_roll(save) is not None)
        ranked = sorted(able, key=lambda member: (member.health is None, member.saving_roll(save)))
        return self._dice.at("volunteer").pick(ranked[:_VOLUNTEERS])

    def _result(self, result: Result, who: Character | None) -> SceneResult:
        ours, system = self._ours, self._system
        rest = [member for member in ours.living if member is not who]
        others = self._dice.at("others").shuffled([member for member in rest if member.breathes] or rest)[:1]
        cast = {"{who}": who, "{other}": next(iter(others), None), "{captain}": master_of(ours.ship.crew)}
        text = with_words(result.text, {gap: member.name if member else "somebody" for gap, member in cast.items()})
        effects = effects_of(result, ours, who, others)._replace(
            contact=result.contact if system.intelligent else 0,
            space="normal" if result.turns or result.days else "subspace",
        )
        turns = self._survey.turns - turns_saved(ours, system, result)
        return SceneResult(text, effects, self._survey._replace(turns=turns))

    def _scene(self, script: Script, who: Character | None) -> tuple[list[Option], dict[Key, SceneResult]]:
        """The GM's own scene has no results but its stake, which is kept back until the reader has chosen."""
        if not script.scripted:
            key = self._key("stake")
            return [Option("", key)], {key: SceneResult(script.scene.stake, None, self._survey)}
        options: list[Option] = []
        results: dict[Key, SceneResult] = {}
        for number, option in enumerate(script.options):
            keys = {name: self._key(f"{name} {number}") for name in option.results}
            results |= {keys[name]: self._result(result, who) for name, result in option.results.items()}
            if option.result:
                options.append(Option(option.text, keys["result"], price=_price(option.result)))
            else:
                options.append(Option(option.text, keys["success"], keys["failure"], option.die_needs))
        return options, results

    def _arrival(self) -> Entries:
        system = self._system
        giant = any(planet.giant for planet in system.planets)
        entry = Arrival(system.name, system.description, len(system.planets), giant, self._survey, self._surveyed)
        if scene := system.scene:
            who = self._volunteer(scene)
            options, results = self._scene(script_of(scene), who)
            entry = entry._replace(scene=scene, actor=actor_of(who, scene.save), options=tuple(options))
            yield from results.items()
        yield arrival_at(system), entry

    def _people(self) -> Entries:
        people = next((each for each in self._ours.game.species.values() if each.home == self._system.id), None)
        pay = sum(payment.amount for payment in contact_pay(self._system, self._rules))
        friendly, rebuffed = self._key("friendly"), self._key("rebuffed")
        yield self._key("contact"), Contact(people, friendly, rebuffed, self._search)
        yield friendly, Answer(people, pay, self._search)
        yield rebuffed, Answer(people, None, self._search)

    def _remnant(self, then: Key) -> Entries:
        system, cinders = self._system, self._system.as_remnant()
        pay, crystals = self._pay(changed(cinders, crystals=False)), self._rules.reward("crystals")
        survey = self._survey._replace(findings=self._key("cinders"))
        yield remnant_of(system), Remnant(pay + crystals * system.crystals, survey)
        findings = RemnantFindings(
            description=cinders.description,
            pay=pay + crystals,
            papers=self._story.loose_papers(system),
            then=then,
            pay_again=0 if system.crystals else crystals,
            again=self._search,
        )
        yield survey.findings, findings

    def entries(self) -> Entries:
        system, story = self._system, self._story
        then = story.first_site(system, self._surveyed)
        papers, people = story.loose_papers(system), story.strangers(system)
        yield from self._arrival()
        yield self._survey.findings, Findings(survey_of(system), self._pay(system), papers, people, then)
        yield from story.sites(system, self._surveyed)
        if system.intelligent:
            yield from self._people()
        if system.unstable:
            yield from self._remnant(then)


def dark_stars(ours: ShipInPlay) -> Entries:
    """What a star finder shows, from the Gate and from each star on the chart. Nothing, if none is in its range."""
    systems = list(ours.game.systems.values())
    dark = [system for system in systems if uncharted(ours, system)]
    charted = sorted((system.name, system.position) for system in systems if not uncharted(ours, system))
    places: dict[tuple[Key, ...], list[str]] = defaultdict(list)
    for name, position in [("the Gate", GATE), *charted]:
        near = sorted(dark, key=lambda system: distance(position, system.position))
        in_range = (system for system in near if distance(position, system.position) <= FINDER_RANGE)
        places[tuple(Key(system.id, "sighting") for system in in_range)].append(name)
    if bearings := tuple((tuple(names), keys) for keys, names in places.items() if keys):
        yield FINDER, StarFinder(bearings)
    for system in dark:
        parsecs = distance(GATE, system.position)
        sighting = Sighting(system.name, system.primary.title, system.position, parsecs, arrival_at(system))
        yield Key(system.id, "sighting"), sighting
