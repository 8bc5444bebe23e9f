"""Renders jobs side by side. One worker or many give the same bytes."""

import os
import signal
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from typing import TypeVar

from sfprint.errors import UserError
from sfprint.press.jobs import Job
from sfprint.press.rendering import Printed, house_style, render

K = TypeVar("K")
_MOST_WORKERS = 4
_WAITING_PER_WORKER = 6


def default_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_WORKERS)


def _start_worker() -> None:
    from multiprocessing.util import Finalize

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    Finalize(None, _clear_up, exitpriority=0)


def _clear_up() -> None:
    """A worker ends without running destructors, and the fonts keep a temporary folder."""
    import gc

    house_style.cache_clear()
    gc.collect()


def _finished(running: dict[Future[Printed], K], leaving: int) -> Iterator[tuple[K, Printed]]:
    while len(running) > leaving:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            yield running.pop(future), future.result()


def render_all(jobs: Iterable[tuple[K, Job]], workers: int) -> Iterator[tuple[K, Printed]]:
    """In the order that they finish. Jobs are taken as they come, so composing the next overlaps the rendering."""
    if workers == 1:
        yield from ((key, render(job)) for key, job in jobs)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children

    running: dict[Future[Printed], K] = {}
    others = set(active_children())
    with ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
        try:
            for key, job in jobs:
                running[pool.submit(render, job)] = key
                yield from _finished(running, workers * _WAITING_PER_WORKER)
            yield from _finished(running, 0)
        except BrokenExecutor:
            cure = "Close other programs to free some memory, and print again; --workers 1 needs the least."
            raise UserError("A printing process died before it had finished.", cure) from None
        except BaseException:
            for worker in set(active_children()) - others:
                worker.terminate()
            raise
