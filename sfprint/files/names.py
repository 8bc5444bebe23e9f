"""Ids and file names made from what users type."""

import re
from collections.abc import Container
from itertools import count
from unicodedata import normalize

_LONGEST = 48
_SPELLINGS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "þ": "th", "’": "", "'": ""})
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slug(name: str, fallback: str) -> str:
    """Letters, digits and hyphens that make a safe file name on any system."""
    letters = normalize("NFKD", name.casefold().translate(_SPELLINGS)).encode("ascii", "ignore").decode()
    plain = "-".join(re.findall(r"[a-z0-9]+", letters))[:_LONGEST].strip("-") or fallback
    return f"{plain}-{fallback}" if _WINDOWS_DEVICES.fullmatch(plain) else plain


def unused_id(wanted: str, taken: Container[str]) -> str:
    """`wanted`, or failing that `wanted-v2` and so on: a bare number would read as a planet or a crew member."""
    return wanted if wanted not in taken else next(f"{wanted}-v{n}" for n in count(2) if f"{wanted}-v{n}" not in taken)
