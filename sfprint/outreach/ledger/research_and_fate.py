"""What befalls a civilisation at home: research and fate."""

from sfprint.outreach import resolvers
from sfprint.outreach.charts import remarks_on
from sfprint.outreach.ledger.awards import Sum, award, no_award
from sfprint.outreach.ledger.events import Change, Event
from sfprint.outreach.ledger.game import Civilisation, Game
from sfprint.wording import counted, signed


def research(game: Game, player: Civilisation, resources: int) -> Event:
    what = f"{player.name} spends {counted(resources, 'resource point')} on research"
    return Event(type="research", what=what, changes=(award(game, player, Sum.of(resources)),))


def roll_fate(game: Game, player: Civilisation, system_points: int, die: int, modifier: int = 0) -> Event:
    """The letters are explained only in the rulebook, so a roll by itself changes no total."""
    question = resolvers.fate(game.charts, system_points, modifier, variant=True)
    answer = question.answer(die)
    letter = "" if answer.cells[0].blank else answer.result
    what = f"{player.name} rolls {die}{signed(modifier) if modifier else ''} for fate, at {question.basis}"
    change = no_award(player, f"fate {letter}: look it up in 11.2" if letter else "no effect")
    return Event(type="fate", what=what, fate=letter, changes=(change,), remarks=remarks_on(answer.cells))


def lose_level(player: Civilisation) -> Event:
    half = player.points // 2
    change = Change(player=player.name, old=player.points, new=half, working=f"{player.points:,} ÷ 2 = {half:,}")
    return Event(type="fate", what=f"Fate halves the points of {player.name}", changes=(change,))
