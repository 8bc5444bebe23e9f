"""Checks what a campaign brings to the press, without printing: its pictures, letters, templates and props."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from sfprint.campaign.checking import Findings, check_files
from sfprint.campaign.folder import SESSIONS
from sfprint.campaign.record.history import History
from sfprint.documents.catalogue import BUNDLE, Document
from sfprint.documents.runs.bundles import Bundle, contents_page
from sfprint.documents.runs.print_run import Composers, to_print
from sfprint.documents.story.details import unprinted_details
from sfprint.errors import Place, UserError, suggest
from sfprint.files.packaged import TEMPLATES
from sfprint.files.yaml.reading import Steps, YamlFile
from sfprint.press.html.composing import PADDING
from sfprint.press.html.fonts import OwnFonts
from sfprint.press.html.pictures import load_picture, picture_path
from sfprint.press.html.templates import PastLimit
from sfprint.press.pdf.rendering import render
from sfprint.press.print_record import PrintRecord
from sfprint.starfaring.world import Campaign

# Letters that our fonts certainly have, which spares most campaigns the time that it takes to open one.
_UNUSUAL = re.compile(r"[^\x00-\xff‘’“”–—…−†]")
_CALLS_FOR_A_FILE = re.compile(
    r"""(?:\b(?:src|href|data) *=|url\(|@import)[ "']*+(?!data:|figure:|#|fonts/)[^"'>)]*""", re.I
)
_PICTURES = ("portrait", "image")


def _texts(data: Any, steps: tuple[str | int, ...] = ()) -> Iterator[tuple[Steps, str]]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, str):
            if key in _PICTURES or not value.isascii():
                yield (*steps, key), value
        elif isinstance(value, dict | list):
            yield from _texts(value, (*steps, key))


def _picture_problems(
    folder: Path, file: YamlFile, texts: list[tuple[Steps, str]], today: Campaign
) -> Iterator[UserError]:
    """Those that the campaign's file names, and those that a ruling has named since."""
    ruled = (name for thing in today.things() for name in sorted(thing.pictures))
    places = dict.fromkeys(ruled, Place(str(folder / SESSIONS)))
    places |= {text: file.place(steps) for steps, text in reversed(texts) if steps[-1] in _PICTURES}
    for name in filter(None, places):
        try:
            load_picture(picture_path(folder, name))
        except UserError as error:
            yield UserError(f"{name}: {error.cause}" if error.file else error.cause, error.keyed_cure, places[name])


def _letter_warnings(folder: Path, file: YamlFile, texts: list[tuple[Steps, str]]) -> Iterator[UserError]:
    fonts = OwnFonts(folder)
    seen = set[str]()
    if fonts.files:
        fonts.warnings("")  # which refuses a damaged font
    for steps, text in texts:
        letters = set(_UNUSUAL.findall(text)) - seen
        seen |= letters
        for warning in fonts.warnings("".join(letters)) if letters else ():
            yield warning.at(file.place(steps))


def _template_problems(folder: Path, history: History) -> Iterator[UserError]:
    """Filling every template takes a while, so it is only done for a campaign that has its own.

    Laying the pages out takes longer still, so that is only done to see if the files that they call for can be had.
    """
    if not (folder / "templates").is_dir():
        return
    composers = Composers(history.campaign.print, folder)
    sample = partial(contents_page, Bundle("", "", ()), history.campaign.name, [("Briefing", 1, 3)])
    contents = (
        [Document(BUNDLE, "", sample), Document(BUNDLE, "", lambda _: PADDING)] if history.campaign.print.bundle else []
    )
    tried = set[str]()
    for document in [*to_print(history, PrintRecord(folder)), *contents]:
        try:
            job = composers.compose(document)
            if wanted := set(_CALLS_FOR_A_FILE.findall(job.css + "".join(job.pieces) + job.padding)) - tried:
                tried |= wanted
                render(job)
        except UserError as error:
            yield error
            if isinstance(error, PastLimit):
                return


def _own_templates(folder: Path) -> dict[Path, str]:
    """Each with its text, to be searched. What is wrong with one is found by filling it."""
    files = sorted((folder / "templates").rglob("[!.]*.*"))
    inside = (file for file in files if file.is_file() and file.resolve().is_relative_to(folder.resolve()))
    return {
        file: file.read_text("utf-8", errors="replace") for file in inside if file.suffix in (".html", ".css", ".jinja")
    }


def _unused_templates(folder: Path, own: Mapping[Path, str]) -> Iterator[UserError]:
    ours = [file.relative_to(TEMPLATES).as_posix() for file in sorted(TEMPLATES.rglob("*.*"))]
    for file in own:
        name = file.relative_to(folder / "templates").as_posix()
        if name not in ours and not any(file.name in text for text in own.values()):
            yield UserError("No built-in template has this name, so it is not used.", suggest(name, ours), str(file))


def check_campaign(folder: Path) -> Findings:
    findings, history = check_files(folder)
    problems, warnings, world, file = findings
    if world is None or file is None:
        return findings
    texts = list(_texts(file.data))
    problems += _picture_problems(folder, file, texts, history.campaign if history else world)
    try:
        warnings += _letter_warnings(folder, file, [entry for entry in texts if entry[0][-1] not in _PICTURES])
        own = _own_templates(folder)
        warnings += _unused_templates(folder, own)
        warnings += unprinted_details(world.handouts, file, "".join(own.values()))
        if history and not problems:
            problems += {str(error): error for error in _template_problems(folder, history)}.values()
    except UserError as error:
        problems.append(error)
    return findings
