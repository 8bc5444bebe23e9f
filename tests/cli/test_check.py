import pytest

from sfprint.campaign.ejecting import templates_for
from sfprint.documents.catalogue import document_names
from sfprint.files.packaged import TEMPLATES

FAULTY = """\
name: Faulty
name: Again
cluster:
  systems:
    - id: a
      name: Medusa
      positon: [1, 2, 3]
    - id: a
      name: Other
      position: [1, 2, 4]
      stars: [{type: red-gaint}]
      notez: Hello
    - name: Nowhere
      notez: Hello
"""
ODD = """\
name: Odd
cluster:
  systems:
    - {name: Far, position: [30, 0, 0]}
    - {name: Twin, position: [1, 1, 1], life: {level: pre-atomic, basis: carbon, planet: s09-1}}
    - {name: twin, position: [1, 1, 1]}
    - {name: 北極星, position: [2, 2, 2]}
ships:
  - name: Wayfarer
    brahma: {natural: 5, rating: 11}
    crew:
      - {name: Strong, physique: 19}
      - {name: Stranger, kind: alien, species: vorl}
      - {name: Best, physique: 18, health: 19, mentality: 183}
      - {name: Made, kind: android, physique: 24}
species:
  - {name: Vorls, home: far}
"""


@pytest.fixture
def write(sfprint, tmp_path):
    return lambda text, name="campaign.yaml": (tmp_path / name).write_text(text, "utf-8")


def said(findings):
    return [(finding["line"], f"{finding['cause']} {finding['cure']}") for finding in findings]


def assert_said(findings, expected):
    assert sorted(line for line, _ in said(findings)) == [line for line, _ in expected]
    for line, words in expected:
        assert any(at == line and words in text for at, text in said(findings)), (line, words, said(findings))


@pytest.mark.parametrize("seed", range(3))
def test_what_is_rolled_is_sound(sfprint, seed):
    sfprint("new", "A", "--seed", seed, "--stars", 60, "--ships", 12, "--no-print")
    assert sfprint("check", "--json").json == {"ok": True, "problems": [], "warnings": []}


def test_every_problem_comes_at_once_with_its_line_and_cure(sfprint, write):
    write(FAULTY)
    result = sfprint("check", "--json", code=1)
    expected = [
        (2, "given twice, here and on line 1"),
        (7, "Did you mean position?"),
        (8, "used twice, here and at line 5"),
        (11, "Did you mean red-giant"),
        (12, "Did you mean notes?"),
        (13, "“position” is missing"),
        (14, "Did you mean notes?"),
    ]
    assert_said(result.json["problems"], expected)
    assert "Error: campaign.yaml, line 7: " in result.err


def test_a_tab_is_named_by_its_line(sfprint, write):
    write(FAULTY.replace("      stars:", "\tstars:"))
    assert_said(sfprint("check", "--json", code=1).json["problems"], [(11, "a tab")])


def test_a_newer_format_asks_for_an_upgrade(sfprint, write):
    write("format: 99\nname: A\nunheard_of: 1\n")
    assert_said(sfprint("check", "--json", code=1).json["problems"], [(1, "Upgrade sfprint")])


def test_what_the_rules_forbid_is_only_a_warning(sfprint, write):
    write(ODD)
    expected = [
        (4, "raise the radius to 30"),
        (5, "none of its planets"),
        (6, "same point as Twin"),
        (6, "also called twin"),
        (7, "北 (U+5317)"),
        (10, "at most doubles"),
        (12, "Physique 19"),
        (13, "Did you mean vorls?"),
        (17, "Write s01."),
    ]
    assert_said(sfprint("check", "--json").json["warnings"], expected)
    sfprint("check", "--strict", code=1)


def test_pictures_that_would_stop_the_press_are_problems(sfprint, write):
    write("<svg xmlns='http://www.w3.org/2000/svg'/>", "ilsa.svg")
    write("not a picture", "bad.png")
    members = "".join(
        f"  - {{name: A, portrait: {file}}}\n" for file in ("ilsa.svg", "isla.svg", "bad.png", "../out.png")
    )
    write(f"name: A\nships:\n- name: B\n  crew:\n{members}")
    expected = [(6, "Did you mean ilsa.svg?"), (7, "damaged"), (8, "outside the campaign’s folder")]
    assert_said(sfprint("check", "--json", code=1).json["problems"], expected)


def test_past_a_limit_is_refused_and_left_untouched(sfprint, write, tmp_path):
    write(text := "name: A\ncluster:\n  systems:\n" + "  - {name: A, position: [1, 1, 1]}\n" * 10_001)
    assert "limit of 10,000" in sfprint("add", "system", code=1).err
    assert (tmp_path / "campaign.yaml").read_text() == text


def test_changed_hazard_odds_ask_for_a_reprint(sfprint, printed):
    path = printed / "campaign.yaml"
    path.write_text(path.read_text("utf-8").replace("house_rules: {}", "house_rules: {wages: 5}"), "utf-8")
    assert sfprint("check", "--json").json["warnings"] == []
    path.write_text(path.read_text("utf-8").replace("wages: 5", "odds: {normal_hazards: {slish: 0}}"), "utf-8")
    assert "Reprint gm/hazard-log.pdf" in sfprint("check").err
    assert "throw away the old sheets" in sfprint("print", "--only", "hazard-log").err
    assert sfprint("check", "--json").json["warnings"] == []


def test_eject_copies_a_documents_files_and_spares_changed_ones(sfprint, folder):
    assert sfprint("templates", "eject", "briefing", "--json").json["copied"] == [
        "templates/briefing.html",
        "templates/styles/briefing.css",
    ]
    (own := folder / "templates" / "briefing.html").write_text("mine")
    assert sfprint("templates", "eject", "--json").json["kept"] == ["templates/briefing.html"]
    assert own.read_text() == "mine"
    sfprint("templates", "eject", "briefing", "--force")
    assert own.read_bytes() == (TEMPLATES / "briefing.html").read_bytes()
    assert own.with_suffix(".html.bak").read_text() == "mine"
    assert "Did you mean briefing" in sfprint("templates", "eject", "breifing", code=2).err


def test_check_fills_the_campaigns_own_templates(sfprint, printed):
    (printed / "templates").mkdir()
    (printed / "templates" / "briefing.html").write_text("\n{{ nonsense }}")
    (printed / "templates" / "gazeteer.html").write_text("")
    findings = sfprint("check", "--json", code=1).json
    assert_said(findings["problems"], [(2, "nonsense")])
    assert "Did you mean gazetteer.html" in findings["warnings"][0]["cure"]


def test_a_document_with_a_folder_of_templates_is_ejected_whole_and_by_no_other_name():
    assert templates_for(["solo"]) == ["solo/book.html", "solo/entries.html", "styles/solo.css"]
    assert templates_for(["companion"]) == ["companion/page.html", "companion/parts.html", "companion/style.css"]
    assert templates_for(["page.html", "book"]) == ["page.html", "styles/book.css"]


def test_every_document_can_be_ejected_by_its_name():
    assert all(templates_for([name]) for name in document_names())
