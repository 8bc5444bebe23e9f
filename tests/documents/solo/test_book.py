"""The solo book, read back from its PDF. SOLO_SEEDS=20 walks that many books of 30 systems instead of the usual few."""

import os
import random
import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

from sfprint.dice.streams import Dice
from sfprint.documents.solo import entries as kinds
from sfprint.documents.solo.graph import APART, book_of
from sfprint.documents.solo.stars import Star, remnant_of
from sfprint.documents.solo.story import Story
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.play import journeys
from sfprint.starfaring.play.game import Game
from sfprint.starfaring.play.remnants import explode
from sfprint.starfaring.play.table_dice import TableDice
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.systems import Scene
from sfprint.starfaring.things import changed
from tests.documents.solo.reading import TURN_TO, PrintedBook, campaign_of
from tests.documents.solo.walking import walk
from tests.pages import bookmarks, page_texts, reader, text_of

MANY = int(os.environ.get("SOLO_SEEDS", 0))
BOOKS = [(str(seed), 30) for seed in range(1, MANY + 1)] or [("42", 30), ("quokka", 15)]


@cache
def printed_book(seed, stars):
    campaign = campaign_of(seed, stars)
    return campaign, PrintedBook(campaign)


@pytest.fixture(params=BOOKS, ids=lambda book: book[0])
def case(request):
    return printed_book(*request.param)


def test_every_number_leads_to_an_entry_and_every_entry_is_reached(case):
    _, book = case
    assert book.reached() == set(book.entries) == set(range(1, len(book.entries) + 1))


def test_every_turn_to_is_a_link_to_that_entry(case):
    _, book = case
    assert {place for _, place in book.links} <= book.places
    to_entries = [(words, place) for words, place in book.links if re.fullmatch(r"e\d+", place)]
    assert all(f"e{words}" == place for words, place in to_entries)
    printed = sum(len(re.findall(r"turn to \d", text)) for text in (book.first_page, *book.entries.values()))
    printed += sum(bool(re.fullmatch(r"p\d+", place)) for place in book.places)  # each paper leads back
    assert len(to_entries) == printed + len(book.stars) + sum(map(len, book.boxes.values()))


def test_every_ending_is_there_and_opens_only_to_its_clues(case):
    campaign, book = case
    given = {word for text in book.entries.values() for word in re.findall(r"and tick ([A-Z]+)", text)}
    assert campaign.threads
    for thread in map(Names(campaign).worded, campaign.threads):
        (finale,) = (n for n, text in book.entries.items() if f"{thread.ending.choices[0].name}: turn to" in text)
        assert len(book.leads(finale)) == len(thread.ending.choices) + 1
        too_late, *endings = map(int, TURN_TO.findall(book.entries[finale]))
        (truth,), (late_truth,) = set.union(*map(book.leads, endings)), book.leads(too_late)
        assert f"So ends {thread.name}. {thread.ending.spoils}" in book.entries[truth]
        assert re.search(rf"So ends {re.escape(thread.name)}\. Tick \w+\. Now", book.entries[late_truth])
        (search,) = (number for number in book.entries if finale in book.leads(number))
        words = re.search(rf"ticked two of ([A-Z, ]+ and \w+), but not \w+, turn to {finale}\.", book.entries[search])
        assert set(re.findall("[A-Z]+", words[1])) <= given <= book.words
    for fate in ("You have won", "You may keep the mugs", "posted overdue", "will not fly again"):
        assert any(fate in text for text in book.entries.values())


def test_a_walk_ends_with_the_money_and_wounds_that_play_gives(case):
    campaign, book = case
    names = {system.id: system.name for system in campaign.cluster.systems}
    made = Counter()
    for attempt in range(24):
        thread = campaign.threads[attempt % len(campaign.threads)]
        trail = [names[key] for key in (*(site.system for site in thread.sites), thread.ending.system)]
        stars = random.Random(attempt).sample(sorted(book.stars), 12)
        route = list(dict.fromkeys([*trail, *stars] if attempt % 3 == 0 else stars))[:12]
        for moves, by_pencil, by_play in walk(book, campaign, route, attempt):
            assert by_pencil == by_play, (attempt, moves)
            made.update(move for move, *_ in moves)
            made["wounded"] += any(wounds for wounds, _ in by_play[2])
    print(dict(made))
    assert set(+made) >= ({"scene"} if MANY else {"scene", "survey", "contact", "site", "ending", "home", "wounded"})


def test_a_glance_gives_nothing_away(case):
    campaign, book = case
    assert bookmarks(book.pdf) == ["How to play", "The stars", "Your log", "The entries", "The papers"]
    assert not any(thread.name in " ".join(page_texts(book.pdf)[:5]) for thread in campaign.threads)
    for text in book.entries.values():
        if "Tick S," in text:
            assert not any(re.search(rf"\b{re.escape(name)}\b", text) for name in book.stars)
    arrivals = [len(book.entries[star.entry]) for star in book.stars.values()]
    assert max(len(text) for number, text in book.entries.items() if number > 7) < 1.5 * max(arrivals)
    searches = {re.sub(r"\d+", "", text) for text in book.entries.values() if "spread your papers" in text}
    assert len(searches) == 1


@pytest.mark.parametrize("seed", range(20))
def test_entries_that_belong_together_lie_far_apart(seed):
    campaign = campaign_of(str(seed))
    book = book_of(campaign)
    assert {key.subject for key in book.entries} >= {thread.id for thread in campaign.threads}
    for key, entry in list(book.entries.items())[len(kinds.RULES) :]:
        kin = {other for other in book.entries if other.subject == key.subject} | set(kinds.exits(entry))
        assert all(abs(book.numbers[other] - book.numbers[key]) > APART for other in kin - {key, *kinds.RULES})


def test_a_remnant_pays_what_play_pays():
    campaign = campaign_of("42", rules=HouseRules(hazard_roll=13))
    for star, surveyed in product([each for each in campaign.cluster.systems if each.unstable], (False, True)):
        ours = Game(campaign, TableDice(Dice("remnant"))).fleet[0]
        entries = dict(Star(star, ours, Story(ours, Dice("words")), Dice("star")).entries())
        remnant = entries[remnant_of(star)]
        found = entries[remnant.survey.findings]
        journeys.travel(ours, journeys.goal_at(star))
        if surveyed:
            journeys.survey(ours)
        explode(ours.game, star)
        journeys.survey(ours)
        journeys.head_home(ours)
        gained = ours.ship.cash - campaign.ships[0].cash + 10 * len(ours.living)
        assert gained == (remnant.claim + found.pay_again if surveyed else found.pay) > 100_000


def test_a_gms_own_scene_a_dark_star_and_harsher_rules_are_all_printed():
    rules = HouseRules(
        escape_kthulhu=False, hazard_roll=11, hazards=[{"name": "Space <b>moths", "weight": 99, "text": "Lose a sock."}]
    )
    campaign = campaign_of("secret-seed", 3, rules)
    first, second, third = campaign.cluster.systems
    own = Scene(situation="A toll gate.", choice="Pay, or run.", save="health", stake="It costs a tooth.")
    systems = (
        changed(first, scene=own, hidden=False),
        changed(second, hidden=True, position=(1, 1, 1)),
        changed(third, scene=None),
    )
    book = PrintedBook(changed(campaign, cluster=changed(campaign.cluster, systems=systems)), paper="letter")
    assert book.reached() == set(book.entries)
    assert second.name not in book.stars
    arrival = book.entries[book.stars[first.name].entry]
    assert "A toll gate." in arrival
    assert "tooth" not in arrival
    text = text_of(book.pdf)
    assert all(words in text for words in (f"You call it {second.name}", "It costs a tooth.", "Space <b>moths"))
    assert "secret-seed" not in text


def test_new_solo_gives_nothing_away_and_the_book_folds(sfprint, tmp_path):
    said = sfprint("new", "Alone", "--seed", 42, "--stars", 15, "--solo", "--no-print")
    folder = tmp_path / "output" / "alone"
    told = sfprint("print", "--only", "book")
    campaign = campaign_of("42", 15)
    secrets = [*(thing.name for thing in campaign.story_things()), *(each.name for each in campaign.cluster.systems)]
    assert not [name for name in (*secrets, "story", "gazetteer") if name in said.out + said.err + told.out + told.err]
    book, booklet = (reader(folder / "solo" / name).pages for name in ("book.pdf", "book-booklet.pdf"))
    assert len(booklet) == -(-len(book) // 4) * 2
    assert [round(side * 25.4 / 72) for side in booklet[0].mediabox[2:]] == [297, 210]

    before = (folder / "solo" / "book.pdf").read_bytes()
    sfprint("play", "travel", campaign.cluster.systems[0].id)
    assert sfprint("print", "--only", "book", "--json").json["printed"] == []
    assert (folder / "solo" / "book.pdf").read_bytes() == before
    assert sfprint("print", "--no-solo", "--only", "briefing", "--json").json["removed"] == [
        "solo/book-booklet.pdf",
        "solo/book.pdf",
    ]


def test_solo_is_for_one_ship_exploring(sfprint, folder):
    assert "one ship" in sfprint("new", "Two", "--solo", "--ships", 2, code=2).err
    assert "exploration" in sfprint("new", "War", "--solo", "--scenario", "attack", code=2).err
    assert "--solo" in sfprint("print", "--only", "book", code=2).err
