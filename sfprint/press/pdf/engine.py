"""Loads WeasyPrint, which is slow to import and needs Pango, only when a PDF is wanted."""

import io
import os
import sys
import warnings
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from mimetypes import guess_type
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from sfprint.errors import UserError
from sfprint.files.packaged import FONTS

_EPOCH = "1767225600"  # embedded fonts carry a date, so one is fixed for them
_MAC_LIBRARIES = f"{sys.prefix}/lib:/opt/homebrew/lib:/usr/local/lib:/usr/lib"  # conda's, then Homebrew's
_READABLE = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".ttf", ".otf", ".css")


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
    if sys.platform == "darwin":  # set here, since macOS takes it away from whatever a shell starts
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", _MAC_LIBRARIES)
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


def _local_file(url: str, folders: list[Path]) -> Path:
    """A campaign on a Windows share has a host in its address. No other host is so much as looked up."""
    from urllib.request import url2pathname  # it loads the whole of http and email

    parts = urlsplit(url)
    if parts.scheme == "file" and parts.netloc in ("", *(urlsplit(allowed.as_uri()).netloc for allowed in folders)):
        path = Path(url2pathname(f"//{parts.netloc}{parts.path}" if parts.netloc else parts.path))
        if any(map(path.resolve().is_relative_to, folders)):
            return path
    raise PermissionError("it lies outside the campaign’s folder")


def confined_fetcher(folder: Path | None, read: set[Path]) -> Any:
    """Reads only `data:` URLs, our fonts, and pictures, fonts and styles in `folder`, which it adds to `read`."""
    folders = [FONTS, *([folder.resolve()] if folder else [])]

    def fetch(fetcher: Any, url: str, headers: Any = None) -> Any:
        if urlsplit(url).scheme == "data":
            return engine().urls.URLFetcher.fetch(fetcher, url, headers)
        path = _local_file(url, folders)
        if path.resolve().suffix.lower() not in _READABLE:
            raise PermissionError("it is not a picture, a font or a style")
        if not path.resolve().is_relative_to(FONTS):  # a link is kept as it was named, since it may be repointed
            read.add(path if path.is_relative_to(folders[-1]) else path.resolve())
        return engine().urls.URLFetcherResponse(url, path.read_bytes(), {"Content-Type": guess_type(path)[0] or ""})

    confined = type("ConfinedFetcher", (engine().urls.URLFetcher,), {"fetch": fetch})
    return confined(allowed_protocols={"file", "data"}, fail_on_errors=True)
