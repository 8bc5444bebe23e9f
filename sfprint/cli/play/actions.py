"""What the commands that record an action share: their options, and the path from arguments to event."""

import inspect
import re
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from sfprint.cli.options import FolderOption, JsonOption, examples, number
from sfprint.errors import WrongCall

play = typer.Typer(
    help="Record a game session, at the table or afterwards. Then sfprint print brings the handouts up to date.",
    no_args_is_help=True,
    rich_markup_mode=None,
    epilog=examples(
        'play start --title "First light"', "play travel Medusa", "play survey", "play home", "play trip Medusa Vega"
    ),
)
ShipOption = Annotated[str | None, typer.Option("--ship", metavar="SHIP", help="Which ship, where there are several.")]
DiceOption = Annotated[
    str | None,
    typer.Option(
        "--dice",
        metavar="3,4",
        help="Dice rolled at the table, in the order that --dry-run lists. End with ,... to have the rest rolled.",
    ),
]
DryRunOption = Annotated[bool, typer.Option("--dry-run", help="Show what would happen, and record nothing.")]
WhoArgument = Annotated[str, typer.Argument(metavar="WHO", help="A crew member: an id, a name, or one word of it.")]
BoostOption = Annotated[int, number(0, 33, "Points of psi booster. Every 2 cost 1 Health.", "--boost")]
LARGEST_SUM = 10**12


def _faces(text: str | None) -> tuple[list[int], bool]:
    """The dice given, and whether more may be rolled after them."""
    if text is None:
        return [], True
    given = re.sub(r"(\.\.\.|…)$", "", text.strip())
    if not re.fullmatch(r"([0-9]{1,4}([,\s]+|$))+", given):
        raise WrongCall(f"--dice cannot read “{text}”.", "Give each die’s face, with commas between: --dice 3,4")
    return [int(face) for face in re.findall(r"[0-9]+", given)], given != text.strip()


def _shared(
    ship: ShipOption = None,
    dice: DiceOption = None,
    dry_run: DryRunOption = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Only its signature is used."""


def action(*samples: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Makes a command of a function whose first parameter is the `Table`, and gives it the shared options."""

    def register(act: Callable[..., None]) -> Callable[..., None]:
        kind: Any = act.__name__.removesuffix("_")  # the command's name is its event's type

        @wraps(act)
        def command(ship: str | None, dice: str | None, dry_run: bool, folder: Path, as_json: bool, **own: Any) -> None:
            from sfprint.campaign.folder import find_campaign
            from sfprint.campaign.record.recording import recording
            from sfprint.cli.play.reports import report
            from sfprint.cli.play.table import Table

            faces, then_roll = _faces(dice)
            with recording(find_campaign(folder), dry_run=dry_run) as record:
                table = Table(record, record.game(faces, then_roll=then_roll or dry_run), ship, as_json=as_json)
                act(table, **own)
                if table.answered:
                    return
                entry = record.add(table.game, kind, table.actor)
            report(table, entry)

        _, *its_own = inspect.signature(act).parameters.values()
        parameters = [*its_own, *inspect.signature(_shared).parameters.values()]
        del command.__wrapped__
        command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return play.command(kind, epilog=examples(*(f"play {sample}" for sample in samples)))(command)

    return register


def amount_of(text: str, what: str, most: int = LARGEST_SUM) -> int:
    """A whole number above 0, which may have commas."""
    if not re.fullmatch(r"[0-9]{1,13}|[0-9]{1,3}(,[0-9]{3}){1,4}", text) or not 0 < int(text.replace(",", "")) <= most:
        raise WrongCall(f"“{text}” will not do for {what}.", f"Give a whole number from 1 to {most:,}.")
    return int(text.replace(",", ""))
