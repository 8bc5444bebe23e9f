"""Prices a new ship, and checks it against the loan and the rules."""

from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple, Unpack

from sfprint.api.arguments import Between, checked_arguments
from sfprint.api.campaigns import Campaign
from sfprint.api.output import DATA, PAGES, Output, OutputOptions
from sfprint.api.results import Json, Listing, Summary, Written
from sfprint.campaign.json_output import thing_json
from sfprint.campaign.shipyard import ShipOrder, example_design, order_from
from sfprint.campaign.storage.loading import load_house_rules, load_world
from sfprint.documents.invoice import sheet_with_invoice
from sfprint.errors import UserErrors
from sfprint.starfaring import world
from sfprint.starfaring.things import changed


class Quote(NamedTuple):
    """`setting` is the campaign whose prices apply, and `folder` is where its pictures are."""

    order: ShipOrder
    setting: world.Campaign
    folder: Path

    def rows(self) -> list[Json]:
        return [
            {"group": line.group, "item": line.title, "number": line.number, "each": line.each, "amount": line.amount}
            for line in self.order.invoice.lines
        ]

    def json(self) -> Json:
        ship, invoice, problems, warnings = self.order
        sums = {"total": invoice.total, "loan": thing_json(invoice.loan), "cash": invoice.cash}
        faults = {"problems": [each.json() for each in problems], "warnings": [each.json() for each in warnings]}
        return {"ship": thing_json(ship), "invoice": self.rows(), **sums, **faults}

    def summary(self) -> Summary:
        ship, invoice = self.order.ship, self.order.invoice
        rows = [(line.title + line.mark, line.number, line.each, line.amount) for line in invoice.lines]
        sums = {"Total": invoice.total, "Loan": invoice.loan.principal, "Savings": invoice.savings}
        totals = [(title, "", "", amount) for title, amount in sums.items() if amount or title != "Savings"]
        yield Listing((ship.name, "Number", "Each", "mc."), [*rows, ("",) * 4, *totals, ("Left", "", "", invoice.cash)])
        yield f"Top speed warp {ship.top_speed()}. She will owe {invoice.loan.owed:,} mc."
        if any(line.mark for line in invoice.lines):
            yield "† A house rule, and not the book’s price."

    def refuse_if_unsound(self) -> None:
        if self.order.problems:
            raise UserErrors(self.order.problems)

    def write(self, file: str | Path, **options: Unpack[OutputOptions]) -> list[Written]:
        """As pages, it is her sheet with the invoice."""
        output = Output(file, (*PAGES, *DATA), **options)
        self.refuse_if_unsound()
        if output.suffix in DATA:
            return output.write_data(self.json, self.rows)
        setting = self.setting
        draft = partial(sheet_with_invoice, self.order, setting.name, setting.homeworld.name, setting.house_rules)
        return output.write_pages(draft, setting.print, self.folder)


class Shipyard:
    """It has a campaign's prices, or else the book's. A file of house `rules` goes before either."""

    def __init__(self, game: Campaign | None = None, rules: str | Path | None = None) -> None:
        self._folder = game.folder if game else None
        unnamed = world.Campaign(name="New ship", homeworld=world.Homeworld(name="the government"))
        setting = load_world(game.folder) if game else unnamed
        self._setting = changed(setting, house_rules=load_house_rules(Path(rules))) if rules else setting

    def write_example(self, file: str | Path = "design.yaml", *, force: bool = False) -> Written:
        return Output(file, (".yaml", ".yml"), force=force).write(example_design(self._setting.house_rules))

    @checked_arguments
    def quote(
        self, design: str | Path, *, interest: Annotated[int, Between(0, 1_000)] | None = None, seed: str | None = None
    ) -> Quote:
        setting = self._setting
        interest = setting.homeworld.interest if interest is None else interest
        order = order_from(Path(design), setting.house_rules, interest, seed)
        return Quote(order, setting, self._folder or Path(design).parent)
