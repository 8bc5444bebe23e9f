"""Compares what was rolled with exact odds."""

from collections import Counter
from math import sqrt


def assert_fits(samples, odds):
    """Chi-squared, with a bound that a fair sample passes 9,999 times in 10,000. `odds` are weights, or a die."""
    seen, weights = Counter(samples), dict(odds.items())
    assert set(seen) <= {outcome for outcome, weight in weights.items() if weight}
    scale = seen.total() / sum(weights.values())
    common = {outcome: weight * scale for outcome, weight in weights.items() if weight * scale >= 5}
    cells = [(seen[outcome], expected) for outcome, expected in common.items()]
    if (rare := seen.total() - sum(common.values())) > 1:
        cells.append((sum(count for outcome, count in seen.items() if outcome not in common), rare))
    freedom = len(cells) - 1
    assert freedom > 0, "too few samples to tell"
    bound = freedom * (1 - 2 / (9 * freedom) + 3.72 * sqrt(2 / (9 * freedom))) ** 3
    assert sum((count - expected) ** 2 / expected for count, expected in cells) < bound, seen
