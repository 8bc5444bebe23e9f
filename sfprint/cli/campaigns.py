"""`sfprint new`."""

from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from sfprint import limits
from sfprint.cli.options import (
    AccessibleOption,
    CardsOption,
    FlipOption,
    JsonOption,
    MethodOption,
    OffsetOption,
    PaperOption,
    RadiusOption,
    SeedOption,
    StarsOption,
    ThemeOption,
    WorkersOption,
    chosen_seed,
    examples,
    number,
    offset_of,
)
from sfprint.cli.terminal import say, show_json, warn
from sfprint.errors import UserError, WrongCall
from sfprint.wording import counted, listed

if TYPE_CHECKING:
    from sfprint.starfaring.world import Campaign

app = typer.Typer()


def _checked_name(name: str) -> str:
    from sfprint.files.models.fields import LONGEST_NAME, on_one_line

    if not 0 < len(name := str(on_one_line(name))) <= LONGEST_NAME:
        raise WrongCall(f"A campaign’s name takes 1 to {LONGEST_NAME} letters.", 'Try: sfprint new "Red Cluster"')
    return name


def _warn_of_crowding(campaign: "Campaign") -> None:
    from sfprint.starfaring.warnings import crowding

    if crowded := [warning for ship in campaign.ships for warning in crowding(ship, campaign.house_rules)]:
        others = f" The same goes for {counted(len(crowded) - 1, 'other ship')}." if crowded[1:] else ""
        warn(f"{crowded[0].cause}{others} Raise “bions” in campaign.yaml, or roll again with a smaller --crew.")


def _say_what_next(campaign: "Campaign", folder: Path, *, printed: bool) -> None:
    from sfprint.campaign.folder import CAMPAIGN_FILE, GM, PLAYERS

    ships = [ship.name for ship in campaign.ships]
    fleet = listed(ships) if 0 < len(ships) <= 4 else counted(len(ships), "ship")
    say(f"\n{campaign.name} is rolled: {counted(len(campaign.cluster.systems), 'system')}, and {fleet}.")
    if printed:
        say(f"  Give the players everything in {folder / PLAYERS}; each ship has its own folder there.")
        say(f"  Keep {folder / GM} and {CAMPAIGN_FILE} to yourself.")
        say("Next: read the first page of gm/gazetteer.pdf, and print at 100%, not “fit to page”.")
    say(f"To change anything, edit {folder / CAMPAIGN_FILE}. To print, run: sfprint print {quote(str(folder))}")


@app.command(
    epilog=examples(
        'new "Red Cluster" --seed 42',
        'new "Far Reach" --stars 60 --radius 12 --players 5 --paper letter',
        "new Rivals --scenario contest --ships 3 --out games/rivals",
        "new Siege --scenario attack --enemy robot --ships 2",
    )
)
def new(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME", help="What the campaign is called.")],
    seed: SeedOption = None,
    stars: StarsOption = None,
    radius: RadiusOption = 10,
    method: MethodOption = "dice",
    ships: Annotated[
        int | None, number(1, limits.MOST_SHIPS, "Used ships for the players.  [default: 1, or 2 in a contest]")
    ] = None,
    crew: Annotated[int | None, number(0, limits.MOST_CREW, "Members to a ship.  [default: one a bion]")] = None,
    players: Annotated[int | None, number(1, limits.MOST_PLAYERS, "Give every ship room for this many.")] = None,
    scenario: Annotated[
        Literal["exploration", "contest", "attack"], typer.Option(case_sensitive=False, help="What the game is about.")
    ] = "exploration",
    enemy: Annotated[
        Literal["slish", "robot", "human"] | None,
        typer.Option(case_sensitive=False, help="Who attacks, in an attack.  [default: rolled]"),
    ] = None,
    rules_file: Annotated[
        Path | None, typer.Option("--rules", metavar="FILE", help="Roll with these house rules.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Where it goes.  [default: output/NAME]")] = None,
    no_print: Annotated[bool, typer.Option("--no-print", help="Write campaign.yaml and no PDFs.")] = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    cards: CardsOption = None,
    flip: FlipOption = None,
    offset: OffsetOption = None,
    accessible: AccessibleOption = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Roll a campaign and print it."""
    if crew is not None and players is not None and crew < players:
        raise WrongCall(f"A crew of {crew} is too small for {players} players.", "Raise --crew, or leave it out.")
    if scenario == "contest" and ships == 1:
        raise WrongCall("A contest needs rivals.", "Give --ships 2 or more, or leave it out.")
    if enemy and scenario != "attack":
        raise WrongCall("Only an attack has an enemy.", "Add --scenario attack, or leave out --enemy.")
    from sfprint.press.pdf.workers import worker_pool

    pool = context.with_resource(worker_pool(1 if no_print else workers))

    from sfprint.campaign.folder import CAMPAIGNS
    from sfprint.campaign.storage.loading import load_house_rules
    from sfprint.campaign.storage.saving import create_campaign, refuse_existing
    from sfprint.cli.output import print_options
    from sfprint.cli.progress import run_press
    from sfprint.starfaring.house_rules import HouseRules
    from sfprint.starfaring.rolling.campaigns import roll_campaign
    from sfprint.starfaring.world import Recipe

    name = _checked_name(name)
    rules = load_house_rules(rules_file) if rules_file else HouseRules()
    chosen = print_options(
        paper=paper, theme=theme, cards=cards, flip=flip, offset=offset_of(offset), accessible=accessible
    )
    folder = out or CAMPAIGNS.folder_for(name)
    refuse_existing(folder)
    recipe = Recipe(
        seed=chosen_seed(seed),
        stars=stars or rules.systems,
        radius=radius,
        method=method,
        ships=ships or (2 if scenario == "contest" else 1),
        crew=crew,
        players=players,
        scenario=scenario,
        enemy=enemy,
    )
    campaign = roll_campaign(name, recipe, rules).model_copy(update={"print": chosen})
    create_campaign(folder, campaign)
    _warn_of_crowding(campaign)
    try:
        steps = [] if no_print else run_press(folder, pool)
    except (UserError, KeyboardInterrupt):
        say(f"The campaign is saved in {folder}, but not all of it is printed.")
        say(f"To finish, run: sfprint print {quote(str(folder))}")
        raise
    _say_what_next(campaign, folder, printed=not no_print)
    if as_json:
        show_json({"seed": recipe.seed, "folder": str(folder), "printed": sorted(step.path for step in steps)})
