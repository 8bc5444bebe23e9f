"""Checks that sfprint has all that it needs."""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from sfprint import __version__
from sfprint.api.results import Json, Summary
from sfprint.errors import UserError
from sfprint.files.packaged import FONTS, TEMPLATES
from sfprint.files.print_options import PrintOptions
from sfprint.files.typefaces import TYPEFACES
from sfprint.files.writing import writing_to
from sfprint.press.html.composing import Composer
from sfprint.press.jobs import Job
from sfprint.press.pdf.engine import engine, has_subsetter, pango_cure
from sfprint.press.pdf.rendering import render

_REINSTALL = "Install sfprint again."


def _assets() -> str:
    for path in [*(FONTS / face.file for face in TYPEFACES.values()), TEMPLATES / "page.html", TEMPLATES / "style.css"]:
        if not path.is_file():
            raise UserError("This file is missing.", _REINSTALL, path)
    return "the fonts and the templates are in place"


def _test_page() -> str:
    printed = render(Job(("<p>Starfaring †</p>",), Composer(PrintOptions()).styling.css))
    if printed.warnings:
        raise UserError(str(printed.warnings[0]), _REINSTALL)
    return "a page prints"


def _writing() -> str:
    with writing_to(Path.cwd()), TemporaryFile(dir=Path.cwd()):
        return "files can be written here"


_CHECKS: dict[str, Callable[[], str]] = {
    "sfprint": lambda: f"{__version__}, on Python {sys.version.split()[0]}",
    "Fonts": _assets,
    "Pango": lambda: f"WeasyPrint {engine().__version__} finds Pango",
    "HarfBuzz subsetter": lambda: "found" if has_subsetter() else f"missing, so printing will be slow. {pango_cure()}",
    "Test page": _test_page,
    "Folder": _writing,
}


class InstallationCheck(NamedTuple):
    name: str
    ok: bool
    detail: str


class Installation(NamedTuple):
    checks: list[InstallationCheck]

    @property
    def ok(self) -> bool:
        return all(check.ok for check in self.checks)

    def json(self) -> Json:
        return {"ok": self.ok, "checks": [check._asdict() for check in self.checks]}

    def summary(self) -> Summary:
        return (f"{'ok  ' if ok else 'FAIL'}  {name}: {detail}" for name, ok, detail in self.checks)


def check_installation() -> Installation:
    checks: list[InstallationCheck] = []
    for name, check in _CHECKS.items():
        try:
            checks.append(InstallationCheck(name, True, check()))
        except UserError as error:
            if all(str(error) != earlier.detail for earlier in checks):
                checks.append(InstallationCheck(name, False, str(error)))
    return Installation(checks)
