"""A landscape under alien suns, in ruled lines like a newspaper's engraving."""

import math
from collections.abc import Sequence

from sfprint.dice.streams import Dice
from sfprint.drawing.emblems import draw_emblem
from sfprint.drawing.figure import Figure, Picture, Stamp
from sfprint.drawing.parts import draw_part, part, part_names
from sfprint.drawing.pens import PAPER, SPOT, Pen, nib
from sfprint.drawing.portraits import PortraitSubject, draw_portrait
from sfprint.drawing.shapes import burst, circle, horizontal, joined, line, polar, rectangle
from sfprint.drawing.stacking import RULES

_SKY, _LAND = -60, -40  # layers, under those of portraits and of the parts in `art/props.yaml`
_MOST_SUNS = 7
_SUBJECT = "subject-"


def subjects() -> list[str]:
    return [name.removeprefix(_SUBJECT) for name in part_names("props", _SUBJECT)]


def engraving(
    width: float, height: float, look: int, suns: int = 1, subject: str = "ship", people: Sequence[PortraitSubject] = ()
) -> Figure:
    """The `people` stand in front, on the right. An unknown `subject` leaves the plain empty."""
    dice = Dice(look).at("engraving")
    figure = Figure(width, height, "An engraving of a plain under a strange sky")
    horizon = height * dice.uniform(0.62, 0.7)
    bust = min(height * 0.72 / 1.15, width * (0.3 if people[1:] else 0.4))
    free = width - bust * len(people[:2])
    _draw_sky(figure, horizon, min(suns, _MOST_SUNS), dice.at("sky"))
    _draw_land(figure, horizon, dice.at("land"))
    scale = min(height * 0.66, free * 0.68) / 40
    foot = complex(free * dice.uniform(0.44, 0.48), horizon + (height - horizon) * 0.5)
    scout = complex(min(free - 5 * scale, foot.real + 25 * scale), height - 2.5)
    things = [(_SUBJECT + subject, foot, scale * dice.uniform(0.8, 1))] if subject in subjects() else []
    mirrored = not people and dice.chance(1, 2)
    for name, place, size in [*things, ("scout", scout, scale * dice.uniform(0.55, 0.8))]:
        stamp = figure.stamp(width - place.conjugate() if mirrored else place, size)
        for layer, pen, shape in part("props", name):
            stamp.draw(layer, pen, shape.stretched(-1 if mirrored else 1, 1))
    for at, person in enumerate(people[:2]):
        draw_portrait(
            figure.stamp(complex(free + bust * (at + 0.5) - 0.5, height - bust * 1.15), bust / 100),
            person,
            backdrop=False,
        )
    figure.draw(RULES, Pen(0.6), rectangle(0.3, 0.3, width - 0.6, height - 0.6))
    return figure


def _draw_sky(figure: Figure, horizon: float, suns: int, dice: Dice) -> None:
    for at in range(2, int(horizon / 0.95)):
        weight = max(0.1, round(0.3 - 0.3 * at * 0.95 / horizon, 1))
        figure.draw(_SKY, Pen(weight), horizontal(at * 0.95, 0.3, figure.width - 0.3))
    for _ in range(7 if suns < 1 else 0):
        star = complex(dice.uniform(4, figure.width - 4), dice.uniform(4, max(5, horizon * 0.6)))
        size = dice.uniform(1.2, 2.4)
        figure.draw(_SKY + 1, PAPER, circle(star, size + 0.4))
        figure.draw(_SKY + 2, SPOT, burst(star, size, size / 4, 4))
    pitch = figure.width / max(suns, 2)
    for sun, place in enumerate(dice.shuffled(range(max(suns, 2)))[: max(0, suns)]):
        largest = min(horizon * 0.3, pitch * 0.42)
        radius = largest * (1 if not sun else dice.uniform(0.15, 0.55))
        x = pitch * place + dice.uniform(radius + 1.2, pitch - radius - 1.2)
        _draw_sun(figure.stamp(complex(x, radius + dice.uniform(2.5, max(3, horizon * 0.72 - 2 * radius)))), radius)


def _draw_sun(stamp: Stamp, radius: float) -> None:
    stamp.draw(_SKY + 1, PAPER, circle(0, radius + 1))
    stamp.draw(_SKY + 2, Pen(0.25, stroke="spot"), circle(0, radius))
    steps = int(radius / 0.8)
    for y in (at * 0.8 for at in range(-steps, steps + 1)):
        half = math.sqrt(max(0, radius**2 - y**2))
        stamp.draw(_SKY + 2, Pen(0.2, stroke="spot"), horizontal(y, -half, half))
        for share, weight in ((0.85, 0.35), (0.55, 0.5)):
            if (core := math.sqrt(max(0, (radius * share) ** 2 - y**2))) > 0.3:
                stamp.draw(_SKY + 2, nib(weight, stroke="spot"), horizontal(y, -core, core))


def _draw_land(figure: Figure, horizon: float, dice: Dice) -> None:
    width, depth = figure.width, figure.height - horizon
    peaks, sharp = dice.between(7, 16), dice.uniform(0.06, 0.2) * horizon
    ridge = [
        complex(
            0.3 + (width - 0.6) * at / (2 * peaks),
            horizon - sharp * (dice.uniform(0.4, 1) if at % 2 else dice.uniform(0.05, 0.4)),
        )
        for at in range(2 * peaks + 1)
    ]
    figure.draw(_LAND, nib(0.3, "paper"), line(*ridge).then(horizontal(horizon, width - 0.3, 0.3)).closed())
    for peak, valley in zip(ridge[1::2], ridge[2::2], strict=True):
        steps = int(abs(valley - peak) / 0.7)
        tops = (peak + (valley - peak) * step / steps for step in range(steps))
        shade = (line(top, complex(top.real - (horizon - top.imag) * 0.25, horizon)) for top in tops)
        figure.draw(_LAND + 1, Pen(0.12), joined(shade))
    for _ in range(int(width * depth / 22)):
        near = dice.uniform() ** 1.5
        left, length = dice.uniform(0.5, width - 3), dice.uniform(2, 12)
        streak = horizontal(horizon + 0.6 + near * (depth - 1.4), left, min(width - 0.5, left + length))
        figure.draw(_LAND + 1, Pen(0.12 if near < 0.5 else 0.25), streak)


def own_picture(file: str, width: float, height: float, proportions: float) -> Figure:
    """A user's picture, whole, as large as fits. `proportions` is its height over its width."""
    if not file:
        return Figure(0, 0)
    across = min(width, height / proportions)
    figure = Figure(across, across * proportions, "A picture")
    figure.pictures.append(Picture(file, 0, 0, figure.width, figure.height))
    return figure


def device(name: str, size: float) -> Figure:
    """A small picture from `art/props.yaml`, which fits a square of 20 about its origin."""
    figure = Figure(size, size)
    draw_part(figure.stamp(complex(size, size) / 2, size / 20), "props", name)
    return figure


def emblem(ware: str, size: float) -> Figure:
    figure = Figure(size, size)
    draw_emblem(figure.stamp(complex(size, size) / 2, size / 22), ware)
    return figure


def shining(picture: Figure, size: float) -> Figure:
    """In a ring of rays, as an advertiser would have it."""
    figure = Figure(size, size, picture.alt)
    centre = complex(size, size) / 2
    rays = (line(polar(0.39 * size, at), polar((0.45 if at % 20 else 0.49) * size, at)) for at in range(0, 360, 10))
    figure.draw(_SKY, nib(0.2, stroke="spot"), joined(rays).moved(centre))
    figure.place(picture, centre - complex(picture.width, picture.height) / 2)
    return figure


def carved_frieze(width: float, look: int, person: PortraitSubject | None = None) -> Figure:
    """A row of pictures to head an inscription, with any `person` in the middle."""
    dice = Dice(look).at("frieze")
    names = dice.shuffled(part_names("props", "carving-"))[: max(1, min(3 if person else 4, int(width / 30)))]
    figure = Figure(width, 27 if person else 21, "Carved pictures")
    for at, name in enumerate(names):
        centre = complex(width / 2 + (at + 0.5 - len(names) / 2) * 27, figure.height / 2)
        if person and at == len(names) // 2:
            figure.draw(0, Pen(0.5, "paper"), rectangle(centre.real - 11.5, 0.3, 23, 26.45))
            draw_portrait(figure.stamp(centre.real + 0.3j, 0.23), person, backdrop=False)
        else:
            draw_part(figure.stamp(centre, 0.95, dice.uniform(-8, 8)), "props", name)
    return figure
