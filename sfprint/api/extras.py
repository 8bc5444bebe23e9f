"""Decks, blank forms and the calibration sheet. With no campaign they follow the book, and go in `output/`."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple, Unpack

from sfprint.api.arguments import checked_arguments
from sfprint.api.campaigns import Campaign
from sfprint.api.output import Output, OutputOptions, remember_choices
from sfprint.api.results import Json, Written
from sfprint.campaign.lookup import find_ship
from sfprint.documents.cards.calibration import calibration
from sfprint.documents.extras import ExtraRequest
from sfprint.documents.runs.requests import note_request
from sfprint.errors import Cure, Place, WrongCall
from sfprint.files.saved_games import OUTPUT
from sfprint.press.jobs import Draft, Job
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring import world


class PrintedExtra(NamedTuple):
    """`message` tells if the campaign has remembered anything."""

    written: list[Written]
    message: str

    def json(self) -> Json:
        return {"printed": [each.file.as_posix() for each in self.written]}


class _Printer:
    """Choices hold for one document alone, but an offset is a fact about the printer."""

    def __init__(self, game: Campaign | None, file: str | Path | None, options: OutputOptions) -> None:
        self.folder = game.folder if game else None
        self.world = game.state() if game else world.Campaign(name="Starfaring")
        self.file, self.options = file, options

    def output(self, usual: str) -> Output:
        """`usual` is its path inside a campaign."""
        return Output(self.file or (self.folder / usual if self.folder else OUTPUT / Path(usual).name), **self.options)

    def print(self, draft: Callable[[Sheet], Draft], output: Output, recipe: str = "") -> tuple[PrintedExtra, Job]:
        composer = output.composer(self.world.print, self.folder)
        written = output.write_job(job := composer.compose(draft(composer.sheet))._replace(recipe=recipe))
        offset = output.choices.get("offset", self.world.print.offset)
        if self.folder is None or offset == self.world.print.offset:
            return PrintedExtra(written, ""), job
        remember_choices(self.folder, {"offset": offset})
        return PrintedExtra(written, f"{self.world.name} will remember this offset."), job

    def print_and_keep_up(self, name: str, ship: str | None = None) -> PrintedExtra:
        request = ExtraRequest(name=name, ship=find_ship(self.world, ship).id if ship else None)
        output = self.output(request.path)
        own = {option: choice for option, choice in output.choices.items() if option != "offset"}
        request = request.model_copy(update={"choices": own})
        printed, job = self.print(request.draft(self.world), output, request.recipe)
        if self.folder and not self.file:
            note_request(self.folder, request, job)
        return printed


@checked_arguments
def deck(
    game: Campaign | None,
    kind: Literal["store", "psi", "hazards", "systems", "crew"],
    file: str | Path | None = None,
    *,
    ship: str | None = None,
    **options: Unpack[OutputOptions],
) -> PrintedExtra:
    if ship and kind != "crew":
        raise WrongCall(
            "A ship goes only with the crew’s deck.", Cure("crew-deck", "Leave it out."), Place(field="ship")
        )
    if game is None and kind in ("systems", "crew"):
        raise WrongCall(f"A deck of {kind} needs a campaign.", "Name one.", Place(field="game"))
    return _Printer(game, file, options).print_and_keep_up(f"{kind}-deck", ship)


@checked_arguments
def blank(
    game: Campaign | None,
    form: Literal["card", "ship", "design", "chart", "survey", "log"],
    file: str | Path | None = None,
    **options: Unpack[OutputOptions],
) -> PrintedExtra:
    return _Printer(game, file, options).print_and_keep_up(f"blank-{form}")


def calibrate(game: Campaign | None, file: str | Path | None = None, **options: Unpack[OutputOptions]) -> PrintedExtra:
    printer = _Printer(game, file, options)
    return printer.print(calibration, printer.output("calibration.pdf"))[0]
