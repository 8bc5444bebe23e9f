"""Where a campaign's files are. Light enough to load before anything is known to need doing."""

from pathlib import Path

from sfprint.errors import UserError
from sfprint.files.saved_games import OUTPUT as OUTPUT
from sfprint.wording import listed

CAMPAIGN_FILE = "campaign.yaml"
SOURCE_FOLDERS = ("sessions", "templates", "fonts")
GM, PLAYERS = "gm", "players"


def find_campaign(given: Path | None = None) -> Path:
    """The folder given; or the current one, or else the only campaign in `output/`."""
    if given is not None:
        folder = given.parent if given.name == CAMPAIGN_FILE else given
        if (folder / CAMPAIGN_FILE).is_file():
            return folder
        near = OUTPUT / given.name
        cure = f"Did you mean {near}?" if (near / CAMPAIGN_FILE).is_file() else "Name the folder that sfprint new made."
        raise UserError(f"There is no {CAMPAIGN_FILE} here.", cure, str(given))
    if Path(CAMPAIGN_FILE).is_file():
        return Path()
    found = sorted(file.parent for file in OUTPUT.glob(f"*/{CAMPAIGN_FILE}"))
    if len(found) == 1:
        return found[0]
    if found:
        cure = f"Name the folder that you mean: {listed([str(folder) for folder in found[:10]], 'or')}."
        raise UserError(f"There are {len(found)} campaigns in {OUTPUT}.", cure)
    cure = 'Go to a campaign’s folder or name it, or roll one with: sfprint new "Red Cluster"'
    raise UserError(f"There is no {CAMPAIGN_FILE} in this folder, and no campaign in {OUTPUT}.", cure)
