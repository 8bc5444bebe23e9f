"""`sfprint deck`, `blank` and `calibrate`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sfprint import api
from sfprint.cli.options import CARDS, PAGE, FolderOption, JsonOption, OutputOption, command
from sfprint.cli.parameters import argument, option
from sfprint.cli.terminal import say, say_written, show_json

app = typer.Typer()
_Deck = Literal["store", "psi", "hazards", "systems", "crew"]


def _campaign_if_any(folder: Path | None) -> "api.Campaign | None":
    found = api.list_campaigns() if folder is None else [api.open_campaign(folder)]
    if found[1:]:
        say("This follows no campaign’s choices, as there are several. To pick one, add -C DIR.")
    return found[0] if len(found) == 1 else None


def _report(printed: "api.PrintedExtra", as_json: bool) -> None:
    say_written(printed.written)
    if printed.message:
        say(printed.message)
    if as_json:
        show_json(printed.json())


@command(
    app,
    "deck store",
    "deck systems -C output/red-cluster",
    "deck crew --cards single -o tokens/crew.png",
    options=f"{PAGE} {CARDS} fillable accessible",
)
def deck(
    kind: Annotated[_Deck, argument(None, "Which deck. systems and crew need a campaign.")],
    ship: Annotated[str | None, option("SHIP", "Only this ship’s crew.", "--ship")] = None,
    folder: FolderOption = None,
    output: OutputOption = None,
    as_json: JsonOption = False,
    **options: Any,
) -> None:
    """Print cards for the store, psi powers, hazards, systems or crew."""
    game = api.open_campaign(folder) if kind in ("systems", "crew") else _campaign_if_any(folder)
    _report(api.deck(game, kind, output, ship=ship, **options), as_json)


@command(
    app,
    "blank card",
    "blank design --paper letter -o design.pdf",
    "blank ship --fillable",
    options=f"{PAGE} {CARDS} fillable accessible",
)
def blank(
    form: Annotated[Literal["card", "ship", "design", "chart", "survey", "log"], argument(None, "Which form.")],
    folder: FolderOption = None,
    output: OutputOption = None,
    as_json: JsonOption = False,
    **options: Any,
) -> None:
    """Print an empty form, to fill in by pencil or on screen."""
    _report(api.blank(_campaign_if_any(folder), form, output, **options), as_json)


@command(
    app,
    "calibrate",
    "calibrate --paper letter --flip short",
    "calibrate --offset 1.5,-0.5",
    options=f"{PAGE} flip offset accessible",
)
def calibrate(
    folder: FolderOption = None, output: OutputOption = None, as_json: JsonOption = False, **options: Any
) -> None:
    """Print the sheet that lines up the backs of cards, and catches “fit to page”."""
    _report(api.calibrate(_campaign_if_any(folder), output, **options), as_json)
    say("Print it on both sides of one sheet, at 100%, and follow the steps on it.")
