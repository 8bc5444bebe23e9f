"""The GM's hazard log: each ship's two tracks, with every hazard's stat block beside its turn."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import ceil
from typing import Any, NamedTuple

from sfprint.dice.streams import Dice
from sfprint.documents.parts.asides import Asides, Moment
from sfprint.documents.parts.evasion import evasion, hits_with_dice
from sfprint.documents.parts.frames import gm_frame
from sfprint.documents.parts.stat_blocks import StatBlock, stat_block
from sfprint.drawing.figure import Figure
from sfprint.drawing.tracks import ACROSS, stretch, stretch_width
from sfprint.press.jobs import Draft, batches
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.characters import Character
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.hazards import roll_track
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.travel import SPACES, Space, parsecs_a_day, turns_for
from sfprint.starfaring.world import Campaign

_NORMAL_TURNS, _SUBSPACE_TURNS, _MOST_SUBSPACE_TURNS = 120, 360, 3_600
_LONGEST_STRETCH = 14 * ACROSS
_TO_A_PIECE = 60
# Millimetres, generously: a moment, the blocks that are always short, and any other block.
_MOMENT, _BRIEF_BLOCK, _FULL_BLOCK = 6.5, 19, 38
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
_LEGS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 20)


class Stretch(NamedTuple):
    """Quiet turns, and the hazard that ends them if there is one."""

    boxes: Figure
    turns: range
    block: StatBlock | None
    moments: Sequence[Moment] = ()


class Track(NamedTuple):
    space: Space
    turns: range
    troubled: int
    stretches: Sequence[Stretch]
    continued: bool = False


def turns_for_five_trips(ship: Ship, radius: int, rules: HouseRules) -> dict[Space, int]:
    """360 turns of Subspace serve warp 3 in a cluster of radius 10. Slower or farther takes more."""
    needed = _SUBSPACE_TURNS * 4 / parsecs_a_day(max(1, ship.top_speed())) * radius / 10 * rules.turns_a_day / 10
    subspace = min(max(_SUBSPACE_TURNS, ceil(needed / ACROSS) * ACROSS), _MOST_SUBSPACE_TURNS)
    return {"normal": _NORMAL_TURNS, "subspace": subspace}


def _stretches(turns: range, blocks: Sequence[StatBlock]) -> Iterator[Stretch]:
    start = turns[0]
    for block in [*blocks, None]:
        end = block.hazard.turn if block else turns[-1]
        while end - start >= _LONGEST_STRETCH:
            quiet = range(start, (start + _LONGEST_STRETCH - 2 * ACROSS) // ACROSS * ACROSS + 1)
            yield Stretch(stretch(quiet, turns[-1]), quiet, None)
            start = quiet.stop
        if these := range(start, end + 1):
            kind, letter = (block.hazard.type, block.letter) if block else ("", "")
            yield Stretch(stretch(these, turns[-1], kind, letter, look=end), these, block)
        start = end + 1


def _with_asides(stretch: Stretch, space: Space, asides: Asides, sheet: Sheet) -> Stretch:
    """Moments fill the room that the boxes leave beside them."""
    block, room = stretch.block, 0 if sheet.narrow else stretch.boxes.height
    if block:
        room -= _BRIEF_BLOCK if block.harmless else _FULL_BLOCK
        block = block._replace(read_aloud=asides.for_hazard(block.hazard) if block.harmless else "")
    quiet = stretch.turns[:-1] if block else stretch.turns
    return stretch._replace(block=block, moments=asides.moments(space, quiet, int(room // _MOMENT)))


def _ticked(ship: Ship) -> dict[Space, int]:
    """A hazard that is still to be played keeps its box, and with it its stat block."""
    state = ship.state
    waiting = state.space if state.hazard else None
    return {
        "normal": max(0, state.normal_turn - (waiting == "normal")),
        "subspace": max(0, state.subspace_turn - (waiting == "subspace")),
    }


def _spans(lengths: dict[Space, int], ticked: dict[Space, int]) -> dict[Space, range]:
    return {space: range(ticked[space] + 1, ticked[space] + length + 1) for space, length in lengths.items()}


def _tracks(
    campaign: Campaign, ship: Ship | None, key: str, spans: dict[Space, range], sheet: Sheet, room: float
) -> list[list[Track]]:
    """Those of each piece. A long track runs on into further pieces."""
    letters = cycle(_LETTERS)
    asides = Asides(Dice(campaign.recipe.seed).at("asides", key), ship.crew if ship else ())
    pieces: list[list[Track]] = [[]]
    for space, turns in spans.items():
        hazards = roll_track(campaign.recipe.seed, key, space, turns, campaign.house_rules)
        blocks = [stat_block(hazard, next(letters), ship, space, room) for hazard in hazards]
        filled = [_with_asides(stretch, space, asides, sheet) for stretch in _stretches(turns, blocks)]
        first, *further = batches(filled, _TO_A_PIECE)
        pieces[-1].append(Track(space, turns, len(blocks), first))
        pieces += [[Track(space, turns, len(blocks), stretches, continued=True)] for stretches in further]
    return pieces


def _best_psi(ship: Ship) -> Character | None:
    return max((member for member in ship.crew if not member.helpless), key=lambda able: able.psi_now, default=None)


def _pieces(
    campaign: Campaign, ship: Ship | None, key: str, spans: dict[Space, range], sheet: Sheet
) -> list[dict[str, Any]]:
    rules = campaign.house_rules
    left = stretch_width(max(turns[-1] for turns in spans.values())) + 2.5
    groups = _tracks(campaign, ship, key, spans, sheet, sheet.width if sheet.narrow else sheet.width - left)
    aside = "A TURN IS A TENTH OF A DAY" if rules.turn == "deor" else "A TURN IS A DAY†"
    subject = ship.name if ship else ""
    shared = {
        "ship": ship,
        "frame": gm_frame(sheet, "Hazard log", campaign.name, campaign.recipe.seed, aside=aside, subject=subject),
        "flag": f" --ship {ship.id}" if ship and campaign.ships[1:] else "",
        "left": left,
        "legs": _legs(ship, rules, sheet),
        "evasion": evasion(ship, ship.crew, rules) if ship else None,
        "best_psi": _best_psi(ship) if ship else None,
    }
    return [
        shared | {"tracks": tracks, "opens": tracks is groups[0], "closes": tracks is groups[-1]} for tracks in groups
    ]


def _legs(ship: Ship | None, rules: HouseRules, sheet: Sheet) -> list[tuple[int, int]]:
    """Parsecs, and the turns that they take at top speed."""
    warp = ship.top_speed() if ship else 0
    legs = _LEGS[:10] if sheet.narrow else _LEGS
    return [(parsecs, turns_for(parsecs, warp, rules.turns_a_day)) for parsecs in legs] if warp else []


def _draft(campaign: Campaign, pieces: list[dict[str, Any]]) -> Draft:
    hits = hits_with_dice()
    return Draft(
        "hazard-log.html", f"{campaign.name}: hazard log", {"rules": campaign.house_rules, "hits": hits}, pieces
    )


def hazard_log(campaign: Campaign, sheet: Sheet) -> Draft:
    if not campaign.ships:
        return loose_hazard_log(campaign, "ship", _SUBSPACE_TURNS, sheet)
    pieces: list[dict[str, Any]] = []
    for ship in campaign.ships:
        lengths = turns_for_five_trips(ship, campaign.cluster.radius, campaign.house_rules)
        pieces += _pieces(campaign, ship, ship.id, _spans(lengths, _ticked(ship)), sheet)
    return _draft(campaign, pieces)


def loose_hazard_log(campaign: Campaign, key: str, turns: int, sheet: Sheet) -> Draft:
    """Two tracks of the same length, for a ship whose figures are not known."""
    return _draft(campaign, _pieces(campaign, None, key, dict.fromkeys(SPACES, range(1, turns + 1)), sheet))
