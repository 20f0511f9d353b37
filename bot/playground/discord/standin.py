"""A Discord on loopback: make servers, channels and people, then act as those people."""

import asyncio
import secrets
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Self

import orjson
from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from bot.playground.discord.commands import OptionValue, SlashCommand
from bot.playground.discord.gateway import Gateway
from bot.playground.discord.messages import AUTOCOMPLETE, CLICK, COMMAND, SUBMIT, Exchange, Messages
from bot.playground.discord.portal import Portal
from bot.playground.discord.rest import API, Rest
from bot.playground.discord.threads import Threads
from bot.playground.discord.weather import RateLimits, Weather
from bot.playground.discord.world import (
    AS_A_GUEST,
    BOT,
    BUTTON,
    EVERYONE_ROLE,
    FOR_A_PERSON,
    FOR_A_SERVER,
    MENU,
    Channel,
    Guild,
    Json,
    Role,
    User,
    channel_id,
    filled_in,
    is_upload,
    named_id,
)

UPLOAD_LIMIT_BYTES = 10 << 20
INVALID_STATUSES = 401, 403, 429  # Discord bans an address that earns too many


def is_about_a_message(request: web.Request) -> bool:
    return "token" in request.match_info or "channel" in request.match_info


def install_owners(person: User, channel: Channel, message: Json | None) -> Json:
    """Whose installs let this interaction reach the application."""
    own = {FOR_A_PERSON: str(person.id)}
    if not channel.needs_personal_install:
        of_the_place = {FOR_A_SERVER: str(channel.server.id if channel.server else 0)}
        return of_the_place | own if person.has_installed else of_the_place
    # Anybody may press a button, on the strength of the install that put it there.
    origin = (message or {}).get("interaction_metadata", {})
    installer = origin.get("authorizing_integration_owners", {}).get(FOR_A_PERSON)
    return {FOR_A_PERSON: installer} if installer else own


class NotOffered(Exception):
    """Discord's client does not show that command to that person in that place."""


class StandIn:
    """Asking twice for a server, channel, role or person of one name gives the same object, unchanged."""

    api_url: str
    gateway_url: str

    def __init__(self, shards: int = 1, middlewares: Iterable[Middleware] = ()) -> None:
        self.token = secrets.token_hex()
        self.servers: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.people = {BOT.id: BOT}
        self.messages = Messages(self.channels)
        self.weather: Weather | None = None
        self.upload_bytes_per_second: float | None = None
        self.requests_in_flight = 0  # those about messages
        self._changed = asyncio.Event()
        self._gateway = Gateway(self.token, shards, self.servers, self._changed)
        self._rest = Rest(self.token, self._gateway, self.channels, self.messages, self._changed)
        layers = [self._watch, *middlewares, self._carry]
        app = web.Application(middlewares=layers, client_max_size=UPLOAD_LIMIT_BYTES)
        app.add_routes([web.get("/", self._gateway.serve), *self._rest.routes()])
        app.on_shutdown.append(lambda _: self.drop())
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        host, port = self._runner.addresses[0]
        self.api_url = f"http://{host}:{port}{API}"
        self.gateway_url = self._gateway.url = f"ws://{host}:{port}/"
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._runner.cleanup()

    @property
    def commands(self) -> dict[str, SlashCommand]:
        """What the bot has synced, by full name, such as "chips give"."""
        return self._rest.commands

    @property
    def portal(self) -> Portal:
        return self._rest.portal

    @property
    def threads(self) -> Threads:
        return self._rest.threads

    @property
    def rate_limits(self) -> RateLimits:
        return self._rest.rate_limits

    @property
    def token_seconds(self) -> float:
        """How long an interaction's token lasts."""
        return self._rest.tokens.seconds

    @token_seconds.setter
    def token_seconds(self, seconds: float) -> None:
        self._rest.tokens.seconds = seconds

    def skip(self, seconds: float) -> None:
        """Age every token issued so far. No other clock moves."""
        self._rest.tokens.skip(seconds)

    def server(self, name: str, locale: str = "en-US", shard: int = 0) -> Guild:
        count = len(self._gateway.shards)
        if shard not in range(count):
            raise ValueError(f"there is no shard {shard} among {count}")
        key = named_id("server", name)
        key += (shard - (key >> 22)) % count << 22
        return self.servers.setdefault(key, Guild(key, name, locale, shard))

    def channel(self, server: Guild | None, name: str, parent: Channel | None = None) -> Channel:
        """With no server, a direct message; with a parent, a thread."""
        key = channel_id(server, parent, name)
        if key not in self.channels:
            self.channels[key] = Channel(key, name, server, parent)
            if server:
                server.channels.append(self.channels[key])
        return self.channels[key]

    def chat(self, name: str, *people: User) -> Channel:
        """With two people, a direct message between friends; otherwise a group chat."""
        if not people:
            raise ValueError("a chat has somebody in it")
        key = named_id("chat", name)
        chat = Channel(key, name, None, None, friends=list(people), is_group=len(people) != 2)
        return self.channels.setdefault(key, chat)

    def role(self, server: Guild, name: str) -> Role:
        key = server.id if name == EVERYONE_ROLE else named_id("role", server.id, name.casefold())
        return server.roles.setdefault(key, Role(key, name, server))

    def person(self, name: str, locale: str = "en-US", admin: bool = False, bot: bool = False) -> User:
        key = BOT.id if name == BOT.name else named_id("person", name)
        return self.people.setdefault(key, User(key, name, locale, admin, bot))

    async def add_bot(self, server: Guild) -> None:
        """As an admin would, with the invite link."""
        server.has_bot = server.has_commands = True
        server.joined_at = datetime.now(UTC).isoformat()
        await self._gateway.join(server)

    async def ready(self, connections: int = 1) -> None:
        """Wait until commands are synced and every shard has that many live connections."""
        while not self.commands or self._gateway.connections() < connections:
            self._changed.clear()
            await self._changed.wait()

    async def drop(self, resumable: bool = True) -> None:
        """Close the gateway's sockets. A bot then resumes or, if it may not, logs in again."""
        await self._gateway.drop(resumable)

    def logins(self) -> list[float]:
        """When each of the gateway's sessions began, on the monotonic clock, earliest first."""
        return sorted(session.started_at for shard in self._gateway.shards for session in shard)

    async def slash(
        self, person: User, channel: Channel, command: str, /, **options: OptionValue
    ) -> Exchange:
        data = self._offered(person, channel, command).call(person, channel, options)
        if not channel.locked:
            channel.archived = False
        return await self._send(person, channel, COMMAND, data)

    async def click(self, person: User, channel: Channel, message: Json, custom_id: str) -> Exchange:
        data = {"component_type": BUTTON, "custom_id": custom_id}
        return await self._send(person, channel, CLICK, data, message)

    async def choose(
        self, person: User, channel: Channel, message: Json, custom_id: str, *values: str
    ) -> Exchange:
        data = {"component_type": MENU, "custom_id": custom_id, "values": list(values)}
        self.messages.choose(person, message["id"], custom_id, " ".join(sorted(values)))
        return await self._send(person, channel, CLICK, data, message)

    async def submit(
        self, person: User, channel: Channel, modal: Json, text: str, message: Json | None = None
    ) -> Exchange:
        """`message` is the one whose button opened the modal; a command's modal has none."""
        return await self._send(person, channel, SUBMIT, filled_in(modal, text), message)

    def delete(self, channel: Channel, message: Json) -> None:
        """As a moderator would. The bot is not told, since it has no intent for messages."""
        self.messages.delete(channel, message["id"])

    def delete_channel(self, channel: Channel) -> None:
        """With its threads. The bot is not told, as if the event were still on its way."""
        for doomed in [each for each in self.channels.values() if channel in (each, each.parent)]:
            del self.channels[doomed.id]
            self.threads.deleted_ids.add(doomed.id)
            doomed.messages.clear()
            if doomed.server:
                doomed.server.channels.remove(doomed)

    async def delete_thread(self, thread: Channel) -> None:
        """As a moderator would, and the bot is told."""
        await self.threads.delete(thread)

    async def suggest(
        self, person: User, channel: Channel, command: str, option: str, typed: str
    ) -> Exchange:
        data = self._offered(person, channel, command).call(person, channel, {option: typed}, focused=option)
        return await self._send(person, channel, AUTOCOMPLETE, data)

    async def repeat(self, exchange: Exchange) -> None:
        """Deliver an interaction again, as a resume may."""
        await self._deliver(exchange)

    def _offered(self, person: User, channel: Channel, name: str) -> SlashCommand:
        command = self.commands[name]
        if channel.needs_personal_install:
            if not person.has_installed:
                raise NotOffered(f"{person.name} has not installed the application")
            if not (command.works_in(channel) and FOR_A_PERSON in self.portal.installs_of(command.root)):
                raise NotOffered(f"/{name} is not for this place")
        return command

    async def _send(
        self, person: User, channel: Channel, kind: int, data: Json, message: Json | None = None
    ) -> Exchange:
        key, server = next(self.messages.ids), channel.server
        is_a_guest = channel.needs_personal_install
        owners = install_owners(person, channel, message)
        origin = {
            "id": str(key),
            "type": kind,
            "user": person.as_user(),
            "authorizing_integration_owners": owners,
        }
        event = {
            "id": str(key),
            "type": kind,
            "token": self._rest.tokens.token_of(key),
            "version": 1,
            "application_id": str(BOT.id),
            "app_permissions": str(AS_A_GUEST if is_a_guest else channel.bot_permissions),
            "attachment_size_limit": UPLOAD_LIMIT_BYTES,
            "authorizing_integration_owners": owners,
            "context": channel.context,
            "channel_id": str(channel.id),
            "channel": channel.as_seen_by(person),
            "locale": person.locale,
            "data": data,
        }
        if server:
            event |= {
                "guild_id": str(server.id),
                "guild_locale": server.locale,
                "member": person.as_member(server),
            }
        else:
            event["user"] = origin["user"]
        if message:
            event["message"] = message
        clicked = message["id"] if message else ""
        exchange = Exchange(key, channel, orjson.dumps(event), origin, self.messages, clicked)
        exchange.forces_private = is_a_guest and server is not None and not person.may_use_external_apps
        self._rest.tokens.keep(exchange)
        await self._deliver(exchange)
        return exchange

    async def _deliver(self, exchange: Exchange) -> None:
        await self._gateway.dispatch(exchange.channel.server, b"INTERACTION_CREATE", exchange.event)

    @web.middleware
    async def _watch(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Outside the caller's middlewares, so that it counts what they hold up or refuse."""
        if request.path.endswith("/callback"):
            exchange = self._rest.tokens.find(request.match_info.get("token", ""))
            if exchange:
                exchange.note_callback()
        counted = int(is_about_a_message(request))
        self.requests_in_flight += counted
        try:
            response = await handler(request)
        finally:
            self.requests_in_flight -= counted
        if response.status in INVALID_STATUSES:
            self.rate_limits.invalid_requests += 1
        return response

    @web.middleware
    async def _carry(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not is_about_a_message(request):
            return await handler(request)
        try:
            await self._receive(request)
        except ConnectionError:
            return web.Response(status=400)  # nobody is there to read it
        if self.weather is None:
            return await handler(request)
        return await self.weather.strike(request, handler)

    async def _receive(self, request: web.Request) -> None:
        """aiohttp keeps a body that has been read, but drops an unread one when its sender dies."""
        if not is_upload(request):
            await request.read()
            return
        await request.post()
        if self.upload_bytes_per_second:
            await asyncio.sleep(request.content.total_bytes / self.upload_bytes_per_second)
            if request.transport is None:
                raise ConnectionResetError("the sender left before its file had arrived")
