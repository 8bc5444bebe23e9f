"""Where the crew lives and works: a cabin for each bion, and other rooms in whatever space is left."""

from sfprint.drawing.hulls.drawing import HullDrawing
from sfprint.drawing.parts import part_names
from sfprint.drawing.pens import PAPER, TINT
from sfprint.drawing.shapes import circle, rectangle

ROOM = 9  # along the corridor


def rooms_along(cabins: int, space: float, spare: int = 3) -> int:
    """Enough for a row of cabins, and up to `spare` more if there is space."""
    return max(2, cabins, min(int(space / ROOM), cabins + spare))


def draw_bunk(draft: HullDrawing, at: complex, turn: float) -> None:
    draft.fit("bunk", at, turn=turn)
    draft.token(PAPER, circle(at, 2))


def draw_room(draft: HullDrawing, at: complex, side: int, number: int) -> None:
    """`at` is in the corridor. Rooms count from 0, and the first are the cabins."""
    draft.fit("walls", at, side=side)
    if number < draft.hull.cabins:
        draft.fit("cabin", at, side=side)
        draw_bunk(draft, at + complex(6.65, 8.2 * side), 90 - 90 * side)
    else:
        uses = draft.dice("rooms").shuffled(part_names("hulls", "room-"))
        draft.fit(uses[(number - draft.hull.cabins) % len(uses)], at, side=side)
    if number == 0:
        draft.targets["crew"] = at + complex(3.2, 6.2 * side)


def draw_row(draft: HullDrawing, start: complex, side: int, numbers: range) -> None:
    draft.draw(5, TINT, rectangle(start.real, start.imag - 2, len(numbers) * ROOM, 4))
    for place, number in enumerate(numbers):
        draw_room(draft, start + place * ROOM, side, number)


def draw_deck(draft: HullDrawing, start: float, rooms: int) -> None:
    """Two rows that share a corridor, 12.8 to each side of the keel."""
    draw_row(draft, start, -1, range(0, 2 * rooms, 2))
    draw_row(draft, start, 1, range(1, 2 * rooms, 2))


def draw_computers(draft: HullDrawing, centre: float, *, lengthways: bool = False) -> None:
    """They take 10 along the keel and 17.6 across it, or the reverse."""
    turn = 90 if lengthways else 0
    draft.fit("computer-master" if draft.hull.master_computer else "computer-racks", centre, turn=turn)
    draft.fit("shell-person" if draft.hull.shell_person else "console", centre, turn=90 - turn)
    draft.targets["computers"] = centre + (-2.6 - 3.9j if lengthways else -3.9 - 2.6j)
