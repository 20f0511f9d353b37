"""Bots that parent.py forks. Each is a process of its own, and starts in a fraction of the usual time."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE
from contextlib import suppress
from pathlib import Path

from tests.support.process import BotProcess, environment

CHECKOUT = Path(__file__).parents[2]


class Parent:
    """It starts when it is first needed, and has one child at a time."""

    def __init__(self):
        self._process = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self._process:
            self._process.kill()
            await self._process.wait()

    async def fork(self, folder, log, variables):
        if self._process is None:
            command = (sys.executable, "-m", "tests.faults.parent")
            self._process = await asyncio.create_subprocess_exec(
                *command, env=environment(PYTHONPATH=CHECKOUT), stdin=PIPE, stdout=PIPE
            )
        order = {"folder": str(folder), "log": str(log), "environment": variables}
        self._process.stdin.write(f"{json.dumps(order)}\n".encode())
        process_id = await self._next_number()
        return Child(process_id, asyncio.create_task(self._next_number()))

    async def _next_number(self):
        line = await self._process.stdout.readline()
        assert line, "the bots' parent has died"
        return int(line)


class Child:
    """As much of asyncio's `Process` as the tests use."""

    def __init__(self, pid, exit_status):
        self.pid, self._exit_status = pid, exit_status

    @property
    def returncode(self):
        return self._exit_status.result() if self._exit_status.done() else None

    def send_signal(self, how):
        with suppress(ProcessLookupError):  # its exit status is on the way
            os.kill(self.pid, how)

    async def wait(self):
        return await asyncio.shield(self._exit_status)


class ForkedBot(BotProcess):
    """It runs launcher.py."""

    def __init__(self, *arguments, parent, **variables):
        super().__init__(*arguments, **variables)
        self._parent = parent

    async def start(self):
        self.process = await self._parent.fork(self._folder, self.log, self._environment)
