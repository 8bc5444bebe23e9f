"""The end of a trip: pay for finds, insurance, wages and the lender's patience."""

from collections.abc import Collection, Sequence

from sfprint.starfaring.play.clock import days, pass_time
from sfprint.starfaring.play.companies import part_company
from sfprint.starfaring.play.damage import damage_words, less
from sfprint.starfaring.play.game import ShipInPlay, marked
from sfprint.starfaring.play.remnants import hear_of_remnant
from sfprint.starfaring.play.robots import bill_robots
from sfprint.starfaring.rewards import TITLES, Payment, best_rate, colony_worlds, contact_pay, survey_pay
from sfprint.starfaring.ships import ALL_DUE_AFTER, HALF_DUE_AFTER, Damage
from sfprint.starfaring.systems import GATE, Planet, System
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import DEORS_A_DAY
from sfprint.wording import counted, listed

_FINDS = {
    "star": ("new star", ""),
    "crystals": ("Star Crystal deposit", ""),
    "habitable": ("habitable planet", ""),
    "heavy-metals": ("planet with heavy metals", "planets with heavy metals"),
    "planet": ("plain planet", ""),
    "contact": ("friendly contact", ""),
    "interstellar-contact": ("friendly contact with starfarers", ""),
}


def unreported(ours: ShipInPlay) -> list[System]:
    """The systems that it has surveyed since it was last home."""
    known = (ours.game.systems[key] for key in ours.state.surveyed if key in ours.game.systems)
    return [system for system in known if f"{system.id}/survey" not in ours.state.reported]


def _claims(ours: ShipInPlay, system: System) -> dict[str, list[Payment]]:
    """What it has to report of a system, and what each part pays if nobody was there before it."""
    colonies = colony_worlds(system) if ours.game.before.scenario.type == "contest" else []
    others = tuple(planet for planet in system.planets if planet not in colonies)
    claims = {"survey": survey_pay(changed(system, planets=others, crystals=False), ours.rules)}
    if system.crystals and system.id not in ours.state.outdated:
        claims["crystals"] = [Payment("crystals", 1, ours.rules.reward("crystals"))]
    if system.id in ours.state.befriended and not system.exploded:
        claims["contact"] = contact_pay(system, ours.rules)
    keyed = {f"{system.id}/{what}": paid for what, paid in claims.items()}
    return {key: paid for key, paid in keyed.items() if key not in ours.state.reported}


def _partners(ours: ShipInPlay, system: System) -> list[ShipInPlay]:
    """Itself, and those that surveyed the system with it."""
    shares = {share for share in ours.state.shares if share.startswith(f"{system.id}/")}
    others = (ship for ship in ours.game.fleet if ship is not ours and ship.afloat)
    return [ours, *(ship for ship in others if shares.intersection(ship.state.shares))]


def _share(amount: int, ours: ShipInPlay, partners: Sequence[ShipInPlay]) -> int:
    """The first has whatever will not divide."""
    each, over = divmod(amount, len(partners))
    return each + over * (ours is partners[0])


def _pay_bounty(partners: Sequence[ShipInPlay], system: System, planet: Planet) -> None:
    game = partners[0].game
    first = not any(ship.state.colonies for ship in game.ships.values())
    bounty = max(game.before.scenario.prize // (1 if first else 2), game.rules.reward(best_rate(planet, game.rules)))
    what = f"{system.name}, planet {system.planets.index(planet) + 1}: "
    what += "the bounty for the first colony world" if first else "half the bounty, for a later colony world"
    for ours in partners:
        ours.mark(colonies=(*ours.state.colonies, planet.id), won=ours.state.won or first)
        ours.receive(_share(bounty, ours, partners), what)


def _report(ours: ShipInPlay, system: System, old_news: Collection[str]) -> None:
    """The first of several partners to come home reports for them all, and each is paid a share."""
    if not (own := _claims(ours, system)):
        return
    claims = {ship: own.keys() & _claims(ship, system).keys() for ship in _partners(ours, system)}
    claimants = {key: [ship for ship in claims if key in claims[ship]] for key in own}
    for ship in claims:
        keys = [key for key in own if key in claims[ship]]
        if keys:  # so that it hears why a world or a people is not paid for
            hear_of_remnant(ship, system)
        ship.mark(reported=(*ship.state.reported, *keys))
        if paid := [(payment, claimants[key]) for key in keys if key not in old_news for payment in own[key]]:
            finds = ", ".join(counted(payment.number, *_FINDS[payment.find]).removeprefix("1 ") for payment, _ in paid)
            amount = sum(_share(payment.amount, ship, partners) for payment, partners in paid)
            ship.receive(amount, f"{system.name}: {finds}{' (a share)' if any(among[1:] for _, among in paid) else ''}")
        if late := [key.rpartition("/")[2] for key in keys if key in old_news]:
            ship.tell("log", f"No pay for the {listed(late)} of {system.name}: another ship was home first.")
    if (survey := f"{system.id}/survey") in own.keys() - old_news and ours.game.before.scenario.type == "contest":
        for planet in colony_worlds(system):
            _pay_bounty(claimants[survey], system, planet)


def _pay_finds(ours: ShipInPlay) -> None:
    game = ours.game
    old_news = {key for ship in game.ships.values() for key in ship.state.reported}
    for system in (game.systems[key] for key in dict.fromkeys(ours.state.surveyed) if key in game.systems):
        _report(ours, system, old_news)


def settle_fights(ours: ShipInPlay) -> None:
    """The reward for enemies destroyed, and the insurance that goes with it."""
    if kills := ours.state.kills:
        what = TITLES["enemy-ship"] + (f" ×{kills}" if kills > 1 else "")
        ours.receive(kills * ours.rules.reward("enemy-ship"), what)
    damage = less(ours.state.damage, ours.state.insured)
    if mended := damage_words(less(ours.state.damage, damage)):
        ours.tell("log", f"Insurance made good the battle damage: {mended}.")
    ours.mark(kills=0, insured=Damage(), damage=damage)


def _pay_wages(ours: ShipInPlay) -> None:
    """Down the roster, for as long as the cash lasts. The rest stays due."""
    crew = ours.living
    left = ours.ship.cash
    for member in crew:
        due = member.state.wages_due + ours.rules.wages
        paid = min(due, left)
        left -= paid
        ours.put(marked(changed(member, money=member.money + paid), wages_due=due - paid))
    if left < ours.ship.cash:
        ours.pay(ours.ship.cash - left, f"Wages for {len(crew)}")
    if unpaid := sum(member.state.wages_due for member in ours.living):
        ours.tell("loan", f"The crew is still owed {unpaid:,} mc. in wages.")


def lenders_warning(ours: ShipInPlay) -> str:
    ship, trips = ours.ship, ours.state.trips_on_loan
    if ship.loan.owed and trips >= ALL_DUE_AFTER:
        return f"{ship.name} will be seized unless the last {ship.loan.owed:,} mc. of the loan is repaid."
    if ship.half_due and trips >= HALF_DUE_AFTER:
        return f"{ship.name} may be seized unless {ship.half_due:,} mc. is repaid, which makes half the debt."
    return ""


def come_home(ours: ShipInPlay) -> None:
    trip = ours.state.trips + 1
    home = ours.game.before.homeworld.name
    ours.mark(space="home", position=GATE, trips=trip, journey=None, hazard=None, pursuer=None, rebuffed=())
    part_company(ours)
    ours.log_position()
    ours.tell("log", f"Passed the Star Gate and docked at {home}, ending trip {trip}.")
    _pay_finds(ours)
    settle_fights(ours)
    _pay_wages(ours)
    bill_robots(ours)
    if warning := lenders_warning(ours):
        ours.tell("loan", warning)
    if stay := ours.rules.days_at_home * DEORS_A_DAY:
        ours.tell("log", f"Shore leave: {days(stay)}.")
        pass_time(ours, stay)
