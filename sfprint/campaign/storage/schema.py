"""The JSON Schema beside `campaign.yaml`, with which an editor completes keys and underlines slips."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from sfprint import __version__
from sfprint.files.writing import write_safely
from sfprint.starfaring import book
from sfprint.starfaring.world import FORMAT, Campaign

SCHEMA_FILE = "campaign.schema.json"
MODELINE = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"

_STAMP = f"Written by sfprint {__version__} for format {FORMAT}, which replaces any change."
_STAMP_WITHIN = 500  # bytes from the start of the file
_SHORTHANDS = {
    "Crystal": ["integer", "string"],
    "Gem": ["integer", "string"],
    "Star": ["string"],
    "Life": ["string", "boolean"],
    "Site": ["string"],
    "Tick": ["string"],
    "Choice": ["string"],
}
_UNBRACKETED = {
    "System": ("position", "stars"),
    "PrintOptions": ("offset",),
    "Facts": ("star", "suns", "x", "y", "z"),
    "Distance": ("parsecs",),
}
_OPTIONAL = {"Crystal": ("natural", "rating"), "Gem": ("natural", "rating"), "Tick": ("trip",)}
_AS_TEXT = {
    "integer": r"^\s*[-+]?[\d_]+(\.0*)?\s*$",
    "number": r"^\s*[-+]?[\d_.]+([eE][-+]?\d+)?\s*$",
    "boolean": "^([yYnNtTfF01]|[yY][eE][sS]|[nN][oO]|[oO][nN]|[oO][fF][fF]|[tT][rR][uU][eE]|[fF][aA][lL][sS][eE])$",
}

Schema = dict[str, Any]


def _however_typed(terms: list[str]) -> str:
    """JSON Schema's patterns have no flag for letter case."""
    spellings = ("".join("[-_ ]+" if c == "-" else f"[{c}{c.upper()}]" for c in term) for term in terms)
    return f"^({'|'.join(spellings)})$"


def _forms(field: Schema) -> list[Schema]:
    """Every way to write a value. An editor takes 007 for a number and "7" for text, where sfprint takes either."""
    if "anyOf" in field:
        return [form for option in field["anyOf"] if option != {"type": "null"} for form in _forms(option)]
    form = {key: value for key, value in field.items() if key not in ("title", "description", "default")}
    if terms := form.get("enum") or ([form["const"]] if "const" in form else []):
        return [{"enum": terms}, {"type": "string", "pattern": _however_typed(terms)}]
    if form.get("type") == "string":
        if "pattern" in form:
            form["pattern"] = r"^[\w -]+$"
        return [form | {"type": ["string", "number", "boolean"]}]
    if form.get("type") in _AS_TEXT:
        bits = [{"enum": [0, 1]}] if form["type"] == "boolean" else []
        return [form, {"type": "string", "pattern": _AS_TEXT[form["type"]]}, *bits]
    if "items" in form:
        form["items"] = _lenient(form["items"], required=False)
    if "prefixItems" in form:  # every tuple here holds one kind of item, and older editors know only `items`
        form["items"] = _lenient(form.pop("prefixItems")[0], required=True)
    if isinstance(form.get("additionalProperties"), dict):
        form["additionalProperties"] = _lenient(form["additionalProperties"], required=False)
    return [form]


def _lenient(field: Schema, *, required: bool) -> Schema:
    notes = {key: field[key] for key in ("description", "default") if field.get(key) not in (None, "", [])}
    return notes | {"anyOf": _forms(field) + ([] if required else [{"type": "null"}])}


def _model(name: str, model: Schema) -> Schema:
    required = [key for key in model.get("required", ()) if key not in _OPTIONAL.get(name, ("id",))]
    fields = {key: _lenient(field, required=key in required) for key, field in model["properties"].items()}
    for key in _UNBRACKETED.get(name, ()):
        fields[key]["anyOf"].append({"type": ["string", "number"]})
    shape = {"type": ["object", *_SHORTHANDS.get(name, ())], "required": required, "properties": fields}
    return shape | {"patternProperties": {"^<<$": {}}, "additionalProperties": False}


def _offer(field: Schema, keys: Any) -> None:
    table = field["anyOf"][0]
    table["properties"] = dict.fromkeys(map(str, keys), table["additionalProperties"])


def campaign_schema() -> Schema:
    strict = Campaign.model_json_schema()
    models = {name: _model(name, model) for name, model in strict["$defs"].items()}
    for key in ("rewards", "prices"):
        _offer(models["HouseRules"]["properties"][key], book.figures("prices")[key])
    for key, field in models["Odds"]["properties"].items():
        _offer(field, book.table(key).odds)
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "$comment": _STAMP, "title": "A Starfaring campaign"}
    return head | _model("Campaign", strict) | {"$defs": models}


def refresh_schema(folder: Path) -> None:
    with suppress(OSError), (folder / SCHEMA_FILE).open("rb") as file:
        if _STAMP.encode() in file.read(_STAMP_WITHIN):
            return
    write_safely(folder / SCHEMA_FILE, json.dumps(campaign_schema(), ensure_ascii=False) + "\n")
