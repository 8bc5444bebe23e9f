"""Which family a ship belongs to."""

from sfprint.drawing.hulls.catamaran import draw_catamaran
from sfprint.drawing.hulls.cruiser import draw_cruiser
from sfprint.drawing.hulls.dart import draw_dart
from sfprint.drawing.hulls.drawing import HullDrawing
from sfprint.drawing.hulls.hull import Hull
from sfprint.drawing.hulls.saucer import draw_saucer
from sfprint.drawing.hulls.spine import draw_spine
from sfprint.drawing.hulls.whale import draw_whale

_FAMILIES = {
    "Cruiser": draw_cruiser,
    "Dart": draw_dart,
    "Whale": draw_whale,
    "Spine": draw_spine,
    "Saucer": draw_saucer,
    "Catamaran": draw_catamaran,
}


def hull_class(hull: Hull) -> str:
    return list(_FAMILIES)[hull.look % len(_FAMILIES)]


def hull_drawing(hull: Hull, length: float) -> HullDrawing:
    draft = HullDrawing(hull, length)
    _FAMILIES[hull_class(hull)](draft)
    return draft
