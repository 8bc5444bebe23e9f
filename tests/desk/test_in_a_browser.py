"""Each screen's jobs, in Chromium, with the files checked afterwards."""

import base64
import io
import re
import shutil

from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from sfprint import api
from tests.desk.driving import here, pages_of

DROP = """(zone, picture) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(picture), c => c.charCodeAt())], "me.png"));
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
LABEL_BOXES = (
    "all => all.map(text => text.getBBox()).map(box => [box.x, box.y + 2, box.x + box.width, box.y + box.height - 2])"
)


def system(game, system_id="s01"):
    return api.thing_at(game.state(), system_id)


def ship(game):
    return game.state().ships[0]


def by_hand(game, old, new):
    file = game.folder / "campaign.yaml"
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


def pages_in(file):
    return [page.extract_text() for page in PdfReader(file).pages]


def test_every_page_is_sound_at_1024_pixels(screen, game):
    game.play.start("First light")
    game.play.give(game.state().handouts[0].id)
    seen_as = [f"{here(game)}/as/{ship(game).id}/{name}" for name in ("world", "ships", "story", "journal")]
    for address in [*pages_of(game), *seen_as]:
        screen.open(address)
        screen.inspect()


def test_from_a_new_campaign_to_its_book_and_back_and_a_sequel(screen, desk):
    screen.open(desk.address)
    assert "token" not in screen.page.url
    screen.fill({"Name": "Far Lantern"})
    screen.tick("US Letter")
    screen.press("More choices")
    screen.fill({"Systems": "many"})
    screen.shows("“many” is not a whole number", "div.field:has([name=stars])")
    screen.fill({"Systems": 2, "Story threads": 0})
    screen.shows("2 systems", ".new")
    first_seed = screen.field("Seed").input_value()
    screen.press("Roll another")
    seed, previewed = screen.field("Seed").input_value(), screen.page.locator(".berth h2").inner_text()
    assert seed != first_seed
    assert not (desk.folder / "far-lantern").exists()
    screen.inspect()
    screen.press("Start Far Lantern")
    world = api.open_campaign(desk.folder / "far-lantern").state()
    assert (world.recipe.seed, world.ships[0].name, world.print.paper) == (seed, previewed, "letter")

    screen.press("Journal", "Make the book")
    screen.shows("Open far-lantern-archive.pdf", "#notice")
    book = desk.ask(screen.page.evaluate("opened")).body
    screen.press("Campaigns", "A sequel")
    screen.fill({"To follow": "far-lantern", "Its name": "Farther Lantern"})
    screen.press("Start the sequel")
    assert api.open_campaign(desk.folder / "farther-lantern").state().ships[0].name == previewed

    screen.press("Campaigns", "Open a campaign book")
    screen.page.locator("[name=file]").set_input_files({"name": "b.pdf", "mimeType": "application/pdf", "buffer": book})
    screen.press("Restore the campaign")
    assert api.open_campaign(desk.folder / "far-lantern-v2").state() == world
    for name in ("far-lantern", "far-lantern-v2", "farther-lantern"):
        screen.open("/games")
        shutil.rmtree(desk.folder / name)


def test_the_chart_turns_and_search_narrows_it(screen, game):
    screen.open(f"{here(game)}/world")
    page, wanted = screen.page, system(game, "s05")
    star = page.locator(f".chart g[data-star={wanted.id}] use")
    before = star.get_attribute("x")
    page.locator(".chart").press("ArrowRight")
    expect(star).not_to_have_attribute("x", before)
    boxes = page.locator(".chart text").evaluate_all(LABEL_BOXES)
    clashes = [
        (a, b) for a in boxes for b in boxes if a < b and a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
    ]
    assert (len(boxes) > 9, clashes) == (True, [])

    turned = star.get_attribute("x")
    page.locator(".chart text", has_text=wanted.name).click()
    screen.shows(wanted.name, "h1")
    assert star.get_attribute("x") == turned
    screen.enter(page.get_by_label("Find a system"), wanted.name[1:].upper())
    expect(page.locator(".index li:visible")).to_have_count(1)
    expect(page.locator(".chart g[opacity='0.25']")).to_have_count(11)


def test_a_system_is_edited_locked_rolled_and_undone(screen, game):
    original, before = (game.folder / "campaign.yaml").read_bytes(), system(game)
    screen.open(f"{here(game)}/world?thing=s01")
    screen.press("parsecs out")
    screen.fill({"x, y, z": "0, 0, 0"})
    screen.page.keyboard.press("Enter")
    screen.shows("The Star Gate already lies at 0, 0, 0. Put", "div.field:has([name=position])")
    expect(screen.field("x, y, z")).to_have_value("0, 0, 0")
    screen.inspect()
    screen.page.keyboard.press("Escape")
    expect(screen.control("parsecs out")).to_be_focused()

    screen.page.locator("h1 .value").press("Enter")
    screen.fill({"Name": "Iyer’s Mark"})
    screen.press("Save the name", "Lock the name")
    expect(screen.control("Unlock the name")).to_be_focused()
    expect(screen.control("Reroll the name")).to_be_disabled()
    screen.press("Reroll the position")
    assert system(game).position != before.position
    assert (system(game).name, system(game).description) == ("Iyer’s Mark", before.description)
    screen.press("Undo: Rerolled the position", "Undo: Locked the name", "Undo: Saved")
    assert (game.folder / "campaign.yaml").read_bytes() == original

    game.play.reveal("s01")
    screen.shows("Surveyed by")
    screen.press("Reroll the star")
    screen.shows("has been surveyed")
    assert system(game).stars == before.stars
    screen.press("Roll it all the same")
    assert system(game).rerolls == 1


def test_adding_removing_importing_and_house_rules(screen, game):
    screen.open(f"{here(game)}/world")
    screen.press("Add a system")
    screen.fill({"Name": "Newfound", "Stars": "G4, nova", "Planets": 1})
    screen.press("Add the system")
    assert [star.title for star in system(game, "s13").stars] == ["G4 star", "nova"]
    screen.press("One", "Add a planet")
    assert len(system(game, "s13").planets) == 2
    screen.press("reroll all, remove", "Remove")
    assert system(game, "s13") is None

    screen.press("Spreadsheets")
    sheet = {"name": "stars.csv", "mimeType": "text/csv", "buffer": b"name,x,y,z\nSheetland,1,2,9\n"}
    screen.page.locator("[name=files]").set_input_files(sheet)
    screen.shows("1 new, 0 changed. Nothing is saved yet.")
    assert len(game.state().cluster.systems) == 12
    screen.press("Bring these in")
    assert game.state().cluster.systems[-1].name == "Sheetland"

    screen.press("House rules", "Rewards")
    screen.fill({"Wages, mc. a head a trip": 25, "Habitable": "15,000"})
    screen.press("Save the house rules", "Add a hazard")
    screen.fill({"Name": "Space whale", "What happens": "It sings."})
    screen.press("Save the hazard")
    rules = game.state().house_rules
    assert (rules.wages, rules.rewards, rules.hazards[0].name) == (25, {"habitable": 15_000}, "Space whale")


def test_a_text_editor_can_be_used_at_the_same_time(screen, game):
    name = system(game).name
    screen.open(f"{here(game)}/world?thing=s01")
    screen.page.locator("h1 .value").press("Enter")
    screen.fill({"Name": "Mine"})
    by_hand(game, f"name: {name}", "name: Theirs  # by hand")
    screen.shows("Theirs", "h1")
    expect(screen.field("Name")).to_have_value("Mine")
    screen.press("Save the name")
    screen.shows("It now reads “Theirs”", ".problem")
    assert (system(game).name, screen.field("Name").input_value()) == ("Theirs", "Mine")
    screen.press("Save mine over it")
    text = (game.folder / "campaign.yaml").read_text("utf-8")
    assert "name: Mine  # by hand" in text

    by_hand(game, "name: Mine", "nmae: Mine")
    screen.shows(f"campaign.yaml, line {text[: text.index('name: Mine')].count(chr(10)) + 1}")
    screen.inspect()
    by_hand(game, "nmae: Mine", "name: Mended")
    screen.shows("Mended", "h1")


def test_crews_the_lot_and_the_shipyard(screen, game):
    screen.open(f"{here(game)}/ships")
    screen.press("Type in a character")
    screen.fill({"Name": "Ilsa Voss", "Played by": "Sam", "Mentality": 130, "Health": 500})
    screen.press("Sign them on")
    screen.shows("passes the limit of 99", "div.field:has([name=health])")
    screen.fill({"Health": 14})
    screen.press("Sign them on")
    ilsa = ship(game).crew[-1]
    assert (ilsa.name, ilsa.player, ilsa.mentality, ilsa.health) == ("Ilsa Voss", "Sam", 130, 14)

    Image.new("RGB", (40, 50), "teal").save(picture := io.BytesIO(), "PNG")
    screen.page.locator("a.person", has_text="Ilsa Voss").evaluate(DROP, base64.b64encode(picture.getvalue()).decode())
    expect(screen.page.locator("a.person image")).to_have_count(1)
    assert (game.folder / ship(game).crew[-1].portrait).read_bytes() == picture.getvalue()

    screen.press("Hiring hall")
    hired = screen.page.locator(".person b").first.inner_text()
    screen.press("Sign on")
    assert ship(game).crew[-1].name == hired
    screen.press("Used-ship lot")
    offered = screen.page.locator(".card h2").first.inner_text()
    screen.press(f"Take {offered}", "Shipyard")
    price = int(screen.page.locator(".tray dd").first.inner_text().replace(",", ""))
    screen.fill({"Name": "Thistle", "Warp": 5})
    screen.shows(f"{price + 3_000:,}", ".tray dd")  # the book's price for a warp
    screen.press("Build her")
    _, used, built = game.state().ships
    assert (used.name, built.name, built.warp, built.cash) == (offered, "Thistle", 5, 100_000 - price - 3_000)


def test_a_handout_is_drawn_as_it_is_typed_and_a_thread_is_edited(screen, game):
    screen.open(f"{here(game)}/story")
    expect(screen.page.get_by_role("img", name="A map of the clues")).to_be_visible()
    screen.press("Add a tick")
    screen.fill({"Before trip": 9, "What happens": "The sky falls."})
    screen.press("Save the tick")
    assert game.state().threads[0].clock[-1].text == "The sky falls."
    screen.press("The sky falls.", "Remove")
    assert game.state().threads[0].clock[-1].trip != 9

    screen.press("Add to the cast")
    screen.fill({"Name": "Perpetua", "Met at": "home"})
    screen.press("Add them", "Add a handout")
    assert (game.state().cast[-1].name, game.state().cast[-1].at) == ("Perpetua", "home")
    screen.fill({"Name": "Wanted", "Style": "notice", "Text": "Anybody."})
    screen.press("Add the handout")
    screen.fill({"Text": "Last seen at "})
    screen.enter(screen.page.get_by_role("combobox", name="Put in a name"), "s01")
    screen.press("Put it in")
    screen.page.keyboard.type(".")
    expect(screen.page.locator("#prop")).to_contain_text(system(game).name)
    assert game.state().handouts[-1].text == "Anybody."
    screen.press("Save the handout")
    assert game.state().handouts[-1].text == "Last seen at {s01}."


def first_with_a_save(game):
    """A peopled system whose scene has a saving roll, and the number of the option that calls for it."""
    ours = game.play.status().ships[0]
    for each in (each for each in game.state().cluster.systems if each.intelligent and each.scene):
        for number, option in enumerate(api.Arrival.at(ours, each).script.options, 1):
            if option.success and not option.die_needs:
                return each, number
    raise AssertionError("The seed has no such scene.")


def test_an_evening(screen, game):
    def past_any_hazards():
        while ship(game).state.hazard:
            screen.press("Skip it")

    goal, option = first_with_a_save(game)
    screen.open(f"{here(game)}/play")
    screen.press("Begin a session")
    screen.fill({"Its title": "First light"})
    screen.press("Begin session 1", "Give it", "Buy")
    screen.fill({"What": "Rifle", "How many": 2})
    screen.press("Try it first")
    screen.shows("Nothing is recorded yet")
    assert ship(game).equipment == ()
    screen.page.locator(".next").press("Enter")
    screen.shows("Just now")
    assert (len(ship(game).state.handouts), len(ship(game).equipment)) == (1, 1)

    screen.fill({"To": goal.id})
    screen.shows("Risk of a hazard")
    screen.page.locator(".next").press("Enter")
    screen.shows("Undo travel")
    past_any_hazards()
    screen.shows(goal.description)
    screen.page.locator(f"[name=option][value='{option}']").press("Space")
    events = len(game.play.log().events)
    screen.field("Die 1").focus()
    screen.page.keyboard.type("6665")  # doubles roll on
    screen.shows(re.compile(r"Success\s+23\s+needing"), ".outcome")
    screen.inspect()
    assert len(game.play.log().events) == events
    screen.press("Apply the outcome")
    assert game.play.log().events[-1].entry.event.rolls[0].faces == (6, 6, 6, 5)

    screen.press(f"Survey {goal.name}")
    past_any_hazards()
    screen.fill({"It is": "true"})
    screen.press("Make contact")
    assert goal.id in ship(game).state.surveyed
    assert goal.id in ship(game).state.befriended

    screen.press("Something else", "Make a ruling")
    screen.fill({"Value": "1d6", "Why, for the journal": "A bet"})
    screen.press("The table’s own dice")
    screen.fill({"Each die, in the order thrown": 7})
    cash = ship(game).cash
    screen.press("Record the ruling")
    screen.shows("cannot show", "div.field:has([name=dice])")
    screen.fill({"Each die, in the order thrown": 4})
    screen.press("Record the ruling")
    assert ship(game).cash == cash + 4
    screen.press("Undo ruling")
    assert ship(game).cash == cash

    screen.press("Something else", "Fight")
    screen.tick("Robot ships, rolled")
    screen.fill({"How many to roll": 1, "Miles apart": 100_000})
    screen.press("The odds")
    screen.shows("trial fights")
    screen.inspect()
    screen.press("Fight a turn")
    screen.shows("Turn 2, at")
    screen.inspect()
    screen.press("Undo fight")
    screen.fill({"To": "home"})
    screen.page.locator(".next").press("Enter")
    screen.shows("Undo travel")
    past_any_hazards()
    screen.shows("ending trip 1", ".table .public")
    screen.press("Repay the loan")
    screen.fill({"Megacredits": "1,000"})
    screen.page.keyboard.press("Enter")
    screen.shows("Undo repayment")
    assert (ship(game).state.trips, ship(game).state.repaid) == (1, 1_000)
    screen.press("End the evening", "Read the journal")
    screen.shows("First light", "h1")


def test_a_hazard_takes_the_place_of_the_scene(screen, game):
    api.change(game, "", {"house_rules.hazard_roll": "2"})
    game.play.travel("s01")
    game.edit.add_ship("Wide" * 25)  # whose button must not push the page sideways
    hazard = ship(game).state.hazard
    screen.open(f"{here(game)}/play")
    screen.shows(hazard.title, ".table .secret h2")
    screen.shows(api.describing.hazard_rule(hazard, game.state().house_rules)[:20], ".table .secret")
    screen.inspect()
    screen.tick("Stop here afterwards")
    screen.press("Play the hazard")
    assert game.play.log().events[-1].entry.type == "resolve"
    assert ship(game).state.hazard != hazard


def test_the_trip_sheet_and_correcting_the_journal(screen, game):
    (goal, option), member = first_with_a_save(game), next(each for each in ship(game).crew if each.health)
    other = next(each for each in game.state().cluster.systems if each != goal)
    screen.open(f"{here(game)}/play?do=trip")
    screen.fill({"System 1": goal.id, "System 2": other.id, "Scene 1 is at": goal.id, "Option of scene 1": str(option)})
    screen.fill({"Save of scene 1": "true", "Shiva": 2, f"{member.name}: Radiation": "lots"})
    screen.tick("System 1 was friendly")
    screen.tick("System 2 was not surveyed")
    screen.press("Record the trip")
    expect(screen.field(f"{member.name}: Radiation")).to_have_attribute("aria-invalid", "true")
    assert game.play.log().events == []
    screen.inspect()
    screen.fill({f"{member.name}: Radiation": 3})
    screen.press("Record the trip")
    state = ship(game).state
    assert (state.trips, state.surveyed, state.befriended, state.damage.shiva) == (1, (goal.id,), (goal.id,), 2)
    assert (len(state.scenes), api.thing_at(game.state(), member.id).state.radiation) == (1, 3)

    screen.fill({"Add a note to the journal": "Teh crew sang."})
    screen.page.keyboard.press("Enter")
    screen.shows("Undo note")
    screen.press("Journal", "Correct", "Teh crew sang.")
    screen.fill({"It should read": "The crew sang."})
    screen.press("Save the correction", "Take it back: event 1.2", "Read")
    screen.shows("The crew sang.", ".passages")
    assert (ship(game).state.damage.shiva, ship(game).state.trips) == (0, 1)


def test_printing_what_changed(screen, desk, shelve, small_printed):
    game = shelve(small_printed)
    api.change(game, "s02", {"secret": "The kettle is on."})
    api.change(game, ship(game).crew[0].id, {"equipment": ["Tin whistle"]})
    screen.open(f"{here(game)}/print")
    screen.shows("Print what changed (3 pages)")
    screen.shows("Gazetteer", ".documents .changed")
    expect(screen.page.locator(".documents img").first).to_have_js_property("naturalWidth", 300)
    screen.inspect()
    screen.tick("Crew cards")
    screen.press("Print what changed (1 page)")
    (page,) = pages_in(io.BytesIO(desk.ask(screen.page.evaluate("opened")).body))
    assert "The kettle is on." in page
    screen.shows("Print what changed (2 pages)")

    screen.press("Phone companion")
    assert "Tin whistle" in desk.ask(screen.control("Save companion.html").get_attribute("href")).text
    screen.press("More to print", "Print the form")
    assert pages_in(game.folder / "players" / "blank-card.pdf")
    api.change(game, ship(game).id, {"past": "She was a dredger."})
    assert (
        "dredger"
        in pages_in(io.BytesIO(desk.ask(f"{here(game)}/paper/players/{ship(game).id}/ship-sheet.pdf").body))[0]
    )

    screen.press("Back to the documents")
    screen.fill({"Cards": "fold"})  # by way of the other, and back
    screen.page.keyboard.press("ArrowUp")
    screen.shows("Saved", "#notice")
    screen.settle()
    assert game.state().print.cards == "fronts"
    assert len(pages_in(game.folder / "players" / ship(game).id / "crew-cards.pdf")) == 1


def test_the_board_games(screen, desk):
    screen.open("/games")
    screen.press("The Orions, solo")
    screen.fill({"Seed": "vega"})
    screen.inspect()
    screen.press("Print the kit", "Play their turn")
    screen.inspect()
    folder = desk.folder / "starforce-orions-vega"
    assert len(api.starforce.OrionsGame(folder).record().history) == 1
    assert desk.ask(screen.page.locator(".documents a").first.get_attribute("href")).body.startswith(b"%PDF")
    assert desk.ask(f"/games/file/{folder.name}/secrets.yaml").status == 404

    screen.press("Charts and sheets", "Print the charts")
    assert "Outreach" in pages_in(desk.folder / "outreach-sheets" / "charts.pdf")[0].title()
    screen.press("Look up a table", "Exploration")
    screen.fill({"StarFleets": 3})
    screen.press("The odds")
    screen.shows("in 6")
    screen.press("A new ledger")
    screen.fill({"The game’s name": "Long Night", "Players": "Ann, Bo"})
    screen.press("Open the ledger", "Change a total by hand")
    screen.fill({"Player": "Bo", "Or to": 70})
    screen.press("Record it")
    screen.inspect()
    assert api.outreach.Ledger(desk.folder / "outreach-long-night").standings().game.player("Bo").points == 70
