"""`sfprint starforce map`, `maneuvers`, `orions` and `ledger`: the kits."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sfprint import api
from sfprint.choices import Paper, Theme
from sfprint.cli.options import JsonOption, SeedOption, family
from sfprint.cli.parameters import Command, choice, flag, name_of, number, option
from sfprint.cli.quoting import quoted
from sfprint.cli.terminal import say, say_seed, show_json, warn
from sfprint.wording import counted

app = typer.Typer()
_STAR_LIST = "Your star list: a CSV or .xlsx file with the columns name, hex, height and class."
_Players = Annotated[int, number("How many are playing, from 2 to 5.", "--players")]


def _print(
    function: Command,
    /,
    star_list: Annotated[Path | None, option("FILE", _STAR_LIST, "--map")] = None,
    lowered: Annotated[Literal["even", "odd"], choice("Which columns sit half a hex lower.", "--low-columns")] = "even",
    folder: Annotated[Path | None, option("DIR", "The kit’s folder. By default, in output/.", "--out")] = None,
    paper: Annotated[Paper | None, choice("The paper size.")] = None,
    theme: Annotated[Theme | None, choice("The look of the pages.")] = None,
    force: Annotated[bool, flag("--force", "Replace another kit there, unless it is being played.")] = False,
    as_json: JsonOption = False,
    **own: Any,
) -> None:
    """Calls the printer's method that has the function's name. The function then says what to do with the kit."""
    seed = own.pop("seed")
    options: dict[str, Any] = {"lowered": lowered, "seed": seed, "paper": paper, "theme": theme, "force": force}
    kit = getattr(api.starforce.KitPrinter(folder, star_list=star_list, **options), name_of(function))(**own)
    say_seed(seed, kit.setup.seed)
    say(*(f"Printed {file} ({counted(pages, 'page')})" for file, pages, _ in kit.documents))
    warn(*dict.fromkeys(warning for document in kit.documents for warning in document.warnings), *kit.warnings)
    if as_json:
        show_json(kit.json())
    say("")
    function(kit, **own)


_kit = family(_print, "starforce ")


def _advise(kit: "api.starforce.PrintedKit") -> None:
    if kit.star_map and kit.star_map.stand_in:
        say("The map is an invented stand-in, so play on board.pdf. To use the published one, type it in for --map.")
    say("Print at 100%, not “fit to page”.")


@_kit(app, "map --seed 42", "map --map my-stars.csv --paper letter")
def map_(kit: "api.starforce.PrintedKit", /, seed: SeedOption = None) -> None:
    """Print a hex map, its index and true distances.

    With no --map, the seed makes a stand-in, and its stars.csv shows how to type in your own.
    """
    if kit.star_list:
        say(f"Wrote {kit.star_list}: type over it to make a star list of your own.")
    say(f"The map has {counted(len(kit.star_map.systems) if kit.star_map else 0, 'system')}.")
    _advise(kit)


@_kit(app, "maneuvers --players 3", "maneuvers --players 2 --map my-stars.csv --seed 42")
def maneuvers(kit: "api.starforce.PrintedKit", /, players: _Players, seed: SeedOption = None) -> None:
    """Deal and print Readiness Maneuvers, for 2 to 5."""
    say("The Gates are dealt. Read rules.pdf, and give each player their page of players.pdf and plotting-pads.pdf.")
    _advise(kit)


@_kit(app, "orions", "orions --map my-stars.csv --seed 42 --out orions")
def orions(kit: "api.starforce.PrintedKit", /, seed: SeedOption = None) -> None:
    """Print The Arrival of the Orions, for one player.

    You can print, cut and set up all of it without learning a hidden chit.
    """
    side = kit.setup.data["side"]
    say(f"Five forces are coming from the {side} side. Read rules.pdf first, and do not open secrets.yaml.")
    _advise(kit)
    say(f"To have sfprint play the Orions, run this each turn: sfprint starforce turn -C {quoted(kit.folder)}")


@_kit(app, "ledger --players 3 --years 12")
def ledger(
    kit: "api.starforce.PrintedKit",
    /,
    players: _Players,
    years: Annotated[int, number("How many EcoYears.")] = 12,
    seed: Annotated[str | None, option("TEXT", "Only labels the pages: nothing is rolled.")] = None,
) -> None:
    """Print Scenario 100’s yearly sheets and truce card.

    With --map, the kit has your map as well.
    """
    say("Give each player their pages of ledger.pdf, and keep reference.pdf on the table.")
