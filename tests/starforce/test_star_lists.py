import pytest
from openpyxl import Workbook

from sfprint.errors import UserError
from sfprint.starforce.star_lists import read_star_list

MEANT = [("007", "0412/-3", "secondary"), ("Sol", "2020/0", "home"), ("Wolf 9", "2326/+17", "tertiary")]


def read(tmp_path, text):
    (path := tmp_path / "stars.csv").write_text(text, encoding="utf-8")
    return [(system.name, str(system.position), system.rank) for system in read_star_list(path).systems]


@pytest.mark.parametrize(
    "text",
    [
        "name,hex,height,class\nSol,2020,0,home\n007,0412,-3,secondary\nWolf 9,2326,+17,tertiary",
        "Name;Hex;Height;Class\nWolf 9;2326;17;Tertiary\nSol;2020;0;HOME\n007;412;−3;Secondary\n;;;",
        'My map\n\nType,Z,System,Hex,Notes\nH,0,Sol,"2,020",\nS,-3.0,007,412.0,x\nT,17,Wolf 9,\'2326,',
    ],
)
def test_a_list_is_read_however_it_was_saved(tmp_path, text):
    assert read(tmp_path, text) == MEANT


def test_a_workbook_may_hold_hexes_as_numbers(tmp_path):
    book = Workbook()
    book.active.append(["name", "hex", "height", "class"])
    book.active.append(["Ross", 412, -3, "tertiary"])
    book.save(path := tmp_path / "stars.xlsx")
    assert str(read_star_list(path).systems[0].position) == "0412/-3"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Ross,12,0,home", "line 3: “12” is not a hex"),
        ("Ross,23267,0,home", "line 3: “23267” is not a hex"),
        ("Ross,4.12,0,home", "line 3: “4.12” is not a hex"),
        ("Ross,0412,up,home", "line 3: “up” under “height”"),
        ("Ross,0412,100,home", "line 3: .*limit of 99"),
        ("Ross,0412,,home", "line 3: .*“height” is blank"),
        ("Ross,0412,0,tertiery", "line 3: .*Did you mean tertiary"),
        ("SOL,0412,0,home", "line 3: .*twice, here and at line 2"),
        ("\n".join(f"S{n},0412,0,home" for n in range(200)), "201 systems, past the limit of 200"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_with_its_line(tmp_path, row, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, f"name,hex,height,class\nSol,2020,0,home\n{row}")
