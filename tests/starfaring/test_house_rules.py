import re
from pathlib import Path
from typing import get_args

import pytest
from pydantic import BaseModel

from sfprint.campaign.editing.rerolls import ROLLED
from sfprint.campaign.spreadsheets.rows import COLUMNS
from sfprint.campaign.storage.loading import load_world
from sfprint.documents.hazard_log import hazard_log
from sfprint.files.yaml.writing import flow
from sfprint.starfaring import book
from sfprint.starfaring.designs import Design
from sfprint.starfaring.house_rules import HouseRules, Odds, OwnHazard
from sfprint.starfaring.world import Campaign
from tests.pages import pdf_of, rolled, text_of

DOCS = Path(__file__).parents[2] / "docs"
RULES = """\
systems: 12
planets_single: 3
planets_multiple: 3
planets_remnant: 3
crystals_one_in: 1
odds:
  life: {none: 0}
  stars: {nebula: 0, Dust Cloud: 0}
rewards: {habitable: 15151}
"""


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def test_every_house_rule_is_documented_with_its_default():
    text, listed = page("house-rules"), book.figures("prices")
    simple = {key: value for key, value in HouseRules() if key not in ("rewards", "prices", "odds", "hazards")}
    rows = [f"| `{key}` | {flow(value).strip(chr(34))} |" for key, value in simple.items()]
    rows += [f"| `{key}` | {amount:,} |" for key, amount in (*listed["rewards"].items(), *listed["prices"].items())]
    rows += [f"| `{key}` |" for key in (*Odds.model_fields, *OwnHazard.model_fields)]
    rows += [f"`{row}` {weight}" for name in Odds.model_fields for row, weight in book.table(name).odds.items()]
    assert [row for row in rows if row not in text] == []


def words_of(annotation):
    """Every key and term that a file may hold under this type, short of house rules and state."""
    if isinstance(annotation, str):
        return {annotation}
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        inner = (
            field.annotation for key, field in annotation.model_fields.items() if key not in ("state", "house_rules")
        )
        return {field.alias or key for key, field in annotation.model_fields.items()}.union(*map(words_of, inner))
    return set().union(*map(words_of, get_args(annotation)))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("campaign-format", words_of(Campaign)),
        ("ships", set(Design.model_fields)),
        ("spreadsheets", {column for columns in COLUMNS.values() for column in columns}),
        ("editing", {field for fields in ROLLED.values() for field in fields}),
    ],
)
def test_every_key_is_documented(name, words):
    assert words - set(re.findall(r"`([^`\s]+)`", page(name))) == set()


@pytest.mark.parametrize("text", [RULES, "name: Another\nhouse_rules:\n" + re.sub(r"(?m)^(?=.)", "  ", RULES)])
def test_new_rolls_with_a_file_of_rules_and_keeps_them(sfprint, tmp_path, text):
    (tmp_path / "rules.yaml").write_text(text)
    sfprint("new", "A", "--seed", 1, "--rules", "rules.yaml", "--no-print", "--out", "a")
    world = load_world(tmp_path / "a")
    assert len(world.cluster.systems) == 12
    assert all(system.life and system.crystals and len(system.planets) == 3 for system in world.cluster.systems)
    assert (world.house_rules.reward("habitable"), world.house_rules.reward("star")) == (15_151, 1_000)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("wages: 1\nwagez: 2", "line 2: “wagez” is not a key that belongs here. Did you mean wages?"),
        ("prices:\n  rifle: 1\n  riffle: 2", "line 3: “riffle” is not on this table. Did you mean rifle?"),
        ("odds: {crew: {human: 0, android: 0, robot: 0}}", "nothing to roll"),
        ("odds: {subspace_hazards: {derbis: 0, kthulhu: 0, berserker: 0}}", "hazard_roll: 13"),
        ("hazards: [{name: Meteor}]", "Another hazard has the id “meteor”"),
        ("planets_single: lots", "not a dice expression"),
    ],
)
def test_bad_rules_are_refused(sfprint, tmp_path, text, words):
    (tmp_path / "rules.yaml").write_text(text)
    assert words in sfprint("new", "A", "--rules", "rules.yaml", code=1).err
    assert not (tmp_path / "output").exists()


def test_only_a_figure_that_is_not_the_books_is_marked():
    rules = HouseRules(prices={"rifle": 10, "cannon": 99}, rewards={"star": 1})
    assert [rules.mark(key) for key in ("rifle", "handgun", "cannon", "star", "crown")] == ["", "", "†", "†", "†"]


def test_the_gms_own_hazard_prints_marked_with_its_roll():
    own = {"name": "Ion storm", "weight": 10_000, "dice": "7", "text": "Lose {roll} <b>turns."}
    campaign = rolled(rules=HouseRules(hazards=[own]), stars=1)
    text = text_of(pdf_of(lambda sheet: hazard_log(campaign, sheet)))
    assert "Lose 7 <b>turns." in text
    assert re.search(r"ion storm ?†", text.lower())
