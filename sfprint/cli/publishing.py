"""`sfprint deck`, `blank` and `calibrate`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple

import typer

from sfprint.campaign.folder import CAMPAIGNS, find_campaign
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
from sfprint.cli.output import PAGES, print_options, remember, suffix_of, write_job
from sfprint.cli.terminal import say, show_json
from sfprint.errors import WrongCall
from sfprint.files.saved_games import OUTPUT

if TYPE_CHECKING:
    from sfprint.press.jobs import Draft, Job
    from sfprint.press.layout.sheets import Sheet
    from sfprint.starfaring.world import Campaign

app = typer.Typer()
Deck = Literal["store", "psi", "hazards", "systems", "crew"]


def _campaign_if_any(given: Path | None) -> Path | None:
    if given is not None:
        return find_campaign(given)
    found = CAMPAIGNS.at_hand()
    if len(found) == 1:
        return found[0].parent
    if found:
        say("This follows no campaign’s choices, as there are several. To pick one, add -C DIR.")
    return None


class _Order(NamedTuple):
    """What all three commands are told. `choices` are the print options that were given."""

    folder: Path | None
    output: Path | None
    force: bool
    dpi: int
    as_json: bool
    choices: dict[str, Any]

    def campaign(self) -> "Campaign":
        from sfprint.campaign.storage.loading import load_campaign
        from sfprint.starfaring.world import Campaign

        return load_campaign(self.folder) if self.folder else Campaign(name="Starfaring")

    def file(self, usual: str) -> Path:
        """`usual` is its path inside a campaign."""
        return self.output or (self.folder / usual if self.folder else OUTPUT / Path(usual).name)

    def publish(self, draft: Callable[["Sheet"], "Draft"], campaign: "Campaign", file: Path) -> "Job":
        """Choices hold for this document alone, but an offset is a fact about the printer."""
        from sfprint.press.html.composing import Composer

        suffix_of(file, PAGES)
        options = print_options(campaign.print, **self.choices)
        composer = Composer(options, self.folder)
        job = composer.compose(draft(composer.sheet))
        written = write_job(file, job, force=self.force, dpi=self.dpi)
        if self.folder and options.offset != campaign.print.offset:
            remember(self.folder, offset=options.offset)
            say(f"{campaign.name} will remember this offset.")
        if self.as_json:
            show_json({"printed": [path.as_posix() for path in written]})
        return job

    def publish_extra(self, name: str, ship: str | None = None) -> None:
        from sfprint.campaign.lookup import find_ship
        from sfprint.documents.extras import ExtraRequest

        campaign = self.campaign()
        own = {option: choice for option, choice in self.choices.items() if choice is not None and option != "offset"}
        request = ExtraRequest(name=name, ship=find_ship(campaign, ship).id if ship else None, choices=own)
        job = self.publish(request.draft(campaign), campaign, self.file(request.path))
        if self.folder and not self.output:
            from sfprint.documents.runs.requests import note_request

            note_request(self.folder, request, job)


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
    layout = {"paper": paper, "theme": theme, "cards": cards, "flip": flip, "offset": offset_of(offset)}
    choices = {**layout, "fillable": fillable, "accessible": accessible}
    folder = find_campaign(folder) if kind in ("systems", "crew") else _campaign_if_any(folder)
    _Order(folder, output, force, dpi, as_json, choices).publish_extra(f"{kind}-deck", ship)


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
    layout = {"paper": paper, "theme": theme, "cards": cards, "flip": flip, "offset": offset_of(offset)}
    choices = {**layout, "fillable": fillable, "accessible": accessible}
    _Order(_campaign_if_any(folder), output, force, dpi, as_json, choices).publish_extra(f"blank-{form}")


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

    choices = {"paper": paper, "theme": theme, "flip": flip, "offset": offset_of(offset), "accessible": accessible}
    order = _Order(_campaign_if_any(folder), output, force, dpi, as_json, choices)
    order.publish(calibration, order.campaign(), order.file("calibration.pdf"))
    say("Print it on both sides of one sheet, at 100%, and follow the steps on it.")
