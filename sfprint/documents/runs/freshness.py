"""Tells that nothing needs printing without loading the campaign, which takes far longer."""

from pathlib import Path

from sfprint.campaign.folder import STYLE_FOLDERS, files_in, source_files
from sfprint.press.print_record import PrintRecord, sources_digest


def sources_of(folder: Path) -> str:
    """While this digest stands, no page can have changed."""
    return sources_digest(folder, source_files(folder))


def style_files_of(folder: Path) -> str:
    """While this one stands, the same data and options give the same pages."""
    return sources_digest(folder, files_in(folder, *STYLE_FOLDERS))


def nothing_to_print(folder: Path) -> bool:
    return PrintRecord(folder).all_current(sources_of(folder))
