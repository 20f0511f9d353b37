"""`tapete run`, with quicker timers. The rules wait while its folder has a file called `hold`."""

import time
from pathlib import Path

from bot.chat.showing import Showing

from bot.chat import housekeeping, timers
from bot.cli import app
from bot.engine.environment import Environment

call, answer = Environment.call, Showing.answer


def call_when_let(*arguments):
    while Path("hold").exists():
        time.sleep(0.01)
    return call(*arguments)


async def answer_noting_refusals(showing, interaction, reply, shown):
    """A stale tap may be answered with the table and refused in a follow-up, which a fault can swallow."""
    if shown.after == "refusal":
        Path(f"refused-{interaction.event.id}").touch()
    await answer(showing, interaction, reply, shown)


def run():
    Environment.call, Showing.answer = call_when_let, answer_noting_refusals
    housekeeping.SECONDS_APART_IN_A_CHANNEL = housekeeping.SECONDS_APART_ANYWHERE = 0
    timers.SWEEP_SECONDS = 0.05  # a pot table takes many time-outs to empty
    timers.SEASONS_SECONDS = 1
    app(["run"])


if __name__ == "__main__":
    run()
