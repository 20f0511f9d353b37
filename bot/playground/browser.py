"""A bot in simcord's Discord-like page. simcord is made for tests, so its time stands still unless told."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from time import monotonic  # the real one: simcord replaces `time.monotonic` with its clock's `elapsed`
from typing import Any

import discord
from aiohttp import web
from simcord import Env
from simcord._clock import Clock
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Channel, User
from simcord.backend.serializers import channel_payload
from simcord.builders import ChannelHandle, GuildHandle, UserHandle
from simcord.preview import Preview
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.playground.discord.world import BOT, named_id
from bot.texts import Texts

# The first owns the server.
PEOPLE = (
    *("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"),
    *("Kim", "Leo", "Mia", "Ned", "Oli", "Pia", "Quin", "Rex", "Sol", "Tom"),
)
PATIENCE_SECONDS = 30  # for all that one click sets off
REDRAW_SECONDS = 0.2
# Hides simcord's tools for testers, which take a sixth of a phone's screen.
# Wraps the topic, and an option's hint, which would push Send off that screen.
STYLE = """
#toolbar > :not(.viewer-control, #action-status), #messages-sidebar { display: none; }
#preview-shell { --toolbar-height: 44px; }
#toolbar { flex-wrap: nowrap; }
#channel-topic, .command-context-text { white-space: normal; }
"""


class WallClock(Clock):
    """Countdowns are then true, and no interaction gets the id of an earlier run's, which is stored."""

    def __init__(self) -> None:
        """It has nothing to keep."""

    @property
    def elapsed(self) -> float:  # type: ignore[override]
        return monotonic()

    def now(self) -> datetime:
        return datetime.now(UTC)

    def advance(self, seconds: float) -> None:
        """It goes by itself."""


class PlainServer(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path == "/preview.css":
            response.text = f"{response.text}{STYLE}"
        return response


class LivePreview(Preview):
    """simcord redraws only the tab that acted. This also shows what timers and other tabs have caused."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._server = PlainServer(self)
        self._requests_shown: dict[str, int] = {}

    async def stay_current(self) -> None:
        while True:
            # Not `refresh`, which fails any click that overlaps it. And only the tabs that are behind,
            # since a click is refused until its tab has fetched the latest drawing.
            for tab in list(self._pages.values()):
                is_behind = self._requests_shown[tab.id] < len(self.env.http_requests)
                if is_behind and not self._active_action:
                    self._publish(tab, reason="refresh")
            await asyncio.sleep(REDRAW_SECONDS)

    def _publish(self, page: _Page, **options: Any) -> None:
        self._requests_shown[page.id] = len(self.env.http_requests)
        self._advance_presentation_time()
        # The tab scrolls to its target, which this makes the bot's latest message.
        page.target_id = self._initial_target(page.viewer, page.channel_id)
        super()._publish(page, **options)

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **_: Any) -> tuple[str, bytes, str]:
        """As it is. simcord would decode each card in a new process, and refuse more than eight at once."""
        _page, asset, content = self._authorized_asset(context_id, asset_id)
        return asset.contentType, content, asset.filename


@asynccontextmanager
async def showing(client: discord.Client, pictures: Mapping[str, Path], t: Texts) -> AsyncIterator[str]:
    """Yields the page's address, on loopback. `pictures` has a PNG file for each of the client's emoji.

    The ids are those of the terminal's playground, so chips carry over between the two and between runs.
    """
    # Discord draws both there. Otherwise small print would start with "-#", and a thread would be its id.
    _FIELD_POLICIES["embed_description"] |= {"subtext": True, "mentions": True}
    env = Env(client, settle_timeout=PATIENCE_SECONDS)
    env.backend.clock = WallClock()
    env.backend.bot_user.name = BOT.name
    people = [_person(env, name) for name in PEOPLE]
    # Before the login, or the bot would take itself for removed from this server.
    server = env.create_guild("Playground", id=named_id("server", "Playground"), owner=people[0])
    members = tuple(map(server.add_member, people))
    await env.start()
    try:
        # After it, or the bot would take the terminal's other channels for deleted.
        channel = _channel(env, server, "general", t("browser-topic"))
        emoji = {
            f"{CDN_BASE}/emojis/{each.id}.png": pictures[each.name]
            for each in await client.fetch_application_emojis()
        }
        preview = LivePreview(
            env,
            channel,
            members,
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=t.locale,
            timezone="UTC",
            presentation_time=None,
            assets={url: (file.name, file.read_bytes()) for url, file in emoji.items()},
            port=0,
        )
        async with preview:
            redrawing = asyncio.create_task(preview.stay_current())
            try:
                yield preview.url
            finally:
                redrawing.cancel()
                with suppress(asyncio.CancelledError):
                    await redrawing
    finally:
        await env.shutdown()


def _person(env: Env, name: str) -> UserHandle:
    user = User(id=named_id("person", name), name=name)
    env.backend.users[user.id] = user
    return UserHandle(env, user)


def _channel(env: Env, server: GuildHandle, name: str, topic: str) -> ChannelHandle:
    key = named_id("channel", server.id, None, name)
    channel = Channel(id=key, type=discord.ChannelType.text.value, name=name, guild_id=server.id, topic=topic)
    env.backend.channels[key], env.backend.messages[key] = channel, {}
    env.backend.guilds[server.id].channel_ids.append(key)
    env.backend.emit("CHANNEL_CREATE", channel_payload(env.backend, channel))
    return ChannelHandle(env, server, channel)
