"""Remembers which decks and blank forms a campaign has been asked for, for as long as their files stay."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from sfprint.documents.catalogue import Document
from sfprint.documents.extras import EXTRAS, ExtraRequest
from sfprint.errors import UserError
from sfprint.files.locks import locked
from sfprint.press.jobs import Job
from sfprint.press.ownership import made_here, recipe_in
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
    draft, options = request.draft(campaign), request.options(campaign)
    return Document(request.name, request.path, draft, options=options, recipe=request.recipe)


def _recover(record: PrintRecord) -> None:
    """If the record was lost, each PDF still says how it was asked for; and one that does not had no choices."""
    for request in (ExtraRequest(name=name) for name in EXTRAS):
        if request.path not in record.files and (file := record.folder / request.path).is_file():
            with suppress(ValidationError):
                recipe = recipe_in(file) or (request.recipe if made_here(file) else "")
                if (found := ExtraRequest.model_validate_json(recipe)).name == request.name:
                    record.requests.setdefault(request.path, found.model_dump(mode="json"))


def requested(record: PrintRecord, campaign: Campaign) -> Iterator[Document]:
    """One whose file was deleted is forgotten, and so is one whose ship has gone."""
    _recover(record)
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
