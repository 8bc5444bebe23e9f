"""Estimates how a fight will go, by playing it many times."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, get_args

from sfprint.dice.streams import Dice
from sfprint.starfaring.play.fights import AllOrders, allies_of, fight_on
from sfprint.starfaring.play.game import Ending, Game, ShipInPlay, changed
from sfprint.starfaring.play.table_dice import TableDice
from sfprint.starfaring.systems import Cluster
from sfprint.starfaring.world import Campaign


class Odds(NamedTuple):
    """Shares of 1, and the mean number of the side's crew who die."""

    win: float
    escape: float
    draw: float
    loss: float
    deaths: float


Opening = Callable[[Game], tuple[ShipInPlay, AllOrders]]


def _trial(game: Game, opening: Opening) -> tuple[Ending, int]:
    ours, orders = opening(game)
    side = [ours, *allies_of(ours)]
    alive = sum(len(ship.living) for ship in side)
    fight_on(ours, orders, to_the_end=True)
    # A ship that falls while its side fights on shares its side's fortune.
    endings = (game.endings[ship.ship.id] for ship in side)
    ending: Ending = next((ending for ending in endings if ending != "loss"), "loss")
    return ending, alive - sum(len(ship.living) for ship in side)


def estimate(campaign: Campaign, opening: Opening, trials: int) -> Odds:
    """`opening` starts the fight on a fresh game. These dice are not those of play, so they foretell nothing."""
    campaign, dice = changed(campaign, cluster=Cluster(), species=()), Dice(campaign.recipe.seed).at("odds")
    results = [_trial(Game(campaign, TableDice(dice.at(trial))), opening) for trial in range(trials)]
    tally = Counter(outcome for outcome, _ in results)
    win, escape, draw, loss = (tally[outcome] / trials for outcome in get_args(Ending))
    return Odds(win, escape, draw, loss, sum(deaths for _, deaths in results) / trials)
