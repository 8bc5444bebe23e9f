"""One view of the cluster, as a page, a poster or a picture."""

from pathlib import Path
from typing import Literal, NamedTuple, Unpack

from sfprint.api.arguments import checked_arguments
from sfprint.api.campaigns import Campaign
from sfprint.api.output import PAGES, Output, OutputOptions
from sfprint.api.results import Json, Written
from sfprint.campaign.lookup import find_ship
from sfprint.campaign.views import player_view
from sfprint.documents.atlas.posters import on_one_sheet, standalone_svg, tiled, view_title, whole_view
from sfprint.documents.atlas.star_chart import one_view
from sfprint.documents.atlas.subjects import for_a_ship, for_the_gm
from sfprint.drawing.charts.plots import View
from sfprint.drawing.figure import Figure
from sfprint.errors import Cure, Place, WrongCall
from sfprint.press.html.composing import Composer

_MOST_PIXELS = 150_000_000


class Charted(NamedTuple):
    written: list[Written]
    view: View
    systems: int

    def json(self) -> Json:
        return {"file": str(self.written[0].file), "view": self.view, "systems": self.systems}


def _write_figure(output: Output, figure: Figure, title: str, composer: Composer) -> list[Written]:
    if output.suffix == ".svg":
        return [output.write(standalone_svg(figure, title, composer))]
    finest = int((_MOST_PIXELS / (figure.width * figure.height)) ** 0.5 * 25.4 / composer.sheet.zoom)
    if output.suffix == ".png" and output.dpi > finest:
        cause = f"At {output.dpi} this picture passes the limit of {_MOST_PIXELS:,} pixels."
        raise WrongCall(cause, f"Give {finest} or less, or write an .svg file.", Place(field="dpi"))
    return output.write_job(composer.compose(on_one_sheet(figure, title)))


@checked_arguments
def chart(
    game: Campaign,
    file: str | Path,
    *,
    ship: str | None = None,
    view: View = "top",
    poster: Literal["a3", "a2", "a1"] | None = None,
    tile: bool = False,
    **options: Unpack[OutputOptions],
) -> Charted:
    """With a `ship`, only what it knows. `tile` splits a poster over home paper."""
    output = Output(file, (*PAGES, ".svg"), **options)
    if tile and not poster:
        raise WrongCall("Tiles need the poster’s size.", Cure("poster-size", "Choose one."), Place(field="tile"))
    if tile and output.suffix != ".pdf":
        raise WrongCall("Tiles are pages to print.", "End the file’s name with .pdf, or ask for no tiles.", output.file)
    today = game.state()
    subject = for_the_gm(today) if ship is None else for_a_ship(player_view(today, find_ship(today, ship)))
    composer = output.composer(today.print, game.folder)
    if poster and tile:
        written = output.write_job(composer.compose(tiled(subject, view, poster, composer.sheet)))
    elif poster or output.suffix in (".svg", ".png"):
        figure = whole_view(subject, view, poster, composer.sheet)
        written = _write_figure(output, figure, view_title(subject, view), composer)
    else:
        written = output.write_job(composer.compose(one_view(subject, view, composer.sheet)))
    return Charted(written, view, len(subject.chart.systems))
