"""`sfprint starforce map`, `maneuvers`, `orions` and `ledger`: the kits."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sfprint import api
from sfprint.choices import Paper, Theme
from sfprint.cli.options import JsonOption, SeedOption
from sfprint.cli.parameters import Command, choice, examples, flag, number, option, parameters_of, register
from sfprint.cli.quoting import quoted
from sfprint.cli.terminal import say, say_seed, show_json, warn
from sfprint.wording import counted

app = typer.Typer()
_STAR_LIST = "Your star list: a CSV or .xlsx file with the columns name, hex, height and class."
_Players = Annotated[int, number("How many are playing, from 2 to 5.", "--players")]


def _shared(
    star_list: Annotated[Path | None, option("FILE", _STAR_LIST, "--map")] = None,
    lowered: Annotated[Literal["even", "odd"], choice("Which columns sit half a hex lower.", "--low-columns")] = "even",
    folder: Annotated[Path | None, option("DIR", "The kit’s folder. By default, in output/.", "--out")] = None,
    paper: Annotated[Paper | None, choice("The paper size.")] = None,
    theme: Annotated[Theme | None, choice("The look of the pages.")] = None,
    force: Annotated[bool, flag("--force", "Replace another kit there, unless it is being played.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Only its signature is used. All but the last are the arguments of a `KitPrinter`."""


def _kit(*samples: str) -> Callable[[Command], None]:
    def declare(function: Command) -> None:
        shared = parameters_of(_shared, "star_list lowered folder paper theme force as_json")
        register(app, function.__name__.removesuffix("_"), examples(*samples), function, function, shared)

    return declare


def _print(
    kind: Callable[["api.starforce.KitPrinter"], "api.starforce.PrintedKit"],
    seed: str | None,
    as_json: bool,
    **how: Any,
) -> "api.starforce.PrintedKit":
    kit = kind(api.starforce.KitPrinter(seed=seed, **how))
    say_seed(seed, kit.setup.seed)
    say(*(f"Printed {file} ({counted(pages, 'page')})" for file, pages, _ in kit.documents))
    warn(*dict.fromkeys(warning for document in kit.documents for warning in document.warnings), *kit.warnings)
    if as_json:
        show_json(kit.json())
    say("")
    return kit


def _advise(kit: "api.starforce.PrintedKit") -> None:
    if kit.star_map and kit.star_map.stand_in:
        say("The map is an invented stand-in, so play on board.pdf. To use the published one, type it in for --map.")
    say("Print at 100%, not “fit to page”.")


@_kit("starforce map --seed 42", "starforce map --map my-stars.csv --paper letter")
def map_(seed: SeedOption = None, **how: Any) -> None:
    """Print a hex map, its index and true distances.

    With no --map, the seed makes a stand-in, and its stars.csv shows how to type in your own.
    """
    kit = _print(lambda printer: printer.map(), seed, **how)
    if kit.star_list:
        say(f"Wrote {kit.star_list}: type over it to make a star list of your own.")
    say(f"The map has {counted(len(kit.star_map.systems) if kit.star_map else 0, 'system')}.")
    _advise(kit)


@_kit("starforce maneuvers --players 3", "starforce maneuvers --players 2 --map my-stars.csv --seed 42")
def maneuvers(players: _Players, seed: SeedOption = None, **how: Any) -> None:
    """Deal and print Readiness Maneuvers, for 2 to 5."""
    kit = _print(lambda printer: printer.maneuvers(players), seed, **how)
    say("The Gates are dealt. Read rules.pdf, and give each player their page of players.pdf and plotting-pads.pdf.")
    _advise(kit)


@_kit("starforce orions", "starforce orions --map my-stars.csv --seed 42 --out orions")
def orions(seed: SeedOption = None, **how: Any) -> None:
    """Print The Arrival of the Orions, for one player.

    You can print, cut and set up all of it without learning a hidden chit.
    """
    kit = _print(lambda printer: printer.orions(), seed, **how)
    side = kit.setup.data["side"]
    say(f"Five forces are coming from the {side} side. Read rules.pdf first, and do not open secrets.yaml.")
    _advise(kit)
    say(f"To have sfprint play the Orions, run this each turn: sfprint starforce turn -C {quoted(kit.folder)}")


@_kit("starforce ledger --players 3 --years 12")
def ledger(
    players: _Players,
    years: Annotated[int, number("How many EcoYears.")] = 12,
    seed: Annotated[str | None, option("TEXT", "Only labels the pages: nothing is rolled.")] = None,
    **how: Any,
) -> None:
    """Print Scenario 100’s yearly sheets and truce card.

    With --map, the kit has your map as well.
    """
    _print(lambda printer: printer.ledger(players, years), seed, **how)
    say("Give each player their pages of ledger.pdf, and keep reference.pdf on the table.")
