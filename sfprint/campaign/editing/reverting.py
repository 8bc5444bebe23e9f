"""Takes one change back out of `campaign.yaml`, and leaves whatever else has been changed since."""

from pathlib import Path
from typing import Any

from sfprint.campaign.folder import CAMPAIGN_FILE
from sfprint.campaign.record.history import replayed
from sfprint.campaign.record.sessions import read_sessions
from sfprint.campaign.storage.loading import campaign_from
from sfprint.campaign.storage.saving import BACKUP_FILE, editing, stored
from sfprint.errors import UserError
from sfprint.files.models.validation import checked
from sfprint.files.reading import decode, read_bytes
from sfprint.files.writing import write_back, write_safely
from sfprint.files.yaml.reading import YamlFile
from sfprint.starfaring.world import Campaign


def _world(content: bytes) -> Campaign:
    return campaign_from(YamlFile(decode(content, CAMPAIGN_FILE), CAMPAIGN_FILE))


def _by_id(things: Any) -> dict[str, Any] | None:
    listed = isinstance(things, list) and all(isinstance(thing, dict) and "id" in thing for thing in things)
    return {thing["id"]: thing for thing in things} if listed else None


def _reverted(before: Any, after: Any, now: Any) -> Any:
    if before == after or now == before:
        return now
    if now == after:
        return before
    versions = before, after, now
    if all(isinstance(version, dict) for version in versions):
        parts = {key: _reverted(before.get(key), after.get(key), now.get(key)) for key in before | now}
        return {key: part for key, part in parts.items() if part is not None}
    if None not in (lists := [_by_id(version or []) for version in versions]):
        return list(_reverted(*lists).values())
    raise UserError("That has been changed again since, somewhere else.", "It is left as it now stands.")


def revert(folder: Path, before: bytes, after: bytes) -> None:
    """`before` and `after` are the file on either side of the change."""
    path = folder / CAMPAIGN_FILE
    with editing(folder) as file:
        world = _world(before)
        if untouched := read_bytes(path) == after:
            write_safely(folder / BACKUP_FILE, after)
        else:
            world = checked(Campaign, _reverted(stored(world), stored(_world(after)), stored(file.world)))
        replayed(world, read_sessions(folder))  # refuses to take away what recorded play rests on
        if untouched:
            write_back(path, before)
        else:
            file.save(world)
