"""Tells that nothing needs printing without loading the campaign, which takes far longer."""

from pathlib import Path

from sfprint.campaign.folder import CAMPAIGN_FILE, SOURCE_FOLDERS
from sfprint.press.records import Record, sources_digest


def sources_of(folder: Path) -> str:
    inside = (file for name in SOURCE_FOLDERS for file in sorted((folder / name).rglob("*")))
    fence = folder.resolve()
    return sources_digest([folder / CAMPAIGN_FILE, *(file for file in inside if file.resolve().is_relative_to(fence))])


def nothing_to_print(folder: Path) -> bool:
    return Record(folder).all_current(sources_of(folder))
