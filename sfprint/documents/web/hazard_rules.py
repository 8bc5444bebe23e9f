"""A hazard's rule, in the words of the GM's screen."""

from sfprint.documents.parts.rule_facts import HazardRow, rule_facts
from sfprint.files.print_options import PrintOptions
from sfprint.press.html.composing import Composer
from sfprint.starfaring.hazards import Hazard
from sfprint.starfaring.house_rules import HouseRules


def hazard_rule(hazard: Hazard, rules: HouseRules) -> str:
    """Empty for one of the GM's own, whose figures say it all."""
    row = HazardRow(hazard.type, hazard.title, rolls="", own=None)
    return Composer(PrintOptions()).fill("desk/hazard-rule.jinja", hazard=row, **rule_facts(rules)).strip()
