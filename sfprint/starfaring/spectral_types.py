"""Finds the nearest of the book's kinds of star to an astronomer's, or to another game's."""

import re
from contextlib import suppress
from typing import get_args

from pydantic import ValidationError

from sfprint.errors import UserError, suggest
from sfprint.starfaring.systems import Star, StarType

_IN_WORDS = {
    "red dwarf": "m", "red": "m", "flare": "m", "orange dwarf": "k", "orange": "k",
    "yellow dwarf": "g", "yellow": "g", "sun like": "g", "sunlike": "g",
    "yellow white dwarf": "f", "yellow white": "f", "white": "a", "blue white": "b", "blue": "o", "wolf rayet": "o",
    "blue giant": "white-giant", "yellow giant": "red-giant", "orange giant": "red-giant", "carbon": "red-giant",
    "blue supergiant": "b-supergiant", "white supergiant": "f-supergiant", "yellow supergiant": "g-supergiant",
    "orange supergiant": "k-supergiant", "red supergiant": "m-supergiant",
    "wd": "white-dwarf", "brown dwarf": "black-dwarf", "bd": "black-dwarf",
    "neutron": "black-dwarf", "ns": "black-dwarf", "pulsar": "black-dwarf", "psr": "black-dwarf", "bh": "black-hole",
}  # fmt: skip
# The classes that lie outside O to M.
_BY_PREFIX = {
    r"D[ABCFGKMOQXZ]{0,4}[PHEV]?": "white-dwarf",
    r"(e?sd)?[LTY]": "black-dwarf",
    r"W[NCOR]?": "o",
    r"C(-?[RNJH])?|[RNS]|SC|MS": "red-giant",
}
_CLASS = re.compile(
    r"(?P<prefix>(?:d/|[eu])?sd:?|d|sg|g|c)?(?:k[ABF][\d.]+h(?=[ABF])|[kh])?(?P<letter>[OBAFGKM])(?:[NC](?=\d))?"
    r"(?:[ -]?(?P<subclass>\d)(?!\d)(?:[.,]\d+)?|(?=P[A-Z(]|P$)|(?![a-z]{2}|[A-CE-HJ-UW-Z]|[ -]?\d))(?P<rest>.*)"
)
_SIZE = re.compile(r"(?<![A-Z])(VII|VI|V|IV|III|II|I|D$)|((?:super|hyper|sub)?giant)")
_REMARKS = re.compile(r"\b(stars?|type|class|main[ -]sequence|(sub)?dwarf|(super|hyper|sub)?giant|shell)\b|[({].*?[)}]")
_NOT_A_CLASS = re.compile(r"(?i)\b(stars?|type|class)\b|-type\b")
# Where a second star starts. A lone D is a white dwarf after a whole class, and after a bare one it is its size.
_NEXT_STAR = re.compile(
    r"\s*(?:[;\n&]|,(?!\d)|\band\b|\s/\s|\+\s*(?=\(?(?:s?d)?[OBAFGKMLTYDW]))\s*"
    r"|\s+(?=(?:s?d)?[OBAFGKMLTY]\d|(?:BD|BH|NS|PSR|D[ABCFGKMOQZ]\d?)\b)|(?<=[IVDab])\s+(?=D\b)"
)


def _as_in_the_book(text: str) -> Star | None:
    with suppress(ValidationError):
        return Star.model_validate(text)
    return None


def _sized(letter: str, subclass: int | None, size: str) -> Star:
    if size in ("I", "c", "supergiant", "hypergiant"):
        if letter in "oa":  # of which the book has no supergiants
            letter, subclass = ("b", 0) if letter == "o" else ("f", 0) if (subclass or 0) >= 5 else ("b", 9)
        return Star.model_validate({"type": f"{letter}-supergiant", "subclass": subclass})
    if size in ("II", "III", "g", "giant"):
        return Star(type="white-giant" if letter in "obaf" else "red-giant")
    if size in ("VII", "D"):
        return Star(type="white-dwarf")
    return Star.model_validate({"type": letter, "subclass": subclass})


def _by_class(text: str) -> Star | None:
    for prefix, kind in _BY_PREFIX.items():
        if re.fullmatch(rf"(?:{prefix})(?: ?\d\S*(?: \S{{1,3}})*|[^A-Za-z\d]*|[a-z][:.]*)", text):
            return _as_in_the_book(kind)
    if not (found := _CLASS.fullmatch(text)) or re.search(r"(?<![A-Za-z])[a-z]{5}", _REMARKS.sub("", found["rest"])):
        return None
    size = _SIZE.search(found["rest"])
    subclass = int(found["subclass"]) if found["subclass"] else None
    return _sized(found["letter"].lower(), subclass, size[0] if size else found["prefix"] or "")


def _nearest(text: str) -> Star:
    bare = _NOT_A_CLASS.sub("", text).strip(" ()[]")
    in_words = _IN_WORDS.get(" ".join(re.split(r"[\s_-]+", bare.lower())), bare)
    # Gliese's catalogue writes k-m for a rough class, and people type m5v.
    capitals = bare.upper() if re.fullmatch(r"[a-z]([-+:].?|[\d. ]+[iv]*[ab]*e?)", bare) else bare
    if star := _as_in_the_book(text) or _as_in_the_book(in_words) or _by_class(capitals):
        return star
    cure = f"{suggest(text[:80], get_args(StarType))} A spectral type such as M5.5Ve will also do."
    raise UserError(f"“{text[:40]}” is not a kind of star.", cure)


def stars_from(text: str) -> tuple[list[Star], bool]:
    """One or several, and whether the text gives them just as the book has them."""
    pieces = _NEXT_STAR.split(" ".join(text.replace("\n", ";").split()))
    parts = [piece for piece in pieces if _NOT_A_CLASS.sub("", piece).strip(" .")]
    return list(map(_nearest, parts or [text])), all(map(_as_in_the_book, parts))
