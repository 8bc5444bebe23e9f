"""`sfprint outreach`: charts, resolvers and the Civilisation Points ledger."""

import typer

from sfprint.cli.outreach import charts, entries, ledger, resolvers
from sfprint.cli.parameters import group

_ledger = group(
    "Keep the Civilisation Points of a game.",
    'outreach ledger new "Friday game" --players Ann,Bob',
    "outreach ledger explore Ann --value 6",
    "outreach ledger turn",
    "outreach ledger print",
)
_ledger.add_typer(ledger.app)
_ledger.add_typer(entries.app)

_outreach = group(
    "Charts, resolvers and a ledger for the board game Outreach. Numbers such as 11.2 are its rulebook’s.",
    "outreach charts --variant -o charts.pdf",
    "outreach conflict --attacker 12 --defender 7 --die 3",
    "outreach explore --fleets 7 --odds",
    "outreach ledger --help",
)
_outreach.add_typer(charts.app)
_outreach.add_typer(resolvers.app)
_outreach.add_typer(_ledger, name="ledger")

app = typer.Typer()
app.add_typer(_outreach, name="outreach")
