import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sfprint.errors import UserError
from sfprint.files.reading import Text
from sfprint.files.yaml.editing import edited
from sfprint.files.yaml.mistakes import refuse_long_lists
from sfprint.files.yaml.reading import YamlFile
from sfprint.files.yaml.writing import flow, to_yaml

TRAPS = [
    "No",
    "007",
    "1e3",
    "~",
    "null",
    "a: b",
    "# x",
    "- x",
    " x ",
    "*a",
    "x\n",
    "é😀",
    "a\n\n b",
    "a\u2028b",
    "x " * 80 + "y",
]
texts = st.sampled_from(TRAPS) | st.text(st.characters(exclude_categories=["Cs"]), min_size=1, max_size=12)
keys = st.sampled_from(["name", "notes", "a", "b", "c"])


def things(values):
    entries = st.dictionaries(st.sampled_from("pqrs"), st.dictionaries(keys, values, max_size=3), max_size=4)
    return entries.map(lambda found: [{"id": key, **entry} for key, entry in sorted(found.items())])


values = st.recursive(
    texts,
    lambda inner: st.lists(texts, max_size=3) | st.dictionaries(keys, inner, max_size=3) | things(inner),
    max_leaves=8,
)
documents = st.dictionaries(keys, values, max_size=4).map(lambda entries: {"format": "one", **entries})


def file_of(text):
    return YamlFile(Text(text), "test.yaml")


@given(documents)
def test_what_is_written_reads_back_here_and_elsewhere(data):
    assert file_of(to_yaml(data)).data == data
    assert yaml.safe_load(to_yaml(data)) == data


LAYOUTS = {
    "ours": to_yaml,
    "one line": lambda data: flow(data) + "\n",
    "flush dashes": lambda data: yaml.dump(data, Dumper=Unaliased, sort_keys=False, width=10**6),
    "windows, unfinished": lambda data: to_yaml(data).rstrip("\n").replace("\n", "\r\n"),
}


class Unaliased(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


@st.composite
def changed(draw, value):
    """Mostly the same, so that the edit has to go deep."""
    if draw(st.integers(0, 5)) == 0:
        return draw(values)
    if isinstance(value, dict):
        kept = {
            key: item if key == "id" else draw(changed(item))
            for key, item in value.items()
            if key == "id" or draw(st.integers(0, 4))
        }
        return {**kept, **draw(st.dictionaries(keys, values, max_size=1))}
    if isinstance(value, list) and all(isinstance(item, dict) for item in value):
        items = {item["id"]: item for item in draw(things(texts))[:1]}
        for item in value:
            if isinstance(new := draw(changed(item)), dict) and "id" in new:
                items[new["id"]] = new
        return [items[key] for key in sorted(items)]
    return value


@settings(max_examples=100)
@given(st.data(), documents, st.sampled_from(sorted(LAYOUTS)))
def test_a_splice_means_the_new_data_and_keeps_the_rest(data, old, layout):
    new = {key: value if key == "format" else data.draw(changed(value)) for key, value in old.items()}
    ending = "\r\n" if "windows" in layout else "\n"
    before = f"# é😀 above{ending}{LAYOUTS[layout](old)}"
    after = edited(file_of(before), old, new)
    assert file_of(after).data == new
    assert after.startswith(f"# é😀 above{ending}")
    assert set(re.findall(r"\r\n|\r|\n", after)) == {ending}
    assert after == before or old != new


@settings(max_examples=100)
@given(st.data(), documents, st.sampled_from(["\n", "\r\n"]))
def test_no_edit_loses_a_comment(data, old, ending):
    lines = yaml.dump(old, Dumper=Unaliased, sort_keys=False, width=10**6, default_style='"').splitlines()
    before = "".join(f"# above {at}.{ending}{line}  # beside {at}.{ending}" for at, line in enumerate(lines))
    new = {key: value if key == "format" else data.draw(changed(value)) for key, value in old.items()}
    after = edited(file_of(before), old, new)
    assert file_of(after).data == new
    assert sorted(re.findall(r"# \w+ \d+\.", after)) == sorted(re.findall(r"# \w+ \d+\.", before))


def test_a_hash_in_a_text_that_goes_is_no_comment():
    before = 'a: 1\nb: >- # mine\n  # Heading\nc: "No #1"\nd: 2\n'
    assert edited(file_of(before), file_of(before).data, {"a": "1", "d": "2"}) == "a: 1\n# mine\nd: 2\n"


COMMENTED = """\
# top
ships:   # the fleet
  # first
  - id: a   # hers
    warp: 3 # slow
    crew: []  # nobody

  -
  # second
  - {id: b, warp: 1}
end: here  # last
"""


def test_comments_and_spacing_stay_where_they_were():
    old = file_of(COMMENTED).data
    ships = [
        {"id": "a", "warp": 4, "crew": [{"id": "c", "name": "No"}]},
        {"id": "b", "warp": "1", "cash": 5},
        {"id": "d", "name": "D"},
    ]
    assert edited(file_of(COMMENTED), old, old | {"ships": ships}) == (
        COMMENTED.replace("warp: 3", "warp: 4")
        .replace("crew: []  # nobody", 'crew:  # nobody\n      - id: c\n        name: "No"')
        .replace("warp: 1}", "warp: 1, cash: 5}\n  - id: d\n    name: D")
    )


def test_pinned_keys_are_written_in_though_unchanged():
    meant = {"list": [{"id": "a", "name": "A"}, {"id": "b", "name": "B"}]}
    text = edited(file_of("list:\n- name: A # x\n- {name: B}\n"), meant, meant, pinned=["id"])
    assert text == "list:\n- name: A # x\n  id: a\n- {name: B, id: b}\n"


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BOMB, "aliases expand past the limit"),
        ("a: &a [*a]", "anchor that has not been set"),
        ("a: " + "[" * 100_000, "limit of 50 levels"),
        ("a:\n\tb: 1", "line 2: There is a tab"),
        ("a: 1\nb: [1, 2\nc: 3", "line 2: A quote or a bracket"),
        ("a: 1\nnotes: Beware: wolves", "line 2: This line cannot be read"),
        ("a: 1\nname:Adara\nc: 3", "line 2: There is no space after the colon"),
        ("- id: s01\n  name:Adara\n  c: 3", "line 2: There is no space after the colon"),
        ("a:\n  - id: s01\n  – id: s02\n    name: B", "line 3: This line starts with a long dash"),
        ("a: 1\nrules: {}\n\n  wages: 20", "line 2: The {} says that this is empty"),
        ("planets: []\n- type: jovian", "line 1: The \\[\\] says that this is empty"),
        ("a: 1\nname: “Test: Two”", "line 2: Curly quotes"),
        ("a: >-\n  \xa0Hm\n  — so they say.\nb: Why: not", "line 4: This line cannot be read"),
        ("a:\n  b: 5 # says: “x”, and: y\n c: 1", "line 3: This line cannot be read"),
        ('a: 1\nb: "Mind the \\paint"', "line 2: A backslash"),
        ("{\\rtf1\\ansi name: A}", "rich text"),
        ("a: 1\nb: \x07", "line 2: There is a control character"),
        ("a: 1\nb:\xa02\nc: 3", "line 2: This line has a no-break space"),
        ("```yaml\na: 1\n```", "line 1: This ``` line"),
        ("a: [" + "1," * 200_001 + "]", "limit of 200,000 items"),
        ("a: 1\n---\nb: 2", "line 2: A second document"),
    ],
    ids=lambda given: given[:30],
)
def test_refusals(text, message):
    with pytest.raises(UserError, match=message):
        file_of(text)


def test_a_list_is_counted_before_it_is_read():
    text = "a: 1\nships:\n# one\n- crew:\n  - x\n- y\nothers:\n- z\n- z\n"
    refuse_long_lists(text, "test.yaml", {"ships": 2})
    assert len(file_of(text).data["ships"]) == 2
    with pytest.raises(UserError, match=r"line 2: .* has 2 items, past the limit of 1"):
        refuse_long_lists(text, "test.yaml", {"ships": 1})
