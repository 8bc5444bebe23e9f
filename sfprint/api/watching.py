"""Notices when one of a campaign's own files is saved."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from watchfiles import watch

from sfprint.api.campaigns import Campaign
from sfprint.campaign.folder import PRINTED_FOLDERS, loaded_files
from sfprint.errors import UserError

_QUIET_MS = 30  # an editor saves in several steps


def _stamps(folder: Path) -> list[tuple[Path, int]]:
    """The system tells of no change behind a link, so these files are looked at."""
    with suppress(OSError, UserError):
        return [(file, file.stat().st_mtime_ns) for file in loaded_files(folder) if file.resolve() != file]
    return []


def watch_saves(game: Campaign) -> Iterator[None]:
    """Yields once as soon as it is listening, and then after each change."""
    root = game.folder.resolve()

    def is_source(_: object, name: str) -> bool:
        parts = Path(name).relative_to(root).parts
        return bool(parts) and parts[0] not in PRINTED_FOLDERS and not any(part.startswith(".") for part in parts)

    batches = watch(root, watch_filter=is_source, step=_QUIET_MS, rust_timeout=200, yield_on_timeout=True)
    before = None
    for changes in batches:
        if (stamps := _stamps(root)) != before or changes:
            before = stamps
            yield
