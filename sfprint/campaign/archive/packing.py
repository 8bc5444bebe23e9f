"""Gathers the files that an archive carries."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from sfprint.campaign.archive.manifest import MANIFEST, clashing, is_safe_name, manifest_bytes, refuse_too_large
from sfprint.campaign.folder import CAMPAIGN_FILE, GM, PLAYERS, SOURCE_FOLDERS
from sfprint.campaign.storage.schema import SCHEMA_FILE, campaign_schema
from sfprint.errors import UserError
from sfprint.files.reading import read_bytes
from sfprint.starfaring.world import Campaign

_ASSETS = (".png", ".jpg", ".jpeg", ".svg", ".ttf", ".otf", ".css")


def _own_files(folder: Path) -> Iterator[Path]:
    """All in the source folders, and any picture that is not hidden, derived, or another campaign's."""
    for place, folders, names in os.walk(folder):
        here = Path(place).relative_to(folder)
        derived = (GM, PLAYERS) if not here.parts else ()
        folders[:] = [
            name
            for name in folders
            if not name.startswith(".") and name not in derived and not Path(place, name, CAMPAIGN_FILE).exists()
        ]
        source = bool(here.parts) and here.parts[0] in SOURCE_FOLDERS
        for name in names:
            if not name.startswith(".") and (source or name.lower().endswith(_ASSETS)):
                yield here / name


def _named_pictures(campaign: Campaign) -> Iterator[Path]:
    names = (getattr(thing, key, "") for thing in campaign.things() for key in ("image", "portrait"))
    return (Path(os.path.normpath(name.replace("\\", "/"))) for name in names if name)


def packed(folder: Path, campaign: Campaign) -> dict[str, bytes]:
    """Each file by its path in the folder, byte for byte, with the manifest. Hold the folder's lock."""
    wanted = {Path(CAMPAIGN_FILE), Path(SCHEMA_FILE), *_own_files(folder), *_named_pictures(campaign)}
    inside = (path for path in wanted if (folder / path).resolve().is_relative_to(folder.resolve()))
    names = sorted(path.as_posix() for path in inside if (folder / path).is_file())
    unsafe = next((name for name in names if not is_safe_name(name)), None)
    if odd := unsafe or clashing(names):
        cause = "This file’s name could not be restored on every computer."
        raise UserError(cause, "Rename it, or give its path from the campaign’s folder.", str(folder / odd))
    refuse_too_large({name: (folder / name).stat().st_size for name in names}, str(folder))
    files = {name: read_bytes(folder / name) for name in names}
    files.setdefault(SCHEMA_FILE, json.dumps(campaign_schema()).encode())
    return files | {MANIFEST: manifest_bytes(campaign, dict(sorted(files.items())))}
