"""Works out the digests that seeds.json pins.

`draws`, `lists` and `pictures` say which entry, name, figure and face a seed gives, and never change. They are taken
with each sentence of the word lists swapped for its number, so that a wrong sentence can be reworded. `prose` covers
the sentences themselves: after rewording, run this module, and commit the result with nothing but the wording.
"""

import contextlib
import hashlib
import io
import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import yaml

import sfprint
from sfprint.cli.main import main
from sfprint.dice.streams import Dice

HERE = Path(__file__).parent
PINNED = HERE / "seeds.json"
SEEDS = json.loads(PINNED.read_bytes())
PACKAGE = Path(sfprint.__file__).parent
WORDS = "starfaring/words/v1"
_PROSE = re.compile(
    r"text|situation|choice|roll|stake|habitat|land|custom|motive|farewell|career|trace|wants|taboo|(quirk|body)-\w+"
)


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def released_keys(value):
    """Later releases add keys, so a digest covers only those that generator 1 began with."""
    if isinstance(value, dict):
        return {key: released_keys(part) for key, part in value.items() if key in SEEDS["keys"]}
    return [released_keys(item) for item in value] if isinstance(value, list) else value


def run(call):
    out = io.TextIOWrapper(io.BytesIO(), "utf-8")
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(said := io.StringIO()):
        assert main([*shlex.split(call), "--json"]) == 0, (call, said.getvalue())
    return json.loads(out.buffer.getvalue() or "{}")


def result_of(calls):
    """Of commands joined by semicolons, run in an empty folder. Where they make a campaign, the result is that."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        results = [run(call) for call in calls.split(";")]
        return digest(released_keys(run("show") if calls.startswith("new") else results[-1]))


def word_lists():
    root = PACKAGE / WORDS
    files = sorted(root.rglob("*.yaml"))
    return {file.relative_to(root).as_posix(): yaml.load(file.read_bytes(), yaml.CBaseLoader) for file in files}


def numbered(words, name):
    """A sentence becomes its number, and keeps only its [alternatives], each of which is a draw."""
    numbers = {}

    def swapped(value, key):
        if isinstance(value, dict):
            return {key: swapped(part, key) for key, part in value.items()}
        if isinstance(value, list):
            return [swapped(item, key) for item in value]
        if not _PROSE.fullmatch(key) or (name, key) == ("ships.yaml", "stake"):  # which is part of a ship's name
            return value
        counts = [choice.count("|") + 1 for choice in re.findall(r"\[[^][]*\]", value)]
        choices = "".join(f" [{'|'.join(map(str, range(count)))}]" for count in counts)
        return f"{key} {numbers.setdefault(value, len(numbers))}{choices}"

    return swapped(words, "")


def lists():
    return {name: digest(numbered(words, name)) for name, words in word_lists().items()}


def prose():
    files = {name: digest(words) for name, words in word_lists().items()}
    return files | {calls: result_of(calls) for calls in SEEDS["prose"] if calls not in files}


def draws(scratch):
    """Runs the commands on a copy of sfprint whose word lists are numbered."""
    shutil.copytree(PACKAGE, scratch / "sfprint")
    for folder in ("templates", "fonts"):
        (scratch / folder).symlink_to(PACKAGE.parent / folder)
    for name, words in word_lists().items():
        (scratch / "sfprint" / WORDS / name).write_text(json.dumps(numbered(words, name), ensure_ascii=False), "utf-8")
    script = "import json, seeds; print(json.dumps({calls: seeds.result_of(calls) for calls in seeds.SEEDS['draws']}))"
    paths = f"import sys; sys.path[:0] = {[str(scratch), str(HERE)]!r}; "
    done = subprocess.run([sys.executable, "-c", paths + script], capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def picture_dice(call):
    """Of every die that the portraits and hulls take, whatever their size and place on the page."""
    thrown = set()
    below = Dice.below

    def watched(dice, limit):
        face = below(dice, limit)
        if not dice.seed.isalpha():  # a picture's seed is its `look`, a number
            thrown.add((dice.seed, dice.path, limit, face))
        return face

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), patch.object(Dice, "below", watched):
        run(f"{call} -o pictures.html")
    assert thrown
    return digest(sorted(thrown))


if __name__ == "__main__":
    SEEDS["prose"] = prose()
    sections = {
        key: json.dumps(part, indent=None if key == "keys" else 1, ensure_ascii=False) for key, part in SEEDS.items()
    }
    PINNED.write_text("{\n" + ",\n".join(f'"{key}": {text}' for key, text in sections.items()) + "\n}\n", "utf-8")
