"""Joins the rows of a star list that are the stars of one system."""

from collections import defaultdict
from itertools import product
from math import dist, floor

from sfprint.campaign.editing.revisions import Revision
from sfprint.campaign.lookup import as_typed
from sfprint.campaign.spreadsheets.listed_stars import ListedStar, Remarks, stem_and_letter, with_examples
from sfprint.dice.streams import Dice
from sfprint.errors import UserError
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.systems import roll_star
from sfprint.starfaring.systems import CLOUDS, Star
from sfprint.wording import counted

_COMPANIONS_WITHIN = 0.1  # parsecs. Proxima lies 0.06 from Alpha Centauri.
_NAMESAKES_WITHIN = 1  # since a catalogue may give the stars of one system different distances
_ROUNDING = 1e-9
_BRIGHTEST_FIRST = ("supergiant", "giant", *"obafgkm")
_PROSE = ("description", "notes", "secret")


def _are_namesakes(one: ListedStar, other: ListedStar) -> bool:
    stems = {as_typed(stem_and_letter(star.name)[0]) for star in (one, other)}
    return len(stems) == 1 and stems != {""}


def _groups(listed: list[ListedStar], scale: float) -> list[list[ListedStar]]:
    """Whole numbers are too coarse to show that two stars are close, so there only names can join them."""
    lengths = (part / scale for star in listed for part in star.exact)
    has_fractions = any(abs(length - round(length)) > _ROUNDING for length in lengths)
    near = _COMPANIONS_WITHIN * min(1, scale) if has_fractions else 0
    near_for_namesakes = _NAMESAKES_WITHIN * min(1, scale) - _ROUNDING

    def are_companions(one: ListedStar, other: ListedStar) -> bool:
        apart = dist(one.exact, other.exact)
        return apart < near or (apart < near_for_namesakes and _are_namesakes(one, other))

    groups: list[list[ListedStar]] = []
    by_cube: defaultdict[tuple[int, ...], list[list[ListedStar]]] = defaultdict(list)  # so as not to try every pair
    for star in listed:
        cube = tuple(map(floor, star.exact))
        around = product(*((part, part - 1, part + 1) for part in cube)) if cube else ()
        nearby = (group for other in around for group in by_cube.get(other, ()))
        if group := next((group for group in nearby if are_companions(star, group[0])), None):
            group.append(star)
        else:
            groups.append([star])
            by_cube[cube].append(groups[-1])
    return groups


def _without_repeats(group: list[ListedStar]) -> list[ListedStar]:
    return list({repr((star.name, star.stars, star.row.cells)): star for star in group}.values())


def _rank(star: ListedStar) -> tuple[str, int]:
    """The lowest is the primary."""
    kind = star.stars[0].type.rpartition("-")[2] if star.stars else ""
    brightness = _BRIGHTEST_FIRST.index(kind) if kind in _BRIGHTEST_FIRST else len(_BRIGHTEST_FIRST)
    return stem_and_letter(star.name)[1] or "A", brightness


def _rolled(dice: Dice, rules: HouseRules) -> Star:
    """For a blank cell. A cloud is never a companion."""
    star = roll_star(dice, rules, "dice")
    return Star(type="m") if star.type in CLOUDS else star


def _as_one(rows: list[ListedStar], revision: Revision) -> ListedStar:
    """The first row's cells win, but the prose of all is kept."""
    full_name = next((row.name for row in rows if row.name), "")
    name = stem_and_letter(full_name)[0] or full_name
    dice = revision.dice.at("companions", name)
    stars = [star for at, row in enumerate(rows) for star in row.stars or [_rolled(dice.at(at), revision.rules)]]
    cells = {column: cell for row in reversed(rows) for column, cell in row.cells.items()}
    for column in (column for column in _PROSE if column in cells):
        cells[column] = "\n\n".join(dict.fromkeys(row.cells[column] for row in rows if column in row.cells))
    return ListedStar(rows[0].row, name, rows[0].point, cells, stars)


def with_companions_joined(
    listed: list[ListedStar], scale: float, revision: Revision, remarks: Remarks
) -> list[ListedStar]:
    systems, joined = [], []
    for group in _groups(listed, scale):
        rows = sorted(_without_repeats(group), key=_rank)
        if repeats := len(group) - len(rows):
            cause = f"{rows[0].name or 'This system'} has {counted(repeats + 1, 'row')} alike, which were read as one."
            remarks.warnings.append(UserError(cause, "If they are companions, call them A and B.", group[-1].row.place))
        system = _as_one(rows, revision) if rows[1:] else rows[0]
        joined += [f"{system.name or 'one'} has {len(system.stars)} stars" for _ in rows[1:]]
        systems.append(system)
    if joined:
        remarks.notes.append(with_examples(f"Joined {counted(len(joined), 'row')} as companions", joined))
    return systems
