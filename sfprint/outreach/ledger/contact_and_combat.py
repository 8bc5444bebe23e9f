"""Points from other civilisations: by contact, and by combat."""

from typing import NamedTuple

from sfprint.errors import Cure, WrongCall
from sfprint.outreach.bands import Band
from sfprint.outreach.charts import Cell, remarks_on
from sfprint.outreach.ledger.awards import Sum, award, no_award
from sfprint.outreach.ledger.events import Change, Event
from sfprint.outreach.ledger.game import Civilisation, Game
from sfprint.outreach.ledger.throws import Throws
from sfprint.wording import counted, listed


class Party(NamedTuple):
    """One side of a contact. `d10` is for what it gives, and None where sfprint is to roll."""

    player: Civilisation
    option: str
    d10: int | None = None


def _transfer(game: Game, throws: Throws, die: str, donor: Party, recipient: Party) -> tuple[Change, Cell]:
    cell = game.charts["transfer"].cell(Band.read(donor.option), Band.read(recipient.option))
    if cell.blank:
        return no_award(recipient.player, f"option {donor.option} gives nothing"), cell
    roll = throws.die(die, 10, donor.d10)
    low = cell.pair[0]
    total = donor.player.points
    basic = Sum.of(roll, f"roll {roll}").times(low)
    if basic.value > total:
        basic = Sum.of(total, f"({basic.working}, held to the donor’s {total:,})")
    return award(game, recipient.player, basic.times_level(game.level(donor.player))), cell


def meet_player(game: Game, throws: Throws, first: Party, second: Party) -> Event:
    """Both transfers go by the totals and levels from before the contact, and the donor loses nothing."""
    if first.player is second.player:
        raise WrongCall(f"{first.player.name} is named twice.", "A contact takes two different players.")
    to_second, given = _transfer(game, throws, "first", first, second)
    to_first, returned = _transfer(game, throws, "second", second, first)
    what = f"{first.player.name} (option {first.option}) contacts {second.player.name} (option {second.option})"
    remarks = remarks_on([given, returned])
    changes = tuple(
        change.model_copy(update={"unremarked": bool(remarks) and not cell.sign})
        for change, cell in ((to_first, returned), (to_second, given))
    )
    return Event(type="contact", what=what, changes=changes, remarks=remarks)


class Spoils(NamedTuple):
    """StarFleets destroyed, and the value of each StarGate reduced."""

    dreadnoughts: int = 0
    regulars: int = 0
    explorers: int = 0
    stargates: tuple[int, ...] = ()


def combat(game: Game, player: Civilisation, opponent: str, opponent_level: int, spoils: Spoils) -> Event:
    chart = game.charts["combat"]
    worth = {row.key: chart.cell(row) for row in chart.rows}
    counts = {"dreadnought": spoils.dreadnoughts, "regular": spoils.regulars, "explorer": spoils.explorers}
    fleets = {kind: count for kind, count in counts.items() if count}
    gate, each = worth["stargate"], worth["stargate-value"]
    terms = [Sum.of(count).times(worth[kind].number) for kind, count in fleets.items()]
    terms += [
        Sum.of(gate.number + each.number * value, f"{gate.number} + {each.number} × {value}")
        for value in spoils.stargates
    ]
    if not terms:
        raise WrongCall(
            "Nothing was destroyed.", Cure("spoils", "Count the Dreadnoughts, Regulars, Explorers or StarGates.")
        )
    basic = Sum.of(int(sum(term.value for term in terms)), f"({' + '.join(term.working for term in terms)})")
    things = [counted(count, kind) for kind, count in fleets.items()]
    things += [f"a StarGate of value {value}" for value in spoils.stargates]
    cells = [worth[kind] for kind in fleets]
    if spoils.stargates:
        cells += [gate, each]
    what = f"{player.name} fights {opponent}, destroying {listed(things)}"
    changes = (award(game, player, basic.times_level(opponent_level)),)
    return Event(type="combat", what=what, changes=changes, remarks=remarks_on(cells))
