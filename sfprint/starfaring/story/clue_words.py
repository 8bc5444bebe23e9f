"""A clue's facts as words: a noun phrase, such as “a red giant with two suns, at X +5”."""

from collections.abc import Iterator

from sfprint.limits import LARGEST_RADIUS
from sfprint.starfaring.story.models import FROM_GATE, Distance, Facts, Style
from sfprint.starfaring.systems import Star, StarType
from sfprint.starfaring.things import changed
from sfprint.wording import capitalised, in_words, listed, signed

SUPERGIANTS: tuple[StarType, ...] = ("b-supergiant", "f-supergiant", "g-supergiant", "k-supergiant", "m-supergiant")
GIANTS: tuple[StarType, ...] = ("white-giant", "red-giant")
ORDINARY: tuple[StarType, ...] = ("o", "b", "a", "f", "g", "k", "m")
# Families that the chart's symbols set apart at a glance.
FAMILIES: dict[tuple[StarType, ...], str] = {
    SUPERGIANTS: "a supergiant",
    (*GIANTS, *SUPERGIANTS): "a giant or supergiant",
}
PLUS, MINUS = (1, LARGEST_RADIUS), (-LARGEST_RADIUS, -1)
MOST_SUNS = 20
BURNT = "||||"  # stands where words have been burnt away

_NO_BREAK = "\N{NO-BREAK SPACE}"
_HEIGHTS = {PLUS: "above the Gate", MINUS: "below the Gate", (0, 0): "level with the Gate"}


def gaps_shown(text: str) -> str:
    """With dots where words were burnt away."""
    return text.replace(BURNT, "…")


def _axes(facts: Facts) -> dict[str, tuple[int, int] | None]:
    return {"X": facts.x, "Y": facts.y, "Z": facts.z}


def _figures(ends: tuple[int, int]) -> str:
    return " to ".join(map(signed, dict.fromkeys(ends)))


def _parsecs(distance: Distance) -> str:
    return " to ".join(f"{end:.1f}" for end in dict.fromkeys(distance.parsecs))


def _star(types: tuple[StarType, ...]) -> str:
    if family := next((words for members, words in FAMILIES.items() if set(members) == set(types)), None):
        return family
    if not types:
        return "a star"
    # A G supergiant is a G star too, to anyone who has not studied the key.
    if set(types) <= set(ORDINARY):
        return f"an ordinary {listed([letter.upper() for letter in types], 'or')} star"
    titles = listed([Star(type=kind).title for kind in types], "or")
    return f"{'an' if titles[0] in 'AFMO' else 'a'} {titles}"


def _suns(low: int, high: int, *, of_a_star: bool) -> str:
    """The chart's symbol is that of the chief sun."""
    if high == 1:
        return "with no companion"
    if low == high:
        count = in_words(low)
    elif high >= MOST_SUNS:
        count = f"{in_words(low)} or more"
    else:
        count = f"{in_words(low)} {'or' if high == low + 1 else 'to'} {in_words(high)}"
    return f"the chief of {count} suns" if of_a_star else f"with {count} suns"


def _coordinate(axis: str, ends: tuple[int, int], *, in_letters: bool) -> str:
    def figure(value: int) -> str:
        sign = "plus " if value > 0 else "minus " if value < 0 else ""
        return sign + in_words(abs(value)) if in_letters else signed(value)

    low, high = ends
    if axis == "Z" and ends in _HEIGHTS:
        return _HEIGHTS[ends]
    if ends in (PLUS, MINUS):
        return f"on the {'plus' if ends == PLUS else 'minus'} side of {axis}"
    start = f"{axis}{' ' if in_letters else _NO_BREAK}{figure(low)}"
    return f"at {start}" if low == high else f"between {start} and {figure(high)}"


def _parts(facts: Facts, origin: str, style: Style) -> Iterator[str]:
    many_suns = bool(facts.suns and facts.suns[1] > 1)
    star = "a system" if many_suns and not facts.star else _star(facts.star)
    if not facts.suns:
        yield star
    else:
        yield star + (", " if many_suns and facts.star else " ") + _suns(*facts.suns, of_a_star=bool(facts.star))
    for axis, ends in _axes(facts).items():
        if ends:
            yield _coordinate(axis, ends, in_letters=style == "inscription")
    if facts.distance:
        yield f"{_parsecs(facts.distance)} parsecs from {origin}"


def clue_in_brief(facts: Facts, origin: str) -> str:
    """For the GM's map, as in “red giant, 2 suns, X=+5, Z minus”."""
    parts = [_star(facts.star).partition(" ")[2]] if facts.star else []
    if facts.suns:
        low, high = facts.suns
        count = f"{low}" if low == high else f"{low}+" if high >= MOST_SUNS else f"{low} to {high}"
        parts.append(f"{count} {'sun' if high == 1 else 'suns'}")
    for axis, ends in _axes(facts).items():
        if ends in (PLUS, MINUS):
            parts.append(f"{axis} {'plus' if ends == PLUS else 'minus'}")
        elif ends:
            parts.append(f"{axis}={_figures(ends)}")
    if facts.distance:
        whence = "out" if facts.distance.origin == FROM_GATE else f"from {origin}"
        parts.append(f"{_parsecs(facts.distance)} pc {whence}")
    return ", ".join(parts)


def log_figures(facts: Facts, origin: str) -> str:
    """Markdown for a burnt page: each coordinate as far as the facts give it, and then any other facts."""
    lines = []
    for axis, ends in _axes(facts).items():
        signs = {PLUS: f"+{BURNT}", MINUS: f"−{BURNT}"}
        lines.append(f"## {axis} = {signs.get(ends, _figures(ends)) if ends else BURNT}")
    if (rest := changed(facts, x=None, y=None, z=None)) != Facts():
        lines.append(f"**{capitalised(clue_words(rest, origin))}**")
    return "\n\n".join(lines)


def clue_words(facts: Facts, origin: str = "the Gate", style: Style = "notice") -> str:
    """`origin` names what a distance is measured from. An inscription spells its coordinates out."""
    star, *places = _parts(facts, origin, style)
    if not places:
        return star
    return f"{star}{',' if facts.suns else ''} {listed(places)}"
