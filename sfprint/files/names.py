"""Ids and file names made from what users type."""

import re
from collections.abc import Container, Iterator
from itertools import count
from typing import Any
from unicodedata import category, normalize

WINDOWS_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"
LONGEST_NAME = 100
LONGEST_STEM = 90  # of an id that is to take a suffix
_LONGEST_SLUG = 48
_SPELLINGS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "þ": "th", "’": "", "'": ""})


def on_one_line(name: Any) -> Any:
    if not isinstance(name, str):
        return name
    plain = name if name.isprintable() else "".join(" " if category(c) in ("Cc", "Cs") else c for c in name)
    return " ".join(normalize("NFC", plain).split())


def slug(name: str, fallback: str) -> str:
    """Letters, digits and hyphens that make a safe file name on any system."""
    letters = normalize("NFKD", name.casefold().translate(_SPELLINGS)).encode("ascii", "ignore").decode()
    plain = "-".join(re.findall(r"[a-z0-9]+", letters))[:_LONGEST_SLUG].strip("-") or fallback
    return f"{plain}-{fallback}" if re.fullmatch(WINDOWS_DEVICES, plain) else plain


def for_windows(path: str) -> str:
    """With an underscore for each sign that Windows refuses in a name, or would drop from its end."""
    return re.sub(r'[?*"<>|]|[. ](?=/|$)', "_", path)


def part_ids(owner: str, taken: Container[str], first: int = 1, mark: str = "") -> Iterator[str]:
    """The free ids for a system's planets or a ship's crew: `owner-1`, `owner-2` and so on."""
    wanted = (f"{owner[:LONGEST_STEM]}-{mark}{number}" for number in count(first))
    return (free for free in wanted if free not in taken)


def unused_id(wanted: str, taken: Container[str]) -> str:
    """`wanted`, or failing that `wanted-v2` and so on: a bare number would read as a planet or a crew member."""
    if wanted not in taken:
        return wanted
    return next(f"{wanted}-v{number}" for number in count(2) if f"{wanted}-v{number}" not in taken)
