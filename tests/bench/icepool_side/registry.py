"""The workloads by name. Each builds its distribution from nothing, and returns one probability."""
from collections.abc import Callable
from fractions import Fraction

WORKLOADS: dict[str, Callable[[], Fraction]] = {}


def workload(function: Callable[[], Fraction]) -> Callable[[], Fraction]:
    WORKLOADS[function.__name__] = function
    return function
