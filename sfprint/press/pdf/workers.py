"""Renders jobs side by side. One worker or many give the same bytes."""

import gc
import os
import shutil
import signal
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from multiprocessing import Semaphore, active_children, parent_process
from multiprocessing.synchronize import Semaphore as Places
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from sfprint.errors import Cure, UserError
from sfprint.press.jobs import Job
from sfprint.press.pdf.engine import engine
from sfprint.press.pdf.rendering import Printed, render

K = TypeVar("K")
R = TypeVar("R")
_MOST_WORKERS = 4
_WAITING_PER_WORKER = 6
_MOST_GARBAGE = 1_000_000  # objects


def default_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_WORKERS)


def _end_with_parent(scratch: str) -> None:
    """However it ends: one that is killed has no chance to dismiss its workers."""
    if parent := parent_process():
        parent.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)


def _start_worker(scratch: str, places: Places) -> None:
    """One that finds no place free is the reserve, which waits for one before it loads anything or takes a job."""
    Thread(target=_end_with_parent, args=(scratch,), daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # whatever the parent does with it
    tempfile.tempdir = scratch  # fonts are copied there, and a worker ends without clearing up
    if hasattr(os, "nice"):
        os.nice(5)  # they all wait on the parent for their jobs, so it comes first
    gc.disable()
    if places.acquire(block=False):
        with suppress(UserError):  # the first job will say so
            engine()
    else:
        places.acquire()
    gc.freeze()


def _work(function: Callable[..., R], /, *arguments: Any, **named: Any) -> R:
    """Garbage is collected only between jobs, and only when there is much of it, so a short run never waits for it."""
    if gc.get_count()[0] > _MOST_GARBAGE:
        gc.collect()
    return function(*arguments, **named)


def _worker_died() -> UserError:
    cure = Cure("free-memory", "Close other programs to free some memory, and print again.")
    return UserError("A printing process died before it had finished.", cure)


def _finished(running: dict[Future[Printed], K], leaving: int) -> Iterator[tuple[K, Printed]]:
    while len(running) > leaving:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            yield running.pop(future), future.result()


class Workers(NamedTuple):
    """With no pool, jobs are rendered in this process."""

    pool: Executor | None = None
    number: int = 1
    call_reserve: Callable[[], None] = lambda: None

    def render_all(self, jobs: Iterable[tuple[K, Job]]) -> Iterator[tuple[K, Printed]]:
        """In the order that they finish. Jobs are taken as they come, so composing overlaps the rendering."""
        if self.pool is None:
            yield from ((key, render(job)) for key, job in jobs)
            return
        running: dict[Future[Printed], K] = {}
        try:
            for key, job in jobs:
                running[self.pool.submit(_work, render, job)] = key
                if len(running) == self.number:
                    self.call_reserve()
                yield from _finished(running, self.number * _WAITING_PER_WORKER)
            yield from _finished(running, 0)
        except BrokenExecutor:
            raise _worker_died() from None

    def render(self, job: Job) -> Printed:
        return self.call(render, job)

    def call(self, function: Callable[..., R], /, *arguments: Any, **named: Any) -> R:
        """For a function that sets pages itself, and would otherwise load WeasyPrint into this process."""
        if self.pool is None:
            return function(*arguments, **named)
        try:
            return self.pool.submit(_work, function, *arguments, **named).result()
        except BrokenExecutor:
            raise _worker_died() from None


@contextmanager
def worker_pool(number: int | None = None, *, jobs: int | None = None) -> Iterator[Workers]:
    """Start it early: they load WeasyPrint at once, while this process reads or rolls the campaign.

    That needs a core too, so the last worker is held in reserve until there is a job for each.
    """
    number = number or default_workers()
    if number == 1:
        yield Workers()
        return
    number = min(number, jobs or number)
    places = Semaphore(max(1, number - 1))
    others = set(active_children())
    with (
        tempfile.TemporaryDirectory(prefix="sfprint-", ignore_cleanup_errors=True) as scratch,
        ProcessPoolExecutor(number, initializer=_start_worker, initargs=(scratch, places)) as pool,
    ):
        try:
            pool.submit(int)  # a pool starts no process until it has a task
            yield Workers(pool, number, places.release)
        except BaseException:
            for worker in set(active_children()) - others:
                worker.terminate()
            raise
        finally:
            places.release()  # or the reserve would never hear that the pool has closed


def render_all(jobs: Iterable[tuple[K, Job]], number: int | None = None) -> Iterator[tuple[K, Printed]]:
    with worker_pool(number) as workers:
        yield from workers.render_all(jobs)
