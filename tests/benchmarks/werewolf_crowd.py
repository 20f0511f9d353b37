"""pytest -n0 -s tests/benchmarks/werewolf_crowd.py: how long twenty people wait who all choose at once.

The stand-in has Discord's rate limits. It shares the bot's process, so its own work is in these times.
"""

import time
from statistics import median

from tests.wire.conftest import offline, wire  # noqa: F401
from tests.wire.test_werewolf import crowd  # noqa: F401


async def test_time_a_night_and_a_day(crowd):  # noqa: F811
    limits = crowd.wire.stand_in.rate_limits
    for name in ("night", "day"):
        began, refused, sent = time.monotonic(), limits.exceeded, len(crowd.wire.api.requests)
        exchanges = await crowd.choose_together({seat: "P19" if seat < 19 else "P18" for seat in range(20)})
        waits = [each.acknowledged_after for each in exchanges]
        print(
            f"\n{name}: answered in {median(waits):.2f} s at the median and {max(waits):.2f} s at most;"
            f" every message true after {time.monotonic() - began:.2f} s;"
            f" {len(crowd.wire.api.requests) - sent} requests, {limits.exceeded - refused} over a limit"
        )
        assert len(waits) == 20
