"""The path from a change of `campaign.yaml` to its saving, and the warnings that it brings."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sfprint.campaign.editing.revisions import Revision
from sfprint.campaign.record.history import replayed
from sfprint.campaign.record.sessions import ids_in_play, read_sessions
from sfprint.campaign.storage.saving import editing
from sfprint.errors import Place, UserError, UserErrors, WrongCall
from sfprint.starfaring.story.warnings import story_warnings
from sfprint.starfaring.warnings import warnings_about
from sfprint.starfaring.world import Campaign


@contextmanager
def revising(folder: Path, *, dry_run: bool = False) -> Iterator[Revision]:
    """Nothing is written unless the whole block succeeds."""
    with editing(folder) as file:
        today = replayed(file.world, sessions := read_sessions(folder)).campaign
        yield (revision := Revision(file.world, today, ids_in_play(folder)))
        changed = revision.finished()
        if not dry_run and changed != file.world:
            replayed(changed, sessions)  # refuses a change that recorded play could not be laid over
            file.save(changed)


@contextmanager
def refusals_as_wrong_calls() -> Iterator[None]:
    """A value that a model refuses was one of the arguments, so it is a wrong call."""
    try:
        yield
    except UserErrors as error:
        raise WrongCall(error.cause, error.keyed_cure, Place(field=error.place.field.partition(".")[0])) from None


def warnings_brought(old: Campaign, new: Campaign, today: Campaign) -> list[UserError]:
    after = [*warnings_about(new), *story_warnings(new, today)]
    known = {warning.cause for warning in (*warnings_about(old), *story_warnings(old, today))} if after else ()
    return [UserError(cause, cure) for _, cause, cure in after if cause not in known]


def new_warnings(revision: Revision) -> list[UserError]:
    return warnings_brought(revision.original, revision.finished(), revision.today)
