"""Whole ways through the real command, as a first-time host and two far-apart friends would take them."""

import re

import pytest

from bot.limits import HOUR
from bot.playground.discord.standin import StandIn
from tests.faults.offers import offers
from tests.faults.rig import until
from tests.support.messages import text_of
from tests.support.process import BotProcess, Sitting, tapete

pytestmark = pytest.mark.long


async def test_from_an_empty_folder_through_setup_and_the_test_to_a_finished_game(tmp_path):
    async with StandIn() as discord:
        discord.rate_limits.hasten(100)
        set_up = await tapete(tmp_path, "setup", DISCORD_TOKEN=discord.token, TAPETE_API_URL=discord.api_url)
        assert (set_up.returncode, "oauth2/authorize" in set_up.stdout) == (0, True)
        async with BotProcess(discord, tmp_path, "", DISCORD_TOKEN="") as bot:  # both come from the folder
            await until(lambda: "ready in 0 servers" in bot.log.read_text(), "the bot to be ready")
            assert 1 in discord.commands["four start"].root["integration_types"]
            server, ana = discord.server("club"), discord.person("Ana", admin=True)
            channel = discord.channel(server, "general")
            await discord.add_bot(server)
            await until(
                lambda: channel.messages and len(discord.portal.emoji) > 100, "a welcome, and the faces"
            )
            [welcome] = channel.messages.values()

            async def passes_its_test():
                answer = await (await discord.slash(ana, channel, "house test")).answer()
                await until(lambda: channel.messages[answer["id"]]["embeds"], "the report")
                return text_of(channel.messages[answer["id"]]).count("✅") == 8

            await until(passes_its_test, "the last faces")

            async def tap(message, label):
                button = next(each for each in offers(message) if label in each.label)
                return await (await discord.click(ana, channel, message, button.custom_id)).answer()

            table = await tap(await tap(await tap(welcome, "Play"), "Four in a Row"), "computer")
            while columns := [each.label for each in offers(table) if each.verb == "drop"]:
                table = await tap(table, columns[0])
            assert "🏆" in text_of(table)
            assert await bot.stop() == 0
        assert not re.search('"level": "(warning|error)"', bot.log.read_text().replace("Discord did not", ""))


@pytest.mark.parametrize(("place", "call"), [("general", "your turn. 6 h left."), ("group", "Refresh")])
async def test_a_slow_game_of_chess_runs_over_three_skipped_days(tmp_path, place, call):
    async with Sitting(tmp_path) as play:
        await play(":as Ben", f"Ana> :in {place}", "/chess challenge opponent:Ben stake:50 pace:slow")
        await play("Ben> [Accept]", f":skip {18 * HOUR}", "Ana> /chess move f3")
        assert "Your turn" not in await play("/tables")
        assert call in await play(f":skip {18 * HOUR}")
        await play("Ben> [♙ e7]", "[♙e5]", f":skip {18 * HOUR}")
        assert "Your turn" in await play("Ana> /tables")
        await play("/chess move g4", f":skip {18 * HOUR}")
        assert "🏆 Ben" in await play("Ben> [♕ d8]", "[♕h4]")
        assert "950" in await play("Ana> /chips balance")
