"""The homeworld's paper reports what the crew did, and does not repeat itself."""

import re
from collections import Counter
from string import Formatter

import pytest

from sfprint.campaign.record.voyages import Voyage
from sfprint.campaign.story_views import Bulletin, NewsView, news_view
from sfprint.campaign.views import player_view
from sfprint.documents.story.newspaper import newspaper
from sfprint.documents.story.reporting import RUN, StockTexts, lead_story, texts
from sfprint.files.packaged import packaged_yaml
from sfprint.starfaring import book
from sfprint.starfaring.story.laying import with_story
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.story.progress import rumours_for
from sfprint.starfaring.things import changed
from tests.measuring import measured
from tests.pages import page_texts, pdf_of, rolled, text_of

WORLD = """\
format: 2
name: Test
recipe: {seed: quokka}
homeworld: {name: Damaris, lender: the Office, description: Contracts here are sung before witnesses.}
cluster:
  systems:
    - {id: s01, name: Hope, position: [3, 4, 0], stars: [red giant], planets: [{type: airless}, {type: jovian}]}
    - {id: s02, name: Kemp *Turn*, position: [0, -3, 4], crystals: true}
    - {id: s03, name: Houyi, position: [1, 1, 1], life: interplanetary, planets: [{type: terrestrial}]}
    - {id: s04, name: Meg, position: [2, 1, 1]}
    - {id: s05, name: Velir, position: [2, 2, 1]}
species:
  - {name: Aurak, home: s03, body: They are plated., custom: They vote on smells., wants: ALIEN-WANT}
ships:
  - id: packet
    name: Packet
    cash: 1000
    loan: {principal: 10000, owed: 12000}
    crew: [{id: lin, name: Lin Manaia, occupation: Captain, quirk: Knits during emergencies.}, {id: bo, name: Bo Deng}]
  - {id: rival, name: Rival, crew: [{name: Other}]}
handouts:
  - {name: Early talk, style: rumour, text: FIRST-RUMOUR}
  - {name: Later talk, style: rumour, trip: 2, text: SECOND-RUMOUR}
threads:
  - name: Clause Nine
    truth: TRUTH-WORD
    clock: [{trip: 2, text: GM-TICK, headline: "Court: sing it", news: PUBLIC-TICK, advert: PUMP-ADVERT}]
"""


@pytest.fixture
def paper(sfprint, tmp_path):
    """Plays some commands, and reads a ship's paper."""
    (tmp_path / "campaign.yaml").write_text(WORLD)

    def read(*commands, ship="packet"):
        for command in commands:
            sfprint("play", *command.split())
        sfprint("print", "--only", "news")
        return text_of(tmp_path / "players" / ship / "news.pdf")

    return read


def test_before_the_first_trip_it_sees_the_ship_off(paper):
    text = paper()
    assert all(words in text for words in ("The Daily Refrain", "PACKET", "Lin Manaia", "FIRST-RUMOUR", "12,000"))
    assert "Due after trip 3 6,000" in text
    assert not re.search("SECOND-RUMOUR|-TICK|PUMP-ADVERT|TRUTH|Hope|quokka", text)


def test_it_reports_the_trip_and_moves_the_clock(paper):
    text = paper("trip Hope Houyi --contact Houyi --ship packet", "repay 1500 --ship packet")
    rewards = rolled().house_rules.reward
    earned = 2 * rewards("star") + 3 * rewards("planet") + rewards("contact")
    for words in (f"{earned:,} mc.", "a red giant", "two planets", "Aurak", "They vote on smells.", "SING IT"):
        assert words in text
    assert all(words in text for words in ("PUBLIC-TICK", "PUMP-ADVERT", "SECOND-RUMOUR", "Due after trip 3 4,500"))
    assert not re.search("FIRST-RUMOUR|GM-TICK|ALIEN-WANT|Kemp|Meg", text)
    assert not re.search("Hope|Houyi|Aurak|PUBLIC-TICK", paper(ship="rival"))


def test_it_tells_of_the_last_trip_only_and_nothing_of_one_under_way(paper):
    text = paper("trip Hope --ship packet", "trip s02 --ship packet", "trip Meg --stay-out --ship packet")
    assert "Kemp *Turn*" in text and "Star Crystals" in text
    assert not re.search(r"Hope\b|Meg", text)


def test_a_death_typed_up_afterwards_leads_the_paper_once(paper):
    text = paper("trip Hope --ship packet", "set bo dead=true")
    assert any(
        deck.format(ship="Packet", dead="Bo Deng", home="Damaris") in text for _, deck, _ in texts()["leads"]["death"]
    )
    assert "Bo Deng" not in paper("trip Meg --ship packet")


def busy_issue(campaign, trip, **voyage):
    """After a trip to three more stars."""
    systems = campaign.cluster.systems[: 3 * trip]
    ship = campaign.ships[0]
    known = {"surveyed": tuple(system.id for system in systems), "peoples": tuple(kin.id for kin in campaign.species)}
    view = player_view(campaign, changed(ship, state=changed(ship.state, trips=trip - 1, **known)))
    visited = tuple(system.name for system in systems[-3:])
    return view, Voyage(days=9, surveyed=visited, earned=4_000, **voyage)


@pytest.mark.parametrize("seed", ["quince-88", "7"])
def test_five_issues_in_a_row_repeat_nothing(seed):
    """Even if every trip goes the same way. Only headings, the lender's figures and the terms of a clue may recur."""
    campaign, seen = with_story(rolled(seed)), Counter()
    for trip in range(1, 1 + RUN):
        view, voyage = busy_issue(campaign, trip, hazards=("derbis", "slish"), fought=True)
        ship = campaign.ships[0]
        news = news_view(campaign, changed(ship, state=changed(ship.state, trips=trip - 1)))
        text = text_of(pdf_of(lambda sheet, parts=(view, news, voyage): newspaper(*parts, sheet)))
        for rumour in rumours_for(campaign, trip):
            text = text.replace(" ".join(Names(campaign).clue(rumour.facts).split())[1:], f" {rumour.id} ")
        standing = rf"{campaign.homeworld.lender}|NOTICE TO A BORROWER|Repaid so far.*?(Due|Overdue)\D*[\d, ]+"
        words = re.sub(
            rf"{standing}|SMALL ADVERTISEMENTS One credit a word|Heard on the Docks", "", text, flags=re.IGNORECASE
        ).split()
        assert len(words) > 400
        seen.update({tuple(words[at : at + 7]) for at in range(len(words) - 6)})
    assert [" ".join(run) for run, count in seen.items() if count > 1] == []


def lists_in(entry, path=()):
    if isinstance(entry, list):
        yield path, entry
    elif path[-1:] not in (("customs",), ("climates",)):
        for key, inner in entry.items():
            yield from lists_in(inner, (*path, key))


def test_every_list_deals_evenly_into_five_issues():
    for path, entries in lists_in(texts()):
        assert entries and len(entries) % RUN == 0 and len(set(map(str, entries))) == len(entries), path
    assert {ware for ware, *_ in texts()["displays"]} <= set(book.store())


def test_every_homeworld_has_its_own_title_and_weather():
    words = packaged_yaml("starfaring/words/v1/homeworlds.yaml")
    for table, part in (("customs", "custom"), ("climates", "land")):
        assert [sum(phrase in text for phrase in texts()[table]) for text in words[part]] == [1] * len(words[part])


def test_every_kind_of_lead_can_be_written_in_every_issue():
    campaign, kinds = rolled("quince-88"), set()
    peopled = next(system for system in campaign.cluster.systems if system.intelligent).name
    everywhere = [(system.name,) for system in campaign.cluster.systems]
    view, _ = busy_issue(campaign, 10)
    eventful = {"hazards": tuple(texts()["hazards"]), "fought": True, "won": True, "rebuffed": (peopled,)}
    voyages = [Voyage(), Voyage(dead=("Bo",)), Voyage(befriended=(peopled,)), Voyage(**eventful)]
    voyages += [Voyage(surveyed=names) for names in (*everywhere, sum(everywhere, ()))]
    fates = (changed(view.ship, state=changed(view.ship.state, **{fate: True})) for fate in ("lost", "seized"))
    cases = [(view, voyage) for voyage in voyages] + [(changed(view, ship=ship), None) for ship in fates]
    cases += [(changed(view, scenario=scenario), None) for scenario in ("exploration", "contest", "attack")]
    for issue in range(1, RUN + 1):
        for seen, voyage in cases:
            lead = lead_story(seen, voyage, StockTexts(seen, issue))
            assert lead.paragraphs and not any(field for _, field, *_ in Formatter().parse(" ".join(lead.paragraphs)))
            kinds.add(lead.kind)
    assert kinds == set(texts()["leads"])


@pytest.mark.parametrize("options", [{"paper": "letter"}, {"theme": "large-print"}])
def test_what_has_no_room_goes_overleaf_and_nothing_is_lost(options):
    view, voyage = busy_issue(rolled("7"), 3)
    told = [" ".join(f"story{at}word{word}" for word in range(60)) for at in range(6)]
    news = NewsView(trip=3, rumours=(), bulletins=tuple(Bulletin(headline="A headline", news=text) for text in told))
    pdf = pdf_of(lambda sheet: newspaper(view, news, voyage, sheet), **options)
    assert len(page_texts(pdf)) > 1
    assert sorted(re.findall(r"story\dword\d+", text_of(pdf))) == sorted(" ".join(told).split())
    assert all(page.box.holds(letter.box, 5) for page in measured(pdf) for letter in page.letters)
