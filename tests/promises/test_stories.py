"""stories.json pins which threads, stars, people and clues a seed gives. It never changes; their wording may."""

import json

import pytest

from tests.promises.seeds import HERE, digest

PINNED = json.loads((HERE / "stories.json").read_bytes())


def draws_of(campaign):
    threads = [
        [thread["id"], *(site["system"] for site in thread["sites"]), thread["ending"]["system"]]
        for thread in campaign["threads"]
    ]
    cast = [[member[key] for key in ("id", "name", "kind", "at", "look")] for member in campaign["cast"]]
    keys = ("id", "style", "found", "trip", "points_to", "misleading", "facts", "look")
    return {"threads": threads, "rest": digest([cast, [[each[key] for key in keys] for each in campaign["handouts"]]])}


@pytest.mark.parametrize("options", PINNED)
def test_a_seed_gives_the_story_that_it_always_gave(sfprint, options):
    sfprint("new", "A", "--no-print", *options.split())
    assert draws_of(sfprint("show", "--json").json) == PINNED[options]
