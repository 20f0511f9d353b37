"""The open database. Changes that arrive together share a transaction, and one that fails does so alone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self, TypeVar

import sqlalchemy as sa

from bot.store import retention
from bot.store.change import Change
from bot.store.connect import is_sqlite, parse_url
from bot.store.errors import Conflict, Disconnected, Locked, Rejected, StoreError, translated
from bot.store.lanes import Lane, ReadOnlyLane, Writes
from bot.store.postgres import PostgresLane
from bot.store.sqlite import MemoryLane, SqliteLane
from bot.store.writes import statements

log = logging.getLogger(__name__)

Returned = TypeVar("Returned")


class Database:
    def __init__(self, address: str | None, *, read_only: bool = False) -> None:
        """With no address it is in memory. If `read_only`, it is neither made nor migrated, nor written."""
        self.url = sa.URL.create("sqlite") if address is None else parse_url(address)
        self._lane = MemoryLane() if address is None else _lane(self.url, read_only)
        self._batches = Batches(self._lane)

    async def __aenter__(self) -> Self:
        try:
            with translated():
                await self._lane.open()
        except BaseException:
            await self._lane.close()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            await self._batches.finish()
        finally:
            await self._lane.close()

    async def rows(self, query: sa.Executable, **values: object) -> Sequence[Any]:
        return await _reconnecting(lambda: self._lane.read(query, values))

    async def hot_rows(self, query: sa.Executable, **values: object) -> Sequence[Any]:
        """For a query that is built once, at import, and has no list among its values."""
        return await _reconnecting(lambda: self._lane.read_hot(query, values))

    async def execute(self, *upkeep: sa.Executable) -> int:
        """For upkeep that moves no chips and is safe to do twice. Returns how many rows it changed."""
        writes: Writes = [(statement, [{}]) for statement in upkeep]
        return await _reconnecting(lambda: self._lane.write_aside(writes))

    async def commit(self, change: Change) -> None:
        """Returns once the change is durable. Raises `Conflict` if a row is no longer as it was read."""
        if not change.is_empty:
            await self._batches.commit(change)
        if change.erased or change.erased_admins:
            await self._finish_erasure(change)

    async def finish_deleting(self, server_id: int) -> None:
        """Returns once a server that is marked as `deleting` has gone. Any other is left alone."""
        await retention.delete_marked_server(self, server_id)
        self._lane.scrub_soon()

    async def _finish_erasure(self, change: Change) -> None:
        try:
            for player in change.erased:
                await retention.delete_marked_server(self, player.server_id)
        except StoreError as error:  # the erasure stands, so its caller must not be told that it failed
            log.warning("a direct message's data is left for the next pruning: %s", error)
        finally:
            self._lane.scrub_soon()


def _lane(url: sa.URL, read_only: bool) -> Lane:
    if read_only:
        return ReadOnlyLane(url)
    return SqliteLane(url) if is_sqlite(url) else PostgresLane(url)


async def _reconnecting(work: Callable[[], Awaitable[Returned]]) -> Returned:
    """A pooled connection may have been closed while it was idle. The second try gets a new one."""
    with suppress(Disconnected), translated():
        return await work()
    try:
        with translated():
            return await work()
    except Disconnected as error:  # as a `Conflict` it would be tried a dozen times more
        raise StoreError(str(error)) from None


@dataclass(frozen=True)
class Waiting:
    change: Change
    done: asyncio.Future[None]


class Batches:
    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._waiting: list[Waiting] = []
        self._flushing = False
        self._tasks: set[asyncio.Task[None]] = set()

    async def commit(self, change: Change) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(Waiting(change, done))
        if not self._flushing:
            self._flushing = True
            self._start(self._flush())
        await asyncio.shield(done)

    async def finish(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write(batch)
        self._flushing = False

    async def _write(self, batch: list[Waiting]) -> None:
        try:
            with translated():
                await self._lane.write(statements([each.change for each in batch]))
        except Locked:
            for each in batch:
                self._start(self._write_aside(each))
        except Exception as error:
            if len(batch) > 1 and _is_one_changes_fault(error):
                middle = len(batch) // 2
                await self._write(batch[:middle])
                await self._write(batch[middle:])
            else:
                for each in batch:
                    each.done.set_exception(error)
        else:
            for each in batch:
                each.done.set_result(None)

    async def _write_aside(self, waiting: Waiting) -> None:
        try:
            with translated():
                await self._lane.write_aside(statements([waiting.change]))
        except Exception as error:
            waiting.done.set_exception(error)
        else:
            waiting.done.set_result(None)


def _is_one_changes_fault(error: Exception) -> bool:
    if isinstance(error, Disconnected):  # the batch may have been committed, so no part is written again
        return False
    # Any other kind of exception comes from converting a value.
    return isinstance(error, Conflict | Rejected) or not isinstance(error, StoreError)
