"""Decks of cards: the store, the psi powers and the hazards."""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.documents.cards.pages import FOOT, INSET, INSIDE, LONGEST_TITLE, RIGHT, Card, blank_card, card_draft
from sfprint.documents.cards.text import flowed, named_card, paired, size_for
from sfprint.documents.parts.paragraphs import Paragraph
from sfprint.documents.parts.rule_texts import SPACE_TITLES, cost, hazard_rolls, hazard_texts, hazard_titles, own_text
from sfprint.drawing.emblems import draw_emblem, draw_halo
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import fitted_size, measure
from sfprint.drawing.mastheads import draw_bars, stripes
from sfprint.drawing.pens import INK, SPOT
from sfprint.drawing.shapes import rectangle
from sfprint.press.jobs import Draft
from sfprint.press.layout.cards import WIDTH
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring import book
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.psi import PsiPower, powers, precognition
from sfprint.starfaring.travel import SPACES

_PICTURE_TOP, _BAND = 14.5, 6
_PICTURE_DEPTHS = (40, 34, 28, 22, 17)


class _Subject(NamedTuple):
    """`figure` is the one that matters most, such as a price."""

    id: str
    kind: str
    title: str
    figure: str
    remark: str
    text: Sequence[Paragraph]


def _front(subject: _Subject) -> tuple[Figure, float]:
    """The picture gives up room to the words. Returns where they may start."""
    depth = next((d for d in _PICTURE_DEPTHS if size_for(subject.text, _PICTURE_TOP + d + _BAND + 3)), 17)
    figure = named_card(subject.kind.upper(), subject.title)
    band = _PICTURE_TOP + depth + 1.5
    figure.alt = f"A picture: {subject.title}"
    centre = complex(WIDTH / 2, _PICTURE_TOP + depth / 2)
    if haloed := depth > 25:
        draw_halo(figure, centre, depth / 2 - 1)
    draw_emblem(figure.stamp(centre, (depth - 7) / 26 if haloed else depth / 21), subject.id)
    figure.draw(45, INK, rectangle(INSET, band, INSIDE, _BAND))
    size = fitted_size(subject.figure, INSIDE - 5 - measure(subject.remark, "bold"), "display", (12, 10, 8, 7))
    figure.write(complex(INSET + 1.6, band + 4.4), subject.figure, "display", size, colour="paper")
    figure.write(complex(RIGHT - 1.6, band + 3.9), subject.remark, "bold", align="right", colour="paper")
    return figure, band + _BAND + 1.5


def _back(title: str, emblem: str, *, secret: bool) -> Figure:
    figure = blank_card("STARFARING")
    figure.alt = f"The back of a card: {title}"
    draw_halo(figure, centre := complex(WIDTH / 2, 37), 22)
    draw_emblem(figure.stamp(centre, 1.5), emblem)
    figure.write(complex(WIDTH / 2, 72), title, "display", 20, align="centre")
    if secret:
        figure.draw(50, SPOT, stripes(INSET, FOOT - 3, INSIDE, 3, 3))
    else:
        draw_bars(figure, complex(INSET + 1.3, FOOT - 2.7), RIGHT, 2.7)
    return figure


def _deck(title: str, subjects: Sequence[_Subject], back: Figure, sheet: Sheet) -> Draft:
    cards: list[Card] = []
    for subject in subjects:
        front, top = _front(subject)
        sides = list(flowed(front, subject.title, subject.text, top))
        cards += (
            [Card(front, back, subject.title)] if len(sides) == 1 else paired(sides, subject.title, subject.id, sheet)
        )
    return card_draft(title, cards, sheet)


def store_deck(rules: HouseRules, sheet: Sheet) -> Draft:
    subjects = [
        _Subject(
            ware.id,
            ware.group,
            ware.title,
            f"{cost(rules, ware.id)} mc.",
            ware.each,
            [Paragraph(ware.text), *([Paragraph("† A house rule sets this price.")] if rules.mark(ware.id) else [])],
        )
        for ware in book.store().values()
    ]
    return _deck("The store: cards", subjects, _back("STORE", "small-crystal", secret=False), sheet)


def _power_text(power: PsiPower) -> list[Paragraph]:
    more = []
    if power.id == "precognition":
        more = [Paragraph(", ".join(f"{precognition(psi)}% at {psi}" for psi in (14, 18, 22, 26, 30)) + ".", "So:")]
    elif power.id.startswith("teleport") and power != (first := powers()["teleport-10m"]):
        more = [Paragraph(first.text.replace("Jump, flesh only,", "Only flesh goes, and only"))]
    return [Paragraph(power.text), *more]


def psi_deck(sheet: Sheet) -> Draft:
    subjects = [
        _Subject(power.id, "Psi power", power.title, f"Psi {power.psi}", "spends one use", _power_text(power))
        for power in powers().values()
    ]
    return _deck("Psi powers: cards", subjects, _back("PSI", "clairvoyance", secret=False), sheet)


def hazard_deck(rules: HouseRules, sheet: Sheet) -> Draft:
    texts = {kind: [text] for kind, text in hazard_texts(rules).items()} | {
        own.id: own_text(own) for own in rules.hazards
    }
    subjects = []
    for space in SPACES:
        dice, rolls = hazard_rolls(rules, space)
        for kind, roll in rolls.items():
            title, text = hazard_titles(rules)[kind], texts[kind]
            words = [Paragraph(title, "Name.")] if len(title) > LONGEST_TITLE else []
            words += map(Paragraph, text)
            if "†" in title + dice + "".join(text):
                words.append(Paragraph("† House rule"))
            subjects.append(_Subject(kind, SPACE_TITLES[space], title, roll, f"on {dice}", words))
    return _deck("Hazards: cards", subjects, _back("HAZARD", "meteor", secret=True), sheet)
