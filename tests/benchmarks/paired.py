"""The paired method. Whole runs differ by a fifth, which hides any small gain.

So all the bots stay alive together and take turns of about a second, and each figure is the median of the
rounds' ratios to the baseline. A noisy moment then weighs on all alike.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from statistics import median, quantiles

from tests.benchmarks.rig import Rig

ROUNDS = 24
WARM_UP_ROUNDS = 2
TURN_SECONDS = 1


@dataclass(frozen=True)
class Contender:
    name: str
    rig: Rig
    moves: Sequence[Callable[[], Awaitable[float]]]
    """One for each channel."""


@dataclass(frozen=True)
class Turn:
    rate: float
    """Commands in a second."""
    processor_seconds: float
    """For each command."""


async def flat_out(contender, seconds=TURN_SECONDS):
    """Each channel sends its next move as soon as the last is answered."""
    started, used_before = time.monotonic(), contender.rig.processor_seconds()

    async def repeat(move):
        made = 0
        while time.monotonic() < started + seconds:
            await move()
            made += 1
        return made

    made = sum(await asyncio.gather(*map(repeat, contender.moves)))
    used = contender.rig.processor_seconds() - used_before
    return Turn(made / (time.monotonic() - started), used / made)


async def compare(baseline, contenders, rounds=ROUNDS):
    """Prints a line for each."""
    turns = {each.name: [] for each in (baseline, *contenders)}
    for _ in range(WARM_UP_ROUNDS + rounds):
        for each in (baseline, *contenders):
            turns[each.name].append(await flat_out(each))
    theirs = turns[baseline.name][WARM_UP_ROUNDS:]
    print(f"  {baseline.name}: {median(turn.rate for turn in theirs):.0f} commands/s")
    for each in contenders:
        pairs = list(zip(turns[each.name][WARM_UP_ROUNDS:], theirs, strict=True))
        low, share, high = quantiles([own.rate / their.rate for own, their in pairs], n=4)
        cost = median(own.processor_seconds / their.processor_seconds for own, their in pairs)
        rate = median(own.rate for own, _ in pairs)
        print(
            f"  {each.name}: {share:.3f} of the baseline's rate (quartiles {low:.3f} and {high:.3f}),"
            f" {rate:.0f} commands/s, {cost:.1f} times its processor time"
        )
    first, *others = contenders
    for other in others:
        pairs = zip(turns[first.name][WARM_UP_ROUNDS:], turns[other.name][WARM_UP_ROUNDS:], strict=True)
        cost = median(own.processor_seconds / their.processor_seconds for own, their in pairs)
        print(f"  {first.name} takes {cost:.2f} of the processor time of {other.name}")
