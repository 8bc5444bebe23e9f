"""`sfprint outreach charts` and `corrections`."""

from functools import partial
from typing import TYPE_CHECKING

import typer

from sfprint.cli.options import (
    DpiOption,
    JsonOption,
    OutputOption,
    OverwriteOption,
    PaperOption,
    ThemeOption,
    examples,
)
from sfprint.cli.output import head_start, print_options, suffix_of, write_output, write_pages
from sfprint.cli.outreach.options import CorrectionsOption, VariantOption, charts_with
from sfprint.cli.terminal import say, show, show_json, show_table

if TYPE_CHECKING:
    from sfprint.outreach.charts import Chart

app = typer.Typer()


def _chart_data(chart: "Chart") -> dict[str, object]:
    rows = {row.key: {column.key: chart.cell(row, column).text for column in chart.columns} for row in chart.rows}
    doubtful = [
        {"row": row, "column": column, "why": cell.doubt} for (row, column), cell in chart.cells.items() if cell.doubt
    ]
    return {"title": chart.title, "rows": rows, "doubtful": doubtful}


def _show_chart(chart: "Chart") -> None:
    from sfprint.outreach.charts import remarks_on

    show(f"{chart.name}, by {chart.across}" if chart.across else chart.name)
    rows = [[row.key, *(chart.cell(row, column).marked for column in chart.columns)] for row in chart.rows]
    show_table(["", *(column.key for column in chart.columns)], rows)
    show("".join(f"{remark}\n" for remark in remarks_on(chart.cells.values())))


@app.command(
    epilog=examples(
        "outreach charts -o charts.pdf",
        "outreach charts --variant --paper letter -o charts.pdf",
        "outreach charts --corrections mine.yaml -o charts.pdf",
    )
)
def charts(
    context: typer.Context,
    variant: VariantOption = False,
    output: OutputOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
    force: OverwriteOption = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    dpi: DpiOption = 150,
) -> None:
    """Print the chart sheet.

    Without -o it shows the tables here.
    """
    workers = head_start(context, output)

    from sfprint.outreach.charts import in_play

    tables = charts_with(corrections)
    if output:
        from sfprint.documents.outreach.charts import chart_sheet

        draft = partial(chart_sheet, tables, variant=variant)
        write_pages(output, draft, print_options(paper=paper, theme=theme), force=force, dpi=dpi, workers=workers)
    if as_json:
        show_json({chart.name: _chart_data(chart) for chart in in_play(tables, variant=variant)})
    elif not output:
        for chart in in_play(tables, variant=variant):
            _show_chart(chart)
        say("To print these, add -o charts.pdf")


@app.command(epilog=examples("outreach corrections -o mine.yaml"))
def corrections(output: OutputOption = None, force: OverwriteOption = False) -> None:
    """List the doubtful cells, as a file to correct them in."""
    from sfprint.outreach.corrections import form_to_fill

    form = form_to_fill(charts_with(None))
    if output:
        suffix_of(output, (".yaml", ".yml", ".txt"))
        write_output(output, form, force=force)
    else:
        show(form.rstrip())
