"""Plays CAMPAIGNS five-trip campaigns through the API, with each of four crews, and prints how they fared.

The crews are careful in the same ways. They differ in their choice of stars, and in whether they improve their ship.
"""

import sys
import tempfile
from collections import Counter
from contextlib import contextmanager, suppress
from multiprocessing import Pool
from pathlib import Path

from sfprint import api
from sfprint.api.play.actions import Action
from sfprint.dice.streams import Dice
from sfprint.starfaring.play.game import Game
from sfprint.starfaring.play.knowledge import knows, uncharted
from sfprint.starfaring.play.table_dice import TableDice
from sfprint.starfaring.scenarios import is_stranded, outcome_of
from sfprint.starfaring.scenes.matching import script_of
from sfprint.starfaring.story.clues import candidates, shared_candidates
from sfprint.starfaring.story.progress import ending_clues, given, sites_at, waiting_at_home
from sfprint.starfaring.story.rumours import rumours_before
from sfprint.starfaring.travel import STANDARDS, distance, drive_power

TRIPS = 5
CRUISING_WARP = 3
REPORT_EVERY = 200


class Unrecorded(api.Play):
    """The API's actions with the same dice, kept in memory. Writing and replaying the log would take hours."""

    def __init__(self, world):
        super().__init__(Path())
        self.world, self.events = world, 0

    @contextmanager
    def _action(self, kind, options):
        game = Game(self.world, TableDice(Dice(self.world.recipe.seed).at("play", self.events)))
        yield (action := Action(None, game, None))
        self.world, self.events = game.campaign, self.events + 1
        action.played = api.Played(None, game, game.fleet[0], False, game.warnings)


class NearestStars:
    """It buys a detector and an engine of warp 3, mends its ship, and makes all five trips.

    It plays every scene and every site that it comes upon. Knowing no outcome, it takes any option.
    One that `invests` also buys a communicator, and a better ship with any cash above its debt.
    """

    title = "picks the nearest stars"

    def __init__(self, play, world, *, invests=False):
        self.play, self.invests = play, invests
        self.game = Game(world, TableDice(Dice("")))
        self.ours = self.game.fleet[0]
        self.whim = Dice(world.recipe.seed).at("benchmark")
        self.tally = Counter()

    def act(self, action, *arguments, **options):
        self.game = getattr(self.play, action)(*arguments, **options).game
        self.ours = self.game.fleet[0]
        self.tally["hazards"] += len(self.game.met)

    def attempt(self, action, *arguments, **options):
        with suppress(api.UserError):
            self.act(action, *arguments, **options)
            return True
        return False

    def flies(self, action, *arguments, **options):
        """Whether the ship can go on afterwards. A crew in a coma drifts until it wakes."""
        self.act(action, *arguments, **options)
        while not self.ours.state.lost:
            if self.ours.state.hazard:
                self.act("resolve")
            elif self.ours.state.space != "home" and not (self.ours.manned or is_stranded(self.ours.ship)):
                self.act("wait", days=1)
            else:
                return not is_stranded(self.ours.ship)
        return False

    def unvisited(self):
        return [
            each for each in self.game.systems.values() if not (uncharted(self.ours, each) or knows(self.ours, each))
        ]

    def choose(self, systems):
        return min(systems, key=lambda system: distance(self.ours.state.position, system.position))

    def affords(self, price):
        return self.invests and self.ours.ship.cash - self.ours.ship.loan.owed >= price

    def wants_speed(self):
        warp, rules = self.ours.ship.warp, self.game.rules
        fed = drive_power(warp + 1, "subspace") <= self.ours.ship.rating_now("brahma") * STANDARDS
        return fed and (warp < CRUISING_WARP or self.affords(rules.further_warp))

    def improve(self, crystal, size):
        if self.ours.ship.crystal(crystal).total < size and self.affords(size * self.game.rules.price("crystal")):
            self.act("buy", crystal, size)

    def fit_out(self):
        if not self.ours.state.trips:
            self.attempt("buy", "slish-detector")
            if self.invests:
                self.attempt("buy", "communicator")
        if not self.attempt("repair") and not self.ours.ship.top_speed():  # the least that will let it fly
            self.attempt("repair", ["engine", "brahma"], points=1)
        self.improve("brahma", 25)
        while self.wants_speed() and self.attempt("upgrade"):
            pass
        self.improve("vishnu", 18)
        self.improve("shiva", 18)

    def play_story(self, key):
        sites = sites_at(self.game.campaign, key)
        untried = [thread for thread, _ in sites if not (thread.ended or key in thread.played)]
        return all(self.flies("thread", thread.id, site=key) for thread in untried)

    def visit(self, key):
        """Whether the ship can go on afterwards."""
        while not (self.ours.system and self.ours.system.id == key):
            if not self.flies("travel", key):
                return False
        if (scene := self.ours.system.scene) and key not in self.ours.state.surveyed:
            with suppress(api.UserError):  # when nobody aboard can make its save
                if not self.flies("scene", self.whim.at(key).die(len(script_of(scene).options))):
                    return False
        while not knows(self.ours, self.ours.system):
            if not self.flies("survey"):
                return False
        self.attempt("contact")
        return self.play_story(key)

    def make_trip(self):
        """Whether the ship came home by itself."""
        if not self.unvisited():  # a small cluster is used up, and there are still trips to make
            self.act("travel", "gate")
        for _ in range(self.game.rules.systems_per_trip):
            if (systems := self.unvisited()) and not self.visit(self.choose(systems).id):
                return False
        while self.ours.state.space != "home":
            if not self.flies("home"):
                return False
        return True

    def has_grace(self):
        """A thread's ending may have put off the day of reckoning."""
        ship = self.ours.ship
        return ship.loan.owed > ship.cash and ship.state.trips < ship.state.all_due_after

    def played(self):
        while self.ours.state.trips < TRIPS or self.has_grace():
            self.fit_out()
            if not self.ours.ship.top_speed():
                break
            self.tally["trips"] += 1
            if not self.make_trip():
                self.tally["lost or stranded"] += 1
                self.attempt("tow")
            if self.ours.state.lost or self.ours.state.space != "home":
                break
        self.attempt("repay")
        ship = self.ours.ship
        alive = ship.state.space == "home" and not ship.state.lost
        self.tally.update(alive=alive, paid=alive and not ship.loan.owed)
        self.tally["unended"] += not outcome_of(self.game.campaign).over
        return self.tally


class Leads(NearestStars):
    """It goes to the nearest star that a handout or a rumour points to, and ends each thread that it solves.

    It reads only the facts of what it has been given, and cannot tell a false rumour from a true one.
    """

    title = "follows its leads"

    def fit_out(self):
        super().fit_out()
        if post := waiting_at_home(self.game.campaign, self.ours.ship):
            self.act("give", [handout.id for handout in post])

    def solved(self):
        """The open threads whose clues in hand leave one star."""
        campaign = self.game.campaign
        for thread in (thread for thread in campaign.threads if not thread.ended):
            held = [clue.facts for clue in ending_clues(campaign, thread) if clue.id in self.ours.state.handouts]
            if held and len(shared_candidates(held, campaign.cluster.systems)) == 1:
                yield thread

    def unvisited(self):
        endings = [self.game.systems[thread.ending.system] for thread in self.solved()]
        return [*super().unvisited(), *endings]

    def choose(self, systems):
        campaign, ship = self.game.campaign, self.ours.ship
        rumours = [rumour for trip in range(ship.state.trips + 1) for rumour in rumours_before(campaign, trip + 1)]
        clues = (handout.facts for handout in (*given(campaign, ship), *rumours) if handout.facts)
        answers = (candidates(facts, campaign.cluster.systems) for facts in clues)
        leads = {found[0].id for found in answers if len(found) == 1}
        leads |= {thread.ending.system for thread in self.solved()}
        return super().choose([system for system in systems if system.id in leads] or systems)

    def play_story(self, key):
        if not super().play_story(key):
            return False
        for thread in (thread for thread in self.solved() if thread.ending.system == key):
            self.tally["threads ended"] += 1
            if not self.flies("thread", thread.id, ending=self.whim.at(thread.id).die(len(thread.ending.choices))):
                return False
        return True


CREWS = [(crew, invests) for invests in (False, True) for crew in (NearestStars, Leads)]


def tallies_of(seed):
    with tempfile.TemporaryDirectory() as scratch:
        world = api.new_campaign("Trial", Path(scratch) / "trial", seed=str(seed)).world
    return [crew(Unrecorded(world), world, invests=invests).played() for crew, invests in CREWS]


def report(totals, campaigns):
    print(f"\nAfter {campaigns:,} campaigns:\n")
    print(
        "| a careful crew that | hazards a trip | lost or stranded | threads ended | alive | and paid up | no ending |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    for (crew, invests), total in zip(CREWS, totals, strict=True):
        cells = (
            crew.title + (", and invests" if invests else ""),
            f"{total['hazards'] / total['trips']:.2f}",
            f"{total['lost or stranded'] / total['trips']:.1%}",
            f"{total['threads ended'] / campaigns:.2f}",
            f"{total['alive'] / campaigns:.1%}",
            f"{total['paid'] / campaigns:.1%}",
            str(total["unended"]),
        )
        print(f"| {' | '.join(cells)} |", flush=True)


def main(campaigns):
    totals = [Counter() for _ in CREWS]
    with Pool() as pool:
        for done, tallies in enumerate(pool.imap(tallies_of, range(1, campaigns + 1)), 1):
            for total, tally in zip(totals, tallies, strict=True):
                total.update(tally)
            if done == campaigns or done % REPORT_EVERY == 0:
                report(totals, done)


if __name__ == "__main__":
    main(int(sys.argv[1]))
