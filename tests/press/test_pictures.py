"""One loader serves `check` and `print`, and gives each picture as a viewer shows it."""

import io
import struct
from base64 import b64decode

import pillow_heif
import pypdfium2
import pytest
from PIL import Image, ImageCms

from sfprint.press.html.pictures import load_picture
from tests.press.test_own_files import SVG, change_first_member


def loaded(path):
    url = load_picture(path, 20, 20).url
    return Image.open(io.BytesIO(b64decode(url.partition(",")[2])))


def red_then_blue():
    picture = Image.new("RGB", (60, 40), "blue")
    picture.paste("red", (0, 0, 30, 40))
    return picture


def test_sixteen_bit_grey_keeps_its_shade(tmp_path):
    Image.new("I;16", (9, 9), 0x8080).save(tmp_path / "grey.png")
    assert loaded(tmp_path / "grey.png").getpixel((4, 4)) == (128, 128, 128)


@pytest.mark.parametrize(
    "odd",
    [
        struct.pack("<HHI4s", 0x011A, 2, 3, b"72\0\0"),  # a resolution written as text
        struct.pack("<HHIf", 0x0100, 11, 1, 1.5),  # a width that is not whole
        struct.pack("<HHII", 0x8769, 4, 1, 9_999),  # a pointer past the end
    ],
)
def test_a_photograph_with_nonsense_in_its_tags_is_upright(tmp_path, odd):
    turned = struct.pack("<HHIHH", 0x0112, 3, 1, 6, 0)
    red_then_blue().save(tmp_path / "me.jpg", exif=b"Exif\0\0II*\0\x08\0\0\0\x02\0" + turned + odd + bytes(4))
    picture = loaded(tmp_path / "me.jpg")
    assert picture.size == (40, 60) and picture.getpixel((20, 5))[0] > 200 > picture.getpixel((20, 55))[0]


@pytest.mark.parametrize(("name", "mode"), [("a.png", "RGB"), ("a.png", "RGBA"), ("a.png", "P"), ("a.jpg", "RGB")])
def test_a_colour_profile_is_converted_to_srgb(tmp_path, name, mode):
    """In this profile the first channel is blue, and the third red."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    Image.new("RGB", (9, 9), "red").convert(mode).save(tmp_path / name, icc_profile=swapped)
    assert loaded(tmp_path / name).getpixel((4, 4))[:3] == pytest.approx((0, 0, 255), abs=4)


def test_a_damaged_profile_is_ignored_and_transparency_is_kept(tmp_path):
    Image.new("RGBA", (9, 9), (255, 0, 0, 100)).save(tmp_path / "a.png", icc_profile=b"nonsense")
    assert loaded(tmp_path / "a.png").getpixel((4, 4)) == (255, 0, 0, 100)


@pytest.mark.parametrize("name", ["me.webp", "IMG_1.HEIC"])
def test_webp_and_heic_are_read_upright(tmp_path, name):
    pillow_heif.register_heif_opener()
    (exif := Image.Exif())[0x0112] = 6
    red_then_blue().save(tmp_path / name, exif=exif.tobytes())
    picture = loaded(tmp_path / name)
    assert picture.size == (40, 60) and picture.getpixel((20, 5))[0] > 200 > picture.getpixel((20, 55))[0]


def colours_on(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return {colour for _, colour in document[0].render().to_pil().convert("RGB").getcolors(10**6)}


def test_a_standing_figure_keeps_its_head(sfprint, folder):
    figure = Image.new("RGB", (90, 160), "grey")
    figure.paste("lime", (35, 2, 55, 22))
    figure.save(folder / "me.png")
    cards = change_first_member(folder, portrait="me.png")
    sfprint("print", "--only", "crew-cards")
    assert (0, 255, 0) in colours_on(cards)


def test_a_view_box_in_pixels_is_printed(sfprint, folder):
    (folder / "me.svg").write_text(SVG.format("").replace("0 0 9 9", "0 0 9px 9px"))
    cards = change_first_member(folder, portrait="me.svg")
    sfprint("print", "--only", "crew-cards")
    assert (0, 0, 255) in colours_on(cards)


@pytest.mark.parametrize(
    ("drawing", "said"),
    [
        (SVG.format('<image href="face.png" width="9" height="9"/>'), "links to another file, “face.png”"),
        (SVG.format('<style>@import "ink.css";</style>'), "links to another file, “ink.css”"),
        (SVG.format("").replace("0 0 9 9", "0 0 wide tall"), "cannot print"),
    ],
)
def test_a_drawing_that_cannot_be_printed_is_refused_by_name_in_both(sfprint, folder, drawing, said):
    (folder / "me.svg").write_text(drawing)
    change_first_member(folder, portrait="me.svg")
    for message in (sfprint("check", code=1).err, sfprint("print", "--only", "crew-cards", code=1).err):
        assert "me.svg" in message and said in message and "base64" not in message


def test_a_ruling_cannot_name_a_picture_that_is_not_there_and_check_sees_one_go(sfprint, folder):
    Image.new("RGB", (9, 9)).save(folder / "note.png")
    assert "Did you mean note.png" in sfprint("play", "set", "s01", "image=nope.png", code=1).err
    assert not (folder / "sessions").exists()
    sfprint("play", "set", "s01", "image=note.png")
    (folder / "note.png").unlink()
    assert "no picture called “note.png”" in sfprint("check", code=1).err
