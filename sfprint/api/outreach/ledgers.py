"""Keeps a game's Civilisation Points."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Literal, TypedDict, Unpack

from sfprint.api.arguments import Between, checked_arguments, checked_name, given_values, seed_or_new
from sfprint.api.outreach.answers import Die
from sfprint.api.outreach.reports import Recorded, Standings
from sfprint.api.outreach.tables import MOST, Count, Difference, Level, Modifier, Tables
from sfprint.choices import Paper, Theme
from sfprint.dice.streams import Dice
from sfprint.errors import Cure, Place, UserError, WrongCall, suggest
from sfprint.files.names import on_one_line
from sfprint.files.print_options import PrintOptions
from sfprint.limits import MOST_PLAYERS, MOST_TURNS
from sfprint.outreach.corrections import corrections_in
from sfprint.outreach.ledger import adjustments, contact_and_combat, discoveries, events, research_and_fate, storage
from sfprint.outreach.ledger.game import Game
from sfprint.outreach.ledger.throws import Throws
from sfprint.outreach.scenarios import GUARDIANS_POINTS, scenario_named

_Percentile = Annotated[int, Between(0, 100)]  # 0 and 100 are both a throw of 00
_Turn = Annotated[int, Between(1, MOST_TURNS)]


class EntryOptions(TypedDict, total=False):
    """`turn` moves the game on, `note` is for the history, and `seed` is for any die that is not given."""

    turn: int | None
    note: str
    seed: str | None


def _hex(name: str) -> str:
    return checked_name(name, "The hex’s number", "hex_name")


def _percentile(thrown: int | None) -> int | None:
    return discoveries.DOUBLE_ZERO if thrown == 0 else thrown


class Ledger:
    """By its folder. With none: the one that we are in, or the only one in `output/`."""

    def __init__(self, folder: str | Path | None = None, corrections: str | Path | None = None) -> None:
        self.file = storage.LEDGERS.find(None if folder is None else Path(folder))
        self._corrections = None if corrections is None else Path(corrections)

    @property
    def is_only_one(self) -> bool:
        """It can be found without being named."""
        return storage.LEDGERS.at_hand() == [self.file]

    def standings(self, *, history: bool = False) -> Standings:
        return Standings(storage.open_game(self.file, self._corrections), history)

    @checked_arguments
    def _record(
        self,
        decide: Callable[[Game, Throws], events.Event],
        turn: _Turn | None = None,
        note: str = "",
        seed: str | None = None,
    ) -> Recorded:
        note = on_one_line(note)
        if len(note) > events.LONGEST_NOTE:
            cause = f"The note passes the limit of {events.LONGEST_NOTE:,} letters."
            raise WrongCall(cause, "Shorten it.", Place(field="note"))

        def dice(game: Game) -> Dice:
            nonlocal seed
            return Dice(seed := seed_or_new(seed)).at("outreach", "ledger", len(game.events))

        def completed(game: Game) -> events.Event:
            if turn and turn < game.turn:
                cure = Cure("past-turn", "Leave out the turn to record it now, or undo as far as that turn.")
                raise UserError(f"The game has passed turn {turn}, and is in turn {game.turn}.", cure)
            event = decide(game, throws := Throws(lambda: dice(game)))
            return event.model_copy(
                update={"turn": max(event.turn, turn or game.turn), "note": note, "dice": throws.faces}
            )

        before, event = storage.record(self.file, completed, self._corrections)
        return Recorded(before, event, seed)

    @checked_arguments
    def explore(
        self,
        player: str,
        value: Count | None = None,
        *,
        hex_name: str | None = None,
        percentile: _Percentile | None = None,
        d20: Annotated[int, Between(1, 20)] | None = None,
        **entry: Unpack[EntryOptions],
    ) -> Recorded:
        trip = discoveries.Exploration(
            value, None if hex_name is None else _hex(hex_name), _percentile(percentile), d20
        )
        if trip.percentile != discoveries.DOUBLE_ZERO and d20:
            raise WrongCall("The d20 is thrown only after a 00.", Cure("d20", "Give the 00 too, or leave out the d20."))
        if trip.percentile != discoveries.DOUBLE_ZERO and value is None:
            raise WrongCall(
                "The system’s value is missing.", Cure("draw-chit", "Draw its exploration chit, and give it.")
            )
        return self._record(lambda game, throws: discoveries.explore(game, game.player(player), throws, trip), **entry)

    @checked_arguments
    def wisdom(
        self,
        player: str,
        hex_name: str,
        *,
        percentile: _Percentile | None = None,
        x_chit: bool = False,
        hand_in: bool = False,
        **entry: Unpack[EntryOptions],
    ) -> Recorded:
        claim = discoveries.Wisdom(_hex(hex_name), _percentile(percentile), x_chit, hand_in)
        return self._record(lambda game, dice: discoveries.gain_wisdom(game, game.player(player), dice, claim), **entry)

    @checked_arguments
    def meet_force(
        self,
        player: str,
        hex_name: str,
        force: Literal["G", "H", "I", "J"] | None = None,
        **entry: Unpack[EntryOptions],
    ) -> Recorded:
        where = _hex(hex_name)
        return self._record(lambda game, _: discoveries.meet_force(game, game.player(player), where, force), **entry)

    @checked_arguments
    def meet_player(
        self,
        players: Sequence[str],
        options: Sequence[Literal["A", "B", "C"]],
        dice: Sequence[Annotated[int, Between(1, 10)]] | None = None,
        **entry: Unpack[EntryOptions],
    ) -> Recorded:
        """Two players, with an option for each and perhaps a d10 for each."""
        faces = (None, None) if dice is None else dice
        for field, pair in {"players": players, "options": options, "dice": faces}.items():
            if len(pair) != 2:
                raise WrongCall(f"Two {field} are needed.", "Give one for each player.", Place(field=field))

        def decide(game: Game, throws: Throws) -> events.Event:
            first, second = map(contact_and_combat.Party, map(game.player, players), options, faces)
            return contact_and_combat.meet_player(game, throws, first, second)

        return self._record(decide, **entry)

    @checked_arguments
    def combat(
        self,
        player: str,
        *,
        against: str | None = None,
        level: Level | None = None,
        dreadnoughts: Count = 0,
        regulars: Count = 0,
        explorers: Count = 0,
        stargates: Sequence[Count] = (),
        **entry: Unpack[EntryOptions],
    ) -> Recorded:
        """What a player destroyed: `against` a player, or of an autonomous force at some `level`."""
        spoils = contact_and_combat.Spoils(dreadnoughts, regulars, explorers, tuple(stargates))

        def decide(game: Game, _: Throws) -> events.Event:
            victor = game.player(player)
            if against is None:
                if level is None:
                    raise WrongCall("The opponent is missing.", Cure("opponent", "Name a player, or give a level."))
                return contact_and_combat.combat(game, victor, "an autonomous force", level, spoils)
            if (loser := game.player(against)) is victor:
                raise WrongCall(f"{victor.name} is named twice.", "A combat takes two different players.")
            losers_level = game.level(loser) if level is None else level
            return contact_and_combat.combat(game, victor, loser.name, losers_level, spoils)

        return self._record(decide, **entry)

    @checked_arguments
    def research(
        self, player: str, resources: Annotated[int, Between(1, MOST)], **entry: Unpack[EntryOptions]
    ) -> Recorded:
        return self._record(lambda game, _: research_and_fate.research(game, game.player(player), resources), **entry)

    @checked_arguments
    def roll_fate(
        self,
        player: str,
        points: Count,
        *,
        modifier: Modifier = 0,
        die: Die | None = None,
        **entry: Unpack[EntryOptions],
    ) -> Recorded:
        def decide(game: Game, throws: Throws) -> events.Event:
            return research_and_fate.roll_fate(game, game.player(player), points, throws.die("d6", 6, die), modifier)

        return self._record(decide, **entry)

    def lose_level(self, player: str, **entry: Unpack[EntryOptions]) -> Recorded:
        """The halving that a fate may bring."""
        return self._record(lambda game, _: research_and_fate.lose_level(game.player(player)), **entry)

    @checked_arguments
    def adjust(
        self, player: str, *, by: Difference | None = None, to: Count | None = None, **entry: Unpack[EntryOptions]
    ) -> Recorded:
        """Change a total by hand, with no division by level."""
        if (by is None) == (to is None):
            cure = Cure("by-or-to", "Give either the difference or the new total.")
            raise WrongCall("It is not clear what the total should be.", cure)

        def decide(game: Game, _: Throws) -> events.Event:
            adjusted = game.player(player)
            return adjustments.adjust(adjusted, (by or 0) if to is None else to - adjusted.points)

        return self._record(decide, **entry)

    def turn(self, number: int | None = None, *, note: str = "") -> Recorded:
        """By default, the next."""
        return self._record(lambda game, _: adjustments.begin_turn(number or game.turn + 1), number, note)

    def undo(self, *, note: str = "") -> Recorded:
        return self._record(lambda game, _: adjustments.undo(game), note=note)


def _players(players: Sequence[str], guardians: Sequence[str]) -> list[events.Player]:
    names = [checked_name(name, "A player’s name", "players") for name in players]
    folded = [name.casefold() for name in names]
    if not 1 <= len(names) <= MOST_PLAYERS:
        raise WrongCall(f"A ledger takes from 1 to {MOST_PLAYERS} players.", "Name them.", Place(field="players"))
    if twice := next((name for name in names if folded.count(name.casefold()) > 1), None):
        raise WrongCall(f"Two players are called {twice}.", "Give each a name of their own.", Place(field="players"))
    guarding = {name.casefold(): name for name in map(on_one_line, guardians)}
    if stranger := next((name for key, name in guarding.items() if key not in folded), None):
        raise WrongCall(f"“{stranger}” is not among the players.", suggest(stranger, names), Place(field="guardians"))
    return [
        events.Player(name=name, start=GUARDIANS_POINTS, guardians=True)
        if name.casefold() in guarding
        else events.Player(name=name)
        for name in names
    ]


@checked_arguments
def new_ledger(
    name: str,
    players: Sequence[str],
    folder: str | Path | None = None,
    *,
    guardians: Sequence[str] = (),
    scenario: str | None = None,
    tables: Tables | None = None,
    paper: Paper | None = None,
    theme: Theme | None = None,
) -> Ledger:
    """It keeps any corrections that the `tables` have."""
    ledger = events.Ledger(
        name=checked_name(name, "The game’s name", "name"),
        scenario=scenario_named(scenario).number if scenario else "",
        players=_players(players, guardians),
        print=PrintOptions(**given_values(paper=paper, theme=theme)),
        corrections=corrections_in((tables or Tables()).charts) or None,
    )
    return Ledger(storage.start_ledger(Path(folder or storage.LEDGERS.folder_for(ledger.name)), ledger))
