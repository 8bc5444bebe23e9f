import pytest

from sfprint.campaign.storage.loading import load_world
from sfprint.campaign.storage.saving import editing
from sfprint.files.models.validation import amended


@pytest.fixture
def folder(sfprint, tmp_path):
    sfprint("new", "Small", "--seed", 42, "--stars", 6, "--no-print")
    return tmp_path / "output" / "small"


def own_fields(folder):
    """Each thing by its id, without the things inside it."""
    return {thing.id: thing.model_dump(exclude={"planets", "crew"}) for thing in load_world(folder).things()}


def edit(folder, old, new):
    text = (folder / "campaign.yaml").read_text("utf-8")
    assert old in text
    (folder / "campaign.yaml").write_text(text.replace(old, new, 1), "utf-8")


def without(thing, *keys):
    return {key: value for key, value in thing.items() if key not in keys}


@pytest.mark.parametrize("noun", ["system", "ship", "crew", "species"])
def test_add_changes_nothing_else(sfprint, folder, noun):
    before = own_fields(folder)
    added = sfprint("add", noun, "--name", "No", "--secret", "Hush: *now*", "--json").json
    after = own_fields(folder)
    assert {key: after[key] for key in before} == before
    assert all(key.startswith(added["id"]) for key in after.keys() - before.keys())
    assert (after[added["id"]]["name"], after[added["id"]]["secret"]) == ("No", "Hush: *now*")
    assert sfprint("check", "--json").json["warnings"] == []


def test_an_added_system_is_the_next_that_the_seed_gives(sfprint, folder):
    seventh = sfprint("cluster", "--seed", 42, "--stars", 7, "--json").json["systems"][-1]
    assert without(sfprint("add", "system", "--json").json, "description", "scene") == without(
        seventh, "description", "scene"
    )


def test_what_is_given_stands_and_the_rest_suits_it(sfprint, folder):
    options = "--position", "-3,7,-4", "--star", "G2", "--star", "red giant", "--planets", 5, "--basis", "energy"
    system = sfprint("add", "system", "Medusa", *options, "--life", "Pre-Atomic", "--json").json
    assert system["position"] == [-3, 7, -4]
    assert system["stars"] == [{"type": "g", "subclass": 2}, {"type": "red-giant", "subclass": None}]
    assert system["life"]["planet"] in [planet["id"] for planet in system["planets"]]
    assert (len(system["planets"]), system["life"]["level"], system["life"]["shape"]) == (5, "pre-atomic", None)
    people = sfprint("add", "species", "--home", "medusa", "--psi", "40", "--json").json
    assert (people["home"], people["basis"]) == (system["id"], "energy")
    alien = sfprint("add", "crew", "--species", people["name"].upper(), "--json").json
    assert (alien["kind"], alien["species"], alien["psi"]) == ("alien", people["id"], 40)


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (("add", "system", "--position", "0,0,0"), 1, "Star Gate"),
        (("add", "system", "--position", "5,-1,0"), 1, "Tansy already lies"),
        (("add", "system", "--position", "1,2"), 2, "not a position"),
        (("add", "system", "--position", "1,2,300"), 2, "limit of 100"),
        (("add", "system", "--star", "red gaint"), 2, "red-giant"),
        (("add", "ship", "--pick", 2), 2, "--seed"),
        (("add", "ship", "--inherit", "Nobody"), 1, "No ship is called"),
        (("add", "species", "--psi", "lots"), 2, "lots"),
        (("add", "crew", "--name", " "), 2, "empty"),
        (("reroll", "Tansey"), 1, "Did you mean Tansy"),
        (("reroll", "Tansy", "--keep", "positon"), 2, "Did you mean position"),
    ],
)
def test_a_refusal_changes_nothing(sfprint, folder, arguments, code, words):
    before = (folder / "campaign.yaml").read_bytes()
    assert words in sfprint(*arguments, code=code).err
    assert (folder / "campaign.yaml").read_bytes() == before


def test_pick_takes_exactly_the_ship_on_the_lot_whatever_the_house_rules(sfprint, folder):
    edit(folder, "house_rules: {}", "house_rules: {odds: {crew: {human: 0}}}")
    offered = sfprint("ship", "--seed", "lot", "--count", 5, "--json").json["ships"]
    assert sfprint("add", "ship", "--seed", "lot", "--pick", 3, "--json").json == offered[2]


def test_a_ship_picked_twice_gets_new_ids_and_the_homeworlds_interest(sfprint, folder):
    edit(folder, "interest: 20", "interest: 50")
    first, second = (sfprint("add", "ship", "--seed", "lot", "--json").json for _ in range(2))
    assert first["id"] != second["id"]
    assert second["loan"]["owed"] == second["loan"]["principal"] * 1.5


@pytest.mark.parametrize("kind", [(), ("--kind", "alien")])
def test_pick_takes_exactly_the_character_in_the_hall(sfprint, folder, kind):
    offered = sfprint("crew", "--seed", "hall", "--count", 9, *kind, "--json").json["crew"]
    hired = sfprint("add", "crew", "--seed", "hall", "--pick", 4, *kind, "--json").json
    assert without(hired, "id") == without(offered[3], "id")
    assert sfprint("check", "--json").json["warnings"] == []


def test_an_opponent_joins_the_gms_ships_and_can_be_rerolled(sfprint, folder):
    sfprint("add", "ship", "Raider", "--opponent")
    sfprint("reroll", "raider", "--keep", "name")
    world = load_world(folder)
    assert (len(world.ships), [(ship.name, ship.loan.owed) for ship in world.opponents]) == (1, [("Raider", 0)])


@pytest.mark.parametrize("thing", ["s02", "s02-1", "harriets-revenge", "harriets-revenge-3", "vorl"])
def test_reroll_changes_one_thing_and_keeps_what_the_gm_wrote(sfprint, folder, thing):
    sfprint("add", "species", "Vorl")
    edit(folder, f"{{id: {thing}," if thing == "s02-1" else f"- id: {thing}\n", {
        "s02": "- id: s02\n      notes: Mine\n      secret: Hush\n",
        "s02-1": "{id: s02-1, notes: Mine, secret: Hush,",
        "harriets-revenge-3": f"- id: {thing}\n        notes: Mine\n        secret: Hush\n",
    }.get(thing, f"- id: {thing}\n    notes: Mine\n    secret: Hush\n"))  # fmt: skip
    seen = [own_fields(folder)]
    for _ in range(2):
        sfprint("reroll", thing)
        seen.append(own_fields(folder))
    assert len({things[thing]["look"] for things in seen}) == 3
    assert [seen[-1][thing][key] for key in ("notes", "secret", "rerolls")] == ["Mine", "Hush", 2]
    others = [{key: fields for key, fields in things.items() if key != thing and key[:-2] != "s02"} for things in seen]
    assert others[0] == others[-1]


def test_keep_and_only(sfprint, folder):
    before = sfprint("show", "--json").json["cluster"]["systems"][1]
    scene = sfprint("reroll", "s02", "--only", "scene", "--json").json
    assert {key for key in before if before[key] != scene[key]} == {"scene", "rerolls"}
    kept = sfprint("reroll", "s02", "--keep", "name", "--keep", "position,planets", "--json").json
    assert [kept[key] for key in ("name", "position", "planets")] == [
        before[key] for key in ("name", "position", "planets")
    ]
    assert kept["stars"] != before["stars"]


def test_a_rerolled_ships_loan_follows_her_new_parts(sfprint, folder):
    ship = sfprint("reroll", "harriets-revenge", "--keep", "brahma", "--json").json
    crystals = sum(ship[name]["rating"] for name in ("brahma", "shiva", "vishnu"))
    assert ship["brahma"]["rating"] == 11
    assert ship["loan"]["principal"] == 1000 * crystals + 3000 * ship["warp"] + ship["cash"]


def test_locked_protects_a_thing_and_a_planet_outlives_its_systems_reroll(sfprint, folder):
    edit(folder, "- id: s01\n", "- id: s01\n      locked: true\n")
    edit(folder, "{id: s02-2,", "{id: s02-2, secret: A tomb,")
    assert "Tansy is locked" in sfprint("reroll", "tansy", "--force", code=1).err
    planet = own_fields(folder)["s02-2"]
    for _ in range(4):
        sfprint("reroll", "s02")
        assert own_fields(folder)["s02-2"] == planet


def test_a_full_cluster_says_so(sfprint):
    sfprint("new", "Full", "--seed", 1, "--stars", 6, "--radius", 1, "--no-print")
    assert "raise the cluster’s radius" in sfprint("add", "system", code=1).err


def test_what_has_been_surveyed_is_not_rerolled_unasked(sfprint, folder):
    with editing(folder) as file:
        file.save(amended(file.world, {"ships": [amended(file.world.ships[0], {"state": {"surveyed": ["s02"]}})]}))
    assert "surveyed" in sfprint("reroll", "s02", code=1).err
    sfprint("reroll", "s02", "--only", "name")
    sfprint("reroll", "s02", "--force")
