"""Files carried inside a PDF, and a seal that shows whether the PDF around them is as it was written."""

import io
import logging
import re
import zlib
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

_SEAL = re.compile(rb"%sfprint-sha256 ([0-9a-f]{64})\n")
_DEEPEST_TREE = 20


class Unreadable(Exception):
    """The PDF's structure is broken."""


class TooLong(Exception):
    """An attachment unpacks to more than it may."""


def sealed(pdf: bytes) -> bytes:
    """The seal is a comment just before the last `startxref`, where it moves nothing."""
    body, keyword, rest = pdf.rpartition(b"startxref")
    return b"%b%%sfprint-sha256 %b\n%b%b" % (body, sha256(body).hexdigest().encode(), keyword, rest)


def seal_is_broken(pdf: bytes) -> bool:
    """Notes that a viewer appends leave it whole. A program that rewrites the PDF drops it, which is no breach."""
    seal = _SEAL.match(pdf, max(0, pdf.rfind(b"%sfprint-sha256 ")))
    return seal is not None and sha256(memoryview(pdf)[: seal.start()]).hexdigest().encode() != seal[1]


def _list_at(node: Any, key: str) -> list[Any]:
    return list(node[key]) if key in node else []


class AttachedFiles:
    """A PDF opened for its attachments. pypdf fails in many ways on a damaged one; all become `Unreadable`."""

    def __init__(self, pdf: bytes) -> None:
        from pypdf import PdfReader

        logging.getLogger("pypdf").setLevel(logging.CRITICAL)
        try:
            self._reader = PdfReader(io.BytesIO(pdf))
            names = self._reader.root_object.get("/Names")
            tree = names.get_object().get("/EmbeddedFiles") if names else None
            self._streams = dict(self._leaves(tree.get_object(), _DEEPEST_TREE, set())) if tree else {}
        except Exception as error:
            raise Unreadable from error

    def _leaves(self, node: Any, depth: int, seen: set[int]) -> Iterator[tuple[str, Any]]:
        if not depth or id(node) in seen:
            raise Unreadable
        seen.add(id(node))
        for reference in _list_at(node, "/Names")[1::2]:
            file = reference.get_object()
            yield str(file["/UF"] if "/UF" in file else file["/F"]), file["/EF"].raw_get("/F")
        for kid in _list_at(node, "/Kids"):
            yield from self._leaves(kid.get_object(), depth - 1, seen)

    @property
    def names(self) -> list[str]:
        return list(self._streams)

    def read(self, name: str, most: int) -> bytes:
        """Never unpacks more than `most` bytes, whatever the file claims."""
        try:
            stream = self._streams[name].get_object()
            if stream.get("/Filter") in ("/FlateDecode", ["/FlateDecode"]) and "/DecodeParms" not in stream:
                content = zlib.decompressobj().decompress(stream._data, most + 1)
            else:
                content = bytes(stream.get_data())
        except Exception as error:
            raise Unreadable from error
        if len(content) > most:
            raise TooLong
        return content

    def words(self) -> str:
        """Its title and the text of its first and last pages, by which to tell what it once was."""
        try:
            title = self._reader.metadata.title if self._reader.metadata else ""
            return " ".join([str(title), *(self._reader.pages[at].extract_text() for at in (0, -1))])
        except Exception:
            return ""
