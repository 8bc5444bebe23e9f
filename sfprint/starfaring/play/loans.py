"""The loan."""

from sfprint.errors import Cure, UserError
from sfprint.starfaring.loans import used_ship_value
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.homecoming import lenders_warning
from sfprint.starfaring.ships import Loan
from sfprint.starfaring.things import changed


def refuse_unless_home(ours: ShipInPlay) -> None:
    ours.refuse_if_busy()
    if ours.state.space != "home":
        raise UserError(f"{ours.name} is not at home, where that is done.", Cure("go-home", "Go there first."))


def change_debt(ours: ShipInPlay, amount: int) -> None:
    loan = ours.ship.loan
    if amount > 0 and not loan.owed:  # a new loan, with five trips of its own
        ours.mark(repaid=0, added_debt=0, mortgaged_after=ours.state.trips)
        loan = Loan()
    amount = max(amount, -loan.owed)
    ours.change(loan=changed(loan, owed=loan.owed + amount))
    ours.mark(added_debt=ours.state.added_debt + amount)


def repay(ours: ShipInPlay, amount: int | None) -> None:
    """With no amount, as much as it can."""
    refuse_unless_home(ours)
    loan = ours.ship.loan
    if not loan.owed:
        raise UserError(f"{ours.name} owes nothing.", Cure("remortgage", "To borrow again, remortgage it."))
    amount = min(loan.owed, ours.ship.cash) if amount is None else amount
    if not 0 < amount <= loan.owed:
        cause = f"{ours.name} owes {loan.owed:,} mc. and has {ours.ship.cash:,}, so it cannot repay {amount:,}."
        raise UserError(cause, "Give an amount from 1 to what it owes.")
    ours.pay(amount, "Loan repayment")
    ours.change(loan=changed(loan, owed=loan.owed - amount))
    ours.mark(repaid=ours.state.repaid + amount)
    if amount == loan.owed:
        ours.tell("loan", f"The loan is paid off: {ours.name} belongs to its Ship Master.")
    elif warning := lenders_warning(ours):
        ours.tell("loan", warning)
    else:
        ours.tell("log", f"The debt stands at {ours.ship.loan.owed:,} mc.")


def remortgage(ours: ShipInPlay, amount: int) -> None:
    refuse_unless_home(ours)
    if owed := ours.ship.loan.owed:
        raise UserError(f"{ours.name} still owes {owed:,} mc.", "Only a ship that is paid off can be remortgaged.")
    value = used_ship_value(ours.ship, ours.rules)
    if amount > value:
        ours.game.warnings.append(f"That is more than {ours.name}’s crystals and engine are worth: {value:,} mc.")
    ours.change(loan=Loan.of(amount, ours.game.before.homeworld.interest))
    ours.mark(repaid=0, added_debt=0, mortgaged_after=ours.state.trips)
    ours.receive(amount, "New loan")
    ours.tell("loan", f"Remortgaged: {ours.ship.loan.owed:,} mc. is owed, within five trips.")
