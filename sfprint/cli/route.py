"""`sfprint route`."""

from typing import Annotated, Any

import typer

from sfprint import api
from sfprint.cli.options import PAGE, FolderOption, JsonOption, OutputOption, command
from sfprint.cli.parameters import argument, flag, number, option
from sfprint.cli.terminal import say_written, show_result

app = typer.Typer()


@command(
    app,
    "route gate Medusa",
    'route Medusa "Alcor Deep" s12 --warp 4',
    "route --tour Medusa Vesper Quill --ship wayfarer -o plan.pdf",
    options=PAGE,
)
def route(
    places: Annotated[list[str], argument("FROM TO...", "Systems by name or id, or “gate”.")],
    ship: Annotated[
        str | None, option("SHIP", "Fly at this ship’s top speed.  [default: the only ship]", "--ship")
    ] = None,
    warp: Annotated[int | None, number("Fly at this warp.")] = None,
    tour: Annotated[bool, flag("--tour", "Find a short round trip from the Gate through them all.")] = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
    output: OutputOption = None,
    **options: Any,
) -> None:
    """Work out a flight: each leg’s parsecs, turns, days, power and chance of a hazard."""
    flight = api.route(api.open_campaign(folder), places, ship=ship, warp=warp, tour=tour)
    if output:
        say_written(flight.write(output, **options))
    if as_json or not output:
        show_result(flight, as_json)
