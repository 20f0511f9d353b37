"""A toy bot, so that the playground is tested apart from the games."""

import asyncio
import io
import time
from contextlib import asynccontextmanager
from types import SimpleNamespace

import discord
import pytest
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket

from bot.playground.discord.standin import StandIn
from bot.playground.terminal import feed, prompt
from tests.playground.caller import calling


class Press(discord.ui.DynamicItem[discord.ui.Button], template="(?P<action>count|pass|off)"):
    def __init__(self, action):
        super().__init__(discord.ui.Button(label=action.title(), custom_id=action, disabled=action == "off"))

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls(match["action"])

    async def callback(self, interaction):
        if self.custom_id == "count":
            async with interaction.client.noting_errors():
                await interaction.response.edit_message(content=f"{interaction.message.content}+")
        else:
            await interaction.response.defer()
            await interaction.followup.send("Passed", view=presses())
            await interaction.delete_original_response()


def presses():
    view = discord.ui.View(timeout=None)
    for action in ("count", "off", "pass"):
        view.add_item(Press(action))
    return view


class Flavours(discord.ui.View):
    @discord.ui.button(label="Other…")
    async def other(self, interaction, button):
        await interaction.response.send_modal(Wish())

    @discord.ui.select(
        placeholder="Pick one",
        options=[
            discord.SelectOption(label="Lime", value="lime", description="Sour"),
            discord.SelectOption(label="Fig", value="fig"),
        ],
    )
    async def pick(self, interaction, menu):
        if interaction.user.name == "Cy":
            await interaction.response.send_message("Not for you", ephemeral=True)
        else:
            await interaction.response.edit_message(content=menu.values[0])

    @discord.ui.button(label="Close", row=2)
    async def close(self, interaction, button):
        await interaction.response.edit_message(content="Closed", view=None)


class Wish(discord.ui.Modal, title="Your wish"):
    flavour = discord.ui.Label(
        text="Flavour", component=discord.ui.TextInput(placeholder="Any", max_length=8)
    )

    async def on_submit(self, interaction):
        await interaction.response.edit_message(content=self.flavour.component.value)


class Spanish(app_commands.Translator):
    async def translate(self, string, locale, context):
        return {"Very hot": "Muy picante"}.get(string.message) if locale.value == "es-ES" else None


def toy_commands():
    toy = app_commands.Group(name="toy", description="Toys")
    heats = [
        app_commands.Choice(name="Mild", value="mild"),
        app_commands.Choice(name="Very hot", value="hot"),
    ]
    sizes = [app_commands.Choice(name=size, value=size) for size in ("small", "large")]

    @toy.command()
    async def say(interaction, text: str, private: bool = False):
        async with interaction.client.noting_errors():
            await interaction.response.send_message(text, ephemeral=private)

    @say.autocomplete("text")
    async def endings(interaction, typed: str):
        return [app_commands.Choice(name=f"{typed}!", value=f"{typed}!")]

    @toy.command()
    @app_commands.choices(heat=heats, size=sizes)
    async def order(interaction, heat: str = "-", size: str = "-", count: app_commands.Range[int, 1, 9] = 1):
        await interaction.response.send_message(f"{heat} {size} {count}")

    @toy.command()
    async def give(interaction, player: discord.User, amount: int, where: discord.TextChannel | None = None):
        await interaction.response.send_message(f"{player.mention} {amount} {where and where.mention}")

    @toy.command()
    async def who(interaction):
        facts = (
            interaction.user.name,
            interaction.locale,
            interaction.guild_locale,
            interaction.channel.type,
        )
        await interaction.response.send_message(" ".join(map(str, facts)))

    @toy.command()
    async def board(interaction, private: bool = False):
        description = f"⬛1️⃣2️⃣\n1️⃣🐭⬜\n-# **Ends** <t:{int(time.time()) + 600}:R>"
        embed = discord.Embed(title="Board", description=description, colour=0x2E8B57).set_footer(text="Foot")
        await interaction.response.send_message("0", embed=embed, view=presses(), ephemeral=private)

    @toy.command()
    async def slow(interaction, remove: bool = False):
        await interaction.response.defer()
        if remove:
            await interaction.delete_original_response()
        await interaction.followup.send("Done", ephemeral=True)

    @toy.command()
    async def menu(interaction, private: bool = False):
        await interaction.response.send_message("Flavours", view=Flavours(), ephemeral=private)

    @toy.command()
    async def export(interaction):
        await interaction.response.send_message(file=discord.File(io.BytesIO("añil".encode()), "data.txt"))

    @app_commands.command()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_contexts(guilds=True)
    async def boss(interaction):
        await interaction.response.send_message(str(interaction.permissions.manage_guild))

    @toy.command()
    async def wear(interaction, role: discord.Role):
        await interaction.response.send_message(f"{role.mention} {role in interaction.user.roles}")

    @toy.command()
    async def thread(interaction, name: str):
        made = await interaction.channel.create_thread(name=name, type=discord.ChannelType.public_thread)
        await interaction.response.send_message(made.mention)

    return toy, boss


class Toy(discord.AutoShardedClient):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), guild_ready_timeout=0.01)
        self.errors = asyncio.Queue()
        self.tree = app_commands.CommandTree(self)
        self.add_dynamic_items(Press)
        for command in toy_commands():
            self.tree.add_command(command)

    async def setup_hook(self):
        await self.tree.set_translator(Spanish())
        if not await self.tree.fetch_commands():
            await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip the five seconds that Discord wants between shards."""

    @asynccontextmanager
    async def noting_errors(self):
        try:
            yield
        except discord.HTTPException as error:
            self.errors.put_nowait(error.code)


@pytest.fixture
def connect(monkeypatch):
    @asynccontextmanager
    async def connect(standin, token=None):
        monkeypatch.setattr(discord.http.Route, "BASE", standin.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(standin.gateway_url))
        async with Toy() as toy:
            await toy.login(token or standin.token)
            running = asyncio.create_task(toy.connect())
            await toy.wait_until_ready()
            yield toy
        await running

    return connect


@pytest.fixture
async def standin():
    async with StandIn() as standin:
        yield standin


@pytest.fixture
async def call(standin):
    async with calling(standin) as call:
        yield call


@pytest.fixture
async def toy(standin, connect):
    standin.channel(standin.server("Playground"), "general")
    async with connect(standin) as toy:
        yield toy


@pytest.fixture
def pipe(standin, toy, monkeypatch, capsys):
    async def pipe(*lines):
        monkeypatch.setattr(feed, "QUIET_SECONDS", 0)
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
        await prompt.play(standin, SimpleNamespace(now=time.time, news=lambda _: []))
        return capsys.readouterr().out.splitlines()[3:]

    return pipe
