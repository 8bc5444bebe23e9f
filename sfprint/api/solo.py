"""Play with sfprint as the GM. Nothing here returns what the player has not yet found."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Literal

from sfprint.api.arguments import Between, checked_arguments
from sfprint.api.campaigns import Campaign
from sfprint.api.play import Play
from sfprint.api.play.fights import FightPlan
from sfprint.api.play.reports import Played
from sfprint.campaign.solo_view import Prompt, Stage, prompt_for, solo_view
from sfprint.campaign.solo_view import SoloView as SoloView
from sfprint.campaign.views import player_view
from sfprint.errors import Place, UserError, WrongCall
from sfprint.starfaring.play import solo
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.tracks import bites
from sfprint.starfaring.story.models import HOME

_MAY_FLY_ON: tuple[Stage, ...] = ("survey", "contact", "ending", "course")
_MAY_TRADE: tuple[Stage, ...] = ("papers", "course")


class Solo:
    """For a campaign's first ship. An action is refused unless the prompt of its `status` allows it, and is recorded
    as any other play is. Each returns the rulings, if any, that are left to the player."""

    def __init__(self, game: Campaign) -> None:
        self._play = Play(game.folder)

    def _ours(self) -> ShipInPlay:
        if not (fleet := self._play.status().ships):
            raise UserError("This campaign has no ship to fly.", "Add one first.")
        return fleet[0]

    def status(self) -> SoloView:
        return solo_view(self._ours(), [logged.entry for logged in self._play.log().events])

    def _at(self, *stages: Stage) -> tuple[ShipInPlay, Prompt]:
        ours = self._ours()
        if (prompt := prompt_for(ours)).stage not in stages:
            raise UserError("That cannot be done just now.", "Deal with what is in front of you first.")
        return ours, prompt

    def _settled(self, played: Played) -> list[str]:
        """A hazard that comes to nothing is passed over, as a GM would pass it over."""
        warnings = list(played.game.warnings)
        while (ours := played.ship) and (hazard := ours.state.hazard) and not bites(ours, hazard):
            played = self._play.resolve(ship=ours.ship.id)
        return warnings

    @checked_arguments
    def fly(self, to: int | str) -> list[str]:
        """To "home", or to a star on the chart, by its name or its place among the view's systems, counted from 0."""
        ours, _ = self._at(*_MAY_FLY_ON)
        goals: dict[int | str, str] = {HOME: HOME}
        for place, seen in enumerate(player_view(ours.game.before, ours.ship).cluster.systems):
            if system := ours.game.system_at(seen.position):
                goals[place] = goals[seen.name] = system.id
        if to not in goals:
            raise WrongCall(f"“{to}” is not on your chart.", "Choose a star that is.", Place(field="to"))
        return self._settled(self._play.travel(goals[to], ship=ours.ship.id))

    @checked_arguments
    def go_on(
        self, option: Annotated[int, Between(1, 99)] = 1, *, who: str | None = None, dice: Sequence[int] = ()
    ) -> list[str]:
        """Do what the prompt asks, by its `option`. The `dice` are any that the player has thrown."""
        ours, prompt = self._at(
            "hazard", "stranded", "asleep", "resume", "scene", "survey", "site", "papers", "ending", "contact"
        )
        play, ship = self._play, ours.ship.id
        if prompt.stage == "scene":
            success = False if option in prompt.rolled and not prompt.likeliest else None  # nobody is fit to try
            return self._settled(play.scene(option, who=who, success=success, ship=ship, dice=dice, roll_rest=True))
        if prompt.stage == "site" and (due := solo.site_due(ours)):
            played = play.thread(due[0].id, site=due[1].system, who=who, ship=ship, dice=dice, roll_rest=True)
        elif prompt.stage == "ending" and (thread := solo.ending_due(ours)):
            played = play.thread(thread.id, ending=option if prompt.options else 0, ship=ship)
        else:
            plain: dict[Stage, Callable[..., Played]] = {
                "papers": partial(play.give, [handout.id for handout in solo.handouts_due(ours)]),
                "hazard": play.resolve,
                "stranded": play.tow,
                "asleep": partial(play.wait, days=1),
                "resume": play.resume,
                "survey": play.survey,
                "contact": play.contact,
            }
            played = plain[prompt.stage](ship=ship)
        assert isinstance(played, Played)
        return self._settled(played)

    def fight(self, *, flee: bool = False) -> list[str]:
        """One round, under the captain's orders."""
        ours, _ = self._at("hazard", "fight")
        return self._settled(self._play.fight(FightPlan(flee=flee), ship=ours.ship.id))

    @checked_arguments
    def trade(
        self, business: Literal["repay", "repair", "upgrade", "hire", "scan"], amount: int | None = None
    ) -> list[str]:
        """All but the star finder's `scan` are done at home. With no `amount`, the ship repays all that it can."""
        ours, _ = self._at(*_MAY_TRADE)
        if business == "repay":
            return self._settled(self._play.repay("all" if amount is None else amount, ship=ours.ship.id))
        return self._settled(getattr(self._play, business)(ship=ours.ship.id))

    @checked_arguments
    def buy(self, ware: str) -> list[str]:
        ours, _ = self._at(*_MAY_TRADE)
        return self._settled(self._play.buy(ware, ship=ours.ship.id))
