"""The games that lie side by side in one folder, as they do in `output/`."""

from pathlib import Path
from typing import Literal

from sfprint.api.campaigns import Campaign
from sfprint.campaign.folder import CAMPAIGN_FILE, loaded_files
from sfprint.documents.runs.freshness import nothing_to_print
from sfprint.files.names import slug, unused_id
from sfprint.files.saved_games import OUTPUT

_FILES = {"campaign": CAMPAIGN_FILE, "starforce": "setup.yaml", "outreach": "ledger.yaml"}


class GamesFolder:
    """Given a campaign's own folder, it is the folder above, and `opened_campaign` names that campaign."""

    def __init__(self, folder: str | Path | None = None) -> None:
        given = Path(folder or (Path() if Path(CAMPAIGN_FILE).is_file() else OUTPUT)).resolve()
        is_campaign = (given / CAMPAIGN_FILE).is_file()
        self.folder = given.parent if is_campaign else given
        self.opened_campaign = given.name if is_campaign else None

    def games(self, kind: Literal["campaign", "starforce", "outreach"]) -> dict[str, Path]:
        """Their folders, by name."""
        return {file.parent.name: file.parent for file in sorted(self.folder.glob(f"[!.]*/{_FILES[kind]}"))}

    def unused_folder(self, name: str) -> Path:
        """For a new game of this name."""
        taken = {path.name.casefold() for path in self.folder.glob("*")}
        return self.folder / unused_id(slug(name, "campaign"), taken)


def version_of(game: Campaign) -> str:
    """It changes whenever the campaign's file or its record does."""
    stamps = (file.stat() for file in loaded_files(game.folder))
    return f"{hash(tuple((stamp.st_mtime_ns, stamp.st_size) for stamp in stamps)):x}"


def is_printed(game: Campaign) -> bool:
    """Whether every document is up to date."""
    return nothing_to_print(game.folder)
