"""Records FOLDER SESSIONS by the rules themselves, in one process. Ten trips of five events make a session."""

import sys
from pathlib import Path

from sfprint.campaign.record.sessions import session_path, written
from sfprint.campaign.storage.loading import load_world
from sfprint.dice.streams import Dice
from sfprint.files.writing import write_safely
from sfprint.files.yaml.writing import to_yaml
from sfprint.starfaring.play import dockyard, journeys, psi
from sfprint.starfaring.play.game import Game
from sfprint.starfaring.play.table_dice import TableDice


def round_trip(system):
    goal = journeys.goal_at(system)
    return {
        "travel": lambda ours: journeys.travel(ours, goal, on_paper=True),
        "note": lambda ours: ours.tell("note", "The cook has views on the matter, and has aired them."),
        "save": lambda ours: psi.save(ours, ours.living[0], "mentality"),
        "home": lambda ours: (ours.change(cash=9000), journeys.head_home(ours, on_paper=True)),
        "buy": lambda ours: dockyard.buy(ours, "rifle"),
    }


folder = Path(sys.argv[1])
campaign = load_world(folder)
systems = campaign.cluster.systems
for session in range(1, int(sys.argv[2]) + 1):
    events = []
    for trip in range(10):
        for kind, act in round_trip(systems[(session * 10 + trip) % len(systems)]).items():
            ours = Game(campaign, TableDice(Dice(trip))).ships[campaign.ships[0].id]
            act(ours)
            events.append(written(ours.game.event(kind, ours.ship.id)))
            campaign = ours.game.campaign
    write_safely(session_path(folder, session), to_yaml({"format": 1, "events": events}))
