import pytest
from PIL import Image

from sfprint import api


@pytest.fixture
def game(tmp_path):
    return api.new_campaign("Far Reach", tmp_path / "far", seed="42", stars=6)


def text_of(game):
    return (game.folder / "campaign.yaml").read_text(encoding="utf-8")


def by_hand(game, old, new):
    assert old in text_of(game)
    (game.folder / "campaign.yaml").write_text(text_of(game).replace(old, new, 1), encoding="utf-8")


def first_system(game):
    return game.state().cluster.systems[0]


def test_typed_values_take_their_types_and_comments_survive(game):
    by_hand(game, "\nships:", "\n# Mind the gap\nships:")
    values = {
        "stars": ["G4", "white dwarf"],
        "position": ["1", "−2", "9"],
        "crystals": True,
        "life.level": "pre-atomic",
    }
    api.change(game, "s01", values)
    system = first_system(game)
    assert [star.title for star in system.stars] == ["G4 star", "white dwarf"]
    assert (system.position, system.crystals, system.life.level) == ((1, -2, 9), True, "pre-atomic")
    assert "# Mind the gap" in text_of(game)


def test_an_empty_value_gives_the_default_or_removes_the_group(game):
    api.change(game, "", {"house_rules.wages": "25", "house_rules.rewards.habitable": "15,000"})
    assert (game.state().house_rules.wages, game.state().house_rules.reward("habitable")) == (25, 15_000)
    api.change(game, "", {"house_rules.wages": "", "house_rules.rewards.habitable": ""})
    assert (game.state().house_rules.wages, game.state().house_rules.reward("habitable")) == (10, 10_000)
    api.change(game, "s01", {"life.level": "interstellar"})
    api.change(game, "s01", {"life.level": "", "life.basis": "silicon"})
    assert first_system(game).life is None


def test_items_are_added_to_a_list_and_taken_out(game):
    thread = f"threads/{game.edit.add_thread('Mine', truth='So.').thing.id}"
    for at in range(2):
        api.change(game, thread, {f"clock.{at}.trip": str(at + 2), f"clock.{at}.text": f"Tick {at}"})
    api.change(game, thread, {"clock.0": None})
    assert [(tick.trip, tick.text) for tick in api.thing_at(game.state(), thread).clock] == [(3, "Tick 1")]


@pytest.mark.parametrize(
    ("values", "field"),
    [({"name": ""}, "name"), ({"position": ["0", "0", "0"]}, "position"), ({"id": "x"}, "id"), ({"nmae": "x"}, "nmae")],
)
def test_a_bad_value_names_its_field_and_changes_nothing(game, values, field):
    before = text_of(game)
    with pytest.raises(api.UserError) as refusal:
        api.change(game, "s01", values)
    assert (refusal.value.field, text_of(game)) == (field, before)


def test_a_save_is_refused_only_over_a_field_that_has_changed_since(game):
    read = {"notes": "", "secret": ""}
    api.change(game, "s01", {"notes": "Theirs"})
    with pytest.raises(api.UserError, match="Theirs"):
        api.change(game, "s01", {"notes": "Mine"}, expected=read)
    api.change(game, "s01", {"secret": "Mine"}, expected=read)
    assert (first_system(game).notes, first_system(game).secret) == ("Theirs", "Mine")


def test_what_play_has_changed_is_set_by_a_ruling(game):
    ship = game.state().ships[0].id
    game.play.set(ship, ["cash=7", "equipment+=Rope"])
    api.change(game, ship, {"cash": "900", "equipment": ["Rope, long", "Lamp"], "past": "New."})
    now = api.show(game)
    assert (now.world.ships[0].cash, now.world.ships[0].equipment) == (900, ("Rope, long", "Lamp"))
    assert "past: New." in text_of(game)
    assert not now.warnings


def test_a_locked_part_outlasts_a_reroll(game):
    before = first_system(game)
    api.lock_parts(game, "s01", "name")
    game.edit.reroll("s01")
    assert first_system(game).name == before.name
    assert first_system(game).position != before.position
    with pytest.raises(api.UserError, match="locked"):
        game.edit.reroll("s01", only=["name"])
    api.lock_parts(game, "s01", "name", locked=False)
    assert game.edit.reroll("s01", only=["name"]).thing.name != before.name


def test_a_picture_is_checked_before_it_is_copied_in(game, tmp_path):
    (bad := tmp_path / "bad.png").write_text("no picture")
    with pytest.raises(api.UserError):
        api.set_picture(game, "s01", bad)
    assert not (game.folder / "pictures").exists()
    Image.new("RGB", (9, 9)).save(good := tmp_path / "My Face.PNG")
    with pytest.raises(api.UserError):
        api.set_picture(game, "nobody", good)
    assert list(game.folder.glob("pictures/*")) == []
    api.set_picture(game, "s01", good)
    assert (game.folder / first_system(game).image).read_bytes() == good.read_bytes()


def test_steps_are_undone_in_turn_to_the_very_bytes(game):
    original = text_of(game)
    with api.undoable(game, "a name"):
        api.change(game, "s01", {"name": "Mine"})
    with api.undoable(game, "a note"):
        game.play.note("Hello")
    with api.undoable(game, "a planet"):
        game.edit.add_planet("s02")
    with api.undoable(game, "nothing"):
        pass
    assert [api.undo_change(game) for _ in range(3)] == ["a planet", "a note", "a name"]
    assert (text_of(game), game.play.log().events, api.last_change(game)) == (original, [], None)


def test_undoing_keeps_what_was_changed_elsewhere(game):
    with api.undoable(game, "a system"):
        game.edit.add_system("Added")
    with api.undoable(game, "a name"):
        api.change(game, "s01", {"name": "Mine"})
    by_hand(game, "name: Mine", "name: Theirs  # by hand")
    with pytest.raises(api.UserError, match="changed again"):
        api.undo_change(game)
    assert api.undo_change(game) == "a system"
    assert len(game.state().cluster.systems) == 6
    assert "name: Theirs  # by hand" in text_of(game)
