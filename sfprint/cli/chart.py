"""`sfprint chart`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sfprint import api
from sfprint.cli.options import PAGE, AsShipOption, FolderOption, JsonOption, command
from sfprint.cli.parameters import choice, flag, option
from sfprint.cli.terminal import say_written, show_json

app = typer.Typer()


@command(
    app,
    "chart -o top.pdf",
    "chart --as wayfarer --view oblique -o table.png --dpi 200",
    "chart --view routes -o routes.svg",
    "chart --poster a2 --tile -o wall.pdf",
    options=PAGE,
)
def chart(
    output: Annotated[Path, option("FILE", "A .pdf, .svg, .png or .html file.", "--output", "-o")],
    ship: AsShipOption = None,
    view: Annotated[Literal["top", "side", "oblique", "routes"], choice("Which view.")] = "top",
    poster: Annotated[Literal["a3", "a2", "a1"] | None, choice("One large sheet of this size.")] = None,
    tile: Annotated[bool, flag("--tile", "Split the poster over home paper, to be pasted up.")] = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
    **options: Any,
) -> None:
    """Print one view of the cluster, as a page, a poster or a picture."""
    charted = api.chart(api.open_campaign(folder), output, ship=ship, view=view, poster=poster, tile=tile, **options)
    say_written(charted.written)
    if as_json:
        show_json(charted.json())
