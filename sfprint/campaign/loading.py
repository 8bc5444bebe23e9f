"""Reads `campaign.yaml`. Loading never rolls."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import ConfigDict

from sfprint.campaign.folder import CAMPAIGN_FILE
from sfprint.campaign.history import History, replayed
from sfprint.campaign.lists import LONGEST_LISTS
from sfprint.campaign.sessions import read_sessions
from sfprint.errors import UserError, UserErrors
from sfprint.files.names import slug, unused_id
from sfprint.files.validation import refuse_newer_format, validated
from sfprint.files.yaml_reading import Steps, YamlFile
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.things import Model
from sfprint.starfaring.world import FORMAT, Campaign

Entry = dict[str, Any]


def _entries(owner: Any, *steps: str) -> list[Entry]:
    for step in steps:
        owner = owner.get(step) if isinstance(owner, dict) else None
    return [item if isinstance(item, dict) else {} for item in owner] if isinstance(owner, list) else []


def _things(data: Any) -> Iterator[tuple[Steps, Entry, Entry | None]]:
    """Each thing's place in the file, its entry and its owner's, however malformed the file may be."""
    lists = ((("cluster", "systems"), "planets"), (("ships",), "crew"), (("opponents",), "crew"), (("species",), ""))
    for steps, parts in lists:
        for index, thing in enumerate(_entries(data, *steps)):
            yield (*steps, index), thing, None
            yield from (((*steps, index, parts, at), part, thing) for at, part in enumerate(_entries(thing, parts)))


def _unshared(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _unshared(value) for key, value in data.items()}
    return [_unshared(item) for item in data] if isinstance(data, list) else data


def _with_ids(file: YamlFile) -> Any:
    """The file's data, with an id and a look for each thing that the GM gave none."""
    data = _unshared(file.data) if "*" in file.source.text else file.data
    taken: dict[str, Steps] = {}
    for steps, thing, _ in _things(data):
        if isinstance(given := thing.get("id"), str) and (first := taken.setdefault(given.lower(), steps)) != steps:
            cause = f"The id “{given}” is used twice, here and at {file.place([*first, 'id']).rpartition(', ')[2]}."
            file.problems.append(UserError(cause, "Change or delete one of the two.", file.place([*steps, "id"])))
    system_ids = (f"s{number:02}" for number in count(1))
    for steps, thing, owner in _things(data):
        if "id" not in thing:
            if owner is not None:
                wanted: Iterator[str] = (f"{slug(str(owner['id']), 'id')}-{n}" for n in count(int(steps[-1]) + 1))
            elif steps[0] == "cluster":
                wanted = system_ids
            else:
                wanted = iter(
                    [unused_id(slug(str(thing.get("name")), "species" if steps[0] == "species" else "ship"), taken)]
                )
            thing["id"] = next(free for free in wanted if free not in taken)
            taken[thing["id"]] = steps
        if "look" not in thing:
            thing["look"] = int.from_bytes(blake2b(ascii(thing["id"]).encode(), digest_size=2).digest())
    return data


def lacks_ids(file: YamlFile) -> bool:
    """Whether anything has no id or no look. Ask before `campaign_from`, which supplies them."""
    return any("id" not in thing or "look" not in thing for _, thing, _ in _things(file.data))


def campaign_from(file: YamlFile) -> Campaign:
    refuse_newer_format(file, FORMAT)
    try:
        return validated(Campaign, file, _with_ids(file))
    except UserErrors as error:
        raise UserErrors(sorted(error.problems, key=lambda problem: (len(problem.place), problem.place))) from None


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
    return campaign_from(YamlFile.read(folder / CAMPAIGN_FILE, LONGEST_LISTS))


def load_history(folder: Path, session: int | None = None) -> History:
    """The campaign with its record of play: all of it, or as far as the end of one session."""
    return replayed(load_world(folder), read_sessions(folder, session))


def load_campaign(folder: Path, session: int | None = None) -> Campaign:
    """The campaign as it stands today, or as it stood at the end of one session."""
    return load_history(folder, session).campaign
