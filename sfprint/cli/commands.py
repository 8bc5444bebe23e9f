"""The list of commands. Each is loaded from its module only when it is called, which keeps start-up quick."""

from collections import UserDict
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from sfprint.cli.guessing import as_meant
from sfprint.cli.quoting import quoted
from sfprint.errors import WrongCall

# Under each heading: a command, the module here whose `app` defines it, and its line in `--help`.
COMMANDS = {
    "A campaign": {
        "open": ("open", "Open the desk, to do everything in your browser."),
        "new": ("new", "Roll a campaign and print it."),
        "print": ("print", "Print whatever is out of date."),
        "show": ("show", "Show the campaign, or one thing, as it stands today."),
        "play": ("play", "Record a game session."),
        "sequel": ("new", "Open a new Gate for the same ships and people."),
        "archive": ("archives", "Write the campaign as one PDF that can be played again."),
        "restore": ("archives", "Get a campaign back from its archive."),
    },
    "Making it your own": {
        "check": ("check", "Report every problem in a campaign’s files."),
        "add": ("add", "Add a system, a ship, a crew member, a species or some story."),
        "remove": ("remove", "Take one thing out of the campaign."),
        "reroll": ("reroll", "Roll one thing again."),
        "import": ("spreadsheets", "Bring in systems or crew from a spreadsheet."),
        "export": ("spreadsheets", "Write spreadsheets, or the journal as Markdown."),
        "build": ("build", "Price and check a new ship."),
        "templates": ("templates", "Copy the templates into a campaign, to change them."),
    },
    "More to print": {
        "chart": ("chart", "Print one view of the cluster, as a page, a poster or a picture."),
        "route": ("route", "Work out a journey."),
        "deck": ("extras", "Print cards for the store, psi powers, hazards or systems."),
        "blank": ("extras", "Print an empty form."),
        "calibrate": ("extras", "Print the sheet that lines up the backs of cards."),
    },
    "One thing, with no campaign": {
        "cluster": ("one_offs", "Roll a star cluster."),
        "crew": ("one_offs", "Roll characters."),
        "ship": ("one_offs", "Roll used ships."),
        "hazards": ("one_offs", "Roll the two hazard tracks."),
        "roll": ("roll", "Roll dice."),
        "doctor": ("doctor", "Check that sfprint has all that it needs."),
    },
    "Board games": {
        "starforce": ("starforce", "Kits for StarForce."),
        "outreach": ("outreach", "Charts, resolvers and a ledger for Outreach."),
    },
}


class _OnDemand(UserDict[str, Any]):
    """Holds each command's module name until the command itself is asked for."""

    def __getitem__(self, name: str) -> Any:
        if isinstance(module := self.data[name], str):
            self.data.update(typer.main.get_group(_wrapped(module)).commands)
        return self.data[name]


def _wrapped(module: str) -> typer.Typer:
    parent = typer.Typer(rich_markup_mode=None)
    parent.add_typer(import_module(f"sfprint.cli.{module}").app)
    return parent


class Commands(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = _OnDemand({name: module for group in COMMANDS.values() for name, (module, _) in group.items()})

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return super().parse_args(ctx, args if ctx.resilient_parsing else as_meant(args, self))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        unknown = args[0] not in self.commands and not ctx.resilient_parsing
        if unknown and args[0] in self.commands["play"].commands:  # type: ignore[attr-defined]
            raise WrongCall(
                f"“{args[0]}” is one of the play commands.", f"Type: sfprint play {' '.join(map(quoted, args))}"
            )
        return super().resolve_command(ctx, args)

    def list_commands(self, ctx: Any) -> list[str]:
        return list(self.commands)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for heading, group in COMMANDS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(9), summary) for name, (_, summary) in group.items()])
