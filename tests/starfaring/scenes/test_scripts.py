"""Every scene's data is checked against its prose, which is read here by other means than wrote the data."""

import re

import pytest

from sfprint.dice.grammars import fill
from sfprint.dice.streams import Dice
from sfprint.starfaring.rolling.words import word_list
from sfprint.starfaring.scenes.matching import FILES, script_of, scripts
from sfprint.starfaring.systems import Scene
from tests.pages import rolled

PROSE = {scene["title"]: scene for file in FILES for scene in word_list(f"scenes/{file}")}
NUMBERS = {"a": "1", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
CRYSTALS = ("brahma", "shiva", "vishnu")
# Figures that the prose gives by reference, as in “loses the gear” or “takes 1 away”.
IMPLIED = {
    "failure": {
        "The Blind Side": {"money": 400}, "The Dust Bowl": {"money": 400}, "Flash Flood": {"money": 400},
        "The Breathing Star": {"money": 400}, "The Hill That Wasn’t": {"money": 400}, "Spare Parts": {"money": 300},
        "A Taste for Gaskets": {"money": 300}, "Landing Fee": {"money": 500}, "Previous Visitors": {"money": 900},
        "The Long Drop": {"money": 800}, "The Slingshot": {"turns": "2"},
        "Dead Weight": {"money": 200, "turns": "1"}, "The Culture": {"money": 200, "turns": "2"},
        "Almost Clever": {"turns": str(2 + 2)}, "The Dynamo": {"vishnu": 1}, "A Good Place for Repairs": {"vishnu": 1},
        "Fixed": {"brahma": 1}, "Anything to Declare?": {"brahma": 1}, "The Obsolete Model": {"brahma": 1},
        "Free Tuning": {"brahma": 2},
    },
    "success": {"The Long Drop": {"money": 800}},
    "success by luck": {"The Canals": {"money": 500}},
    "failure by luck": {"The Canals": {"money": 1000 - 500}},
    "result": {
        "The Blind Side": {"money": 400}, "The Last of Them": {"money": 800}, "Exclusive": {"money": 800},
        "Previous Visitors": {"money": 900}, "A Place to Hide": {"money": 300 - 100}, "Imprinted": {"money": 500 - 200},
        "Is It Going to Go?": {"turns": "3"},
    },
}  # fmt: skip
FAILURE_PAYS = ("The Long Drop", "Pea-Souper", "Wanted: An Enemy", "The Exile")
EARNS_AT_A_COST = ("Imprinted", "The Long Drop", "Ring of Great Price", "Naming Rights")
PAYS = re.compile(
    r"^(Pay|Ransom|Buy|Lift now|Hold the wedding)|\b(pay|lose|write (it )?off|spend|fine at|buy|offer"
    r"|leave (now without|\d)"
    r"|accept|cut loose|drop the boom|add a|settle for 400|draw them off|flush|breaks|of (damage|landing gear|flares))"
)


def scene_from(prose):
    return Scene(
        **{key: fill(text, Dice(1), lambda _: "the wotsits") for key, text in prose.items() if isinstance(text, str)}
    )


def figures_in(text):
    found = {("money", int(sum_.replace(",", ""))) for sum_ in re.findall(r"(\d[\d,]*) mc", text)}
    found |= {("health", dice) for dice in re.findall(r"(\d(?:d\d)?) (?:of their )?Health", text)}
    found |= {("contact", int(bonus.replace("−", "-"))) for bonus in re.findall(r"[+−]\d", text)}
    turns = re.findall(r"\b(a|two|three|four|five|\dd6) (?:more )?turns?\b", re.sub("rolled twice for \\w+", "", text))
    found |= {("turns", NUMBERS.get(count, count)) for count in turns}
    crystals = re.findall(r"(\d) (?:(?:from|to|of) the )?(Brahma|Shiva|Vishnu)", text)
    return found | {(name.lower(), int(points)) for points, name in crystals}


def figures_of(result):
    points = {name: getattr(result.damage, name) or getattr(result.gains, name) for name in CRYSTALS}
    figures = points | {
        "money": abs(result.money),
        "health": result.wounds or result.heals,
        "contact": result.contact,
        "turns": result.turns or (result.turns_saved not in (0, "half") and str(result.turns_saved)),
    }
    return {(kind, figure) for kind, figure in figures.items() if figure}


def clauses(prose):
    """Each result of a scene, with the words that tell of it."""
    options = script_of(scene_from(prose)).options
    halves = prose["choice"].rsplit(", or ", 1)
    before, success, failure = re.split(r"Success|[Ff]ailure", prose["stake"])
    for option, half in zip(options, halves, strict=True):
        words = {"result": before, "success": success, "failure": failure}
        for name, result in option.results.items():
            if option.die_needs:
                yield f"{name} by luck", result, half
            else:
                yield name, result, half + words[name] + prose["roll"].partition(";")[2] * (name == "result")


def test_there_is_a_script_for_each_of_the_210_scenes():
    assert len(PROSE) == 210
    assert [title for file in FILES for title in scripts(file)] == list(PROSE)


@pytest.mark.parametrize("file", FILES)
def test_the_figures_of_each_result_are_those_of_its_prose(file):
    wrong = []
    for prose in word_list(f"scenes/{file}"):
        for name, result, words in clauses(prose):
            said, held = figures_in(words), figures_of(result)
            implied = IMPLIED[name].get(prose["title"], {})
            said = {figure for figure in said if figure[0] not in implied} | set(implied.items())
            if said != held:
                wrong.append((prose["title"], name, said - held, held - said))
    assert wrong == []


def test_money_crystals_and_health_move_the_way_that_the_prose_says():
    wrong = []
    for title, prose in PROSE.items():
        for name, result, words in clauses(prose):
            if name == "result":
                paid = bool(PAYS.search(words)) and title not in EARNS_AT_A_COST
            else:
                paid = name.startswith("failure") and title not in FAILURE_PAYS
            gained = result.gains.brahma + result.gains.shiva + result.gains.vishnu
            facts = {
                "money": not result.money or (result.money < 0) == paid,
                "crystal": bool(gained) == bool(re.search(r"adds \d to", words)),
                "healing": bool(result.heals or result.cures) == ("heal" in words.replace("Health", "")),
                "everyone": result.everyone <= bool(re.search("everyone|each", words)),
                "hazards": bool(result.hazard_rolls) == bool(re.search("hazards|extra hazard", words)),
            }
            wrong += [(title, name, fact) for fact, holds in facts.items() if not holds]
    assert wrong == []


def test_every_result_has_a_sentence_of_its_own_that_names_only_what_it_can():
    told = []
    for prose in PROSE.values():
        script = script_of(scene_from(prose))
        assert script.scripted
        assert [set(option.results) for option in script.options].count({"success", "failure"}) >= 1
        for result in (result for option in script.options for result in option.results.values()):
            told.append(result.text)
            assert re.search(r"[.!?]”?$", result.text)
            assert set(re.findall(r"\{(.*?)\}", script.opening + result.text)) <= {"who", "other", "captain"}
            if result.wounds and result.victim in ("others", "party"):
                assert "{other}" in result.text or "two" in result.text
    assert len(set(told)) == len(told) == 631


def test_every_scene_that_is_rolled_finds_its_script():
    scenes = [system.scene for system in rolled("many", stars=400, radius=20).cluster.systems]
    assert len({scene.title for scene in scenes}) > 170
    assert [scene.title for scene in scenes if not script_of(scene).scripted] == []


@pytest.mark.parametrize("part", ["situation", "choice", "roll", "stake"])
def test_an_edit_is_noticed_and_a_change_of_quotes_or_line_ends_is_not(part):
    scene = scene_from(PROSE["The Wasting"])
    text = getattr(scene, part)
    assert script_of(scene.model_copy(update={part: f"{text} It is raining."})).edited == (part,)
    assert script_of(scene.model_copy(update={part: text.replace("−", "-").replace(" ", "\r\n ", 2)})).scripted


def test_a_scene_as_the_first_release_worded_it_keeps_its_script():
    former = {title: script.get("former_situation") for file in FILES for title, script in scripts(file).items()}
    reworded = [PROSE[title] | {"situation": situation} for title, situation in former.items() if situation]
    assert len(reworded) > 30
    assert all(script_of(scene_from(prose)).scripted for prose in reworded)
