"""A spiral galaxy seen at a slant, and the banner that lays the game's hexes over it."""

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Figure
from sfprint.drawing.pens import FAINT, INK, SPOT, Pen, nib
from sfprint.drawing.shapes import Shape, burst, circle, dots, hexagon, line, polar, polygon

_ARMS = 4
_SWEEP = 300
_SAMPLES = 28


def _on_arm(arm: int, along: float, outwards: float = 0) -> complex:
    """In a galaxy of radius 1, seen from above."""
    return polar(0.16 + 0.8 * along**1.15 + outwards, arm * 360 / _ARMS + along * _SWEEP)


def _arm(arm: int, breadth: float) -> Shape:
    shares = [step / _SAMPLES for step in range(_SAMPLES + 1)]
    inner = [_on_arm(arm, along, -breadth * along**0.5 * (1 - along)) for along in shares]
    return polygon(*(_on_arm(arm, along) for along in shares), *reversed(inner))


def draw_galaxy(figure: Figure, centre: complex, across: float, down: float) -> None:
    """`across` and `down` are its radii."""
    dice = Dice("outreach").at("galaxy")

    def place(shape: Shape) -> Shape:
        return shape.stretched(across, down).moved(centre)

    for arm in range(_ARMS):
        figure.draw(20, INK if arm % 2 else SPOT, place(_arm(arm, 0.17)))
        for width, count in ((0.3, int(across * 1.3)), (0.6, int(across / 4))):
            stars = (_on_arm(arm, dice.uniform(0.1, 1), dice.uniform(0.015, 0.08)) for _ in range(count))
            figure.draw(21, nib(width), dots(centre + complex(s.real * across, s.imag * down) for s in stars))
    figure.draw(22, Pen(0.35, "paper"), place(circle(0, 0.17)))
    figure.draw(23, SPOT, place(circle(0, 0.09)))


def banner(width: float, height: float) -> Figure:
    """A fleet's course across the hexes, from its StarGate towards the galaxy."""
    figure = Figure(width, height, "A fleet crosses a map of hexes towards a spiral galaxy")
    radius = (height - 0.6) / 4 / 3**0.5

    def hex_at(column: int, row: int) -> complex:
        return complex(radius * (1 + 1.5 * column) + 0.3, 0.3 + radius * 3**0.5 * (row + 0.5 + column % 2 / 2))

    outline = hexagon(radius)
    columns = int(width * 0.5 / (1.5 * radius))
    dice = Dice("outreach").at("banner")
    for column in range(columns):
        for row in range(4 - column % 2):
            if column < columns - 5 or dice.chance(columns - column, 6):
                figure.draw(5, FAINT, outline.moved(hex_at(column, row)))
    stops = [hex_at(round((columns - 4) * share) + 1, row) for share, row in ((0, 2), (0.33, 0), (0.62, 2), (0.9, 1))]
    centre = complex(width * 0.76, height / 2)
    tip = complex(centre.real - width * 0.235, stops[-1].imag)
    figure.draw(30, Pen(0.4, dash="1.4 .8"), line(*stops, tip - 4))
    figure.draw(31, Pen(0.3, "spot"), polygon(tip, tip - 6 + 2j, tip - 4.4, tip - 6 - 2j))
    for stop in stops:
        figure.draw(32, Pen(0.5, "paper"), outline.moved(stop))
    gate, *stars = stops
    figure.draw(33, SPOT, outline.moved(gate, 0.62))
    for star in stars:
        figure.draw(33, INK, burst(star, radius * 0.68, radius * 0.2, 4))
    draw_galaxy(figure, centre, width * 0.225, height * 0.48)
    return figure
