import hashlib
import io
import json
import re
import shutil
import zlib

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import NameObject

from sfprint.cli.main import main
from sfprint.files.packaged import FONTS
from tests.pages import bookmarks, page_texts, reader, text_of

PLAY = [
    ("start", "--title", "First light", "--date", "2026-01-09"),
    ("trip", "s01"),
    ("note", "Hush-hush", "--secret"),
    ("note", "We *meant* <b>that</b>. ![x](y.png)"),
    ("start", "--title", "First light"),
    ("set", "harriets-revenge-2", "dead=true"),
]


def own_files(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix not in (".pdf", ".bak"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files if ".sfprint" not in path.parts}


@pytest.fixture(scope="session")
def archived(tmp_path_factory):
    """A small played campaign with the GM's own comments, line endings, template, picture and font."""
    folder = tmp_path_factory.mktemp("archived") / "game"
    assert main(["new", "Étoile Ω", "--seed", "42", "--stars", "3", "--out", str(folder), "--no-print"]) == 0
    text = (
        (folder / "campaign.yaml")
        .read_text("utf-8")
        .replace("    - id: s02\n", "    - id: s02\n      secret: Shibboleth # psst\n")
    )
    text = text.replace("        quirk:", "        portrait: art/portrét.png\n        quirk:", 1)
    (folder / "campaign.yaml").write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    for name in ("art", "fonts", "templates"):
        (folder / name).mkdir()
    Image.new("RGBA", (40, 40), (9, 9, 200, 128)).save(folder / "art/portrét.png")
    shutil.copy(FONTS / "Play-Bold.ttf", folder / "fonts/mine.ttf")
    (folder / "templates/briefing.html").write_text("<p>Go, {{ view.name }}.")
    for call in PLAY:
        assert main(["play", *call, "-C", str(folder)]) == 0
    assert main(["archive", str(folder), "-o", str(folder.with_suffix(".pdf"))]) == 0
    return folder


@pytest.fixture
def book(archived):
    return archived.with_suffix(".pdf")


def with_attachments(files):
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    for name, content in files.items():
        writer.add_attachment(name, content)
    return writer


def saved(writer):
    writer.write(whole := io.BytesIO())
    return whole.getvalue()


def forged(files, /, **changes):
    listed = [{"name": n, "size": len(c), "sha256": hashlib.sha256(c).hexdigest()} for n, c in files.items()]
    manifest = {"format": 1, "campaign_format": 1, "generator": 1, "sfprint": "0", "name": "X", "files": listed}
    return with_attachments(files | {"manifest.json": json.dumps(manifest | changes).encode()})


def test_the_archive(sfprint, archived, book, tmp_path):
    """One test, so that one worker makes the book."""
    for check in (_attachments, _pages, _round_trip, _refusals, _damaged_pages, _keepsake, _markdown):
        check(sfprint, archived, book, tmp_path)


def _attachments(sfprint, archived, book, tmp_path):
    attached = {name: content for name, (content,) in reader(book).attachments.items()}
    manifest = json.loads(attached.pop("manifest.json"))
    assert attached == own_files(archived)
    assert {file["name"]: file["sha256"] for file in manifest["files"]} == {
        name: hashlib.sha256(content).hexdigest() for name, content in attached.items()
    }
    root = reader(book).root_object
    assert re.search(rb'pdfaid:part(="|>)3.*pdfaid:conformance(="|>)B', root["/Metadata"].get_data(), re.S)
    assert len(root["/AF"]) == len(attached) + 1


def _pages(sfprint, archived, book, tmp_path):
    pages = page_texts(book)
    assert "Étoile Ω" in pages[0]
    assert all(re.search(rf"[A-Z] {number}\b", page) for number, page in enumerate(pages[1:], 2))
    chapters = {
        "The story so far": "THE SESSIONS",
        "Journal": "First light",
        "Atlas": "TOP VIEW",
        "Gazetteer": "THE SYSTEMS",
    }
    chapters |= {"Ships": "TRUE TOP SPEED", "Roll of the dead": "Tappet, Astrogator", "Index of names": "main entry"}
    for title, words in chapters.items():
        assert words in pages[int(re.search(rf"{title} (\d+)", pages[1])[1]) - 1]
        assert title in bookmarks(book)
    index = next(page for page in pages if "main entry" in page)
    assert "Shibboleth" in pages[int(re.search(r"Rectitude system (\d+)", index)[1]) - 1]
    assert "Surveyed Tansy" in pages[int(re.search(r"Tansy system \d+, (\d+)", index)[1]) - 1]
    assert "Course" in next(page for page in pages if "TOP VIEW" in page)
    assert "sfprint restore" in pages[-1]


def _round_trip(sfprint, archived, book, tmp_path):
    assert "match their checksums" in sfprint("restore", book, "--check").err
    assert not list(tmp_path.iterdir())
    sfprint("restore", book, "--out", "far/away")
    assert own_files(tmp_path / "far/away") == own_files(archived)
    sfprint("archive", "far/away", "-o", "again.pdf")
    assert (tmp_path / "again.pdf").read_bytes() == book.read_bytes()
    twins = (shutil.copytree(archived, tmp_path / "twin"), tmp_path / "far/away")
    for folder in twins:
        sfprint("print", folder, "--only", "crew-cards", "--only", "briefing")
    first, second = ([pdf.read_bytes() for pdf in sorted(folder.rglob("*.pdf"))] for folder in twins)
    assert len(first) == 2
    assert first == second
    first, second = (sfprint("play", "save", "Pivot", "mentality", "-C", folder).out for folder in twins)
    assert first == second
    assert "--force" in sfprint("archive", "far/away", "-o", "again.pdf", code=1).err


def _refusals(sfprint, archived, book, tmp_path):
    whole, small = book.read_bytes(), {"campaign.yaml": b"name: X\n"}
    attached = {name: content for name, (content,) in reader(book).attachments.items()}
    reprinted = PdfWriter()
    for page in reader(book).pages:
        reprinted.add_page(page)
    bomb = forged(small)
    stream = next(file for file in bomb.attachment_list if file.name == "campaign.yaml")._embedded_file
    stream._data, stream[NameObject("/Filter")] = zlib.compress(bytes(51_000_000), 1), NameObject("/FlateDecode")
    huge = [{"name": name, "size": 49_000_000, "sha256": ""} for name in (*small, *"abcdefghijklmnopqrstuvwxyz")]
    cases = [
        (b"Dear diary", "not a PDF"),
        (whole[: len(whole) // 2], "cut off"),
        (saved(with_attachments(attached | {"sessions/001.yaml": b"format: 1"})), "does not match its checksum"),
        (saved(with_attachments({n: c for n, c in attached.items() if n != "fonts/mine.ttf"})), "mine.ttf” is missing"),
        (saved(with_attachments(small | {"manifest.json": b"{"})), "manifest cannot be read"),
        (saved(with_attachments({})), "not an sfprint archive"),
        (saved(reprinted), "print to PDF"),
        *(
            (saved(forged(small | {name: b""})), "points outside")
            for name in ("../x", "/x", "a/../../x", "C:x", "a\\x")
        ),
        (saved(forged(small | {"Campaign.YAML": b""})), "makes no sense"),
        (saved(forged(small, files=huge)), "size limit"),
        (saved(bomb), "size limit"),
        (saved(forged(small, format=2)), "Upgrade"),
    ]
    for content, said in cases:
        (tmp_path / "bad.pdf").write_bytes(content)
        before = set(tmp_path.rglob("*"))
        assert said in sfprint("restore", "bad.pdf", "--out", "new/place", code=1).err
        assert set(tmp_path.rglob("*")) == before
    assert "not an empty folder" in sfprint("restore", book, "--out", "far", code=1).err
    assert "--out" in sfprint("restore", book, code=2).err


def _damaged_pages(sfprint, archived, book, tmp_path):
    whole = book.read_bytes()
    at = whole.index(b"\nendstream") - 20
    (tmp_path / "bad.pdf").write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
    assert "--salvage" in sfprint("restore", "bad.pdf", "--check", code=1).err
    (tmp_path / "empty").mkdir()
    sfprint("restore", "bad.pdf", "--out", "empty", "--salvage")
    assert own_files(tmp_path / "empty") == own_files(archived)


def _keepsake(sfprint, archived, book, tmp_path):
    sfprint("archive", archived, "--as", "harriet's revenge", "-o", "keep.pdf")
    unsurveyed = sfprint("show", archived, "--json").json["cluster"]["systems"][1]
    secrets = ("SEED", "Hush-hush", "Shibboleth", "s02", unsurveyed["description"][:30], unsurveyed["scene"]["title"])
    keepsake = tmp_path / "keep.pdf"
    known, whole = f"{text_of(keepsake)} {bookmarks(keepsake)} {reader(keepsake).metadata}", text_of(book)
    assert [(secret in whole, secret in known) for secret in secrets] == [(True, False)] * len(secrets)
    assert "Surveyed Tansy" in known
    assert not reader(keepsake).attachments
    assert "keepsake" in sfprint("restore", keepsake, "--check", code=1).err


def _markdown(sfprint, archived, book, tmp_path):
    from markdown_it import MarkdownIt

    sfprint("export", "--journal", "-o", "gm.md", "-C", archived)
    sfprint("export", "--journal", "--as", "harriets-revenge", "-o", "crew.md", "-C", archived)
    gm, crew = (
        MarkdownIt("js-default", {"html": True}).render((tmp_path / n).read_text("utf-8")) for n in ("gm.md", "crew.md")
    )
    assert ("Hush-hush" in gm, "Hush-hush" in crew) == (True, False)
    for words in (
        "<h2>Session 1: First light</h2>",
        "We <em>meant</em> &lt;b&gt;that&lt;/b&gt;. ![x](y.png)",
        "<td>Cash in hand</td>",
    ):
        assert words in crew
