"""Keeps the built-in templates compiled, as Python does its modules. That is two fifths of the time to fill them."""

import sys
from contextlib import suppress
from pathlib import Path
from types import CodeType

import jinja2
from jinja2.bccache import Bucket, FileSystemBytecodeCache

from sfprint.files.packaged import TEMPLATES
from sfprint.press.print_record import digest

_HERE = Path(__file__).parent
_IN_MEMORY: dict[tuple[str, str], CodeType | None] = {}  # for a process that makes many composers


class CompiledTemplates(FileSystemBytecodeCache):
    """Never a campaign's own, and never in its folder: compiled code that came with one would escape the sandbox."""

    def __init__(self) -> None:
        super().__init__(str(_HERE / "__pycache__"), f"template-%s.{sys.implementation.cache_tag}.pyc")
        self._settings = b"".join((_HERE / name).read_bytes() for name in ("composing.py", "sandbox.py"))

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        return digest(name, filename) if filename and Path(filename).is_relative_to(TEMPLATES) else ""

    def get_source_checksum(self, source: str) -> str:
        return digest(jinja2.__version__, self._settings, source)

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = _IN_MEMORY.get((bucket.key, bucket.checksum))
        if bucket.key and bucket.code is None:
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        if bucket.key:
            _IN_MEMORY[bucket.key, bucket.checksum] = bucket.code
        if bucket.key and not sys.dont_write_bytecode:
            with suppress(OSError):  # sfprint may be installed where this user cannot write
                super().dump_bytecode(bucket)
