"""The players' briefing: their homeworld, the mission, the rewards and the loan's terms."""

from math import ceil

from sfprint.campaign.views import PublicView
from sfprint.documents.parts.frames import players_frame
from sfprint.drawing.attack_picture import attack_picture
from sfprint.drawing.departure_picture import departure_picture
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring import book, rewards
from sfprint.starfaring.scenarios import TITLES

_WORTH_PACKING = ("softsuit", "space-armor", "handgun", "star-finder", "communicator")
_WORTH_WEARING = ("space-armor", "combat-suit", "cleversniff")


def briefing(view: PublicView, sheet: Sheet) -> Draft:
    rules = view.house_rules
    size = sheet.width, max(36, min(58, sheet.height - 192))
    attack, home = view.scenario == "attack", view.homeworld.name
    wares = _WORTH_WEARING if attack else _WORTH_PACKING
    variables = {
        "view": view,
        "rules": rules,
        "frame": players_frame(sheet, "Briefing", view.name, aside=TITLES[view.scenario].upper()),
        "picture": attack_picture(*size, home, slish="slish" in view.attackers)
        if attack
        else departure_picture(*size, home),
        "later_prize": view.terms.prize // 2,
        "loans": [(ship.name, ship.borrowed, ship.debt, ceil(ship.debt / 2)) for ship in view.fleet],
        "wares": [(book.store()[ware].title, rules.price(ware), rules.mark(ware)) for ware in wares],
        "rewards": [(title, rules.reward(find), rules.mark(find)) for find, title in rewards.TITLES.items()],
    }
    return Draft("briefing.html", f"{view.name}: briefing", variables)
