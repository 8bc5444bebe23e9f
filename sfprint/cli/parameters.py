"""Short ways to declare a command and its parameters. The limits on their values are the API's."""

import inspect
import re
from collections.abc import Callable, Mapping
from typing import Any

import typer

from sfprint.errors import Place, UserError, UserErrors, WrongCall

Command = Callable[..., Any]


def option(metavar: str, help_text: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, metavar=metavar, help=help_text, **settings)


def number(help_text: str, *names: str) -> Any:
    return option("N", help_text, *names)


def flag(name: str, help_text: str) -> Any:
    return typer.Option(name, help=help_text)


def choice(help_text: str, *names: str) -> Any:
    return typer.Option(*names, case_sensitive=False, help=help_text)


def argument(metavar: str | None, help_text: str, **settings: Any) -> Any:
    return typer.Argument(metavar=metavar, help=help_text, case_sensitive=False, **settings)


def whole_number(typed: object) -> int:
    """A `parser` for one that may have commas."""
    if not re.fullmatch(r"[0-9]{1,13}|[0-9]{1,3}(,[0-9]{3}){1,4}", text := str(typed)):
        raise WrongCall(f"“{text}” is not a whole number.", "Give one, in figures.")
    return int(text.replace(",", ""))


def examples(*commands: str) -> str:
    """For an `epilog`."""
    return "\b\nExamples:\n" + "\n".join(f"  sfprint {command}" for command in commands)


def group(help_text: str, *samples: str) -> typer.Typer:
    return typer.Typer(help=help_text, epilog=examples(*samples), no_args_is_help=True, rich_markup_mode=None)


def _at_its_option(error: UserError, context: typer.Context) -> UserError:
    """A mistake in one of the API's arguments is laid at the option of the same name."""
    names = {each.name: each.opts[0] for each in context.command.params if each.param_type_name == "option"}
    if error.file or error.field not in names or isinstance(error, UserErrors):
        return error
    return type(error)(error.cause, error.keyed_cure, Place(names[error.field]))


def name_of(function: Command) -> str:
    return function.__name__.removesuffix("_")


def parameters_of(function: Command) -> dict[str, inspect.Parameter]:
    """Those that a user gives, which are between any `/` and any `**`."""
    parameters = inspect.signature(function).parameters
    return {name: each for name, each in parameters.items() if each.kind == each.POSITIONAL_OR_KEYWORD}


def register(
    app: typer.Typer, function: Command, epilog: str, run: Command, shared: Mapping[str, inspect.Parameter]
) -> None:
    """Make a command with the name, help and parameters of `function`, and then the `shared` ones."""

    def call(context: typer.Context, **given: Any) -> None:
        try:
            run(function, **given)
        except UserError as error:
            raise _at_its_option(error, context) from None

    parameters = {**parameters_of(call), **parameters_of(function), **shared}
    call.__signature__ = inspect.Signature(list(parameters.values()))  # type: ignore[attr-defined]
    call.__annotations__ = {name: each.annotation for name, each in parameters.items()}
    app.command(name_of(function), help=function.__doc__, epilog=epilog)(call)


def call_on(target: object, function: Command, /, **given: Any) -> Any:
    """A function with a parameter before `/` is handed the `target`, and makes its own call to the API.

    Any other only declares options, and those that were given go to the target's method of the same name.
    """
    if function.__code__.co_posonlyargcount:
        return function(target, **given)
    return getattr(target, name_of(function))(**{name: value for name, value in given.items() if value is not None})
