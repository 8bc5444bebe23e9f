"""Where a campaign's files are. Light enough to load before anything is known to need doing."""

from pathlib import Path

from sfprint.files.saved_games import SavedGames

CAMPAIGN_FILE = "campaign.yaml"
STYLE_FOLDERS = ("templates", "fonts")
SOURCE_FOLDERS = ("sessions", *STYLE_FOLDERS)
GM, PLAYERS = "gm", "players"
CAMPAIGNS = SavedGames(CAMPAIGN_FILE, "campaign", "campaigns", fallback="campaign")


def find_campaign(given: Path | None = None) -> Path:
    """The folder given; or the one that we are in, or else the only campaign in `output/`."""
    return CAMPAIGNS.find_folder(given)
