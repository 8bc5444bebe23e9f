"""The threads that sfprint lays, checked by a solver that sees only what players do."""

import re

import pytest

from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.campaigns import roll_campaign
from sfprint.starfaring.ships import CRYSTALS
from sfprint.starfaring.story import laying, plots
from sfprint.starfaring.story.laying import with_story
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.story.rumours import rumours_before
from sfprint.starfaring.story.warnings import story_warnings
from sfprint.starfaring.things import changed
from sfprint.starfaring.world import Recipe
from tests.starfaring.story.solver import campaign_for, faults_in


@pytest.mark.parametrize(
    ("stars", "threads", "seeds"), [(1, 0, 1), (4, 0, 1), (12, 1, 9), (30, 2, 15), (45, 3, 3), (300, 6, 1)]
)
def test_every_clue_can_be_solved_on_the_atlas(stars, threads, seeds):
    for seed in range(seeds):
        campaign = campaign_for(seed, stars=stars, scenario=("exploration", "contest", "attack")[seed % 3])
        assert len(campaign.threads) == threads
        assert list(faults_in(campaign)) == []
        assert list(story_warnings(campaign, campaign)) == []


def test_the_solver_notices_a_star_that_has_moved():
    campaign = campaign_for(1)
    site = campaign.threads[0].sites[0].system
    moved = (
        changed(s, position=(0, 0, 40), stars=s.stars * 6) if s.id == site else s for s in campaign.cluster.systems
    )
    assert list(faults_in(changed(campaign, cluster=changed(campaign.cluster, systems=tuple(moved)))))


def test_the_story_changes_nothing_in_the_world_and_follows_the_seed():
    world = roll_campaign("Sweep", Recipe(seed="3"), HouseRules())
    laid = with_story(world)
    assert changed(laid, threads=(), cast=(), handouts=()) == world
    assert laid == campaign_for(3) != campaign_for(4)
    assert with_story(world, 0) == world


@pytest.mark.parametrize("recipe", [{"ships": 0}, {"crew": 0}])
def test_a_campaign_with_no_crew_gets_threads_that_need_none(recipe):
    campaign = campaign_for(5, **recipe)
    assert [thread.tie for thread in campaign.threads] == [None, None]
    assert list(story_warnings(campaign, campaign)) == []


def test_ties_are_shared_among_the_ships():
    campaign = campaign_for(2, stars=45, ships=3)
    ties = {thread.tie for thread in campaign.threads}
    assert [sum(member.id in ties for member in ship.crew) for ship in campaign.ships] == [1, 1, 1]


def test_three_rumours_in_four_are_true_and_five_trips_repeat_none():
    truths = []
    for seed in range(6):
        campaign = campaign_for(seed)
        trips = [rumours_before(campaign, trip) for trip in range(1, 9)]
        assert all(trips[:6])
        for first in range(4):
            heard = [rumour.name for rumours in trips[first : first + 5] for rumour in rumours]
            assert len(heard) == len(set(heard))
        truths += [not rumour.misleading for rumours in trips for rumour in rumours]
    assert 0.7 < sum(truths) / len(truths) < 0.8


def test_there_are_a_dozen_plots_in_three_shapes():
    assert len(plots.plot_names()) >= 12
    assert {plots.plot_named(name).shape for name in plots.plot_names()} == {"fan", "chain", "fork"}


def test_no_two_plots_have_the_same_spoils():
    spoils = [str(plots.plot_named(name).story["ending"]["outcome"]) for name in plots.plot_names()]
    assert len(set(spoils)) == len(spoils)


def sums_in(words):
    return {int(figure.replace(",", "")) for figure in re.findall(r"\d+,000|(?:\d,)?500", words)}


@pytest.fixture(scope="module")
def roomy():
    return roll_campaign("Roomy", Recipe(seed="roomy", stars=60), HouseRules())


@pytest.mark.parametrize("name", plots.plot_names())
def test_each_version_of_a_plot_is_whole(roomy, monkeypatch, name):
    plot, truths = plots.plot_named(name), set()
    monkeypatch.setattr(laying, "plot_names", lambda: [name])
    for truth in plot.truths:
        monkeypatch.setattr(laying, "plot_named", lambda _, truth=truth: changed(plot, truths=(truth,)))
        campaign = with_story(roomy, 1)
        (thread,), names = campaign.threads, Names(campaign)
        truths.add(thread.truth)
        assert list(faults_in(campaign)) == []
        assert not re.search(r"\{[\w.-]+\}", repr([names.worded(thing) for thing in campaign.story_things()]))
        assert thread.tie
        assert all(one.wants and one.says and one.secret and one.notes for one in campaign.cast)
        assert all(site.text and site.task for site in thread.sites)
        assert all(tick.text and tick.headline and tick.news for tick in thread.clock)
        assert len(thread.ending.choices) == 3
        ending = thread.ending
        gains = {getattr(ending.outcome.gains, name) for name in CRYSTALS} - {0}
        assert set(map(int, re.findall(r"\b\d\b(?!,\d)", ending.spoils))) == gains
        assert sum(sums_in(ending.spoils)) == ending.outcome.money
        for told in (ending.spoils, *(part.journal for part in (*thread.sites, *ending.choices))):
            assert told and not re.search(r"\byour?\b", told.replace("thank you", ""), re.IGNORECASE), told
        for site in thread.sites:
            assert sums_in(site.task) == {abs(outcome.money) for outcome in (site.success, site.failure)} - {0}
            assert re.findall(r"[Ss]aves? on (\w+)", site.task) == ([site.save.title()] if site.save else [])
        for choice in thread.ending.choices:
            assert all((choice.text, choice.pays, choice.costs, choice.headline, choice.news))
            assert sum(sums_in(choice.pays)) == choice.outcome.money - choice.outcome.debt, choice.pays
    assert len(truths) == len(plot.truths) > 1
