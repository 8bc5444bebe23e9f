"""`print --watch`: prints again whenever one of the campaign's own files is saved."""

from collections.abc import Callable, Iterator
from pathlib import Path

from sfprint.cli.terminal import say, say_error
from sfprint.errors import UserError

_QUIET_MS = 30  # an editor saves in several steps


def _saves(folder: Path) -> Iterator[None]:
    """Yields once as soon as it is listening, and then after each change."""
    from watchfiles import watch

    from sfprint.campaign.folder import GM, PLAYERS

    root = folder.resolve()

    def is_source(_: object, name: str) -> bool:
        parts = Path(name).relative_to(root).parts
        return bool(parts) and parts[0] not in (GM, PLAYERS) and not any(part.startswith(".") for part in parts)

    batches = watch(root, watch_filter=is_source, step=_QUIET_MS, rust_timeout=200, yield_on_timeout=True)
    for number, changes in enumerate(batches):
        if changes or not number:
            yield


def keep_printing(folder: Path, reprint: Callable[[], object]) -> None:
    """Until Ctrl-C. A save that cannot be read is reported, and the PDFs stay as they were."""
    try:
        for _ in _saves(folder):
            try:
                reprint()
            except UserError as error:
                say_error(error)
            say(f"Watching {folder} for changes. Press Ctrl-C to stop.")
    except KeyboardInterrupt:
        say("Stopped watching.")
