"""Fills templates. A campaign's own come first and may be a stranger's, so all run in Jinja's sandbox."""

import re
import traceback
from collections.abc import Callable
from functools import cached_property
from pathlib import Path, PurePath
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from sfprint import wording
from sfprint.errors import UserError
from sfprint.files.packaged import TEMPLATES
from sfprint.files.printing import PrintOptions
from sfprint.files.reading import read_text
from sfprint.press.fonts import OwnFonts
from sfprint.press.inking import Inking
from sfprint.press.jobs import Draft, Job
from sfprint.press.markdown import markdown
from sfprint.press.pictures import picture_path, picture_url
from sfprint.press.sheets import Sheet

PADDING = Draft("padding.html", "A blank page", {})
_DEFINITION = re.compile(r"--([\w-]+)\s*:\s*([^;]+);")
_USE = re.compile(r"var\(--([\w-]+)\)")
_FACES = ("display", "text", "figures")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def _millimetres(length: float) -> str:
    return f"{length:.2f}mm"


_FILTERS: dict[str, Callable[..., Any]] = {
    "mm": _millimetres,
    "thousands": lambda number: f"{number:,}".replace("-", "−"),
    "markdown": markdown,
    "counted": wording.counted,
    "listed": wording.listed,
    "signed": wording.signed,
    "capitalised": wording.capitalised,
    "spelled": wording.spelled,
}


class _Templates(BaseLoader):
    def __init__(self, folder: Path | None) -> None:
        self.folder = folder

    def find(self, name: str) -> Path:
        own = [(self.folder / "templates", self.folder.resolve() / "templates")] if self.folder else []
        roots = [] if ".." in Path(name).parts or Path(name).is_absolute() else [*own, (TEMPLATES, TEMPLATES.resolve())]
        for root, fence in roots:
            if (path := root / name).is_file() and path.resolve().is_relative_to(fence):
                return path
        raise TemplateNotFound(name, f"there is no template called {name}")

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        path = self.find(template)
        return read_text(path).text, str(path), None


class _Sandbox(ImmutableSandboxedEnvironment):
    """A model's own methods can read any file, and so can a path's."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, (type, PurePath)) or (isinstance(obj, BaseModel) and hasattr(BaseModel, attr)):
            return False
        return super().is_safe_attribute(obj, attr, value)


class Composer:
    """Turns drafts into jobs, for one choice of options. A `booklet` has half-size pages, unless they are enlarged."""

    def __init__(self, options: PrintOptions, folder: Path | None = None, *, booklet: bool = False) -> None:
        self.options, self.folder, self._booklet = options, folder, booklet
        self._templates = _Templates(folder)
        self._jinja = _Sandbox(
            loader=self._templates, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
        )
        self._jinja.filters |= _FILTERS | {"picture": self._picture}
        self._fonts = OwnFonts(folder)
        self.pictures: set[Path] = set()
        built_in = read_text(TEMPLATES / "themes/classic.css").text
        themes = built_in + self.source("themes/classic.css") + self.source(f"themes/{options.theme}.css")
        self.theme = dict(_DEFINITION.findall(themes))
        self.theme |= {face: self.theme[face] + self._fonts.families for face in _FACES if face in self.theme}
        zoom = self._number("zoom", 1, 1.75)
        chosen = {name: choice for name, choice in options if name in Sheet._fields}
        self.sheet = Sheet(**chosen, zoom=zoom, half=booklet and zoom == 1)
        if booklet:
            self.sheet = self.sheet._replace(fillable=False, accessible=False)
        inking = Inking(self.theme, self._number("line-weight", 0.25, 2))
        self._jinja.filters |= {"paths": inking.paths, "lettering": inking.lettering}
        self._jinja.globals |= {"sheet": self.sheet, "theme": self.theme}

    def source(self, name: str) -> str:
        return read_text(self._templates.find(name)).text

    def _picture(self, name: str, width: float, height: float) -> str:
        self.pictures.add(path := picture_path(self.folder, name))
        return picture_url(path, width * self.sheet.zoom, height * self.sheet.zoom)

    def _number(self, name: str, least: float, most: float) -> float:
        text = self.theme[name].strip()
        if not (re.fullmatch(r"\d*\.?\d+", text) and least <= float(text) <= most):
            place = str(self._templates.find(f"themes/{self.options.theme}.css"))
            raise UserError(f"--{name} cannot be “{text}”.", f"Give a number from {least} to {most}.", place)
        return float(text)

    @cached_property
    def css(self) -> str:
        """The theme's variables are written in here, as WeasyPrint would resolve them afresh for every box."""
        further = sorted(file.name for file in (TEMPLATES / "styles").glob("*.css"))
        rules = self.source("style.css") + "".join(self.source(f"styles/{name}") for name in further)
        return self._fonts.css + _USE.sub(lambda use: self.theme.get(use[1], use[0]), rules)

    def fill(self, template: str, **variables: Any) -> str:
        try:
            return _CONTROLS.sub(" ", self._jinja.get_template(template).render(variables))
        except Exception as error:
            raise self._blame(error) from None

    def compose(self, draft: Draft) -> Job:
        shared = {"title": draft.title, "in_pieces": len(draft.pieces) > 1, **draft.variables}
        pieces = tuple(self.fill(draft.template, **shared | dict(piece)) for piece in draft.pieces)
        complaints = self._fonts.complaints("".join(pieces))
        padding = self.fill(PADDING.template, title=PADDING.title, in_pieces=False) if self._booklet else ""
        return Job(pieces, self.css, self.sheet.zoom, self.folder, complaints, self.sheet.accessible, padding)

    def _blame(self, error: Exception) -> Exception:
        """A fault in the GM's template is theirs to mend; one in ours is a bug."""
        own = self.folder / "templates" if self.folder else None
        if isinstance(error, UserError) or own is None or not own.is_dir():
            return error
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        places += [(error.filename or "", error.lineno)] if isinstance(error, TemplateSyntaxError) else []
        theirs = [f"{file}, line {line}" for file, line in places if Path(file).is_relative_to(own)]
        cause = f"The template fails: {str(getattr(error, 'message', error)).rstrip('.') or type(error).__name__}."
        return UserError(
            cause, "Mend it, or delete it to go back to the built-in one.", theirs[-1] if theirs else str(own)
        )
