"""What a form is answered with, which `static/forms.js` acts on. A refusal is an ordinary answer, and no HTTP error."""

from collections.abc import Iterable, Sequence
from os.path import commonpath
from pathlib import Path
from typing import Any
from urllib.parse import quote

from flask import render_template

from sfprint import api
from sfprint.desk.cures import INSISTING, worded
from sfprint.desk.forms import field_of

Reply = dict[str, Any]
_MOST_PROBLEMS = 20


def done(message: str = "", warnings: Iterable[api.UserError | str] = (), *, go: str = "", undo: bool = False) -> Reply:
    """The page is shown afresh, or else the one to `go` to, with a notice."""
    told = list(dict.fromkeys(map(worded, warnings)))
    notice = render_template("parts/notice.html", message=message, warnings=told, undo=undo) if message or told else ""
    return {"go": go, "notice": notice}


def shown(template: str, **variables: Any) -> Reply:
    """Nothing has changed, and this goes into the form's output."""
    return {"show": render_template(template, **variables)}


def summarised(result: api.Result, warnings: Iterable[api.UserError | str] = (), heading: str = "") -> Reply:
    return shown("parts/summary.html", parts=list(result.summary()), warnings=warnings, heading=heading)


def files_ready(written: Sequence[api.Written], folder: Path, address: str) -> Reply:
    """A notice with a link to each. `address` is where the folder's files are served, and a lone PDF is opened."""
    files = [(each, f"{address}/{quote(each.file.relative_to(folder).as_posix())}") for each in written]
    warnings = dict.fromkeys(worded(warning) for each in written for warning in each.warnings)
    opened = files[0][1] if len(files) == 1 and written[0].file.suffix == ".pdf" else None
    kept_in = commonpath([each.file.parent for each in written] or [folder])
    notice = render_template("parts/notice.html", files=files, kept_in=kept_in, warnings=warnings)
    return {"notice": notice, "open": opened}


def refused(error: api.UserError) -> Reply:
    problems = [*error.problems[:_MOST_PROBLEMS], *getattr(error, "warnings", ())]
    return {
        "problems": [{"field": field_of(problem), "text": worded(problem)} for problem in problems],
        "insist": INSISTING.get(error.keyed_cure.key),
    }
