"""A fight from its opening to its end. Who is in it, and how it stands, is part of each ship's state."""

from collections.abc import Mapping, Sequence

from sfprint.errors import Cure, UserError
from sfprint.files.names import LONGEST_STEM, unused_id
from sfprint.starfaring.combat import SLISH_WARP
from sfprint.starfaring.hazards import Berserker, Slish
from sfprint.starfaring.play import equipment
from sfprint.starfaring.play.damage import damage_words, has_failed, less, plus, restart_computers
from sfprint.starfaring.play.game import Ending, Game, ShipInPlay
from sfprint.starfaring.play.homecoming import settle_fights
from sfprint.starfaring.play.jumps import can_jump, cross_into, space_of
from sfprint.starfaring.play.life_support import choke_in_battle
from sfprint.starfaring.play.power import Orders, power_plant, refuse_impossible
from sfprint.starfaring.play.psi import calm, stress
from sfprint.starfaring.play.volleys import Stance, exchange_fire, harmful, is_out, stances_of
from sfprint.starfaring.ships import Engagement, Opponent, is_raider
from sfprint.starfaring.things import changed
from sfprint.wording import counted, listed

LONGEST_FIGHT = 100  # turns, after which it is a draw
_MOST_NAMED = 6
AllOrders = Mapping[str, Orders]
_NO_ORDERS = Orders()
_ENDINGS: dict[Ending, str] = {
    "win": "Held the field after {turns}.",
    "escape": "Jumped clear after {turns}.",
    "draw": "Broke off after {turns}, as neither side could hurt the other.",
    "loss": "Knocked out after {turns}, with no power left.",
}


def engagement(fighter: ShipInPlay) -> Engagement:
    assert fighter.state.fight
    return fighter.state.fight


def enemies_of(ours: ShipInPlay) -> list[ShipInPlay]:
    fight = engagement(ours)
    return [other for other in ours.game.fighters_in(fight.battle) if engagement(other).side != fight.side]


def allies_of(ours: ShipInPlay) -> list[ShipInPlay]:
    enemies = enemies_of(ours)
    return [other for other in ours.game.fighters_in(engagement(ours).battle) if other not in (ours, *enemies)]


def _names(ships: Sequence[ShipInPlay]) -> str:
    if all(isinstance(other.ship, Opponent) and other.ship.passing and is_raider(other.ship) for other in ships):
        kind = "Slish raider" if ships[0].flown_by == "slish" else "Berserker"
        return counted(len(ships), kind) if len(ships) > 1 else f"a {kind}"
    return listed([other.name for other in ships]) if len(ships) <= _MOST_NAMED else counted(len(ships), "ship")


def opening_range(ours: ShipInPlay, enemies: Sequence[ShipInPlay]) -> int:
    """Slish lie in wait, unless they are attacking the homeworld."""
    if ours.state.space == "home" or any(enemy.flown_by != "slish" for enemy in enemies):
        return ours.rules.opening_range
    return ours.rules.slish_ambush_range if equipment.aboard(ours, "slish-detector") else ours.rules.slish_range


def _refuse_absent(ours: ShipInPlay, fighter: ShipInPlay) -> None:
    fighter.refuse_if_gone()
    if fighter is not ours:
        fighter.refuse_if_busy()
    if is_out(fighter):
        raise UserError(f"{fighter.name} has no power left to fight with.", "Repair it, or leave it out.")
    if not fighter.is_opponent:
        if (fighter.state.space, fighter.state.position) != (ours.state.space, ours.state.position):
            cure = Cure("bring-together", "Bring them to the same place and the same space.")
            raise UserError(f"{fighter.name} is not where {ours.name} is.", cure)
    elif fighter.flown_by == "slish" and ours.state.space == "subspace":
        raise UserError("Slish cannot enter Subspace.", Cure("leave-subspace", "Leave it first."))
    elif fighter.flown_by == "berserker" and ours.state.space != "subspace":
        raise UserError("Berserkers cannot leave Subspace.", Cure("enter-subspace", "Enter it first."))


def open_fight(allies: Sequence[ShipInPlay], enemies: Sequence[ShipInPlay], miles: int | None = None) -> None:
    ours = allies[0]
    if len({*allies, *enemies}) < len(allies) + len(enemies):
        raise UserError("A ship is named twice in this fight.", "Put each on one side, once.")
    for fighter in (*allies, *enemies):
        _refuse_absent(ours, fighter)
    under_way = {ship.state.fight.battle for ship in ours.game.ships.values() if ship.state.fight}
    battle = unused_id(ours.ship.id[:LONGEST_STEM], under_way)
    miles = miles or opening_range(ours, enemies)
    for side, (ships, others) in enumerate(((allies, enemies), (enemies, allies)), 1):
        start = Engagement(battle=battle, side=side, space=space_of(ours), miles=miles)
        for fighter in ships:
            fighter.mark(fight=changed(start, damage_before=fighter.state.damage), withdrawn=False)
            if not fighter.is_opponent:
                fighter.tell("fight", f"Engaged {_names(others)} at {miles:,} miles.")
            stress(fighter)


def _why_no_escape(fighter: ShipInPlay) -> str:
    enemies = {enemy.flown_by for enemy in enemies_of(fighter)}
    if "berserker" in enemies:
        return "a Berserker’s tractor beam holds it"
    if "slish" in enemies and not fighter.rules.escape_slish:
        return "the house rules allow no escape from Slish"
    if has_failed(fighter, "astrogation"):
        return "its astrogation is out"
    return "" if can_jump(fighter) and fighter.manned else "it is in no state to jump"


def can_flee(fighter: ShipInPlay) -> bool:
    return not _why_no_escape(fighter)


def _refuse_orders(game: Game, battle: str, all_orders: AllOrders) -> None:
    for ship_id, orders in all_orders.items():
        fighter = game.ships[ship_id]
        if fighter not in game.fighters_in(battle):
            raise UserError(f"{fighter.name} is not in this fight.", "Give orders only to those that are.")
        if is_raider(fighter.ship) and orders._replace(target=None) != _NO_ORDERS:
            raise UserError(f"{fighter.name} always attacks at full strength.", "Give it only a target.")
        refuse_impossible(fighter.ship, orders, power_plant(fighter.ship, engagement(fighter).space, game.rules))
        if orders.flee and (reason := _why_no_escape(fighter)):
            raise UserError(f"{fighter.name} cannot flee: {reason}.", "It must fight.")
        if orders.target and game.ships[orders.target] not in enemies_of(fighter):
            cure = f"Choose from {listed([enemy.name for enemy in enemies_of(fighter)], 'or')}."
            raise UserError(f"{game.ships[orders.target].name} is not fighting against {fighter.name}.", cure)


def _stances(fighters: Sequence[ShipInPlay], all_orders: AllOrders) -> list[Stance]:
    sides: tuple[dict[ShipInPlay, Orders], ...] = {}, {}
    for fighter in fighters:
        orders = all_orders.get(fighter.ship.id, _NO_ORDERS)
        if orders.flee and not can_flee(fighter):
            orders = orders._replace(flee=False)
        sides[engagement(fighter).side - 1][fighter] = orders
    fight = engagement(fighters[0])
    return stances_of(sides, fight.space, fight.miles)


def _leave(fighter: ShipInPlay, ending: Ending) -> None:
    fight, game = engagement(fighter), fighter.game
    game.endings[fighter.ship.id] = ending
    restart_computers(fighter, fight.damage_before)
    fighter.mark(fight=None)
    calm(fighter)
    if isinstance(fighter.state.hazard, Slish | Berserker):
        fighter.mark(hazard=None)
    if isinstance(fighter.ship, Opponent):
        if fighter.ship.passing:
            del game.ships[fighter.ship.id]
        return
    if fighter.state.lost:
        return
    taken = less(fighter.state.damage, fight.damage_before)
    text = _ENDINGS[ending].format(turns=counted(fight.turn, "turn"))
    if words := damage_words(taken):
        text += f" Damage: {words}, all insured." if fight.covered else f" Damage: {words}."
    fighter.tell("fight", text)
    if fight.covered:
        fighter.mark(insured=plus(fighter.state.insured, taken))


def _is_bystander(enemy: ShipInPlay) -> bool:
    """A government's warship or colony ship, for which there is no reward."""
    return isinstance(enemy.ship, Opponent) and enemy.ship.passing and enemy.flown_by == "human"


def _credit_kill(stances: Sequence[Stance], enemy: ShipInPlay) -> None:
    enemy.mark(lost=True)
    if victor := next((stand.fighter for stand in stances if stand.target is enemy and stand.power.weapons), None):
        if not victor.is_opponent and not _is_bystander(enemy):
            victor.mark(kills=victor.state.kills + 1)
        victor.tell("fight", "Destroyed the Berserker." if enemy.name == "Berserker" else f"Destroyed {enemy.name}.")
    for other in enemies_of(enemy):
        other.mark(fight=changed(engagement(other), covered=True))


def _count_the_cost(stances: Sequence[Stance]) -> None:
    fallen = [stand.fighter for stand in stances if is_out(stand.fighter)]
    for fighter in fallen:
        if fighter.is_opponent:
            _credit_kill(stances, fighter)
    for fighter in fallen:
        # Slish and Berserkers take no prisoners.
        if killers := [enemy for enemy in enemies_of(fighter) if is_raider(enemy.ship) and not is_out(enemy)]:
            fighter.lose(f"to {_names(killers)}")
    for fighter in fallen:
        _leave(fighter, "loss")


def slip_away(fighter: ShipInPlay) -> None:
    """Jump to the other space. That ends a survey, but a journey through Subspace can be taken up again."""
    if fighter.state.space == "home" or fighter.is_opponent:
        return
    if (journey := fighter.state.journey) and journey.task == "survey":
        fighter.tell("log", "The survey was broken off.")
    fighter.mark(journey=None)
    cross_into(fighter, "normal" if fighter.state.space == "subspace" else "subspace")


def _next_range(stances: Sequence[Stance], miles: int) -> int:
    """It halves, unless Slish are to close it by the margin of their speed over the fastest ship's."""
    rules = stances[0].fighter.rules
    swift = rules.swift_slish and any(stand.fighter.flown_by == "slish" for stand in stances)
    share = max(stand.power.warp for stand in stances) / SLISH_WARP if swift else 1 / 2
    return max(min(miles, rules.closest_range), int(miles * share))


def _play_turn(stances: Sequence[Stance]) -> None:
    fighters = [stand.fighter for stand in stances]
    fight = engagement(fighters[0])
    exchange_fire(stances, f"Turn {fight.turn + 1}, at {fight.miles:,} miles.")
    closer = _next_range(stances, fight.miles)
    for fighter in fighters:
        choke_in_battle(fighter)
        fighter.mark(fight=changed(engagement(fighter), turn=fight.turn + 1, miles=closer))
    _count_the_cost(stances)
    for fighter in (stand.fighter for stand in stances if stand.flees):
        if fighter.state.fight and enemies_of(fighter) and can_flee(fighter):
            for enemy in enemies_of(fighter):
                if not enemy.is_opponent:
                    enemy.tell("fight", f"{fighter.name} got away.")
            _leave(fighter, "escape")
            slip_away(fighter)


def _is_stalemate(stances: Sequence[Stance], *, orders_stand: bool) -> bool:
    """Between turns, the players may yet give up their orders."""
    fighters = [stand.fighter for stand in stances]
    fight = engagement(fighters[0])
    if fight.turn >= LONGEST_FIGHT:
        return True
    closed = fight.turn > 0 and fight.miles <= fighters[0].rules.closest_range
    return closed and not harmful(stances) and (orders_stand or not harmful(_stances(fighters, {})))


def _withdraw(fighters: Sequence[ShipInPlay]) -> None:
    """Attackers that are fought to a standstill give up."""
    attackers = [each for each in fighters if isinstance(each.ship, Opponent) and not each.ship.passing]
    for attacker in attackers:
        attacker.mark(withdrawn=True)
    if attackers:
        fighters[0].game.narrate("fight", f"Fought to a standstill, {_names(attackers)} gave up the attack.")


def _next_stances(fighters: Sequence[ShipInPlay], all_orders: AllOrders, *, orders_stand: bool) -> list[Stance]:
    """None, if the fight ends here."""
    ending: Ending = "win"
    if len({engagement(fighter).side for fighter in fighters}) == 2:
        stances = _stances(fighters, all_orders)
        if not _is_stalemate(stances, orders_stand=orders_stand):
            return stances
        ending = "draw"
    for fighter in fighters:
        _leave(fighter, ending)
    if ending == "draw" and fighters[0].game.before.scenario.type == "attack":
        _withdraw(fighters)
    return []


def give_up(fighter: ShipInPlay) -> None:
    """A ship that is abandoned leaves the fight, which ends if its side has no other."""
    others = [ship for ship in fighter.game.fighters_in(engagement(fighter).battle) if ship is not fighter]
    _leave(fighter, "loss")
    if len({engagement(ship).side for ship in others}) < 2:
        for ship in others:
            _leave(ship, "win")


def fight_on(ours: ShipInPlay, all_orders: AllOrders, *, to_the_end: bool) -> None:
    """One turn, or all of them under the same orders."""
    game, battle = ours.game, engagement(ours).battle
    _refuse_orders(game, battle, all_orders)

    def next_stances() -> list[Stance]:
        return _next_stances(game.fighters_in(battle), all_orders, orders_stand=to_the_end)

    stances = _stances(game.fighters_in(battle), all_orders) if enemies_of(ours) else next_stances()
    while stances:
        _play_turn(stances)
        stances = next_stances()
        if not to_the_end:
            break
    for ship in game.fleet:
        if ship.state.space == "home" and not (ship.state.lost or ship.state.fight):
            settle_fights(ship)
