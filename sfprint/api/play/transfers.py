"""Between ships: people, money and lifeboats."""

from typing import Unpack

from sfprint.api.arguments import checked_arguments
from sfprint.api.play.actions import ActionOptions, Actions, Megacredits
from sfprint.api.play.reports import Played
from sfprint.files.names import on_one_line
from sfprint.starfaring.play import transfers
from sfprint.starfaring.scenarios import is_stranded


class TransferActions(Actions):
    @checked_arguments
    def transfer(self, who: str, to: str, **options: Unpack[ActionOptions]) -> Played:
        """To a ship alongside, or at home with their own."""
        with self._action("transfer", options) as action:
            transfers.transfer(*action.member(who), action.any_ship(to))
        return action.played

    @checked_arguments
    def pay(self, to: str, amount: Megacredits, *, why: str = "", **options: Unpack[ActionOptions]) -> Played:
        with self._action("pay", options) as action:
            theirs = action.any_ship(to)
            ours = action.ours(lambda ship: ship is not theirs)
            transfers.pay(ours, theirs, action.rolled(amount, "Megacredits paid"), on_one_line(why))
        return action.played

    def abandon(self, **options: Unpack[ActionOptions]) -> Played:
        """The ship is lost, and her crew waits in the lifeboats."""
        with self._action("abandon", options) as action:
            transfers.abandon(action.ours(lambda ours: ours.afloat and (is_stranded(ours.ship) or ours.state.fight)))
        return action.played

    @checked_arguments
    def rescue(self, wreck: str, **options: Unpack[ActionOptions]) -> Played:
        """Take aboard everyone in the lifeboats of a ship that was abandoned here."""
        with self._action("rescue", options) as action:
            lost = action.any_ship(wreck)
            transfers.rescue(action.ours(lambda ours: ours.afloat and ours.state.position == lost.state.position), lost)
        return action.played
