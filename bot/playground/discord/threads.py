"""Making, archiving and deleting threads, with the events that tell the bot of it."""

from collections.abc import Callable
from itertools import count

import orjson
from discord import Permissions

from bot.playground.discord.gateway import Gateway
from bot.playground.discord.limits import ApiError, check_granted, require
from bot.playground.discord.messages import check_unlocked
from bot.playground.discord.world import BOT, PRIVATE_THREAD, PUBLIC_THREAD, Channel, Json, channel_id

LONGEST_NAME = 100


def wrong_kind_of_channel() -> ApiError:
    return ApiError(400, 50024, "Cannot execute action on this channel type")


class Threads:
    def __init__(self, channels: dict[int, Channel], gateway: Gateway) -> None:
        self.watchers: list[Callable[[], None]] = []
        self._channels = channels
        self._gateway = gateway
        self.deleted_ids: set[int] = set()

    async def start(self, parent: Channel, body: Json) -> Channel:
        if parent.server is None or parent.parent:
            raise wrong_kind_of_channel()
        check_granted(parent, Permissions(view_channel=True, create_public_threads=True))
        name, kind = body.get("name") or "", body.get("type") or PRIVATE_THREAD
        require(1 <= len(name) <= LONGEST_NAME, f"a thread's name has length {len(name)}")
        require(kind in (PUBLIC_THREAD, PRIVATE_THREAD), f"a thread cannot be of type {kind}")
        ids = (channel_id(parent.server, parent, name, namesakes) for namesakes in count())
        key = next(each for each in ids if each not in self._channels and each not in self.deleted_ids)
        thread = Channel(key, name, parent.server, parent, is_private=kind == PRIVATE_THREAD)
        self.add(thread)
        await self._tell(b"THREAD_CREATE", thread, newly_created=True)
        return thread

    def add(self, thread: Channel) -> None:
        """The bot is not told."""
        self._channels[thread.id] = thread
        if thread.server:
            thread.server.channels.append(thread)

    async def edit(self, thread: Channel, body: Json) -> None:
        if thread.parent is None:
            raise wrong_kind_of_channel()
        check_unlocked(thread)
        archived = body.get("archived", thread.archived)
        if archived and thread.archived:
            raise ApiError(400, 50083, "Thread is archived")
        if archived and thread.owner is not BOT:
            check_granted(thread, Permissions(manage_threads=True))
        thread.archived = archived
        await self._tell(b"THREAD_UPDATE", thread)

    async def delete(self, thread: Channel) -> None:
        if thread.server is None or thread.parent is None:
            raise wrong_kind_of_channel()
        del self._channels[thread.id]
        self.deleted_ids.add(thread.id)
        thread.messages.clear()
        thread.server.channels.remove(thread)
        await self._tell(b"THREAD_DELETE", thread)

    async def _tell(self, event: bytes, thread: Channel, **more: bool) -> None:
        for watcher in self.watchers:
            watcher()
        if thread.server and thread.server.has_bot:
            await self._gateway.dispatch(thread.server, event, orjson.dumps(thread.as_seen_by(BOT) | more))
