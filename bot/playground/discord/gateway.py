"""Discord's gateway: identify, heartbeat, dispatch and resume, in plain text frames."""

import asyncio
import secrets
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

import orjson
from aiohttp import WSMsgType, web

from bot.playground.discord.world import BOT, Guild, Json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
PLEASE_RESUME, WRONG_TOKEN, WRONG_SHARD = 4000, 4004, 4010
EVENTS_KEPT = 2_000
BROKEN_SESSIONS_KEPT = 2  # a shard; a killed bot never comes back for its own


@dataclass(eq=False)
class Session:
    socket: web.WebSocketResponse | None
    id: str = field(default_factory=secrets.token_hex)
    sequence: int = 0
    started_at: float = field(default_factory=time.monotonic)
    server_ids: set[int] = field(default_factory=set)  # those that it has been told of
    role_ids: set[int] = field(default_factory=set)
    backlog: deque[bytes] = field(default_factory=lambda: deque(maxlen=EVENTS_KEPT))

    async def send(self, event: bytes, data: bytes) -> None:
        self.sequence += 1
        frame = b'{"op":%d,"s":%d,"t":"%b","d":%b}' % (DISPATCH, self.sequence, event, data)
        self.backlog.append(frame)
        if self.socket is not None:
            with suppress(ConnectionError):  # the backlog has it for a resume
                await self.socket.send_frame(frame, WSMsgType.TEXT)

    async def introduce(self, server: Guild, **more: bool) -> None:
        self.server_ids.add(server.id)
        self.role_ids.update(server.roles)
        await self.send(b"GUILD_CREATE", orjson.dumps(server.as_guild() | more))

    async def catch_up(self, server: Guild) -> None:
        """A server or a role that was made since the session began is told of before the next event there."""
        if server.id not in self.server_ids:
            await self.introduce(server)
        for key in server.roles.keys() - self.role_ids:
            self.role_ids.add(key)
            created = {"guild_id": str(server.id), "role": server.roles[key].as_role()}
            await self.send(b"GUILD_ROLE_CREATE", orjson.dumps(created))


class Gateway:
    def __init__(self, token: str, shards: int, servers: dict[int, Guild], changed: asyncio.Event) -> None:
        self.url = ""
        self.shards: list[list[Session]] = [[] for _ in range(shards)]
        self._token = token
        self._servers = servers
        self._changed = changed
        self._sockets: set[web.WebSocketResponse] = set()

    def connections(self) -> int:
        """How many live connections the worst-served shard has."""
        return min(sum(session.socket is not None for session in shard) for shard in self.shards)

    async def dispatch(self, server: Guild | None, event: bytes, data: bytes) -> None:
        for session in tuple(self.shards[server.shard if server else 0]):
            if server and server.has_bot:
                await session.catch_up(server)
            await session.send(event, data)

    async def join(self, server: Guild) -> None:
        for session in tuple(self.shards[server.shard]):
            await session.introduce(server)

    async def drop(self, resumable: bool) -> None:
        if not resumable:
            for sessions in self.shards:
                sessions.clear()
        for socket in self._sockets:
            self._detach(socket)
        await asyncio.gather(*(socket.close(code=PLEASE_RESUME) for socket in self._sockets))

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            with suppress(ConnectionError):
                await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
                async for frame in socket:
                    if frame.type is WSMsgType.TEXT:
                        await self._receive(socket, orjson.loads(frame.data))
        finally:
            self._sockets.remove(socket)
            self._detach(socket)
        return socket

    async def _receive(self, socket: web.WebSocketResponse, frame: Json) -> None:
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif frame["op"] in (IDENTIFY, RESUME):
            if frame["d"]["token"] != self._token:
                await socket.close(code=WRONG_TOKEN)
            elif frame["op"] == IDENTIFY:
                await self._identify(socket, *frame["d"].get("shard", (0, 1)))
            else:
                await self._resume(socket, frame["d"]["session_id"], frame["d"]["seq"])
            self._changed.set()

    async def _identify(self, socket: web.WebSocketResponse, shard: int, count: int) -> None:
        if count != len(self.shards) or shard not in range(count):
            await socket.close(code=WRONG_SHARD)
            return
        servers = [server for server in self._servers.values() if server.shard == shard and server.has_bot]
        session = Session(socket)
        ready = {
            "user": BOT.as_user(),
            "application": {"id": str(BOT.id), "flags": 0},
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, count],
        }
        await session.send(b"READY", orjson.dumps(ready))
        for server in servers:
            await session.introduce(server, unavailable=False)
        sessions = self.shards[shard]
        for broken in [old for old in sessions if old.socket is None][:-BROKEN_SESSIONS_KEPT]:
            sessions.remove(broken)
        sessions.append(session)

    async def _resume(self, socket: web.WebSocketResponse, session_id: str, seen: int) -> None:
        session = next((old for shard in self.shards for old in shard if old.id == session_id), None)
        # Events that come during the replay join the backlog, so that they keep their order.
        while session and 0 < session.sequence - seen <= len(session.backlog):
            await socket.send_frame(session.backlog[seen - session.sequence], WSMsgType.TEXT)
            seen += 1
        if session and session.sequence == seen:
            session.socket = socket
            await session.send(b"RESUMED", b"{}")
        else:
            await socket.send_json({"op": INVALID_SESSION, "d": False})

    def _detach(self, socket: web.WebSocketResponse) -> None:
        for shard in self.shards:
            for session in shard:
                if session.socket is socket:
                    session.socket = None
