"""What a big job in one server does to the answers in another, and to the bot's memory. Linux only."""

import argparse
import asyncio
import sys
from contextlib import ExitStack
from statistics import median

from tests.benchmarks import jobs, tournaments
from tests.benchmarks.two_servers import two_servers
from tests.support.postgres import Cluster

JOBS = {
    "exports-by-one": jobs.exports_by_one,
    "exports-by-ten": jobs.exports_by_ten,
    "season": jobs.season,
    "prune": jobs.prune,
    "deadlines": jobs.deadlines,
    "tournament": tournaments.tournament,
}
LONGEST_ANSWER_SECONDS = 1
MOST_GROWTH_MEGABYTES = 100


def verdict(held):
    return "held" if held else "BROKEN"


def report(idle, busy):
    """Returns whether the limits held."""
    print(f"  {len(busy.answer_seconds):,} commands in another server, {busy.failures} refused or unanswered")
    for name, figure in (("median", median), ("worst", max)):
        busy_ms, idle_ms = 1000 * figure(busy.answer_seconds), 1000 * figure(idle.answer_seconds)
        print(f"  {name} answer {busy_ms:.0f} ms, {busy_ms / idle_ms:.1f} times the idle {idle_ms:.0f} ms")
    growth = busy.peak_megabytes - idle.megabytes
    print(f"  memory grew by {growth:.0f} MB at its peak, from {idle.megabytes:.0f} MB")
    quick = max(busy.answer_seconds) < LONGEST_ANSWER_SECONDS and not busy.failures
    lean = growth < MOST_GROWTH_MEGABYTES
    print(f"  answers under {LONGEST_ANSWER_SECONDS} s: {verdict(quick)}")
    print(f"  growth under {MOST_GROWTH_MEGABYTES} MB: {verdict(lean)}")
    return quick and lean


async def measure(name, scale, postgres_url):
    def scaled(size):
        """An even number, because ledger rows are made in pairs."""
        return 2 * max(1, round(size * scale / 2))

    async with two_servers(postgres_url) as rig:
        idle, busy, summary = await JOBS[name](rig, scaled)
        print(f"{name}: {busy.seconds:.1f} s; {summary}")
        held = report(idle, busy)
        await rig.assert_sound()
    print("  the job finished, no error was logged, and the audit passes", flush=True)
    return held


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.big_jobs", description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"any of {', '.join(JOBS)}; all by default")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the sizes: 0.1 for a tenth")
    parser.add_argument("--postgres", metavar="BIN", help="use PostgreSQL, whose programs are in this folder")
    options = parser.parse_args()
    if unknown := set(options.jobs) - JOBS.keys():
        parser.error(f"no such job: {', '.join(sorted(unknown))}")
    return options


def main():
    options, held = read_options(), []
    with ExitStack() as stack:
        cluster = Cluster(options.postgres) if options.postgres else None
        if cluster:
            cluster.start()
            stack.callback(cluster.remove)
        for name in options.jobs or JOBS:
            postgres_url = cluster.new_database() if cluster else None
            held.append(asyncio.run(measure(name, options.scale, postgres_url)))
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
