"""A result's figures in a few words, for the GM."""

from sfprint.starfaring.play.damage import damage_words
from sfprint.starfaring.scenes.models import Result
from sfprint.starfaring.ships import CRYSTALS
from sfprint.wording import counted, signed, those_true

_VICTIMS = {"actor": "", "others": " to the other", "party": " to each of the party", "captain": " to the captain"}


def _turns(amount: str) -> str:
    return f"{amount} turn{'' if amount == '1' else 's'}"


def figures_of(result: Result) -> list[str]:
    whom = " to everyone" if result.everyone else _VICTIMS[result.victim]
    gains = {f"{name.title()} +{getattr(result.gains, name)}": getattr(result.gains, name) for name in CRYSTALS}
    saved = "half" if result.turns_saved == "half" else _turns(str(result.turns_saved))
    return those_true(
        {
            f"{result.money:+,} mc.".replace("-", "−"): result.money,
            f"contact {signed(result.contact)}": result.contact,
            f"Health −{result.wounds}{whom}": result.wounds,
            f"Health +{result.heals}{whom}": result.heals,
            "all wounds healed": result.cures,
            damage_words(result.damage): damage_words(result.damage),
            **gains,
            f"{_turns(result.turns or '')} lost": result.turns,
            f"{counted(result.days, 'day')} lost": result.days,
            f"{saved} off the survey": result.turns_saved,
            counted(result.hazard_rolls, "extra hazard roll"): result.hazard_rolls,
            **dict.fromkeys(result.gear, True),
            result.ruling: result.ruling,
        }
    )
