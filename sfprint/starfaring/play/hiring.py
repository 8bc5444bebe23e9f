"""Signing crew on and off."""

from collections.abc import Collection, Iterator, Sequence
from itertools import cycle

from sfprint.dice.streams import Dice
from sfprint.errors import Cure, UserError
from sfprint.files.names import part_ids
from sfprint.starfaring import book
from sfprint.starfaring.characters import Character, Kind
from sfprint.starfaring.play import equipment
from sfprint.starfaring.play.game import Game, ShipInPlay
from sfprint.starfaring.play.loans import refuse_unless_home
from sfprint.starfaring.rolling.characters import roll_attributes, roll_character
from sfprint.starfaring.rolling.crews import BRAIN, with_own_face
from sfprint.starfaring.rolling.words import Taken
from sfprint.starfaring.ships import MOST_TO_A_BION
from sfprint.starfaring.species import Species
from sfprint.starfaring.things import changed
from sfprint.wording import counted, spelled

_SHELL_LINK = "Shell link"
_APPLICANTS = 20


class _InTheOpen(Dice):
    """Makes each attribute a roll of the game's, so that it is listed and can come from the table."""

    def __init__(self, game: Game, stream: Dice, reasons: Iterator[str]) -> None:
        super().__init__(stream.seed, stream.path)
        self._game, self._reasons = game, reasons

    def roll(self, expression: str) -> int:
        return self._game.roll(expression, next(self._reasons))


def _rolled(game: Game, recruit: Character, species: Species | None) -> Character:
    """Anyone who would start in a coma is rolled again."""
    names = species.dice if species else book.figures("characters")[recruit.kind]
    dice = _InTheOpen(game, game.dice.stream.at("cards"), cycle(map(spelled, names)))
    for _ in range(_APPLICANTS):
        recruit = changed(recruit, **roll_attributes(dice, recruit.kind, recruit.sex, species))
        if not recruit.helpless:
            break
    return recruit


def refuse_if_full(ours: ShipInPlay, newcomers: Sequence[Character]) -> None:
    ship, rules = ours.ship, ours.rules
    berths = rules.bions_taken((*ours.living, *newcomers))
    if rules.bions_taken(newcomers):
        if berths > ship.bions * MOST_TO_A_BION:
            cause = f"{ship.name} is full: {counted(ship.bions, 'bion')} can keep {ship.bions * MOST_TO_A_BION} alive."
            raise UserError(cause, "Dismiss somebody first.")
        if berths > ship.bions:
            ours.game.warnings.append(f"{ship.name} is cramped, with {berths} in {counted(ship.bions, 'bion')}.")


def make_room(ours: ShipInPlay, recruit: Character) -> None:
    ship, rules = ours.ship, ours.rules
    refuse_if_full(ours, [recruit])
    if recruit.kind == "shell":
        if any(member.kind == "shell" for member in ours.living):
            raise UserError(f"{ship.name} already has a shell person.", "A ship has one brain.")
        if not (any(member.kind == "shell" for member in ship.crew) or equipment.count(ship.equipment, _SHELL_LINK)):
            ours.pay(rules.price("shell-link"), "Fitting the computer for a shell person")
            ours.change(equipment=(*ship.equipment, _SHELL_LINK))


def hire(
    ours: ShipInPlay,
    used_ids: Collection[str],
    name: str | None = None,
    kind: Kind | None = None,
    occupation: str | None = None,
    species: Species | None = None,
) -> None:
    """`used_ids` are those of all who were ever hired, since an id is never given twice."""
    refuse_unless_home(ours)
    if kind is not None and (kind == "alien") != (species is not None):
        raise UserError(
            "An alien, and only an alien, belongs to a species.", Cure("species-alone", "Give a species and no kind.")
        )
    game = ours.game
    things = list(game.campaign.things())
    taken = Taken()
    taken.names |= {getattr(thing, "name", "").casefold() for thing in things}
    new_id = next(part_ids(ours.ship.id, {*used_ids, *(thing.id for thing in things)}, mark="h"))
    stream = game.dice.stream.at("recruit")
    recruit = roll_character(stream, ours.rules, taken, new_id, "alien" if species else kind, species)
    post = occupation or (BRAIN if recruit.kind == "shell" else taken.line("crew", "post", stream))
    recruit = changed(_rolled(game, recruit, species), name=name or recruit.name, occupation=post)
    if species:
        game.concerns(species)
        ours.remember("peoples", species.id)
    make_room(ours, recruit)
    ours.change(crew=(*ours.ship.crew, with_own_face(recruit, ours.ship.crew)))
    ours.tell("log", f"Signed on {recruit.name}, {species.name if species else recruit.kind_title}, as {post}.")


def dismiss(ours: ShipInPlay, member: Character) -> None:
    """The dead can be struck off anywhere."""
    if member.alive:
        refuse_unless_home(ours)
    if member.alive and member.state.wages_due:
        ours.pay(member.state.wages_due, f"Back wages for {member.name}")
    ours.change(crew=tuple(mate for mate in ours.ship.crew if mate.id != member.id))
    ours.tell("log", f"Signed off {member.name}." if member.alive else f"Struck {member.name} from the roster.")
