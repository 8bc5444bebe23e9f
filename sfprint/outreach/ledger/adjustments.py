"""The ledger's own entries, which follow no rule of the game: a total set by hand, a new turn, an undo."""

from sfprint.errors import UserError
from sfprint.limits import MOST_TURNS
from sfprint.outreach.ledger.events import Change, Event
from sfprint.outreach.ledger.game import Civilisation, Game
from sfprint.wording import counted


def adjust(player: Civilisation, by: int) -> Event:
    total = player.points + by
    if total < 0:
        raise UserError(f"{player.name} has only {counted(player.points, 'point')}.", "A total cannot go below 0.")
    working = f"{player.points:,} {'−' if by < 0 else '+'} {abs(by):,} = {total:,}"
    change = Change(player=player.name, old=player.points, new=total, working=working)
    return Event(type="adjust", what=f"The points of {player.name} are adjusted", changes=(change,))


def begin_turn(turn: int) -> Event:
    if turn > MOST_TURNS:
        raise UserError(f"The game has reached the limit of {MOST_TURNS:,} turns.", "Start a new ledger.")
    return Event(type="turn", turn=turn, what=f"Turn {turn:,} begins")


def undo(game: Game) -> Event:
    if not game.events:
        raise UserError("There is nothing to undo.", "The ledger stands as it did at the start.")
    return Event(type="undo", what=f"Taken back: {game.events[-1].title}")
