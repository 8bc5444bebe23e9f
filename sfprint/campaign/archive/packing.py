"""Gathers the files that an archive carries."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

from sfprint.campaign.archive.manifest import MANIFEST, clashing, is_safe_name, manifest_bytes, refuse_too_large
from sfprint.campaign.folder import STYLE_FOLDERS, files_in, source_files
from sfprint.campaign.storage.schema import SCHEMA_FILE, campaign_schema
from sfprint.errors import UserError
from sfprint.files.names import for_windows
from sfprint.files.reading import read_bytes
from sfprint.files.writing import lies_within
from sfprint.starfaring.world import Campaign

_STYLES = (".html", ".css")
_ASSETS = (".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif", ".svg", ".ttf", ".otf", ".css")
_QUOTED_FILE = re.compile(r"""["'(=]\s*([^"'()=<>{}\r\n]{1,250}\.\w{2,5})""")


def _is_asset(name: str) -> bool:
    return name.lower().endswith(_ASSETS)


def _named_pictures(campaign: Campaign) -> Iterator[str]:
    things = campaign.all_things()
    return (name for thing in things for key in ("image", "portrait") if (name := getattr(thing, key, "")))


def _called_for(folder: Path, style: Path) -> Iterator[str]:
    """Whatever a template or a style sheet may have had WeasyPrint fetch, of any kind and however well hidden."""
    for name in map(unquote, _QUOTED_FILE.findall(read_bytes(style).decode(errors="replace"))):
        if not name.lower().endswith(".pdf") and not Path(name).is_absolute():
            yield from (str(Path(base, name)) for base in ("", "templates", style.parent.relative_to(folder)))


def _is_file_within(folder: Path, name: str) -> bool:
    with suppress(OSError):  # such as a name that is too long
        return (folder / name).is_file() and lies_within(folder / name, folder)
    return False


def _normalised(name: str) -> str:
    return os.path.normpath(name.replace("\\", "/"))


def _names(folder: Path, campaign: Campaign) -> list[str]:
    assets = (file for file in files_in(folder, "") if _is_asset(file.name))
    files = [file for file in (*source_files(folder), *assets) if not file.name.startswith(".")]
    called_for = (name for file in files if file.suffix.lower() in _STYLES for name in _called_for(folder, file))
    named = [_normalised(name) for name in (SCHEMA_FILE, *_named_pictures(campaign))]
    named += (name for name in map(os.path.normpath, called_for) if not name.startswith(os.pardir))
    here = (name for name in named if _is_file_within(folder, name))
    return sorted({path.as_posix() for path in (*map(Path, here), *(file.relative_to(folder) for file in files))})


def belongings_of(folder: Path, sequel: Campaign) -> list[str]:
    """What a sequel takes from a campaign's folder: the pictures of what it carries over, and the GM's own styles."""
    styles = (file.relative_to(folder).as_posix() for file in files_in(folder, *STYLE_FOLDERS))
    templates = (file for file in files_in(folder, "templates") if file.suffix in _STYLES)
    assets = (name for file in templates for name in _called_for(folder, file) if _is_asset(name))
    named = map(_normalised, (*_named_pictures(sequel), *assets))
    here = (name for name in named if is_safe_name(Path(name).as_posix()) and _is_file_within(folder, name))
    return sorted({*styles, *here})


class _Packed(Mapping[str, bytes]):
    """Pictures stay on the disk until they are wanted, since a campaign may have hundreds of megabytes of them."""

    def __init__(self, folder: Path, names: list[str]) -> None:
        self._folder = folder
        self._digests = {name: sha256(read_bytes(folder / name)).digest() for name in names if _is_asset(name)}
        self.held = {name: read_bytes(folder / name) for name in names if not _is_asset(name)}

    def __getitem__(self, name: str) -> bytes:
        if name not in self._digests:
            return self.held[name]
        if sha256(content := read_bytes(self._folder / name)).digest() != self._digests[name]:
            raise UserError("This file changed while the archive was being made.", "Try again.", self._folder / name)
        return content

    def __iter__(self) -> Iterator[str]:
        return iter(sorted([*self._digests, *self.held], key=lambda name: (name == MANIFEST, name)))

    def __len__(self) -> int:
        return len(self._digests) + len(self.held)


def packed(folder: Path, campaign: Campaign) -> Mapping[str, bytes]:
    """Each file by its path in the folder, byte for byte, with the manifest. Hold the folder's lock."""
    names = _names(folder, campaign)
    unsafe = next((name for name in names if not is_safe_name(name) or for_windows(name) != name), None)
    if odd := unsafe or clashing(names):
        cause = "This file’s name could not be restored on every computer."
        cure = 'Rename it without any of \\ : ? * " < > | or a last dot, and give its path from the campaign’s folder.'
        raise UserError(cause, cure, folder / odd)
    refuse_too_large({name: (folder / name).stat().st_size for name in names}, str(folder))
    files = _Packed(folder, names)
    files.held.setdefault(SCHEMA_FILE, json.dumps(campaign_schema()).encode())
    files.held[MANIFEST] = manifest_bytes(campaign, files)
    return files
