"""The sheet that finds a printer's offset, and shows whether it prints at true size."""

from sfprint.choices import LARGEST_OFFSET
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import wrap
from sfprint.drawing.mastheads import masthead
from sfprint.drawing.pens import BOLD, THIN, Pen
from sfprint.drawing.shapes import circle, line
from sfprint.press.jobs import Draft
from sfprint.press.layout.cards import behind, turned_for_cards, turns_sideways
from sfprint.press.layout.sheets import Sheet
from sfprint.wording import signed

RULER, ARM = 100, 30  # millimetres on paper, as are all the scales here
_LINE = Pen(0.35)


def _steps(sheet: Sheet) -> list[str]:
    return [
        f"1. Print this on both sides of one sheet, turning on the {sheet.flip} edge, at 100%.",
        f"2. Measure the ruler. If it is not {RULER} mm long, turn off “fit to page” and print again.",
        "3. Hold this side towards you, against a light. The arrow on the back should point the same way as the one "
        f"here. If not, use the other flip in sfprint: {'short' if sheet.flip == 'long' else 'long'} edge.",
        "4. Read where the two lines on the back cross the scales X and Y. For X +2 and Y −1.5, the offset is 2,-1.5.",
        "5. At the desk, both go under More choices, on Print. At a terminal, they are --flip and --offset.",
    ]


def _write(figure: Figure, top: float, paragraphs: list[str], sheet: Sheet) -> None:
    size, lead = (11, 5) if sheet.zoom == 1 else (7, 3.1)
    for paragraph in paragraphs:
        lines = wrap(paragraph, sheet.width, "text", size)
        figure.write(complex(sheet.margin, top), "\n".join(lines), "text", size, lead=lead)
        top += lead * (len(lines) + 0.3)


def _draw_ruler(figure: Figure, start: complex, unit: float) -> None:
    figure.draw(1, BOLD, line(start, start + RULER * unit))
    for mark in range(RULER + 1):
        foot = start + mark * unit
        length = 5 if mark % 10 == 0 else 3.5 if mark % 5 == 0 else 2
        figure.draw(1, Pen(0.15 * unit), line(foot, foot - length * unit * 1j))
        if mark % 10 == 0:
            figure.write(foot + 3.2j, str(mark), "mono", align="centre")
    figure.write(start + RULER * unit + 3, "mm", "bold")


def _draw_scale(figure: Figure, name: str, zero: complex, step: complex) -> None:
    """`step` is how far one more millimetre of offset lies along it."""
    across = abs(step) * (1j if step.real else 1)
    flat = bool(step.real)
    for mark in range(-LARGEST_OFFSET, LARGEST_OFFSET + 1):
        at = zero + mark * step
        side = -1 if mark % 10 == 0 else 1
        length = 5 * side if mark % 5 == 0 else 0
        figure.draw(1, Pen(0.15 * abs(step)), line(at - 2 * across, at + 2 * across) + line(at, at + length * across))
        if mark % 5 == 0:
            place = at + length * across + (complex(0, 1 + 1.8 * side) if flat else complex(0.8 * side, 0.9))
            figure.write(place, signed(mark), "mono", align="centre" if flat else "left" if side > 0 else "right")
    end = zero - (LARGEST_OFFSET * abs(step) + 4) * (1 if flat else 1j)
    figure.write(end + 1.5j * flat, name, "display", 12, align="centre")


def _draw_arrow(figure: Figure, tip: complex, way: complex) -> None:
    figure.draw(1, Pen(0.8), line(tip - 12 * way, tip) + line(tip - (4 + 3j) * way, tip, tip - (4 - 3j) * way))


def calibration(sheet: Sheet) -> Draft:
    sheet = turned_for_cards(sheet._replace(cards="duplex"))
    unit = 1 / sheet.zoom
    sideways = turns_sideways(sheet)
    front = Figure(sheet.page_width, sheet.page_height - 0.1, "A ruler, an arrow, and the scales X and Y")
    back = Figure(sheet.page_width, sheet.page_height - 0.1, "Two crossed lines and an arrow")
    _write(front, sheet.top + 4, _steps(sheet), sheet)
    centre = complex(sheet.page_width / 2, sheet.page_height * 0.64)
    arrow = complex(sheet.margin + 12, sheet.page_height / 2)
    _draw_ruler(front, complex((sheet.page_width - RULER * unit) / 2, sheet.page_height - sheet.margin - 8), unit)
    # A line that misses one way needs an offset the other way; and seen through the paper, one axis is mirrored.
    right, down = (unit, -unit * 1j) if sideways else (-unit, unit * 1j)
    _draw_scale(front, "X", centre - ARM * unit * 1j - sheet.offset[0] * right, right)
    _draw_scale(front, "Y", centre + ARM * unit - sheet.offset[1] * down, down)
    front.draw(1, THIN, circle(centre, 3 * unit))
    _draw_arrow(front, arrow, -1j)
    _draw_arrow(back, behind(sheet, arrow), -1j if sideways else 1j)
    for way in (1, 1j):
        reach = (ARM + 8) * unit * way
        back.draw(1, _LINE, line(behind(sheet, centre - reach), behind(sheet, centre + reach)))
    told = (
        f"This is the back, printed with --offset {sheet.offset[0]:g},{sheet.offset[1]:g}. Read it through the paper, "
        "from the other side. The scales allow for that offset, so type the figures just as you read them."
    )
    _write(back, sheet.margin + 4 if sideways else sheet.page_height - sheet.margin - 12, [told], sheet)
    head = masthead(
        sheet.width, sheet.masthead, "CALIBRATION", "SFPRINT", f"{sheet.paper.upper()} · {sheet.flip.upper()} EDGE"
    )
    return Draft(
        "calibration.html", "Calibration sheet", {"sheet": sheet, "bare": True, "head": head, "sides": [front, back]}
    )
