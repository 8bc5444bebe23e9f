"""The companion, opened from a file in a browser the width of a phone."""

import math
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from sfprint import api

SEED = "seed-of-the-secret"
PLANTED = "Xyzzyplugh"
NAME = "Kay </script><b>O’Neill"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """After a trip, with every prop in hand and a secret wherever one can be kept."""
    game = api.new_campaign("Far Reach", tmp_path_factory.mktemp("companion") / "game", seed=SEED)
    world, play = game.world, game.play
    seen = [system for system in world.cluster.systems if not world.house_rules.hides(system)]
    member = next(member for member in world.ships[0].crew if member.kind == "human")
    for address in (seen[0].id, member.id, world.ships[0].id, f"handouts/{world.handouts[0].id}"):
        api.change(game, address, {"secret": PLANTED})
    api.change(game, seen[2].id, {"notes": PLANTED, "description": PLANTED})
    api.change(game, member.id, {"name": NAME, "health": "12", "physique": "10"})
    play.trip([seen[0].id, seen[1].id])
    play.give([handout.id for handout in world.handouts if handout.style != "rumour"])
    play.set(member.id, ["wounds=1"])
    play.note("They want to see the **cat**.")
    play.note(PLANTED, secret=True)
    (path,) = game.print(only=["companion"], companion=True).printed
    return game, game.folder / path, seen


def opened(browser, file, scripts):
    context = browser.new_context(viewport={"width": 390, "height": 844}, java_script_enabled=scripts, has_touch=True)
    page, faults = context.new_page(), []
    page.on("request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url))
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.goto(file.as_uri())
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def phone(browser, played):
    yield from opened(browser, played[1], scripts=True)


@pytest.fixture
def preview(browser, played):
    yield from opened(browser, played[1], scripts=False)


def test_it_is_small_and_holds_no_secret_id_or_seed(played):
    game, file, seen = played
    html, world = file.read_text("utf-8"), game.state()
    words = re.sub(r'url\(data:[^)]*\)| d="[^"]*"', "", html)
    assert file.stat().st_size < 1_500_000
    ids = {thing.id for thing in (*world.things(), *world.threads)} - {species.id for species in world.species}
    assert sorted(ids & set(re.findall(r"[\w-]+", words))) == []
    private = [handout.name for handout in world.handouts if handout.to]
    unseen = [*(thread.name for thread in world.threads), *(system.scene.situation for system in seen if system.scene)]
    assert not [secret for secret in (SEED, PLANTED, seen[3].description, *private, *unseen) if secret in words]
    assert seen[0].description[:30] in words
    assert not re.search(r"https?:|\bsrc=\"(?!data:)", words)


def test_two_taps_measure_and_a_third_starts_again(phone, played):
    game, _, seen = played
    star = min(seen, key=lambda system: system.position[2])
    chart = phone.locator("#sky svg")

    def tap(name):
        chart.locator("g", has=phone.locator(f"title:text-is('{name}')")).locator("circle").first.tap(force=True)

    tap(star.name)
    expect(phone.locator("#leg h2")).to_have_text(f"{star.name} to …")
    tap("Star Gate")
    expect(phone.locator("#leg h2")).to_have_text(f"{star.name} to Star Gate")
    leg = api.route(game, ["gate", star.id]).flight.whole
    expect(phone.locator("#leg dd")).to_have_text([f"{leg.parsecs:.1f}", f"{leg.days:.1f}", str(leg.turns)])
    tap(star.name)
    expect(phone.locator("#leg dd")).to_have_text(["–"] * 3)

    disc = chart.locator("path").first
    before = disc.get_attribute("d")
    phone.mouse.move(40, 140)
    phone.mouse.down()
    phone.mouse.move(200, 160, steps=3)
    phone.mouse.up()
    expect(disc).not_to_have_attribute("d", before)


def test_a_card_keeps_its_marks_and_works_out_the_saves(phone):
    phone.get_by_role("link", name="My card").tap()
    phone.get_by_role("button", name=NAME).tap()
    card = phone.locator(".person:visible")
    expect(card).to_contain_text("Health 11 of 12")
    card.get_by_role("button", name="Cross off 1 Health").tap()
    phone.reload()
    phone.get_by_role("link", name="My card").tap()
    expect(card).to_contain_text("Health 10 of 12")
    expect(card.locator("[data-save=physique]")).to_have_text("11+")
    expect(card.locator("[data-save=health]")).to_have_text("10+")
    card.get_by_role("button", name="Not you?").tap()
    expect(phone.get_by_role("heading", name="Who are you?")).to_be_visible()


def test_nothing_is_wider_than_the_phone(phone):
    phone.evaluate("document.querySelectorAll('details').forEach(fold => { fold.open = true; })")
    for tab in ("Chart", "My card", "Papers"):
        phone.locator("nav").get_by_role("link", name=tab).tap()
        assert phone.evaluate("document.documentElement.scrollWidth") == 390


def test_all_of_it_can_be_read_with_no_script(preview, played):
    game, _, seen = played
    world = game.state()
    expect(preview.get_by_role("img", name="The cluster from above")).to_be_visible()
    expect(preview.locator("button:visible")).to_have_count(0)
    for member in world.ships[0].crew:
        expect(preview.get_by_role("heading", name=member.name, exact=True)).to_be_visible()
    expect(preview.get_by_text("They want to see the cat.")).to_be_visible()
    box = preview.locator(".health input").first
    box.check()
    expect(box).to_be_checked()

    def unfold(title):
        summary = preview.locator("summary", has=preview.get_by_text(title, exact=True)).first
        summary.click()
        return summary.locator("..")

    apart = f"{math.dist(seen[0].position, seen[1].position):.1f}"
    expect(unfold(seen[0].name).get_by_role("row", name=f"{seen[1].name} {apart}")).to_be_visible()
    unfold("Briefing and rules")
    expect(unfold("Saving rolls").get_by_text("doubles add and roll again")).to_be_visible()
    expect(unfold("Survey reports").get_by_role("heading", name=seen[1].name)).to_be_visible()
    expect(unfold(api.show_as(game, world.ships[0].id).view.handouts[-1].name).locator("svg").first).to_be_visible()


def test_it_is_kept_up_to_date_carries_the_gms_picture_and_spares_an_edited_copy(sfprint):
    sfprint("new", "Two", "--seed", 1, "--stars", 3, "--ships", 2, "--no-print")
    game = api.open_campaign()
    ours, theirs = game.state().ships
    files = [game.folder / "players" / ship.id / "companion.html" for ship in (ours, theirs)]
    assert "--companion" in sfprint("print", "--only", "companion", code=2).err
    Image.new("RGB", (40, 40), "red").save(game.folder / "face.png")
    api.change(game, ours.crew[0].id, {"portrait": "face.png"})
    assert len(sfprint("print", "--companion", "--only", "companion", "--json").json["printed"]) == 2
    assert [("data:image/" in file.read_text("utf-8")) for file in files] == [True, False]
    assert theirs.crew[0].name not in files[0].read_text("utf-8")

    files[0].write_text("mine", "utf-8")
    sfprint("play", "note", "For us alone.", "--ship", ours.id)
    assert f"players/{ours.id}/companion.html" in sfprint("print", "--only", "companion", "--json").json["printed"]
    assert files[0].with_stem("companion-yours-1").read_text("utf-8") == "mine"
    assert [("For us alone." in file.read_text("utf-8")) for file in files] == [True, False]
    sfprint("print", "--no-companion", "--only", "briefing")
    assert not any(file.exists() for file in files)
