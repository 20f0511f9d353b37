"""An environment for each channel and game, capped, and the threads that run them."""

import asyncio
import os
import sys
import threading
import time
from collections import OrderedDict, defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from bot.engine.environment import Environment
from bot.engine.program import Program

# Each game has its own threads, so a rule that runs away in many channels at once holds up no other game.
THREADS_FOR_A_GAME = 2
# One for each thread of ten games. Each takes about 2.4 MB, and a backlog fills the pool at once.
CAPACITY = 20
LOW_PRIORITY = 19
Returned = TypeVar("Returned")


@dataclass(eq=False)
class _Loan:
    channel: int
    program: Program
    thread: int = 0
    environment: Environment | None = None
    is_cancelled: bool = False


class Engine:
    def __init__(self, capacity: int = CAPACITY, step_seconds: float = 10) -> None:
        self._capacity, self._step_seconds = capacity, step_seconds
        self._executors: defaultdict[Program, ThreadPoolExecutor] = defaultdict(
            lambda: ThreadPoolExecutor(THREADS_FOR_A_GAME, "rules")
        )
        self._lock = threading.Lock()
        self._idle: OrderedDict[tuple[int, Program], Environment] = OrderedDict()
        self._lent: set[_Loan] = set()
        self._closed = threading.Event()
        threading.Thread(target=self._halt_runaways, name="watchdog", daemon=True).start()

    @property
    def environments(self) -> int:
        with self._lock:
            return len(self._idle) + len(self._lent)

    async def run(self, channel: int, program: Program, work: Callable[[Environment], Returned]) -> Returned:
        loan = _Loan(channel, program)
        try:
            return await asyncio.wrap_future(self._executors[program].submit(self._lend, loan, work))
        except asyncio.CancelledError:
            with self._lock:  # cancelling the wait does not stop the thread
                loan.is_cancelled = True
                if loan in self._lent and loan.environment:
                    loan.environment.halt_after(0)
            raise

    def close(self) -> None:
        for executor in self._executors.values():
            executor.shutdown()
        self._closed.set()

    def _lend(self, loan: _Loan, work: Callable[[Environment], Returned]) -> Returned:
        """An environment whose work raises is never put back, so nothing half done can be met again."""
        loan.thread = threading.get_native_id()
        with self._lock:
            environment = self._take(loan.channel, loan.program)
            self._lent.add(loan)
        is_sound = False
        try:
            loan.environment = environment = environment or loan.program.build_for_serving()
            returned = work(environment)
            is_sound = True
            return returned
        finally:
            with self._lock:
                self._lent.remove(loan)
                if environment and is_sound and not loan.is_cancelled:
                    self._idle[loan.channel, loan.program] = environment
                while len(self._idle) > self._capacity:
                    self._idle.popitem(last=False)

    def _take(self, channel: int, program: Program) -> Environment | None:
        """None if one has to be built."""
        if (channel, program) in self._idle:
            return self._idle.pop((channel, program))
        if len(self._idle) + len(self._lent) < self._capacity:
            return None
        # Every step starts from a reset, so any of the game's will do. The latest used runs fastest.
        for key in reversed(self._idle):
            if key[1] is program:
                return self._idle.pop(key)
        return None

    def _halt_runaways(self) -> None:
        interval, last_woke = self._step_seconds / 50, time.monotonic()
        while not self._closed.wait(interval):
            with self._lock:
                woke = time.monotonic()
                overslept = woke - last_woke - interval
                for loan in self._lent:
                    self._watch(loan, paused=overslept if overslept > interval else 0)
            last_woke = woke

    def _watch(self, loan: _Loan, paused: float) -> None:
        """Time in which the process was paused, as by a snapshot of its machine, counts against no rule."""
        if environment := loan.environment:
            if environment.has_worked_for(self._step_seconds / 10):
                _give_way(loan.thread)
            environment.excuse(paused)
            environment.halt_after(self._step_seconds)


def _give_way(thread: int) -> None:
    """Runaways on every core would starve the other games. The thread keeps its low priority for good."""
    if sys.platform == "linux":  # elsewhere a thread has no priority of its own that Python can set
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, thread, LOW_PRIORITY)
