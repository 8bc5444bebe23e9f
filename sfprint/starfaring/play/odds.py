"""Estimates how a fight will go, by playing it many times."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import sqrt
from typing import Any, NamedTuple, get_args

from sfprint.dice.streams import Dice
from sfprint.starfaring.play.events import LineKind
from sfprint.starfaring.play.fights import AllOrders, allies_of, fight_on
from sfprint.starfaring.play.game import Ending, Game, ShipInPlay
from sfprint.starfaring.play.table_dice import TableDice
from sfprint.starfaring.systems import Cluster
from sfprint.starfaring.things import changed
from sfprint.starfaring.world import Campaign

FEWEST_TRIALS = 40
MARGIN = 0.06  # two standard errors


class FightOdds(NamedTuple):
    """Shares of 1, and the mean number of the side's crew who die."""

    win: float
    escape: float
    draw: float
    loss: float
    deaths: float
    trials: int

    @property
    def margin(self) -> float:
        return _margin([round(share * self.trials) for share in self[:4]], self.trials)


class _Rehearsal(Game):
    """Nobody reads its story, so it keeps none."""

    def roll(self, expression: str, reason: str) -> int:
        return self.dice.stream.roll(expression)

    def narrate(self, kind: LineKind, text: str, **particulars: Any) -> None:
        pass


Opening = Callable[[Game], tuple[ShipInPlay, AllOrders]]


def _margin(counts: Iterable[int], trials: int) -> float:
    """Of the least certain ending. One more case each way keeps a run of luck from looking like certainty."""
    shares = [(count + 1) / (trials + 2) for count in counts]
    return 2 * sqrt(max(share * (1 - share) for share in shares) / trials)


def _trial(game: Game, opening: Opening) -> tuple[Ending, int]:
    ours, orders = opening(game)
    side = [ours, *allies_of(ours)]
    alive = sum(len(ship.living) for ship in side)
    fight_on(ours, orders, to_the_end=True)
    # A ship that falls while its side fights on shares its side's fortune.
    endings = (game.endings[ship.ship.id] for ship in side)
    ending: Ending = next((ending for ending in endings if ending != "loss"), "loss")
    return ending, alive - sum(len(ship.living) for ship in side)


def estimate(campaign: Campaign, opening: Opening, trials: int | None = None) -> FightOdds:
    """`opening` starts the fight on a fresh game. With no `trials`, it stops once the odds are within the MARGIN.

    These dice are not those of play, so they foretell nothing.
    """
    campaign = changed(campaign, cluster=Cluster(), species=())  # a fight needs neither, and each trial indexes them
    dice = Dice(campaign.recipe.seed).at("odds")
    tally: Counter[Ending] = Counter()
    played = deaths = 0
    while played < (trials or FEWEST_TRIALS) or (trials is None and _margin(tally.values(), played) > MARGIN):
        ending, died = _trial(_Rehearsal(campaign, TableDice(dice.at(played))), opening)
        tally[ending] += 1
        played += 1
        deaths += died
    win, escape, draw, loss = (tally[ending] / played for ending in get_args(Ending))
    return FightOdds(win, escape, draw, loss, deaths / played, played)
