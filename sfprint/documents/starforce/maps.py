"""The map on one page with its index and distances, and the same map at playing size."""

from sfprint.documents.starforce.kit_pages import KitPages
from sfprint.drawing.starforce.board import board
from sfprint.drawing.starforce.distances import distance_blocks
from sfprint.drawing.starforce.legend import legend
from sfprint.drawing.starforce.overview import overview
from sfprint.drawing.starforce.panorama import panorama
from sfprint.drawing.starforce.symbols import Overlay, printed
from sfprint.drawing.tables import Column, RuledTable
from sfprint.press.jobs import Draft
from sfprint.starforce.maps import StarMap, System
from sfprint.starforce.space import SOL, lites
from sfprint.wording import counted

_HEX, _NARROW_HEX = 15, 13.2  # either holds a counter


def _aside(star_map: StarMap) -> str:
    systems = counted(len(star_map.systems), "system")
    return f"Stand-in · {systems}" if star_map.stand_in else systems


def map_pages(kit_pages: KitPages, star_map: StarMap, overlay: Overlay) -> Draft:
    sheet = kit_pages.sheet
    key = legend(overlay, sheet.width)
    return kit_pages.draft(
        "map",
        "Map",
        frames={name: kit_pages.frame(name, _aside(star_map)) for name in ("Map", "Index", "Distances")},
        map=star_map,
        overview=overview(star_map, overlay, sheet.width, sheet.height - (0.5 if sheet.narrow else key.height + 9)),
        legend=key,
        side_view=panorama(star_map, overlay, sheet.width, 70) if sheet.narrow else None,
        index=kit_pages.halves(_index(star_map, overlay, 4.2 if sheet.narrow else (kit_pages.room - 18) / 37), less=8),
        example=lites(12, 5),
        distances=distance_blocks(star_map, sheet.width, kit_pages.room + 3),
    )


def _index(star_map: StarMap, overlay: Overlay, pitch: float) -> RuledTable:
    def row(number: int, system: System) -> list[str]:
        others = [other for other in star_map.systems if other is not system]
        nearest = star_map.distance(system, star_map.nearest(system.position, others)) if others else "–"
        rank = f"Gate {overlay.gates[system.name]}" if system.name in overlay.gates else system.rank.title()
        from_sol = star_map.grid.distance(SOL, system.position)
        return [str(number), system.name, printed(system.position), rank, str(from_sol), str(nearest)]

    columns = [
        Column("NO.", 7, "mono", "right"),
        Column("SYSTEM", face="bold"),
        Column("POSITION", 15, "mono"),
        Column("CLASS", 15.5),
        Column("SOL", 8, "mono", "right"),
        Column("NEAR", 9.5, "mono", "right"),
    ]
    rows = [row(number, system) for number, system in enumerate(star_map.systems, 1)]
    return RuledTable(columns, rows, pitch, boxed=False)


def board_pages(kit_pages: KitPages, star_map: StarMap, overlay: Overlay) -> Draft:
    sheet = kit_pages.sheet
    tiles = board(star_map, overlay, _NARROW_HEX if sheet.narrow else _HEX, sheet.width, sheet.height - 8)
    sheets = []
    for tile in tiles:
        hexes = list(tile.block.hexes())
        sheets.append((kit_pages.frame("Board", f"Hexes {hexes[0]} to {hexes[-1]}", title=f"BOARD {tile.name}"), tile))
    return kit_pages.draft("board", "Board", sheets=sheets)
