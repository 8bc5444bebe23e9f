"""One view on one large sheet, that sheet in tiles for a home printer, and the view as a picture."""

from collections import defaultdict
from string import ascii_uppercase

from sfprint.documents.atlas.subjects import VIEW_NOTES, VIEW_TITLES, Subject
from sfprint.drawing.charts import posters
from sfprint.drawing.charts.plots import View
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import elided
from sfprint.drawing.pasting import paste
from sfprint.drawing.pens import DASHED, HAIR, INK, THIN
from sfprint.drawing.shapes import circle, line, rectangle
from sfprint.errors import Cure, UserError
from sfprint.files.typefaces import TYPEFACES, Face
from sfprint.press.html.composing import Composer
from sfprint.press.html.embedded_fonts import embedded_fonts
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.press.layout.tiling import OVERLAP, POSTER_SIZES, Tile, tiles
from sfprint.press.ownership import sealed_text
from sfprint.wording import counted

_POSTER_MARGIN, _PICTURE_MARGIN = 12, 6
_TILE_FOOT = 14
_TILE_ADVICE = (
    "Print at 100%. Cut along any dashed line at the top and left,\n"
    "then lay this tile over its neighbours so that the targets meet."
)
_SECTORS = Cure("sectors", "Print it on ordinary pages, which cuts the cluster into sectors.")


def _furniture(subject: Subject, view: View, sheet: Sheet) -> posters.PosterText:
    frame = subject.frame(sheet, "Star chart")
    note = f"{VIEW_TITLES[view]}: {VIEW_NOTES[view]}."
    # The ink saver hollows out large solids, which would turn an enlarged M star into an A.
    return posters.PosterText(frame.masthead, note, frame.footer, "pale" if sheet.theme == "ink-saver" else None)


def _with_margin(plate: Figure, margin: float) -> Figure:
    figure = Figure(plate.width + 2 * margin, plate.height + 2 * margin, plate.alt)
    paste(figure, plate, complex(margin, margin))
    return figure


def view_title(subject: Subject, view: View) -> str:
    return f"{subject.title}: {VIEW_TITLES[view].lower()}"


def _poster(subject: Subject, view: View, size: str, sheet: Sheet) -> Figure:
    width, height = ((length - 2 * _POSTER_MARGIN) / sheet.zoom for length in POSTER_SIZES[size])
    if plate := posters.poster(subject.chart, view, _furniture(subject, view, sheet), width, height):
        return plate
    cause = f"{counted(len(subject.chart.systems), 'system')} cannot all be labelled on {size.upper()}."
    raise UserError(
        cause,
        _SECTORS if size == "a1" else Cure("larger-poster", "Try a larger poster, or ordinary pages to get sectors."),
    )


def _picture(subject: Subject, view: View, sheet: Sheet) -> Figure:
    if plate := posters.picture(subject.chart, view, _furniture(subject, view, sheet)):
        return _with_margin(plate, _PICTURE_MARGIN)
    raise UserError(f"{counted(len(subject.chart.systems), 'system')} cannot all be labelled in one picture.", _SECTORS)


def whole_view(subject: Subject, view: View, size: str | None, sheet: Sheet) -> Figure:
    """A poster of that size, or with none a picture of whatever size it needs."""
    if size is None:
        return _picture(subject, view, sheet)
    return _with_margin(_poster(subject, view, size, sheet), _POSTER_MARGIN / sheet.zoom)


def on_one_sheet(figure: Figure, title: str) -> Draft:
    return Draft("poster.html", title, {"drawing": figure})


def standalone_svg(figure: Figure, title: str, composer: Composer) -> str:
    letters: dict[Face, str] = defaultdict(str)
    for caption in figure.captions:
        letters[caption.face] += "".join(caption.lines)
    # The text face stands in for any letter that another lacks.
    letters["bold"] += letters["display"] + letters["figure"]
    letters["text"] += letters["mono"]
    fonts = embedded_fonts(letters)
    return sealed_text(composer.fill("picture.svg", drawing=figure, title=title, fonts=fonts, faces=TYPEFACES))


def tiled(subject: Subject, view: View, size: str, sheet: Sheet) -> Draft:
    plate = _poster(subject, view, size, sheet)
    room = (sheet.width, sheet.page_height - 2 * sheet.margin - _TILE_FOOT)
    windows = tiles((plate.width, plate.height), room)
    footer = subject.frame(sheet, "Star chart").footer
    pages = [(_tile(plate, window, windows[-1]), _tile_foot(window, windows, footer, sheet)) for window in windows]
    return Draft("tiles.html", view_title(subject, view), {"tiles": pages})


def _tile(plate: Figure, window: Tile, last: Tile) -> Figure:
    """The piece of the poster, with targets in the middle of each overlap."""
    piece = Figure(window.width, window.height, plate.alt)
    paste(piece, plate, -complex(window.left, window.top))
    near = complex(OVERLAP, OVERLAP) / 2
    far = complex(window.width, window.height) - complex(OVERLAP, OVERLAP) / 2
    target = circle(0, 1.8) + line(-3, 3) + line(-3j, 3j)
    for x, joins_across in ((near.real, window.column > 0), (far.real, window.column < last.column)):
        for y, joins_down in ((near.imag, window.row > 0), (far.imag, window.row < last.row)):
            if joins_across or joins_down:
                piece.draw(1_000, THIN, target.moved(complex(x, y)))
    if window.column:
        piece.draw(1_000, DASHED, line(0, window.height * 1j).moved(near.real))
    if window.row:
        piece.draw(1_000, DASHED, line(0, window.width).moved(near.imag * 1j))
    return piece


def _tile_foot(window: Tile, windows: list[Tile], footer: str, sheet: Sheet) -> Figure:
    foot = Figure(sheet.width, _TILE_FOOT - 0.5)
    cell = min(3, 10 / (windows[-1].row + 1))
    for other in windows:
        square = rectangle(0.2 + other.column * cell * 0.75, 3 + other.row * cell, cell * 0.75, cell)
        foot.draw(1, HAIR, square)
        if other == window:
            foot.draw(1, INK, square)
    left = (windows[-1].column + 1) * cell * 0.75 + 3
    left += foot.write(left + 9j, f"{ascii_uppercase[window.row]}{window.column + 1}", "display", 18) + 3
    foot.write(left + 5.2j, _TILE_ADVICE)
    foot.write(left + 11.8j, elided(footer, sheet.width - left, "mono"), "mono")
    return foot
