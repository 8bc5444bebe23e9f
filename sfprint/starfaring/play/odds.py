"""Estimates how a fight will go, by playing it many times."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, get_args

from sfprint.dice.streams import Dice
from sfprint.starfaring.play.fights import AllOrders, enemies_of, engagement, fight_on, fighters_in
from sfprint.starfaring.play.game import Ending, Game, ShipInPlay, changed
from sfprint.starfaring.play.table_dice import TableDice
from sfprint.starfaring.systems import Cluster
from sfprint.starfaring.world import Campaign


class Odds(NamedTuple):
    """Shares of 1, and the mean number of its crew who die."""

    win: float
    escape: float
    draw: float
    loss: float
    deaths: float


Opening = Callable[[Game], tuple[ShipInPlay, AllOrders]]


def _trial(game: Game, opening: Opening) -> tuple[Ending, int]:
    ours, orders = opening(game)
    alive, enemies = len(ours.living), enemies_of(ours)
    allies = [ours, *(ship for ship in fighters_in(game, engagement(ours).battle) if ship not in enemies)]
    fight_on(ours, orders, to_the_end=True)
    # A ship that falls while its side fights on shares its side's fortune.
    endings = [game.endings[ship.ship.id] for ship in allies]
    return next((ending for ending in endings if ending != "loss"), "loss"), alive - len(ours.living)


def estimate(campaign: Campaign, opening: Opening, trials: int) -> Odds:
    """`opening` starts the fight on a fresh game. These dice are not those of play, so they foretell nothing."""
    campaign, dice = changed(campaign, cluster=Cluster(), species=()), Dice(campaign.recipe.seed).at("odds")
    results = [_trial(Game(campaign, TableDice(dice.at(trial))), opening) for trial in range(trials)]
    tally = Counter(outcome for outcome, _ in results)
    win, escape, draw, loss = (tally[outcome] / trials for outcome in get_args(Ending))
    return Odds(win, escape, draw, loss, sum(deaths for _, deaths in results) / trials)
