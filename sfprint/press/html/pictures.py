"""A GM's own pictures, made ready for a page: upright, no larger than it needs, and with no metadata."""

import io
import re
import warnings
from base64 import b64decode, b64encode
from pathlib import Path
from xml.etree import ElementTree

from sfprint.errors import UserError
from sfprint.files.reading import read_bytes

_DPI = 300
_SAMPLE = 30  # millimetres
_MOST_PIXELS = 120_000_000
_CURE = "Save it again as a PNG, a JPEG or an SVG."


def picture_path(folder: Path | None, name: str) -> Path:
    path = (folder or Path()) / name.replace("\\", "/").replace("\0", " ")
    if folder is None or not path.resolve().is_relative_to(folder.resolve()):
        cure = "Copy it into that folder, and give its name from there."
        raise UserError(f"The picture “{name}” lies outside the campaign’s folder.", cure)
    return path


def _data_url(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(content).decode()}"


def _drawing(content: bytes, path: Path) -> str:
    try:
        if ElementTree.fromstring(content).tag.rpartition("}")[2] == "svg":
            return _data_url("svg+xml", content)
    except (ElementTree.ParseError, ValueError, LookupError):
        pass
    raise UserError("This is not a whole SVG drawing.", _CURE, str(path))


def _photograph(content: bytes, path: Path, width: float, height: float) -> str:
    from PIL import Image, ImageFile, ImageOps

    pixels = round(width / 25.4 * _DPI), round(height / 25.4 * _DPI)
    # WeasyPrint turns this on, and a picture that was cut short would then print half grey.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=("PNG", "JPEG")) as file:
            if file.width * file.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            kind = "png" if file.format == "PNG" else "jpeg"
            file.draft("RGB", (max(pixels), max(pixels)))
            upright = ImageOps.exif_transpose(file).convert("RGBA" if file.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise UserError(
            f"The picture passes the limit of {_MOST_PIXELS:,} pixels.", "Scale it down.", str(path)
        ) from None
    except (OSError, ValueError, SyntaxError):
        raise UserError("This picture is damaged, or of a kind that sfprint cannot read.", _CURE, str(path)) from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient
    if upright.width > pixels[0] and upright.height > pixels[1]:
        upright = ImageOps.cover(upright, pixels)
    upright.info.clear()
    upright.save(scaled := io.BytesIO(), kind, quality=88)
    return _data_url(kind, scaled.getvalue())


def proportions(path: Path) -> float:
    """Its height over its width, as it prints."""
    from PIL import Image

    content = b64decode(picture_url(path, _SAMPLE, _SAMPLE).partition(",")[2])
    if path.suffix.lower() != ".svg":
        with Image.open(io.BytesIO(content)) as picture:
            return picture.height / picture.width
    root = ElementTree.fromstring(content)
    size = root.get("viewBox") or f"{root.get('width')} {root.get('height')}"
    width, height = map(float, ["0", "0", *re.findall(r"\d*\.?\d+", size)][-2:])
    return height / width if width and height else 1


def picture_url(path: Path, width: float, height: float) -> str:
    """A `data:` URL, so that the page does not depend on where the file is. The box is in millimetres."""
    content = read_bytes(path)
    return _drawing(content, path) if path.suffix.lower() == ".svg" else _photograph(content, path, width, height)
