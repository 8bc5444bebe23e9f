"""`sfprint outreach charts` and `corrections`."""

from typing import Any

import typer

from sfprint import api
from sfprint.cli.options import PAGE, JsonOption, OutputOption, OverwriteOption, command
from sfprint.cli.outreach.options import CorrectionsOption, VariantOption, tables_with
from sfprint.cli.progress import head_start
from sfprint.cli.terminal import say, say_written, show, show_result

app = typer.Typer()


@command(
    app,
    "outreach charts -o charts.pdf",
    "outreach charts --variant --paper letter -o charts.pdf",
    "outreach charts --corrections mine.yaml -o charts.pdf",
    options=PAGE,
)
def charts(
    variant: VariantOption = False,
    output: OutputOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
    **options: Any,
) -> None:
    """Print the chart sheet.

    Without -o it shows the tables here.
    """
    with head_start(output) as workers:
        tables = tables_with(corrections)
        if output:
            say_written(api.outreach.write_charts(tables, output, variant=variant, workers=workers, **options))
    if as_json or not output:
        show_result(tables.in_play(variant=variant), as_json)
    if not (as_json or output):
        say("To print these, add -o charts.pdf")


@command(app, "outreach corrections -o mine.yaml")
def corrections(output: OutputOption = None, force: OverwriteOption = False) -> None:
    """List the doubtful cells, as a file to correct them in."""
    if output:
        say_written([api.outreach.write_corrections_form(output, force=force)])
    else:
        show(api.outreach.Tables().corrections_form().rstrip())
