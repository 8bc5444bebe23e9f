"""A worked example of a distance in three dimensions: the diagonal of a box."""

from collections.abc import Sequence

from sfprint.drawing.charts.canvas import draw_plot
from sfprint.drawing.charts.plots import Plot
from sfprint.drawing.figure import Figure
from sfprint.drawing.glyphs import draw_gate
from sfprint.drawing.lettering import elided
from sfprint.drawing.pens import BOLD, DASHED, THIN, TINT, Pen
from sfprint.drawing.shapes import joined, line, polygon, rectangle
from sfprint.starfaring.systems import GATE
from sfprint.starfaring.travel import distance

EXAMPLE = 76 + 55j  # its size
_BACK = 0.62 - 0.42j  # a parsec into the page


def draw_example(figure: Figure, corner: complex, places: Sequence[Plot]) -> None:
    plot = max(places, key=lambda plot: (min(map(abs, plot.position)), plot.position[2]))
    x, y, z = map(abs, plot.position)
    if not min(x, y, z):
        return
    unit = min(44 / (x + y * _BACK.real), 28 / (z - y * _BACK.imag))
    along, back, up = complex(x * unit), y * unit * _BACK, -z * unit * 1j
    gate = corner + complex(EXAMPLE.real / 2 - 4, 24) - (along + back + up) / 2
    star = gate + along + back + up
    figure.draw(1, THIN, rectangle(corner.real, corner.imag, EXAMPLE.real - 0.2, EXAMPLE.imag))
    figure.write(corner + 2.5 + 4.4j, "HOW A DISTANCE IS FOUND", "figure")
    figure.draw(1, TINT, polygon(0, along, along + back, back).moved(gate))
    edges = (line(0, back, along + back), line(0, up), line(along, along + up), line(back, back + up))
    figure.draw(2, DASHED, (joined(edges) + polygon(0, along, along + back, back).moved(up)).moved(gate))
    figure.draw(3, BOLD, line(gate, gate + along, gate + along + back, star))
    figure.draw(4, Pen(0.8, stroke="spot"), line(gate, star))
    draw_gate(figure.stamp(gate, 0.8))
    draw_plot(figure.stamp(star, 0.8), plot)
    figure.write(gate + along / 2 + 3.4j, f"x = {x}", "figure", align="centre")
    figure.write(gate + along + back / 2 + 1.5 + 2.6j, f"y = {y}", "figure")
    figure.write(star - up / 2 + 1.4 + 1.2j, f"z = {z}", "figure")
    foot = corner + complex(EXAMPLE.real / 2, EXAMPLE.imag - 6.2)
    figure.write(foot, elided(f"Star Gate to {plot.name}", EXAMPLE.real - 5, "bold"), "bold", align="centre")
    sum_of = f"√({x}² + {y}² + {z}²) = {distance(GATE, plot.position):.1f} parsecs"
    figure.write(foot + 3.6j, sum_of, "text", 8, align="centre")
