"""Measuring and fitting text before WeasyPrint sees it. Sizes are points; lengths are millimetres."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from sfprint.files.typefaces import Face, metrics

POINT = 25.4 / 72
SMALLEST = 7
CELL = SMALLEST * POINT * 0.6  # one monospaced character at the smallest size
_HALF_CAPITAL = 0.365  # of the type's size
_ROUNDING = 1e-9
_FALLBACK_EM = 1.0  # what a letter from some other font may take


@lru_cache(maxsize=20_000)
def _ems(text: str, face: Face) -> float:
    advances = metrics(face).advances
    return sum(advances.get(letter, _FALLBACK_EM) for letter in text)


def measure(text: str, face: Face = "text", size: float = SMALLEST) -> float:
    """The width without kerning, which figures switch off so that this is exact."""
    return _ems(text, face) * size * POINT


def baseline_drop(face: Face, size: float) -> float:
    return metrics(face).drop * size * POINT


def centred(point: complex, size: float = SMALLEST) -> complex:
    """The baseline that puts capitals and figures of this size level with `point`."""
    return point + size * POINT * _HALF_CAPITAL * 1j


def wrap(text: str, width: float, face: Face = "text", size: float = SMALLEST, indent: float = 0) -> list[str]:
    """Break at spaces, and inside a word only when it is too long for a line of its own."""
    space = measure(" ", face, size)
    lines = [" " * ceil(indent / space)] if indent else []
    used = measure("".join(lines), face, size)
    for word in text.split():
        used += space + measure(word, face, size)
        if lines and used <= width + _ROUNDING:
            lines[-1] += f" {word}"
            continue
        while len(word) > 1 and measure(word, face, size) > width:
            cut = next(n for n in range(2, len(word) + 1) if measure(word[:n], face, size) > width) - 1
            cut = word.rfind("-", 1, cut) + 1 or cut
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
        used = measure(word, face, size)
    return lines or [""]


def elided(text: str, width: float, face: Face = "text") -> str:
    """Shortened in the middle if it must be, since like names tend to differ at their ends."""
    short = text
    keep = len(text)
    while keep > 2 and measure(short, face) > width + 1e-6:
        keep -= 1
        tail = max(1, keep // 3)
        short = f"{text[: keep - tail].rstrip()}…{text[-tail:].lstrip()}"
    return short


def fitted_size(text: str, width: float, face: Face, sizes: Sequence[float]) -> float:
    """The first of `sizes` at which the text fits on one line, or else the last."""
    return next((size for size in sizes if measure(text, face, size) <= width), sizes[-1])
