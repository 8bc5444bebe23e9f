"""The heading of a row or a column: a run of numbers such as 7-9 or 13+, or a word."""

import re
from math import inf
from typing import NamedTuple

_RUN = re.compile(r"(-?\d+)(?:-(\d+)|(\+))?")


class Band(NamedTuple):
    """`key` is how files write it, and `label` how pages do. A word holds no number."""

    key: str
    label: str
    low: float = inf
    high: float = -inf

    @classmethod
    def read(cls, key: str, unit: str = "") -> "Band":
        if not (run := _RUN.fullmatch(key)):
            return cls(key, key)
        start, end, endless = run.groups("")
        joint = " to " if start.startswith("-") else "–"
        label = start.replace("-", "−") + (joint + end if end else "") + unit + endless
        return cls(key, label, int(start), inf if endless else int(end or start))

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high
