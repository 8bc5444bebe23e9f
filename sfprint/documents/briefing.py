"""The players' briefing: their homeworld, the mission, the rewards and the loan's terms."""

from sfprint.campaign.views import PublicView
from sfprint.documents.frames import players_frame
from sfprint.drawing.departure import departure
from sfprint.press.jobs import Draft
from sfprint.press.sheets import Sheet
from sfprint.starfaring import book
from sfprint.starfaring.rewards import TITLES

_WORTH_PACKING = ("softsuit", "space-armor", "handgun", "star-finder", "communicator")


def briefing(view: PublicView, sheet: Sheet) -> Draft:
    rules = view.house_rules
    variables = {
        "view": view,
        "rules": rules,
        "frame": players_frame(sheet, "Briefing", view.name, aside="READ BEFORE LAUNCH"),
        "picture": departure(sheet.width, max(36, min(58, sheet.height - 192)), view.homeworld.name),
        "wares": [(book.store()[ware].title, rules.price(ware), rules.mark(ware)) for ware in _WORTH_PACKING],
        "rewards": [(title, rules.reward(find), rules.mark(find)) for find, title in TITLES.items()],
    }
    return Draft("briefing.html", f"{view.name}: briefing", variables)
