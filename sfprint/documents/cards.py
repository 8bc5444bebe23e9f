"""Poker-sized cards of any kind: their common parts, running text, and their places on the paper."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import CELL, Face, fitted_size, measure, wrap
from sfprint.drawing.mastheads import draw_bars
from sfprint.drawing.pens import FAINT, THIN
from sfprint.drawing.shapes import joined, line, rectangle
from sfprint.press.jobs import Draft
from sfprint.press.sheets import Sheet
from sfprint.wording import shortened

WIDTH, HEIGHT, INSET = 63, 88, 4
INSIDE = WIDTH - 2 * INSET
_LEAD, _FIRST_LINE, _LINES = 3.1, 17, 22
_TO_A_PIECE = 10


class Card(NamedTuple):
    """A card with a `bookmark` starts a new subject."""

    figure: Figure
    bookmark: str = ""


class CardPage(NamedTuple):
    marks: Figure
    cards: list[tuple[complex, Card]]


def blank_card(kind: str) -> Figure:
    figure = Figure(WIDTH, HEIGHT)
    used = figure.write(complex(INSET, 6), shortened(kind, int((INSIDE - 8) / CELL)), "figure")
    draw_bars(figure, complex(INSET + used + 3, 3.7), WIDTH - INSET, 2.7)
    return figure


def write_name(figure: Figure, name: str) -> bool:
    """As large as fits, on one line or two. Says whether all of it did."""
    size = fitted_size(name, INSIDE, "display", (15, 13.5, 12, 11, 10))
    if measure(name, "display", size) <= INSIDE:
        figure.write(complex(INSET, 12.1), name, "display", size)
        return True
    size = next((size for size in (9, 8) if len(wrap(name, INSIDE, "display", size)) <= 2), 7)
    lines = wrap(name, INSIDE, "display", size)
    shown = lines if len(lines) <= 2 else [lines[0], lines[1][:-2] + "…"]
    figure.write(complex(INSET, 9.7), "\n".join(shown), "display", size, lead=3.3)
    return len(lines) <= 2


def text_cards(name: str, parts: Sequence[tuple[str, str]]) -> Iterator[Figure]:
    """Headed paragraphs, on as many cards as they take."""
    lines: list[tuple[Face, str]] = []
    for heading, text in parts:
        lines += [("bold", heading.upper())] if heading else []
        lines += [("text", words) for words in wrap(text, INSIDE)]
    for start in range(0, len(lines), _LINES):
        figure = blank_card("CONTINUED")
        write_name(figure, name)
        for row, (face, words) in enumerate(lines[start : start + _LINES]):
            figure.write(complex(INSET, _FIRST_LINE + row * _LEAD), words, face)
        yield figure


def _page(cards: Sequence[Card], across: int, down: int, sheet: Sheet) -> CardPage:
    corner = complex(sheet.page_width - across * WIDTH, sheet.page_height - down * HEIGHT) / 2
    places = [corner + complex(at % across * WIDTH, at // across * HEIGHT) for at in range(len(cards))]
    marks = Figure(sheet.page_width, sheet.page_height)
    marks.draw(1, FAINT, joined(rectangle(place.real, place.imag, WIDTH, HEIGHT) for place in places))
    columns, rows = min(across, len(cards)), -(-len(cards) // across)
    far = corner + complex(columns * WIDTH, rows * HEIGHT)
    for x in (corner.real + column * WIDTH for column in range(columns + 1)):
        marks.draw(1, THIN, line(complex(x, corner.imag - 1), complex(x, corner.imag - 4)))
        marks.draw(1, THIN, line(complex(x, far.imag + 1), complex(x, far.imag + 4)))
    for y in (corner.imag + row * HEIGHT for row in range(rows + 1)):
        marks.draw(1, THIN, line(complex(corner.real - 1, y), complex(corner.real - 4, y)))
        marks.draw(1, THIN, line(complex(far.real + 1, y), complex(far.real + 4, y)))
    return CardPage(marks, list(zip(places, cards, strict=True)))


def card_draft(template: str, title: str, cards: Sequence[Card], sheet: Sheet) -> Draft:
    across, down = int((sheet.page_width - 8) // WIDTH), int((sheet.page_height - 8) // HEIGHT)
    pages = [_page(cards[at : at + across * down], across, down, sheet) for at in range(0, len(cards), across * down)]
    pieces = [{"pages": pages[start : start + _TO_A_PIECE]} for start in range(0, len(pages), _TO_A_PIECE)]
    return Draft(template, title, {"margin": (sheet.page_height - down * HEIGHT) / 2}, pieces)
