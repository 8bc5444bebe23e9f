"""`sfprint build`."""

from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sfprint.cli.options import DpiOption, JsonOption, OverwriteOption, PaperOption, ThemeOption, examples, number
from sfprint.cli.output import DATA, PAGES, print_options, suffix_of, write_data, write_output, write_pages
from sfprint.cli.terminal import problem_shape, say, show, show_json, show_table, warn
from sfprint.errors import UserErrors, WrongCall

if TYPE_CHECKING:
    from sfprint.campaign.shipyard import ShipOrder
    from sfprint.press.jobs import Draft
    from sfprint.press.layout.sheets import Sheet
    from sfprint.starfaring.world import Campaign

app = typer.Typer()


def _setting(folder: Path | None, rules_file: Path | None) -> "tuple[Campaign, Path | None]":
    """The campaign whose prices apply: the one named, the one here, or else the book's."""
    from sfprint.campaign.folder import CAMPAIGN_FILE, find_campaign
    from sfprint.campaign.storage.loading import load_house_rules, load_world
    from sfprint.starfaring.world import Campaign, Homeworld

    setting = Campaign(name="New ship", homeworld=Homeworld(name="the government"))
    if folder or Path(CAMPAIGN_FILE).is_file():
        setting = load_world(folder := find_campaign(folder))
    return setting.model_copy(update={"house_rules": load_house_rules(rules_file)} if rules_file else {}), folder


def _lines(order: "ShipOrder") -> list[dict[str, Any]]:
    return [
        {"group": line.group, "item": line.title, "number": line.number, "each": line.each, "amount": line.amount}
        for line in order.invoice.lines
    ]


def _shape(order: "ShipOrder") -> dict[str, Any]:
    from sfprint.campaign.json_output import thing_json

    return {
        "ship": thing_json(order.ship),
        "invoice": _lines(order),
        "total": order.invoice.total,
        "loan": thing_json(order.invoice.loan),
        "cash": order.invoice.cash,
        "problems": list(map(problem_shape, order.problems)),
        "warnings": list(map(problem_shape, order.warnings)),
    }


def _show_invoice(order: "ShipOrder") -> None:
    invoice = order.invoice
    rows = [(line.title + line.mark, line.number, line.each, line.amount) for line in invoice.lines]
    sums = {"Total": invoice.total, "Loan": invoice.loan.principal, "Savings": invoice.savings, "Left": invoice.cash}
    totals = [(title, "", "", amount) for title, amount in sums.items() if amount or title != "Savings"]
    show_table((order.ship.name, "Number", "Each", "mc."), [*rows, ("",) * 4, *totals])
    show(f"Top speed warp {order.ship.top_speed()}. She will owe {invoice.loan.owed:,} mc.")
    if any(line.mark for line in invoice.lines):
        show("† A house rule, and not the book’s price.")


def _write_example(file: Path | None, setting: "Campaign", *, force: bool, as_json: bool) -> None:
    from sfprint.campaign.shipyard import example_design

    file = file or Path("design.yaml")
    suffix_of(file, (".yaml", ".yml"))
    write_output(file, example_design(setting.house_rules), force=force)
    say(f"Change it in any text editor, then run: sfprint build {quote(str(file))} -o ship.pdf")
    if as_json:
        show_json({"file": str(file)})


@app.command(
    epilog=examples(
        "build --example wayfarer.yaml",
        "build wayfarer.yaml",
        "build wayfarer.yaml -o wayfarer.pdf -C output/red-cluster",
    )
)
def build(
    design: Annotated[
        Path | None, typer.Argument(metavar="DESIGN.yaml", show_default=False, help="The design.")
    ] = None,
    example: Annotated[bool, typer.Option("--example", help="Write a design to start from.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A .pdf is the ship sheet with the invoice.")
    ] = None,
    interest: Annotated[int | None, number(0, 1_000, "Per cent.  [default: 20, or the campaign’s]")] = None,
    rules_file: Annotated[Path | None, typer.Option("--rules", metavar="FILE", help="Use these house rules.")] = None,
    seed: Annotated[str | None, typer.Option(metavar="TEXT", help="For another hull and crew.")] = None,
    folder: Annotated[
        Path | None, typer.Option("-C", "--campaign", metavar="DIR", help="Use this campaign’s prices and interest.")
    ] = None,
    as_json: JsonOption = False,
    force: OverwriteOption = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    dpi: DpiOption = 150,
) -> None:
    """Price a new ship, and check it against the loan and the rules."""
    from sfprint.campaign.shipyard import order_from

    setting, folder = _setting(folder, rules_file)
    if example:
        _write_example(output or design, setting, force=force, as_json=as_json)
        return
    if design is None:
        raise WrongCall("No design is named.", "To get one to start from, run: sfprint build --example")
    suffix = suffix_of(output, (*PAGES, *DATA)) if output else ""
    order = order_from(design, setting.house_rules, setting.homeworld.interest if interest is None else interest, seed)

    def draft(sheet: "Sheet") -> "Draft":
        from sfprint.documents.invoice import sheet_with_invoice

        return sheet_with_invoice(order, setting.name, setting.homeworld.name, setting.house_rules, sheet)

    if as_json:
        show_json(_shape(order))
    else:
        _show_invoice(order)
    for warning in order.warnings:
        warn(warning)
    if order.problems:
        raise UserErrors(order.problems)
    if output is None:
        say(f"To print her sheet, add -o ship.pdf. To launch her, run: sfprint add ship --design {quote(str(design))}")
    elif suffix in DATA:
        write_data(output, _shape(order), lambda: _lines(order), force=force)
    else:
        options = print_options(setting.print, paper=paper, theme=theme)
        write_pages(output, draft, options, folder=folder or design.parent, force=force, dpi=dpi)
