"""What a ship learns, and what its crew does."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, Unpack

from sfprint.api.arguments import Between, checked_arguments
from sfprint.api.play.actions import Action, ActionOptions, Actions, Boost, NumberOrDice
from sfprint.api.play.reports import Played
from sfprint.campaign.lookup import find_loosely, means_story
from sfprint.errors import Cure, Place, UserError, WrongCall, suggest
from sfprint.files.names import slug
from sfprint.starfaring.characters import Attribute
from sfprint.starfaring.play import astral, instruments, knowledge, psi, story
from sfprint.starfaring.play.crew import lift
from sfprint.starfaring.psi import PsiPower, powers
from sfprint.starfaring.story.models import CastMember
from sfprint.starfaring.things import Thing

# Other names for the powers, and the book's codes.
_POWER_NAMES = {
    **dict.fromkeys(("telepathy", "tl"), "read-mind"),
    **dict.fromkeys(("teleport", "teleportation", "tp"), "teleport-10m"),
    **dict.fromkeys(("telekinesis", "pk"), "psychokinesis"),
    "pc": "precognition",
    "c": "clairvoyance",
    "ca": "clairaudience",
    "ap": "astral-projection",
}


def _power_called(typed: str) -> PsiPower:
    known = {slug(each.title, ""): each for each in powers().values()} | powers()
    key = slug(typed, "power")
    wanted = _POWER_NAMES.get(key, key)
    if wanted not in known:
        raise UserError(f"“{typed}” is not on the psi table.", suggest(wanted, list(powers())), Place(field="power"))
    return known[wanted]


def _of_the_cast(action: Action, wanted: str, world: Iterable[Thing]) -> CastMember | None:
    cast = action.game.before.cast
    return find_loosely(cast, wanted, "member of the cast") if means_story(world, cast, wanted) else None


class CrewActions(Actions):
    @checked_arguments
    def contact(
        self,
        system: str | None = None,
        *,
        friendly: bool | None = None,
        bonus: Annotated[int, Between(-99, 99)] = 0,
        **options: Unpack[ActionOptions],
    ) -> Played:
        """Try to make friends with a system's people. `friendly` rules on it. A `bonus` is besides the scene's."""
        if bonus and friendly is not None:
            raise WrongCall("A bonus is for a roll, and a ruling makes none.", "Give one or the other.")
        with self._action("contact", options) as action:
            ours = action.flying() if action.all_named[1:] else action.leader()
            there = ours.system if system is None else action.system(system)
            if there is None:
                cure = Cure("contact-where", "Travel to one, or name it and rule on the contact.")
                raise UserError(f"{ours.name} is not at any system.", cure)
            knowledge.contact(ours, there, friendly, bonus)
        return action.played

    def reveal(self, thing: str, *, position: bool = False, **options: Unpack[ActionOptions]) -> Played:
        """Tell a ship of something. A system counts as surveyed, unless only its `position` is told."""
        with self._action("reveal", options) as action:
            if member := _of_the_cast(action, thing, action.game.before.things()):
                story.introduce(action.ours(), member)
            else:
                knowledge.reveal(action.ours(), action.thing(thing), position_only=position)
        return action.played

    def scan(self, **options: Unpack[ActionOptions]) -> Played:
        with self._action("scan", options) as action:
            instruments.find_star(action.ours())
        return action.played

    @checked_arguments
    def share(self, other: str, systems: Sequence[str] = (), **options: Unpack[ActionOptions]) -> Played:
        """Give another ship some surveys, or all."""
        with self._action("share", options) as action:
            theirs = action.any_ship(other)
            knowledge.share(action.ours(lambda ship: ship is not theirs), theirs, list(map(action.system, systems)))
        return action.played

    @checked_arguments
    def psi(
        self,
        who: str,
        power: str,
        *,
        others: Sequence[str] = (),
        boost: Boost = 0,
        passenger: bool = False,
        to: str | None = None,
        **options: Unpack[ActionOptions],
    ) -> Played:
        """`others` link their minds. An astral body may go `to` a system."""
        with self._action("psi", options) as action:
            wanted = _power_called(power)
            ours, member = action.member(who)
            ours.refuse_if_gone()
            minds = [member, *(action.member(name)[1] for name in others)]
            if to is None:
                psi.use_psi(ours, minds, wanted, boost, passenger=passenger)
            elif wanted.id == "astral-projection" and not passenger:
                astral.scout_star(ours, minds, action.system(to), boost)
            else:
                raise WrongCall("Only an astral body, alone, goes to a system.", "Name none.", Place(field="to"))
        return action.played

    @checked_arguments
    def lift(
        self, pounds: Annotated[int, Between(1, 10**9)], who: Sequence[str], **options: Unpack[ActionOptions]
    ) -> Played:
        """Whether they can, between them."""
        if not who:
            raise WrongCall("Nobody is named to lift it.", "Name one or more of the crew.", Place(field="who"))
        with self._action("lift", options) as action:
            lifters = [action.member(name) for name in who]
            lift(lifters[0][0], [member for _, member in lifters], pounds)
        return action.played

    @checked_arguments
    def nullify(
        self,
        who: str,
        *,
        points: Annotated[int, Between(1, 99)] | None = None,
        off: bool = False,
        **options: Unpack[ActionOptions],
    ) -> Played:
        if off and points:
            raise WrongCall("A nullifier that is off holds nothing down.", "Leave them out.", Place(field="points"))
        with self._action("nullify", options) as action:
            if off:
                instruments.switch_off(*action.member(who))
            else:
                instruments.nullify(*action.member(who), points)
        return action.played

    @checked_arguments
    def dose(
        self,
        who: str,
        drug: Literal["cleversniff", "megavitaplexxx", "psicortone", "x2c"],
        *,
        free: bool = False,
        **options: Unpack[ActionOptions],
    ) -> Played:
        """A `free` one does not come out of any kit or store."""
        with self._action("dose", options) as action:
            psi.dose(*action.member(who), drug, free=free)
        return action.played

    @checked_arguments
    def save(
        self,
        who: str,
        attribute: Attribute,
        *,
        bonus: Annotated[int, Between(-99, 99)] = 0,
        wounds: Annotated[int | str, NumberOrDice(0, 99)] = 0,
        **options: Unpack[ActionOptions],
    ) -> Played:
        """A saving roll for one of the crew or the cast, or for "all" the crew. Failure costs the `wounds`."""
        with self._action("save", options) as action:
            if who.lower() in ("all", "crew", "everyone"):
                ours = action.ours()
                if not (crew := [member for member in ours.living if member.saving_roll(attribute) is not None]):
                    cause = f"Nobody aboard {ours.name} has any {attribute.title()}."
                    raise UserError(cause, "Choose another attribute.")
                for member in crew:
                    psi.save(ours, member, attribute, bonus, wounds)
            elif one := _of_the_cast(action, who, (mate for ship in action.game.before.ships for mate in ship.crew)):
                story.cast_save(action.game, one, attribute, bonus, str(wounds))
            else:
                psi.save(*action.member(who), attribute, bonus, wounds)
        return action.played
