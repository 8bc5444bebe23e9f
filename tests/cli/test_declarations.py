"""Most commands only declare options, which go to the API by name. No type checker sees those calls."""

import inspect

import pytest

from scripts.command_reference import commands
from sfprint import api
from sfprint.api.play.actions import TOGETHER
from sfprint.cli.outreach import entries, resolvers
from sfprint.cli.parameters import name_of, parameters_of
from sfprint.cli.play import crew, fight, port, record, story, transfers, voyage

TARGETS = {
    **dict.fromkeys((crew, fight, port, record, story, transfers, voyage), api.Play),
    entries: api.outreach.Ledger,
    resolvers: api.outreach.Tables,
}


@pytest.mark.parametrize("module", TARGETS, ids=lambda module: module.__name__)
def test_the_api_takes_each_declared_option_by_its_name(module):
    """A misspelt one would vanish into the method's `**options`."""
    functions = (inspect.getclosurevars(each.callback).nonlocals["function"] for each in module.app.registered_commands)
    declared = [each for each in functions if not each.__code__.co_posonlyargcount]
    assert declared
    for function in declared:
        taken = inspect.signature(getattr(TARGETS[module], name_of(function))).parameters
        shared = {"seed", "folder", "as_json"}
        assert set(parameters_of(function)) - shared <= set(taken), function.__name__


def test_a_command_takes_several_ships_just_where_the_api_does():
    plays = {path.split()[-1]: command for path, command in commands() if path.startswith("sfprint play ")}
    several = {
        name for name, play in plays.items() if any(each.name == "ship" and each.multiple for each in play.params)
    }
    assert several == set(TOGETHER)
