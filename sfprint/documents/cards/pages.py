"""Poker-sized cards of any kind: the pages that hold them."""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import CELL
from sfprint.drawing.pens import FAINT, THIN, Pen
from sfprint.drawing.shapes import joined, line, rectangle
from sfprint.press.jobs import Draft, batches
from sfprint.press.layout.cards import BLEED, HEIGHT, WIDTH, CardPlace, card_pages, turned_for_cards
from sfprint.press.layout.sheets import Sheet
from sfprint.wording import shortened

_SIDES_TO_A_PIECE = 108
_BACK_EDGE, _FOLD = Pen(0.1, stroke="shade"), Pen(0.2, dash="1.5 1.2")


class Card(NamedTuple):
    """A card with a `bookmark` starts a new subject. `key` starts the names of its form fields."""

    front: Figure
    back: Figure
    bookmark: str = ""
    key: str = ""


class Side(NamedTuple):
    place: CardPlace
    figure: Figure
    bookmark: str
    key: str


class CardPage(NamedTuple):
    marks: Figure
    sides: list[Side]
    slug: str


def _marks(places: Sequence[CardPlace], sheet: Sheet) -> Figure:
    marks = Figure(sheet.page_width, sheet.page_height, "Lines to cut along")
    folded = sheet.cards == "fold"
    corners = [place.corner for place in places if not (folded and place.back)]
    wide = 2 * WIDTH if folded else WIDTH
    edges = joined(rectangle(corner.real, corner.imag, wide, HEIGHT) for corner in corners)
    marks.draw(1, _BACK_EDGE if places[0].back else FAINT, edges)
    if folded:
        marks.draw(1, _FOLD, joined(line(corner + WIDTH, corner + complex(WIDTH, HEIGHT)) for corner in corners))
    if places[0].back:
        return marks
    across = sorted({round(corner.real + side, 3) for corner in corners for side in (0, wide)})
    down = sorted({round(corner.imag + side, 3) for corner in corners for side in (0, HEIGHT)})
    for end, outward in ((0, -1), (-1, 1)):
        for start, way in [(complex(x, down[end]), 1j) for x in across] + [(complex(across[end], y), 1) for y in down]:
            marks.draw(1, THIN, line(start + outward * way, start + 3.5 * outward * way))
    return marks


def _slug(title: str, sheet: Sheet, *, back: bool) -> str:
    advice = {
        "duplex": f"Two-sided, {sheet.flip} edge",
        "fold": "Fold on the dashes",
    }.get(sheet.cards, "One-sided")
    size = f"{WIDTH * sheet.zoom:.0f} × {HEIGHT * sheet.zoom:.0f} mm"
    rest = " · Backs: cut from the other side" if back else f" · {advice} · Print at 100%: {size}"
    return shortened(title, int((sheet.width - 4) / CELL) - len(rest)) + rest


def _page(places: Sequence[CardPlace], cards: Sequence[Card], title: str, sheet: Sheet) -> CardPage:
    sides = [
        Side(place, card.back, "", card.key) if place.back else Side(place, card.front, card.bookmark, card.key)
        for place in places
        for card in [cards[place.card]]
    ]
    return CardPage(_marks(places, sheet), sides, _slug(title, sheet, back=places[0].back))


def card_draft(title: str, cards: Sequence[Card], sheet: Sheet, template: str = "cards.html") -> Draft:
    sheet = turned_for_cards(sheet)
    pages = [_page(places, cards, title, sheet) for places in card_pages(len(cards), sheet)]
    run = _SIDES_TO_A_PIECE // max(len(pages[0].sides), 2)
    pieces = [{"pages": some} for some in batches(pages, run)]
    size = {"width": WIDTH, "height": HEIGHT, "bleed": BLEED / sheet.zoom}
    variables = {"sheet": sheet, "card": size, "margin": pages[0].sides[0].place.corner.imag, "bare": True}
    return Draft(template, title, variables, pieces)
