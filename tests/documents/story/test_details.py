"""A handout's small print: the keys that each style has, and the warning about any other."""

import re

import pytest

from sfprint import api
from sfprint.documents.story.details import DETAILS
from sfprint.files.packaged import TEMPLATES
from sfprint.starfaring.story.plots import plot_named, plot_names

CAMPAIGN = """\
name: Test
handouts:
  - id: h1
    name: From mother
    style: letter
    details:
      Signed: Mother
      postcript: Wear a vest.
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "campaign.yaml").write_text(CAMPAIGN)
    return api.Campaign(tmp_path)


def about_details(game):
    findings = api.check(game)
    assert findings.problems == []
    return [warning for warning in findings.warnings if "detail" in warning.cause]


def test_a_mistyped_key_gets_a_warning_with_its_line_and_cure(game):
    (warning,) = about_details(game)
    assert "“postcript”" in warning.cause
    assert warning.place.line == 8
    assert warning.keyed_cure.text.startswith("Did you mean postscript")


def test_a_key_that_the_campaigns_own_template_prints_gets_none(game):
    (game.folder / "templates").mkdir()
    ours = (TEMPLATES / "props.html").read_text("utf-8")
    (game.folder / "templates" / "props.html").write_text(ours.replace('"postscript"', '"postcript"'), "utf-8")
    assert about_details(game) == []


def test_the_keys_are_those_that_the_template_prints():
    macros = dict(re.findall(r"{% macro (\w+)(.*?)endmacro", (TEMPLATES / "props.html").read_text("utf-8"), re.S))
    for style, keys in DETAILS.items():
        assert set(keys) == set(re.findall(r'detail\("(\w+)"', macros[style]))


@pytest.mark.parametrize("name", plot_names())
def test_our_own_plots_use_no_other_keys(name):
    plot = plot_named(name)
    for truth in range(len(plot.truths)):
        for handout in plot.version(truth)["handouts"].values():
            assert set(handout.get("details", ())) <= set(DETAILS[handout["style"]])
