"""An archive's list of its own contents. docs/archive-format.md is the specification."""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from unicodedata import normalize

from pydantic import ConfigDict, Field

from sfprint import __version__
from sfprint.campaign.folder import CAMPAIGN_FILE
from sfprint.errors import UserError
from sfprint.files.models.fields import Model
from sfprint.files.names import WINDOWS_DEVICES
from sfprint.files.reading import LARGEST_FILE
from sfprint.starfaring.world import FORMAT, GENERATOR, Campaign

ARCHIVE_FORMAT = 1
MANIFEST = "manifest.json"
LARGEST_ARCHIVE = 1_000_000_000
MOST_FILES = 20_000
ANOTHER_COPY = "Use another copy of the archive."
_UNSAFE_PART = re.compile(rf"\.*|.*[\x00-\x1f\\:].*|\.sfprint|\.git|({WINDOWS_DEVICES})(\..*)?", re.I | re.S)


class ListedFile(Model):
    model_config = ConfigDict(extra="ignore")
    name: str
    size: int = Field(ge=0)
    sha256: str


class Manifest(Model):
    model_config = ConfigDict(extra="ignore")
    format: int
    campaign_format: int
    generator: int = 1
    sfprint: str
    name: str
    files: tuple[ListedFile, ...]


def is_safe_name(name: str) -> bool:
    """Whether it names a file inside the folder on every system."""
    return not any(_UNSAFE_PART.fullmatch(part.strip()) for part in name.split("/"))


def manifest_bytes(campaign: Campaign, files: Mapping[str, bytes]) -> bytes:
    manifest = Manifest(
        format=ARCHIVE_FORMAT,
        campaign_format=campaign.format,
        generator=campaign.recipe.generator,
        sfprint=__version__,
        name=campaign.name,
        files=tuple(
            ListedFile(name=name, size=len(data), sha256=sha256(data).hexdigest()) for name, data in files.items()
        ),
    )
    return manifest.model_dump_json(indent=2).encode() + b"\n"


def read_manifest(content: bytes, place: str) -> Manifest:
    """Refuses one that is too new, too large, or names a file outside the folder."""
    try:
        data = json.loads(content)
        newest = {"format": ARCHIVE_FORMAT, "campaign_format": FORMAT, "generator": GENERATOR}
        if any(int(data[key]) > figure for key, figure in newest.items() if key in data):
            raise UserError("This archive was written in a newer format.", "Upgrade sfprint to restore it.", place)
        manifest = Manifest.model_validate(data)
    except (ValueError, KeyError, TypeError, RecursionError, OverflowError):
        raise UserError("The archive has been altered: its manifest cannot be read.", ANOTHER_COPY, place) from None
    _refuse_bad_names([file.name for file in manifest.files], place)
    refuse_too_large({file.name: file.size for file in manifest.files}, place)
    return manifest


def _refuse_bad_names(names: list[str], place: str) -> None:
    for name in names:
        if not is_safe_name(name):
            cause = f"The archive holds “{name[:100]}”, which points outside the campaign’s folder."
            raise UserError(cause, "Do not trust this file. Ask its sender for another.", place)
    if CAMPAIGN_FILE not in names or clashing(names):
        raise UserError("The archive has been altered: its list of files makes no sense.", ANOTHER_COPY, place)


def clashing(names: list[str]) -> str | None:
    """A name that another would overwrite, on a disk that ignores letter case."""
    folded = [normalize("NFC", name).casefold() for name in names]
    taken = {name[: slash.start()] for name in folded for slash in re.finditer("/", name)}
    for name, key in zip(names, folded, strict=True):
        if key in taken:
            return name
        taken.add(key)
    return None


def refuse_too_large(sizes: Mapping[str, int], place: str) -> None:
    cure = "An archive is made again from a campaign with fewer or smaller pictures."
    for name, size in sizes.items():
        if size > LARGEST_FILE:
            raise UserError(f"“{name[:100]}” passes the size limit of {LARGEST_FILE // 10**6} MB.", cure, place)
    if sum(sizes.values()) > LARGEST_ARCHIVE or len(sizes) > MOST_FILES:
        raise UserError(f"The contents pass the size limit of 1 GB or {MOST_FILES:,} files.", cure, place)
