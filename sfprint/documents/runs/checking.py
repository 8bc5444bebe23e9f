"""Checks what a campaign brings to the press, without printing: its pictures, its letters and its templates."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sfprint.campaign.checking import Findings, check_files
from sfprint.errors import Place, UserError, suggest
from sfprint.files.packaged import TEMPLATES
from sfprint.files.yaml.reading import Steps, YamlFile
from sfprint.press.html.fonts import OwnFonts
from sfprint.press.html.pictures import picture_path, picture_url
from sfprint.starfaring.world import Campaign

# Letters that our fonts certainly have, which spares most campaigns the time that it takes to open one.
_UNUSUAL = re.compile(r"[^\x00-\xff‘’“”–—…−†]")
_PICTURES = ("portrait", "image")


def _texts(data: Any, steps: tuple[str | int, ...] = ()) -> Iterator[tuple[Steps, str]]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, str):
            if key in _PICTURES or not value.isascii():
                yield (*steps, key), value
        elif isinstance(value, dict | list):
            yield from _texts(value, (*steps, key))


def _picture_problem(folder: Path, name: str, place: Place) -> Iterator[UserError]:
    try:
        if not (path := picture_path(folder, name)).is_file():
            near = [file.relative_to(folder).as_posix() for file in folder.glob("**/*.[pPjJsS][nNpPvV]*[gG]")]
            cure = suggest(name, sorted(near)) if near else "Copy it into the campaign’s folder."
            yield UserError(f"There is no picture called “{name}”.", cure, place)
        else:
            picture_url(path, 1, 1)
    except UserError as error:
        yield UserError(f"{name}: {error.cause}" if error.file else error.cause, error.cure, place)
    except OSError as error:
        yield UserError(f"The picture cannot be opened ({error.strerror}).", "Check its name.", place)


def _letter_warnings(folder: Path, file: YamlFile, texts: list[tuple[Steps, str]]) -> Iterator[UserError]:
    fonts = OwnFonts(folder)
    seen = set[str]()
    if fonts.files:
        fonts.complaints("")  # which refuses a damaged font
    for steps, text in texts:
        letters = set(_UNUSUAL.findall(text)) - seen
        seen |= letters
        for complaint in fonts.complaints("".join(letters)) if letters else ():
            cause, _, cure = complaint.partition(". ")
            yield UserError(f"{cause}.", cure, file.place(steps))


def _template_problems(folder: Path, world: Campaign) -> Iterator[UserError]:
    """Filling every template takes a while, so it is only done for a campaign that has its own."""
    if not (folder / "templates").is_dir():
        return
    from sfprint.campaign.storage.loading import load_history
    from sfprint.documents.catalogue import documents_of
    from sfprint.press.html.composing import Composer

    composer = Composer(world.print, folder)
    history = load_history(folder)
    for document in {document.name: document for document in documents_of(history.campaign, history)}.values():
        try:
            composer.compose(document.draft(composer.sheet))
        except UserError as error:
            yield error


def _unused_templates(folder: Path) -> Iterator[UserError]:
    ours = [file.relative_to(TEMPLATES).as_posix() for file in sorted(TEMPLATES.rglob("*.*"))]
    files = [file for file in sorted((folder / "templates").rglob("*.*")) if file.suffix in (".html", ".css", ".jinja")]
    inside = [file for file in files if file.is_file() and file.resolve().is_relative_to(folder.resolve())]
    mentioned = b"".join(file.read_bytes() for file in inside)
    for file in inside:
        name = file.relative_to(folder / "templates").as_posix()
        if name not in ours and file.name.encode(errors="replace") not in mentioned:
            yield UserError("No built-in template has this name, so it is not used.", suggest(name, ours), str(file))


def check_campaign(folder: Path) -> Findings:
    problems, warnings, world, file = findings = check_files(folder)
    if world is None or file is None:
        return findings
    texts = list(_texts(file.data))
    for name, steps in {text: steps for steps, text in reversed(texts) if steps[-1] in _PICTURES and text}.items():
        problems += _picture_problem(folder, name, file.place(steps))
    try:
        warnings += _letter_warnings(folder, file, [entry for entry in texts if entry[0][-1] not in _PICTURES])
        warnings += _unused_templates(folder)
        if not problems:
            problems += {str(error): error for error in _template_problems(folder, world)}.values()
    except UserError as error:
        problems.append(error)
    return findings
