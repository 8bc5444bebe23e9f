"""The solo book's pages, which are of half the paper's size."""

from sfprint.campaign.story_views import handout_view
from sfprint.documents.parts.evasion import evasion
from sfprint.documents.parts.frames import GAME, page_frame
from sfprint.documents.solo import entries
from sfprint.documents.solo.graph import book_of
from sfprint.documents.story.props import prop_of
from sfprint.drawing.departure_picture import departure_picture
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring import characters
from sfprint.starfaring.book import ware_title
from sfprint.starfaring.hazard_words import outcomes_of
from sfprint.starfaring.hazards import STRONG_PSI, WEAK_PSI
from sfprint.starfaring.phrases import coordinates
from sfprint.starfaring.play.clock import RADIATION_DAYS
from sfprint.starfaring.play.damage import damage_words
from sfprint.starfaring.psi import powers
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.systems import GATE
from sfprint.starfaring.travel import distance, drive_power, parsecs_a_day, turns_between
from sfprint.starfaring.world import Campaign
from sfprint.wording import dotted

_TOOLS = (coordinates, damage_words, drive_power, outcomes_of, parsecs_a_day, ware_title)


def solo_book(campaign: Campaign, sheet: Sheet) -> Draft:
    """It has no field for the seed, and no picture in an entry, which would catch the eye."""
    sheet = sheet._replace(half=sheet.zoom == 1)
    book, ship, rules = book_of(campaign), campaign.ships[0], campaign.house_rules
    names, handouts = Names(campaign, ship), {handout.id: handout for handout in campaign.handouts}
    papers = {key: number for number, key in enumerate(book.papers, 1)}
    warp = max(1, ship.top_speed())
    footer = dotted(campaign.name, ship.name)
    variables = {
        "sheet": sheet,
        "frames": {
            title: page_frame(
                sheet, "Solo book", title=title, eyebrow=dotted(GAME, campaign.name), aside="", footer=footer
            )
            for title in ("SOLO BOOK", "THE STARS", "YOUR LOG")
        },
        "picture": departure_picture(sheet.width, sheet.width * 0.19, campaign.homeworld.name),
        "name": campaign.name,
        "homeworld": campaign.homeworld,
        "ship": ship,
        "warp": warp,
        "rules": rules,
        "evasion": evasion(ship, ship.crew, rules),
        "figures": {
            "coma": characters.COMA,
            "android_healing": characters.ANDROID_HEALING,
            "radiation_days": RADIATION_DAYS,
            "telepath": powers()["read-mind"].psi,
            "strong_psi": STRONG_PSI,
            "weak_psi": WEAK_PSI,
        },
        "tools": {tool.__name__: tool for tool in _TOOLS},
        "entries": [(book.numbers[key], type(entry).__name__, entry) for key, entry in book.entries.items()],
        "numbers": book.numbers,
        "rules_end": len(entries.RULES),
        "keys": {
            key.part: key for key in (*entries.RULES, entries.FREE, entries.SEIZED, entries.LOST, entries.MAROONED)
        },
        "stars": [
            (
                system,
                distance(GATE, system.position),
                turns_between(GATE, system.position, warp, rules.turns_a_day),
                key,
            )
            for system, key in book.stars
        ],
        "tracks": book.tracks,
        "words": book.words,
        "papers": papers,
        "given_at": list(book.papers.values()),
        "props": [
            prop_of(handout_view(campaign, handouts[key], names))._replace(number=number)
            for key, number in papers.items()
        ],
    }
    return Draft("solo/book.html", f"{campaign.name}: solo book", variables)
