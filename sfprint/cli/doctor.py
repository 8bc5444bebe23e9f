"""`sfprint doctor`."""

import sys
from collections.abc import Callable

import typer

from sfprint import __version__
from sfprint.cli.options import JsonOption, examples
from sfprint.cli.terminal import show, show_json
from sfprint.errors import UserError

app = typer.Typer()
_REINSTALL = "Install sfprint again."


def _assets() -> str:
    from sfprint.files.packaged import FONTS, TEMPLATES
    from sfprint.files.typefaces import TYPEFACES

    for path in [*(FONTS / face.file for face in TYPEFACES.values()), TEMPLATES / "page.html", TEMPLATES / "style.css"]:
        if not path.is_file():
            raise UserError("This file is missing.", _REINSTALL, str(path))
    return "the fonts and the templates are in place"


def _pango() -> str:
    from sfprint.press.pdf.engine import engine

    return f"WeasyPrint {engine().__version__} finds Pango"


def _subsetter() -> str:
    from sfprint.press.pdf.engine import has_subsetter, pango_cure

    return "found" if has_subsetter() else f"missing, so printing will be slow. {pango_cure()}"


def _test_page() -> str:
    from sfprint.files.print_options import PrintOptions
    from sfprint.press.html.composing import Composer
    from sfprint.press.jobs import Job
    from sfprint.press.pdf.rendering import render

    printed = render(Job(("<p>Starfaring †</p>",), Composer(PrintOptions()).styling.css))
    if printed.complaints:
        raise UserError(printed.complaints[0], _REINSTALL)
    return "a page prints"


def _writing() -> str:
    from pathlib import Path
    from tempfile import TemporaryFile

    from sfprint.files.writing import writing_to

    with writing_to(Path.cwd()), TemporaryFile(dir=Path.cwd()):
        return "files can be written here"


_CHECKS: dict[str, Callable[[], str]] = {
    "sfprint": lambda: f"{__version__}, on Python {sys.version.split()[0]}",
    "Fonts": _assets,
    "Pango": _pango,
    "HarfBuzz subsetter": _subsetter,
    "Test page": _test_page,
    "Folder": _writing,
}


@app.command(epilog=examples("doctor"))
def doctor(as_json: JsonOption = False) -> None:
    """Check that sfprint has all that it needs."""
    checks: list[tuple[str, bool, str]] = []
    for name, check in _CHECKS.items():
        try:
            checks.append((name, True, check()))
        except UserError as error:
            if str(error) not in (detail for _, _, detail in checks):
                checks.append((name, False, str(error)))
    well = all(passed for _, passed, _ in checks)
    if as_json:
        show_json({"ok": well, "checks": [{"name": name, "ok": ok, "detail": detail} for name, ok, detail in checks]})
    else:
        show("\n".join(f"{'ok  ' if passed else 'FAIL'}  {name}: {detail}" for name, passed, detail in checks))
    raise typer.Exit(0 if well else 1)
