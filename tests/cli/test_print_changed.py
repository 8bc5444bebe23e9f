from pypdf import PdfReader

from sfprint import api


def pages_of(file):
    return [page.extract_text() for page in PdfReader(file).pages]


def test_it_gathers_only_the_pages_that_differ_from_those_on_paper(sfprint, printed, tmp_path):
    assert sfprint("print", "--changed", "-o", "none.pdf", "--json").json["changed"] == {}
    assert not (tmp_path / "none.pdf").exists()

    game = api.open_campaign(printed)
    api.change(game, "s02", {"secret": "The kettle is on."})
    sfprint("print")  # which puts nothing on paper
    api.change(game, game.state().ships[0].crew[0].id, {"equipment": ["Tin whistle"]})
    changed = sfprint("print", "--changed", "-o", "first.pdf", "--json").json["changed"]
    cards = f"players/{game.state().ships[0].id}/crew-cards.pdf"
    assert list(changed) == ["gm/gazetteer.pdf", cards]
    assert changed[cards] == [1, 2]  # a card's back goes with its front
    gazetteer, *card_pages = pages_of("first.pdf")
    assert "The kettle is on." in gazetteer
    assert "Tin whistle" in "".join(card_pages)

    assert "No page has changed" in sfprint("print", "--changed", "-o", "second.pdf").err


def test_on_both_sides_of_the_paper_cards_get_their_own_backs_and_props_get_none(sfprint, printed):
    sfprint("add", "cast", "Osip Tull")
    sfprint("add", "handout", "Lost", "--text", "One cat.")
    sfprint("print", "--only", "cast-cards", "--only", "handouts")
    game = api.open_campaign(printed)
    paths = ["gm/scenario.pdf", "gm/cast-cards.pdf", "gm/handouts.pdf", "players/briefing.pdf"]
    scenario, cards, props, briefing = (pages_of(printed / path) for path in paths)
    assert (len(scenario), len(cards), len(briefing)) == (1, 2, 1)
    api.gather_pages(game, "both-sides.pdf", paths=paths, whole=True)
    backed = [side for page in props for side in (page, "")]
    assert pages_of("both-sides.pdf") == [*scenario, "", *cards, *backed, *briefing]

    api.change(game, "", {"print.cards": "fold"})
    api.gather_pages(game, "one-side.pdf", paths=paths, whole=True)
    assert pages_of("one-side.pdf") == [*scenario, *cards, *props, *briefing]


def test_it_needs_a_file_and_keeps_secrets_from_the_players(sfprint, printed):
    assert "go together" in sfprint("print", "--changed", code=2).err
    api.change(api.open_campaign(printed), "s02", {"secret": "The kettle is on."})
    leak = printed / "players" / "new.pdf"
    assert "secrets" in sfprint("print", "--changed", "--only", "gazetteer", "-o", leak, code=2).err
    assert not leak.exists()
