"""`sfprint chart`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from sfprint.cli.options import (
    DpiOption,
    FolderOption,
    JsonOption,
    OverwriteOption,
    PaperOption,
    ThemeOption,
    examples,
)
from sfprint.cli.output import PAGES, print_options, suffix_of, write_output, write_pages
from sfprint.cli.terminal import show_json
from sfprint.errors import WrongCall

if TYPE_CHECKING:
    from sfprint.documents.atlas.subjects import Subject
    from sfprint.drawing.charts.plots import View
    from sfprint.files.print_options import PrintOptions

app = typer.Typer()

_MOST_PIXELS = 150_000_000


@app.command(
    epilog=examples(
        "chart -o top.pdf",
        "chart --as wayfarer --view oblique -o table.png --dpi 200",
        "chart --view routes -o routes.svg",
        "chart --poster a2 --tile -o wall.pdf",
    )
)
def chart(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A .pdf, .svg, .png or .html file.")],
    ship: Annotated[str | None, typer.Option("--as", metavar="SHIP", help="Only what this ship knows.")] = None,
    view: Annotated[
        Literal["top", "side", "oblique", "routes"], typer.Option(case_sensitive=False, help="Which view.")
    ] = "top",
    poster: Annotated[
        Literal["a3", "a2", "a1"] | None, typer.Option(case_sensitive=False, help="One large sheet of this size.")
    ] = None,
    tile: Annotated[bool, typer.Option("--tile", help="Split the poster over home paper, to be pasted up.")] = False,
    dpi: DpiOption = 150,
    folder: FolderOption = None,
    force: OverwriteOption = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print one view of the cluster, as a page, a poster or a picture."""
    suffix = suffix_of(output, (*PAGES, ".svg"))
    if tile and not poster:
        raise WrongCall("--tile needs to know the poster’s size.", "Add --poster a3, a2 or a1.")
    if tile and suffix != ".pdf":
        raise WrongCall("Tiles are pages to print.", "End the file’s name with .pdf, or leave out --tile.", str(output))
    from sfprint.campaign.folder import find_campaign
    from sfprint.campaign.lookup import find_ship
    from sfprint.campaign.storage.loading import load_campaign
    from sfprint.campaign.views import player_view
    from sfprint.documents.atlas.posters import tiled
    from sfprint.documents.atlas.star_chart import one_view
    from sfprint.documents.atlas.subjects import for_a_ship, for_the_gm

    campaign = load_campaign(folder := find_campaign(folder))
    subject = for_the_gm(campaign) if ship is None else for_a_ship(player_view(campaign, find_ship(campaign, ship)))
    options = print_options(campaign.print, paper=paper, theme=theme)
    if poster and tile:
        write_pages(output, lambda sheet: tiled(subject, view, poster, sheet), options, folder=folder, force=force)
    elif poster or suffix in (".svg", ".png"):
        _write_whole_view(output, subject, view, poster, options, folder=folder, force=force, dpi=dpi)
    else:
        write_pages(output, lambda sheet: one_view(subject, view, sheet), options, folder=folder, force=force)
    if as_json:
        show_json({"file": str(output), "view": view, "systems": len(subject.chart.systems)})


def _write_whole_view(
    file: Path,
    subject: "Subject",
    view: "View",
    poster: str | None,
    options: "PrintOptions",
    *,
    folder: Path,
    force: bool,
    dpi: int,
) -> None:
    from sfprint.documents.atlas.posters import on_one_sheet, standalone_svg, view_title, whole_view
    from sfprint.press.html.composing import Composer

    composer = Composer(options, folder)
    title = view_title(subject, view)
    figure = whole_view(subject, view, poster, composer.sheet)
    finest = int((_MOST_PIXELS / (figure.width * figure.height)) ** 0.5 * 25.4 / composer.sheet.zoom)
    if file.suffix.lower() == ".png" and dpi > finest:
        cause = f"At --dpi {dpi} this picture passes the limit of {_MOST_PIXELS:,} pixels."
        raise WrongCall(cause, f"Give --dpi {finest} or less, or write an .svg file.")
    if file.suffix.lower() == ".svg":
        write_output(file, standalone_svg(figure, title, composer), force=force)
    else:
        write_pages(file, lambda _: on_one_sheet(figure, title), options, folder=folder, force=force, dpi=dpi)
