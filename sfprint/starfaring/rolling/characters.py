"""Rolls one character of any kind."""

from typing import Any

from sfprint.dice.grammars import draw_unused
from sfprint.dice.streams import Dice
from sfprint.starfaring import book
from sfprint.starfaring.characters import Character, Kind, Sex, with_neuter_bonus, within_bounds
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.systems import one_in
from sfprint.starfaring.rolling.words import Taken, roll_look, word_list
from sfprint.starfaring.species import Species

_DECK = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 9, 9, 9) * 4  # face cards are nines


def read_cards(first: int, second: int) -> float:
    """Tenths and hundredths. A ten is 1.00 as the first card, and 0 as the second."""
    return 1.0 if first == 10 else (10 * first + second % 10) / 100


def _draw_two_cards(dice: Dice) -> float:
    deck = list(_DECK)
    return read_cards(deck.pop(dice.below(len(deck))), dice.pick(deck))


def _roll_sex(dice: Dice, rules: HouseRules, kind: Kind) -> Sex:
    if kind == "robot" or one_in(dice, 3 if kind == "alien" else rules.neuter_one_in):
        return "neuter"
    return "male" if dice.die() % 2 else "female"


def roll_attributes(dice: Dice, kind: Kind, sex: Sex, species: Species | None = None) -> dict[str, Any]:
    if kind == "alien":
        expressions = (species or Species(id="alien", name="Alien")).dice
    else:
        expressions = book.figures("characters")[kind]
    rolled: dict[str, Any] = {}
    for attribute, text in expressions.items():
        figure = within_bounds(attribute, dice.roll(text))
        rolled[attribute] = with_neuter_bonus(attribute, figure, kind, sex)
    if kind == "robot":
        rolled |= {"charge": _draw_two_cards(dice), "efficiency": _draw_two_cards(dice)}
    return rolled


def _human_name(dice: Dice, sex: Sex) -> str:
    cultures = word_list("people")
    own = dice.pick(cultures)
    # After seven centuries of travel, one family name in four comes from somewhere else.
    other = dice.pick(cultures) if dice.chance(1, 4) else own
    given, family = dice.pick(own[sex]), dice.pick(other["family"])
    return f"{given} {family}" if other["order"] == "given-first" else f"{family} {given}"


def _roll_name(dice: Dice, taken: Taken, kind: Kind, sex: Sex, species: Species | None) -> str:
    if kind == "alien":
        return taken.name("species", f"tongue-{species.tongue if species else 1}", dice)
    if kind in ("android", "robot"):
        return taken.name("crew", kind, dice)
    stream = dice.at("name")
    return draw_unused(taken.names, lambda: _human_name(stream, sex))


def roll_character(
    dice: Dice,
    rules: HouseRules,
    taken: Taken,
    character_id: str,
    kind: Kind | None = None,
    species: Species | None = None,
    *,
    fit: bool = False,
    sex: Sex | None = None,
) -> Character:
    """With `fit`, anyone who would start in a coma, or stalled, is rolled again."""
    kind = kind or rules.table("crew").roll(dice.at("kind"))
    sex = sex or _roll_sex(dice.at("sex"), rules, kind)
    particulars = {
        "id": character_id,
        "name": _roll_name(dice, taken, kind, sex, species),
        "kind": kind,
        "sex": sex,
        "species": species.id if species else None,
        "quirk": taken.line("crew", f"quirk-{kind}", dice),
        "look": roll_look(dice),
    }
    stream = dice.at("attributes")
    # A GM's species may be too frail ever to pass.
    for _ in range(100 if fit else 1):
        character = Character.model_validate(particulars | roll_attributes(stream, kind, sex, species))
        if not character.helpless:
            break
    return character
