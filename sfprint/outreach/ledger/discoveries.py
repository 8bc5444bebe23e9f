"""Points from exploring, and the once-only bonuses of extraordinary hexes."""

from typing import NamedTuple

from sfprint.errors import Cure, UserError, WrongCall
from sfprint.outreach.bands import Band
from sfprint.outreach.charts import Cell, remarks_on
from sfprint.outreach.ledger.awards import Sum, award, no_award
from sfprint.outreach.ledger.events import Chit, Event
from sfprint.outreach.ledger.game import Civilisation, Find, Game, hex_key
from sfprint.outreach.ledger.throws import Throws
from sfprint.outreach.scenarios import POINTS_PER_VALUE

WISDOM = "W"
DOUBLE_ZERO = 100


class Exploration(NamedTuple):
    """`value` is the system's, from its chit. The dice are None where sfprint is to roll them."""

    value: int | None
    hex: str | None = None
    percentile: int | None = None
    d20: int | None = None


def describe_find(letter: str) -> str:
    return "a Wisdom chit" if letter == WISDOM else f"autonomous force {letter}"


def _percentile(roll: int) -> str:
    return f"{roll % DOUBLE_ZERO:02}"


def _roll_find(game: Game, throws: Throws, thrown: int | None) -> Cell:
    chart = game.charts["finds"]
    sides = 20
    if game.scenario.wisdom == "rolled-again":
        # Rolling until it is no W comes to the same as one throw of a die without those faces.
        sides = max((int(row.high) for row in chart.rows if chart.cell(row).text != WISDOM), default=sides)
    cell = chart.cell(chart.row_for(throws.die("d20", sides, thrown)))
    if cell.text == WISDOM and game.scenario.wisdom == "rolled-again":
        raise UserError("That is a W, and this scenario uses only G, H, I and J (18.14).", "Roll the d20 again.")
    return cell


def explore(game: Game, player: Civilisation, throws: Throws, trip: Exploration) -> Event:
    """An extraordinary find pays nothing yet: a Wisdom chit must be looked at, and a force contacted."""
    what = f"{player.name} explores {f'hex {trip.hex}' if trip.hex else 'a hex'}"
    known = game.finds.get(hex_key(trip.hex)) if trip.hex else None
    if known and (trip.value is None or trip.percentile == DOUBLE_ZERO):
        cure = Cure("claim-bonus", "Claim its bonus, as Wisdom or as a contact.")
        raise UserError(f"Hex {known.hex} is already known to hold {describe_find(known.letter)}.", cure)
    cells = []
    roll = find = None
    if not known:
        roll = throws.die("percentile", DOUBLE_ZERO, trip.percentile)
        what += f", rolling {_percentile(roll)}"
    if roll == DOUBLE_ZERO:
        cell = _roll_find(game, throws, trip.d20)
        cells.append(cell)
        find = None if cell.text == WISDOM and game.scenario.wisdom == "ignored" else cell.text
        outcome = f"finds {describe_find(find)}" if find else "ignores the W (18.27)"
        what += f" and then {throws.faces['d20']}, and {outcome}"
    if find and find != WISDOM:
        change = no_award(player, "no exploration chit, and no points until contact")
    elif trip.value is None:
        cure = Cure("draw-chit", "Draw its exploration chit, and give the system’s value.")
        raise WrongCall(f"{what}. The hex needs a system value.", cure)
    else:
        change = award(game, player, Sum.of(trip.value, f"system value {trip.value:,}").times(POINTS_PER_VALUE))
    remarks = remarks_on(cells)
    return Event(type="explore", what=what, hex=trip.hex, find=find, changes=(change,), remarks=remarks)


def _unclaimed(game: Game, player: Civilisation, hex_name: str, letter: str | None) -> Find | None:
    """What the hex is known to hold, so long as that fits `letter` and the player has not had its bonus."""
    if earlier := player.bonuses.get(hex_key(hex_name)):
        cause = f"{player.name} had the bonus of hex {earlier.hex} in turn {earlier.turn}, and it is paid only once."
        raise UserError(cause, "Check the hex’s number.")
    known = game.finds.get(hex_key(hex_name))
    if known and letter and known.letter != letter:
        cause = f"Hex {known.hex} holds {describe_find(known.letter)}, not {describe_find(letter)}."
        raise UserError(cause, Cure("check-hex", "Check the hex’s number against the ledger’s finds."))
    return known


def meet_force(game: Game, player: Civilisation, hex_name: str, letter: str | None) -> Event:
    known = _unclaimed(game, player, hex_name, letter)
    letter = letter or (known.letter if known else None)
    if letter is None or letter == WISDOM:
        cure = (
            Cure("claim-wisdom", "Claim its Wisdom.")
            if letter
            else Cure("name-force", "Say whether it is G, H, I or J.")
        )
        raise UserError(f"The ledger knows of no autonomous force in hex {hex_name}.", cure)
    hex_name = known.hex if known else hex_name
    cell = game.charts["forces"].cell(Band.read(letter))
    what = f"{player.name} contacts {describe_find(letter)} of hex {hex_name}"
    changes = (award(game, player, Sum.of(cell.number)),)
    return Event(type="contact", what=what, hex=hex_name, find=letter, changes=changes, remarks=remarks_on([cell]))


class Wisdom(NamedTuple):
    """`x_chit`: its back shows an X. `hand_in`: the player gives up an X found earlier."""

    hex: str
    percentile: int | None = None
    x_chit: bool = False
    hand_in: bool = False


def _refuse_impossible(game: Game, player: Civilisation, claim: Wisdom, known: Find | None) -> None:
    if game.scenario.wisdom != "found":
        cause = f"Scenario {game.scenario.number} has no Wisdom hexes."
        raise UserError(cause, Cure("give-points", "If you are playing it otherwise, adjust the total."))
    if known and known.kept_by:
        raise UserError(f"{known.kept_by} took the chit of hex {known.hex} off the map (18.56).", "Check the hex.")
    if claim.hand_in and game.scenario.x_chit != "doubles-wisdom":
        raise UserError(
            "The X chit is handed in only in scenario 18.4 (18.45).",
            Cure("no-hand-in", "Claim the bonus without handing one in."),
        )
    if claim.hand_in and not player.x_chit:
        raise UserError(
            f"{player.name} has no X chit to hand in.", Cure("no-hand-in", "Claim the bonus without handing one in.")
        )
    if claim.hand_in and claim.x_chit:
        raise WrongCall(
            "The X chit cannot be found and handed in at once.", Cure("find-or-hand-in", "Choose one of the two.")
        )


def gain_wisdom(game: Game, player: Civilisation, throws: Throws, claim: Wisdom) -> Event:
    known = _unclaimed(game, player, claim.hex, WISDOM)
    _refuse_impossible(game, player, claim, known)
    what = f"{player.name} gains the Wisdom of hex {claim.hex}"
    effect = game.scenario.x_chit if player.x_chit and not claim.hand_in else "plain"
    if effect == "doubles-range":
        change = no_award(player, "the holder of the X keeps the chit instead of points (18.56)")
        return Event(type="wisdom", what=what, hex=claim.hex, find=WISDOM, chit="kept", changes=(change,))
    chart = game.charts["wisdom"]
    roll = throws.die("percentile", DOUBLE_ZERO, claim.percentile)
    cell = chart.cell(chart.row_for(roll))
    basic = Sum.of(cell.number)
    if effect == "doubles-wisdom":
        basic = basic.times(2, "2 for the X chit")
    what += f", rolling {_percentile(roll)}"
    chit: Chit | None = None
    if claim.hand_in:
        chit = "x-handed-in"
        what = f"{what}, and hands in the X"
    elif claim.x_chit or (known and known.x_chit):
        chit = "x-found"
        what = f"{what}, and finds the X chit"
    changes = (award(game, player, basic),)
    remarks = remarks_on([cell])
    return Event(type="wisdom", what=what, hex=claim.hex, find=WISDOM, chit=chit, changes=changes, remarks=remarks)
