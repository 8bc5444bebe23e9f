import re

import pytest
import yaml

from sfprint.campaign.record.history import History
from sfprint.campaign.record.journal import journal_of
from sfprint.campaign.storage.loading import load_campaign, load_history
from sfprint.campaign.views import player_view, public_view
from sfprint.documents.briefing import briefing
from sfprint.documents.catalogue import documents_of
from sfprint.documents.hazard_log import hazard_log
from sfprint.starfaring.hazards import TITLES
from sfprint.starfaring.rewards import colony_worlds
from tests.pages import page_texts, pdf_of, reader, rolled, text_of

MARKER = "Zzyzx"


def pages(history, path, **options):
    (draft,) = (each.draft for each in documents_of(history.campaign, history) if each.path == path)
    return page_texts(pdf_of(draft, **options))


def play(sfprint, *commands):
    for command in commands:
        sfprint("play", *command.split())


def test_no_secret_and_no_rivals_find_reaches_a_player(sfprint, tmp_path):
    sfprint("new", "Race", "--seed", f"{MARKER}seed", "--scenario", "contest", "--stars", 4, "--crew", 2, "--no-print")
    folder = tmp_path / "output" / "race"
    world = yaml.safe_load((folder / "campaign.yaml").read_text())
    systems, (ours, rival) = world["cluster"]["systems"], world["ships"]
    for system, tag in zip(systems, ("Ours", "Theirs", MARKER, MARKER), strict=True):
        planet = {"id": f"{system['id']}-1", "type": "airless", "notes": f"{tag}planet", "secret": MARKER}
        system |= {"notes": f"{tag}notes", "description": f"{tag}sky", "planets": [planet], "hidden": tag == "Theirs"}
        system["life"] = {"level": "pre-atomic", "basis": "carbon", "habitat": f"{tag}habitat"}
        system["scene"] = dict.fromkeys(("title", "situation", "choice", "roll", "stake"), MARKER)
        people = {"name": f"{tag}folk", "home": system["id"], "body": f"{tag}body"}
        world["species"].append(people | dict.fromkeys(("wants", "taboo"), MARKER))
    systems[1]["name"], systems[3]["name"], systems[3]["hidden"] = "Theirsun", f"{MARKER}sun", True
    world["opponents"] = [{"name": MARKER}]
    world["house_rules"] = {"hazard_roll": 13, "hazards": [{"id": "own", "name": MARKER, "text": MARKER}]}
    for thing in (*systems, *world["species"], ours, rival, *ours["crew"], *rival["crew"]):
        thing["secret"] = MARKER
    (folder / "campaign.yaml").write_text(yaml.safe_dump(world))
    for ship, system in ((ours, "s01"), (rival, "s02")):
        play(sfprint, f"trip {system} --contact {system} --ship {ship['id']}")
    play(sfprint, f"note --secret {MARKER}", f"note Theirsnote --ship {rival['id']}", f"note {MARKER}", "undo")
    play(sfprint, f"set {ours['id']} secret={MARKER}2", f"set s01 secret={MARKER}3", f"set s03 notes={MARKER}4")
    theirs = ("journal", "star-chart", "briefing", "order-slips", "crew-cards", "ship-sheet", "reference")
    sfprint("print", *(f"--only={name}" for name in theirs))

    def seen_by(ship):
        files = [*(folder / "players").glob("*.pdf"), *(folder / "players" / ship["id"]).glob("*.pdf")]
        assert len(files) == len(theirs)
        shown = [sfprint("show", "--as", ship["id"], *flags).out for flags in ([], ["--json"])]
        return " ".join(
            shown + [f"{text_of(file)} {reader(file).metadata} {reader(file).outline}" for file in files]
        ).lower()

    for ship, own, other in ((ours, "ours", "theirs"), (rival, "theirs", "ours")):
        seen = seen_by(ship)
        assert all(own + what in seen for what in ("planet", "notes", "sky", "habitat", "folk", "body"))
        assert MARKER.lower() not in seen
        assert not re.search(rf"\b{other}(planet|note|sky|habitat|folk|body|un)", seen)
    assert text_of(folder / "gm" / "journal.pdf").count(MARKER) >= 4


def test_a_supernovas_crystals_stay_off_a_chart_that_was_surveyed_before(sfprint, tmp_path):
    rules = "{hazard_roll: 2, odds: {normal_hazards: {slish: 0, radiation: 0, meteor: 0, malfunction: 0}}}"
    system = "{name: Rigel, position: [0, 0, 1], stars: [{type: b}]}"
    ships = "[{name: A, state: {space: normal, position: [0, 0, 1]}}, {name: B}]"
    (tmp_path / "campaign.yaml").write_text(
        f"name: N\nhouse_rules: {rules}\ncluster: {{systems: [{system}]}}\nships: {ships}"
    )
    play(sfprint, "reveal Rigel --ship B", "wait --ship A", "resolve")
    campaign = load_campaign(tmp_path)
    assert campaign.cluster.systems[0].crystals
    assert not player_view(campaign, campaign.ships[1]).cluster.systems[0].survey.crystals


def test_the_hazards_met_in_play_are_those_in_the_printed_log(sfprint, folder):
    def printed():
        log = text_of(pdf_of(lambda sheet: hazard_log(load_campaign(folder), sheet)))
        titles = {title.upper(): kind for kind, title in TITLES.items()}
        tracks = dict(zip(("normal", "subspace"), re.split(r"SUBSPACE \d+ troubled", log), strict=True))
        blocks = rf"({'|'.join(titles)}) turn.(\d+)"
        found = [
            (space, int(turn), titles[title])
            for space, text in tracks.items()
            for title, turn in re.findall(blocks, text)
        ]
        return found, log

    (expected, log), met = printed(), []
    for space, turns in (("normal", 120), ("subspace", 360)):
        result = sfprint("play", "wait", turns, "--space", space, "--json").json
        while result["hazard"]:
            met.append((space, result["hazard"]["turn"], result["hazard"]["type"]))
            if len(met) == 2:
                assert next(hazard for hazard in printed()[0] if hazard[0] == space) == met[-1]
            result = sfprint("play", "resolve", "--skip", "--json").json
    assert met == expected
    assert len(met) > 8
    assert re.search(r"play fight.*--dice.*play trip.*--scene.*--subspace.*play set.*Yusufu Saidi.*repay", log)


@pytest.mark.parametrize("options", [{}, {"paper": "letter", "theme": "large-print"}])
def test_a_journal_tells_each_session_and_its_accounts_add_up(sfprint, folder, options):
    play(sfprint, "start --title Landfall --date May", "trip Bradawl Cedar --kills 1", "set Tavita dead=true")
    play(sfprint, "start", "buy rifle", "note <b>Tea</b> **time**")
    history = load_history(folder)
    first, second = journal_of(history, "harriets-revenge").chapters
    assert [len(course.points) for course in first.courses + second.courses] == [4]
    assert (first.accounts[0].opening, first.accounts[0].closing) == (13_000, 13_000 + 1_900 + 1_000 + 500 - 70)
    assert (second.accounts[0].opening, second.accounts[0].closing) == (16_330, 16_320)
    text = " ".join(pages(history, "players/harriets-revenge/journal.pdf", **options))
    assert re.search(r"DISCOVERIES.*FIGHTS.*THE DEAD.*Tavita.*<b>Tea</b> time.*16,320.*Heavy metals at orbit 1", text)
    assert all(words in text for words in ("Landfall", "1. Bradawl", "2. Cedar", "Session 2", "SURVEY REPORTS"))


def test_print_says_whose_cards_changed_and_prints_just_those(sfprint, folder):
    assert "Changed cards" not in sfprint("print", "--only", "crew-cards").err
    play(sfprint, "set Yusufu wounds=2")
    assert "Changed cards: Yusufu Saidi." in sfprint("print", "--only", "crew-cards").err
    (path,) = sfprint("print", "--who", "yusufu", "--json").json["printed"]
    assert ("Yusufu Saidi" in text_of(folder / path), "Tavita" in text_of(folder / path)) == (True, False)


def test_an_earlier_session_prints_into_its_own_folder(sfprint, folder):
    play(sfprint, "buy rifle", "start", "buy cannon")
    sfprint("print", "--session", 1, "--only", "ship-sheet")
    sheet = text_of(folder / "after-session-001" / "players" / "harriets-revenge" / "ship-sheet.pdf")
    assert ("12,990" in sheet, "Cannon" in sheet, (folder / "players").exists()) == (True, False, False)
    assert "no session 3" in sfprint("print", "--session", 3, code=1).err


@pytest.mark.parametrize("seed", "abcde")
def test_every_contest_has_a_colony_world_and_the_ships_of_an_exploration(seed):
    contest = rolled(seed, stars=2, ships=2, scenario="contest")
    assert any(map(colony_worlds, contest.cluster.systems))
    assert contest.ships == rolled(seed, stars=2, ships=2).ships


def test_the_contest_has_its_briefing_and_slips():
    campaign = rolled(scenario="contest", ships=3, stars=10)
    (page,) = page_texts(pdf_of(lambda sheet: briefing(public_view(campaign), sheet), paper="letter"))
    assert re.search(r"Find a colony world.*first colony world 50,000†.*later colony world 25,000†", page)
    secret, combat = pages(History(campaign), "players/order-slips.pdf", paper="letter")
    assert (secret.count("SECRET ORDERS"), combat.count("COMBAT ORDERS")) == (6, 8)


@pytest.mark.parametrize(("enemy", "ships"), [("slish", 3), ("robot", 2), ("human", 2)])
def test_an_attack_has_its_fleet_and_its_ending(sfprint, tmp_path, enemy, ships):
    sfprint(
        "new", "Siege", "--seed", 8, "--stars", 3, "--scenario", "attack", "--enemy", enemy, "--ships", 2, "--no-print"
    )
    history = load_history(folder := tmp_path / "output" / "siege")
    fleet, sheets = history.campaign.opponents, " ".join(pages(history, "gm/fleet.pdf"))
    assert [ship.flown_by for ship in fleet if ship.name.upper() in sheets] == [enemy] * ships
    assert enemy != "robot" or not any(member.psi for ship in fleet for member in ship.crew)
    assert "undecided" in pages(history, "gm/scenario.pdf")[0]
    play(sfprint, *(f"set {ship.id} lost=true" for ship in fleet))
    assert "THE ENDING Cibola is saved" in pages(load_history(folder), "gm/scenario.pdf")[0]
