"""The work behind `Campaign.print`."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

from sfprint.api.campaigns import Progress
from sfprint.api.output import remember_choices
from sfprint.documents.catalogue import document_names as document_names
from sfprint.documents.runs.print_run import PrintStep as PrintStep
from sfprint.documents.runs.print_run import document_name, print_campaign
from sfprint.documents.runs.reprints import reprint
from sfprint.press.pdf.workers import Workers


def run(
    folder: Path,
    pool: Workers,
    progress: Progress,
    only: Sequence[str],
    who: Sequence[str],
    session: int | None,
    force: bool,
    choices: Mapping[str, object],
) -> list[PrintStep]:
    only = list(map(document_name, only))
    remember_choices(folder, choices)
    if who or session is not None:
        printing = reprint(folder, pool, who=who, session=session, only=only)
    else:
        printing = print_campaign(folder, pool, only=only, force=force)
    steps = []
    with closing(printing):
        for step in printing:
            steps.append(step)
            progress(step)
    return steps
