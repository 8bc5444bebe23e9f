"""Loads our fonts, and a campaign's own."""

from base64 import b64encode
from functools import cached_property
from pathlib import Path
from unicodedata import category, name
from urllib.parse import quote

from sfprint.errors import UserError
from sfprint.files.packaged import FONTS
from sfprint.files.reading import read_bytes
from sfprint.files.typefaces import TYPEFACES, metrics
from sfprint.press.print_record import digest

_MOST_NAMED = 12


def font_faces(*, embedded: bool = False) -> str:
    """With `embedded`, the CSS carries the fonts itself, for a page that leaves this machine."""
    rules = []
    for face in TYPEFACES.values():
        path = FONTS / face.file
        url = (
            f"data:font/{path.suffix[1:]};base64,{b64encode(path.read_bytes()).decode()}" if embedded else path.as_uri()
        )
        kind = f'font-family: "{face.family}"; font-weight: {face.weight}; font-style: {face.style}'
        rules.append(f'@font-face {{ {kind}; src: url("{url}") }}\n')
    return "".join(rules)


class OwnFonts:
    """A campaign's `fonts/`, which supply the letters that ours lack. A Mac's `._` files are none."""

    def __init__(self, folder: Path | None) -> None:
        found = sorted((folder / "fonts").glob("[!.]*")) if folder else []
        allowed = folder.resolve() if folder else FONTS
        self.files = [
            file for file in found if file.suffix.lower() in (".ttf", ".otf") and file.resolve().is_relative_to(allowed)
        ]

    @property
    def families(self) -> str:
        """To follow ours in a `font-family`."""
        return "".join(f', "Own {number}"' for number in range(len(self.files)))

    @property
    def css(self) -> str:
        return "".join(
            f'@font-face {{ font-family: "Own {number}"; src: url("fonts/{quote(file.name)}") }}'
            f" /* {digest(read_bytes(file))} */\n"
            for number, file in enumerate(self.files)
        )

    @cached_property
    def _letters(self) -> set[str]:
        from fontTools.ttLib import TTFont

        letters = set(metrics("text").advances)
        for file in self.files:
            try:
                with TTFont(file, lazy=True) as font:
                    letters.update(map(chr, font.getBestCmap()))
            except Exception:  # fontTools fails in many ways on a damaged file
                raise UserError(
                    "This is not a font that sfprint can read.", "Replace it or delete it.", str(file)
                ) from None
        return letters

    def warnings(self, text: str) -> list[UserError]:
        """About letters that no font has."""
        lacking = sorted(letter for letter in set(text) - self._letters if category(letter)[0] not in "CZ")
        lacking = [letter for letter in lacking if "VARIATION" not in name(letter, "")]
        if not lacking:
            return []
        named = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in lacking[:_MOST_NAMED])
        if len(lacking) > _MOST_NAMED:
            named += " and more"
        cure = (
            "To add a font that does, put its .ttf or .otf file in a folder called fonts, beside campaign.yaml "
            "(or ledger.yaml)."
        )
        return [UserError(f"No font of sfprint’s has {named}, which may print as empty boxes.", cure)]
