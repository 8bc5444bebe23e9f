"""Reads `campaign.yaml`. Loading never rolls."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ConfigDict

from sfprint.campaign.folder import CAMPAIGN_FILE
from sfprint.campaign.record.history import History, replayed
from sfprint.campaign.record.sessions import read_sessions
from sfprint.errors import UserError, UserErrors
from sfprint.files.models.fields import Model
from sfprint.files.models.plain_data import value_at
from sfprint.files.models.validation import in_line_order, refuse_newer_format, refuse_newer_generator, validated
from sfprint.files.names import part_ids, slug, unused_id
from sfprint.files.reading import Text, read_text
from sfprint.files.yaml.mistakes import refuse_long_lists
from sfprint.files.yaml.reading import Steps, YamlFile
from sfprint.limits import MOST_CAST, MOST_HANDOUTS, MOST_SHIPS, MOST_SYSTEMS, MOST_THREADS
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.world import FORMAT, GENERATOR, Campaign

Data = dict[str, Any]

_LONGEST_LISTS = {
    "systems": MOST_SYSTEMS,
    "ships": MOST_SHIPS,
    "opponents": MOST_SHIPS,
    "species": MOST_SYSTEMS,
    "threads": MOST_THREADS,
    "cast": MOST_CAST,
    "handouts": MOST_HANDOUTS,
}
# Where each list of things lies, and the key under which each of those has things of its own.
_WORLD_LISTS = {("cluster", "systems"): "planets", ("ships",): "crew", ("opponents",): "crew", ("species",): ""}
_STORY_LISTS: dict[tuple[str, ...], str] = {("threads",): "", ("cast",): "", ("handouts",): ""}
_NOUNS = {"species": "species", "threads": "thread", "cast": "cast"}


class _Written(NamedTuple):
    """A thing as the file has it, and the keys and indexes that lead there."""

    steps: Steps
    data: Data
    owner: Data | None = None


def _listed_at(data: Any, *keys: str) -> list[Data]:
    items = value_at(data, keys)
    if not isinstance(items, list):
        return []
    return [item if isinstance(item, dict) else {} for item in items]


def _things(data: Any, lists: dict[tuple[str, ...], str]) -> Iterator[_Written]:
    """However malformed the file may be."""
    for steps, parts in lists.items():
        for index, thing in enumerate(_listed_at(data, *steps)):
            yield _Written((*steps, index), thing)
            for at, part in enumerate(_listed_at(thing, parts)):
                yield _Written((*steps, index, parts, at), part, thing)


def _unshared(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _unshared(value) for key, value in data.items()}
    return [_unshared(item) for item in data] if isinstance(data, list) else data


def _given_ids(file: YamlFile, things: list[_Written]) -> set[str]:
    """Any that is used twice goes among the file's problems."""
    places: dict[str, Steps] = {}
    for steps, thing, _ in things:
        given = thing.get("id")
        if not isinstance(given, str):
            continue
        first = places.setdefault(given.lower(), steps)
        if first != steps:
            cause = f"The id “{given}” is used twice, here and at {file.place([*first, 'id']).line_in_words}."
            file.problems.append(UserError(cause, "Change or delete one of the two.", file.place([*steps, "id"])))
    return set(places)


def _new_id(thing: _Written, taken: set[str], system_ids: Iterator[str]) -> str:
    if thing.owner is not None:
        return next(part_ids(slug(str(thing.owner["id"]), "id"), taken, first=int(thing.steps[-1]) + 1))
    if thing.steps[0] == "cluster":
        return next(free for free in system_ids if free not in taken)
    if thing.steps[0] == "handouts":
        return next(free for number in count(int(thing.steps[-1]) + 1) if (free := f"h{number}") not in taken)
    noun = _NOUNS.get(str(thing.steps[0]), "ship")
    return unused_id(slug(str(thing.data.get("name")), noun), taken)


def _with_ids(file: YamlFile) -> Any:
    """The file's data, with an id and a look for each thing that the GM gave none."""
    data = _unshared(file.data) if file.has_aliases else file.data  # each alias needs an id of its own
    for lists in (_WORLD_LISTS, _STORY_LISTS):
        _supply_ids(file, list(_things(data, lists)))
    return data


def _supply_ids(file: YamlFile, things: list[_Written]) -> None:
    taken = _given_ids(file, things)
    system_ids = (f"s{number:02}" for number in count(1))
    for thing in things:
        if "id" not in thing.data:
            thing.data["id"] = _new_id(thing, taken, system_ids)
            taken.add(thing.data["id"])
        if "look" not in thing.data:
            thing.data["look"] = int.from_bytes(blake2b(ascii(thing.data["id"]).encode(), digest_size=2).digest())


def campaign_from(file: YamlFile) -> Campaign:
    refuse_newer_format(file, FORMAT)
    refuse_newer_generator(file, GENERATOR)
    try:
        return validated(Campaign, file, _with_ids(file))
    except UserErrors as error:
        raise UserErrors(in_line_order(error.problems)) from None


class LoadedFile(NamedTuple):
    """If it `lacks_ids`, something in it has no id or no look, and the `world` has supplied them."""

    file: YamlFile
    world: Campaign
    lacks_ids: bool


@lru_cache(maxsize=1)
def load_text(source: Text, name: str) -> LoadedFile:
    """The latest is remembered, since the desk asks for every page and a save has just read its own text back."""
    refuse_long_lists(source.text, name, _LONGEST_LISTS)
    file = YamlFile(source, name, guard_secrets=True)
    things = _things(file.data, _WORLD_LISTS | _STORY_LISTS)
    lacks_ids = any("id" not in thing.data or "look" not in thing.data for thing in things)
    return LoadedFile(file, campaign_from(file), lacks_ids)


def load_file(folder: Path) -> LoadedFile:
    return load_text(read_text(path := folder / CAMPAIGN_FILE), str(path))


class _RulesFile(Model):
    model_config = ConfigDict(extra="ignore")
    house_rules: HouseRules


def load_house_rules(path: Path) -> HouseRules:
    """From a file of nothing else, or from the `house_rules` of any file, such as another campaign's."""
    file = YamlFile.read(path)
    if isinstance(file.data, dict) and "house_rules" in file.data:
        return validated(_RulesFile, file).house_rules
    return validated(HouseRules, file)


def load_world(folder: Path) -> Campaign:
    """The world as it stood before play."""
    return load_file(folder).world


def load_history(folder: Path) -> History:
    """The campaign with its record of play."""
    file, world, _ = load_file(folder)
    return replayed(world, read_sessions(folder))._replace(withheld=file.withheld)


def load_campaign(folder: Path) -> Campaign:
    """The campaign as it stands today."""
    return load_history(folder).campaign
