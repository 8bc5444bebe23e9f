"""A rubbing of alien writing, and a key that leaves a few of its signs to be guessed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from string import ascii_uppercase
from typing import NamedTuple
from unicodedata import combining, normalize

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import centred
from sfprint.drawing.parts import part, part_names
from sfprint.drawing.pens import Pen, nib
from sfprint.drawing.shapes import Shape, circle, joined, line, polygon, rectangle
from sfprint.drawing.stacking import Row
from sfprint.files.markdown import Paragraph
from sfprint.files.packaged import packaged_yaml

LOST = "\ufffc"  # stands for a sign that has broken away
_MOST_WITHHELD = 6
_PITCH, _SPACE, _SMALLEST = 6.2, 0.6, 0.72


class Cipher(NamedTuple):
    """`signs` has a shape for each letter in `words`. The key gives those in `known`, and not the `withheld`."""

    words: tuple[str, ...]
    signs: Mapping[str, Shape]
    known: str
    withheld: str


@cache
def telling_words() -> dict[str, str]:
    """Common words, each with those of its letters that no other could replace."""
    listed = packaged_yaml("drawing/art/telling-words.yaml", typed=False).split()
    return {word.upper(): "".join(filter(str.isupper, word)) for word in listed}


def _alphabet(dice: Dice) -> dict[str, Shape]:
    """Each sign is one of six heads on one of five tails."""
    heads, tails = (dice.shuffled(part_names("signs", kind))[:count] for kind, count in (("head-", 6), ("tail-", 5)))
    pairs = dice.shuffled([(head, tail) for head in heads for tail in tails])
    shapes = (joined(stroke.shape for name in pair for stroke in part("signs", name)) for pair in pairs)
    return dict(zip(ascii_uppercase, shapes, strict=False))


def _withheld(words: Sequence[str], dice: Dice) -> str:
    """Letters that can be guessed one after another, each from a word that lacks no letter still to come."""
    bare = dict.fromkeys(word.strip('.,;:!?“”"()') for word in words)
    chosen, witnesses = "", ""
    for word in dice.shuffled(list(bare)):
        free = [letter for letter in telling_words().get(word, "") if letter not in witnesses + "E"]
        if free and len(chosen) < _MOST_WITHHELD:
            chosen += dice.pick(free)
            witnesses += word
    return chosen


def enciphered(paragraphs: Iterable[Paragraph], look: int) -> Cipher:
    """Whatever is not a letter from A to Z stands as itself."""
    dice = Dice(look).at("inscription")
    text = " ".join("".join(LOST * 3 if run.hidden else run.text for run in each.runs) for each in paragraphs)
    letters = "".join(letter for letter in normalize("NFD", text.upper()) if not combining(letter))
    words = tuple(normalize("NFC", letters).split())
    signs = {letter: sign for letter, sign in _alphabet(dice.at("alphabet")).items() if letter in letters}
    withheld = max((_withheld(words, dice) for _ in range(8)), key=len)
    known = "".join(letter for letter in signs if letter not in withheld)
    return Cipher(words, signs, known, "".join(dice.shuffled(withheld)))


def _lines(words: Sequence[str], across: int) -> list[str]:
    lines = [""]
    for word in re.findall(rf"\S{{1,{across}}}", " ".join(words)):
        if lines[-1] and _length(f"{lines[-1]} {word}") > across:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".strip()
    return lines


def _step(letter: str) -> float:
    return 1 if letter.isalnum() or letter == LOST else _SPACE


def _length(text: str) -> float:
    return sum(map(_step, text))


def carved(cipher: Cipher, width: float, most_lines: int = 5) -> list[Row]:
    """Lines of signs, with a box to write in under each. They shrink a little to keep to `most_lines`."""
    for scale in (1, 0.9, 0.8, _SMALLEST):
        if len(lines := _lines(cipher.words, max(1, int(width / _PITCH / scale)))) <= most_lines:
            break
    rows: list[Row] = []
    for text in lines:
        figure = Figure(width, 19.5 * scale)
        left = (width - _length(text) * _PITCH * scale) / 2
        for letter in text:
            step = _step(letter) * _PITCH * scale
            _draw_letter(figure, cipher, letter, complex(left + step / 2, 6 * scale), scale)
            left += step
        rows += [figure, 1.5]
    return rows


def _draw_letter(figure: Figure, cipher: Cipher, letter: str, centre: complex, scale: float) -> None:
    stamp = figure.stamp(centre, scale)
    if sign := cipher.signs.get(letter):
        stamp.draw(1, nib(2.8 * scale, stroke="paper"), sign)
        stamp.draw(3, nib(round(0.65 * scale, 2)), sign)
        stamp.draw(2, Pen(0.15, "paper"), rectangle(-2.8, 7, 5.6, 5.8))
    elif letter == LOST:
        stamp.draw(
            1, Pen(fill="paper"), polygon(-3.6 - 4j, -1 - 5.6j, 3.5 - 4.4j, 3.2 + 1j, 3.8 + 4.6j, 5.5j, -3.4 + 3.8j)
        )
        stamp.draw(3, nib(0.2), line(-3.1, -1.4 - 1.6j, -0.2 + 1.2j, 1.6 - 0.8j, 3.1))
    elif letter != " ":
        stamp.draw(1, Pen(fill="paper"), circle(0, 2.8, 1.4) if letter.isalnum() else circle(1.4j, 1.5))
        figure.write(centred(centre, 16 * scale), letter, "display", 16 * scale, align="centre")


def cipher_key(cipher: Cipher, width: float) -> Figure:
    """The signs that are known with their letters, and then the others with a box."""
    across = max(1, int(width / 10.5))
    letters = cipher.known + cipher.withheld
    figure = Figure(width, -(-len(letters) // across) * 10, "The key to the signs")
    for at, letter in enumerate(letters):
        down, along = divmod(at, across)
        middle = complex(width * (along + 0.5) / across, down * 10 + 5)
        figure.draw(3, nib(0.45), cipher.signs[letter].moved(middle - 2.5, 0.72))
        if letter in cipher.known:
            figure.write(centred(middle + 2.4, 11), letter, "figure", 11, align="centre", colour="spot")
        else:
            figure.draw(2, Pen(0.15), rectangle(middle.real + 0.2, middle.imag - 2.3, 4.3, 4.6))
    return figure


def luggage_tag(inside: Figure, margin: float = 2.5) -> Figure:
    """On a string, which leads off to the left."""
    width, top = inside.width + 2 * margin, 9
    figure = Figure(width, inside.height + top + 11 + margin)
    foot, eye = figure.height - 0.3, complex(width / 2, top + 5)
    corners = (0.3 + 1j * (top + 7), complex(8, top), complex(width - 8, top), complex(width - 0.3, top + 7))
    figure.draw(1, Pen(0.35), polygon(*corners, complex(width - 0.3, foot), complex(0.3, foot)))
    figure.draw(1, Pen(0.2, "tint"), circle(eye, 2.8))
    figure.draw(2, Pen(0.3, "paper"), circle(eye, 1.3))
    string = (eye, eye + 6 - 12j, eye - 8 - 17j, eye - 12 - 9j, eye - 14 - 3j, eye - 3 - 5j, eye - 11 - 11j)
    figure.draw(3, nib(0.4), Shape("MCCQ", (*string, eye - 15 - 14j, -7 + 5j)))
    figure.draw(2, Pen(0.25, "paper"), circle(-7 + 5j, 1))
    figure.place(inside, complex(margin, top + 11))
    return figure
