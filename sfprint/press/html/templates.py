"""Finds templates and style sheets. A campaign's own come before the built-in ones."""

import re
import reprlib
import traceback
from pathlib import Path

from jinja2 import BaseLoader, Environment, TemplateNotFound, TemplateSyntaxError, Undefined
from pydantic import ValidationError

from sfprint import limits
from sfprint.errors import Place, UserError
from sfprint.files.packaged import TEMPLATES
from sfprint.files.reading import read_text
from sfprint.press.html.sandbox import OutOfTime

_USES = re.compile(r'\{%-? (?:extends|from|import|include) "([^"]+)"')


class PastLimit(UserError):
    """A template has taken too much time or memory."""


def _fault(error: Exception) -> str:
    if isinstance(error, OutOfTime):
        return f"it passes the limit of {limits.TEMPLATE_SECONDS} seconds"
    if isinstance(error, MemoryError):
        return f"it passes the limit of {limits.TEMPLATE_MEGABYTES} MB of memory"
    if not isinstance(error, ValidationError):
        return str(getattr(error, "message", error))
    first = error.errors()[0]
    if isinstance(given := first["input"], Undefined):
        return given._undefined_message
    return f"{error.title.rpartition('.')[2]}() cannot take {reprlib.repr(given)} ({first['msg'].lower()})"


class Templates(BaseLoader):
    def __init__(self, campaign: Path | None) -> None:
        self._own = campaign / "templates" if campaign and (campaign / "templates").is_dir() else None

    @property
    def any_own(self) -> bool:
        return self._own is not None

    def find(self, name: str) -> Path:
        """Neither a name nor a link can lead out of a folder of templates."""
        if ".." not in Path(name).parts and not Path(name).is_absolute():
            for root in filter(None, (self._own, TEMPLATES)):
                path = root / name
                if path.is_file() and path.resolve().is_relative_to(root.parent.resolve() / root.name):
                    return path
        raise TemplateNotFound(name, f"there is no template called {name}")

    def source(self, name: str) -> str:
        return read_text(self.find(name)).text

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        return self.source(template), str(self.find(template)), None

    def as_shipped(self, name: str) -> bool:
        """Whether it, and every template that it uses, reads as the built-in one does."""
        if self._own is None:
            return True
        built_in = read_text(TEMPLATES / name).text
        same = self.source(name).splitlines() == built_in.splitlines()
        return same and all(map(self.as_shipped, _USES.findall(built_in)))

    def as_user_error(self, error: Exception) -> Exception:
        """A fault in the GM's template is theirs to mend; one in ours is a bug."""
        if isinstance(error, UserError) or self._own is None:
            return error
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, TemplateSyntaxError):
            places.append((error.filename or "", error.lineno))
        theirs = [Place(file, line) for file, line in places if Path(file).is_relative_to(self._own)]
        fault = _fault(error).rstrip(".") or type(error).__name__
        cure = "Mend it, or delete it to go back to the built-in one."
        kind = PastLimit if isinstance(error, OutOfTime | MemoryError) else UserError
        return kind(f"The template fails: {fault}.", cure, theirs[-1] if theirs else str(self._own))
