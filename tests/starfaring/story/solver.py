"""A player with a pencil: reads the words on each prop, and looks them up on a player's chart.

It shares no logic with the code that makes clues.
`python -m tests.starfaring.story.solver 1000` sweeps that many seeds.
"""

import math
import re
import sys
from collections import Counter
from itertools import combinations

from sfprint.campaign.story_views import handout_view
from sfprint.campaign.views import player_view
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.campaigns import roll_campaign
from sfprint.starfaring.story.laying import with_story
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.world import Recipe

NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
NUMBER = rf"(?:{'|'.join(NUMBERS)}|\d+)"
ODD_STARS = "red giant|white giant|white dwarf|black dwarf|black hole|nova|nebula|dust cloud"
STAR = rf"ordinary [OBAFGKM] star|[BFGKM] supergiant|giant or supergiant|supergiant|{ODD_STARS}|system|star"
# An inscription has no bold type, so there the clue runs from "at" or "to" to the end of its sentence.
CLUE = re.compile(rf"(?:\*\*|\bat |\bto )[Aa]n? ({STAR})\b(.*?)(?:\*\*|\.(?!\d))")
CLAIMS = {
    "crystals": lambda system: system.crystals,
    "habitable": lambda system: any(planet.habitable for planet in system.planets),
    "people": lambda system: bool(system.life) and system.life.level != "non-intelligent",
    "metals": lambda system: any(planet.heavy_metals for planet in system.planets),
    "life": lambda system: bool(system.life),
}


def number(word):
    return NUMBERS.index(word) if word in NUMBERS else int(word)


def sign(figure):
    return (figure > 0) - (figure < 0)


def is_star(words, kind):
    if words == "giant or supergiant":
        return kind.endswith("giant")
    if words == "supergiant":
        return kind.endswith("supergiant")
    return words in ("system", "star") or kind == re.sub("ordinary | star", "", words).lower().replace(" ", "-")


def stars_allowed(prop, chart, slack=0.0):
    """The names of the stars on the chart that fit what is printed on the prop."""
    star, rest = clue.groups() if (clue := CLUE.search(prop.text)) else ("star", "")
    tests = [lambda system: is_star(star, system.stars[0].type)]
    if "with no companion" in rest:
        tests.append(lambda system: len(system.stars) == 1)
    if suns := re.search(rf"({NUMBER})( or more)? suns", rest):
        tests.append(lambda system: number(suns[1]) <= len(system.stars) <= (99 if suns[2] else number(suns[1])))

    signs = {"plus": 1, "+": 1, "above": 1, "minus": -1, "−": -1, "below": -1, "level with": 0, "": 1}
    sides = re.findall(r"on the (plus|minus) side of ([XY])", rest)
    sides += [(side, "Z") for side in re.findall(r"(above|below|level with) the Gate", rest)]
    sides += [(side, axis) for axis, side in re.findall(r"## ([XYZ]) = ([+−])\|", prop.text)]
    tests += [lambda system, s=s, a=a: sign(system.position["XYZ".index(a)]) == signs[s] for s, a in sides]
    figures = re.findall(rf"at ([XYZ])\s(plus|minus|\+|−|) ?({NUMBER})\b", rest)
    figures += re.findall(r"## ([XYZ]) = ([+−]?)(\d+)", prop.text)
    exact = [("XYZ".index(axis), signs[side] * number(figure)) for axis, side, figure in figures]
    tests.append(lambda system: all(system.position[axis] == figure for axis, figure in exact))

    reach = None
    if far := re.search(r"([\d.]+)(?: to ([\d.]+))? parsecs from (.+)", rest):
        places = {"the Gate": (0, 0, 0)} | {system.name: system.position for system in chart}
        reach = places[far[3]], float(far[1]), float(far[2] or far[1])
    elif took := re.fullmatch(r"(\d+)(?: to (\d+))? deors", prop.details.get("took", "")):
        reach = (0, 0, 0), int(took[1]) / 10, int(took[2] or took[1]) / 10
    if reach:
        origin, low, high = reach
        margin = slack + 0.001
        tests.append(lambda system: low - margin <= round(math.dist(origin, system.position), 1) <= high + margin)
    return {system.name for system in chart if all(test(system) for test in tests)}


def faults_in(campaign):
    """Whatever a crew could not work out, or would work out wrongly."""
    ship, names = campaign.ships[0], Names(campaign)
    systems = {system.id: system for system in campaign.cluster.systems}
    chart = player_view(campaign, ship).cluster.systems
    all_sighted = ship.model_copy(update={"state": ship.state.model_copy(update={"sighted": tuple(systems)})})
    whole = player_view(campaign, all_sighted).cluster.systems
    clues = [handout for handout in campaign.handouts if handout.points_to]
    props = {handout.id: handout_view(campaign, handout, names) for handout in clues}
    read = {key: stars_allowed(prop, chart) for key, prop in props.items()}
    misread = {key: stars_allowed(prop, whole, 0.3) for key, prop in props.items()}
    endings = {thread.ending.system for thread in campaign.threads}
    for clue in clues:
        target, words = systems[clue.points_to], CLUE.search(props[clue.id].text)
        if words and words[0].strip("*.").endswith(f"from {target.name}"):
            yield f"{clue.id} names its target"
        if clue.points_to not in endings and not read[clue.id] == misread[clue.id] == {target.name}:
            yield f"{clue.id} leaves {sorted(misread[clue.id])}, and should leave {target.name}"
        if clue.tells_of and CLAIMS[clue.tells_of](target) == clue.misleading:
            yield f"{clue.id} is marked wrongly as true or false"
    for thread in campaign.threads:
        end = systems[thread.ending.system].name
        three = [clue.id for clue in clues if clue.points_to == thread.ending.system]
        if len(three) != 3 or any(len(read[key]) < 2 for key in three):
            yield f"{thread.id} has not three clues that each leave a doubt"
        for one, other in combinations(three, 2):
            if not read[one] & read[other] == misread[one] & misread[other] == {end}:
                yield f"{one} and {other} do not leave only {end}"
        if trips_to_solve(campaign, thread, read, {system.name: key for key, system in systems.items()}) > 3:
            yield f"{thread.id} takes more than three trips"


def trips_to_solve(campaign, thread, read, ids):
    """For a crew that visits one star a trip, and has no rumours."""
    props = [handout for handout in campaign.handouts if handout.thread == thread.id and handout.style != "rumour"]
    visited = set()
    for trip in range(1, 6):
        held = [read[h.id] for h in props if h.id in read and (h.found in visited or (h.trip or 9) <= trip)]
        doubtful = [stars for stars in held if len(stars) > 1]
        if len(doubtful) > 1 and {ids[name] for name in set.intersection(*doubtful)} == {thread.ending.system}:
            return trip
        leads = [ids[name] for stars in held if len(stars) == 1 for name in stars]
        visited.update([lead for lead in leads if lead not in visited][:1])
    return math.inf


def campaign_for(seed, **recipe):
    return with_story(roll_campaign("Sweep", Recipe(seed=str(seed), **recipe), HouseRules()))


def sweep(seeds):
    sizes = [(30, seeds), (12, seeds // 3), *((stars, seeds // 50) for stars in (*range(1, 11), 20, 45, 90, 300))]
    for stars, count in sizes:
        tally = Counter()
        for seed in range(count):
            campaign = campaign_for(seed, stars=stars, scenario=("exploration", "contest", "attack")[seed % 3])
            faults = list(faults_in(campaign))
            rumours = [handout.misleading for handout in campaign.handouts if handout.style == "rumour"]
            tally.update(threads=len(campaign.threads), none_fitted=not campaign.threads, faults=len(faults))
            tally.update(true_rumours=rumours.count(False), false_rumours=rumours.count(True))
            for fault in faults:
                print(f"seed {seed}, {stars} systems: {fault}")
        print(f"{stars} systems, {count} seeds:", ", ".join(f"{number} {what}" for what, number in tally.items()))


if __name__ == "__main__":
    sweep(int(sys.argv[1]))
