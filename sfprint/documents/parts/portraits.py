"""The portrait of a crew member or of a species: the GM's own picture, or else our drawing."""

from sfprint.campaign.story_views import Face
from sfprint.campaign.views import CrewView, PeopleView
from sfprint.drawing.figure import Figure, Picture
from sfprint.drawing.pasting import paste
from sfprint.drawing.pens import BOLD
from sfprint.drawing.portraits import PortraitSubject, draw_portrait
from sfprint.drawing.shapes import rectangle
from sfprint.starfaring.species import Species, shape_to_draw

_TALL = 1.15
_SMALL, _REDUCED_FROM = 17, 26  # a small portrait is a large one reduced, or its lines would run together


def _draw_framed(figure: Figure, own: str, subject: PortraitSubject, corner: complex, width: float) -> None:
    if own:
        figure.pictures.append(Picture(own, corner.real, corner.imag, width, width * _TALL, portrait=True))
    elif width < _SMALL:
        large = Figure(_REDUCED_FROM, _REDUCED_FROM * _TALL)
        draw_portrait(large.stamp(large.width / 2, large.width / 100), subject)
        paste(figure, large, corner, width / large.width)
    else:
        draw_portrait(figure.stamp(corner + width / 2, width / 100), subject)
    figure.draw(45, BOLD, rectangle(corner.real, corner.imag, width, width * _TALL))


def draw_member_portrait(figure: Figure, member: CrewView, corner: complex, width: float) -> None:
    kin = member.species
    shape, look = (shape_to_draw(kin.basis, kin.shape), kin.look) if kin else ("humanoid", member.look)
    subject = PortraitSubject(member.look, member.kind, member.sex, member.occupation, shape, look)
    of_her_kind = kin.portrait if kin and member.kind == "alien" else ""
    _draw_framed(figure, member.portrait or member.image or of_her_kind, subject, corner, width)


def member_portrait(member: CrewView, width: float) -> Figure:
    figure = Figure(width, (width - 0.5) * _TALL + 0.5, f"Portrait of {member.name}")
    draw_member_portrait(figure, member, 0.25 + 0.25j, width - 0.5)
    return figure


def subject_of(face: Face) -> PortraitSubject:
    return PortraitSubject(face.look, face.kind, face.sex, "", face.shape, face.species_look)


def face_portrait(face: Face, width: float) -> Figure:
    """Of somebody in the story, whose trade it does not give away."""
    figure = Figure(width, (width - 0.5) * _TALL + 0.5, "A portrait")
    _draw_framed(figure, face.portrait, subject_of(face), 0.25 + 0.25j, width - 0.5)
    return figure


def species_portrait(species: Species | PeopleView) -> Figure:
    figure = Figure(25, 28.6, f"One of the {species.name}")
    frame = (0.25, 0.25, 24.5, 28.1)
    if species.portrait:
        figure.pictures.append(Picture(species.portrait, *frame, portrait=True))
    else:
        shape = shape_to_draw(species.basis, species.shape)
        subject = PortraitSubject(species.look, "alien", shape=shape, species_look=species.look)
        draw_portrait(figure.stamp(complex(12.5, 0.3), 0.244), subject)
    figure.draw(45, BOLD, rectangle(*frame))
    return figure
