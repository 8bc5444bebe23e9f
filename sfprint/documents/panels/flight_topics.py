"""Flying and fighting, for the screen and the reference."""

from sfprint.documents.panels.columns import Topic, say
from sfprint.documents.parts.evasion import hit_table, needed
from sfprint.documents.parts.rule_texts import changed
from sfprint.drawing.listings import Listing
from sfprint.starfaring import book
from sfprint.starfaring.combat import (
    ALWAYS_HIT,
    ALWAYS_MISSED,
    DAMAGE_STEP,
    SHELL_SURVIVES,
    WEAPON_RANGE,
    Link,
)
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.travel import FASTEST_IN_NORMAL_SPACE, JUMP_POWER, STANDARDS, drive_power, parsecs_a_day
from sfprint.wording import counted, listed, signed, spelled

_LINKS = (60, 80, 100, 120, 150, 200)
_WARPS = range(1, FASTEST_IN_NORMAL_SPACE + 1)
_MOST_RANGES = 5


def turn_length(rules: HouseRules) -> str:
    return "a whole day†" if changed(rules, "turn") else "one deor, a tenth of a day"


def power_table() -> Listing:
    rows = [
        [
            str(warp),
            *((f"0.{warp} c", f"{drive_power(warp, 'normal')}") if warp in _WARPS else ("–", "–")),
            str(parsecs_a_day(warp)),
            f"{drive_power(warp, 'subspace'):,}",
        ]
        for warp in range(1, 7)
    ]
    return Listing("bnnnn", ["WARP", "NORMAL", "POWER", "SUBSPACE PC/DAY", "POWER"], rows)


def travel(rules: HouseRules) -> Topic:
    return Topic(
        "Speed and power",
        [
            say("A turn", f"outside a fight is {turn_length(rules)}."),
            say(
                "Each turn",
                f"the Brahma crystal gives {STANDARDS:,} standards for each point of its rating, to share among drive, "
                "weapons and shields. Top speed is the engine’s rating, or less if Brahma cannot feed it.",
            ),
            power_table(),
            say("Subspace", f"costs {JUMP_POWER:,} to enter, and as much to leave. The Star Gate lies in it."),
        ],
    )


def exploring(rules: HouseRules) -> Topic:
    return Topic(
        "Exploring",
        [
            say(
                "From Subspace",
                "a ship beside a star can count its planets. Within the system she senses any Star Crystals.",
            ),
            say(
                "A survey",
                f"takes {counted(rules.survey_turns, 'turn')} in normal space, and "
                f"{rules.survey_turns_per_planet} more "
                "for each planet, at top speed†.",
            ),
            say(
                "Contact",
                f"is friendly on {rules.contact_roll} or more on 2d6, {signed(rules.telepath_bonus)} with a telepath†.",
            ),
            say(
                "A trip’s charter",
                f"covers {counted(rules.systems_per_trip, 'new system')}†. A stay at home lasts "
                f"{counted(rules.days_at_home, 'day')}†.",
            ),
        ],
    )


def fighting(rules: HouseRules) -> Topic:
    return Topic(
        "A fight",
        [
            say(
                "1. Range.",
                f"It opens at {rules.opening_range:,} miles, or {rules.slish_range:,} against Slish, and halves each "
                f"turn to {rules.closest_range:,}†. Weapons reach {WEAPON_RANGE:,}.",
            ),
            say(
                "2. Power.",
                "Weapons take up to the Shiva rating and shields up to the Vishnu. Unless her master says otherwise, "
                f"a ship feeds {listed(rules.power_order, 'and then')}†.",
            ),
            say("3. Fire.", "All sides fire at once, a human ship at one target."),
            say("4. Evade.", "The target makes her saving roll. Slish and Berserkers never evade."),
            say(
                "5. Damage.",
                f"Take the shield’s power off each hit; a human shield does not wear down. Each {DAMAGE_STEP} left, or "
                f"part of {DAMAGE_STEP}, rolls a die of hits, all on one system.",
            ),
            say("A ship is out", "at Brahma 0, or with nobody left."),
        ],
    )


def hit_location(rules: HouseRules) -> Topic:
    modules = ", ".join(f"{row.low} {spelled(row.result).lower()}" for row in book.table("module_hit").rows)
    return Topic(
        "Hit location",
        [
            Listing(
                "bbt",
                ["1D6", "SYSTEM", "EFFECT"],
                [[str(face), name.title(), what] for face, name, what in hit_table()],
            ),
            say(
                "Crew.",
                "All but shell people roll 2d6+, adding 5 for space armour or 10 for a combat suit. Those who roll "
                "lowest are killed.",
            ),
            say(
                "A master computer",
                f"takes every function with it, and its shell person needs {SHELL_SURVIVES} or more on 2d6 to live.",
            ),
            say(
                "Modules.",
                f"Roll again: {modules}. They {'work again' if rules.modules_recover else 'stay out'} "
                "after the battle†. "
                "Displays keep a unit usable, but with gunnery, the central processor or the master computer out a "
                "ship cannot fire, unless she has a spare gunnery module.",
            ),
        ],
    )


def evading() -> Topic:
    return Topic(
        "Evading a shot",
        [
            say("The target needs", "10,000,000 ÷ (link × miles × warp), rounded up, on 2d6+."),
            say(
                "Her link",
                "is the best Mentality in it, plus all its Psi. It holds the shell person, and one being for each "
                f"crown. Warp counts {FASTEST_IN_NORMAL_SPACE} at most.",
            ),
            say(
                "No roll:",
                f"at {ALWAYS_MISSED} or less she is safe, and at {ALWAYS_HIT} or more she is hit. At rest, or with "
                "nobody linked, she is always hit.",
            ),
        ],
    )


def ships_saving_rolls(rules: HouseRules) -> Topic:
    rows = [
        [f"{miles:,}", str(warp), *(needed(Link(link, 0), miles, warp) for link in _LINKS)]
        for miles in rules.closest_ranges(_MOST_RANGES)
        for warp in _WARPS
    ]
    return Topic(
        "Ships’ saving rolls",
        [
            Listing("tb" + "n" * len(_LINKS), ["MILES†", "WARP", f"LINK {_LINKS[0]}", *map(str, _LINKS[1:])], rows),
            say("", "Read across to the nearest link. Each ship’s sheet has her own exact figures."),
        ],
    )
