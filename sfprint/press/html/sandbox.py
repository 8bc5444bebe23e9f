"""A campaign's own templates may be a stranger's, so they can reach nothing, and take only so much time and memory."""

import ctypes
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from threading import Event, Thread, get_ident
from types import TracebackType
from typing import Any, NoReturn

from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from sfprint import limits

if sys.platform == "linux":
    import resource

    _FIRST_CAP = resource.getrlimit(resource.RLIMIT_DATA)
_LONGEST_NUMBER = 100_000  # bits
_MOST_ITEMS = limits.TEMPLATE_MEGABYTES * 10**6 // 8
_SAFE: dict[tuple[type, str], bool] = {}


class OutOfTime(Exception):
    pass


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**"))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """The answer depends on nothing but the kind of thing, and is slow to work out."""
        if (key := (type(obj), attr)) not in _SAFE:
            _SAFE[key] = self._is_safe(obj, attr, value)
        return _SAFE[key]

    def _is_safe(self, obj: Any, attr: str, value: Any) -> bool:
        """A model's own methods can read any file, and so can a path's."""
        if isinstance(obj, (type, PurePath)) or (isinstance(obj, BaseModel) and hasattr(BaseModel, attr)):
            return False
        return super().is_safe_attribute(obj, attr, value)

    def handle_exception(self, source: str | None = None) -> NoReturn:
        """Time can run out on the jump back to the top of a loop, which has no line, and Jinja needs one."""
        _, _, last = sys.exc_info()
        while last and (inner := last.tb_next):
            if inner.tb_lineno is None:
                lines = [line for start, _, line in inner.tb_frame.f_code.co_lines() if line and start < inner.tb_lasti]
                last.tb_next = TracebackType(inner.tb_next, inner.tb_frame, inner.tb_lasti, lines[-1])
            last = inner
        super().handle_exception(source)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """Nothing can interrupt one of these once it has begun."""
        if isinstance(left, int) and isinstance(right, int):
            bits = left.bit_length() * right if operator == "**" else left.bit_length() + right.bit_length()
            if bits > _LONGEST_NUMBER:
                raise OutOfTime
        for things, times in ((left, right), (right, left)):
            if isinstance(things, str | list | tuple) and isinstance(times, int) and len(things) * times > _MOST_ITEMS:
                raise MemoryError
        return super().call_binop(context, operator, left, right)


def _cap_memory(more: int | None) -> None:
    """To so many bytes more than is in use, or with `None` as it was at first. Only Linux enforces such a cap."""
    if sys.platform == "linux":
        soft, hard = _FIRST_CAP
        cap = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize() + (more or 0)
        within = more is not None and (soft == resource.RLIM_INFINITY or cap < soft)
        resource.setrlimit(resource.RLIMIT_DATA, (cap if within else soft, hard))


class Budget:
    """The time and the memory of one run of a template. Time is the processor's, so a busy machine makes no odds."""

    def __init__(self) -> None:
        self._deadline: float | None = None

    def _watch(self, thread: int, over: Event) -> None:
        while not over.wait(0.2):
            if self._deadline is not None and time.process_time() > self._deadline:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(OutOfTime))

    @contextmanager
    def spending(self) -> Iterator[None]:
        if self._deadline is not None:  # one template has called for another
            yield
            return
        self._deadline, over = time.process_time() + limits.TEMPLATE_SECONDS, Event()
        (watcher := Thread(target=self._watch, args=(get_ident(), over), daemon=True)).start()
        _cap_memory(limits.TEMPLATE_MEGABYTES * 10**6)
        try:
            yield
        finally:
            self._deadline = None
            over.set()
            _cap_memory(None)
            watcher.join()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """For work that is no fault of the template's, such as reading a large photograph."""
        if self._deadline is None:
            yield
            return
        left, self._deadline = self._deadline - time.process_time(), None
        _cap_memory(None)
        try:
            yield
        finally:
            _cap_memory(limits.TEMPLATE_MEGABYTES * 10**6)
            self._deadline = time.process_time() + left
