"""Files carried inside a PDF, and a seal that shows whether the PDF around them is as it was written."""

import io
import logging
import re
import zlib
from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    StreamObject,
    TextStringObject,
)

_SEAL = re.compile(rb"%sfprint-sha256 ([0-9a-f]{64})\n")
_DEEPEST_TREE = 20
_DATE = "D:20260101000000Z"  # so that the clock leaves no mark
_COMPRESSED = ("image/jpeg", "image/png", "image/webp", "image/heic")
_KINDS = {kind.removeprefix("image/"): kind for kind in _COMPRESSED} | {
    "jpg": "image/jpeg", "svg": "image/svg+xml", "yaml": "application/yaml", "json": "application/json",
    "html": "text/html", "css": "text/css", "ttf": "font/ttf", "otf": "font/otf",
}  # fmt: skip


class BrokenPdf(Exception):
    """The PDF's structure is broken."""


class TooLong(Exception):
    """An attachment unpacks to more than it may."""


def pdf_dictionary(**entries: Any) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


class _EmbeddedFile(StreamObject):
    """It takes its content from `files` only while it is being written."""

    def __init__(self, files: Mapping[str, bytes], name: str) -> None:
        super().__init__()
        self._files, self._name = files, name

    def write_to_stream(self, stream: Any, encryption_key: Any = None) -> None:
        kind = _KINDS.get(self._name.rpartition(".")[2].lower(), "application/octet-stream")
        file = DecodedStreamObject()
        file.set_data(content := self._files[self._name])
        details = pdf_dictionary(Size=NumberObject(len(content)), ModDate=TextStringObject(_DATE))
        file.update(pdf_dictionary(Type=NameObject("/EmbeddedFile"), Subtype=NameObject(f"/{kind}"), Params=details))
        (file if kind in _COMPRESSED else file.flate_encode()).write_to_stream(stream)


def attach(writer: PdfWriter, files: Mapping[str, bytes]) -> None:
    """With all that PDF/A-3 asks for. WeasyPrint could do it, but holds several copies of every file meanwhile."""
    pairs, references = ArrayObject(), ArrayObject()
    for name in sorted(map(TextStringObject, files), key=TextStringObject.get_encoded_bytes):
        content = pdf_dictionary(F=writer._add_object(_EmbeddedFile(files, str(name))))
        file = pdf_dictionary(
            Type=NameObject("/Filespec"), F=name, UF=name, EF=content, AFRelationship=NameObject("/Source")
        )
        references.append(writer._add_object(file))
        pairs += [name, references[-1]]
    writer.root_object[NameObject("/AF")] = references
    names = writer.root_object.setdefault(NameObject("/Names"), DictionaryObject()).get_object()
    names[NameObject("/EmbeddedFiles")] = writer._add_object(pdf_dictionary(Names=pairs))


def sealed(writer: PdfWriter) -> bytes:
    """The seal is a comment just before the last `startxref`, where it moves nothing."""
    writer.write(pdf := io.BytesIO())
    end = pdf.getvalue().rindex(b"startxref")
    seal = b"%%sfprint-sha256 %b\n%b" % (sha256(pdf.getbuffer()[:end]).hexdigest().encode(), pdf.getvalue()[end:])
    pdf.seek(end)
    pdf.write(seal)
    return pdf.getvalue()


def seal_is_broken(pdf: bytes) -> bool:
    """Notes that a viewer appends leave it whole. A program that rewrites the PDF drops it, which is no breach."""
    seal = _SEAL.match(pdf, max(0, pdf.rfind(b"%sfprint-sha256 ")))
    return seal is not None and sha256(memoryview(pdf)[: seal.start()]).hexdigest().encode() != seal[1]


def _list_at(node: Any, key: str) -> list[Any]:
    return list(node[key]) if key in node else []


class AttachedFiles:
    """A PDF opened for its attachments. pypdf fails in many ways on a damaged one; all become `BrokenPdf`."""

    def __init__(self, pdf: bytes) -> None:
        logging.getLogger("pypdf").setLevel(logging.CRITICAL)
        try:
            self._reader = PdfReader(io.BytesIO(pdf))
            names = self._reader.root_object.get("/Names")
            tree = names.get_object().get("/EmbeddedFiles") if names else None
            self._streams = dict(self._leaves(tree.get_object(), _DEEPEST_TREE, set())) if tree else {}
        except Exception as error:
            raise BrokenPdf from error

    def _leaves(self, node: Any, depth: int, seen: set[int]) -> Iterator[tuple[str, Any]]:
        if not depth or id(node) in seen:
            raise BrokenPdf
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
            raise BrokenPdf from error
        self._reader.resolved_objects.clear()  # or pypdf would come to hold every attachment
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
