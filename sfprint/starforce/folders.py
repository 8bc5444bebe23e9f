"""A kit's folder: where it is, and the files that it starts with."""

from pathlib import Path

from sfprint.files.saved_games import SavedGames
from sfprint.files.yaml.writing import to_yaml
from sfprint.starforce.orions import Secrets
from sfprint.starforce.setups import Setup

SETUP_FILE, SECRETS_FILE, LOG_FILE = "setup.yaml", "secrets.yaml", "log.yaml"
KITS = SavedGames(
    SETUP_FILE,
    "game against the Orions",
    "games against the Orions",
    companions=(SECRETS_FILE, LOG_FILE),
    fallback="kit",
)
# Enough lines to push the chits off the first screen of whoever opens the file by mistake.
_WARNING = "STOP. The Orions’ hidden chits are at the foot of this file, for `sfprint starforce turn`." + "\n" * 70


def setup_text(setup: Setup) -> str:
    return to_yaml(setup.data, {"format": "The set-up of a StarForce kit. It holds no secrets."})


def secrets_text(secrets: Secrets) -> str:
    return to_yaml(secrets.model_dump(mode="json"), {"format": _WARNING})


def find_game(given: Path | None) -> Path:
    """The folder given, or that of the file given; or the current one, or else the only game in `output/`."""
    return KITS.find(given.parent if given and given.is_file() else given).parent
