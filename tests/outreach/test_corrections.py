from pathlib import Path

import pytest

from sfprint.files.reading import Text
from sfprint.files.yaml.reading import YamlFile
from sfprint.files.yaml.writing import to_yaml
from sfprint.outreach.charts import scanned_charts
from sfprint.outreach.corrections import corrected, corrections_in

CONFLICT = "outreach conflict --attacker 7 --defender 10 --modifier -3 --die 1 --corrections mine.yaml --json"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("conflict:\n  -2:\n    66-99: 80/15\n", "utf-8"),
        ("Conflict:\r\n  −2:\r\n    66–99%: 80 / 15\r\n", "utf-16"),
        ('{"conflict": {"-2": {"66% to 99%": "80%/15%"}}}', "utf-8-sig"),
    ],
)
def test_a_correction_replaces_the_cell_and_its_doubt(sfprint, text, encoding):
    Path("mine.yaml").write_text(text, encoding, newline="")
    answer = sfprint(*CONFLICT.split()).json
    assert (answer["percent"], answer["doubtful"]) == ([80, 15], False)
    assert "The scan has 60/15" in answer["remarks"][0]


def test_every_cell_can_be_named_and_given_its_own_value():
    charts, every = scanned_charts(), {}
    for name, chart in charts.items():
        for (row, column), cell in chart.cells.items():
            every.setdefault(name, {}).setdefault(row, {})[column] = cell.text
    assert corrections_in(corrected(charts, YamlFile(Text(to_yaml(every)), "all"))) == every


def test_only_the_known_cells_are_doubtful():
    doubtful = {
        (name, *key) for name, chart in scanned_charts().items() for key, cell in chart.cells.items() if cell.doubt
    }
    assert doubtful == {
        ("conflict", "-2", "66-99"),
        ("fate", "6", "100+"),
        *(("fate", "8", column) for column in ("50-59", "60-69", "70-79", "80-89", "90-99", "100+")),
        ("wisdom", "1-50", "points"),
        *(("transfer", *pair) for pair in ("AA", "AC", "BA", "BB", "BC")),
    }


def test_the_form_changes_nothing_until_it_is_filled_in(sfprint):
    sfprint("outreach", "corrections", "-o", "mine.yaml")
    unfilled = sfprint(*CONFLICT.split())
    assert unfilled.json["doubtful"] is True and "gives no cell a value" in unfilled.err
    form = Path("mine.yaml")
    form.write_text(form.read_text("utf-8").replace("66-99:", "66-99: 80/15"), "utf-8")
    assert sfprint(*CONFLICT.split()).json["percent"] == [80, 15]
    assert "already exists" in sfprint("outreach", "corrections", "-o", "mine.yaml", code=1).err


def test_every_fault_is_reported_with_its_line(sfprint):
    Path("mine.yaml").write_text(
        "conflct: {1: {400+: 0/0}}\nconflict:\n  12: {}\n  1:\n    66-98: 0/0\n    400+: 85/15\n  2: 0/0\n"
        "transfer: {A: {A: 100-900}}\nwisdom: {1-50: 800, 01-50: 900}\n"
    )
    faults = sfprint(*CONFLICT.split(), code=1).err.splitlines()
    expected = [(1, "Did you mean conflict"), (3, "no row"), (5, "no column"), (6, "85/15"), (7, "row and column")]
    expected += [(8, "ten times"), (9, "twice")]
    for fault, (line, words) in zip(faults, expected, strict=True):
        assert f"mine.yaml, line {line}:" in fault and words in fault
