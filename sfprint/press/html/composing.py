"""Fills templates, which turns a draft into a job."""

import pickle
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, pass_eval_context, select_autoescape
from jinja2.nodes import EvalContext

from sfprint import wording
from sfprint.files.direction import has_right_to_left, kept_in_order
from sfprint.files.markdown import markdown, plain
from sfprint.files.print_options import PrintOptions
from sfprint.press.direct_pdf.collecting import FigureCollector
from sfprint.press.html.compiled_templates import CompiledTemplates
from sfprint.press.html.fonts import OwnFonts
from sfprint.press.html.pictures import LoadedPicture, load_picture, picture_path
from sfprint.press.html.sandbox import Budget, Sandbox
from sfprint.press.html.styling import Styling
from sfprint.press.html.svg_paths import PathPainter
from sfprint.press.html.templates import Templates
from sfprint.press.jobs import Draft, Job, PartHeight
from sfprint.press.layout.sheets import Sheet

PADDING = Draft("padding.html", "A blank page", {})
_FILE_NAME = re.compile(r"\.[A-Za-z]{3,4}$")
_FREE_SIZES = 4  # of each picture; the time to make any more counts against the template
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def _millimetres(length: float) -> str:
    return f"{length:.2f}mm"


_FILTERS: dict[str, Callable[..., Any]] = {
    "mm": _millimetres,
    "thousands": wording.thousands,
    "markdown": markdown,
    "plain": plain,
    "counted": wording.counted,
    "in_words": wording.in_words,
    "listed": wording.listed,
    "signed": wording.signed,
    "capitalised": wording.capitalised,
    "shortened": wording.shortened,
    "spelled": wording.spelled,
}


@pass_eval_context
def _in_reading_order(context: EvalContext, value: Any) -> Any:
    if type(value) is str and has_right_to_left(value) and context.autoescape and not _FILE_NAME.search(value):
        return kept_in_order(value)
    return value


def _refitted(pickled: bytes, heights: list[PartHeight]) -> Job:
    """A draft is unpickled only if it is wanted, since that makes a worker import the whole game."""
    composer, draft = pickle.loads(pickled)
    fitted = draft.refit(heights)
    return Composer.compose(composer, draft._replace(pieces=fitted.pieces, refit=fitted.refit))


class Composer:
    """Turns drafts into jobs, for one choice of options. A `booklet` has half-size pages, unless they are enlarged.

    Only a PDF can have its drawings painted, so for a web page `paint` must be false.
    """

    def __init__(
        self, options: PrintOptions, folder: Path | None = None, *, booklet: bool = False, paint: bool = True
    ) -> None:
        self.folder, self._booklet = folder, booklet
        self._again = partial(Composer, options, folder, booklet=booklet, paint=paint)
        self._pictures: dict[Path, dict[tuple[float, float], LoadedPicture]] = {}
        self._templates = Templates(folder)
        self._budget = Budget()
        self._fonts = OwnFonts(folder)
        self.styling = Styling(options.theme, self._templates, self._fonts)

        zoom = self.styling.number("zoom", 1, 1.75)
        chosen = {name: choice for name, choice in options if name in Sheet._fields}
        self.sheet = Sheet(**chosen, zoom=zoom, half=booklet and zoom == 1, fill=self.fill)
        if booklet:
            self.sheet = self.sheet._replace(fillable=False, accessible=False)

        painter = PathPainter(self.styling.theme, self.styling.number("line-weight", 0.25, 2))
        self._collector = FigureCollector(painter)
        # A screen reader needs a drawing's text as elements.
        self._paint = paint and not self.sheet.accessible and self.styling.has_our_faces
        self._jinja = Sandbox(
            loader=self._templates,
            bytecode_cache=CompiledTemplates(),
            autoescape=select_autoescape(disabled_extensions=["jinja"], default=True),  # those only make calls
            undefined=StrictUndefined,
            finalize=_in_reading_order,
            trim_blocks=True,
            lstrip_blocks=True,
            optimized=False,  # folding constants costs more than it saves, as most templates run once
        )
        self._jinja.filters |= _FILTERS | {
            "picture": lambda name, width, height: self._picture(name, width, height).url,
            "proportions": lambda name: self._picture(name, 1, 1).proportions,
            "paths": painter.paths,
            "lettering": painter.lettering,
        }
        self._jinja.globals |= {"sheet": self.sheet, "theme": self.styling.theme, "paint": self._collector.paint}

    def __reduce__(self) -> tuple[Callable[[], "Composer"], tuple[()]]:
        """A job that is refitted gets a new composer."""
        return self._again, ()

    def _picture(self, name: str, width: float, height: float) -> LoadedPicture:
        sizes = self._pictures.setdefault(path := picture_path(self.folder, name), {})
        if (size := (width * self.sheet.zoom, height * self.sheet.zoom)) not in sizes:
            with self._budget.paused() if len(sizes) < _FREE_SIZES else nullcontext():
                sizes[size] = load_picture(path, *size)
        return sizes[size]

    @contextmanager
    def _running(self) -> Iterator[None]:
        try:
            with self._budget.spending() if self._templates.any_own else nullcontext():
                yield
        except Exception as error:
            raise self._templates.as_user_error(error) from None

    def fill(self, template: str, **variables: Any) -> str:
        with self._running():
            return _CONTROLS.sub(" ", self._jinja.get_template(template).render(variables))

    def call(self, template: str, macro: str, *arguments: Any, **named: Any) -> str:
        with self._running():
            return str(getattr(self._jinja.get_template(template).module, macro)(*arguments, **named))

    def compose(self, draft: Draft) -> Job:
        self._pictures.clear()
        shared = {"title": draft.title, "in_pieces": len(draft.pieces) > 1, **draft.variables}
        as_shipped = self.styling.as_shipped and self._templates.as_shipped(draft.template)
        with self._collector.collecting(self._paint and as_shipped) as figures:  # a GM's styles may reach into them
            pieces = tuple(self.fill(draft.template, **shared | dict(piece)) for piece in draft.pieces)
        return Job(
            pieces=pieces,
            css=self.styling.css,
            zoom=self.sheet.zoom,
            folder=self.folder,
            warnings=tuple(map(str, self._fonts.warnings("".join(pieces)))),
            tagged=self.sheet.accessible,
            padding=self.fill(PADDING.template, title=PADDING.title, in_pieces=False) if self._booklet else "",
            as_shipped=as_shipped,
            figures=tuple(figures),
            refit=partial(_refitted, pickle.dumps((self, draft))) if draft.refit else None,
            planned_pages=draft.planned_pages if draft.refit else 0,
            pictures=tuple(sorted(self._pictures)),
        )
