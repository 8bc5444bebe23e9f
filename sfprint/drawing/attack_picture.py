"""The picture on an attack's briefing: a scout trades fire with the enemy."""

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Figure
from sfprint.drawing.hazard_pictures import draw_hazard
from sfprint.drawing.parts import draw_part
from sfprint.drawing.pens import Pen, nib
from sfprint.drawing.shapes import arc, burst, dots, line

_STATIONS = (complex(0.74, 0.5), complex(0.9, 0.24), complex(0.89, 0.77))


def attack_picture(width: float, height: float, look: str, *, slish: bool) -> Figure:
    figure = Figure(width, height, "A scout ship trades fire with three attackers")
    dice = Dice(look).at("onslaught")
    stars = (complex(dice.uniform(1, width - 1), dice.uniform(1, height - 1)) for _ in range(int(width * 0.7)))
    figure.draw(1, nib(0.35), dots(stars))
    scout = complex(0.17 * width, height / 2)
    size = min(height, 0.3 * width)
    draw_part(figure.stamp(scout, size / 38), "departure", "scout")
    shield = 0.62 * size
    for ring in range(3):
        figure.draw(4, nib(0.7 - 0.22 * ring), arc(scout, shield + 1.5 * ring, -38 + 7 * ring, 38 - 7 * ring))
    for number, station in enumerate(_STATIONS):
        centre = complex(station.real * width, station.imag * height)
        if slish:
            draw_hazard(figure.stamp(centre, size / (30 if number == 0 else 46)), "slish", number)
        else:
            draw_part(figure.stamp(centre, size / (52 if number == 0 else 74), 180), "departure", "scout")
        aim = (centre - scout) / abs(centre - scout)
        flare, muzzle = scout + aim * (shield + 3) + 2j * (station.imag - 0.5) * 0.3 * size, centre - aim * 0.36 * size
        figure.draw(3, Pen(0.9, stroke="spot"), line(flare, muzzle))
        figure.draw(6, Pen(0.25, "paper"), burst(flare, 0.075 * size, 0.035 * size, 9))
    return figure
