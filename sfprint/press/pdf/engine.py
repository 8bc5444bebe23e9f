"""Loads WeasyPrint, which is slow to import and needs Pango, only when a PDF is wanted."""

import io
import os
import sys
import warnings
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from sfprint.errors import UserError
from sfprint.files.packaged import FONTS

_EPOCH = "1767225600"  # embedded fonts carry a date, so one is fixed for them
_READABLE = (".png", ".jpg", ".jpeg", ".svg", ".ttf", ".otf", ".css")


def pango_cure() -> str:
    if sys.platform == "darwin":
        return "Install it with: brew install pango"
    if sys.platform == "win32":
        return (
            "Install MSYS2, run `pacman -S mingw-w64-ucrt-x86_64-pango` in it, and set WEASYPRINT_DLL_DIRECTORIES "
            r"to C:\msys64\ucrt64\bin."
        )
    if Path("/etc/redhat-release").exists():
        return "Install it with: sudo dnf install pango harfbuzz"
    return "Install it with: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"


@cache
def engine() -> Any:
    os.environ["SOURCE_DATE_EPOCH"] = _EPOCH
    try:
        # Without Pango it prints a banner of its own, which would spoil --json.
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            import weasyprint
            import weasyprint.text.ffi
    except OSError:
        raise UserError("PDFs need the Pango text library, which cannot be found.", pango_cure()) from None
    return weasyprint


def has_subsetter() -> bool:
    """Without HarfBuzz's, pages take several times as long and their bytes differ."""
    return engine().text.ffi.harfbuzz_subset is not None


def confined_fetcher(folder: Path | None, read: set[Path]) -> Any:
    """Reads only `data:` URLs, our fonts, and pictures, fonts and styles in `folder`, which it adds to `read`."""
    from urllib.request import url2pathname

    fences = [FONTS, *([folder.resolve()] if folder else [])]

    def fetch(fetcher: Any, url: str, headers: Any = None) -> Any:
        parts = urlsplit(url)
        if parts.scheme != "data":
            path = Path(url2pathname(parts.path)).resolve()
            if parts.scheme != "file" or parts.netloc or not any(map(path.is_relative_to, fences)):
                raise PermissionError("it lies outside the campaign’s folder")
            if path.suffix.lower() not in _READABLE:
                raise PermissionError("it is not a picture, a font or a style")
            read.update(() if path.is_relative_to(FONTS) else (path,))
        return engine().urls.URLFetcher.fetch(fetcher, url, headers)

    fenced = type("FencedFetcher", (engine().urls.URLFetcher,), {"fetch": fetch})
    return fenced(allowed_protocols={"file", "data"}, fail_on_errors=True)
