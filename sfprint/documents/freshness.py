"""Tells that nothing needs printing without loading the campaign, which takes far longer."""

from pathlib import Path

from sfprint.campaign.folder import CAMPAIGN_FILE
from sfprint.press.records import Record, sources_digest

_SOURCE_FOLDERS = ("sessions", "templates", "fonts")


def sources_of(record: Record) -> str:
    folder = record.folder
    inside = [file for name in _SOURCE_FOLDERS for file in sorted((folder / name).rglob("*"))]
    return sources_digest([folder / CAMPAIGN_FILE, *inside, *(folder / name for name in record.assets)])


def nothing_to_print(folder: Path) -> bool:
    record = Record(folder)
    return record.sources == sources_of(record) and all(map(record.intact, record.files))
