"""Commands as a GM would guess them."""

from pathlib import Path

import pytest


def kajal(sfprint):
    crew = sfprint("show", "--json").json["ships"][0]["crew"]
    return next(member for member in crew if member["name"] == "Kajal Saha")


@pytest.mark.parametrize(("typed", "health"), [("health=+1", 11), ("Health=-2", 8), ("health=5", 5)])
def test_set_takes_a_name_without_quotes_and_a_signed_change(sfprint, folder, typed, health):
    sfprint("play", "set", "Kajal", "Saha", "health=10", typed)
    assert kajal(sfprint)["health"] == health


def test_show_takes_its_folder_either_way(sfprint, folder):
    sfprint("new", "Other", "--stars", 1, "--no-print")
    assert sfprint("show", "-C", folder, "--json").json["name"] == "Red Cluster"


def test_a_ruling_names_its_ship_once(sfprint, folder):
    sfprint("add", "ship", "--name", "Second")
    assert sfprint("play", "set", "second", "crowns=2").out == "Second: crowns now 2, was 1.\n"


@pytest.mark.parametrize(("crew", "warned"), [(60, True), (4, False)])
def test_new_warns_of_an_overloaded_ship(sfprint, crew, warned):
    """A used ship has 2 to 9 bions, which hold 8 to 36."""
    assert ("a bion holds 4" in sfprint("new", "Ark", "--seed", 1, "--crew", crew, "--no-print").err) == warned


def test_instruments_are_bought_used_and_replayed(sfprint, folder):
    psi = kajal(sfprint)["psi"]
    for command in ("buy psi-nullifier 3", "buy star-finder", "nullify Kajal", "wait --space subspace", "scan"):
        sfprint("play", *command.split())
    assert "needs 0.3 days" in sfprint("play", "nullify", "Kajal", "--off").out
    assert (kajal(sfprint)["psi"], kajal(sfprint)["state"]["nullified"]) == (psi, 3)


def test_the_odds_stop_early_when_the_end_is_plain(sfprint, folder):
    sfprint("play", "wait", "--space", "normal")
    sfprint("play", "set", "revenge", "brahma=99", "vishnu=50", "shiva=12")  # no Slish weapon passes 12,000
    odds = sfprint("play", "fight", "slish", "--odds", "--json").json
    assert (odds["win"], odds["trials"]) == (1, 40)
    assert sfprint("play", "fight", "slish", "--odds", "--trials", 11, "--json").json["trials"] == 11


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("play set barragan wounds=1", "Esperanza Barragán"),
        ("show --as revenge", "Harriet’s Revenge"),
        ("add crew --ship harriets --name Zed", "Added Zed"),
        ("reroll kajal --keep name", "Rerolled Kajal Saha"),
        ("play buy Slish detector", "-50 mc."),
        ("play upgrade engine", "-3,750 mc."),
        ("play psi Kajal PK", "Psychokinesis"),
        ("-C output/red-cluster --json play status", '"ships"'),
    ],
)
def test_a_guessed_call_works(sfprint, folder, call, said):
    result = sfprint(*call.split())
    assert said in result.out + result.err


def test_a_forgotten_play_is_pointed_out(sfprint):
    assert "sfprint play trip Tansy" in sfprint("trip", "Tansy", code=2).err


@pytest.mark.parametrize("dash", ["–", "—", "−", "-", "--"])
def test_a_pasted_dash_still_keeps_a_secret(sfprint, folder, dash):
    sfprint("play", "note", "The mayor is a robot", f"{dash}Secret")
    sfprint("export", "--journal", "--as", "revenge", "-o", "theirs.md")
    sfprint("export", "--journal", "-o", "ours.md")
    assert [name for name in ("theirs.md", "ours.md") if "mayor" in Path(name).read_text("utf-8")] == ["ours.md"]


def test_curly_quotes_long_dashes_and_capitals_read_as_plain_ones(sfprint):
    sfprint(*["New", "“Far", "Reach”", "–seed", "“42”", "--Stars", "2", "—no-print"])
    sfprint(*["Add", "System", "‘Sol’s", "Twin’", "--position", "3,7,–4"], "--notes", "“Keep out”")
    shown = sfprint("show", "--json").json
    added = shown["cluster"]["systems"][2]
    assert (shown["name"], shown["recipe"]["seed"]) == ("Far Reach", "42")
    assert (added["name"], added["position"], added["notes"]) == ("Sol’s Twin", [3, 7, -4], "“Keep out”")


def test_a_seed_is_never_tidied(sfprint):
    assert sfprint("roll", "3d6", "--seed", "1–2", "--json").json["seed"] == "1–2"


@pytest.mark.parametrize(
    ("call", "meant"),
    [
        ("new Far Reach --stars 2", 'sfprint new "Far Reach" --stars 2'),
        ("play start --title First light", 'sfprint play start --title "First light"'),
        ("add system --name Far Reach", '--name "Far Reach"'),
    ],
)
def test_missing_quotes_are_shown(sfprint, folder, call, meant):
    assert meant in sfprint(*call.split(), code=2).err


@pytest.mark.parametrize(("call", "same"), [("help", ""), ("help new", "new"), ("play Help trip", "play trip")])
def test_help_is_a_word(sfprint, call, same):
    assert sfprint(*call.split()).out == sfprint(*same.split(), "--help").out


def test_print_takes_a_documents_name(sfprint, folder):
    assert sfprint("print", "Briefing", "--json").json["printed"] == ["players/briefing.pdf"]


def test_an_archive_names_itself_and_stays_out_of_the_players_folder(sfprint, printed):
    assert "for the players" in sfprint("archive", "-o", printed / "players", code=2).err
    assert sfprint("archive", "--json").json["file"] == "small-archive.pdf"


def test_a_member_added_twice_is_pointed_out_and_can_be_told_apart(sfprint, folder):
    assert "Warning" not in sfprint("add", "crew", "Ilsa Okoro").err
    assert "also called Ilsa Okoro" in sfprint("add", "crew", "Ilsa Okoro").err
    assert sfprint("play", "set", "Ilsa", "wounds=1", code=1).err.count("(Ilsa Okoro)") == 2


def test_check_warns_of_a_name_that_a_hash_cuts_short(sfprint, folder):
    file = folder / "campaign.yaml"
    text = file.read_text("utf-8").replace("name: Red Cluster", "name: Test #2").replace("Tansy", "Tansy # mine", 1)
    text = text.replace("description: >-\n", "description: >-\n    Name: Locker #5 is sealed.\n", 1)
    file.write_text(text, "utf-8")
    (warning,) = sfprint("check", "--json").json["warnings"]
    assert (warning["line"], "“#2”" in warning["cause"]) == (5, True)


@pytest.mark.parametrize("text", ["“Run!”", "“Ouch”", "“Yes”/“No”", "—Anon", "“Keep out”"])
def test_a_note_stays_as_it_was_typed(sfprint, folder, text):
    sfprint("play", "note", text)
    assert text in (folder / "sessions/001.yaml").read_text("utf-8")


def test_a_misspelt_option_after_a_long_dash_is_not_taken_for_text(sfprint, folder):
    assert "--secret" in sfprint("play", "note", "A robot", "—secrte", code=2).err


def test_options_in_front_stay_options_when_text_follows_two_hyphens(sfprint):
    assert sfprint("--json", "roll", "--", "-1d6").json["expression"] == "-1d6"
