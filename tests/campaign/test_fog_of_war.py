"""A marker goes into every text that a ship has no right to, picture files included."""

import yaml
from PIL import Image

from tests.pages import bookmarks, reader, text_of

MARKER = "zzyzx"
SECRET_SIZE, KNOWN_SIZE = (37, 41), (43, 47)


def marked(*fields):
    return {field: f"{MARKER}.png" if field in ("image", "portrait") else MARKER for field in fields}


def world():
    secret, seen = marked("secret"), marked("secret", "notes", "image")
    scene = marked("title", "situation", "choice", "roll", "stake")
    unsurveyed = seen | marked("description") | {"scene": scene, "planets": [seen | {"type": "airless"}]}
    unsurveyed["life"] = marked("habitat") | {"level": "pre-atomic"}
    stranger = seen | marked("name", "occupation", "quirk", "portrait") | {"equipment": [MARKER]}
    ship = seen | marked("past") | {"equipment": [MARKER], "crew": [stranger]}
    people = seen | marked("body", "custom", "wants", "taboo", "portrait")
    systems = [
        secret | {"id": "known", "name": "Known", "position": [0, 0, 1], "scene": scene, "image": "known.png"},
        unsurveyed | {"id": f"{MARKER}-far", "name": "Far", "position": [0, 3, 0]},
        unsurveyed | {"id": "dark", "name": "Dark", "position": [2, 0, 0], "hidden": True},
        unsurveyed | {"id": "unseen", "name": MARKER, "position": [9, 0, 0], "hidden": True},
    ]
    systems[0]["life"] = {"level": "pre-atomic"}
    alien = secret | {"name": "Ann", "kind": "alien", "species": f"{MARKER}-kin"}
    return {
        "name": "Fog",
        "recipe": {"seed": MARKER},
        "house_rules": {"hazard_roll": 13},
        "cluster": {"systems": systems},
        "ships": [
            secret | {"name": "Ours", "crew": [alien], "equipment": ["Star finder"], "brahma": 99, "vishnu": 50},
            ship | {"name": "Rival"},
        ],
        "opponents": [ship | {"name": "Foe"}, ship | {"id": "lurker", "name": MARKER}],
        "species": [
            people | {"id": f"{MARKER}-kin", "name": "Kin"},
            people | {"name": MARKER, "home": f"{MARKER}-far"},
            marked("secret", "wants", "taboo") | {"id": f"{MARKER}-hosts", "name": "Hosts", "home": "known"},
        ],
    }


def picture_sizes(pdf):
    return {picture.image.size for page in reader(pdf).pages for picture in page.images}


def test_no_marker_reaches_a_keepsake_a_journal_or_a_handout(sfprint, tmp_path):
    (tmp_path / "campaign.yaml").write_text(yaml.safe_dump(world()))
    Image.new("RGB", SECRET_SIZE).save(tmp_path / f"{MARKER}.png")
    Image.new("RGB", KNOWN_SIZE).save(tmp_path / "known.png")
    for command in ("trip Known --contact Known --stay-out", "scan", "fight Foe --to-the-end", "home"):
        sfprint("play", *command.split(), "--ship", "ours")
    sfprint("play", "trip", "unseen", "--ship", "rival")
    for thing in ("ours", "Ann", "Hosts", "known", "Foe"):
        sfprint("play", "set", thing, f"secret={MARKER}2")
    sfprint("archive", "--as", "ours", "-o", "keepsake.pdf")
    sfprint("export", "--journal", "--as", "ours", "-o", "journal.md")
    sfprint("print", "--only", "journal", "--only", "crew-cards")

    pdfs = [tmp_path / "keepsake.pdf", *(tmp_path / "players" / "ours").glob("*.pdf")]
    seen = [sfprint("show", "--as", "ours", "--json").out, (tmp_path / "journal.md").read_text("utf-8")]
    seen += [f"{text_of(pdf)} {bookmarks(pdf)} {reader(pdf).metadata} {pdf.read_bytes()}" for pdf in pdfs]
    assert [MARKER in text.lower() for text in seen] == [False] * 5
    assert all(name in seen[2] for name in ("Hosts", "Foe", "Dark"))
    sizes = set().union(*map(picture_sizes, pdfs))
    assert (KNOWN_SIZE in sizes, SECRET_SIZE in sizes) == (True, False)
