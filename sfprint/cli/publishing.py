"""`sfprint deck`, `blank` and `calibrate`."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from sfprint.campaign.folder import GM, OUTPUT, PLAYERS, find_campaign
from sfprint.cli.options import (
    AccessibleOption,
    CardsOption,
    DpiOption,
    FillableOption,
    FlipOption,
    FolderOption,
    JsonOption,
    OffsetOption,
    OutputOption,
    OverwriteOption,
    PaperOption,
    ThemeOption,
    examples,
    offset_of,
)
from sfprint.cli.output import PAGES, print_options, suffix_of, write_pages
from sfprint.cli.terminal import say, show_json
from sfprint.errors import UserError, WrongCall

if TYPE_CHECKING:
    from sfprint.press.jobs import Draft
    from sfprint.press.sheets import Sheet
    from sfprint.starfaring.world import Campaign

app = typer.Typer()
Deck = Literal["store", "psi", "hazards", "systems", "crew"]


def _campaign_if_any(given: Path | None) -> Path | None:
    if given is not None:
        return find_campaign(given)
    with suppress(UserError):
        return find_campaign()
    if any(OUTPUT.glob("*/campaign.yaml")):
        say("This follows no campaign’s choices, as there are several. To pick one, add -C DIR.")
    return None


def _publish(
    draft: Callable[["Campaign", "Sheet"], "Draft"],
    folder: Path | None,
    usual: str,
    output: Path | None,
    *,
    force: bool,
    dpi: int,
    as_json: bool,
    **choices: Any,
) -> None:
    """`usual` is its path inside a campaign. Choices hold for this once, but an offset is a fact about the printer."""
    from sfprint.campaign.loading import load_campaign
    from sfprint.cli.printing import remember
    from sfprint.starfaring.world import Campaign

    suffix_of(file := output or (folder / usual if folder else OUTPUT / Path(usual).name), PAGES)
    campaign = load_campaign(folder) if folder else Campaign(name="Starfaring")
    options = print_options(campaign.print, **choices)
    written = write_pages(file, lambda sheet: draft(campaign, sheet), options, folder=folder, force=force, dpi=dpi)
    if folder and options.offset != campaign.print.offset:
        remember(folder, offset=options.offset)
        say(f"{campaign.name} will remember this offset.")
    if as_json:
        show_json({"printed": [path.as_posix() for path in written]})


def _deck(kind: Deck, ship: str | None, campaign: "Campaign", sheet: "Sheet") -> "Draft":
    from sfprint.campaign.lookup import find_ship
    from sfprint.campaign.views import crew_views
    from sfprint.documents.cards import decks
    from sfprint.documents.cards.crew_cards import crew_cards
    from sfprint.documents.cards.system_cards import system_deck

    if kind == "crew":
        ships = [find_ship(campaign, ship)] if ship else campaign.ships
        crew = crew_views([member for each in ships for member in each.crew], campaign.species)
        return crew_cards(crew, ships[0].name if len(ships) == 1 else campaign.name, campaign.house_rules, sheet)
    if kind == "systems":
        if not campaign.cluster.systems:
            raise UserError("This campaign has no systems.", "Add some with: sfprint add system")
        return system_deck(campaign, sheet)
    if kind == "psi":
        return decks.psi_deck(sheet)
    return (decks.store_deck if kind == "store" else decks.hazard_deck)(campaign.house_rules, sheet)


@app.command(
    epilog=examples("deck store", "deck systems -C output/red-cluster", "deck crew --cards single -o tokens/crew.png")
)
def deck(
    kind: Annotated[Deck, typer.Argument(case_sensitive=False, help="Which deck. systems and crew need a campaign.")],
    ship: Annotated[str | None, typer.Option("--ship", metavar="SHIP", help="Only this ship’s crew.")] = None,
    folder: FolderOption = None,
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
    as_json: JsonOption = False,
) -> None:
    """Print cards for the store, psi powers, hazards, systems or crew."""
    if ship and kind != "crew":
        raise WrongCall("--ship goes only with the crew’s deck.", "Leave it out, or use: sfprint deck crew")
    _publish(
        lambda campaign, sheet: _deck(kind, ship, campaign, sheet),
        find_campaign(folder) if kind in ("systems", "crew") else _campaign_if_any(folder),
        f"{PLAYERS if kind in ('store', 'psi') else GM}/{kind}-deck.pdf",
        output,
        force=force, dpi=dpi, as_json=as_json, paper=paper, theme=theme,
        cards=cards, flip=flip, offset=offset_of(offset), fillable=fillable, accessible=accessible,
    )  # fmt: skip


@app.command(epilog=examples("blank card", "blank design --paper letter -o design.pdf", "blank ship --fillable"))
def blank(
    form: Annotated[
        Literal["card", "ship", "design", "chart", "survey", "log"],
        typer.Argument(case_sensitive=False, help="Which form."),
    ],
    folder: FolderOption = None,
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
    as_json: JsonOption = False,
) -> None:
    """Print an empty form, to fill in by pencil or on screen."""
    from sfprint.documents.panels.blank_forms import FORMS

    _publish(
        FORMS[form],
        _campaign_if_any(folder),
        f"{PLAYERS}/blank-{form}.pdf",
        output,
        force=force, dpi=dpi, as_json=as_json, paper=paper, theme=theme,
        cards=cards, flip=flip, offset=offset_of(offset), fillable=fillable, accessible=accessible,
    )  # fmt: skip


@app.command(epilog=examples("calibrate", "calibrate --paper letter --flip short", "calibrate --offset 1.5,-0.5"))
def calibrate(
    folder: FolderOption = None,
    output: OutputOption = None,
    force: OverwriteOption = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    flip: FlipOption = None,
    offset: OffsetOption = None,
    accessible: AccessibleOption = None,
    dpi: DpiOption = 150,
    as_json: JsonOption = False,
) -> None:
    """Print the sheet that lines up the backs of cards, and catches “fit to page”."""
    from sfprint.documents.cards.calibration import calibration

    _publish(
        lambda _, sheet: calibration(sheet),
        _campaign_if_any(folder),
        "calibration.pdf",
        output,
        force=force, dpi=dpi, as_json=as_json, paper=paper, theme=theme,
        flip=flip, offset=offset_of(offset), accessible=accessible,
    )  # fmt: skip
    say("Print it on both sides of one sheet, at 100%, and follow the steps on it.")
