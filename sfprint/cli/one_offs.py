"""`sfprint cluster`, `crew`, `ship` and `hazards`: one thing each, with no campaign."""

from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from sfprint import limits
from sfprint.cli.options import (
    AccessibleOption,
    CardsOption,
    DpiOption,
    FillableOption,
    FlipOption,
    JsonOption,
    MethodOption,
    OffsetOption,
    OutputOption,
    OverwriteOption,
    PaperOption,
    RadiusOption,
    SeedOption,
    StarsOption,
    ThemeOption,
    chosen_seed,
    examples,
    number,
    offset_of,
)
from sfprint.cli.output import DATA, PAGES, head_start, print_options, suffix_of
from sfprint.cli.terminal import json_text, say, show, show_bytes, show_table
from sfprint.cli.wishes import Wish

if TYPE_CHECKING:
    from sfprint.press.jobs import Draft
    from sfprint.press.layout.sheets import Sheet
    from sfprint.press.pdf.workers import Workers

app = typer.Typer()
_READ_BY_EYE = 1_000  # systems; nobody reads more than this in a terminal


def _get_ready(context: typer.Context, file: Path | None, *further_suffixes: str) -> "Workers | None":
    if file:
        suffix_of(file, (*PAGES, *DATA, *further_suffixes))
    return head_start(context, file)


@app.command(
    epilog=examples(
        "cluster --seed 42",
        "cluster --stars 100 --radius 15 -o stars.csv",
        "cluster --method calculator -o cluster.pdf",
    )
)
def cluster(
    context: typer.Context,
    seed: SeedOption = None,
    stars: StarsOption = None,
    radius: RadiusOption = 10,
    method: MethodOption = "dice",
    as_json: JsonOption = False,
    output: OutputOption = None,
    force: OverwriteOption = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    accessible: AccessibleOption = None,
    dpi: DpiOption = 150,
) -> None:
    """Roll a star cluster, just as the dice give it."""
    workers = _get_ready(context, output, ".svg")

    from pydantic_core import to_json

    from sfprint.campaign.json_output import thing_json
    from sfprint.campaign.spreadsheets.rows import system_row
    from sfprint.cli.listings import list_systems
    from sfprint.starfaring.house_rules import HouseRules
    from sfprint.starfaring.rolling.clusters import roll_cluster
    from sfprint.starfaring.world import Campaign, Recipe

    options = print_options(paper=paper, theme=theme, accessible=accessible)
    wish = Wish(as_json, output, force, options, dpi, workers)
    rules = HouseRules()
    recipe = Recipe(seed=chosen_seed(seed), stars=stars or rules.systems, radius=radius, method=method)
    rolled = roll_cluster(recipe, rules)
    if as_json and not output and recipe.stars > _READ_BY_EYE:
        # The same data with its keys in pydantic's order, in a fifth of the time.
        show_bytes(b'{"seed":%b,%b\n' % (json_text(recipe.seed).strip().encode(), to_json(rolled)[1:]))
        return
    setting = Campaign(name="Star cluster", recipe=recipe, cluster=rolled)

    def draft(sheet: "Sheet") -> "Draft":
        from sfprint.documents.gazetteer import gazetteer

        return gazetteer(setting, sheet)

    def picture() -> str:
        from sfprint.documents.atlas.posters import standalone_svg, whole_view
        from sfprint.documents.atlas.subjects import for_the_gm
        from sfprint.press.html.composing import Composer

        composer = Composer(options)
        return standalone_svg(whole_view(for_the_gm(setting), "top", None, composer.sheet), setting.name, composer)

    wish.grant(
        data=lambda: {"seed": recipe.seed, **thing_json(rolled)},
        table=lambda: list_systems(rolled.systems, rules),
        rows=lambda: list(map(system_row, rolled.systems)),
        draft=draft,
        svg=picture,
    )


@app.command(epilog=examples("crew --count 9 -o hall.pdf", "crew --kind alien --seed 7", "crew --kind robot --json"))
def crew(
    context: typer.Context,
    seed: SeedOption = None,
    count: Annotated[int, number(1, limits.MOST_CREW, "How many characters.")] = 6,
    kind: Annotated[
        Literal["human", "android", "robot", "shell", "alien"] | None,
        typer.Option(case_sensitive=False, help="Only this kind.  [default: the usual mix]"),
    ] = None,
    as_json: JsonOption = False,
    output: OutputOption = None,
    force: OverwriteOption = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    cards: CardsOption = None,
    flip: FlipOption = None,
    offset: OffsetOption = None,
    fillable: FillableOption = None,
    accessible: AccessibleOption = None,
    dpi: DpiOption = 150,
) -> None:
    """Roll characters."""
    workers = _get_ready(context, output)

    from sfprint.campaign.json_output import thing_json
    from sfprint.campaign.spreadsheets.rows import character_row
    from sfprint.campaign.views import crew_views
    from sfprint.cli.listings import list_crew
    from sfprint.starfaring.house_rules import HouseRules
    from sfprint.starfaring.rolling.crews import roll_hiring_hall

    options = print_options(
        paper=paper,
        theme=theme,
        cards=cards,
        flip=flip,
        offset=offset_of(offset),
        fillable=fillable,
        accessible=accessible,
    )
    wish = Wish(as_json, output, force, options, dpi, workers)
    rules = HouseRules()
    seed = chosen_seed(seed)
    hall, peoples = roll_hiring_hall(seed, rules, count, kind)

    def data() -> dict[str, Any]:
        species = {"species": list(map(thing_json, peoples))} if peoples else {}
        return {"seed": seed, "crew": list(map(thing_json, hall)), **species}

    def draft(sheet: "Sheet") -> "Draft":
        from sfprint.documents.cards.crew_cards import crew_cards

        return crew_cards(crew_views(hall, peoples), "Hiring hall", rules, sheet)

    wish.grant(
        data=data,
        table=lambda: list_crew(hall),
        rows=lambda: list(map(character_row, hall)),
        draft=draft,
    )
    say(f"To hire number K, run: sfprint add crew --seed {quote(seed)}{f' --kind {kind}' if kind else ''} --pick K")


@app.command(epilog=examples("ship --seed 42", "ship -o ship.pdf", "ship --count 6 -o lot.pdf"))
def ship(
    context: typer.Context,
    seed: SeedOption = None,
    count: Annotated[int, number(1, limits.MOST_SHIPS, "How many ships.")] = 1,
    as_json: JsonOption = False,
    output: OutputOption = None,
    force: OverwriteOption = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    fillable: FillableOption = None,
    accessible: AccessibleOption = None,
    dpi: DpiOption = 150,
) -> None:
    """Roll used ships, with their crews and loans."""
    workers = _get_ready(context, output)

    from sfprint.campaign.json_output import thing_json
    from sfprint.campaign.spreadsheets.rows import ship_row
    from sfprint.campaign.views import ship_view
    from sfprint.cli.listings import list_ship
    from sfprint.starfaring.house_rules import HouseRules
    from sfprint.starfaring.rolling.ships import roll_ship_lot

    options = print_options(paper=paper, theme=theme, fillable=fillable, accessible=accessible)
    wish = Wish(as_json, output, force, options, dpi, workers)
    rules = HouseRules()
    seed = chosen_seed(seed)
    lot = roll_ship_lot(seed, rules, count)

    def table() -> None:
        for place, used in enumerate(lot, 1):
            list_ship(used, used.crew, place if count > 1 else None)
            show()

    def draft(sheet: "Sheet") -> "Draft":
        from sfprint.documents.ship_lot import ship_lot
        from sfprint.documents.ship_sheet import ship_sheets

        views = [ship_view(used, ()) for used in lot]
        return ship_lot(views, sheet) if count > 1 else ship_sheets(views, "", "the government", rules, sheet)

    wish.grant(
        data=lambda: {"seed": seed, "ships": list(map(thing_json, lot))},
        table=table,
        rows=lambda: list(map(ship_row, lot)),
        draft=draft,
    )
    if count > 1:
        say(f"To put number K in a campaign, run: sfprint add ship --seed {quote(seed)} --pick K")


@app.command(
    epilog=examples("hazards --seed 42", "hazards --turns 500 -o log.pdf", "hazards --seed 42 --ship wayfarer --json")
)
def hazards(
    context: typer.Context,
    seed: SeedOption = None,
    turns: Annotated[int, number(1, limits.MOST_TURNS, "The length of each track.")] = 360,
    ship: Annotated[str, typer.Option(metavar="ID", help="With a campaign’s seed, gives this ship’s tracks.")] = "ship",
    as_json: JsonOption = False,
    output: OutputOption = None,
    force: OverwriteOption = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    accessible: AccessibleOption = None,
    dpi: DpiOption = 150,
) -> None:
    """Roll the hazards of normal space and of Subspace."""
    workers = _get_ready(context, output)

    from sfprint.campaign.json_output import thing_json
    from sfprint.campaign.spreadsheets.rows import hazard_row
    from sfprint.starfaring.hazard_words import summary_of
    from sfprint.starfaring.rolling.hazards import roll_track
    from sfprint.starfaring.travel import SPACES
    from sfprint.starfaring.world import Campaign, Recipe

    options = print_options(paper=paper, theme=theme, accessible=accessible)
    wish = Wish(as_json, output, force, options, dpi, workers)
    key = ship.lower()
    seed = chosen_seed(seed)
    setting = Campaign(name="Any ship", recipe=Recipe(seed=seed))
    tracks = {space: roll_track(seed, key, space, range(1, turns + 1), setting.house_rules) for space in SPACES}

    def rows() -> list[dict[str, Any]]:
        return [hazard_row(space, hazard, summary_of(hazard)) for space, track in tracks.items() for hazard in track]

    def draft(sheet: "Sheet") -> "Draft":
        from sfprint.documents.hazard_log import loose_hazard_log

        return loose_hazard_log(setting, key, turns, sheet)

    wish.grant(
        data=lambda: {
            "seed": seed,
            "turns": turns,
            **{space: list(map(thing_json, track)) for space, track in tracks.items()},
        },
        table=lambda: show_table(("Space", "Turn", "Hazard", "Figures"), (list(row.values()) for row in rows())),
        rows=rows,
        draft=draft,
    )
