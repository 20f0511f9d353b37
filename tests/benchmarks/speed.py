"""The rates and waits of docs/performance.md, each beside the baseline. Linux only."""

import argparse
import asyncio
import gc
import random
import tempfile
import time
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.paired import ROUNDS, Contender, compare, flat_out
from tests.benchmarks.players import HoldemTable, mixed
from tests.benchmarks.rig import THIS_CHECKOUT, baseline, tapete
from tests.support.postgres import Cluster
from tests.support.small_games import small_game

CHANNELS = 50
PAUSE_SECONDS = 0.005  # lets the bot finish with one answer before the next command, as a person would
MOVES_IN_A_TURN = 50
HALF_LOAD_RUNS, HALF_LOAD_SECONDS = 5, 10
STUCK_CHANNELS = 10
RESTARTS, CHANNELS_AFTER_A_START = 5, 20


def ms(seconds):
    return f"{seconds * 1000:.1f} ms"


async def echoing(stack, channels=CHANNELS):
    rig = await stack.enter_async_context(baseline(channels))
    return Contender("baseline", rig, [player.echo for player in rig.players])


async def playing(stack, name, channels=CHANNELS, **options):
    rig = await stack.enter_async_context(tapete(channels, **options))
    return Contender(name, rig, mixed(rig.players))


async def load(stack, options):
    """50 channels, half Acey-Deucey and half the classic cats."""
    contenders = [await playing(stack, name, checkout=path) for name, path in options.checkouts.items()]
    await compare(await echoing(stack), contenders, options.rounds)


async def holdem(stack, options):
    """50 Hold'em tables of six, by button."""
    rig = await stack.enter_async_context(tapete(CHANNELS, kind=HoldemTable))
    await asyncio.gather(*(table.sit_down() for table in rig.players))
    contender = Contender("this checkout", rig, [table.press for table in rig.players])
    await compare(await echoing(stack), [contender], options.rounds)


async def postgres(stack, options):
    """The same 50 channels on PostgreSQL, whose own processor time is not counted."""
    cluster = Cluster(options.postgres)
    cluster.start()
    stack.callback(cluster.remove)
    contenders = [
        await playing(stack, name, postgres_url=cluster.new_database(), processes=processes)
        for name, processes in (("one process", 1), ("two processes", 2))
    ]
    await compare(await echoing(stack), contenders, options.rounds)


async def alone(stack, options):
    """One player alone, who takes turns at Acey-Deucey and the classic cats."""

    async def median_wait(contender):
        waits = []
        for _ in range(MOVES_IN_A_TURN):
            for move in contender.moves:
                waits.append(await move())
                await asyncio.sleep(PAUSE_SECONDS)
        return median(waits)

    echo = await echoing(stack, 2)
    contenders = [await playing(stack, name, 2, checkout=path) for name, path in options.checkouts.items()]
    rounds = [[await median_wait(each) for each in (echo, *contenders)] for _ in range(options.rounds)]
    theirs, *others = zip(*rounds, strict=True)
    print(f"  baseline: {ms(median(theirs))}")
    for contender, waits in zip(contenders, others, strict=True):
        ratio = median(own / their for own, their in zip(waits, theirs, strict=True))
        print(f"  {contender.name}: {ratio:.1f} times the baseline's wait, {ms(median(waits))}")
    for contender, waits in zip(contenders[1:], others[1:], strict=True):
        ratio = median(own / their for own, their in zip(others[0], waits, strict=True))
        print(f"  this checkout's wait is {ratio:.2f} of that of {contender.name}")


async def half_of_top_rate(contender):
    return median([(await flat_out(contender)).rate for _ in range(5)]) / 2


async def play_at(rate, contender, seed):
    """At random moments, and prints the waits. Time spent behind schedule counts as waiting."""
    source, started, waits = random.Random(seed), time.monotonic(), []

    async def play_in_one_channel(move):
        due = started
        while (due := due + source.expovariate(rate / CHANNELS)) < started + HALF_LOAD_SECONDS:
            await asyncio.sleep(due - time.monotonic())
            await move()
            waits.append(time.monotonic() - due)

    gc.disable()  # a pause of the stand-in's is no wait for the bot
    await asyncio.gather(*map(play_in_one_channel, contender.moves))
    gc.enable()
    p99 = quantiles(waits, n=100)[-1]
    print(f"  {contender.name}, {rate:.0f} commands/s: p99 {ms(p99)}, slowest {ms(max(waits))}")
    return p99


async def half(stack, options):
    """Half of the last checkout's top load."""
    contenders = [await playing(stack, name, checkout=path) for name, path in options.checkouts.items()]
    for each in contenders:
        await flat_out(each)
    rate = await half_of_top_rate(contenders[-1])
    runs = [[await play_at(rate, each, run) for each in contenders] for run in range(HALF_LOAD_RUNS)]
    for position, other in enumerate(contenders[1:], 1):
        ratio = median(run[0] / run[position] for run in runs)
        print(f"  this checkout's p99 is {ratio:.2f} of that of {other.name}")


async def runaway(stack, _):
    """Half of top load, while a rule of another game loops for ever in ten channels."""
    games = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    small_game(games / "stuck", "(defrule loop-for-ever (action (verb do)) => (while TRUE))")
    contender = await playing(stack, "this checkout", CHANNELS + STUCK_CHANNELS, TAPETE_GAMES=games)
    others = replace(contender, moves=contender.moves[:CHANNELS])
    await flat_out(others)
    rate = await half_of_top_rate(others)
    stuck = [await player.send("stuck do", what="nothing") for player in contender.rig.players[CHANNELS:]]
    await play_at(rate, others, 0)
    print(f"  its own channels were acknowledged within {ms(max(each.acknowledged_after for each in stuck))}")


async def first(stack, _):
    """The first move in a channel after a start, against the same kind of move there soon after."""
    contender = await playing(stack, "this checkout", CHANNELS_AFTER_A_START)
    await flat_out(contender)
    ratios, very_first = [], []
    for _ in range(RESTARTS):
        await contender.rig.stop()
        await contender.rig.start()
        await asyncio.sleep(1)
        pairs = []
        for move in contender.moves:
            # Acey-Deucey's deals and bets take turns, so the third move is the one like the first.
            cold, _, warm = [await asyncio.sleep(PAUSE_SECONDS * 10, await move()) for _ in range(3)]
            pairs.append(cold / warm)
        ratios += pairs
        very_first.append(pairs[0])
    print(f"  {median(ratios):.2f} times a warm move, and {median(very_first):.1f} for the very first of all")


BENCHMARKS = {each.__name__: each for each in (load, holdem, alone, half, runaway, first, postgres)}


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.speed", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)}")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--postgres", metavar="BIN", help="the folder of PostgreSQL's programs")
    beside = "another checkout, which load, alone and half then measure in the same rounds"
    parser.add_argument("--beside", type=Path, action="append", default=[], metavar="FOLDER", help=beside)
    options = parser.parse_args()
    if unknown := set(options.names) - BENCHMARKS.keys():
        parser.error(f"there is no benchmark {min(unknown)}")
    if "postgres" in options.names and not options.postgres:
        parser.error("postgres needs --postgres")
    options.names = options.names or [name for name in BENCHMARKS if name != "postgres" or options.postgres]
    options.checkouts = {"this checkout": THIS_CHECKOUT} | {
        str(each): each.resolve() for each in options.beside
    }
    return options


async def main(options):
    for name in options.names:
        print(BENCHMARKS[name].__doc__, flush=True)
        async with AsyncExitStack() as stack:
            await BENCHMARKS[name](stack, options)


if __name__ == "__main__":
    asyncio.run(main(read_options()))
