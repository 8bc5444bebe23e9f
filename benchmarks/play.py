"""A `play` command, in a new campaign and in one with 100 sessions of 50 events."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from timing import Bench, Case, Sample

# Recorded by the rules themselves, in one process: ten trips of five events make a session.
LONG_CAMPAIGN = """
import sys
from pathlib import Path
from sfprint.campaign.loading import load_world
from sfprint.campaign.sessions import session_path, written
from sfprint.dice.streams import Dice
from sfprint.files.writing import write_safely
from sfprint.files.yaml_writing import to_yaml
from sfprint.starfaring.play import dockyard, journeys, minds
from sfprint.starfaring.play.game import Game
from sfprint.starfaring.play.table_dice import TableDice

campaign = load_world(folder := Path(sys.argv[1]))
systems = campaign.cluster.systems
for session in range(1, 101):
    events = []
    for trip in range(10):
        goal = journeys.goal_at(systems[(session * 10 + trip) % len(systems)])
        actions = {
            "travel": lambda ours: journeys.travel(ours, goal, pass_over=True),
            "note": lambda ours: ours.tell("note", "The cook has views on the matter, and has aired them."),
            "save": lambda ours: minds.save(ours, ours.living[0], "mentality"),
            "home": lambda ours: (ours.change(cash=9000), journeys.head_home(ours, pass_over=True)),
            "buy": lambda ours: dockyard.buy(ours, "rifle"),
        }
        for kind, act in actions.items():
            act(ours := Game(campaign, TableDice(Dice(trip))).ships[campaign.ships[0].id])
            events.append(written(ours.game.event(kind, ours.ship.id)))
            campaign = ours.game.campaign
    write_safely(session_path(folder, session), to_yaml({"format": 1, "events": events}))
"""


def _on_a_copy(bench: Bench, campaign: Path, *command: str) -> Sample:
    return bench.sfprint("play", *command, "-C", shutil.copytree(campaign, bench.fresh("play")))


def cases(bench: Bench) -> Iterator[Case]:
    new, long = bench.fresh("new"), bench.fresh("long")
    for folder in (new, long):
        bench.sfprint("new", "Bench", "--seed", 42, "--no-print", "--out", folder)
    bench.time(bench.python, "-c", LONG_CAMPAIGN, long)
    bench.sfprint("play", "note", "This fills the cache, as playing those sessions would have.", "-C", long)
    for command in (["travel", "s07"], ["status"], ["fight", "slish", "--to-the-end"]):
        yield Case(f"`play {' '.join(command)}`", partial(_on_a_copy, bench, new, *command), 0.6)
    yield Case(
        "`play travel s07`, after 100 sessions of 50 events", partial(_on_a_copy, bench, long, "travel", "s07"), 1.5
    )
