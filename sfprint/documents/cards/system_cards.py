"""A card for each system, to hand over once it is surveyed. They are made from what players may know."""

from collections.abc import Sequence

from sfprint.campaign.views import PlanetView, Survey, SystemView, survey_of
from sfprint.documents.cards.pages import FOOT, INSET, INSIDE, LONGEST_TITLE, RIGHT, Card, card_draft
from sfprint.documents.cards.text import UNDER_NAME, flowed, heading, named_card, paired, size_for
from sfprint.documents.parts import phrases
from sfprint.documents.parts.paragraphs import Paragraph
from sfprint.documents.parts.surveys import life_story
from sfprint.drawing.emblems import draw_halo
from sfprint.drawing.figure import Figure, Picture
from sfprint.drawing.glyphs import draw_star
from sfprint.drawing.pens import INK
from sfprint.drawing.shapes import rectangle
from sfprint.press.html.markdown import plain_paragraphs
from sfprint.press.jobs import Draft
from sfprint.press.layout.cards import WIDTH
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.rewards import survey_pay
from sfprint.starfaring.systems import GATE
from sfprint.starfaring.travel import distance
from sfprint.starfaring.world import Campaign
from sfprint.wording import capitalised, counted, listed, spelled

_COMPANIONS_SHOWN = 5


def _planet(planet: PlanetView) -> str:
    facts = (
        capitalised(planet.type.replace("jovian", "Jovian") if planet.type.startswith("su") else spelled(planet.type)),
        f"{planet.gravity:g} g" if planet.gravity else "",
        counted(planet.moons, "moon") if planet.moons else "",
        "habitable" if planet.habitable else "",
        "heavy metals" if planet.heavy_metals else "",
    )
    return " ".join([", ".join(filter(None, facts)) + ".", *plain_paragraphs(planet.notes)])


def _report(survey: Survey, pays: str) -> list[Paragraph]:
    notes = list(map(Paragraph, plain_paragraphs(survey.notes)))
    return [
        heading(counted(len(survey.planets), "planet") if survey.planets else "No planets"),
        *(Paragraph(_planet(planet), str(orbit)) for orbit, planet in enumerate(survey.planets, 1)),
        heading("Finds"),
        Paragraph(life_story(survey) or "None.", "Life."),
        *([Paragraph("A deposit lies here.", "Star Crystals.")] if survey.crystals else []),
        Paragraph(pays, "Pays."),
        *([heading("Notes"), *notes] if notes else []),
    ]


def _front(system: SystemView, survey: Survey, words: Sequence[Paragraph]) -> tuple[Figure, float]:
    depth = next((depth for depth in (38, 32, 26) if size_for(words, UNDER_NAME + depth + 8)), 26)
    figure = named_card("STAR SYSTEM", system.name)
    centre = complex(WIDTH / 2, UNDER_NAME + depth / 2)
    figure.alt = listed([star.title for star in system.stars])
    band = UNDER_NAME + depth + 1
    if survey.image:
        figure.pictures.append(Picture(survey.image, INSET, UNDER_NAME, INSIDE, depth))
    else:
        draw_halo(figure, centre, depth / 2 - 1.5)
        draw_star(figure.stamp(centre, depth / 10), system.stars[0].type)
        corners = [complex(x, y) for y in (UNDER_NAME + 4, band - 5, centre.imag) for x in (INSET + 4, RIGHT - 4)]
        for corner, star in zip(corners, system.stars[1 : 1 + _COMPANIONS_SHOWN], strict=False):
            draw_star(figure.stamp(corner, 1.3), star.type)
    figure.draw(80, INK, rectangle(INSET, band, INSIDE, 5.4))
    figure.write(complex(INSET + 1.6, band + 3.8), phrases.coordinates(system.position), "display", 9, colour="paper")
    far = f"{distance(GATE, system.position):.1f} pc out"
    figure.write(complex(RIGHT - 1.6, band + 3.6), far, "bold", align="right", colour="paper")
    return figure, min(band + 7, FOOT)


def _cards_of(system: SystemView, survey: Survey, pays: str, number: int, sheet: Sheet) -> list[Card]:
    words = [Paragraph(capitalised(listed([star.title for star in system.stars])) + ".")]
    if survey.description:
        words.append(Paragraph(survey.description))
    if len(system.name) > LONGEST_TITLE:
        words.append(Paragraph(system.name, "Name."))
    front, top = _front(system, survey, words)
    sides = [
        *flowed(front, system.name, words, top),
        *flowed(named_card("SURVEY", system.name), system.name, _report(survey, pays), ruled=True),
    ]
    return paired(sides, system.name, f"system_{number}", sheet)


def system_deck(campaign: Campaign, sheet: Sheet) -> Draft:
    """In order of name, since the order of ids would betray a hidden system."""
    cards, rules = [], campaign.house_rules
    for number, system in enumerate(sorted(campaign.cluster.systems, key=lambda each: each.name.casefold()), 1):
        paid = survey_pay(system, rules)
        sums = phrases.payments(paid, rules)
        more = ", and more for contact" if system.intelligent else ""
        pays = f"{sum(each.amount for each in paid):,} mc. ({sums}){more}."
        seen = SystemView(name=system.name, position=system.position, stars=system.stars)
        cards += _cards_of(seen, survey_of(system), pays, number, sheet)
    return card_draft(f"{campaign.name}: system cards", cards, sheet)
