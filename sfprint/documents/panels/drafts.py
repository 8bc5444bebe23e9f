"""The GM's screen and handbook, the players' reference and the blank forms.

Each is worded in the `.jinja` template of its name.
"""

from sfprint.campaign.views import PublicView
from sfprint.documents.panels.columns import panels_draft
from sfprint.documents.panels.writing import PanelWriter
from sfprint.documents.parts.frames import GAME, Frame, gm_frame, page_frame, players_frame
from sfprint.documents.parts.rule_facts import hazard_tables, rule_facts
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.world import Campaign

FORMS = ("ship", "design", "chart", "survey", "log")
_SCREEN_SIZES = 12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 7.5
_REFERENCE_SIZES = 10.5, 10, 9.5, 9, 8.5


def screen(campaign: Campaign, sheet: Sheet) -> Draft:
    rules, sheet = campaign.house_rules, sheet._replace(landscape=True)

    def frame(title: str, aside: str) -> Frame:
        return gm_frame(sheet, "Screen", campaign.name, campaign.recipe.seed, aside=aside, title=title.upper())

    facts = rule_facts(rules) | {"homeworld": campaign.homeworld, "hazard_tables": hazard_tables(rules)}
    writer = PanelWriter(frame, campaign.homeworld.name)
    panels = writer.written(sheet, "screen.jinja", "Screen" if sheet.zoom > 1 else "", **facts)
    return panels_draft(f"{campaign.name}: GM’s screen", panels, sheet, _SCREEN_SIZES)


def handbook(campaign: Campaign, sheet: Sheet) -> Draft:
    def frame(title: str, aside: str) -> Frame:
        return gm_frame(sheet, "Handbook", campaign.name, campaign.recipe.seed, aside=aside, title=title.upper())

    as_one = "Handbook" if sheet.narrow or sheet.zoom > 1 else ""
    panels = PanelWriter(frame).written(sheet, "handbook.jinja", as_one, **rule_facts(campaign.house_rules))
    return panels_draft(f"{campaign.name}: GM’s handbook", panels, sheet, (12, 11.5, 11, *_REFERENCE_SIZES))


def reference(view: PublicView, sheet: Sheet) -> Draft:
    def frame(title: str, aside: str) -> Frame:
        return players_frame(sheet, "Reference", view.name, aside=aside, title=title.upper())

    facts = rule_facts(view.house_rules) | {"homeworld": view.homeworld}
    as_one = "Reference" if sheet.narrow or sheet.zoom > 1 else ""
    panels = PanelWriter(frame, view.homeworld.name).written(sheet, "reference.jinja", as_one, **facts)
    return panels_draft(f"{view.name}: players’ reference", panels, sheet, _REFERENCE_SIZES)


def blank_form(name: str, setting: Campaign, sheet: Sheet) -> Draft:
    def frame(title: str, aside: str) -> Frame:
        return page_frame(sheet, title, eyebrow=GAME, aside=aside, footer="BLANK FORM")

    writer = PanelWriter(frame, radius=setting.cluster.radius)
    panels = writer.written(sheet, "blank-forms.jinja", wanted=name, **rule_facts(setting.house_rules))
    return panels_draft(f"Blank {panels[0].title.lower()}", panels, sheet)
