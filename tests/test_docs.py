import json
import re
import shlex
from pathlib import Path

import pytest

from scripts.command_reference import PAGE, commands, reference
from tests.pages import text_of
from tests.promises.surface import PINNED

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def follow(page, sfprint, monkeypatch):
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.S)
    for program, *arguments in map(shlex.split, "".join(blocks).splitlines()):
        assert program in ("cd", "sfprint")
        (monkeypatch.chdir if program == "cd" else sfprint)(*arguments)


def test_the_readmes_commands_run(sfprint, monkeypatch, tmp_path):
    follow(ROOT / "README.md", sfprint, monkeypatch)
    assert "Far Reach" in text_of(tmp_path / "output/far-reach/players/briefing.pdf")


def test_the_guides_commands_run(sfprint, monkeypatch):
    follow(ROOT / "docs/guide.md", sfprint, monkeypatch)
    assert "Gerald" in text_of(Path("keepsake.pdf"))
    assert sfprint("show", "../years-later", "--json").json == sfprint("show", "--json").json


def test_the_command_reference_is_up_to_date():
    assert PAGE.read_text("utf-8") == reference(), "Run: make docs"


def links_on(page):
    """Each as the file that it leads to, and the heading if it names one."""
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
    targets = [target.partition("#") for target in re.findall(r'(?:\]\(|src=")([^)"]+)', prose) if "//" not in target]
    return [((page.parent / name).resolve() if name else page, heading) for name, _, heading in targets]


def headings_of(page):
    titles = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    assert [file for file, _ in links_on(page) if not file.exists()] == []
    assert [(file, heading) for file, heading in links_on(page) if heading and heading not in headings_of(file)] == []


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    readme, *others = PAGES
    assert set(others) <= {file for file, _ in links_on(readme)}
    assert set((ROOT / "docs/pictures").iterdir()) <= {file for page in PAGES for file, _ in links_on(page)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_options_that_a_page_names_exist(page):
    known = {name for _, command in commands() for each in command.params for name in each.opts + each.secondary_opts}
    named = set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", page.read_text("utf-8")))
    assert named - known <= {"--help", "--install-completion"}


def test_the_example_template_prints(sfprint, folder):
    example, *_ = re.findall(r"```jinja\n(.*?)```", (ROOT / "docs/templates.md").read_text("utf-8"), re.S)
    (folder / "templates").mkdir()
    (folder / "templates/crew-cards.html").write_text(example, "utf-8")
    sfprint("print", "--only", "crew-cards")
    assert "Yusufu Saidi, Captain, saves on 8." in text_of(folder / "players/harriets-revenge/crew-cards.pdf")


def test_the_examples_of_a_cards_part_and_a_panel_print(sfprint, folder):
    _, part, panel, *_ = re.findall(r"```jinja\n(.*?)```", (ROOT / "docs/templates.md").read_text("utf-8"), re.S)
    (folder / "templates").mkdir()
    (folder / "templates/crew-cards.jinja").write_text("{% set card = side() %}" + part, "utf-8")
    (folder / "templates/reference.jinja").write_text(panel, "utf-8")
    sfprint("print", "--only", "crew-cards", "--only", "reference")
    assert "Property of the Guild" in text_of(folder / "players/harriets-revenge/crew-cards.pdf")
    assert "Whoever is late brings them." in text_of(folder / "players/reference.pdf")


def test_every_variable_of_a_documented_template_is_named():
    rows = re.findall(r"^\| `([\w-]+\.html)`(.*)", (ROOT / "docs/templates.md").read_text("utf-8"), re.M)
    pinned = json.loads(PINNED.read_bytes())
    assert len(rows) > 5
    for template, words in rows:
        names = {name for name in pinned[f"template {template}"] if name.isidentifier()}
        assert {name for name in names if f"`{name}`" not in words} <= {"title", "sheet", "in_pieces"}
