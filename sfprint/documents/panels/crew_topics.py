"""Characters and their powers, for the screen and the reference."""

from fractions import Fraction
from itertools import product

from sfprint.documents.panels.columns import Topic, say
from sfprint.documents.parts.rule_texts import KINDS
from sfprint.drawing.listings import Listing
from sfprint.starfaring import book
from sfprint.starfaring.characters import COMA, FINEST_PHYSIQUE
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.psi import BOOSTER_LIMIT, powers
from sfprint.starfaring.ships import MOST_TO_A_BION

_NEEDS = (4, 6, 8, 10, 12, 15, 20)
_ATTRIBUTES = ("mentality", "psi", "physique", "health")


def chance_of(need: int) -> Fraction:
    """Of `need` or more on two dice, when doubles add and roll again."""
    if need <= 3:
        return Fraction(1)
    throws = list(product(range(1, 7), repeat=2))
    plain = sum(one + other >= need for one, other in throws if one != other)
    return Fraction(plain + sum(chance_of(need - 2 * face) for face in range(1, 7)), len(throws))


def saving_rolls() -> Topic:
    chances = [f"{round(100 * chance_of(need))}%" for need in _NEEDS]
    return Topic(
        "Saving rolls",
        [
            say("2d6+", "is two dice, where doubles add and roll again. On 3d6+, triples do."),
            say("To save,", "roll 20 less the attribute, or more, on 2d6+. Mentality counts a tenth."),
            Listing("b" + "n" * len(_NEEDS), ["NEED", *(f"{need}+" for need in _NEEDS)], [["Chance", *chances]]),
        ],
    )


def wounds(rules: HouseRules) -> Topic:
    held = ", though a powered ship holds it steady†" if rules.robots_keep_charge else ""
    return Topic(
        "Wounds",
        [
            say(f"Health {COMA}", "or less is a coma, and 0 is death. Every 2 Health lost takes 1 Physique too."),
            say("Healing", f"gives back {rules.healing} Health a day, and the Physique with it†."),
            say("A robot’s Charge", f"falls by 0.1 a day{held}."),
        ],
    )


def characters(rules: HouseRules) -> Topic:
    dice = book.figures("characters")
    rows = [
        [title, *(dice[kind].get(attribute, "–").replace("x", "×") for attribute in _ATTRIBUTES)]
        for kind, title in (("human", "Human"), ("android", "Android"), ("robot", "Robot"), ("shell", "Shell†"))
    ]
    machines = "take one too" if rules.machines_use_bions else "need none"
    return Topic(
        "Characters",
        [
            Listing("bnnnn", ["KIND", *map(str.upper, _ATTRIBUTES)], rows),
            say(
                "Humans",
                f"also roll {dice['human']['psi_use']} for Psi Use and "
                f"{dice['human']['psi_recovery']} for Psi Recovery. "
                f"A neuter adds 3 to Mentality, and 1 each to Health and Physique ({FINEST_PHYSIQUE} at most).",
            ),
            say("An android.", KINDS["android"]),
            say(
                "A robot.",
                f"{KINDS['robot']} For each of the two, draw two cards as tenths and hundredths. A "
                "court card is 9, and "
                "a ten is 0, or 1.00 if it comes first.",
            ),
            say("A shell person.", KINDS["shell"]),
            say("An alien", "rolls the dice that the GM gives its species."),
            say(
                "A bion",
                f"keeps one being in comfort, and {MOST_TO_A_BION} at the very most. Robots and shell "
                f"people {machines}†.",
            ),
        ],
    )


def psi(*, brief: bool = False) -> Topic:
    listing = (
        Listing(
            "bt", ["PSI", "POWERS"], [[str(need), _titles(need)] for need in sorted({p.psi for p in powers().values()})]
        )
        if brief
        else Listing("bbt", ["PSI", "POWER", "EFFECT"], [[str(p.psi), p.title, p.text] for p in powers().values()])
    )
    details = [
        say(f"{power.title}.", power.text)
        for power in (powers()[name] for name in ("psychokinesis", "precognition", "astral-projection") if brief)
    ]
    return Topic(
        "Psi",
        [
            say(
                "A power",
                "needs the Psi shown, and spends one use. All uses return Psi Recovery days after the last was spent. "
                f"A booster raises Psi as far as {BOOSTER_LIMIT}; linked minds add theirs together, and can pass that.",
            ),
            listing,
            *details,
        ],
    )


def _titles(need: int) -> str:
    return ", ".join(power.title for power in powers().values() if power.psi == need)
