"""Earning, owing and spending, for the screen, the reference and the design form."""

from sfprint.documents.panels.columns import Topic, say
from sfprint.documents.parts.rule_texts import cost
from sfprint.drawing.listings import Listing
from sfprint.starfaring import book
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rewards import TITLES
from sfprint.starfaring.ships import ALL_DUE_AFTER, HALF_DUE_AFTER, LARGEST_CRYSTAL
from sfprint.starfaring.world import HomeworldView

SHELLS = {
    "small-shell": "Small shell, up to 5 bions",
    "mod-shell": "Mod shell, up to 10 bions",
    "large-shell": "Large shell, up to 15 bions",
    "exorb-shell": "Exorb shell, up to 20 bions",
}
MACHINERY = {
    "warp": "Warpengine, each warp",
    "crystal": "Crystal, each point of size",
    "tuning": "Tuning, each point",
    "parallel-fitting": "Fitting for parallel crystals",
}
COMPUTERS = {
    "master-computer": "Master computer",
    "central-processor": "Central processor",
    "astrogation": "Astrogation module",
    "gunnery": "Gunnery module",
    "library": "Library module",
    "research": "Research module",
    "life-support": "Life-support module",
    "shell-link": "Link for a shell person",
    "crown": "Each crown after the first",
}
CRYSTAL_LIMITS = say(
    "A crystal", f"is of size {LARGEST_CRYSTAL} at most, and tuning can double it. Only a tuned one can malfunction."
)


def _priced(heads: list[str], amounts: list[tuple[str, str]]) -> Listing:
    """Daggers stand with the words, so that the figures line up."""
    return Listing(
        "tn", heads, [[title + ("†" if "†" in amount else ""), amount.rstrip("†")] for title, amount in amounts]
    )


def rewards(rules: HouseRules) -> Topic:
    amounts = [(title, f"{rules.reward(find):,}{rules.mark(find)}") for find, title in TITLES.items()]
    return Topic(
        "Rewards",
        [
            _priced(["FIND", "MC."], amounts),
            say(
                "A planet pays once,",
                "at its best rate, to the first ship that brings the news home. A system’s stars count as one. "
                "Insurance makes good a fight’s damage if an enemy was destroyed.",
            ),
        ],
    )


def loans(rules: HouseRules, homeworld: HomeworldView) -> Topic:
    mark = "†" if homeworld.interest != HomeworldView().interest else ""
    return Topic(
        "Loans and upkeep",
        [
            say(
                "Interest",
                f"is {homeworld.interest}%{mark}, charged once. With less than half the debt paid after trip "
                f"{HALF_DUE_AFTER} the ship may be seized; with any unpaid after trip {ALL_DUE_AFTER}, she will be. "
                "A ship that is paid up can be mortgaged again.",
            ),
            say("Wages", f"are {rules.wages:,} mc. a head a trip†."),
            say(
                "Crystals",
                f"cost {cost(rules, 'mending')} a point to mend, and {cost(rules, 'tuning')} a point to tune, up to "
                "twice their natural size.",
            ),
            say(
                "An engine",
                f"costs {cost(rules, 'engine-fee')} a warp to repair, and that fee with {cost(rules, 'warp')} for each "
                f"warp added. A new one is {cost(rules, 'basic-engine')}, and {cost(rules, 'warp')} "
                "for each warp above 1.",
            ),
        ],
    )


def building(rules: HouseRules) -> Topic:
    parts = [(title, cost(rules, part)) for part, title in (SHELLS | MACHINERY | COMPUTERS).items()]
    return Topic(
        "Building a ship",
        [
            say(
                "Borrow",
                f"{cost(rules, 'new-ship-loan')} mc., and keep what you do not spend. Choose a shell, an engine, "
                "computers and three crystals: Brahma for power, Shiva for weapons and Vishnu for shields.",
            ),
            _priced(["PART", "MC."], parts),
            CRYSTAL_LIMITS,
            say(
                "Computers",
                "are one master unit, which a single hit silences, or modules under a central processor. A display "
                "costs half as much as its module, with either kind.",
            ),
        ],
    )


def used_ships(rules: HouseRules) -> Topic:
    shopping = "may" if rules.shop_before_first_trip else "may not"
    return Topic(
        "A used ship",
        [
            say(
                "Roll",
                "3d6 for each crystal, 1d6 for the engine, half of 3d6 (rounded up) for bions, and 3d6 × 1,000 for "
                "cash. She has a master computer, and her crystals are untuned.",
            ),
            say(
                "You borrow",
                f"{cost(rules, 'crystal')} for each crystal point, {cost(rules, 'warp')} for each warp, and the cash. "
                f"You {shopping} shop before the first trip†.",
            ),
        ],
    )


def store(rules: HouseRules, *, brief: bool = False) -> Topic:
    wares = book.store().values()
    amounts = [(ware.title + (f", {ware.each}" if ware.each else ""), cost(rules, ware.id)) for ware in wares]
    listing = _priced(["ITEM", "MC."], amounts)
    if not brief:
        rows = [[*row, ware.text] for row, ware in zip(listing.rows, wares, strict=True)]
        listing = Listing("bnt", ["ITEM", "MC.", "WHAT IT DOES"], rows)
    return Topic("The store", [listing, say("", "Anything under 1 mc. is too cheap to count.")])
