"""The desk as the GM of one who plays alone."""

import html
import shutil

import pytest

from sfprint import api
from sfprint.starfaring.story.names import Names
from tests.desk.driving import here

PLANTED = "Xyzzyplugh"


def sail(solo, star, each_step=lambda: None):
    """Takes the first option of everything, until the ship may fly on. Returns the stages met."""
    solo.fly(star)
    stages = []
    while (stage := solo.status().prompt.stage) != "course":
        each_step()
        stages.append(stage)
        solo.go_on()
    return stages


@pytest.fixture
def calm(game):
    api.change(game, "", {"house_rules.hazard_roll": "13"})
    return game


def test_a_thread_is_followed_to_its_end_and_no_secret_is_shown_before(desk, calm):
    world = calm.state()
    thread, names = world.threads[0], Names(world)
    for system in world.cluster.systems[:3]:
        api.change(calm, system.id, {"secret": PLANTED})
    worded, end = names.worded(thread), names.of(thread.ending.system)
    solo = api.Solo(calm)

    def page():
        return html.unescape(desk.ask(f"{here(calm)}/solo").text)

    def shows_no_secret():
        shown, state = page(), calm.state().ships[0].state
        assert "Solo play" in shown
        stakes = [system.scene.stake for system in world.cluster.systems if system.scene]
        unseen = [each.description for each in world.cluster.systems if each.position not in state.trail]
        secrets = [PLANTED, thread.name, worded.truth[-40:], *(choice.text[:40] for choice in worded.ending.choices)]
        assert not [secret for secret in (*secrets, *stakes, *unseen, "GM only", "Trouble ahead") if secret in shown]

    assert solo.status().prompt.stage == "papers"
    solo.go_on()
    assert "ending" not in sail(solo, end, shows_no_secret)
    for site in thread.sites:
        assert "site" in sail(solo, names.of(site.system))
    solo.fly(end)
    assert solo.status().prompt.options == tuple(choice.name for choice in worded.ending.choices)
    shows_no_secret()
    solo.go_on(2)
    assert calm.state().threads[0].ended.choice == 2
    assert worded.name in page()


def test_only_what_the_prompt_allows_can_be_done(calm):
    first, second = calm.state().cluster.systems[:2]
    api.change(calm, second.id, {"hidden": True})
    solo = api.Solo(calm)
    solo.go_on()
    for place in (second.name, second.id, first.id):
        with pytest.raises(api.UserError, match="not on your chart"):
            solo.fly(place)
    solo.fly(first.name)
    assert solo.status().prompt.stage == "scene"
    for action in (lambda: solo.fly("home"), solo.fight, lambda: solo.trade("repay")):
        with pytest.raises(api.UserError, match="cannot be done just now"):
            action()


def test_every_hazard_is_played_through_and_the_lender_ends_it(tmp_path):
    (tmp_path / "rules.yaml").write_text("hazard_roll: 10\n")
    game = api.new_campaign("Rough", tmp_path / "rough", seed="3", stars=6, threads=0, rules=tmp_path / "rules.yaml")
    solo, stages = api.Solo(game), []
    while (stage := (seen := solo.status()).prompt.stage) not in ("over", "stranded"):
        stages.append(stage)
        if stage == "course":
            solo.fly(seen.view.ship.state.trips if seen.view.ship.state.space == "home" else "home")
        elif stage == "fight" or (stage == "hazard" and seen.prompt.options):
            solo.fight()
        else:
            solo.go_on()
    assert {"hazard", "scene", "survey"} <= set(stages)
    assert stage == "stranded" or seen.prompt.title in ("lost", "seized")


def test_a_trip_is_played_alone_in_a_browser(screen, desk):
    screen.open("/")
    screen.fill({"Name": "Alone"})
    screen.press("More choices")
    screen.fill({"Seed": "42", "Systems": "15"})
    screen.tick("Play alone")
    screen.press("Start")
    screen.shows("Something is waiting for you")
    screen.press("Take it", "The dockyard", "Buy it")
    screen.shows("Slish detector", ".gauges")
    screen.page.locator("select[name=to]").press("ArrowDown")
    screen.press("Set course")
    screen.shows("What you choose")
    screen.inspect()
    screen.press("Do it", "Survey ")
    screen.shows("Surveyed", ".public")
    screen.inspect()
    screen.open("/")
    screen.press("Alone")
    assert screen.page.url.endswith("/solo")
    shutil.rmtree(desk.folder / "alone")
