"""Has WeasyPrint lay out a job's HTML as pages."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from sfprint.files.packaged import FONTS
from sfprint.press.direct_pdf.glyphs import GlyphCache
from sfprint.press.direct_pdf.painting import picture_cache
from sfprint.press.html.fonts import font_faces
from sfprint.press.jobs import Job, PartHeight
from sfprint.press.pdf.engine import confined_fetcher, engine

_MILLIMETRE = 96 / 25.4  # in CSS pixels


def _base_url(folder: Path | None) -> str:
    return (folder.resolve() if folder else FONTS).as_uri() + "/"


class LoadedStyle(NamedTuple):
    """What every document of a run shares. `read` lists the campaign's files that the stylesheet called for."""

    fonts: Any
    stylesheet: Any
    glyphs: GlyphCache
    read: set[Path]


@lru_cache(maxsize=2)
def loaded_style(css: str, folder: Path | None) -> LoadedStyle:
    fonts = engine().text.fonts.FontConfiguration()
    read: set[Path] = set()
    where = {"base_url": _base_url(folder), "url_fetcher": confined_fetcher(folder, read)}
    stylesheet = engine().CSS(string=font_faces() + css, font_config=fonts, **where)
    return LoadedStyle(fonts, stylesheet, GlyphCache(fonts, stylesheet), read)


def _with_class(within: Any, *classes: str) -> list[Any]:
    """WeasyPrint's boxes, for the elements whose first class is one of these."""
    boxes = (box for box in within.descendants() if box.element is not None)
    return [box for box in boxes if box.element.get("class", "").partition(" ")[0] in classes]


def _drop_needless_headings(page: Any) -> None:
    """CSS cannot say that a heading is wanted only at the top of a page: see continued.html."""
    for heading in _with_class(page, "continued"):
        if heading.position_y > page.content_box_y() + _MILLIMETRE:
            heading.children = ()


class _RunningByPage(defaultdict[int, list[Any]]):
    def get(self, page: int, default: Any = None) -> Any:
        return super().get(page, [])


@cache
def _document_class() -> Any:
    """WeasyPrint sets a page twice if it finds a running element there with no record of the page, in case that is
    a margin note, which takes room. Our mastheads and footers take none, so every page has a record for them.
    """

    class Document(engine().Document):  # type: ignore[misc]
        @classmethod
        def _build_layout_context(cls, *arguments: Any) -> Any:
            context = super()._build_layout_context(*arguments)
            context.running_elements.update(masthead=_RunningByPage(list), footer=_RunningByPage(list))
            return context

    return Document


def laid_out(job: Job, html: str, first_page: int, read: set[Path], css: str = "") -> Any:
    style = loaded_style(job.css, job.folder and job.folder.resolve())
    read |= style.read
    styles = [style.stylesheet, engine().CSS(string=f"@page :first {{ counter-set: page {first_page} }} {css}")]
    page = engine().HTML(string=html, base_url=_base_url(job.folder), url_fetcher=confined_fetcher(job.folder, read))
    options = engine().DEFAULT_OPTIONS | {"stylesheets": styles, "cache": picture_cache(job.figures, style.glyphs)}
    document = _document_class()._render(page, style.fonts, None, None, options)
    for laid in document.pages if 'class="continued"' in html else ():
        _drop_needless_headings(laid._page_box)
    if first_page == 1 and not any(page.bookmarks for page in document.pages):
        document.pages[0].bookmarks.append((1, document.metadata.title or "Start", (0, 0), "open"))
    return document


def _part_heights(job: Job, html: str, read: set[Path]) -> Iterator[PartHeight]:
    for page in laid_out(job, html, 1, read, "@page { size: 1000mm 9000mm !important }").pages:
        for part in _with_class(page._page_box, "part")[:1]:
            top, whole = part.position_y, part.margin_height()
            notes = min((box.position_y - top for box in _with_class(part, "notes", "own")), default=whole)
            yield PartHeight(part.element.get("data-document", ""), whole / _MILLIMETRE, notes / _MILLIMETRE)


def fitted(job: Job, read: set[Path]) -> Job:
    while job.refit:
        new = job.refit([height for html in job.pieces for height in _part_heights(job, html, read)])
        job = job._replace(pieces=new.pieces, figures=new.figures, refit=new.refit)
    return job._replace(planned_pages=0)
