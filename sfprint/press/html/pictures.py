"""A GM's own pictures, made ready for a page: upright, in sRGB, no larger than it needs, and with no metadata.

Checking a campaign and printing it both come here, so what one accepts the other prints.
"""

import io
import re
import warnings
from base64 import b64encode
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from xml.etree import ElementTree

from sfprint.errors import UserError, suggest
from sfprint.files.reading import read_bytes
from sfprint.press.jobs import Job
from sfprint.press.pdf.engine import engine
from sfprint.press.pdf.rendering import render

if TYPE_CHECKING:
    from PIL.Image import Image

_DPI = 300
_MOST_PIXELS = 120_000_000
_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif", ".svg")
_CURE = "Save it again as a PNG, a JPEG or an SVG."
_VIEW_BOX = re.compile(rb"""viewBox\s*=\s*("[^"]*"|'[^']*')""")
_STYLE_LINK = re.compile(r"""(?:url\(|@import\s+(?=["']))\s*["']?([^"')\s]+)""")
_LONGEST_JPEG = 65_500
_ORIENTATION = 0x0112
_TURNS = "FLIP_LEFT_RIGHT", "ROTATE_180", "FLIP_TOP_BOTTOM", "TRANSPOSE", "ROTATE_270", "TRANSVERSE", "ROTATE_90"


class LoadedPicture(NamedTuple):
    """Its `url` holds the picture itself, so that no page depends on where the file is."""

    url: str
    proportions: float  # its height over its width


def _pictures_in(folder: Path) -> list[str]:
    return [file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.suffix.lower() in _SUFFIXES]


def picture_path(folder: Path | None, name: str) -> Path:
    path = (folder or Path()) / name.replace("\\", "/").replace("\0", " ")
    with suppress(OSError, RuntimeError):  # a name too long, or links in a circle
        if folder is None or not path.resolve().is_relative_to(folder.resolve()):
            cure = "Copy it into that folder, and give its name from there."
            raise UserError(f"The picture “{name}” lies outside the campaign’s folder.", cure)
        if path.is_file():
            return path
    near = sorted(_pictures_in(folder)) if folder else []
    cure = suggest(name, near) if near else "Copy it into the campaign’s folder."
    raise UserError(f"There is no picture called “{name}”.", cure)


def _data_url(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(content).decode()}"


def _linked_files(root: ElementTree.Element) -> list[str]:
    links = []
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        links += [value for name, value in element.items() if name.endswith("href") and tag != "a"]
        links += _STYLE_LINK.findall(" ".join([*element.attrib.values(), (tag == "style" and element.text) or ""]))
    return [link for link in links if link and not link.startswith(("#", "data:"))]


@lru_cache(maxsize=8)
def _drawing(content: bytes, path: Path) -> LoadedPicture:
    content = _VIEW_BOX.sub(lambda box: box[0].replace(b"px", b""), content)  # browsers forgive the unit
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, ValueError, LookupError):
        root = None
    if root is None or root.tag.rpartition("}")[2] != "svg":
        raise UserError("This is not a whole SVG drawing.", _CURE, path)
    if links := _linked_files(root):
        cause = f"This drawing links to another file, “{links[0][:80]}”."
        raise UserError(cause, "Save it with that file embedded, or as a PNG.", path)
    url = _data_url("svg+xml", content)
    engine()  # which has its own message for a missing library
    try:  # WeasyPrint fails in many ways on an odd drawing, and only a trial finds them all
        drawn = not any("Failed" in said for said in render(Job((f'<img width="99" src="{url}">',), "")).warnings)
    except Exception:
        drawn = False
    if not drawn:
        raise UserError("This drawing has something in it that sfprint cannot print.", "Save it as a PNG.", path)
    size = root.get("viewBox") or f"{root.get('width')} {root.get('height')}"
    width, height = map(float, ["0", "0", *re.findall(r"\d*\.?\d+", size)][-2:])
    return LoadedPicture(url, height / width if width and height else 1)


def _upright(picture: "Image", original: "Image") -> "Image":
    """Only the one tag is read, since cameras write all manner of nonsense in the others."""
    from PIL.Image import Transpose

    with suppress(Exception):
        return picture.transpose(Transpose[dict(enumerate(_TURNS, 2))[original.getexif()[_ORIENTATION]]])
    return picture


def _in_srgb(file: "Image") -> "Image":
    from PIL import ImageCms

    picture = file.point(lambda level: level / 257).convert("L") if file.mode.startswith("I") else file
    alpha = picture.convert("RGBA").getchannel("A") if picture.has_transparency_data else None
    picture = picture.convert({"L": "L", "LA": "L", "CMYK": "CMYK"}.get(picture.mode, "RGB"))
    if profile := file.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):  # a viewer, too, ignores a profile that is damaged or does not fit
            srgb = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode="RGB") or picture
    picture = picture if picture.mode == "RGB" else picture.convert("RGB")
    if alpha:
        picture.putalpha(alpha)
    return picture


def _photograph(content: bytes, path: Path, width: float, height: float) -> LoadedPicture:
    from PIL import Image, ImageFile, ImageOps

    formats = ["PNG", "JPEG", "WEBP"]
    if content[4:8] == b"ftyp":
        import pillow_heif

        pillow_heif.register_heif_opener(thumbnails=False)
        formats.append("HEIF")
    pixels = max(1, round(width / 25.4 * _DPI)), max(1, round(height / 25.4 * _DPI))
    # WeasyPrint turns this on, and a picture that was cut short would then print half grey.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=formats) as file:
            if file.width * file.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            file.draft("RGB", (max(pixels), max(pixels)))
            picture = _upright(_in_srgb(file), file)
            kind = "png" if file.format == "PNG" or picture.mode == "RGBA" else "jpeg"
    except Image.DecompressionBombError:
        raise UserError(f"The picture passes the limit of {_MOST_PIXELS:,} pixels.", "Scale it down.", path) from None
    except Exception:  # the decoders fail in many ways on a damaged file
        raise UserError("This picture is damaged, or of a kind that sfprint cannot read.", _CURE, path) from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient
    proportions = picture.height / picture.width
    if picture.width > pixels[0] and picture.height > pixels[1]:
        picture = ImageOps.cover(picture, pixels)
    if max(picture.size) > _LONGEST_JPEG:
        kind = "png"
    picture.info.clear()
    picture.save(scaled := io.BytesIO(), kind, quality=88)
    return LoadedPicture(_data_url(kind, scaled.getvalue()), proportions)


def load_picture(path: Path, width: float = 1, height: float = 1) -> LoadedPicture:
    """Large enough to cover a box of so many millimetres."""
    content = read_bytes(path)
    return _drawing(content, path) if path.suffix.lower() == ".svg" else _photograph(content, path, width, height)
