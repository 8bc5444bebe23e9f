"""A theme's colours and sizes, and the stylesheet that they make."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from tinycss2 import parse_blocks_contents, serialize

from sfprint.errors import UserError
from sfprint.files.packaged import TEMPLATES
from sfprint.files.reading import read_text
from sfprint.files.typefaces import TYPEFACES
from sfprint.press.html.fonts import OwnFonts
from sfprint.press.html.templates import Templates

_CLASSIC = "themes/classic.css"
_USE = re.compile(r"var\(--([\w-]+)\)")
_FACES = ("display", "text", "figures")


def _style_sheets() -> list[str]:
    return ["style.css", *sorted(f"styles/{file.name}" for file in (TEMPLATES / "styles").glob("*.css"))]


def _variables(css: Any) -> Iterator[tuple[str, str]]:
    """Those that hold on paper."""
    for node in parse_blocks_contents(css, skip_comments=True):
        if node.type == "declaration" and node.name.startswith("--"):
            yield node.name[2:], serialize(token for token in node.value if token.type != "comment").strip()
        elif node.type == "qualified-rule" or (node.type == "at-rule" and "print" in serialize(node.prelude)):
            yield from _variables(node.content or ())


class Styling:
    """`theme` has the variables of the classic theme, overlaid with the GM's version of it and then the chosen one."""

    def __init__(self, theme: str, templates: Templates, fonts: OwnFonts) -> None:
        self._file, self._templates, self._fonts = f"themes/{theme}.css", templates, fonts
        layers = read_text(TEMPLATES / _CLASSIC).text, templates.source(_CLASSIC), templates.source(self._file)
        given = dict(variable for layer in layers for variable in _variables(layer))
        self.theme = {name: _USE.sub(lambda use: given.get(use[1], use[0]), value) for name, value in given.items()}
        for face in _FACES:
            self.theme[face] += fonts.families

    def number(self, name: str, least: float, most: float) -> float:
        text = self.theme[name].strip()
        if not (re.fullmatch(r"\d*\.?\d+", text) and least <= float(text) <= most):
            place = str(self._templates.find(self._file))
            raise UserError(f"--{name} cannot be “{text}”.", f"Give a number from {least} to {most}.", place)
        return float(text)

    @cached_property
    def css(self) -> str:
        """The theme's variables are written in here, as WeasyPrint would resolve them afresh for every box."""
        rules = "".join(map(self._templates.source, _style_sheets()))
        return self._fonts.css + _USE.sub(lambda use: self.theme.get(use[1], use[0]), rules)

    @property
    def has_our_faces(self) -> bool:
        ours = tuple(f'"{typeface.family}"' for typeface in TYPEFACES.values())
        return all(self.theme[face].replace("'", '"').startswith(ours) for face in _FACES)

    @cached_property
    def as_shipped(self) -> bool:
        """Whether the rules are the built-in ones, whatever values the theme gives them."""
        return all(map(self._templates.as_shipped, _style_sheets()))
