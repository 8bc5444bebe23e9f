"""What the back of a crew card says: gear, the psi powers within reach, and notes."""

from collections import Counter
from collections.abc import Sequence

from sfprint.campaign.views import CrewView
from sfprint.documents.cards.text import heading, size_for
from sfprint.documents.parts.paragraphs import Paragraph
from sfprint.documents.parts.phrases import ware_named
from sfprint.documents.parts.rule_texts import KINDS
from sfprint.press.html.markdown import plain_paragraphs
from sfprint.starfaring.book import ware_title
from sfprint.starfaring.psi import PsiPower, powers, precognition, within_reach
from sfprint.wording import with_count

_BRIEFLY = {
    "psychokinesis": "Move things by thought.",
    "precognition": "See a likely future.",
    "astral-projection": "Scout unseen, a parsec a turn.",
    "teleport-10m": "Flesh only, to a place that you can picture.",
}
_SAVES = [heading("Saving rolls"), Paragraph("Two dice; doubles add and roll on.")]


def _gear(member: CrewView, *, brief: bool) -> list[Paragraph]:
    counts = Counter(member.equipment)
    gear = [(with_count(ware_title(name), count), ware_named(name)) for name, count in counts.items()]
    if not gear:
        return []
    if brief:
        return [heading("Gear"), Paragraph(", ".join(title for title, _ in gear) + ".")]
    explained = (Paragraph(ware.text, f"{title}.") if ware else Paragraph(title) for title, ware in gear)
    return [heading("Gear"), *explained]


def _strength(power: PsiPower, psi: int) -> str:
    """Its title, with what this much Psi makes of it."""
    reach = {
        "psychokinesis": f" {1 + (psi - power.psi) // 5 * 100} kg",
        "precognition": f" {precognition(psi)}%",
        "astral-projection": f" {psi} pc",
    }
    return power.title + reach.get(power.id, "")


def _psi(member: CrewView, *, brief: bool) -> list[Paragraph]:
    if not (psi := member.psi_now):
        return []
    held = within_reach(psi)
    beyond = [power for power in powers().values() if power.psi > psi]
    if not held:
        said = [Paragraph(f"None unaided. A booster or a mind link that makes Psi {beyond[0].psi} brings the first.")]
    elif brief:
        said = [Paragraph(" · ".join(_strength(power, psi) for power in held) + ".")]
    else:
        said = [
            Paragraph(
                _BRIEFLY.get(power.id, power.text.removeprefix("Telepathy: ").capitalize()), f"{_strength(power, psi)}."
            )
            for power in held
        ]
    return [heading(f"Powers at Psi {psi}"), *said]


def _condition(member: CrewView) -> list[Paragraph]:
    state = member.state
    facts = [f"Under {dose.drug.title()}." for dose in state.doses]
    if state.radiation:
        facts.append(f"{state.radiation} Health lost to radiation.")
    if state.wages_due:
        facts.append(f"Owed {state.wages_due:,} mc. in wages.")
    return [heading("Today"), Paragraph(" ".join(facts))] if facts else []


def card_back(member: CrewView, left_over: Sequence[tuple[str, str]]) -> list[Paragraph]:
    """Our own explanations give way before anything goes on to a further card."""
    own = [part for title, text in left_over for part in (heading(title), Paragraph(text))] + _condition(member)
    notes = [heading("Notes"), *map(Paragraph, plain_paragraphs(member.notes))]
    nature = [heading(member.kind_title), Paragraph(KINDS[member.kind])] if member.kind in KINDS else []
    fullest_first = (
        [*own, *_gear(member, brief=brevity > 1), *_psi(member, brief=brevity > 2), *extras, *notes]
        for brevity, extras in enumerate((nature + _SAVES, nature, [], []))
    )
    for paragraphs in fullest_first:
        # The blank paragraphs keep a line free for the pencil.
        if size_for([*paragraphs, Paragraph(" "), Paragraph(" ")], sizes=(7,)):
            break
    return paragraphs
