"""Takes stock of what programs and templates can rely on. Run it to add what is new to surface.json."""

import contextlib
import inspect
import io
import json
import re
import shlex
import shutil
import tempfile
from functools import wraps
from pathlib import Path
from unittest.mock import patch

from pydantic import BaseModel
from pypdf import PdfWriter

from scripts.command_reference import commands
from sfprint import api
from sfprint.cli.main import main
from sfprint.drawing.figure import Figure
from sfprint.press.html.composing import Composer

HERE = Path(__file__).parent
PINNED = HERE / "surface.json"
CALLS = [
    "show", "show --as harriets-revenge", "check", "print", "route gate s01", "chart -o c.pdf", "export",
    "import export --dry-run", "reroll s03 --dry-run --force", "add system", "add crew", "add species",
    "templates list",
    "play status", "play log", "play resolve", "play undo", "add ship", "restore archive.pdf --check",
    "archive -o again.pdf",
    "new Rivals --seed 1 --stars 2 --scenario contest", "new Siege --seed 1 --stars 2 --scenario attack",
    "new Tale --seed 42 --stars 12 --threads 1",
    "cluster --seed 1", "crew --seed 1 --kind alien", "ship --seed 1", "ship --seed 1 --count 2 -o lot.pdf",
    "hazards --seed 1 --turns 3000", "roll 2d6 --seed 1", "build --example", "build design.yaml -o new.pdf",
    "deck store", "blank design", "starforce map --seed 1", "starforce maneuvers --players 2 --seed 1",
    "starforce orions --seed 1 --out orions", "starforce turn -C orions", "starforce ledger --players 2 --years 1",
    "starforce truce request --income 10 --chits 5", "outreach charts -o o.pdf",
    "outreach losses --fleets 9 --percent 30", "outreach conflict --attacker 9 --defender 6 --die 3",
    "outreach ledger new Rim --players A,B --out rim", "outreach ledger show -C rim",
]  # fmt: skip
_DEEPEST_VARIABLE = 3
_MANUAL = HERE.parent.parent / "docs" / "templates.md"


def paths(value, path="", depth=9):
    """Such as ships[].loan.owed, for all that a value holds."""
    if isinstance(value, BaseModel):
        value = {name: getattr(value, name) for name in type(value).model_fields}
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict) and depth:
        named = {f"{path}.{key}".lstrip("."): part for key, part in value.items() if re.fullmatch(r"[a-z_]+", str(key))}
        return {found for name, part in named.items() for found in (name, *paths(part, name, depth - 1))}
    if isinstance(value, list | tuple):
        return {found for item in value if not isinstance(item, Figure) for found in paths(item, f"{path}[]", depth)}
    return set()


def _blank_page():
    """Laying the pages out would take far longer, and tell us nothing more."""
    writer = PdfWriter()
    writer.add_blank_page(9, 9)
    writer.write(pdf := io.BytesIO())
    return pdf.getvalue()


def api_surface(package=api, path="api"):
    """Each public name with its arguments, and for a class its fields and methods too."""
    found = {path: set(package.__all__)}
    for name in package.__all__:
        value = getattr(package, name)
        if inspect.ismodule(value):
            found |= api_surface(value, f"{path}.{name}") if hasattr(value, "__all__") else {}
        elif inspect.isfunction(value):
            found[f"{path}.{name}"] = set(inspect.signature(value).parameters)
        elif inspect.isclass(value) and value.__module__.startswith("sfprint.api"):
            members = {key: each for key, each in inspect.getmembers(value) if key[0] != "_" or key == "__init__"}
            found[f"{path}.{name}"] = set(members) - set(dir(tuple) + dir(dict) + dir(Exception))
            for key, method in members.items():
                if inspect.isfunction(method):
                    found[f"{path}.{name}.{key}"] = set(inspect.signature(method).parameters) - {"self"}
    return found


def surface(scratch):
    found = {
        f"command {path}": {name for p in command.params for name in (*p.opts, *p.secondary_opts) if name[0] == "-"}
        for path, command in commands()
    }
    found |= api_surface()
    fill = Composer.fill

    @wraps(fill)
    def watched(composer, template, **variables):
        found.setdefault(f"template {template}", set()).update(paths(variables, depth=_DEEPEST_VARIABLE))
        return fill(composer, template, **variables)

    with (
        contextlib.chdir(shutil.copytree(HERE / "format-1", scratch / "game")),
        patch.object(Composer, "fill", watched),
        patch("sfprint.press.pdf.rendering._piece_by_piece", lambda job, read: (_blank_page(), [1, 2])),
        patch("sfprint.press.pdf.workers.default_workers", lambda: 1),
    ):
        for call in CALLS:
            out = io.TextIOWrapper(io.BytesIO(), "utf-8")
            with contextlib.redirect_stdout(out), contextlib.redirect_stderr(said := io.StringIO()):
                assert main([*shlex.split(call), "--json"]) == 0, (call, said.getvalue())
            found[f"json {call}"] = paths(json.loads(out.buffer.getvalue() or "{}"))
    return found


def documented(template, names):
    """Those of a template's variables that the manual names, in its row of the table or among every template's."""
    variables = _MANUAL.read_text("utf-8").partition("## Variables")[2].partition("\n## ")[0]
    rows = [line for line in variables.splitlines() if line.startswith("| `")]
    own = [row for row in rows if f"`{template}`" in row.split("|")[1]]
    common = [row for row in rows if ".html" not in row.split("|")[1]]
    words = set(re.findall(r"[a-z_]+", " ".join(own + common)))
    return {name for name in names if words.issuperset(re.findall(r"[a-z_]+", name))}


if __name__ == "__main__":
    pinned = json.loads(PINNED.read_bytes()) if PINNED.exists() else {}
    with tempfile.TemporaryDirectory() as folder:
        for key, names in surface(Path(folder)).items():
            kind, _, subject = key.partition(" ")
            promised = documented(subject, names) if kind == "template" else names
            pinned[key] = sorted(promised | set(pinned.get(key, ())))
    lines = (f" {json.dumps(key)}: {json.dumps(names)}" for key, names in sorted(pinned.items()))
    PINNED.write_text("{\n" + ",\n".join(lines) + "\n}\n")
