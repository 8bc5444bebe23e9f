"""The players' briefing: their homeworld, the mission, the rewards and the loan's terms."""

from sfprint.campaign.views import PublicView
from sfprint.documents.frames import players_frame
from sfprint.drawing.departure import departure
from sfprint.press.jobs import Draft
from sfprint.press.sheets import Sheet
from sfprint.starfaring.rewards import TITLES


def briefing(view: PublicView, sheet: Sheet) -> Draft:
    rules = view.house_rules
    variables = {
        "view": view,
        "rules": rules,
        "frame": players_frame(sheet, "Briefing", view.name, aside="READ BEFORE LAUNCH"),
        "picture": departure(sheet.width, sheet.height * 0.2, view.homeworld.name),
        "rewards": [(title, rules.reward(find), rules.mark(find)) for find, title in TITLES.items()],
    }
    return Draft("briefing.html", f"{view.name}: briefing", variables)
