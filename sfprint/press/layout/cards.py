"""Where the fronts and backs of cards go on the paper."""

from typing import NamedTuple

from sfprint.press.layout.sheets import Sheet

WIDTH, HEIGHT = 63, 88
BLEED = 3
_CLEARANCE = 7  # what a home printer needs at each edge, on paper


class CardPlace(NamedTuple):
    """`card` counts from 0, and `corner` is the top left of its room on the page."""

    card: int
    back: bool
    corner: complex
    upside_down: bool = False


def _grid(sheet: Sheet) -> tuple[int, int]:
    edges = 2 * _CLEARANCE / sheet.zoom
    wide = WIDTH * (2 if sheet.cards == "fold" else 1)
    return int((sheet.page_width - edges) // wide), int((sheet.page_height - edges) // HEIGHT)


def to_a_page(sheet: Sheet) -> int:
    across, down = _grid(sheet)
    return 1 if sheet.cards == "single" else across * down


def turned_for_cards(sheet: Sheet) -> Sheet:
    """Upright or on its side, whichever holds more."""
    return max(sheet, sheet._replace(landscape=True), key=to_a_page)


def turns_sideways(sheet: Sheet) -> bool:
    """Whether the printer turns the page like a book's, and not like a calendar's."""
    return (sheet.flip == "long") != sheet.landscape


def behind(sheet: Sheet, point: complex) -> complex:
    """The point of the back page that is to lie behind this point of the front."""
    x, y = point.real, point.imag
    mirrored = complex(sheet.page_width - x, y) if turns_sideways(sheet) else complex(x, sheet.page_height - y)
    return mirrored + complex(*sheet.offset) / sheet.zoom


def _back_of(sheet: Sheet, front: CardPlace) -> CardPlace:
    if sheet.cards == "fold":
        return CardPlace(front.card, True, front.corner + WIDTH)
    half = complex(WIDTH, HEIGHT) / 2
    return CardPlace(front.card, True, behind(sheet, front.corner + half) - half, not turns_sideways(sheet))


def card_pages(count: int, sheet: Sheet) -> list[list[CardPlace]]:
    if sheet.cards == "single":
        return [[CardPlace(card, back, 0)] for card in range(count) for back in (False, True)]
    across, down = _grid(sheet)
    wide = WIDTH * (2 if sheet.cards == "fold" else 1)
    corner = complex(sheet.page_width - across * wide, sheet.page_height - down * HEIGHT) / 2
    pages = []
    for first in range(0, count, across * down):
        fronts = [
            CardPlace(first + at, False, corner + complex(at % across * wide, at // across * HEIGHT))
            for at in range(min(across * down, count - first))
        ]
        backs = [_back_of(sheet, front) for front in fronts]
        if sheet.cards == "fold":
            pages.append([side for pair in zip(fronts, backs, strict=True) for side in pair])
        else:
            pages += [fronts, backs] if sheet.cards == "duplex" else [fronts]
    return pages
