"""The rulebook's tables. Each exists once, in `tables/`: the generator rolls on it and the pages print it."""

from functools import cache
from typing import Any, Literal, NamedTuple

from sfprint.dice.tables import RollTable
from sfprint.files.packaged import packaged_yaml

TableName = Literal[
    "stars", "multiples", "planets", "life", "basis", "shape", "crew", "normal_hazards", "subspace_hazards",
    "hit_location", "module_hit", "implants",
]  # fmt: skip


class Ware(NamedTuple):
    id: str
    title: str
    group: str
    text: str
    each: str = ""


@cache
def figures(file: str) -> Any:
    return packaged_yaml(f"starfaring/tables/{file}.yaml")


@cache
def table(name: TableName) -> RollTable[Any]:
    return RollTable.read(figures("cluster").get(name) or figures("ships")[name])


@cache
def store() -> dict[str, Ware]:
    return {key: Ware(key, **entry) for key, entry in figures("store").items()}


@cache
def fittings() -> dict[str, Ware]:
    return {key: Ware(key, **entry) for key, entry in figures("fittings").items()}


def ware_title(name: str) -> str:
    """The store's title for one of its keys. Any other name stands as it was typed."""
    ware = store().get(name) or fittings().get(name)
    return ware.title if ware else name
