"""Times one workload on icepool, which must be installed. It caches heavily, so each run is a fresh process.

  python3 tests/bench/icepool_side NAME     one JSON line, with the CPU seconds less start-up and imports
"""
import json
import sys
import time
from fractions import Fraction

import everyday  # noqa: F401
import textbook  # noqa: F401
import video_games  # noqa: F401
from registry import WORKLOADS

PRIME = 1_000_000_007


def check_of(value: Fraction) -> dict[str, str | int]:
    if value.denominator < 10**30:
        return {"fraction": f"{value.numerator}/{value.denominator}"}
    return {"num_mod_1000000007": value.numerator % PRIME, "den_mod_1000000007": value.denominator % PRIME}


if len(sys.argv) != 2 or sys.argv[1] not in WORKLOADS:
    sys.exit(f"{__doc__}\nNAME is one of {', '.join(WORKLOADS)}.")
sys.setrecursionlimit(20_000)  # 1000 @ d6 recurses once for each die
start = time.process_time()
answer = Fraction(WORKLOADS[sys.argv[1]]())
print(json.dumps({"name": sys.argv[1], "icepool_seconds": time.process_time() - start, "check": check_of(answer)}))
