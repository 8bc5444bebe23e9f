"""Adds one thing to a campaign, rolling whatever was not given."""

from collections.abc import Sequence
from itertools import count

from sfprint.campaign.editing.revisions import Revision
from sfprint.dice.streams import Dice
from sfprint.files.models.validation import amended, checked
from sfprint.files.names import part_ids
from sfprint.limits import MOST_CREW
from sfprint.starfaring.characters import Character, Kind
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.loans import used_ship_value
from sfprint.starfaring.rolling.completing import (
    Given,
    complete_character,
    complete_planet,
    complete_species,
    complete_system,
    free_position,
)
from sfprint.starfaring.rolling.crews import BRAIN, roll_hiring_hall, with_own_face
from sfprint.starfaring.rolling.ships import roll_ship_lot, roll_used_ship
from sfprint.starfaring.rolling.words import roll_look, word_list
from sfprint.starfaring.ships import Loan, Opponent, Ship
from sfprint.starfaring.species import Species
from sfprint.starfaring.systems import Planet, System
from sfprint.starfaring.things import changed

_TRIES_FOR_A_NEW_LOOK = 100
_LARGEST_LOAN = 10**10  # which the highest interest leaves within a count's limit


def add_system(
    revision: Revision,
    given: Given,
    coordinates: Sequence[int | None] = (None, None, None),
    planets: int | None = None,
    dice: Dice | None = None,
) -> System:
    system_id, next_dice = revision.next_system()
    dice = dice or next_dice
    position = tuple(coordinates)
    if None in coordinates:
        position = free_position(dice.at("position"), revision.world.cluster.radius, revision.reserved, coordinates)
    given = {"id": system_id, "position": position, **given}
    system = complete_system(dice, revision.rules, revision.taken, given, planets=planets)
    revision.put(system)
    return system


def add_planet(revision: Revision, system: System, given: Given) -> Planet:
    given = {"id": revision.id_within(system), **given}
    planet = complete_planet(revision.dice.at("added", given["id"]), revision.rules, given)
    revision.put(planet, system.id)
    return planet


def _species_dice(revision: Revision, home: System | None) -> Dice:
    """The first stream that gives a look which no other species has."""
    looks = {people.look for people in revision.species.values()}
    path = ("species", home.id) if home else ("species",)
    for attempt in range(_TRIES_FOR_A_NEW_LOOK):
        dice = revision.dice.at(*path, attempt) if attempt else revision.dice.at(*path)
        if roll_look(dice) not in looks:
            return dice
    return revision.dice.at(*path, _TRIES_FOR_A_NEW_LOOK)


def add_species(revision: Revision, given: Given, home: System | None, dice: Dice | None = None) -> Species:
    if given.get("name"):
        given = {"id": revision.id_for(given["name"], "species"), **given}
    people = complete_species(dice or _species_dice(revision, home), revision.rules, revision.taken, given, home)
    revision.put(people)
    return people


def any_species(revision: Revision, ship: Ship) -> Species:
    """For an alien recruit: travellers from outside the cluster, since any other people would betray a secret."""
    travellers = [people for people in revision.species.values() if people.home is None]
    dice = revision.dice.at("added", revision.id_within(ship), "species")
    return dice.pick(travellers) if travellers else add_species(revision, {}, None)


def _unrolled(member: Character, given: Given) -> Given:
    """For one who is given in full, what is left blank. A psi whose uses were not given still needs them."""
    body = {"robot": ("charge", "efficiency"), "shell": ("psi", "health"), "android": ("physique", "health")}
    if not given.keys() >= {"name", "mentality", *body.get(member.kind, ("psi", "physique", "health"))}:
        return {}
    blank = {"quirk": "", "sex": "neuter"} | ({} if member.psi else {"psi_use": 0, "psi_recovery": 0})
    return {field: value for field, value in blank.items() if field not in given}


def _take_aboard(revision: Revision, ship: Ship, member: Character) -> None:
    """An alien tells the crew of her people."""
    revision.put(member, ship.id)
    ship = revision.ships[ship.id]
    if member.species and member.species not in ship.state.peoples and not isinstance(ship, Opponent):
        revision.put(changed(ship, state=changed(ship.state, peoples=(*ship.state.peoples, member.species))))


def add_character(
    revision: Revision, ship: Ship, given: Given, species: Species | None = None, dice: Dice | None = None
) -> Character:
    """A newcomer takes the first post that nobody aboard holds."""
    given = {"id": revision.id_within(ship), **given}
    dice = dice or revision.dice.at("added", given["id"])
    member = complete_character(dice, revision.rules, revision.taken, given, species)
    if "occupation" not in given:
        held = {mate.occupation for mate in ship.crew}
        vacant = next((post for post in ("Captain", "Gunner", *word_list("crew")["post"]) if post not in held), "Crew")
        member = changed(member, occupation=BRAIN if member.kind == "shell" else vacant)
    member = with_own_face(changed(member, **_unrolled(member, given)), ship.crew)
    _take_aboard(revision, ship, member)
    return member


def hire_from_hall(revision: Revision, ship: Ship, given: Given, seed: str, pick: int, kind: Kind | None) -> Character:
    """The hall was printed with no campaign, and so with no house rules. An alien brings its species."""
    hall, peoples = roll_hiring_hall(seed, HouseRules(), pick, kind)
    fields = {"id": revision.id_within(ship), **given}
    if peoples and revision.species.get(peoples[-1].id) != peoples[-1]:
        people = amended(peoples[-1], {"id": revision.id_for(peoples[-1].name, "species")})
        revision.put(people)
        fields["species"] = people.id
    member = amended(hall[-1], fields)
    _take_aboard(revision, ship, member)
    return member


def on_loan(revision: Revision, ship: Ship) -> Ship:
    """A used ship, valued at this campaign's prices and lent at its homeworld's interest."""
    principal = min(used_ship_value(ship, revision.rules) + ship.cash, _LARGEST_LOAN)
    return changed(ship, loan=Loan.of(principal, revision.world.homeworld.interest))


def next_used_ship(revision: Revision, crew: int | None = None, bions: int | None = None) -> Ship:
    """The one that `new` would have rolled next."""
    recipe = revision.world.recipe
    looks = {ship.look for ship in revision.ships.values()}
    streams = (revision.dice.at("ship", number) for number in count(len(revision.ships) + 1))
    dice = next(stream for stream in streams if roll_look(stream) not in looks)
    crew = next((number for number in (crew, recipe.crew, bions) if number is not None), None)
    if crew is not None:
        crew = max(0, min(crew, MOST_CREW))
    ids = set(revision.taken.ids)
    ship = roll_used_ship(dice, revision.rules, revision.taken, fewest_bions=recipe.players or 0, crew=crew, fit=True)
    revision.taken.ids = ids  # it gets its own on being added, when its name is settled
    return ship


def ship_from_lot(seed: str, pick: int) -> Ship:
    return roll_ship_lot(seed, HouseRules(), pick)[-1]


def add_ship(revision: Revision, ship: Ship, given: Given, *, opponent: bool = False) -> Ship:
    """The ship and its crew get ids of their own. An opponent owes the homeworld nothing."""
    ship = amended(ship, {"id": revision.id_for(given.get("name", ship.name), "ship"), **given})
    if opponent:
        ship = checked(Opponent, {**dict(ship), "loan": Loan()})
    elif ship.used and "loan" not in given:
        ship = on_loan(revision, ship)
    ids = part_ids(ship.id, revision.taken.ids)
    ship = changed(ship, crew=tuple(changed(member, id=next(ids)) for member in ship.crew))
    revision.put(ship)
    return ship


def with_chart_of(lost: Ship, successor: Ship) -> Ship:
    """Finds that were already brought home are marked so, and the rest are still to be paid for."""
    known = "surveyed", "sighted", "outdated", "remnants", "peoples", "reported"
    chart = {field: getattr(lost.state, field) for field in known}
    return changed(successor, state=changed(successor.state, **chart))
