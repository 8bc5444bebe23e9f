"""Tells that nothing needs printing without loading the campaign, which takes far longer."""

from collections.abc import Iterable
from pathlib import Path

from sfprint.campaign.folder import CAMPAIGN_FILE, SOURCE_FOLDERS, STYLE_FOLDERS
from sfprint.press.print_record import PrintRecord, sources_digest


def _files_in(folder: Path, names: Iterable[str]) -> list[Path]:
    fence = folder.resolve()
    inside = (file for name in names for file in sorted((folder / name).rglob("*")))
    return [file for file in inside if file.resolve().is_relative_to(fence)]


def sources_of(folder: Path) -> str:
    """While this digest stands, no page can have changed."""
    return sources_digest(folder, [folder / CAMPAIGN_FILE, *_files_in(folder, SOURCE_FOLDERS)])


def style_files_of(folder: Path) -> str:
    """While this one stands, the same data and options give the same pages."""
    return sources_digest(folder, _files_in(folder, STYLE_FOLDERS))


def nothing_to_print(folder: Path) -> bool:
    return PrintRecord(folder).all_current(sources_of(folder))
