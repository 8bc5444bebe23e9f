"""A sequel's page of what went before."""

from sfprint.campaign.views import PublicView
from sfprint.documents.parts.frames import Frame, players_frame
from sfprint.drawing.departure_picture import departure_picture
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet

PREVIOUSLY = "What went before"


def previously(view: PublicView, sheet: Sheet, frame: Frame | None = None) -> Draft:
    variables = {
        "view": view,
        "frame": frame or players_frame(sheet, PREVIOUSLY, view.name),
        "picture": departure_picture(sheet.width, sheet.width * 0.2, view.homeworld.name),
    }
    return Draft("previously.html", f"{view.name}: what went before", variables)
