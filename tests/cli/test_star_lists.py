import random
from math import dist

import pytest

from sfprint.campaign.storage.loading import load_world

CATALOGUE = """\
# The stars near Earth, "as of today
id,hip,gl,bf,proper,ra,dec,dist,spect,x,y,z,vx,vy,vz
0,,,,Sol,0,0,0,G2V,0.000005,0,0,0,0,0
1,70890,Gl 551,,Proxima,14.5,-62.7,1.3,M5Ve,-0.472,-0.361,-1.151,0,0,0
2,71683,Gl 559A,Alp1Cen,Rigil Kentaurus,14.7,-60.8,1.3,G2V,-0.495,-0.414,-1.157,0,0,0
3,16537,Gl 144,18Eps Eri,,3.5,-9.5,3.2,K2V,1.899,2.541,-0.529,0,0,0
4,,Gl 244B,,,6.8,-16.7,2.6,DA2,-0.494,2.477,-0.758,0,0,0
5,32349,Gl 244A,,Sirius,6.8,-16.7,2.6,A0m...,-0.494,2.477,-0.758,0,0,0
6,439,,,,0.1,-37.4,4.3,M2V,3.449,0.082,-2.633,0,0,0
7,24436,,19Bet Ori,Rigel,5.2,-8.2,264.6,B8Ia,51.601,256.710,-37.740,0,0,0
"""
SECTOR = """\
Sector\tSS\tHex\tName\tUWP\tRemarks\tStars\tW
Old\tA\t0101\tAsh\tC430698-9\tDe Ni\tK4 V M2 V\t8
Old\tA\t0102\tBirch\tC4207B9-A\t\tG3 IV D\t12
Old\tA\t0202\tAsh\tB563664-B\tNi\tM3 III\t9
Old\tA\t0303\tCedar\tB563664-B\tNi\tF1 V\t9
"""


@pytest.fixture
def bring(sfprint, tmp_path):
    """Into an empty campaign. It gives each system's position and stars by its name, and what was said."""
    (tmp_path / "campaign.yaml").write_text("name: Empty\n")

    def run(text, *options, code=0):
        (tmp_path / "list.csv").write_text(text, "utf-8")
        said = sfprint("import", "list.csv", *options, code=code).err
        systems = load_world(tmp_path).cluster.systems
        return {each.name: (each.position, [star.title for star in each.stars]) for each in systems}, said

    return run


@pytest.mark.parametrize(
    ("text", "options", "position"),
    [
        ("name,x,y,z\nA,0.9,-1.4,2.2", (), (1, -1, 2)),
        ("name,x,y,z\nA,1.264,1.359,-2.856", (), (1, 1, -3)),
        ("name;x;y;z\nA;1,264;1,359;-2,856", (), (1, 1, -3)),
        ("name\tx\ty\tz\nA\t1,264\t2,500\t−2,500", (), (1, 3, -3)),
        ('name,position\nA,"0.9,-1.4,2.2"', (), (1, -1, 2)),
        ("name;position\nA;0,9 -1,4 2,2", (), (1, -1, 2)),
        ("name,x,y,z\nA,32.6,-6.5,10", ("--unit", "ly"), (10, -2, 3)),
        ("name,X (ly),y_ly,Z (light years)\nA,32.6,-6.5,10", (), (10, -2, 3)),
        ("name,x,y,z\nA,320,-61,100", ("--scale", 0.1), (32, -6, 10)),
        ("name,east,north,up\nA,1.1,2,3", ("--column", "East=x", "--column", "north=Y", "--column", "up=z"), (1, 2, 3)),
        ("name,x,y,z,X (true)\nA,9,2,3,1.1", ("--column", "X (true)=x"), (1, 2, 3)),
        ("name,RA,Dec,Distance\nA,6h 00m 00s,−30° 00\N{PRIME},8", (), (0, 7, -4)),
        ("name,ra,dec,dist\nA,12,0,26.1 ly", (), (-8, 0, 0)),
        ("name,ra,dec,parallax\nA,270,0,200", (), (0, -5, 0)),
        ("name,RA (deg),Dec,Parallax\nA,0,-90,0.2", (), (0, 0, -5)),
    ],
)
def test_a_position_is_rounded_to_whole_parsecs(bring, text, options, position):
    assert bring(text, *options)[0]["A"][0] == position


def test_a_catalogue(bring, sfprint):
    assert (
        "line 10: This row lies past the limit of 100 parsecs. Keep only the nearer ones with --within"
        in (bring(CATALOGUE, code=1)[1])
    )
    systems, said = bring(CATALOGUE, "--within", 5)
    assert systems == {
        "Sol": ((1, 0, 0), ["G2 star"]),
        "Rigil Kentaurus": ((0, 0, -1), ["G2 star", "M5 star"]),
        "Eps Eri": ((2, 3, -1), ["K2 star"]),
        "Sirius": ((0, 2, -1), ["A0 star", "white dwarf"]),
        "HIP 439": ((3, 0, -3), ["M2 star"]),
    }
    summary = ("Left out 1 row", "Joined 2 rows", "Rounded 5 positions", "M5Ve is M5 star", "beside the Star Gate")
    assert [said.count(words) for words in summary] == [1] * 5
    assert len(said.splitlines()) < 10
    assert "0 added, 0 updated" in bring(CATALOGUE, "--within", 5)[1]
    sfprint("check", "--strict")


def test_a_sector(bring, tmp_path):
    systems, said = bring(SECTOR, "--column", "UWP=notes")
    ash, birch, other, _ = (position for position, _ in systems.values())
    assert (list(systems), dist(ash, birch), dist(birch, other)) == (["Ash", "Birch", "Ash 2", "Cedar"], 1, 1)
    assert [stars for _, stars in systems.values()][:3] == [
        ["K4 star", "M2 star"],
        ["G3 star", "white dwarf"],
        ["red giant"],
    ]
    assert (load_world(tmp_path).cluster.systems[0].notes, "Moved" in said) == ("C430698-9", False)
    assert bring("Hex,Name\n0303,Cedar\n")[0] == systems
    later = bring("Hex,Name\n101,Ash\n102,Birch\n2001,Far\n")[0]
    assert (later["Far"][0], load_world(tmp_path).cluster.radius >= 17) == ((ash[0] + 19, ash[1], 0), True)


@pytest.mark.parametrize(
    "rows",
    [
        "Twin A,3,3,3,K4\nTwin B,3,3,3,M2",
        "Twin B,3.2,3,3,M2\nTwin A,2.9,3,3,K4",
        "Twin A,3,3,3,K4\nTwin B,,,,M2",
        "Twin,3,3,3,K4\nB,,,,M2",
        "Pup,3.01,3,3,M2\nTwin,3.02,3,3,K4",
    ],
)
def test_companions_are_one_system(bring, rows):
    assert bring(f"name,x,y,z,type\n{rows}")[0] == {"Twin": ((3, 3, 3), ["K4 star", "M2 star"])}


def test_companions_keep_their_notes_and_need_no_class(bring, tmp_path):
    systems, _ = bring("name,x,y,z,notes\nTwin A,3,3,3,Hot.\nTwin B,3,3,3,Cold.\nPost A,1,1,1,\nPost B,1,1,2,\n")
    assert (list(systems), len(systems["Twin"][1])) == (["Twin", "Post A", "Post B"], 2)
    assert load_world(tmp_path).cluster.systems[0].notes == "Hot.\n\nCold."


def test_strangers_that_round_to_one_point_are_moved_apart(bring):
    systems, said = bring("name,x,y,z\nFarther,3.4,3,3\nNearer,2.9,3,3\n")
    assert (systems["Farther"][0], systems["Nearer"][0]) == ((4, 3, 3), (3, 3, 3))
    assert "Farther is at 4, 3, 3, beside Nearer" in said


def test_gaps_in_a_list_are_named(bring):
    said = bring("name,x,y,z,spect\nWhole,1,1,1,G2\nAdrift,2,,2,K1\nUnclassed,3,3,3,?\n")[1]
    assert "Rolled the missing position of 1 system: line 3.\nRolled the missing stars of 1 system: line 4." in said


def test_a_distance_alone_gets_a_direction_once(bring):
    systems, said = bring("Name,Distance (ly),Type\nVega,25,A0V\n")
    assert (abs(dist(systems["Vega"][0], (0, 0, 0)) - 7.67) < 0.87, "random" in said) == (True, True)
    assert bring("Name,Distance (ly),Notes\nVega,25,Bright\n")[0] == systems


@pytest.mark.parametrize(
    ("text", "options", "code", "words"),
    [
        ("name,x,y,z,spect\nA,1,2,3,Frontier", (), 1, "line 2: “Frontier” is not a kind of star"),
        ("name,x,y,z\nA,NaN,1,1", (), 1, "line 2: “NaN” under “x”"),
        ("name,hex\nA,north", (), 1, "line 2: “north” under “hex”"),
        ("name,ra,dec,dist\nA,1,95,3", (), 1, "line 2: “95” under “dec”"),
        ('name,dist\nA,"1,250"', (), 1, "could be 1250 or 1.250"),
        ("name,x\nA,1", ("--column", "UWP=notes"), 2, "--column: No column is headed “UWP”"),
        ("name,x\nA,1", ("--column", "x=nots"), 2, "Did you mean notes"),
        ("name,x\nA,1", ("--scale", 0), 2, "--scale: "),
    ],
)
def test_nothing_is_rolled_in_place_of_what_cannot_be_read(bring, text, options, code, words):
    systems, said = bring(text, *options, code=code)
    assert (systems, words in said) == ({}, True), said


def test_a_campaign_from_a_crowded_list(sfprint, tmp_path):
    dice = random.Random(1)
    points = {f"Star {number}": [round(dice.uniform(-3, 3), 3) for _ in "xyz"] for number in range(100)}
    rows = "".join(f"{name},{x},{y},{z}\n" for name, (x, y, z) in points.items())
    (tmp_path / "list.csv").write_text(f"name,x,y,z\n{rows}")
    options = ("--seed", 1, "--no-print", "--scenario", "contest")
    sfprint("new", "Listed", "--from", "list.csv", *options)
    sfprint("new", "Rolled", *options)
    listed, rolled = (load_world(tmp_path / "output" / name) for name in ("listed", "rolled"))
    assert [system.name for system in listed.cluster.systems] == list(points)
    assert all(dist(system.position, points[system.name]) < 2 for system in listed.cluster.systems)
    assert (listed.ships, any(system.crystals for system in listed.cluster.systems)) == (rolled.ships, True)
    sfprint("check", "output/listed", "--strict")
    assert "--stars" in sfprint("new", "Other", "--from", "list.csv", "--stars", 5, code=2).err
    assert "--from" in sfprint("new", "Other", "--within", 5, code=2).err
