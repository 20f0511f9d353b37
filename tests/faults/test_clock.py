"""The machine's date is corrected while the bot serves."""

import asyncio
import time

import pytest
import time_machine

from bot.chat import timers
from bot.store.queries import tables as table_queries
from tests.faults.rig import until
from tests.support.stage import staged, text


@pytest.mark.parametrize("step_seconds", [-3600, 86_400])
async def test_deadlines_go_on_firing_and_the_sweep_does_not_spin(database_url, monkeypatch, step_seconds):
    sweeps, due_tables = [], table_queries.due_tables

    async def counted(*arguments):
        if arguments[-1] == "deadline":
            sweeps.append(asyncio.get_running_loop().time())
        return await due_tables(*arguments)

    monkeypatch.setattr(timers, "SWEEP_SECONDS", 0.05)
    monkeypatch.setattr(table_queries, "due_tables", counted)
    async with staged(database_url, int(time.time())) as stage:
        with time_machine.travel(time.time() + step_seconds):
            stage.now += step_seconds
            await stage.slash("Ana", "here", "raton challenge", opponent=stage.stand_in.person("Ben"))
            stage.now += 300
            messages = stage.channel("here").messages
            await until(lambda: any("expired" in text(each) for each in messages.values()), "the time-out")
    assert len(sweeps) <= 1 + (sweeps[-1] - sweeps[0]) / 0.04
