"""Short ways to declare a command and its parameters. The limits on their values are the API's."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any

import typer

from sfprint.errors import Place, UserError, UserErrors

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


def register(
    app: typer.Typer, name: str, epilog: str, function: Command, run: Command, more: Mapping[str, inspect.Parameter]
) -> None:
    """Make a command with the help and the named parameters of `function`, and then `more`. It calls `run`."""

    def call(context: typer.Context, **given: Any) -> None:
        try:
            run(**given)
        except UserError as error:
            raise _at_its_option(error, context) from None

    own = (each for each in inspect.signature(function).parameters.values() if each.kind == each.POSITIONAL_OR_KEYWORD)
    parameters = [inspect.signature(call).parameters["context"], *own, *more.values()]
    call.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    call.__annotations__ = {each.name: each.annotation for each in parameters}
    app.command(name, help=function.__doc__, epilog=epilog)(call)


def parameters_of(function: Command, names: str) -> dict[str, inspect.Parameter]:
    return {name: inspect.signature(function).parameters[name] for name in names.split()}
