"""A campaign's own templates, pictures and fonts."""

import io
import shutil
import socket

import pypdfium2
import pytest
from jinja2 import Environment, FileSystemLoader
from PIL import Image

from sfprint.campaign.storage.saving import editing
from sfprint.files.packaged import FONTS
from sfprint.press.html.compiled_templates import CompiledTemplates
from tests.pages import font_names, reader, text_of

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="#00f"/>{}</svg>'


def override(folder, text, name="briefing.html"):
    (folder / "templates").mkdir(exist_ok=True)
    (folder / "templates" / name).write_text(text, "utf-8")


def change_first_member(folder, **fields):
    with editing(folder) as file:
        (ship,) = file.world.ships
        ship = ship.model_copy(update={"crew": (ship.crew[0].model_copy(update=fields),)})
        file.save(file.world.model_copy(update={"ships": (ship,)}))
    return folder / "players" / ship.id / "crew-cards.pdf"


def test_a_campaigns_template_comes_first(sfprint, folder):
    override(folder, "<p>Welcome to {{ view.homeworld.name }}")
    sfprint("print", "--only", "briefing")
    assert text_of(folder / "players/briefing.pdf").startswith("Welcome to Cinnabar")


@pytest.mark.parametrize(
    ("second_line", "said"),
    [
        ("{{ view.__class__.__mro__ }}", "unsafe"),
        ("{{ cycler.__init__.__globals__ }}", "unsafe"),
        ("{{ view.recipe.seed }}", "recipe"),
        ("{% include '../campaign.yaml' %}", "no template"),
        ("{% include '../../../outside.txt' %}", "no template"),
        ("{% if %}", "Expected"),
        ("{{ view.parse_file('outside.txt') }}", "unsafe"),
    ],
)
def test_a_faulty_template_is_named_by_line(sfprint, folder, tmp_path, second_line, said):
    (tmp_path / "outside.txt").write_text('{"private": "diary"}')
    override(folder, f"<p>\n{second_line}")
    message = sfprint("print", "--only", "briefing", code=1).err
    assert "briefing.html, line 2" in message
    assert said in message
    assert "diary" not in message
    assert not (folder / "players/briefing.pdf").exists()


@pytest.mark.parametrize(
    "html",
    [
        '<link rel="attachment" href="../../outside.svg">',
        '<img src="{outside}">',
        '<img src="link.svg">',
        '<style>@import "../../outside.svg";</style>',
        '<img src="http://127.0.0.1:{port}/x.png">',
        '<img src="file://127.0.0.1:{port}/x.png">',
    ],
)
def test_a_template_reads_nothing_outside_its_folder(sfprint, folder, tmp_path, html):
    (outside := tmp_path / "outside.svg").write_text(SVG.format(""))
    (folder / "link.svg").symlink_to(outside)
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        override(folder, html.format(outside=outside.as_uri(), port=server.getsockname()[1]))
        assert "outside the campaign’s folder" in sfprint("print", "--only", "briefing", code=1).err
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_template_may_use_a_picture_in_its_folder_and_follows_its_changes(sfprint, folder):
    override(folder, '<img src="logo.png">')
    for colour in ("red", "blue"):
        Image.new("RGB", (4, 4), colour).save(folder / "logo.png")
        sfprint("print", "--only", "briefing")
        (picture,) = reader(folder / "players/briefing.pdf").pages[0].images
        assert picture.image.convert("RGB").getpixel((0, 0)) == Image.new("RGB", (1, 1), colour).getpixel((0, 0))


def test_a_phones_photo_comes_out_upright_small_and_anonymous(sfprint, folder):
    photo, exif = Image.new("RGB", (4000, 3000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 2000, 3000))
    exif.update({0x0112: 6, 0x010F: "Acme Phone"})  # held upright: the left edge is the top
    photo.save(folder / "me.JPG", exif=exif)
    cards = change_first_member(folder, portrait="me.JPG")
    sfprint("print", "--only", "crew-cards")
    (picture,) = reader(cards).pages[0].images
    image = Image.open(io.BytesIO(picture.data))
    assert 300 < image.width < image.height < 600
    assert image.getpixel((image.width - 5, 5))[0] > 200 > image.getpixel((5, image.height - 5))[0]
    assert b"Acme" not in picture.data + cards.read_bytes()


def test_an_svg_portrait_is_drawn(sfprint, folder):
    (folder / "me.svg").write_text(SVG.format(""))
    cards = change_first_member(folder, portrait="me.svg")
    sfprint("print", "--only", "crew-cards")
    with pypdfium2.PdfDocument(cards) as document:
        assert (0, 0, 255) in {colour for _, colour in document[0].render().to_pil().convert("RGB").getcolors(10**6)}


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("gone.png", "no picture called"),
        ("torn.png", "damaged"),
        ("torn.svg", "not a whole SVG"),
        ("../../outside.png", "outside the campaign’s folder"),
    ],
)
def test_a_bad_picture_is_named(sfprint, folder, tmp_path, name, said):
    Image.new("RGB", (90, 90)).save(tmp_path / "outside.png")
    (folder / "torn.png").write_bytes((tmp_path / "outside.png").read_bytes()[:50])
    (folder / "torn.svg").write_text(SVG[:40])
    change_first_member(folder, portrait=name)
    message = sfprint("print", "--only", "crew-cards", code=1).err
    assert name in message
    assert said in message


def test_a_letter_that_no_font_has_is_named_and_an_added_font_supplies_it(sfprint, folder):
    from fontTools.ttLib import TTFont

    cards = change_first_member(folder, name="Li 星")
    warning = sfprint("print", "--only", "crew-cards").err
    assert "星 (U+661F)" in warning
    assert "fonts" in warning
    (folder / "fonts").mkdir()
    with TTFont(shutil.copy(FONTS / "JetBrainsMono-Regular.ttf", folder / "spare.ttf")) as font:
        for table in font["cmap"].tables:
            table.cmap[ord("星")] = table.cmap.get(ord("*"), "A")
        font.save(folder / "fonts" / "my font.ttf")
    assert "Warning" not in sfprint("print", "--only", "crew-cards").err
    assert any(name.startswith("Own") for name in font_names(cards))
    assert "星" in text_of(cards)


def test_only_built_in_templates_are_kept_compiled_and_only_while_they_read_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    monkeypatch.setattr("sfprint.press.html.compiled_templates.TEMPLATES", built_in := tmp_path / "built-in")
    (cache := CompiledTemplates()).directory = str(tmp_path)

    def filled(folder, text):
        folder.mkdir(exist_ok=True)
        (folder / "a.html").write_text(text)
        return Environment(loader=FileSystemLoader(folder), bytecode_cache=cache).get_template("a.html").render()

    assert filled(tmp_path / "own", "Mine") == "Mine" and not list(tmp_path.glob("*.pyc"))
    assert [filled(built_in, text) for text in ("Old", "Old", "New")] == ["Old", "Old", "New"]
    assert len(list(tmp_path.glob("*.pyc"))) == 1
