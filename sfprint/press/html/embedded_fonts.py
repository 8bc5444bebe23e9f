"""Our fonts cut down to the letters in use, for a file that must carry them inside itself."""

from base64 import b64encode
from collections.abc import Mapping
from io import BytesIO
from typing import NamedTuple

from sfprint.files.packaged import FONTS
from sfprint.files.typefaces import TYPEFACES, Face


class EmbeddedFont(NamedTuple):
    family: str
    weight: int
    url: str


def embedded_fonts(letters: Mapping[Face, str]) -> list[EmbeddedFont]:
    return [
        EmbeddedFont(typeface.family, typeface.weight, _data_url(typeface.file, letters[face]))
        for face, typeface in TYPEFACES.items()
        if letters.get(face)
    ]


def _data_url(file: str, letters: str) -> str:
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    # With no layout features there is no kerning and no ligature, so text is as wide as it was measured.
    options = Options(layout_features=[], hinting=False, name_IDs=["*"])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "FFTM", "meta", "feat", "morx"]
    subsetter = Subsetter(options)
    subsetter.populate(text=letters)
    with TTFont(FONTS / file, recalcTimestamp=False) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(data := BytesIO())
    return f"data:font/woff;base64,{b64encode(data.getvalue()).decode()}"
