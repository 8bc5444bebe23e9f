"""A new ship's sheet, followed by the shipyard's invoice."""

from itertools import groupby
from typing import NamedTuple

from sfprint.campaign.shipyard import ShipOrder
from sfprint.campaign.views import ship_view
from sfprint.documents.parts.frames import players_frame
from sfprint.documents.parts.hulls import hull_of
from sfprint.documents.ship_sheet import ship_sheets
from sfprint.drawing.hulls import hull_class, hull_silhouette
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.designs import InvoiceLine
from sfprint.starfaring.house_rules import HouseRules

_SIDE = 0.34  # the share of the width that the account takes
_LINE, _FORM_ROW, _ACCOUNT, _REMARK, _HEADINGS = 5.2, 5.9, 135, 14, 22  # heights


class Group(NamedTuple):
    title: str
    lines: list[InvoiceLine]
    amount: int


def _spare_rows(order: ShipOrder, groups: int, sheet: Sheet) -> int:
    """How long a form for later purchases fits on the invoice's page."""
    bill = _LINE * (len(order.invoice.lines) + groups) + _HEADINGS
    account = _ACCOUNT + _REMARK * len(order.warnings) + len(order.ship.name) / 3
    rows = int((sheet.height - max(bill, account) - _HEADINGS) / _FORM_ROW)
    return rows if rows >= 3 and not sheet.narrow else 0


def sheet_with_invoice(order: ShipOrder, campaign: str, lender: str, rules: HouseRules, sheet: Sheet) -> Draft:
    ship = ship_view(order.ship, ())
    invoice = order.invoice
    grouped = ((title, list(lines)) for title, lines in groupby(invoice.lines, lambda line: line.group))
    groups = [Group(title, lines, sum(line.amount for line in lines)) for title, lines in grouped]
    draft = ship_sheets([ship], campaign, lender, rules, sheet)
    variables = {
        "invoice_frame": players_frame(sheet, "Invoice", campaign, subject=ship.name, aside="ALL SUMS IN MEGACREDITS"),
        "built": ship,
        "invoice": invoice,
        "groups": groups,
        "spare_rows": _spare_rows(order, len(groups), sheet),
        "interest": invoice.loan.owed - invoice.loan.principal,
        "remarks": order.warnings,
        "marked": bool(rules.mark("new-ship-loan")) or any(line.mark for line in invoice.lines),
        "side": _SIDE,
        "outline": hull_silhouette(hull_of(ship), 60 if sheet.narrow else (sheet.width - 5) * _SIDE, 26),
        "hull_class": hull_class(hull_of(ship)),
    }
    title = f"{ship.name}: ship sheet and invoice"
    variables = {**draft.variables, **variables}
    return draft._replace(template="invoice.html", title=title, variables=variables, planned_pages=2)
