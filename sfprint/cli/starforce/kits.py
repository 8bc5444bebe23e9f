"""`sfprint starforce map`, `maneuvers`, `orions` and `ledger`: the kits."""

import shlex
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from sfprint.cli.options import (
    JsonOption,
    PaperOption,
    SeedOption,
    ThemeOption,
    chosen_seed,
    examples,
    number,
    typeable,
)
from sfprint.cli.starforce.pressing import PrintRun
from sfprint.cli.terminal import say, warn
from sfprint.wording import counted

if TYPE_CHECKING:
    from sfprint.starforce.maps import StarMap

app = typer.Typer()

_Lowered = Literal["even", "odd"]
_STAR_LIST = "Your star list: a CSV or .xlsx file with the columns name, hex, height and class."
MapOption = Annotated[Path | None, typer.Option("--map", metavar="FILE", help=_STAR_LIST)]
LoweredOption = Annotated[
    _Lowered, typer.Option("--low-columns", case_sensitive=False, help="Which columns sit half a hex lower.")
]
OutOption = Annotated[
    Path | None, typer.Option("--out", metavar="DIR", help="The kit’s folder. By default, in output/.")
]
ForceOption = Annotated[bool, typer.Option("--force", help="Replace another kit there, unless it is being played.")]
PlayersOption = Annotated[int, number(2, 5, "How many are playing, from 2 to 5.", "--players")]


def _own_map(star_list: Path | None, lowered: _Lowered) -> "StarMap | None":
    from sfprint.starforce.star_lists import read_star_list

    return read_star_list(star_list, lowered) if star_list else None


def _map_and_seed(star_list: Path | None, lowered: _Lowered, seed: str | None) -> tuple["StarMap", str]:
    from sfprint.starforce.stand_in import roll_stand_in

    own = _own_map(star_list, lowered)
    seed = chosen_seed(seed)
    return own or roll_stand_in(seed, lowered), seed


def _offer_star_list(star_map: "StarMap", file: Path) -> None:
    """Not even --force replaces one, since the owner may have typed the published map into it."""
    from sfprint.files.spreadsheets.csv_files import csv_bytes
    from sfprint.files.writing import write_safely
    from sfprint.starforce.star_lists import star_rows

    content = csv_bytes(star_rows(star_map))
    if not file.exists():
        write_safely(file, content)
        say(f"Wrote {file}: type over it to make a star list of your own.")
    elif file.read_bytes() != content:
        warn(f"{file} lists other systems, and is left as it is. To print those, give it to --map.")


def _advise(star_map: "StarMap") -> None:
    if star_map.stand_in:
        say("The map is an invented stand-in, so play on board.pdf. To use the published one, type it in for --map.")
    say("Print at 100%, not “fit to page”.")


@app.command("map", epilog=examples("starforce map --seed 42", "starforce map --map my-stars.csv --paper letter"))
def map_command(
    star_list: MapOption = None,
    lowered: LoweredOption = "even",
    seed: SeedOption = None,
    out: OutOption = None,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    as_json: JsonOption = False,
    force: ForceOption = False,
) -> None:
    """Print a hex map, its index and true distances.

    With no --map, the seed makes a stand-in, and its stars.csv shows how to type in your own.
    """
    from sfprint.documents.starforce.kits import map_kit
    from sfprint.starforce.setups import MapSetup

    if star_map := _own_map(star_list, lowered):
        name = Path(star_map.source).stem
        seed = seed and typeable(seed)
    else:
        star_map, seed = _map_and_seed(None, lowered, seed)
        name = seed
    setup = MapSetup(seed=seed, map=star_map)
    folder = PrintRun(out, paper, theme, as_json, force).write(setup, f"map {name}", partial(map_kit, setup))
    if star_map.stand_in:
        _offer_star_list(star_map, folder / "stars.csv")
    say(f"The map has {counted(len(star_map.systems), 'system')}.")
    _advise(star_map)


@app.command(
    epilog=examples("starforce maneuvers --players 3", "starforce maneuvers --players 2 --map my-stars.csv --seed 42")
)
def maneuvers(
    players: PlayersOption,
    star_list: MapOption = None,
    lowered: LoweredOption = "even",
    seed: SeedOption = None,
    out: OutOption = None,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    as_json: JsonOption = False,
    force: ForceOption = False,
) -> None:
    """Deal and print Readiness Maneuvers, for 2 to 5."""
    from sfprint.documents.starforce.kits import maneuvers_kit
    from sfprint.starforce.maneuvers import deal

    star_map, seed = _map_and_seed(star_list, lowered, seed)
    game = deal(star_map, players, seed)
    run = PrintRun(out, paper, theme, as_json, force)
    run.write(game, f"maneuvers {players}p {seed}", partial(maneuvers_kit, game))
    say("The Gates are dealt. Read rules.pdf, and give each player their page of players.pdf and plotting-pads.pdf.")
    _advise(star_map)


@app.command(epilog=examples("starforce orions", "starforce orions --map my-stars.csv --seed 42 --out orions"))
def orions(
    star_list: MapOption = None,
    lowered: LoweredOption = "even",
    seed: SeedOption = None,
    out: OutOption = None,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    as_json: JsonOption = False,
    force: ForceOption = False,
) -> None:
    """Print The Arrival of the Orions, for one player.

    You can print, cut and set up all of it without learning a hidden chit.
    """
    from sfprint.documents.starforce.kits import orions_kit
    from sfprint.starforce.folders import SECRETS_FILE, secrets_text
    from sfprint.starforce.orions import draw_secrets, set_up

    star_map, seed = _map_and_seed(star_list, lowered, seed)
    game = set_up(star_map, seed)
    secrets = draw_secrets(seed)
    run = PrintRun(out, paper, theme, as_json, force)
    more = {SECRETS_FILE: secrets_text(secrets).encode()}
    folder = run.write(game, f"orions {seed}", partial(orions_kit, game, secrets), more)
    say(f"Five forces are coming from the {game.side} side. Read rules.pdf first, and do not open {SECRETS_FILE}.")
    _advise(star_map)
    say(f"To have sfprint play the Orions, run this each turn: sfprint starforce turn -C {shlex.quote(str(folder))}")


@app.command(epilog=examples("starforce ledger --players 3 --years 12"))
def ledger(
    players: PlayersOption,
    years: Annotated[int, number(1, 60, "How many EcoYears.", "--years")] = 12,
    star_list: MapOption = None,
    lowered: LoweredOption = "even",
    seed: Annotated[str | None, typer.Option(metavar="TEXT", help="Only labels the pages: nothing is rolled.")] = None,
    out: OutOption = None,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    as_json: JsonOption = False,
    force: ForceOption = False,
) -> None:
    """Print Scenario 100’s yearly sheets and truce card.

    With --map, the kit has your map as well.
    """
    from sfprint.documents.starforce.kits import ledger_kit
    from sfprint.starforce.setups import LedgerSetup

    seed = seed and typeable(seed)
    game = LedgerSetup(seed=seed, players=players, years=years, map=_own_map(star_list, lowered))
    name = f"ledger {players}p {years}y {seed or ''}"
    PrintRun(out, paper, theme, as_json, force).write(game, name, partial(ledger_kit, game))
    say("Give each player their pages of ledger.pdf, and keep reference.pdf on the table.")
