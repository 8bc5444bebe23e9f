"""A whole trip that was played on paper, typed up in one step."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sfprint.errors import UserError
from sfprint.starfaring.play import journeys
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.knowledge import contact, knows
from sfprint.starfaring.play.scenes import Decision, play_scene, played_at
from sfprint.starfaring.systems import System
from sfprint.starfaring.travel import SPACES, Space
from sfprint.wording import counted


class TripSheet(NamedTuple):
    """`normal` and `subspace` are the last boxes crossed off, where the paper differs from the count."""

    systems: Sequence[System]
    unsurveyed: Sequence[System] = ()
    friends: Sequence[System] = ()
    warp: int | None = None
    kills: int = 0
    normal: int | None = None
    subspace: int | None = None
    stay_out: bool = False
    scenes: Sequence[tuple[System, Decision]] = ()


def _visit(ours: ShipInPlay, system: System, sheet: TripSheet) -> None:
    if ours.system is not system:
        journeys.travel(ours, journeys.goal_at(system), sheet.warp, on_paper=True)
    for there, decision in sheet.scenes:
        if there is system and not played_at(ours, system):  # a trip may pass through twice
            play_scene(ours, decision, on_paper=True)
    if not all(knows(ship, system) for ship in ours.company) and system not in sheet.unsurveyed:
        journeys.survey(ours, on_paper=True)
    if system in sheet.friends and system.id not in ours.state.befriended:
        contact(ours, system, friendly=True)


def _refuse_contradictions(ours: ShipInPlay, sheet: TripSheet, boxes: Mapping[Space, int]) -> None:
    if boxes and ours.company[1:]:
        raise UserError(
            "Each ship has its own hazard tracks.", "Leave out the last boxes, and set them for each afterwards."
        )
    for space, box in boxes.items():
        began = getattr(ours.state, f"{space}_turn")
        if box < began:
            cause = f"Box {box} of the {space} track is behind box {began}, where this trip began."
            raise UserError(cause, "Give the number in the last box that you crossed off.")
    with_scenes = [system for system, _ in sheet.scenes]
    for system in with_scenes:
        if with_scenes.count(system) > 1 or played_at(ours, system):
            raise UserError(f"The scene at {system.name} would be played twice.", "Give each scene once.")
    for system in (*sheet.unsurveyed, *sheet.friends, *with_scenes):
        if system not in sheet.systems:
            raise UserError(f"{system.name} is not on this trip.", "List it among the systems visited.")


def type_up(ours: ShipInPlay, sheet: TripSheet) -> None:
    ours.refuse_if_busy()
    boxes = {space: box for space, box in zip(SPACES, (sheet.normal, sheet.subspace), strict=True) if box is not None}
    _refuse_contradictions(ours, sheet, boxes)
    company = ours.company
    for system in sheet.systems:
        _visit(ours, system, sheet)
    if sheet.kills:
        ours.mark(kills=ours.state.kills + sheet.kills)
        ours.tell("fight", f"Destroyed {counted(sheet.kills, 'hostile ship')}.")
    if not sheet.stay_out:
        journeys.head_home(ours, sheet.warp, on_paper=True)
    ours.mark(**{f"{space}_turn": box for space, box in boxes.items()})
    for ship in company:
        last = f"normal space {ship.state.normal_turn:,}, Subspace {ship.state.subspace_turn:,}"
        ship.tell("ruling", f"Played on paper. Last boxes crossed off: {last}.", secret=True)
