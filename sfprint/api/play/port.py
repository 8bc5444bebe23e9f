"""Business at home, and the tug that brings a ship there."""

from collections.abc import Sequence
from typing import Annotated, Literal, Unpack

from sfprint.api.arguments import Between, checked_arguments, checked_name
from sfprint.api.play.actions import MEGACREDITS, ActionOptions, Actions, Megacredits, NumberOrDice, Warp
from sfprint.api.play.reports import Played
from sfprint.campaign.lookup import find_loosely
from sfprint.errors import UserError
from sfprint.starfaring.characters import Kind
from sfprint.starfaring.play import crew, dockyard, hiring, loans, towing
from sfprint.starfaring.scenarios import is_stranded
from sfprint.starfaring.ship_parts import CrystalName
from sfprint.starfaring.ships import HIGHEST_CRYSTAL_RATING


class PortActions(Actions):
    def repay(self, amount: int | str = "all", **options: Unpack[ActionOptions]) -> Played:
        """Megacredits, or dice for them; "half", for what is due by trip 3; or "all" that it can."""
        share = str(amount).lower()
        with self._action("repay", options) as action:
            ours = action.ours()
            if share == "all":
                loans.repay(ours, None)
            elif share != "half":
                loans.repay(ours, action.rolled(MEGACREDITS.check(amount, "amount"), "Megacredits repaid"))
            elif ours.ship.loan.owed and not ours.ship.half_due:
                raise UserError(f"{ours.name} has already repaid half.", "Give an amount, or all.")
            else:
                loans.repay(ours, ours.ship.half_due)
        return action.played

    @checked_arguments
    def remortgage(self, amount: Megacredits, **options: Unpack[ActionOptions]) -> Played:
        with self._action("remortgage", options) as action:
            loans.remortgage(action.ours(), action.rolled(amount, "Megacredits borrowed"))
        return action.played

    @checked_arguments
    def buy(
        self,
        ware: str,
        count: Annotated[int, Between(1, 100_000)] | None = None,
        *,
        owner: str | None = None,
        price: Annotated[int | str, NumberOrDice(0, MEGACREDITS.high)] | None = None,
        parallel: bool = False,
        **options: Unpack[ActionOptions],
    ) -> Played:
        """`count` is how many, or a crystal's size, or an engine's warp. What the store lacks needs a `price`."""
        with self._action("buy", options) as action:
            ours, member = (action.ours(), None) if owner is None else action.member(owner)
            ware = checked_name(ware, "A ware’s name", "ware")
            each = None if price is None else action.rolled(price, f"The price of {ware}", least=0)
            dockyard.buy(ours, ware, count, member, price=each, parallel=parallel)
        return action.played

    @checked_arguments
    def repair(
        self,
        parts: Sequence[Literal["brahma", "shiva", "vishnu", "engine", "computers"]] = (),
        *,
        points: Annotated[int, Between(1, 999)] | None = None,
        **options: Unpack[ActionOptions],
    ) -> Played:
        """By default, all the damage to every part."""
        with self._action("repair", options) as action:
            dockyard.repair(action.ours(), parts, points)
        return action.played

    @checked_arguments
    def upgrade(self, warp: Warp | None = None, **options: Unpack[ActionOptions]) -> Played:
        """By default, to one more."""
        with self._action("upgrade", options) as action:
            dockyard.upgrade(action.ours(), warp)
        return action.played

    @checked_arguments
    def tune(
        self,
        crystal: CrystalName,
        points: Annotated[int, Between(1, HIGHEST_CRYSTAL_RATING)] = 1,
        **options: Unpack[ActionOptions],
    ) -> Played:
        with self._action("tune", options) as action:
            dockyard.tune(action.ours(), crystal, points)
        return action.played

    @checked_arguments
    def hire(
        self,
        name: str | None = None,
        *,
        kind: Kind | None = None,
        post: str | None = None,
        species: str | None = None,
        **options: Unpack[ActionOptions],
    ) -> Played:
        name, post = name and checked_name(name, "A name", "name"), post and checked_name(post, "A post", "post")
        with self._action("hire", options) as action:
            used = {effect.id for entry in action.recorder.history.applied for effect in entry.event.effects}
            people = None if species is None else find_loosely(action.game.species.values(), species, "species")
            hiring.hire(action.ours(), used, name, kind, post, people)
        return action.played

    def dismiss(self, who: str, **options: Unpack[ActionOptions]) -> Played:
        with self._action("dismiss", options) as action:
            hiring.dismiss(*action.member(who))
        return action.played

    def promote(self, who: str, **options: Unpack[ActionOptions]) -> Played:
        """Make a crew member the Ship Master."""
        with self._action("promote", options) as action:
            crew.promote(*action.member(who))
        return action.played

    def service(self, who: str, **options: Unpack[ActionOptions]) -> Played:
        """Bring a robot's Charge and Efficiency to 1."""
        with self._action("service", options) as action:
            dockyard.service(*action.member(who))
        return action.played

    def tow(self, **options: Unpack[ActionOptions]) -> Played:
        """Call the lender's tug, on a stranded ship's communicator."""
        with self._action("tow", options) as action:
            towing.call_tow(action.ours(lambda ours: is_stranded(ours.ship)))
        return action.played
