"""`sfprint build`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from sfprint import api
from sfprint.cli.options import PAGE, JsonOption, command
from sfprint.cli.parameters import argument, flag, number, option
from sfprint.cli.quoting import quoted
from sfprint.cli.terminal import say, say_written, show_json, show_result, warn
from sfprint.errors import WrongCall

app = typer.Typer()


@command(
    app,
    "build --example wayfarer.yaml",
    "build wayfarer.yaml",
    "build wayfarer.yaml -o wayfarer.pdf -C output/red-cluster",
    options=PAGE,
)
def build(
    design: Annotated[Path | None, argument("DESIGN.yaml", "The design.", show_default=False)] = None,
    example: Annotated[bool, flag("--example", "Write a design to start from.")] = False,
    output: Annotated[
        Path | None, option("FILE", "A .pdf is the ship sheet with the invoice.", "--output", "-o")
    ] = None,
    interest: Annotated[int | None, number("Per cent.  [default: 20, or the campaign’s]")] = None,
    rules: Annotated[Path | None, option("FILE", "Use these house rules.")] = None,
    seed: Annotated[str | None, option("TEXT", "For another hull and crew.")] = None,
    folder: Annotated[
        Path | None, option("DIR", "Use this campaign’s prices and interest.", "-C", "--campaign")
    ] = None,
    as_json: JsonOption = False,
    **options: Any,
) -> None:
    """Price a new ship, and check it against the loan and the rules."""
    yard = api.Shipyard(api.open_campaign(folder) if folder else api.campaign_here(), rules)
    if example:
        written = yard.write_example(output or design or "design.yaml", force=options["force"])
        say_written([written])
        say(f"Change it in any text editor, then run: sfprint build {quoted(written.file)} -o ship.pdf")
        if as_json:
            show_json({"file": str(written.file)})
        return
    if design is None:
        raise WrongCall("No design is named.", "To get one to start from, run: sfprint build --example")
    quote = yard.quote(design, interest=interest, seed=seed)
    show_result(quote, as_json)
    warn(*quote.order.warnings)
    if output:
        say_written(quote.write(output, **options))
    else:
        quote.refuse_if_unsound()
        say(f"To print her sheet, add -o ship.pdf. To launch her, run: sfprint add ship --design {quoted(design)}")
