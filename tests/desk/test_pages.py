import inspect
import re
from typing import Unpack, get_origin

import pytest
from pydantic import BaseModel

from sfprint import api
from sfprint.campaign.editing.fields import with_values
from sfprint.cli.cures import CURES as COMMAND_LINE_CURES
from sfprint.desk.cures import CURES, INSISTING
from sfprint.desk.screens.play import ACTIONS
from tests.desk.driving import Page, here, pages_of

MARKUP = """<xss a='"'>{{7*7}}"""
SCREENS = ("world", "ships", "story", "print", "journal")


def texts_in(model, within=""):
    """The path of every field that takes any text."""
    for name, value in model:
        if isinstance(value, BaseModel) and name not in ("cluster", "state", "recipe", "house_rules", "print"):
            yield from texts_in(value, f"{within}{name}.")
        elif name in ("sites", "clock", "choices"):
            yield from (path for at, item in enumerate(value) for path in texts_in(item, f"{within}{name}.{at}."))
        elif isinstance(value, str) and name not in ("id", "image", "portrait", "plot"):
            yield within + name


def accepted(thing, path):
    try:
        return bool(with_values(thing, {path: MARKUP}))
    except api.UserError:
        return False


def test_markup_in_every_text_stays_text(desk, game):
    world = game.state()
    ship, system = world.ships[0], world.cluster.systems[0]
    planet = next(planet for each in world.cluster.systems for planet in each.planets)
    story = [f"{kind}/{getattr(world, kind)[0].id}" for kind in ("threads", "cast", "handouts")]
    written = 0
    for address in ["", system.id, planet.id, ship.id, ship.crew[0].id, world.species[0].id, *story]:
        thing = api.thing_at(world, address)
        paths = [path for path in texts_in(thing) if accepted(thing, path)]
        form = {"thing": address, "overwrite": "true"} | dict.fromkeys(paths, MARKUP)
        reply = desk.ask(f"{here(game)}/edit", form | {f"was:{path}": '["", "commas"]' for path in paths}).json
        assert "xss" not in Page(reply["notice"]).names
        written += len(paths)
    assert written > 70
    api.change(game, ship.id, {"equipment": [MARKUP]})
    for action, form in {"start": {"title": MARKUP, "date": MARKUP}, "note": {"text": MARKUP}}.items():
        assert "go" in desk.ask(f"{here(game)}/play/{action}", form).json
    game.play.give(world.handouts[0].id)
    game.play.reveal(system.id)
    game.play.set(ship.id, ["cash+=1"], why=MARKUP)
    game.play.travel(system.id)
    while game.state().ships[0].state.hazard:
        game.play.resolve(skip=True)

    addresses = ["/", *pages_of(game), *(f"{here(game)}/play?do={action}" for action in ACTIONS)]
    addresses += [f"{here(game)}/as/{ship.id}/{name}" for name in SCREENS]
    for address in addresses:
        answer = desk.ask(address)
        assert (address, answer.status, "&lt;xss" in answer.text) == (address, 200, True)
        assert (address, Page(answer.text).names & {"xss", "a'", '"', "style"}) == (address, set())
    tried = desk.ask(f"{here(game)}/play/note", {"text": MARKUP, "dry_run": "true"}).json["show"]
    assert ("&lt;xss" in tried, "xss" in Page(tried).names) == (True, False)


def test_a_ship_is_sent_no_secret(desk, shelve, tmp_path):
    rolled = api.new_campaign("Veiled", tmp_path / "veiled", seed="SEEDWORD", stars=12, ships=2, threads=1)
    game, world = shelve(rolled.folder), rolled.world
    (ours, theirs), (known, unknown, hidden, *_) = world.ships, world.cluster.systems
    for address in ["", known.id, ours.id, ours.crew[0].id, f"handouts/{world.handouts[0].id}"]:
        api.change(game, address, {"secret": "SECRETWORD"})
    api.change(game, known.id, {"notes": "OPENWORD", "scene.title": "SECRETWORD", "hidden": "false"})
    api.change(game, unknown.id, {"notes": "SECRETWORD", "description": "SECRETWORD"})
    api.change(game, hidden.id, {"name": "SECRETWORD", "hidden": "true"})
    api.change(game, theirs.id, {"notes": "SECRETWORD"})
    api.change(game, f"threads/{world.threads[0].id}", {"name": "SECRETWORD", "truth": "SECRETWORD"})
    game.play.reveal(known.id, ship=ours.id)
    game.play.give(world.handouts[0].id, ship=ours.id)
    game.play.note("SECRETWORD", ship=theirs.id)
    desk.ask(f"{here(game)}/play/note", {"text": "SECRETWORD", "secret": "true"})  # and so the title of the last step
    for path in ("gm/own.pdf", f"players/{theirs.id}/own.pdf"):
        (game.folder / path).parent.mkdir(parents=True)
        (game.folder / path).write_text("SECRETWORD")
        assert desk.ask(f"{here(game)}/as/{ours.id}/paper/{path}").status == 404

    base = f"{here(game)}/as/{ours.id}"
    addresses = [*(f"{base}/{name}" for name in SCREENS), *(f"{base}/world?thing={at}" for at in range(12))]
    sent = "".join(desk.ask(address).text for address in addresses)
    assert "OPENWORD" in sent
    assert re.findall(r"SECRETWORD|SEEDWORD|\bs\d\d\b|<form", sent) == []
    assert "SECRETWORD" in desk.ask(f"{here(game)}/world?thing={known.id}").text

    with (game.folder / "campaign.yaml").open("a") as file:
        file.write("SECRETWORD: 1\n")
    assert "secretword" in desk.ask(f"{here(game)}/world").text.lower()
    assert "secretword" not in desk.ask(f"{base}/world").text.lower()


def parameters_of(function):
    parameters = inspect.signature(function).parameters.values()
    return {each.name for each in parameters if get_origin(each.annotation) is not Unpack} - {"self"}


def test_every_action_of_play_has_a_form_with_its_own_arguments(desk, game):
    game.edit.add_ship()
    game.play.start()
    addresses = [f"{here(game)}/play?do={action}" for action in ACTIONS] + [f"{here(game)}/journal?do=correct"]
    system = next(system for system in game.state().cluster.systems if system.scene)
    game.play.reveal("s02", ship=game.state().ships[0].id)
    game.play.set(game.state().ships[0].id, ["space=subspace", f"position={list(system.position)}"])
    forms = {}
    for address in addresses:
        for action, fields in Page(desk.ask(address).text).forms:
            name = action.partition("?")[0].removeprefix(f"{here(game)}/play/")
            forms.setdefault(name, set()).update(field.partition(".")[0] for field in fields)
    forms["trip"] = forms["sheet"] | {"systems", "unsurveyed", "contact", "scenes"}  # which its rows give
    forms["fight"] |= {"plan"}
    elsewhere = {"dry_run", "force", "on_success", "on_failure", "ship"}
    situational = {"resolve": {"stand", "who", "boost", "warp", "weapons", "shields"}, "amend": {"session"}}
    missing = {
        action: parameters_of(getattr(api.Play, action)) - forms[action] - elsewhere - situational.get(action, set())
        for action in ACTIONS
    }
    assert {action: names for action, names in missing.items() if names} == {}
    once_begun = {"others", "target"}
    assert parameters_of(api.FightPlan.__init__) - forms["fight"] == once_begun


@pytest.mark.parametrize("typed", [None, "-7, ∞ <\x00"])
def test_every_form_is_answered_as_it_comes_and_with_nonsense(desk, game, typed):
    """But for those that set pages, which are slow, and those that would take away what the rest need."""
    game.edit.add_ship()
    addresses = [*pages_of(game), *(f"{here(game)}/play?do={action}" for action in sorted(ACTIONS))]
    sent = set()
    for address in [*addresses, "/games?do=tables", "/games?do=truce"]:
        page = Page(desk.ask(address).text)
        for action, fields in page.forms:
            if (key := (action, *fields)) not in sent and not re.search("/(quit|print|journal|remove|undo)", action):
                sent.add(key)
                form = {name: typed if typed and name in page.typed else values for name, values in fields.items()}
                answer = desk.ask(action, form | ({"dry_run": "true"} if "/play/" in action else {}))
                assert (action, list(fields), answer.status) == (action, list(fields), 200)
    assert len(sent) > 90


@pytest.mark.parametrize("keys", [CURES, INSISTING])
def test_the_desk_words_only_cures_that_exist(keys):
    assert set(keys) - set(COMMAND_LINE_CURES) <= {"changed-since", "unlock"}


@pytest.mark.parametrize(
    ("address", "form", "field"),
    [
        ("add/system", {"position": "7"}, "position"),
        ("add/crew", {"name": "Ilsa", "health": "500"}, "health"),
        ("play/buy", {"ware": "Zither", "count": "2"}, "ware"),
        ("play/set", {"thing": "s01", "field": "crystals", "how": "+=", "value": "3"}, "value"),
    ],
)
def test_a_mistake_names_its_field(desk, game, address, form, field):
    assert [problem["field"] for problem in desk.ask(f"{here(game)}/{address}", form).json["problems"]] == [field]


def test_no_saving_roll_is_said_to_need_less_than_can_be_thrown(desk, game):
    system = next(each for each in game.state().cluster.systems if each.scene and each.scene.save)
    ship = game.state().ships[0]
    api.change(game, system.id, {"scene.save": "physique"})
    api.change(game, ship.crew[0].id, {"physique": "30"})
    game.play.set(ship.id, ["space=subspace", f"position={list(system.position)}"])
    needs = re.findall(r'<b class="num">(\S+)\+</b>', desk.ask(f"{here(game)}/play").text)
    assert needs[0] == "3"  # 1 and 2, since a double rolls on

    form = {"ship": ship.id, "option": 1, "who": ship.crew[0].id, "dice": [1, 2]}
    form |= {"effects.money": 250, "effects.wounds": "", "effects.damage.shiva": 2}
    assert "needing 3" in desk.ask(f"{here(game)}/play/outcome", form).text
    desk.ask(f"{here(game)}/play/scene", form)
    after = game.state().ships[0]
    assert (after.cash, after.state.damage.shiva) == (ship.cash + 250, 2)


def test_the_red_button_meets_an_attack_until_it_is_over(desk, shelve, tmp_path):
    game = shelve(api.new_campaign("War", tmp_path / "war", seed="3", stars=2, scenario="attack", threads=0).folder)

    def red_buttons():
        return re.findall(r'class="button next"[^>]*>([^<]+)', desk.ask(f"{here(game)}/play").text)

    assert red_buttons() == ["Meet the attack"]
    for attacker in game.state().opponents:
        game.play.set(attacker.id, ["lost=true"])
    assert red_buttons() == ["Set course"]
