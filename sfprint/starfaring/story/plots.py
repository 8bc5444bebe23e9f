"""The threads that sfprint can lay, each written whole in `plots/`. docs/story.md describes those files."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field

from sfprint.files.models.fields import Model
from sfprint.files.packaged import PACKAGE, packaged_yaml
from sfprint.starfaring.story.models import HOME
from sfprint.starfaring.systems import System

Need = Literal["ground", "giant", "moon", "people", "nobody"]
Shape = Literal["fan", "chain", "fork"]

SITES = ("a", "b", "c")
END = "end"
# Where the lead to each site is found.
SHAPES: dict[Shape, dict[str, str]] = {
    "fan": {"a": HOME, "b": HOME, "c": HOME},
    "chain": {"a": HOME, "b": "a", "c": "b"},
    "fork": {"a": HOME, "b": "a", "c": "a"},
}
_MEETS: dict[Need, Callable[[System], bool]] = {
    "ground": lambda system: any(not planet.giant and planet.type != "asteroid-belt" for planet in system.planets),
    "giant": lambda system: any(planet.giant for planet in system.planets),
    "moon": lambda system: any(planet.moons for planet in system.planets),
    "people": lambda system: system.intelligent,
    "nobody": lambda system: not system.intelligent,
}
_FOLDER = "starfaring/story/plots"
_ROLE = re.compile(r"\{([a-z-]+)(\.[a-z]+)?\}")


class Plot(Model):
    """Each of its `truths` is laid over its `story`, key by key, to make one version of the thread."""

    shape: Shape
    needs: dict[str, tuple[Need, ...]]
    tie: Literal["human", "anyone"]
    story: dict[str, Any]
    truths: Annotated[tuple[dict[str, Any], ...], Field(min_length=2)]

    def suits(self, role: str, system: System) -> bool:
        return all(_MEETS[need](system) for need in self.needs.get(role, ()))

    def version(self, truth: int) -> dict[str, Any]:
        return _overlaid(self.story, self.truths[truth])


def plot_names() -> list[str]:
    return sorted(path.stem for path in (PACKAGE / _FOLDER).glob("*.yaml"))


@cache
def plot_named(name: str) -> Plot:
    return Plot.model_validate(packaged_yaml(f"{_FOLDER}/{name}.yaml", typed=False))


def _overlaid(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    nested = (key for key in over if isinstance(under.get(key), dict))
    return {**under, **over, **{key: _overlaid(under[key], over[key]) for key in nested}}


def with_roles_filled(part: Any, ids: Mapping[str, str], words: Mapping[str, str]) -> Any:
    """A role in braces becomes its thing's id in braces, so that a new name will show; or else fixed words."""

    def filled(match: re.Match[str]) -> str:
        return f"{{{ids[match[1]]}{match[2] or ''}}}" if match[1] in ids else words.get(match[1], match[0])

    if isinstance(part, dict):
        return {key: with_roles_filled(value, ids, words) for key, value in part.items()}
    if isinstance(part, list):
        return [with_roles_filled(value, ids, words) for value in part]
    return _ROLE.sub(filled, part)
