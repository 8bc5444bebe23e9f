"""Whatever `check` passes, `print` prints."""

import io
from random import Random

import yaml
from PIL import Image

from sfprint import api
from tests.pages import text_of

MARKS = [
    *("*", "**", "~~", "`", "```\n", "\n", "\n\n", "\n- ", "\n   2. ", "\n> ", "\n# ", "\n---\n", "|", "\n-|-\n", "\\"),
    *(
        " ",
        "\t",
        "<b>",
        "{{ x }}",
        "&amp;",
        "\0",
        "\u2028",
        "\ufffc",
        "\u202e",
        "2d6",
        "W" * 70,
        "שלום",
        "星",
        "e\u0301",
    ),
]
SHAPES = ['<circle r="4"/>', '<path d="M0 0A"/>', '<use href="#no"/>', '<image href="x.png"/>', "<text>Hi</text>", ""]
FRAMES = ['viewBox="0 0 9 9"', 'viewBox="0 0 9px 9px"', 'viewBox="0 0"', 'width="0" height="0"', 'width="50%"', ""]
STYLE_FILES = [
    ("briefing.html", '<img src="gone.png">'),
    ("briefing.html", '<img src="{{ "a.png"|picture(0, 0) }}">'),
    ("briefing.html", '<p style="background: url(../outside.png)">Go.'),
    ("briefing.html", "<p>{{ view.fleet[1].name }}"),
    ("crew-cards.jinja", "{{ side().text(4, 9, member.notes) }}"),
    ("crew-cards.jinja", "{{ side().picture(4, 9, 20, 20, member.name) }}"),
    ("styles/briefing.css", "@import 'gone.css';"),
    ("themes/classic.css", ":root { --spot: bleu; --stripes: url(gone.png) }"),
    ("themes/classic.css", ":root { --spot: ; --ink: rgb(1 2); --small: big }"),
    ("themes/classic.css", ":root { --text: Nothing; --zoom: 1.5"),
]


def picture(random, folder):
    if random.random() < 0.4:
        drawing = f'<svg xmlns="http://www.w3.org/2000/svg" {random.choice(FRAMES)}>{random.choice(SHAPES)}</svg>'
        (folder / "b.svg").write_text(drawing)
        return "b.svg"
    kind, mode = random.choice([("png", "I;16"), ("png", "LA"), ("png", "1"), ("jpeg", "CMYK"), ("webp", "RGBA")])
    Image.new(mode, (random.choice([1, 900]), random.choice([1, 40]))).save(file := io.BytesIO(), kind)
    content = bytearray(file.getvalue())
    if random.random() < 0.3:
        content[random.randrange(len(content))] ^= 0xFF
    (folder / (name := random.choice(["a.png", "a.jpg"]))).write_bytes(content)
    return name


def odd_campaign(seed, folder):
    random = Random(seed)
    game = api.new_campaign("Odd", folder, seed=str(seed), stars=1, crew=1, threads=0)
    data = yaml.safe_load((folder / "campaign.yaml").read_bytes())
    (system,), (ship,) = data["cluster"]["systems"], data["ships"]
    for thing in (system, ship, member := ship["crew"][0]):
        thing["notes"] = "".join(random.choices(MARKS, k=random.choice([1, 5, 60])))
        thing["name"] += "".join(random.choices(MARKS, k=3))[:50]
    thing, field = random.choice([(member, "portrait"), (system, "image"), (ship, "image")])
    thing[field] = picture(random, folder)
    (folder / "campaign.yaml").write_text(yaml.safe_dump(data, sort_keys=False))
    if random.random() < 0.4:
        name, text = random.choice(STYLE_FILES)
        (file := folder / "templates" / name).parent.mkdir(parents=True)
        file.write_text(text)
    return game


def passes_and_prints(seed, folder):
    game = odd_campaign(seed, folder)
    if api.check(game).problems:
        return False
    game.print(only=["crew-cards", "ship-sheet", "gazetteer", "briefing"], workers=1)
    assert len([text_of(pdf) for pdf in folder.rglob("*.pdf")]) == 4
    return True


def test_whatever_check_passes_print_prints(tmp_path):
    assert sum(passes_and_prints(seed, tmp_path / str(seed)) for seed in range(6)) >= 3
