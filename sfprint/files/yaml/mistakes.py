"""Names the mistake in a file that YAML cannot read, or would read too slowly or as other than was meant."""

import re
from collections.abc import Iterator, Mapping

import yaml

from sfprint.errors import Place, UserError

DEEPEST = 50
TOO_DEEP = f"This is nested past the limit of {DEEPEST} levels.", "Check its brackets."
QUOTE_IT = 'Line it up with its neighbours, and put "quotes" round text that holds a colon or starts with a sign.'
# The start of a line that players must not read, were it taken for a part of the text above it.
SECRET_KEY = re.compile(
    r"[\r\n][ \t]*((?:[#-] *)?(?:(?i:secrets?|gm[ _]notes?) *:|(?:scene|truth|wants|thread|points_to|misleading|facts"
    r"|hidden):(?=\s|$)))"
)
_PLAIN_TEXT = "Save it as plain text. In TextEdit, that is Format, then Make Plain Text."
_ODD_SPACE = re.compile(r"^[ -]*(\w+:)?[\xa0\u202f\u3000]", re.M)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_CUT_SHORT = re.compile(r"^[ -]*(?:name|notes|secret|title|occupation|quirk): +[^\s\"'#][^#\n]* (#\w+)", re.M | re.I)
# Each is looked for on the line where reading failed, and on the last line before it that is not blank.
_COMMON = {
    r"^```": ("This ``` line came with text copied from a web page or a chat.", "Delete each such line."),
    r"^ *[–—−•] ": ("This line starts with a long dash or a bullet.", "Retype it as a plain hyphen: -"),
    r"^[ -]*[A-Za-z_]+:[^\s/]": ("There is no space after the colon.", "Put one in, as in name: Adara"),
    r": +[“‘].*: ": ("Curly quotes do not hold text together here.", 'Retype them as straight ones: "like this"'),
}
_OPENS_A_TEXT = re.compile(r"([ -]*)[\w ]+: +[|>][-+\d]*( +#.*)?\s*$")
_EMPTY = re.compile(r"^( *)[\w ]+: *(\{ *\}|\[ *\]) *(#.*)?$")


def _without_long_texts(lines: list[str]) -> list[str]:
    """The lines under a > or a | may hold anything, so they are blanked."""
    kept = []
    margin = None
    for line in lines:
        inside = margin is not None and (not line.strip() or len(line) - len(line.lstrip(" ")) > margin)
        kept.append("" if inside else line)
        if not inside:
            opening = _OPENS_A_TEXT.match(line)
            margin = len(opening[1]) if opening else None
    return kept


def _line_before(lines: list[str], line: int) -> int:
    written = (at for at in reversed(range(line)) if lines[at].strip() and not lines[at].lstrip().startswith("#"))
    return next(written, line)


def _common_mistake(lines: list[str], line: int) -> tuple[int, str, str] | None:
    before = _line_before(lines, line)
    for at in (line, before):
        for pattern, (cause, cure) in _COMMON.items():
            if re.search(pattern, lines[at].partition(" #")[0]):
                return at, cause, cure
    empty = _EMPTY.match(lines[before])
    if empty and before < line and lines[line].startswith((f"{empty[1]} ", f"{empty[1]}- ")):
        return before, f"The {empty[2]} says that this is empty, but lines follow under it.", f"Delete the {empty[2]}."
    return None


def _diagnosis(error: yaml.MarkedYAMLError, mark: yaml.Mark, text: str) -> tuple[int, str, str]:
    """A line, counted from 0, a cause and a cure."""
    lines = text.splitlines() or [""]
    line = min(mark.line, len(lines) - 1)
    context = error.context or ""
    opened = int(getattr(error.context_mark, "line", line))
    if "\t" in lines[line][: mark.column + 1]:
        return line, "There is a tab here, which YAML does not allow.", "Indent every line with spaces."
    if "escape" in (error.problem or ""):
        return line, "A backslash has a special meaning inside double quotes.", "Type it twice, or use 'single quotes'."
    lines = _without_long_texts(lines)
    if odd := _ODD_SPACE.search("\n".join(lines[: line + 1])):
        cause = "This line has a no-break space, as text pasted from elsewhere may."
        return odd.string.count("\n", 0, odd.end()), cause, "Retype its spaces."
    if "nesting depth" in (error.problem or ""):
        return line, *TOO_DEEP
    if "flow" in context or "quoted" in context:
        cause = f"A quote or a bracket opened here does not close properly ({error.problem})."
        return opened, cause, 'Close it, put commas between its parts, and put "quotes" round text that holds signs.'
    if "simple key" in context:
        line = opened
    return _common_mistake(lines, line) or (line, f"This line cannot be read ({error.problem}).", QUOTE_IT)


def syntax_error(error: yaml.YAMLError, text: str, name: str) -> UserError:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark is not None:
        line, cause, cure = _diagnosis(error, error.problem_mark, text)
        return UserError(cause, cure, Place(name, line + 1))
    odd = _CONTROL.search(text)
    line = text.count("\n", 0, odd.start() if odd else 0) + 1
    return UserError("There is a control character in the text.", f"Delete it. {_PLAIN_TEXT}", Place(name, line))


def refuse_rich_text(text: str, name: str) -> None:
    if text.startswith("{\\rtf"):
        raise UserError("This file was saved as rich text.", _PLAIN_TEXT, name)


def refuse_long_lists(text: str, name: str, limits: Mapping[str, int]) -> None:
    """Counting dashes is much quicker than reading. A list in brackets is left for its model to refuse."""
    lines = text.count("\n")
    for key, most in limits.items():
        if lines <= most or (first := text.find(f"{key}:")) < 0:
            continue
        pattern = rf"^[ ]{{0,4}}{key}:[ ]*(?:#.*)?\r?\n(?:[ ]*(?:#.*)?\r?\n){{0,50}}([ ]{{0,20}})- "
        if (opening := re.compile(pattern, re.M).search(text, max(0, first - 4))) is None:
            continue
        dash = f"\n{opening[1]}- "
        if text.count(dash) <= most:
            continue
        next_key = re.compile(rf"\n[ ]{{0,{len(opening[1])}}}[^-\s#]").search(text, opening.end())
        items = text.count(dash, opening.start(), next_key.start() if next_key else None)
        if items > most:
            line = text.count("\n", 0, opening.start()) + 1
            cause = f"The value of “{key}” has {items:,} items, past the limit of {most:,}."
            raise UserError(cause, "Remove some.", Place(name, line))


def texts_cut_short(text: str, name: str) -> Iterator[UserError]:
    text = "\n".join(_without_long_texts(text.splitlines()))
    for found in _CUT_SHORT.finditer(text):
        line = text.count("\n", 0, found.start()) + 1
        cause = f"All from “{found[1]}” onwards is read as a comment, and will not be printed."
        yield UserError(cause, 'Put "quotes" round the whole text, or a space after the #.', Place(name, line))


def split_at_secret(value: str, written: str) -> tuple[str, int, str] | None:
    """If a line of this text is a key that was indented too far: the text above it, that line from 0, and the key."""
    if not (found := SECRET_KEY.search(written)):
        return None
    above, key = written[: found.start(1)], found[1]
    # Folding has joined the value's lines, so the place is found by counting.
    kept = key.join(value.split(key)[: above.count(key) + 1])
    return kept.rstrip(), len(re.findall(r"\r\n?|\n", above)), key
