"""Gets a campaign back from its archive."""

from pathlib import Path
from typing import NamedTuple

from sfprint.api.results import Json
from sfprint.campaign.archive.restoring import refuse_occupied, unpack, write_folder
from sfprint.errors import UserError


class Restored(NamedTuple):
    name: str
    folder: Path | None
    files: list[str]
    warnings: list[UserError]

    def json(self) -> Json:
        return {"name": self.name, "folder": self.folder and str(self.folder), "files": self.files}


def restore(file: str | Path, folder: str | Path | None, *, salvage: bool = False) -> Restored:
    """Into a new or empty folder; with None it is only verified. `salvage` overlooks damaged pages."""
    target = None if folder is None else Path(folder)
    if target:
        refuse_occupied(target)
    manifest, files = unpack(Path(file), salvage=salvage)
    if target:
        write_folder(files, target)
    renamed = [(listed.name, name) for listed, name in zip(manifest.files, files, strict=True) if listed.name != name]
    cure = "Use the new name wherever the campaign gives the old one."
    warnings = [UserError(f"Windows cannot hold “{old}”, so it becomes “{new}”.", cure) for old, new in renamed]
    return Restored(manifest.name, target, sorted(files), warnings)
