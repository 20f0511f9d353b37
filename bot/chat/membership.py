"""Keeps the database in step with the servers that have the bot, and with their channels."""

import asyncio
from collections.abc import Awaitable, Callable

import discord

from bot.host import house, upkeep
from bot.host.core import Host
from bot.host.tournaments import running


class Membership:
    """What is missed, as when the database is down, is caught up with when the shard next logs in."""

    def __init__(self, client: discord.AutoShardedClient, host: Host) -> None:
        self._client = client
        self._host = host
        self._turn = asyncio.Lock()
        self._stopped = False
        self._listed: set[int] = set()
        """The servers whose channels have yet to be compared with the database."""
        self._comparing = asyncio.Lock()

    def forget_shard(self, shard_id: int) -> None:
        """Before a login. discord.py adds the servers that READY lists, but drops none that it leaves out."""
        for guild in list(self._client.guilds):
            if guild.shard_id == shard_id:
                self._client._connection._remove_guild(guild)

    async def shard_connected(self, shard_id: int) -> None:
        # A server that is down is still listed, as unavailable: an outage is not a removal.
        present = {guild.id for guild in self._client.guilds}
        host, shard_count = self._host, self._client.shard_count
        await self._in_turn(lambda: upkeep.reconcile(host, shard_count, shard_id, present))

    async def joined(self, guild: discord.Guild) -> None:
        await self._in_turn(lambda: upkeep.note_present(self._host, guild.id))
        await self.channels_listed(guild)

    async def removed(self, guild: discord.Guild) -> None:
        await self._in_turn(lambda: upkeep.note_removed(self._host, guild.id))

    async def channels_listed(self, guild: discord.Guild) -> None:
        """A login lists thousands. One call sees to them all, so no other event queues behind them."""
        self._listed.add(guild.id)
        if self._comparing.locked():
            return
        async with self._comparing:
            while self._listed and not self._stopped:
                listed = self._client.get_guild(self._listed.pop())
                if listed and listed.channels:  # an empty list is no proof that every channel was deleted
                    await self.drop_deleted_channels(listed)

    async def drop_deleted_channels(self, guild: discord.Guild) -> None:
        """Categories count as channels. Threads do not: a thread is allowed through its parent."""

        async def drop() -> None:
            existing = {channel.id for channel in guild.channels}
            await house.drop_deleted_channels(self._host, guild.id, existing)
            await running.call_off_in_deleted_channels(self._host, guild.id, existing)

        await self._in_turn(drop)

    async def stop(self) -> None:
        self._stopped = True
        async with self._turn:
            pass

    async def _in_turn(self, write: Callable[[], Awaitable[None]]) -> None:
        """In the order of their events, and singly, so that a login's many servers hold up no player."""
        async with self._turn:
            if not self._stopped:
                await write()
