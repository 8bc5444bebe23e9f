import io
import re
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from sfprint.errors import UserError
from sfprint.files.spreadsheets.csv_files import csv_bytes
from sfprint.files.spreadsheets.tables import read_table
from sfprint.files.spreadsheets.workbooks import workbook_bytes

KNOWN = ("name", "x", "gravity", "heavy_metals")
PLAIN = "name,x,gravity,heavy_metals\nÉtoile d’Azur,-3,1.5,yes\n"
FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "'quoted", "007", "1e3", "#N/A"]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("sheets") / "stars.csv"

    def table(content, **options):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, KNOWN, **options)

    return table


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (PLAIN, 2),
        (PLAIN.encode("utf-8-sig"), 2),
        (PLAIN.encode("cp1252"), 2),
        (PLAIN.replace(",", "\t").encode("utf-16"), 2),
        (PLAIN.encode("utf-16-be"), 2),
        (PLAIN.replace("\n", "\r\n"), 2),
        (PLAIN.replace("\n", "\r"), 2),
        (PLAIN.replace(",", ";").replace(".", ","), 2),
        (PLAIN.replace("1.5", '"1,5"').replace("-", "−"), 2),
        (f"```csv\n{PLAIN}```\n", 3),
        (PLAIN + "Total,-3,1.5,\n", 2),
        ("sep=:\n" + PLAIN.replace(",", ":"), 3),
        ("My stars, by name\n,,,\n\n" + PLAIN.replace("\n", "\n\n,,,\n"), 7),
        ('# name, x, gravity: "as\n' + '# seen, "by me\n' * 44 + PLAIN, 47),
        ("# Stars\n# " + PLAIN, 3),
        (PLAIN.replace("\n", "\n# Nearby\n", 1), 3),
        ("| name | x | gravity | heavy metals |\n|---|--:|--:|---|\n| Étoile d’Azur | -3 | 1.5 | yes |\n", 3),
        ("Name          X  Gravity Heavy metals\n------------- -- ------- ---\nÉtoile d’Azur -3     1.5 yes\n", 3),
        (' NAME , X (parsecs) ,Gravity,HeavyMetals,\n "Étoile d’Azur" , -3.0 , 1.50 , TRUE,\n', 2),
    ],
)
def test_every_way_of_saving_reads_alike(read, content, line):
    (row,) = read(content).rows
    assert (row.cells["name"], row.whole("x"), row.number("gravity")) == ("Étoile d’Azur", -3, 1.5)
    assert (row.flag("heavy_metals"), row.line) == (True, line)


def test_lines_are_counted_past_a_cell_of_several(read):
    rows = read('name,x\n"one\r\ntwo",1\nthree,2\n').rows
    assert [(row.cells["name"], row.line) for row in rows] == [("one\ntwo", 2), ("three", 4)]


@pytest.mark.parametrize(
    ("content", "value"),
    [
        ('x,gravity\n"12,000",1', 12_000),
        ("x;gravity\n12.000;1", 12_000),
        ("x;gravity\n12,000;1.5", 12_000),
        ("x\n12 000", 12_000),
    ],
)
def test_thousands(read, content, value):
    assert read(content).rows[0].whole("x") == value


def test_an_ambiguous_number_is_not_guessed(read):
    with pytest.raises(UserError, match=r"line 2: “1,250” under “gravity” could be 1250 or 1\.250"):
        read('name,gravity\nA,"1,250"').rows[0].number("gravity")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("a,b\n1,2", "No row of headings"),
        ("name,Name\nA,B", "line 1: Two columns"),
        ('name,x\nA,1\n"B,2\nC,3\n', "line 3: A quotation mark"),
        ("name,gravity\nA,1,5", "line 2: This row has more cells"),
        ("x\n1", "no column for name"),
        (b"\xd0\xcf\x11\xe0rest", r"old \.xls"),
        (b"PK\x03\x04rest", "damaged"),
        ('[{"name": "A", "x": 1}]', "This is JSON"),
        ('\ufeff{\n  "stars": []}', "This is JSON"),
        ("<?xml version='1.0'?><name/>", "XML"),
        (b"\x1f\x8b\x08", "compressed"),
        ("name,x\nA,1\n#REF!,2", "line 3: Cell A3, under “name”, holds an error: #REF!"),
    ],
)
def test_refusals(read, content, message):
    with pytest.raises(UserError, match=message):
        read(content, required=["name"])


def test_a_workbook_with_a_title_and_a_sheet_of_notes(read):
    book = Workbook()
    book.active["A1"] = "Read me"
    sheet = book.create_sheet("Stars")
    for row in (["My stars"], [], [None, "Name", "X", "Gravity"], [None, 1701, 3.0, 1.125]):
        sheet.append(row)
    book.save(content := io.BytesIO())
    (row,) = read(content.getvalue()).rows
    assert (row.cells["name"], row.whole("x"), row.number("gravity")) == ("1701", 3, 1.125)
    assert str(row.place).endswith("sheet “Stars”, row 4")


def workbook(rows, merged=(), edit=lambda xml: xml):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(content := io.BytesIO(), "w") as target:
        for name in source.namelist():
            target.writestr(name, edit(source.read(name).decode()))
    return content.getvalue()


@pytest.mark.parametrize(
    ("row", "merged", "message"),
    [
        (["A", "=1+2"], (), "row 2: Cell B2, under “x”, holds a formula whose result was never saved: =1\\+2"),
        (["A", "#DIV/0!"], (), "row 2: Cell B2, under “x”, holds an error: #DIV/0!"),
        (["The far stars"], ["A2:B2"], "row 2: Cell B2, under “x”, is merged"),
    ],
)
def test_a_cell_without_a_value_is_refused_by_name(read, row, merged, message):
    with pytest.raises(UserError, match=message):
        read(workbook([["name", "x"], row], merged))
    assert read(workbook([["name", "unread"], row], merged)).rows[0].cells == {"name": row[0]}


def test_a_formula_gives_its_saved_result_even_if_that_is_blank(read):
    def calculated(xml):
        xml = re.sub(r"<f>1\+2</f><v ?(/>|></v>)", "<f>1+2</f><v>3</v>", xml)
        return xml.replace('<c r="C2"', '<c r="C2" t="str"')

    (row,) = read(workbook([["name", "x", "gravity"], ["A", "=1+2", '=""']], edit=calculated)).rows
    assert row.cells == {"name": "A", "x": "3"}


def test_a_cell_merged_downwards_holds_for_each_row(read):
    rows = [["My stars"], ["name", "x"], ["A", 4], ["B"], ["C"], ["D"]]
    assert [row.whole("x") for row in read(workbook(rows, ["A1:B1", "B3:B5"])).rows] == [4, 4, 4, None]


def test_a_strict_workbook_is_told_what_it_is(read):
    usual, strict = "schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml"
    with pytest.raises(UserError, match="Strict Open XML"):
        read(workbook([["name"], ["A"]], edit=lambda xml: xml.replace(usual, strict)))


def test_a_workbook_that_unpacks_enormously_is_refused(read):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(50_000_001))
    with pytest.raises(UserError, match="limit of 50 MB"):
        read(content.getvalue())


def test_text_like_a_formula_stays_text(read):
    rows = [{"name": text} for text in FORMULAS]
    book = workbook_bytes({"stars": (["name"], rows)})
    assert {cell.data_type for cell in load_workbook(io.BytesIO(book))["stars"]["A"]} == {"s"}
    assert b"\n=" not in csv_bytes(rows)
    for content in (book, csv_bytes(rows)):
        assert [row.cells["name"] for row in read(content).rows] == FORMULAS


@given(
    st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\r\0"), min_size=1).map(str.strip).filter(bool)
)
def test_any_text_survives_csv(read, text):
    assert read(csv_bytes([{"name": text, "x": 1}])).rows[0].cells["name"] == text


@given(st.text(',;\t"\n\r x1.') | st.binary().map(lambda tail: b"name,x\n" + tail))
def test_rubbish_is_read_or_refused(read, content):
    try:
        for row in read(content).rows:
            row.number("x")
    except UserError as error:
        assert "stars.csv" in error.file
