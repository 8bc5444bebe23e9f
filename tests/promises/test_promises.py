"""What a release gave, every later one gives. Add to the files here, and never make them again."""

import hashlib
import json
import shutil

import pytest

from tests.promises.surface import HERE, PINNED, surface

SEEDS = json.loads((HERE / "seeds.json").read_bytes())


def within(old, new):
    """Whether `new` has all that `old` had. It may have more keys."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and within(part, new[key]) for key, part in old.items())
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(within, old, new))
    return old == new


def pinned_keys(value, keys):
    """Later releases may add keys, so a digest covers only those that generator 1 began with."""
    if isinstance(value, dict):
        return {key: pinned_keys(part, keys) for key, part in value.items() if key in keys}
    return [pinned_keys(item, keys) for item in value] if isinstance(value, list) else value


def digest_of(sfprint, call):
    data = sfprint(*call.split(), "--json").json
    if call.startswith("new"):
        data = sfprint("show", data["folder"], "--json").json
    return hashlib.sha256(json.dumps(pinned_keys(data, set(SEEDS["keys"])), sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize("call", SEEDS["digests"])
def test_a_seed_gives_what_it_always_gave(sfprint, call):
    assert digest_of(sfprint, call) == SEEDS["digests"][call]


def test_nothing_public_has_been_taken_away(tmp_path):
    today = surface(tmp_path)
    gone = {key: set(names) - today.get(key, set()) for key, names in json.loads(PINNED.read_bytes()).items()}
    assert {key: names for key, names in gone.items() if names or key not in today} == {}


@pytest.mark.parametrize("frozen", sorted(HERE.glob("format-*/")), ids=lambda folder: folder.name)
def test_a_stored_campaign_and_its_archive_open_whole(sfprint, tmp_path, frozen):
    state = json.loads((frozen / "state.json").read_bytes())
    shutil.copytree(frozen, tmp_path / "kept")
    sfprint("restore", frozen / "archive.pdf", "--out", "restored")
    for folder in ("kept", "restored"):
        assert within(state, sfprint("show", folder, "--json").json)
        assert sfprint("check", folder, "--json").json["ok"]
    for name in ("campaign.yaml", "sessions/001.yaml", "sessions/002.yaml"):
        assert (tmp_path / "restored" / name).read_bytes() == (frozen / name).read_bytes()


@pytest.mark.parametrize("name", ["campaign.yaml", "sessions/002.yaml"])
def test_a_newer_format_is_refused_with_the_advice_to_upgrade(sfprint, tmp_path, name):
    file = shutil.copytree(HERE / "format-1", tmp_path / "kept") / name
    file.write_bytes(file.read_bytes().replace(b"format: 1", b"format: 99\nnovelty: true"))
    assert "Upgrade sfprint" in sfprint("show", "kept", code=1).err
