"""One handout, ready for the macros of `props.html`, and the drawing tools that they use."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from sfprint.campaign.story_views import Face, HandoutView
from sfprint.documents.parts.portraits import Pictured, face_portrait, own_portrait, subject_of
from sfprint.documents.story.details import detail_key
from sfprint.documents.story.paragraphs import paragraphs_of
from sfprint.drawing import stacking, typesetting
from sfprint.drawing.figure import Figure
from sfprint.drawing.props import edges, engravings, handwriting, inscriptions, music, plots, seals, telegrams
from sfprint.files.markdown import Paragraph
from sfprint.starfaring.story.clue_words import gaps_shown
from sfprint.starfaring.story.models import Style


def engraving(
    width: float, height: float, look: int, suns: int = 1, subject: str = "ship", faces: Iterable[Pictured | None] = ()
) -> Figure:
    """Anybody with a portrait of the GM's own is left out, since that cannot be engraved."""
    people = [subject_of(face) for face in faces if face and not own_portrait(face)]
    return engravings.engraving(width, height, look, suns, subject.strip().lower(), people)


def carved_frieze(width: float, look: int, face: Face | None = None) -> Figure:
    return engravings.carved_frieze(width, look, subject_of(face) if face and not face.portrait else None)


_TOOLS: tuple[Callable[..., Any], ...] = (
    *(paragraphs_of, typesetting.words, typesetting.typeset, typesetting.led_by),
    *(stacking.stacked, stacking.beside, stacking.overlaid, stacking.columns),
    *(stacking.boxed, stacking.space, stacking.rule),
    *(stacking.depth, stacking.split, stacking.fitting, stacking.paginated, stacking.flowed, stacking.packed),
    *(edges.leaves, edges.edged),
    *(handwriting.handwriting, handwriting.log_entries, handwriting.signed, handwriting.scrawl, handwriting.cup_ring),
    *(seals.rosette, seals.seal, seals.rubber_stamp, seals.postage, seals.flourish, seals.waves, music.sung),
    *(telegrams.wired, telegrams.strips, telegrams.punched_tape, plots.scope, plots.traces, plots.ruler),
    *(inscriptions.enciphered, inscriptions.carved, inscriptions.cipher_key, inscriptions.luggage_tag),
    *(engraving, engravings.own_picture, engravings.device, engravings.shining, carved_frieze),
    *(engravings.emblem, face_portrait),
)
DRAW: Mapping[str, Callable[..., Any]] = {tool.__name__: tool for tool in _TOOLS}


class Prop(NamedTuple):
    """`text` is Markdown, and `paragraphs` are the same for the tools in `draw`."""

    number: int
    name: str
    style: Style
    text: str
    paragraphs: list[Paragraph]
    details: Mapping[str, str]
    look: int
    image: str
    shows: Face | None
    draw: Mapping[str, Callable[..., Any]] = DRAW

    def detail(self, key: str, otherwise: str = "") -> str:
        return self.details.get(key, otherwise)


def prop_of(handout: HandoutView) -> Prop:
    return Prop(
        number=handout.number,
        name=gaps_shown(handout.name),
        style=handout.style,
        text=gaps_shown(handout.text),
        paragraphs=paragraphs_of(handout.text),
        details={detail_key(key): gaps_shown(words) for key, words in handout.details.items()},
        look=handout.look,
        image=handout.image,
        shows=handout.shows,
    )
