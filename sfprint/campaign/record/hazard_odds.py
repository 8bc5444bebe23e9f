"""Notices when the hazard log on the GM's table no longer matches the tracks that play walks."""

from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from sfprint.dice.tables import RollRange, RollTable
from sfprint.errors import Cure, UserError
from sfprint.files.locks import own_file
from sfprint.files.writing import write_safely
from sfprint.starfaring.world import Campaign

_FILE = "hazard-odds"


def _digest(campaign: Campaign) -> bytes:
    rules = campaign.house_rules
    tables = rules.table("normal_hazards"), rules.table("subspace_hazards")
    dice = [hazard.dice for hazard in rules.hazards]
    odds = campaign.recipe.seed, rules.hazard_roll, rules.hazard_mentality_scale, tables, dice
    # Campaigns keep this digest, so its text has the names that these classes had in the first release.
    text = ascii(odds).replace(f"{RollTable.__name__}(", "Table(").replace(f"{RollRange.__name__}(", "Row(")
    return blake2b(text.encode(), digest_size=16).hexdigest().encode()


def _changed_since_printing(folder: Path, campaign: Campaign) -> bool:
    with suppress(OSError):
        return (path := own_file(folder, _FILE)).is_file() and path.read_bytes() != _digest(campaign)
    return False


def reprint_warnings(folder: Path, campaign: Campaign) -> list[UserError]:
    """One, if the odds or the seed have changed since the log was last printed."""
    if not _changed_since_printing(folder, campaign):
        return []
    cause = "The hazard odds have changed since the hazard log was printed, which redraws the turns to come."
    return [UserError(cause, Cure("reprint-hazard-log", "Reprint gm/hazard-log.pdf, and throw away the old sheets."))]


def note_printed(folder: Path, campaign: Campaign) -> tuple[str, ...]:
    """Call it on printing the log. It gives a warning if the sheets printed before are now wrong."""
    stale = _changed_since_printing(folder, campaign)
    write_safely(own_file(folder, _FILE), _digest(campaign))
    return ("The hazard odds have changed. Reprint gm/hazard-log.pdf, and throw away the old sheets.",) if stale else ()
