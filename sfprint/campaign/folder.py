"""Where a campaign's files are. Light enough to load before anything is known to need doing."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from sfprint.errors import UserError
from sfprint.files.saved_games import SavedGames
from sfprint.files.writing import lies_within

CAMPAIGN_FILE = "campaign.yaml"
STYLE_FOLDERS = ("templates", "fonts")
SESSIONS = "sessions"
SESSION_NAME = re.compile(r"(?!000)([0-9]{3}|[1-9][0-9]{3,5})\.yaml")
SOURCE_FOLDERS = (SESSIONS, *STYLE_FOLDERS)
PRINTED_FOLDERS = GM, PLAYERS, SOLO = "gm", "players", "solo"
SOLO_BOOK = f"{SOLO}/book.pdf"
CAMPAIGNS = SavedGames(CAMPAIGN_FILE, "campaign", "campaigns", fallback="campaign")


def find_campaign(given: Path | None = None) -> Path:
    """The folder given; or the one that we are in, or else the only campaign in `output/`."""
    return CAMPAIGNS.find_folder(given)


def numbered_sessions(folder: Path) -> list[Path]:
    sessions = folder / SESSIONS
    if sessions.is_symlink() and not sessions.exists():
        cure = "Connect the disk that holds the sessions, or mend the link."
        raise UserError("This link leads nowhere, so the record of play cannot be read.", cure, sessions)
    return sorted(file for file in sessions.glob("*.yaml") if SESSION_NAME.fullmatch(file.name))


def loaded_files(folder: Path) -> list[Path]:
    """The world and the record of play. These alone may lie elsewhere, behind links."""
    return [folder / CAMPAIGN_FILE, *numbered_sessions(folder)]


def files_in(folder: Path, *names: str) -> Iterator[Path]:
    """All under these parts of a campaign, but for hidden folders, printed pages, other campaigns, and links out."""
    for name in names:
        for place, folders, files in os.walk(folder / name, followlinks=True):
            here = Path(place)
            loops = here.is_symlink() and any(lies_within(above, here) for above in here.parents)
            if here != folder and (loops or not lies_within(here, folder) or CAMPAIGN_FILE in files):
                folders.clear()
                continue
            printed = PRINTED_FOLDERS if here == folder else ()
            folders[:] = sorted(inner for inner in folders if not inner.startswith(".") and inner not in printed)
            paths = (here / file for file in sorted(files))
            yield from (path for path in paths if lies_within(path, folder) and path.is_file())


def source_files(folder: Path) -> list[Path]:
    """What every page is made from, besides any pictures."""
    return list(dict.fromkeys([*loaded_files(folder), *files_in(folder, *SOURCE_FOLDERS)]))
