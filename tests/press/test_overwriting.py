"""Writing a file again replaces what sfprint made, and nothing that somebody has worked on."""

from pathlib import Path

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo


def edit_text(path):
    path.write_bytes(path.read_bytes().replace(b"</title>", b", mine</title>", 1))


def edit_picture(path):
    with Image.open(path) as picture:
        notes = PngInfo()
        for key, text in picture.text.items():
            notes.add_text(key, text)
        picture.putpixel((0, 0), (1, 2, 3))
        picture.save(path, pnginfo=notes)


@pytest.mark.parametrize(("name", "edit"), [("a.svg", edit_text), ("a.html", edit_text), ("a.png", edit_picture)])
def test_a_chart_is_replaced_until_it_has_been_edited(sfprint, name, edit):
    sfprint("new", "C", "--seed", 1, "--stars", 2, "--no-print")
    chart = ("chart", "--dpi", 20, "-o", name)
    sfprint(*chart)
    sfprint(*chart, "--theme", "ink-saver")
    edit(file := Path(name))
    edited = file.read_bytes()
    assert "--force" in sfprint(*chart, code=1).err
    assert file.read_bytes() == edited
    sfprint(*chart, "--force")
    assert file.read_bytes() != edited


def test_a_page_of_ones_own_that_mentions_sfprint_is_kept(sfprint, folder):
    Path("mine.html").write_text("<p>We play with sfprint.")
    sfprint("chart", "-o", "mine.html", code=1)
    assert Path("mine.html").read_text() == "<p>We play with sfprint."
