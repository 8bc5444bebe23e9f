"""Rules that cards, the screen and the reference all tell, in our own words. † marks what is not the book's."""

from sfprint.press.html.markdown import plain_paragraphs
from sfprint.starfaring import book
from sfprint.starfaring.characters import ANDROID_HEALING, STALL
from sfprint.starfaring.hazards import CAN_DECIDE, STRONG_PSI, TITLES, WEAK_PSI
from sfprint.starfaring.house_rules import HouseRules, OwnHazard
from sfprint.starfaring.travel import Space

KINDS = {
    "android": f"Has no psi, and regains {ANDROID_HEALING} Health a day. It serves its maker for its first ten years.",
    "robot": f"Thinks at Mentality × Charge × Efficiency. It has no psi, and cannot move at Charge {STALL} or less.",
    "shell": "A living brain in a metal shell. It is always linked to the ship, and a hit on the crew passes it by.",
}
SPACE_TITLES: dict[Space, str] = {"normal": "Normal space", "subspace": "Subspace"}


def changed(rules: HouseRules, name: str) -> str:
    """A dagger for one of the book's own figures that the GM has altered."""
    return "" if getattr(rules, name) == HouseRules.model_fields[name].default else "†"


def cost(rules: HouseRules, ware: str) -> str:
    return f"{rules.price(ware):,}{rules.mark(ware)}"


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def hazard_rolls(rules: HouseRules, space: Space) -> tuple[str, dict[str, str]]:
    """The dice of a hazard table, and the rolls that bring each of its hazards."""
    name: book.TableName = "normal_hazards" if space == "normal" else "subspace_hazards"
    table = rules.table(name)
    rolls = {
        kind: ", ".join(span(row.low, row.high) for row in table.rows if row.result == kind) for kind in table.odds
    }
    return table.dice if table is book.table(name) else f"{table.dice}†", rolls


def hazard_titles(rules: HouseRules) -> dict[str, str]:
    return TITLES | {own.id: f"{own.name}†" for own in rules.hazards}


def hazard_texts(rules: HouseRules) -> dict[str, str]:
    """How to run each of the book's hazards."""
    scale = rules.hazard_mentality_scale
    mark = changed(rules, "hazard_mentality_scale")
    times = f" × {scale}†" if mark else ""
    return {
        "slish": "1d6 ships, each with a weapon and a shield of 2d6 × 1,000. Each fires five times a turn and never "
        "evades. Hits wear a shield down, and more than it has left destroys the ship. Psi does nothing. "
        f"They open at {rules.slish_range:,} miles†."
        + (" Entering Subspace escapes after that turn’s fire†." if rules.escape_slish else "")
        + " A detector lets a ship leave first, unless there is a giant planet: then they open at "
        f"{rules.slish_ambush_range:,}†.",
        "radiation": f"Roll 1d6. Everyone loses that much Health, Physique and Mentality{times}, and gains it in Psi. "
        "No shield helps. Health returns at 1 in ten days; the rest is for good.",
        "meteor": "It strikes with 2d6+ × 100 standards. If that beats the shield it hits one system, and a different "
        "one for each full 500 to spare, each for 1d6. All who breathe save on the better of Physique and Health; "
        "if the crew is hit, the worst margins die."
        + (" Otherwise a miss costs its margin in Health†." if rules.decompression_wounds else ""),
        "malfunction": "Only if the Brahma crystal was ever tuned. Roll 1d6: its rating falls by a 1 to 5, and rises "
        "by a 6. Below 0 it explodes, and the ship is lost.",
        "supernova": "Only after a jump to an O, B or A star or a B supergiant. Everyone loses 3d6 Health, and half "
        f"that{times} in Mentality. The ship must reach Subspace or burn. Her brain forgets to jump at Mentality "
        f"{rules.forgets_to_jump}{mark} or less, unless told by someone above {rules.can_remind}{mark}. "
        "The remnant holds Star Crystals.",
        "derbis": "A rock with eyes, longing to be vaporised. It strikes like a meteor, with 3d6+ × 100 standards "
        "(triples add and roll again).",
        "kthulhu": "Its Psi is 3d6+. Anyone with more drives it off, for one psi use. Failing that it drains Mentality "
        f"once{times}: 2d6 from Psi {STRONG_PSI} up, 1d6 from Psi {WEAK_PSI + 1} to {STRONG_PSI - 1}, and 1 from the "
        f"rest. Below Mentality {CAN_DECIDE * scale}{mark} nobody can decide anything. It then calls a Derbis every "
        "turn. Weapons do it no harm." + (" Leaving Subspace eludes it†." if rules.escape_kthulhu else ""),
        "berserker": "A lone killing machine, whose tractor beam allows no escape. It opens at "
        f"{rules.opening_range:,} miles†, fires 3d6 × 1,000 once a turn and never evades. It soaks up 5d6 × 1,000 "
        "standards, and bursts on anything more.",
    }


def own_text(hazard: OwnHazard) -> list[str]:
    """The paragraphs of a hazard of the GM's invention."""
    return plain_paragraphs(hazard.text.replace("{roll}", hazard.dice or "the roll")) or [
        f"Roll {hazard.dice or 'nothing'}."
    ]
