"""What a release gave, every later one gives. Add to the files here, and never make them again."""

import json
import shutil

import pytest

from tests.promises import own_templates, seeds
from tests.promises.seeds import SEEDS
from tests.promises.surface import HERE, PINNED, documented, surface


def within(old, new):
    """Whether `new` has all that `old` had. It may have more keys."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and within(part, new[key]) for key, part in old.items())
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(within, old, new))
    return old == new


def test_a_seed_draws_what_it_always_drew(tmp_path):
    assert seeds.draws(tmp_path) == SEEDS["draws"]


def test_the_word_lists_keep_their_lengths_names_and_conditions():
    assert seeds.lists() == SEEDS["lists"]


def test_no_sentence_is_reworded_unawares():
    assert seeds.prose() == SEEDS["prose"]


@pytest.mark.parametrize("call", SEEDS["pictures"])
def test_a_look_gives_the_face_or_hull_that_it_always_gave(call):
    assert seeds.picture_dice(call) == SEEDS["pictures"][call]


@pytest.mark.parametrize("name", own_templates.CALLS)
def test_a_gms_copies_of_the_released_templates_print_every_word(sfprint, tmp_path, name):
    released = json.loads((own_templates.FROZEN / "words.json").read_bytes())
    today = own_templates.printed_words(name, tmp_path)
    missing = {
        pdf: set(words.split()) - today.get(pdf, set()) - own_templates.CORRECTED
        for pdf, words in released.items()
        if pdf.startswith(name)
    }
    assert {pdf: words for pdf, words in missing.items() if words} == {}


@pytest.mark.parametrize("kept", own_templates.SHARED)
def test_todays_documents_fit_a_gms_copy_of_one_shared_template(sfprint, tmp_path, kept):
    folder = own_templates.campaign_with_own_templates("played", tmp_path, only=kept)
    assert sfprint("check", folder, "--json").json["ok"]


def test_only_the_template_variables_in_the_manual_are_promised():
    names = {"loans", "loans[].owed", "loans[].scratch", "view.homeworld", "sheet.paper", "scratch", "tracks"}
    assert documented("briefing.html", names) == {"loans", "loans[].owed", "view.homeworld", "sheet.paper"}


def test_nothing_public_has_been_taken_away(tmp_path):
    today = surface(tmp_path)
    gone = {key: set(names) - today.get(key, set()) for key, names in json.loads(PINNED.read_bytes()).items()}
    assert {key: names for key, names in gone.items() if names or key not in today} == {}


@pytest.mark.parametrize("frozen", sorted(HERE.glob("format-*/")), ids=lambda folder: folder.name)
def test_a_stored_campaign_and_its_archive_open_whole(sfprint, tmp_path, frozen):
    state = json.loads((frozen / "state.json").read_bytes())
    shutil.copytree(frozen, tmp_path / "kept")
    sfprint("restore", frozen / "archive.pdf", "--out", "restored")
    for folder in ("kept", "restored"):
        assert within(state, sfprint("show", folder, "--json").json)
        assert sfprint("check", folder, "--json").json["ok"]
    for name in ("campaign.yaml", "sessions/001.yaml", "sessions/002.yaml"):
        assert (tmp_path / "restored" / name).read_bytes() == (frozen / name).read_bytes()


@pytest.mark.parametrize("name", ["campaign.yaml", "sessions/002.yaml"])
def test_a_newer_format_is_refused_with_the_advice_to_upgrade(sfprint, tmp_path, name):
    file = shutil.copytree(HERE / "format-1", tmp_path / "kept") / name
    file.write_bytes(file.read_bytes().replace(b"format: 1", b"format: 99\nnovelty: true"))
    assert "Upgrade sfprint" in sfprint("show", "kept", code=1).err


def test_a_missing_generator_is_the_first_and_a_later_one_gets_the_advice_to_upgrade(sfprint, tmp_path):
    file = shutil.copytree(HERE / "format-1", tmp_path / "kept") / "campaign.yaml"
    released = file.read_bytes()
    file.write_bytes(released.replace(b"generator: 1, ", b""))
    assert sfprint("show", "kept", "--json").json["recipe"]["generator"] == 1
    file.write_bytes(released.replace(b"generator: 1", b"generator: 99"))
    said = sfprint("show", "kept", code=1).err
    assert "line 8" in said
    assert "Upgrade sfprint" in said


def test_a_hazard_log_printed_by_the_first_release_is_not_called_out_of_date(sfprint, tmp_path):
    own = shutil.copytree(HERE / "format-1", tmp_path / "kept") / ".sfprint"
    own.mkdir()
    (own / "hazard-odds").write_text("d951227ee7245fcbe17e28e791fc980f")
    assert "hazard odds" not in sfprint("play", "status", "-C", "kept").err
    (own / "hazard-odds").write_text("other odds")
    assert "hazard odds" in sfprint("play", "status", "-C", "kept").err
