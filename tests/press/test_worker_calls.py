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


def leave_garbage():
    LEFT_BEHIND.add(Loop())
    return len(LEFT_BEHIND)


@pytest.fixture
def workers():
    with ProcessPoolExecutor(1, initializer=disable) as pool:
        yield Workers(pool)


def test_one_calls_garbage_is_gone_before_the_next(workers):
    assert [workers.call(leave_garbage) for _ in range(3)] == [1, 1, 1]


def test_a_worker_that_dies_gets_a_message(workers):
    with pytest.raises(UserError, match="process died"):
        workers.call(os._exit, 1)
