"""Remembers which decks and blank forms a campaign has been asked for, for as long as their files stay."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from sfprint.documents.catalogue import Document
from sfprint.documents.extras import ExtraRequest
from sfprint.errors import UserError
from sfprint.files.locks import locked
from sfprint.press.jobs import Job
from sfprint.press.print_record import PrintRecord
from sfprint.starfaring.world import Campaign


def note_request(folder: Path, request: ExtraRequest, job: Job) -> None:
    """Call it once the job's PDF is written."""
    with locked(folder, "print"), suppress(UserError):  # an unsaved record only means that it is not kept up
        record = PrintRecord(folder)
        record.adopt(request.path, job)
        record.requests[request.path] = request.model_dump(mode="json")
        record.sources = ""  # the campaign may have been edited since the last run, and be put back
        record.save()


def _document(saved: Any, campaign: Campaign) -> Document:
    request = ExtraRequest.model_validate(saved)
    return Document(request.name, request.path, request.draft(campaign), options=request.options(campaign))


def requested(record: PrintRecord, campaign: Campaign) -> Iterator[Document]:
    """One whose file was deleted is forgotten, and so is one whose ship has gone."""
    for path, saved in list(record.requests.items()):
        try:
            document = _document(saved, campaign)
        except (UserError, ValidationError, KeyError):
            del record.requests[path]
            continue
        if (record.folder / document.path).is_file():
            yield document
        else:
            del record.requests[path]
