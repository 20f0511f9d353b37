"""The Discord client. Every command and every button press goes through `answer`."""

import asyncio
import logging
import sys
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

import discord
from discord import app_commands

from bot import telemetry
from bot.chat.announcements import News, season_screen
from bot.chat.checkup import Checkup
from bot.chat.commands import chips, house, night, privacy, rankings
from bot.chat.commands.help import HELP
from bot.chat.commands.tables import TABLES
from bot.chat.commands.tournament import tournament_commands
from bot.chat.explain import explain
from bot.chat.gate import Gate
from bot.chat.interaction import Answer, Interaction, Shown, read_interaction
from bot.chat.membership import Membership
from bot.chat.organiser import Organiser
from bot.chat.send.api import UNDELIVERED, Api, note_undelivered
from bot.chat.send.keeper import Keeper
from bot.chat.send.outbox import Outgoing
from bot.chat.send.payload import Composer
from bot.chat.send.reply import Reply
from bot.chat.send.showing import Showing
from bot.chat.slash import Handle, pressed_custom_id, read_custom_id
from bot.chat.startup import advise_host, seconds_until_turn, sync_commands
from bot.chat.table.commands import game_commands
from bot.chat.timers import Timers
from bot.chat.welcome import welcome_for
from bot.host import upkeep
from bot.host.core import ONE_SHARD, Host, Refused, Shards, is_on_shards
from bot.host.season import NewSeason
from bot.host.tables.unattended import Closing, Reminder
from bot.host.tournaments import running
from bot.match.game import Game
from bot.screens.screen import Question, Screen
from bot.store.errors import StoreError
from bot.texts import Texts

log = logging.getLogger(__name__)

LONGEST_SHUTDOWN_SECONDS = 15
# Time-outs wait while this many messages are behind, or a backlog of them would fill the memory.
MOST_BEHIND = 1000


def own_commands(allows_betting: bool) -> list[app_commands.Group | app_commands.Command[Any, ..., None]]:
    tournament = tournament_commands(with_entries=allows_betting)
    return [
        chips.CHIPS,
        TABLES,
        rankings.TOP,
        rankings.PROFILE,
        night.NIGHT,
        tournament,
        house.HOUSE,
        privacy.PRIVACY,
        HELP,
    ]


def _log_interaction(event: discord.Interaction, name: str, outcome: str, started: float) -> None:
    """Nothing that a player typed, and not who they are: an erasure does not reach the logs."""
    facts = {
        "command": name,
        "outcome": outcome,
        "seconds": round(time.perf_counter() - started, 4),
        "interaction": event.id,
        "server": event.guild_id,
        "channel": event.channel_id,
    }
    log.debug("interaction", extra=facts)


class Tapete(discord.AutoShardedClient):
    def __init__(self, host: Host, rate_limit: int, card_faces: bool = False, **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self.host = host
        self.gate = Gate(rate_limit)
        self._composer = Composer()
        self.keeper = Keeper(host, Api(self), self._composer)
        self._showing = Showing(self.keeper, host.games)
        self.organiser = Organiser(self, host, self.keeper.outbox, self._own_shards, self.announce)
        self.timers = Timers(host, self._own_shards, self.announce, self.keeper, self.organiser)
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._add_commands()
        self._wants_card_faces = card_faces
        self._membership = Membership(self, host)

    async def setup_hook(self) -> None:
        if self.application:
            advise_host(self.application)
            if self.application.user_integration_config:  # or Discord would refuse all the commands
                self.tree.allowed_installs.user = self.tree.allowed_contexts.private_channel = True
        self._composer.command_ids = await sync_commands(self.tree, self.host)
        self.timers.start()
        if self._wants_card_faces:
            self._composer.faces.start(self, self.host.games.values())

    async def replace_games(self, games: Mapping[str, Game]) -> None:
        """For the playground, whose author has changed the rules. Open tables go on with the new ones."""
        self.host.games.clear()
        self.host.games.update(games)
        self.tree.clear_commands(guild=None)
        self._add_commands()
        self._composer.command_ids = await sync_commands(self.tree, self.host)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        shard_id = shard_id or 0
        if self.shard_ids and len(self.shard_ids) < self.shard_count:
            await asyncio.sleep(seconds_until_turn(shard_id, self.shard_count, self.host.clock()))
        else:
            await super().before_identify_hook(shard_id, initial=initial)
        self._membership.forget_shard(shard_id)

    async def finish_work(self) -> None:
        """Work that is given up leaves nothing half done, since a move is one transaction."""
        parts = (self.gate.close(), self.timers.stop(), self._membership.stop(), self._composer.faces.stop())
        stopping = [asyncio.create_task(part) for part in parts]
        # Not `wait_for`, which would wait for the cancelled work to end, however long that takes.
        done, late = await asyncio.wait(stopping, timeout=LONGEST_SHUTDOWN_SECONDS)
        if late:
            log.warning("giving up on the work that has not ended in %s seconds", LONGEST_SHUTDOWN_SECONDS)
        for task in late:
            task.cancel()
        for task in done:
            task.result()
        await self.keeper.stop()

    async def answer(self, event: discord.Interaction, name: str, handle: Handle, private: bool) -> None:
        started = time.perf_counter()
        if self.gate.is_repeat(event.id):
            _log_interaction(event, name, "ignored", started)
            return
        interaction = read_interaction(event, self.host)
        reply = Reply(event, self.keeper.outbox, self.host.now(), private)
        reply.token.is_private_only = interaction.origin.is_unseen
        channel_id = interaction.origin.channel_id
        self.keeper.outbox.is_guest_in[channel_id] = interaction.origin.is_guest
        try:
            self.gate.require_room(channel_id)
            self.gate.count(event.user.id)
        except Refused as refusal:
            outcome, answer = explain(interaction, name, refusal)
            await self._deliver(interaction, reply, answer)
        else:
            with self.gate.working(channel_id):
                outcome = await self._handle(interaction, reply, name, handle)
        telemetry.INTERACTIONS.labels(name, outcome).inc()
        telemetry.ANSWER_SECONDS.observe(time.perf_counter() - started)
        _log_interaction(event, name, outcome, started)

    async def suggest(
        self, event: discord.Interaction, find: Callable[[Interaction], Awaitable[list[str]]]
    ) -> list[str]:
        started = time.perf_counter()
        interaction = read_interaction(event, self.host)
        try:
            self.gate.require_room(interaction.origin.channel_id)
            with self.gate.working(interaction.origin.channel_id):
                outcome, found = "ok", await find(interaction)
        except Exception as error:
            outcome, _ = explain(interaction, "autocomplete", error)
            found = []
        _log_interaction(event, "autocomplete", outcome, started)
        return found

    async def announce(self, news: News) -> None:
        outbox = self.keeper.outbox
        match news:
            case Reminder(table, seconds_left):
                self._showing.remind(table, seconds_left)
            case Closing():
                self._showing.close(news)
            case NewSeason(server_id, season, channel_id):
                guild = self.get_guild(server_id)
                t = Texts(season.settings.language or (guild.preferred_locale.value if guild else ""))
                outbox.send(Outgoing(channel_id, season_screen(news, t)))
            case _:
                self._showing.update(news)
        while len(outbox.working) > MOST_BEHIND:
            await asyncio.sleep(0.1)

    async def on_interaction(self, event: discord.Interaction) -> None:
        if event.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            handler, args = read_custom_id(pressed_custom_id(event))
            await self.answer(
                event, handler.__name__, lambda interaction: handler(interaction, *args), private=False
            )

    async def on_ready(self) -> None:
        log.info("ready in %d %s", len(self.guilds), "server" if len(self.guilds) == 1 else "servers")

    async def on_shard_connect(self, shard_id: int) -> None:
        await self._membership.shard_connected(shard_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._welcome(guild)
        await self._membership.joined(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._membership.removed(guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._welcome(guild)  # which may have added the bot before it first ran
        await self._membership.channels_listed(guild)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._membership.drop_deleted_channels(channel.guild)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await running.lose_thread(self.host, event.thread_id)

    async def on_error(self, event: str, /, *_: object, **__: object) -> None:
        if isinstance(error := sys.exception(), StoreError):
            log.warning("%s could not use the database: %s", event, error)
        else:
            log.exception("%s failed", event)

    async def _handle(self, interaction: Interaction, reply: Reply, name: str, handle: Handle) -> str:
        """Returns the outcome's name."""
        try:
            outcome, answer = "ok", await handle(interaction)
        except Exception as error:
            outcome, answer = explain(interaction, name, error)
        try:
            await self._deliver(interaction, reply, answer)
        except Exception as error:  # a table is drawn only now, and a game's texts may be at fault
            outcome, answer = explain(interaction, name, error)
            await self._deliver(interaction, reply, answer)
        return outcome

    async def _deliver(self, interaction: Interaction, reply: Reply, answer: Answer) -> None:
        match answer:
            case Shown():
                await self._showing.answer(interaction, reply, answer)
            case Question():
                await reply.ask(answer)
            case Screen():
                await reply.send(answer)
        for table in interaction.to_announce:
            # An erasure reaches every server, but only a table's own process knows its messages.
            if is_on_shards(table.shard_key, self._own_shards()):
                self._showing.update(table)
        if interaction.wants_a_checkup and reply.token.is_acknowledged:
            interaction.wants_a_checkup = False
            await Checkup(interaction, reply, self.keeper.outbox).run()

    async def _welcome(self, guild: discord.Guild) -> None:
        if (welcome := welcome_for(guild)) and await upkeep.note_if_new(self.host, guild.id):
            self.keeper.outbox.send(welcome)

    def _add_commands(self) -> None:
        host = self.host
        for game in host.games.values():
            self.tree.add_command(game_commands(game, with_stakes=host.allows_betting))
        for command in own_commands(host.allows_betting):
            if command.name in host.games:
                log.warning("a game keeps the name /%s, so the bot's own command is left out", command.name)
            else:
                self.tree.add_command(command)

    def _own_shards(self) -> Shards:
        shard_ids: Sequence[int] | None = self.shard_ids
        return (self.shard_count, shard_ids) if shard_ids else ONE_SHARD


def _unless_about_suggestions(record: logging.LogRecord) -> bool:
    """discord.py logs failed suggestions with the person's id, which no erasure would reach."""
    if "autocomplete" not in str(record.msg) or not record.exc_info:
        return True
    error = record.exc_info[1]
    if isinstance(error, UNDELIVERED):
        note_undelivered(error)
    else:
        log.warning("suggestions did not fit their command: %s", type(error).__name__)
    return False


logging.getLogger("discord.app_commands.tree").addFilter(_unless_about_suggestions)


class Tree(app_commands.CommandTree[Tapete]):
    async def on_error(self, event: discord.Interaction[Tapete], error: app_commands.AppCommandError) -> None:
        """Reached when discord.py cannot fit a command to its handler, as with one from before an upgrade."""

        async def refuse(_: Interaction) -> Screen:
            log.warning("a command did not fit: %s", type(error).__name__, exc_info=error.__cause__)
            raise Refused("outdated")

        if event.type is discord.InteractionType.application_command:
            await self.client.answer(event, "unknown", refuse, private=True)
