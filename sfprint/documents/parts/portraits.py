"""The portrait of a crew member or of a species: the GM's own picture, or else our drawing."""

from sfprint.campaign.story_views import Face
from sfprint.campaign.views import CrewView, PeopleView
from sfprint.drawing.figure import Figure, Picture
from sfprint.drawing.pasting import paste
from sfprint.drawing.pens import BOLD
from sfprint.drawing.portraits import PortraitSubject, draw_portrait
from sfprint.drawing.shapes import rectangle
from sfprint.starfaring.species import Species, shape_to_draw

Pictured = Face | CrewView | Species | PeopleView
_TALL = 1.15
_SMALL, _REDUCED_FROM = 17, 26  # a small portrait is a large one reduced, or its lines would run together


def subject_of(who: Pictured) -> PortraitSubject:
    """A `Face` is drawn without the dress of its trade, which players do not learn."""
    if isinstance(who, Face):
        return PortraitSubject(who.look, who.kind, who.sex, "", who.shape, who.species_look)
    if isinstance(who, CrewView):
        kin = who.species
        shape, look = (shape_to_draw(kin.basis, kin.shape), kin.look) if kin else ("humanoid", who.look)
        return PortraitSubject(who.look, who.kind, who.sex, who.occupation, shape, look)
    return PortraitSubject(who.look, "alien", shape=shape_to_draw(who.basis, who.shape), species_look=who.look)


def own_portrait(who: Pictured) -> str:
    """The GM's picture, if there is one. An alien with none has that of her kind."""
    if not isinstance(who, CrewView):
        return who.portrait
    return who.portrait or who.image or (who.species.portrait if who.species and who.kind == "alien" else "")


def draw_member_portrait(figure: Figure, member: Pictured, corner: complex, width: float) -> None:
    if own := own_portrait(member):
        figure.pictures.append(Picture(own, corner.real, corner.imag, width, width * _TALL, portrait=True))
    elif width < _SMALL:
        large = Figure(_REDUCED_FROM, _REDUCED_FROM * _TALL)
        draw_portrait(large.stamp(large.width / 2, large.width / 100), subject_of(member))
        paste(figure, large, corner, width / large.width)
    else:
        draw_portrait(figure.stamp(corner + width / 2, width / 100), subject_of(member))
    figure.draw(45, BOLD, rectangle(corner.real, corner.imag, width, width * _TALL))


def face_portrait(who: Pictured, width: float, alt: str = "A portrait") -> Figure:
    figure = Figure(width, (width - 0.5) * _TALL + 0.5, alt)
    draw_member_portrait(figure, who, 0.25 + 0.25j, width - 0.5)
    return figure


def member_portrait(member: CrewView, width: float) -> Figure:
    return face_portrait(member, width, f"Portrait of {member.name}")


def species_portrait(species: Species | PeopleView) -> Figure:
    return face_portrait(species, 25, f"One of the {species.name}")
