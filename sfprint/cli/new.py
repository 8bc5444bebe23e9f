"""`sfprint new` and `sfprint sequel`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sfprint import api
from sfprint.cli.options import (
    CARDS,
    LIST,
    FolderOption,
    JsonOption,
    MethodOption,
    RadiusOption,
    SeedOption,
    StarsOption,
    WorkersOption,
    command,
    list_options,
)
from sfprint.cli.parameters import argument, choice, flag, number, option
from sfprint.cli.progress import progress_of
from sfprint.cli.quoting import quoted
from sfprint.cli.terminal import say, say_seed, show_json, warn
from sfprint.errors import UserError
from sfprint.wording import counted, listed

app = typer.Typer()
_Threads = Annotated[int | None, number("Threads of story, or 0 for none.  [default: one to 15 systems]")]
_Out = Annotated[Path | None, option("DIR", "Where it goes.  [default: output/NAME]")]
_NoPrint = Annotated[bool, flag("--no-print", "Write campaign.yaml and no PDFs.")]


def _print_first_time(game: "api.NewCampaign", pool: "api.Workers") -> list[str]:
    try:
        with progress_of(game, solo=game.world.print.solo) as progress:
            return game.print(workers=pool, progress=progress).printed
    except (UserError, KeyboardInterrupt):
        say(f"The campaign is saved in {game.folder}, but not all of it is printed.")
        say(f"To finish, run: sfprint print {quoted(game.folder)}")
        raise


def _say_how_to_begin(game: "api.NewCampaign", *, printed: bool) -> None:
    say(f"  Leave {game.gm_folder} and {game.file.name} shut until you have finished: they hold the answers.")
    if not printed:
        say(f"To print the book, run: sfprint print {quoted(game.folder)}")
        return
    say(f"  You need the star chart, crew cards and ship sheet in {game.players_folder / game.world.ships[0].id}.")
    say("  For a book to hold, print book-booklet.pdf on both sides, turning on the short edge, and fold it.")
    say(f"Next: read the first page of {game.solo_book}.")


def _say_what_next(game: "api.NewCampaign", *, printed: bool) -> None:
    ships = [ship.name for ship in game.world.ships]
    fleet = listed(ships) if 0 < len(ships) <= 4 else counted(len(ships), "ship")
    say(f"\n{game.world.name} is rolled: {counted(len(game.world.cluster.systems), 'system')}, and {fleet}.")
    if game.world.print.solo:
        _say_how_to_begin(game, printed=printed)
        return
    if printed:
        say(f"  Give the players everything in {game.players_folder}; each ship has its own folder there.")
        say(f"  Keep {game.gm_folder} and {game.file.name} to yourself.")
        if game.world.threads:
            say("  The story is in gm/story.pdf, and its props to cut out are in gm/handouts.pdf.")
        say("Next: read the first page of gm/gazetteer.pdf, and print at 100%, not “fit to page”.")
    if not ships:
        say(f"To add a ship, run: sfprint add ship -C {quoted(game.folder)}")
    say(f"To change anything, edit {game.file}. To print, run: sfprint print {quoted(game.folder)}")


def _announce(game: "api.NewCampaign", seed: str | None, pool: "api.Workers | None", as_json: bool) -> None:
    """With a `pool`, it is printed too."""
    say_seed(seed, game.world.recipe.seed)
    warn(*game.warnings)
    say(*game.notes)
    printed = [] if pool is None else _print_first_time(game, pool)
    _say_what_next(game, printed=pool is not None)
    if as_json:
        show_json({"seed": game.world.recipe.seed, "folder": str(game.folder), "printed": printed})


@command(
    app,
    'new "Red Cluster" --seed 42',
    'new "Far Reach" --stars 60 --radius 12 --players 5 --paper letter',
    "new Rivals --scenario contest --ships 3 --out games/rivals",
    'new "Near Earth" --from nearby.csv --within 6',
    'new "Long Watch" --solo',
    "new Siege --scenario attack --enemy robot --ships 2",
    options=f"paper theme {CARDS} accessible {LIST}",
)
def new(
    name: Annotated[str, argument("NAME", "What the campaign is called.")],
    seed: SeedOption = None,
    stars: StarsOption = None,
    radius: RadiusOption = 10,
    method: MethodOption = "dice",
    ships: Annotated[
        int | None, number("Used ships for the players; 0, to add your own.  [default: 1, or 2 in a contest]")
    ] = None,
    crew: Annotated[int | None, number("Members to a ship.  [default: one a bion]")] = None,
    players: Annotated[int | None, number("Give every ship room for this many.")] = None,
    scenario: Annotated[Literal["exploration", "contest", "attack"], choice("What the game is about.")] = "exploration",
    enemy: Annotated[
        Literal["slish", "robot", "human"] | None, choice("Who attacks, in an attack.  [default: rolled]")
    ] = None,
    threads: _Threads = None,
    solo: Annotated[bool, flag("--solo", "Play with no GM, from a gamebook. Nothing is given away.")] = False,
    rules: Annotated[Path | None, option("FILE", "Roll with these house rules.")] = None,
    star_list: Annotated[Path | None, option("FILE", "Take the systems from this star list.", "--from")] = None,
    out: _Out = None,
    no_print: _NoPrint = False,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
    **choices: Any,
) -> None:
    """Roll a campaign and print it."""
    choices |= {"seed": seed, "stars": stars, "radius": radius, "method": method, "threads": threads, "solo": solo}
    choices |= {"ships": ships, "crew": crew, "players": players, "scenario": scenario, "enemy": enemy}
    options = list_options(choices)
    with api.worker_pool(1 if no_print else workers) as pool:
        game = api.new_campaign(name, out, rules=rules, star_list=star_list, list_options=options, **choices)
        _announce(game, seed, None if no_print else pool, as_json)


@command(app, 'sequel "Blue Cluster"', 'sequel "Blue Cluster" -C output/red-cluster --seed 43')
def sequel(
    name: Annotated[str, argument("NAME", "What the new campaign is called.")],
    folder: FolderOption = None,
    seed: SeedOption = None,
    stars: Annotated[int | None, number("How many systems.  [default: as before]")] = None,
    threads: _Threads = None,
    out: _Out = None,
    no_print: _NoPrint = False,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Open a new Gate for the same ships and people. The old campaign is left as it is."""
    with api.worker_pool(1 if no_print else workers) as pool:
        game = api.sequel(api.open_campaign(folder), name, out, seed=seed, stars=stars, threads=threads)
        _announce(game, seed, None if no_print else pool, as_json)
    say(f"To play the new one, add -C {quoted(game.folder)} to each command, or go into that folder.")
