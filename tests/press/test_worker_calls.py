"""A function that is called in a worker, whose collector of garbage is switched off."""

import os
import weakref
from concurrent.futures import ProcessPoolExecutor
from gc import disable

import pytest

from sfprint.errors import UserError
from sfprint.press.pdf.workers import Workers

LEFT_BEHIND = weakref.WeakSet()


class Loop:
    def __init__(self):
        self.itself = self


def leave_garbage(objects):
    LEFT_BEHIND.add(loop := Loop())
    loop.holds = [[] for _ in range(objects)]
    return len(LEFT_BEHIND)


@pytest.fixture
def workers():
    with ProcessPoolExecutor(1, initializer=disable) as pool:
        yield Workers(pool)


def test_garbage_does_not_pile_up_from_call_to_call(workers):
    assert [workers.call(leave_garbage, 1_100_000) for _ in range(3)] == [1, 1, 1]


def test_a_worker_that_dies_gets_a_message(workers):
    with pytest.raises(UserError, match="process died"):
        workers.call(os._exit, 1)
