import pytest

from sfprint.press.jobs import Job
from sfprint.press.pdf.binding import BundlePart, booklet, bundle
from sfprint.press.pdf.rendering import render
from tests.measuring import measured
from tests.pages import bookmarks, page_texts


def pages(*texts):
    body = "".join(f'<p style="break-before:page">{text}</p>' for text in texts)
    return render(Job((f"<title>T</title>{body}",), '@page { size: A5 } p { font-family: "SF Text" }')).pdf


@pytest.fixture(scope="module")
def blank():
    return pages("blank")


@pytest.mark.parametrize("count", range(1, 21))
def test_a_folded_booklet_reads_in_order(count, blank):
    sides = measured(booklet(pages(*range(1, count + 1)), blank)[0])
    halves = [(side.within(side.box._replace(right=148)), side.within(side.box._replace(left=148))) for side in sides]
    # Fold the stack: go in by the right of each outer side and the left of each inner one, and out by the rest.
    sheets = list(zip(halves[::2], halves[1::2], strict=True))
    going_in = [page for outer, inner in sheets for page in (outer[1], inner[0])]
    coming_out = [page for outer, inner in reversed(sheets) for page in (inner[1], outer[0])]
    assert going_in + coming_out == [*map(str, range(1, count + 1)), *["blank"] * (-count % 4)]


def test_a_bundle_keeps_its_parts_on_sheets_of_their_own(blank):
    parts = [
        BundlePart("A", pages("a1")),
        BundlePart("B", pages("b1", "b2"), one_sided=True),
        BundlePart("C", pages("c1", "c2")),
    ]
    pdf, count = bundle(pages("contents"), parts, blank)
    assert page_texts(pdf) == ["contents", "blank", "a1", "blank", "b1", "blank", "b2", "blank", "c1", "c2"]
    assert count == 2 + sum(part.sides for part in parts) and {"A", "B", "C"} <= set(bookmarks(pdf))
