"""Remembers changes to a campaign, whether to its file or to its record, so that they can be taken back in turn."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sfprint.api.campaigns import Campaign
from sfprint.campaign.editing.reverting import revert
from sfprint.campaign.folder import CAMPAIGN_FILE
from sfprint.campaign.record.recording import recording
from sfprint.campaign.record.sessions import applied_events, read_sessions, standing
from sfprint.errors import UserError
from sfprint.files.locks import own_file
from sfprint.files.reading import read_bytes
from sfprint.files.writing import writing_to

MOST_STEPS = 50


@dataclass
class UndoStep:
    """`title` is what undoing it will be called, and may be set until the change is over."""

    title: str


class _Kept(NamedTuple):
    """Its folder has the campaign's file `before` and `after`, if that changed. `events` are labels."""

    folder: Path
    title: str
    events: list[str]


def _folders(game: Campaign) -> list[Path]:
    return sorted(own_file(game.folder, "undo").glob("[0-9]" * 9))


def _standing(game: Campaign) -> list[str]:
    return [entry.label for entry in standing(applied_events(read_sessions(game.folder)))]


def _keep(game: Campaign, files: dict[str, bytes]) -> None:
    kept = _folders(game)
    folder = own_file(game.folder, f"undo/{int(kept[-1].name) + 1 if kept else 1:09}")
    with suppress(UserError), writing_to(folder):  # the change itself is made, and must not seem to have failed
        folder.mkdir(parents=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
    for old in kept[: 1 - MOST_STEPS]:
        shutil.rmtree(old, ignore_errors=True)


@contextmanager
def undoable(game: Campaign, title: str = "") -> Iterator[UndoStep]:
    """Whatever the block does to the campaign is one step for `undo_change`."""
    file = game.folder / CAMPAIGN_FILE
    before, earlier = read_bytes(file), {entry.label for entry in applied_events(read_sessions(game.folder))}
    yield (step := UndoStep(title))
    after, events = read_bytes(file), [label for label in _standing(game) if label not in earlier]
    versions = {} if before == after else {"before": before, "after": after}
    if versions or events:
        _keep(game, versions | {"step.json": json.dumps([step.title, events]).encode()})


def _latest(game: Campaign) -> _Kept | None:
    """One whose events have been undone in some other way is passed over, and so is one that is damaged."""
    folders = _folders(game)
    stands = set(_standing(game)) if folders else set()
    for folder in reversed(folders):
        with suppress(OSError, ValueError, TypeError):
            title, events = json.loads((folder / "step.json").read_bytes())
            if (left := [label for label in events if label in stands]) or (folder / "before").is_file():
                return _Kept(folder, str(title), left)
    return None


def last_change(game: Campaign) -> str | None:
    """The title of the step that `undo_change` would take back."""
    return step.title if (step := _latest(game)) else None


def undo_change(game: Campaign, *, force: bool = False) -> str:
    """Returns its title. With `force`, an event goes though later ones rest on it."""
    if (step := _latest(game)) is None:
        raise UserError("There is nothing to undo.", "Only changes made as steps are remembered.")
    for label in reversed(step.events):
        with recording(game.folder) as recorder:
            recorder.undo(label=label, force=force)
    try:
        if (step.folder / "before").is_file():
            revert(game.folder, read_bytes(step.folder / "before"), read_bytes(step.folder / "after"))
    finally:
        shutil.rmtree(step.folder, ignore_errors=True)  # even if it is refused, or it would bar the way to the rest
    return step.title
