"""The front of a crew card."""

from typing import NamedTuple

from sfprint.campaign.views import CrewView
from sfprint.documents.cards.pages import INSET, INSIDE, RIGHT, Card, blank_card, card_draft, write_name
from sfprint.documents.cards.text import UNDER_NAME, rule_for_pencil
from sfprint.documents.parts.portraits import draw_member_portrait
from sfprint.drawing.boxes import BOX, cross_out, draw_gauge, draw_track
from sfprint.drawing.figure import Blank, Figure
from sfprint.drawing.lettering import fitted_size, measure, wrap
from sfprint.drawing.pens import BOLD, HAIR, INK, SPOT, THIN, TINT, Pen
from sfprint.drawing.shapes import circle, line, rectangle, rounded
from sfprint.press.jobs import Draft
from sfprint.press.layout.cards import to_a_page, turned_for_cards
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.book import ware_title
from sfprint.starfaring.characters import ANDROID_HEALING, COMA, LOWEST_SAVE, Attribute
from sfprint.starfaring.house_rules import HouseRules
from sfprint.wording import counted, dotted

_TOP, _PORTRAIT_WIDE, _PORTRAIT_DEEP, _BAND = 14.2, 28, 32.2, 4.4
_STATS = INSET + _PORTRAIT_WIDE + 1.8
_TRACK, _ROW, _ACROSS = 51.2, 4.2, 12
_FIRST_STAT, _PITCH = _TOP + 3.2, 7.25
_MOST_PSI_CIRCLES = 6


class Front(NamedTuple):
    """`left_over` is whatever had no room here, as (heading, text)."""

    figure: Figure
    left_over: list[tuple[str, str]]
    kit_on_back: bool


def _save(member: CrewView, attribute: Attribute) -> str:
    roll = member.saving_roll(attribute)
    return "" if roll is None else "any" if roll <= LOWEST_SAVE else f"{roll}+"


def _stats(member: CrewView) -> list[tuple[str, str, str]]:
    if member.kind == "robot":
        return [
            ("RATED MENTALITY", str(member.mentality), ""),
            ("CHARGE", f"×{member.charge:.2f}", ""),
            ("EFFICIENCY", f"×{member.efficiency:.2f}", ""),
            ("ACTS AS", str(member.mentality_now), _save(member, "mentality")),
        ]
    return [
        ("MENTALITY", str(member.mentality_now), _save(member, "mentality")),
        ("PHYSIQUE", "–" if member.physique_now is None else str(member.physique_now), _save(member, "physique")),
        ("HEALTH", str(member.health_now), _save(member, "health")),
        ("PSI", str(member.psi_now or "–"), ""),
    ]


def _draw_stats(figure: Figure, stats: list[tuple[str, str, str]], number: str) -> None:
    labels, values, saves = zip(*stats, strict=True)
    figure.write(complex(_STATS, _TOP + 2.1), f"No. {number}", "mono")
    figure.write(complex(RIGHT - 3.6, _TOP + 2.1), "SAVE", "bold", align="centre")
    figure.write(complex(_STATS, _FIRST_STAT + 2.6), "\n".join(labels), lead=_PITCH)
    figure.write(complex(_STATS, _FIRST_STAT + 6.5), "\n".join(values), "figure", 11, lead=_PITCH)
    figure.write(complex(RIGHT - 3.6, _FIRST_STAT + 4.7), "\n".join(saves), "figure", 9, align="centre", lead=_PITCH)
    for y in (_FIRST_STAT + row * _PITCH for row in range(5)):
        figure.draw(50, HAIR, line(complex(_STATS, y), complex(RIGHT, y)))
    for row in (row for row, save in enumerate(saves) if save):
        figure.draw(49, TINT, rounded(RIGHT - 7.2, _FIRST_STAT + row * _PITCH + 0.9, 7.2, _PITCH - 1.8, 1))


def _draw_portrait(figure: Figure, member: CrewView, left_over: list[tuple[str, str]]) -> None:
    draw_member_portrait(figure, member, complex(INSET, _TOP), _PORTRAIT_WIDE)
    post = member.occupation.upper() if member.alive else "DEAD"
    room = _PORTRAIT_WIDE - 2
    size = fitted_size(post, room, "display", (9, 8, 7))
    if len(lines := wrap(post, room, "display", size)) > 2:
        lines = ["CREW"]
        left_over.append(("Post", member.occupation))
    band, foot = _BAND + 2.8 * (len(lines) - 1), _TOP + _PORTRAIT_DEEP
    figure.draw(45, INK, rectangle(INSET, foot - band, _PORTRAIT_WIDE, band))
    at = complex(INSET + _PORTRAIT_WIDE / 2, foot - band + 3.3)
    figure.write(at, "\n".join(lines), "display", size, align="centre", colour="paper", lead=2.8)


def _draw_danger(figure: Figure, word: str, boxes: int, title: str, remark: str) -> None:
    wide = max(boxes * BOX, 9.5)
    figure.draw(51, SPOT, rectangle(INSET - 0.2, _TRACK - 3.3, wide + 0.4, 3.3))
    figure.draw(51, Pen(0.5, stroke="spot"), rectangle(INSET, _TRACK, boxes * BOX, _ROW))
    figure.write(complex(INSET + wide / 2, _TRACK - 0.8), word, "bold", align="centre", colour="paper")
    figure.write(complex(INSET + wide + 1.4, _TRACK - 0.8), title, "bold")
    figure.write(complex(RIGHT, _TRACK - 0.8), remark, align="right")


def _draw_health(figure: Figure, member: CrewView) -> None:
    full, most = member.health or 0, 2 * _ACROSS
    _draw_danger(
        figure, "COMA", COMA, "HEALTH", "highest first; dead at 0" if full <= most else f"and {full - most} more"
    )
    draw_gauge(
        figure,
        complex(INSET, _TRACK),
        _ACROSS,
        min(full, most),
        now=member.health_now if member.alive else 0,
        height=_ROW,
        name="health",
    )


def _draw_charge(figure: Figure, member: CrewView, rules: HouseRules) -> None:
    _draw_danger(figure, "STALL", 1, "CHARGE", "in tenths; falls 1 a day")
    tenths = -(-round((member.charge or 0) * 100) // 10)
    draw_track(figure, complex(INSET, _TRACK), range(1, 11), 10 - tenths, _ROW, name="charge")
    if rules.robots_keep_charge:
        figure.write(complex(INSET, _TRACK + 7.6), "A powered ship holds it steady (house rule).")


def _draw_psi(figure: Figure, member: CrewView, baseline: float) -> None:
    if not (member.psi and member.psi_use):
        instead = {"android": f"Regains {ANDROID_HEALING} Health a day.", "robot": "Cannot move once it stalls."}
        figure.write(complex(INSET, baseline), "NO PSI", "bold")
        figure.write(complex(INSET + 10.5, baseline), instead.get(member.kind, ""))
        return
    figure.write(complex(INSET, baseline), "PSI USES", "bold")
    pitch = min(3.7, 22.5 / member.psi_use)
    for use in range(member.psi_use if member.psi_use <= 2 * _MOST_PSI_CIRCLES else 0):
        centre = complex(INSET + 12.6 + (use + 0.5) * pitch, baseline - 0.9)
        figure.draw(50, THIN, circle(centre, pitch * 0.43))
        figure.blanks.append(
            Blank(f"psi_use_{use + 1}", centre.real - pitch / 2, centre.imag - 1.8, pitch, 3.6, "tick")
        )
        if use >= member.psi_use - member.state.psi_spent:
            cross_out(figure, centre - complex(1.7, 1.7), 3.4, 3.4)
    if member.psi_use > 2 * _MOST_PSI_CIRCLES:
        figure.write(
            complex(INSET + 13, baseline), f"{max(0, member.psi_use - member.state.psi_spent)} of {member.psi_use}"
        )
    figure.write(complex(RIGHT, baseline), f"back in {counted(member.psi_recovery, 'day')}", align="right")


def _draw_blank(figure: Figure, at: complex, right: float, label: str, text: str = "") -> bool:
    """A line to write on. Says whether `text` fitted on it."""
    start = at + figure.write(at, label, "bold") + 1.2
    figure.draw(50, HAIR, line(start + 0.6j, complex(right, at.imag + 0.6)))
    if fits := measure(text) <= right - start.real:
        figure.write(start, text)
    if not text:
        name = {"MC.": "money"}.get(label, label.lower().replace(" ", "_"))
        figure.blanks.append(Blank(name, start.real, at.imag - 3.2, right - start.real, 3.8))
    return fits


def card_front(member: CrewView, number: int, rules: HouseRules) -> Front:
    left_over: list[tuple[str, str]] = []
    sort = member.species.name if member.species else "" if member.kind == "robot" else member.sex
    figure = blank_card(dotted(member.kind_title.upper(), sort if member.species else sort.upper()))
    figure.alt = f"A portrait of {member.name}, and boxes to tick"
    if not write_name(figure, member.name):
        left_over.append(("Name", member.name))
    if member.species and not figure.captions[0].lines[0].endswith(sort):
        left_over.append(("Species", sort))
    _draw_portrait(figure, member, left_over)
    _draw_stats(figure, _stats(member), str(number))
    if member.kind == "robot":
        _draw_charge(figure, member, rules)
    else:
        _draw_health(figure, member)
    _draw_psi(figure, member, 63.7)
    kit_on_back = measure(kit := ", ".join(map(ware_title, member.equipment))) > 30
    _draw_blank(figure, complex(INSET, 68.8), RIGHT - 18, "KIT", "continued" if kit_on_back else kit)
    if not _draw_blank(figure, complex(RIGHT - 17, 68.8), RIGHT, "MC.", f"{member.money:,}" if member.money else ""):
        left_over.append(("Money", f"{member.money:,} mc."))
    _draw_blank(figure, complex(INSET, 74.2), RIGHT, "PLAYER")
    figure.draw(50, BOLD, line(complex(INSET, 76.8), complex(RIGHT, 76.8)))
    if len(quirk := wrap(member.quirk, INSIDE)) <= 2:
        figure.write(complex(INSET, 80.3 if len(quirk) == 2 else 81.2), "\n".join(quirk))
    else:
        left_over.append(("Quirk", member.quirk))
    return Front(figure, left_over, kit_on_back)


def empty_front() -> Figure:
    figure = blank_card("CREW")
    _draw_blank(figure, complex(INSET, 11.8), RIGHT, "NAME")
    figure.draw(45, THIN, rectangle(INSET, _TOP, _PORTRAIT_WIDE, _PORTRAIT_DEEP))
    for label, y in (("KIND", 40), ("POST", 44.6)):
        _draw_blank(figure, complex(INSET + 1, y), INSET + _PORTRAIT_WIDE - 1, label)
    stats = [("MENTALITY", "", " "), ("PHYSIQUE", "", " "), ("HEALTH", "", " "), ("PSI", "", "")]
    _draw_stats(figure, stats, "")
    for row, (label, _, save) in enumerate(stats):
        top = _FIRST_STAT + row * _PITCH
        figure.blanks.append(Blank(label.lower(), _STATS, top + 3, 16, 4))
        figure.blanks += [Blank(f"{label.lower()}_save", RIGHT - 7.2, top + 1.4, 7.2, 4.4)] if save else []
    _draw_danger(figure, "COMA", COMA, "HEALTH", "highest first; dead at 0")
    draw_gauge(figure, complex(INSET, _TRACK), _ACROSS, 18, most=2 * _ACROSS, height=_ROW, name="health")
    for label, left, y, right in (
        ("PSI USES", INSET, 64.2, 28),
        ("RECOVERY DAYS", 29.5, 64.2, RIGHT),
        ("KIT", INSET, 69.4, RIGHT - 18),
        ("MC.", RIGHT - 17, 69.4, RIGHT),
        ("PLAYER", INSET, 74.6, RIGHT),
    ):
        _draw_blank(figure, complex(left, y), right, label)
    figure.write(
        complex(INSET, 80), "Save: 20 less the attribute, or a tenth of\nMentality. Doubles add and roll again."
    )
    return figure


def blank_cards(sheet: Sheet) -> Draft:
    rule_for_pencil(back := blank_card("GEAR, PSI AND NOTES"), UNDER_NAME - 6)
    front = empty_front()
    numbers = range(1, to_a_page(turned_for_cards(sheet)) + 1)
    return card_draft("Blank crew cards", [Card(front, back, key=f"card_{number}_") for number in numbers], sheet)
