"""Fits a system's name into the little room that a map has for it."""

from sfprint.drawing.lettering import elided, measure


def name_lines(name: str, width: float, most_lines: int) -> list[str]:
    """On one line, or on two broken at the space that evens them best. What still will not fit is shortened."""
    words = name.split()
    lines = [name]
    if most_lines > 1 and len(words) > 1 and measure(name, "bold") > width:
        breaks = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
        lines = min(breaks, key=lambda pair: max(measure(part, "bold") for part in pair))
    return [elided(part, width, "bold") for part in lines]
