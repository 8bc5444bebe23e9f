"""The processes that make PDFs."""

from contextlib import AbstractContextManager, nullcontext

from sfprint.api.arguments import Between
from sfprint.press.pdf import workers as press
from sfprint.press.pdf.workers import Workers as Workers


def worker_pool(workers: int | Workers | None = None, *, jobs: int | None = None) -> AbstractContextManager[Workers]:
    """Open it early, so that WeasyPrint loads while other work goes on. A pool that is given is left open."""
    if isinstance(workers, Workers):
        return nullcontext(workers)
    return press.worker_pool(None if workers is None else Between(1, 64).check(workers, "workers"), jobs=jobs)
