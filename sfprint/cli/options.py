"""The options that commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sfprint.choices import LARGEST_OFFSET, CardLayout, Flip, Paper, Theme
from sfprint.cli.parameters import Command, argument, choice, examples, flag, number, option, parameters_of, register
from sfprint.errors import WrongCall

_FOLDER = "The campaign’s folder. By default this one, or the only campaign in output/."
_CARDS = "Backs on the other side, no backs, backs to fold behind, or one card a page with bleed."
Kind = Literal["human", "android", "robot", "shell", "alien"]
SeedOption = Annotated[str | None, option("TEXT", "Any text. The same seed rolls the same things.", "--seed")]
JsonOption = Annotated[bool, flag("--json", "Write nothing but JSON to standard output.")]
OutputOption = Annotated[
    Path | None, option("FILE", "Write a file, of the kind that its suffix names.", "--output", "-o")
]
OverwriteOption = Annotated[bool, flag("--force", "Let -o replace a file that may hold your own work.")]
WorkersOption = Annotated[int | None, number("How many documents to print at once.", "--workers")]
FolderArgument = Annotated[Path | None, argument("[DIR]", _FOLDER, show_default=False)]
FolderOption = Annotated[Path | None, option("DIR", _FOLDER, "-C", "--campaign")]
AsShipOption = Annotated[str | None, option("SHIP", "Only what this ship knows.", "--as")]
StarsOption = Annotated[int | None, number("How many systems.  [default: 30]", "--stars")]
RadiusOption = Annotated[int, option("R", "The cluster’s radius, in parsecs.", "--radius")]
MethodOption = Annotated[
    Literal["dice", "calculator", "cards"], choice("calculator and cards are the book’s two ways.")
]


def _offset(text: str | None) -> tuple[float, float] | None:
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


def _columns(pairs: list[str] | None) -> dict[str, str] | None:
    if odd := [pair for pair in pairs or () if "=" not in pair]:
        raise WrongCall(f"--column “{odd[0]}” has no = sign.", "Give the list’s heading and ours, as in UWP=notes.")
    return {theirs: ours for theirs, _, ours in (pair.rpartition("=") for pair in pairs)} if pairs else None


def _shared_options(
    force: OverwriteOption = False,
    paper: Annotated[Paper | None, choice("The paper size.")] = None,
    theme: Annotated[Theme | None, choice("The look of the pages.")] = None,
    cards: Annotated[CardLayout | None, choice(_CARDS)] = None,
    flip: Annotated[Flip | None, choice("The edge on which your printer turns the paper.")] = None,
    offset: Annotated[
        str | None, option("X,Y", "Move the backs of cards right and down, in millimetres.", callback=_offset)
    ] = None,
    fillable: Annotated[bool | None, flag("--fillable/--no-fillable", "Make a PDF form, to fill in on screen.")] = None,
    accessible: Annotated[
        bool | None, flag("--accessible/--no-accessible", "Write tagged PDF/UA, for screen readers.")
    ] = None,
    dpi: Annotated[int, number("Dots to the inch, for a PNG.")] = 150,
    unit: Annotated[Literal["pc", "ly"] | None, choice("Whether a star list is in parsecs or light years.")] = None,
    scale: Annotated[float | None, option("N", "Multiply its lengths by this.", "--scale")] = None,
    within: Annotated[
        float | None, option("PARSECS", "Keep only its systems this near to the Gate.", "--within")
    ] = None,
    columns: Annotated[
        list[str] | None, option("THEIRS=OURS", "What one of its headings means. May be repeated.", "--column")
    ] = None,
    encoding: Annotated[str | None, option("NAME", "Its code page, such as windows-1251.", "--encoding")] = None,
) -> None:
    """Only its signature is used. The names are those of `api.OutputOptions` and `api.ListOptions`."""


PAGE = "force paper theme dpi"
CARDS = "cards flip offset"
LIST = "unit scale within columns encoding"


def list_options(choices: dict[str, Any]) -> Any:
    """Takes them out of a command's other choices."""
    taken = {name: choices.pop(name) for name in LIST.split()}
    return taken | {"columns": _columns(taken["columns"])}


def family(run: Command, prefix: str = "", **annotations: Any) -> Callable[..., Callable[[Command], None]]:
    """Gives a decorator for commands that share the options of `run`, and are run as `run(function, **all_options)`.

    `prefix` starts each example, and `annotations` replace some of `run`'s. The decorator takes the command's group,
    its examples, and the names of any `options` that it has from those above.
    """

    def command(app: typer.Typer, *samples: str, options: str = "") -> Callable[[Command], None]:
        shared = parameters_of(run) | {name: parameters_of(_shared_options)[name] for name in options.split()}
        shared |= {name: shared[name].replace(annotation=kind) for name, kind in annotations.items()}
        return lambda function: register(app, function, examples(*(prefix + each for each in samples)), run, shared)

    return command


command = family(lambda function, /, **given: function(**given))
