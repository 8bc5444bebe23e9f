"""Makes a crew of separate characters: posts, and faces that differ."""

from collections.abc import Sequence
from itertools import count, cycle

from sfprint.dice.streams import Dice
from sfprint.starfaring.characters import Character, Kind
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.characters import roll_character
from sfprint.starfaring.rolling.species import roll_species
from sfprint.starfaring.rolling.words import Taken, word_list
from sfprint.starfaring.species import Species
from sfprint.starfaring.things import changed

FACES = 12  # a portrait's most visible feature follows its look modulo this
BRAIN = "Ship’s brain"


def with_own_face(newcomer: Character, crewmates: Sequence[Character]) -> Character:
    recent = crewmates[len(crewmates) // FACES * FACES :]
    faces, looks = {mate.look % FACES for mate in recent}, {mate.look for mate in crewmates}
    look = next(look for look in count(newcomer.look) if look % FACES not in faces and look not in looks)
    return changed(newcomer, look=look)


def with_posts(crew: Sequence[Character]) -> tuple[Character, ...]:
    """The brightest human is captain, and the strongest psi among the rest is gunner."""
    posts = {member.id: BRAIN for member in crew if member.kind == "shell"}
    if hands := [member for member in crew if member.id not in posts]:
        posts[max(hands, key=lambda member: (member.kind == "human", member.mentality_now)).id] = "Captain"
    if hands := [member for member in crew if member.id not in posts]:
        posts[max(hands, key=lambda member: (member.psi, member.mentality_now)).id] = "Gunner"
    others = cycle(word_list("crew")["post"])
    return tuple(changed(member, occupation=posts.get(member.id) or next(others)) for member in crew)


def roll_crew(
    dice: Dice, rules: HouseRules, taken: Taken, ship_id: str, kinds: Sequence[Kind | None], *, fit: bool = False
) -> tuple[Character, ...]:
    crew: list[Character] = []
    for number, kind in enumerate(kinds, 1):
        stream = dice.at("brain" if kind == "shell" else number)
        crew.append(with_own_face(roll_character(stream, rules, taken, f"{ship_id}-{number}", kind, fit=fit), crew))
    return with_posts(crew)


def roll_hiring_hall(
    seed: str, rules: HouseRules, number: int, kind: Kind | None = None
) -> tuple[list[Character], list[Species]]:
    """Characters with no ship, and the species of the aliens among them. One more changes none of the others."""
    taken = Taken()
    hall: list[Character] = []
    peoples: list[Species] = []
    for place in range(1, number + 1):
        dice = Dice(seed).at("crew", place)
        species = roll_species(dice.at("species"), rules, taken) if kind == "alien" else None
        character = roll_character(dice, rules, taken, f"crew-{place}", kind, species)
        post = BRAIN if kind == "shell" else taken.line("crew", "post", dice)
        hall.append(changed(with_own_face(character, hall), occupation=post))
        peoples += [species] if species else []
    return hall, peoples
