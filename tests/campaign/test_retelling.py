"""The journal's sentences."""

import re
from functools import partial
from string import Formatter

import pytest

from sfprint import api
from sfprint.campaign.record.journal import journal_of
from sfprint.campaign.record.retelling import margin_of, match_of, retellings
from sfprint.campaign.storage.loading import load_history
from sfprint.documents.journal.figures import figures_of
from sfprint.files.models.plain_data import plain


def story_of(folder):
    return [passage for chapter in journal_of(load_history(folder)).chapters for passage in chapter.story]


def test_every_sentence_asks_only_for_what_its_line_gives():
    for retelling in (each for kind in retellings().values() for each in kind):
        sentences = (*retelling.told, *retelling.many, *retelling.margin)
        asked = {name for sentence in sentences for _, name, _, _ in Formatter().parse(sentence) if name}
        assert asked <= {*retelling.said.groupindex, "ship", "star", "sight", "times"}, retelling.said.pattern


def test_the_figures_of_ordinary_play_are_all_in_the_margin(tmp_path):
    """This fails if a rule's line is reworded and its retelling is not."""
    for seed in "123":
        game = api.new_campaign("T", tmp_path / seed, seed=seed, stars=6, threads=0)
        play = game.play
        play.buy("space-armor", 2)
        play.tune("brahma")
        play.save("all", "health", wounds=1)
        for step in (partial(play.travel, "s01"), play.survey, partial(play.wait, days=12), play.home, play.repay):
            try:
                result = step()
                while result.ship.state.hazard:
                    result = play.resolve()
            except api.UserError:  # the ship was lost
                break
        story = story_of(game.folder)
        assert len(story) > 8
        assert [told.text for told in story if re.search(r"(?<![A-Z])\d(?!\d? (days|turns))", told.text)] == []


def test_a_payment_between_ships_is_income_for_one_and_not_for_the_party(tmp_path):
    game = api.new_campaign("T", tmp_path / "t", seed="1", stars=2, ships=2, threads=0)
    payer, payee = (ship.id for ship in game.world.ships)
    game.play.pay(payee, 300, ship=payer)
    history = load_history(game.folder)
    readers = [(payer,), (payee,), (payer, payee)]
    assert [figures_of(journal_of(history, *ships).chapters[0]).earned for ships in readers] == [0, 300, 0]


def other_value(value):
    if isinstance(value, bool | int | float):
        return str(not value).lower() if isinstance(value, bool) else abs(value - 1) if value else 1
    return "Thing" if isinstance(value, list | str) else None


def settable(data, within=""):
    for key, value in data.items():
        if isinstance(value, dict):
            yield from settable(value, f"{within}{key}.")
        elif key not in ("id", "crew", "planets", "lost", "dead") and other_value(value) is not None:
            yield f"{within}{key}={other_value(value)}"


@pytest.mark.parametrize("thing", ["harriets-revenge", "harriets-revenge-3", "s01"])
def test_no_ruling_is_told_by_the_name_of_its_field(tmp_path, thing):
    game = api.new_campaign("T", tmp_path / "t", seed="42", stars=1, threads=0)
    allowed = []
    for ruling in settable(plain(api.show_thing(game, thing).thing)):
        try:
            game.play.set(thing, [ruling], dry_run=True)
            allowed.append(ruling)
        except api.UserError:
            continue
    game.play.set(thing, allowed)
    (chapter,) = journal_of(load_history(game.folder)).chapters
    assert len(chapter.story) > 8
    told = " ".join(f"{each.text} {each.figures}" for each in (*chapter.story, *chapter.passages))
    assert not re.search(r" now |_|\b(true|false|null|warpengine|rating|principal)\b|\[", told)


def test_harmless_hazards_and_shopping_are_each_told_in_one_sentence(sfprint, folder):
    for command in (
        "buy rifle 3",
        "buy space-armor",
        "buy Tea --price 1",
        "trip Telone Borone --stay-out",
        "travel Cedar",
    ):
        sfprint("play", *command.split())
    sfprint("play", "resolve")
    sfprint("play", "resolve")
    told = {passage.text: passage.figures for passage in story_of(folder)}
    assert told["They went shopping, and came back with three rifles, a suit of space armour and the Tea."] == (
        "−41 mc.",
    )
    assert len(told["Twice a Derbis came at them, and each time the shield held."]) == 2


def test_no_figure_is_cut_short_by_the_part_after_it():
    for retelling in (each for kind in retellings().values() for each in kind):
        assert not re.search(r"\.\+\?\)\(\?P<\w+>\.", retelling.said.pattern), retelling.said.pattern
    assert margin_of(match_of("money", "Tuning Brahma from 11 to 13")) == ["Brahma 11 to 13"]
