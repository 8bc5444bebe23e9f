"""What it costs to be a robot."""

from math import ceil

from sfprint.starfaring.characters import Character
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.things import changed

BATTERY = 10  # standards, at full Charge
WEAR = 0.05  # of Efficiency, in a trip


def service_price(robot: Character, rules: HouseRules) -> int:
    """To bring its Charge and its Efficiency to 1."""
    standards = ceil(round(BATTERY * (1 - (robot.charge or 0)), 1))
    hundredths = round(100 * (1 - (robot.efficiency or 0)))
    return standards * rules.price("robot-charge") + hundredths * rules.price("robot-repair")


def pay_bill(ours: ShipInPlay, robot: Character, bill: int, what: str) -> Character:
    """The robot pays what it can, and the ship pays the rest."""
    if (short := bill - robot.money) > 0:
        ours.pay(short, f"{what}, for {robot.name}")
    return changed(robot, money=max(0, robot.money - bill))


def bill_robots(ours: ShipInPlay) -> None:
    """At the end of a trip, for one full battery. What neither the robot nor the ship can pay is let go."""
    for robot in (member for member in ours.living if member.kind == "robot" and ours.rules.robot_bills):
        bill = min(BATTERY * ours.rules.price("robot-charge"), robot.money + ours.ship.cash)
        efficiency = round(max(0, (robot.efficiency or 0) - WEAR), 2)
        ours.tell("log", f"{robot.name} was billed {bill:,} mc. for electricity, and came home a little more worn.")
        ours.put(changed(pay_bill(ours, robot, bill, "Electricity"), efficiency=efficiency))
