"""Starfaring's things as lines and tables."""

from collections.abc import Sequence

from sfprint.api.results import Listing, Summary
from sfprint.campaign.story_views import CastView
from sfprint.campaign.views import CrewView, PeopleView, PlayerView, ShipView, SystemView
from sfprint.files import markdown
from sfprint.starfaring.characters import Character, Person
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.phrases import biology, coordinates
from sfprint.starfaring.play.damage import damage_words
from sfprint.starfaring.play.status import ailments
from sfprint.starfaring.rewards import worth
from sfprint.starfaring.ships import CRYSTALS, Ship, Vessel, is_raider
from sfprint.starfaring.species import Species
from sfprint.starfaring.story.clue_words import BURNT
from sfprint.starfaring.story.models import CastMember, Handout, StoryThing, Thread
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.story.progress import handouts_of
from sfprint.starfaring.systems import GATE, Planet, Position, Star, System
from sfprint.starfaring.travel import STANDARDS, distance, parsecs_a_day
from sfprint.starfaring.world import AnyThing, Campaign
from sfprint.wording import counted, listed, spelled, those_true

_SKY = ("Name", "x, y, z", "Parsecs", "Star")
ATTRIBUTE_HEADINGS = ("Mentality", "Psi", "Physique", "Health")


def _sky(name: str, position: Position, stars: Sequence[Star]) -> tuple[str, ...]:
    companions = f" +{len(stars) - 1}" if stars[1:] else ""
    return name, coordinates(position), f"{distance(GATE, position):.1f}", stars[0].title + companions


def _finds(life: str, *, habitable: bool, crystals: bool) -> str:
    return ", ".join(those_true({f"{life} life": life, "habitable": habitable, "CRYSTALS": crystals}))


def systems_listing(systems: Sequence[System], rules: HouseRules) -> Listing:
    def row(system: System) -> tuple[object, ...]:
        finds = _finds(system.life.level if system.life else "", habitable=system.habitable, crystals=system.crystals)
        sky = _sky(system.name, system.position, system.stars)
        return system.id, *sky, len(system.planets), worth(system, rules), finds

    return Listing(("Id", *_SKY, "Planets", "Worth", "Finds"), map(row, systems))


def attributes_of(member: Person) -> list[int | str]:
    figures = (member.mentality_now, member.psi_now or None, member.physique_now, member.health_now)
    return ["–" if figure is None else figure for figure in figures]


def crew_listing(crew: Sequence[Person]) -> Listing:
    def row(number: int, member: Person) -> tuple[object, ...]:
        detail = f"{member.charge:.2f}×{member.efficiency:.2f}" if member.kind == "robot" else member.sex
        post = member.occupation if member.alive else "dead"
        return number, member.name, f"{member.kind} {detail}", post, *attributes_of(member)

    return Listing(("No.", "Name", "Kind", "Post", *ATTRIBUTE_HEADINGS), [row(*each) for each in enumerate(crew, 1)])


def crystals_of(ship: Vessel) -> str:
    return ", ".join(f"{name.title()} {ship.rating_now(name)}" for name in CRYSTALS)


def raider_figures(ship: Ship) -> str:
    left = ship.rating_now("vishnu") * STANDARDS - ship.state.soaked
    return f"weapon {ship.rating_now('shiva') * STANDARDS:,}, can take {max(0, left):,}"


def ship_summary(ship: Vessel, crew: Sequence[Person], number: int | None = None) -> Summary:
    title = f"{number}. {ship.name}" if number else ship.name
    yield f"{title}: {counted(ship.bions, 'bion')}, {crystals_of(ship)}, engine {ship.warp_now}"
    speed = f"warp {ship.top_speed()} ({counted(parsecs_a_day(ship.top_speed()), 'parsec')} a day)"
    yield f"Top speed {speed}. Cash {ship.cash:,} mc., owes {ship.loan.owed:,} mc."
    if (state := ship.state).clock or state.lost or state.seized:
        place = "at home" if state.space == "home" else f"at {coordinates(state.position)}"
        fate = "".join(those_true({" Lost.": state.lost, " Seized.": state.seized}))
        yield f"Day {state.day:,}, {place}, after {counted(state.trips, 'trip')}.{fate}"
    if ship.past:
        yield ship.past
    yield crew_listing(crew)


def _planets_listing(planets: Sequence[Planet]) -> Listing:
    def row(planet: Planet) -> tuple[object, ...]:
        finds = ", ".join(those_true({"habitable": planet.habitable, "heavy metals": planet.heavy_metals}))
        return planet.id, planet.type, planet.gravity or "–", planet.moons, finds

    return Listing(("Id", "Type", "Gravity", "Moons", "Finds"), map(row, planets))


def thing_summary(thing: AnyThing, rules: HouseRules) -> Summary:
    if isinstance(thing, System):
        yield systems_listing([thing], rules)
        yield thing.description
    elif isinstance(thing, Ship):
        yield from ship_summary(thing, thing.crew)
    elif isinstance(thing, Character):
        yield crew_listing([thing])
    elif isinstance(thing, Species):
        yield f"{thing.name}: {biology(thing.basis, thing.shape)}. {thing.body} {thing.custom}"
        yield Listing([name.replace("_", " ").title() for name in thing.dice], [list(thing.dice.values())])
    else:
        yield _planets_listing([thing])


def _handouts_listing(handouts: Sequence[Handout], names: Names) -> Listing:
    def row(handout: Handout) -> tuple[str, ...]:
        found = names.of(handout.found) + (f", trip {handout.trip}" if handout.trip else "")
        return handout.id, names.title(handout), handout.style, found, names.of(handout.points_to or "")

    return Listing(("Id", "Handout", "Style", "Found at", "Points to"), [row(handout) for handout in handouts])


def story_summary(campaign: Campaign, thing: Thread | Handout) -> Summary:
    names = Names(campaign)
    if isinstance(thing, Handout):
        yield _handouts_listing([thing], names)
        yield markdown.plain(names.worded(thing).text.replace(BURNT, "…"))
        return
    yield markdown.plain(names.worded(thing).truth)
    if handouts := [handout for handout in handouts_of(campaign, thing) if handout.style != "rumour"]:
        yield _handouts_listing(handouts, names)


def _story_listings(campaign: Campaign) -> Summary:
    names = Names(campaign)

    def row(thread: Thread) -> tuple[str, ...]:
        sites = ", ".join(names.of(site.system) for site in thread.sites)
        state = f"ended on trip {thread.ended.trip}" if thread.ended else "open"
        return thread.id, names.fill(thread.name), sites, names.of(thread.ending.system or ""), state

    if campaign.threads:
        yield ""
        yield Listing(("Id", "Thread", "Sites", "Ends at", ""), [row(thread) for thread in campaign.threads])
    if campaign.cast:
        yield ""
        rows = [
            (one.id, one.name, names.fill(one.occupation), names.of(one.at or ""), "" if one.alive else "dead")
            for one in campaign.cast
        ]
        yield Listing(("Id", "Cast", "Part", "At", ""), rows)
    if handouts := [handout for handout in campaign.handouts if handout.style != "rumour"]:
        yield ""
        yield _handouts_listing(handouts, names)


def campaign_summary(campaign: Campaign) -> Summary:
    yield f"{campaign.name}, seed {campaign.recipe.seed}, out of {campaign.homeworld.name}\n"
    yield systems_listing(campaign.cluster.systems, campaign.house_rules)
    for ship in campaign.all_ships:
        yield ""
        if is_raider(ship):
            yield f"{ship.name}: {'destroyed' if ship.state.lost else raider_figures(ship)}"
        else:
            yield from ship_summary(ship, ship.crew)
    if campaign.species:
        yield ""
        rows = [(people.name, people.home or "–", people.basis, people.shape or "–") for people in campaign.species]
        yield Listing(("Species", "Home", "Basis", "Shape"), rows)
    yield from _story_listings(campaign)


def _known_systems(systems: Sequence[SystemView]) -> Listing:
    rows = []
    for system in systems:
        found: tuple[object, str] = ("", "unsurveyed")
        if survey := system.survey:
            habitable = any(planet.habitable for planet in survey.planets)
            life = survey.life.level if survey.life else ""
            found = len(survey.planets), _finds(life, habitable=habitable, crystals=survey.crystals)
        rows.append((*_sky(system.name, system.position, system.stars), *found))
    return Listing((*_SKY, "Planets", "Finds"), rows)


def view_summary(view: PlayerView) -> Summary:
    yield f"{view.name}, as known aboard {view.ship.name}\n"
    yield _known_systems(view.cluster.systems)
    yield ""
    yield from ship_summary(view.ship, view.ship.crew)
    if view.handouts:
        yield f"\nHandouts: {'; '.join(handout.name for handout in view.handouts)}."
    if view.cast:
        yield f"\nPeople met: {'; '.join(member.name for member in view.cast)}."


def _labelled(**facts: object) -> Summary:
    return (f"{spelled(label)}: {fact}" for label, fact in facts.items() if fact)


def _person_facts(member: Person) -> Summary:
    psi = f"{counted(member.psi_use, 'use')}, back in {counted(member.psi_recovery, 'day')}" if member.psi else ""
    money = member.money and f"{member.money:,} mc."
    return _labelled(player=member.player, psi=psi, kit=", ".join(member.equipment), money=money, quirk=member.quirk)


def thing_in_full(thing: AnyThing | StoryThing, campaign: Campaign) -> Summary:
    """For the GM."""
    names, rules = Names(campaign), campaign.house_rules
    if isinstance(thing, Thread | Handout):
        yield thing.name
        yield from story_summary(campaign, thing)
    else:
        yield from thing_summary(thing, rules)
    if isinstance(thing, System):
        if thing.planets:
            yield _planets_listing(thing.planets)
        peoples = listed([people.name for people in campaign.species if people.home == thing.id])
        knowers = listed([ship.name for ship in campaign.ships if thing.id in ship.state.surveyed])
        scene = thing.scene and f"{thing.scene.title}. {thing.scene.situation}"
        yield from _labelled(people=peoples, scene=scene, surveyed_by=knowers)
    elif isinstance(thing, CastMember):
        thing = names.worded(thing)
        yield from _labelled(met_at=names.of(thing.at or ""), wants=thing.wants, says=thing.says)
    elif isinstance(thing, Character):
        ship = next(ship for ship in campaign.all_ships if thing in ship.crew)
        today = ", ".join(ailments(thing, ship.state.clock))
        yield from _labelled(aboard=ship.name, species=names.of(thing.species or ""), today=today)
        yield from _person_facts(thing)
    elif isinstance(thing, Ship):
        yield from _labelled(stores=", ".join(thing.equipment), damage=damage_words(thing.state.damage))
    elif isinstance(thing, Species):
        yield from _labelled(home=names.of(thing.home or ""), wants=thing.wants, taboo=thing.taboo)
    yield from _labelled(notes=markdown.plain(thing.notes), secret=markdown.plain(thing.secret))


def known_thing_summary(view: SystemView | ShipView | CrewView | PeopleView | CastView) -> Summary:
    if isinstance(view, SystemView):
        yield _known_systems([view])
        if view.survey:
            yield view.survey.description
            yield from _labelled(notes=markdown.plain(view.survey.notes))
        return
    if isinstance(view, ShipView):
        yield from ship_summary(view, view.crew)
    elif isinstance(view, CrewView):
        yield crew_listing([view])
        yield from _person_facts(view)
    elif isinstance(view, PeopleView):
        yield f"{view.name}: {biology(view.basis, view.shape)}. {view.body} {view.custom}"
    else:
        yield view.name
    yield from _labelled(notes=markdown.plain(view.notes))
