"""The options that commands share. This loads for `--help`, so it imports nothing heavy."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sfprint import limits
from sfprint.choices import LARGEST_OFFSET, CardLayout, Flip, Paper, Theme
from sfprint.cli.terminal import say
from sfprint.errors import WrongCall


def within(low: int, high: int) -> Callable[[typer.CallbackParam, int | None], int | None]:
    def check(option: typer.CallbackParam, value: int | None) -> int | None:
        if value is not None and not low <= value <= high:
            cause = f"passes the limit of {high:,}" if value > high else "is too low"
            raise WrongCall(f"{option.opts[0]} {value} {cause}.", f"Give a number from {low:,} to {high:,}.")
        return value

    return check


def number(low: int, high: int, help_text: str, *names: str, metavar: str = "N") -> Any:
    """A whole-number option that names its limit when it is passed."""
    return typer.Option(*names, callback=within(low, high), metavar=metavar, help=help_text)


def examples(*commands: str) -> str:
    """For a command's `epilog`."""
    return "\b\nExamples:\n" + "\n".join(f"  sfprint {command}" for command in commands)


def typeable(text: str) -> str:
    """Bytes that the terminal could not decode cannot go into a file."""
    return text.encode(errors="replace").decode()


def chosen_seed(seed: str | None) -> str:
    """The seed given, or else a new one, which is shown."""
    if seed is None:
        seed = "-".join("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(4)) for _ in range(2))
        say(f"Seed: {seed} (add --seed {seed} to get this again)")
    return typeable(seed)


def offset_of(text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    cure = f"Give X,Y in millimetres, each from -{LARGEST_OFFSET} to {LARGEST_OFFSET}, as in --offset 1.5,-0.5."
    try:
        right, down = map(float, text.replace("−", "-").split(","))
    except ValueError:
        raise WrongCall(f"--offset “{text}” is not two numbers.", cure) from None
    if not (abs(right) <= LARGEST_OFFSET and abs(down) <= LARGEST_OFFSET):
        raise WrongCall(f"--offset {text} is more than any printer drifts.", f"{cure} sfprint calibrate finds yours.")
    return right, down


SeedOption = Annotated[
    str | None, typer.Option("--seed", metavar="TEXT", help="Any text. The same seed rolls the same things.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Write nothing but JSON to standard output.")]
PaperOption = Annotated[Paper | None, typer.Option("--paper", case_sensitive=False, help="The paper size.")]
ThemeOption = Annotated[Theme | None, typer.Option("--theme", case_sensitive=False, help="The look of the pages.")]
CardsOption = Annotated[
    CardLayout | None,
    typer.Option(
        "--cards",
        case_sensitive=False,
        help="Backs on the other side, no backs, backs to fold behind, or one card a page with bleed.",
    ),
]
FlipOption = Annotated[
    Flip | None, typer.Option("--flip", case_sensitive=False, help="The edge on which your printer turns the paper.")
]
OffsetOption = Annotated[
    str | None, typer.Option("--offset", metavar="X,Y", help="Move the backs of cards right and down, in millimetres.")
]
FillableOption = Annotated[
    bool | None, typer.Option("--fillable/--no-fillable", help="Make a PDF form, to fill in on screen.")
]
AccessibleOption = Annotated[
    bool | None, typer.Option("--accessible/--no-accessible", help="Write tagged PDF/UA, for screen readers.")
]
OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write a file, of the kind that its suffix names.")
]
OverwriteOption = Annotated[bool, typer.Option("--force", help="Let -o replace a file that may hold your own work.")]
DpiOption = Annotated[int, number(20, 600, "Dots to the inch, for a PNG.", "--dpi")]
WorkersOption = Annotated[int | None, number(1, 64, "How many documents to print at once.", "--workers")]
_FOLDER = "The campaign’s folder. By default this one, or the only campaign in output/."
FolderArgument = Annotated[Path | None, typer.Argument(metavar="[DIR]", show_default=False, help=_FOLDER)]
FolderOption = Annotated[Path | None, typer.Option("-C", "--campaign", metavar="DIR", help=_FOLDER)]
StarsOption = Annotated[int | None, number(1, limits.MOST_SYSTEMS, "How many systems.  [default: 30]", "--stars")]
RadiusOption = Annotated[
    int, number(1, limits.LARGEST_RADIUS, "The cluster’s radius, in parsecs.", "--radius", metavar="R")
]
MethodOption = Annotated[
    Literal["dice", "calculator"],
    typer.Option("--method", case_sensitive=False, help="calculator is the book’s pocket-calculator way."),
]
