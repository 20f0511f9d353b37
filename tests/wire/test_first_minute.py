import logging
from datetime import UTC, datetime, timedelta

import pytest
from discord import Permissions

from bot.chat import checkup
from bot.playground.discord.messages import is_private
from tests.faults.api import EDIT, POST
from tests.faults.rig import until
from tests.support.messages import text_of


async def report_of(wire):
    await wire.slash(wire.ana, "house test")
    [report] = [each for each in wire.messages if each["embeds"]]
    assert is_private(report)
    return text_of(report)


def marks(report):
    return "".join(line[0] for line in report.splitlines() if line[:1] in ("✅", "❌", "➖"))


async def test_the_log_says_when_it_is_ready_and_an_old_server_gets_no_welcome(offline, caplog):
    caplog.set_level(logging.INFO)
    offline.stand_in.server("another")
    async with offline.serving() as wire:
        late = wire.stand_in.channel(wire.stand_in.server("late"), "general")
        await wire.slash(wire.ana, "chips balance", late)
    assert "ready in 2 servers" in caplog.messages
    assert wire.api.count(POST) == 0


@pytest.mark.parametrize("closed", [0, 1, 3])
async def test_a_new_server_gets_one_welcome_where_the_bot_may_post(wire, closed):
    server = wire.stand_in.server("new", "es-ES")
    first, second, server.system_channel = (wire.stand_in.channel(server, name) for name in "abc")
    by_choice = [server.system_channel, *sorted([first, second], key=lambda each: each.id)]
    for channel in by_choice[:closed]:
        channel.bot_permissions &= ~Permissions(send_messages=True).value
    for _ in range(2):
        await wire.stand_in.add_bot(server)
    await wire.slash(wire.ana, "chips balance")
    assert [len(each.messages) for each in by_choice] == [int(place == closed) for place in range(3)]
    assert wire.stand_in.rate_limits.invalid_requests == 0
    for wire.channel in by_choice[closed:][:1]:
        assert "Pick one" in text_of(await wire.press(wire.ben, *wire.messages, "Jugar"))
        assert "Juegos de mesa" in text_of(wire.messages[0])


@pytest.mark.parametrize("may_delete_threads", [False, True])
async def test_the_test_tries_everything_and_tidies_up(offline, may_delete_threads):
    offline.channel.bot_permissions |= Permissions(manage_threads=may_delete_threads).value
    seen = []
    offline.stand_in.messages.watchers.append(lambda _, message: seen.append(message))
    async with offline.serving() as wire:
        faces = wire.client._composer.faces
        faces._markup = dict.fromkeys(("ace_of_clubs", "king_of_diamonds", "queen_of_hearts"), "<:card:1>")
        report = await report_of(wire)
    assert (marks(report), "Everything works" in report) == ("✅" * 8, True)
    assert len(wire.messages) == 1
    assert [each.archived for each in wire.server.channels if each.parent] == [True] * (
        not may_delete_threads
    )
    assert any(each["mentions"] for each in seen)
    assert any(each["attachments"] for each in seen)


@pytest.mark.parametrize(
    ("lacking", "expected", "remedy"),
    [
        ("send_messages", "✅✅❌➖➖➖✅✅", "Send Messages (in Threads too)"),
        ("embed_links", "✅✅❌➖➖➖✅✅", "Embed Links"),
        ("view_channel", "✅✅❌➖➖➖❌✅", "View Channel"),
        ("create_public_threads", "✅✅✅✅✅❌❌✅", "Create Public Threads"),
        ("send_messages_in_threads", "✅✅✅✅✅❌❌✅", "Send Messages in Threads"),
    ],
)
async def test_the_test_names_the_permission_that_is_lacking(wire, lacking, expected, remedy):
    wire.channel.bot_permissions &= ~Permissions(**{lacking: True}).value
    report = await report_of(wire)
    assert (marks(report), remedy in report) == (expected, True)


async def test_the_test_in_a_server_with_only_the_commands_gives_the_invite(offline):
    offline.server.has_bot = False
    async with offline.serving() as wire:
        assert "oauth2/authorize" in await report_of(wire)
    assert wire.stand_in.rate_limits.invalid_requests == 0


async def test_the_report_arrives_even_if_edits_are_refused_and_posts_hang(wire, monkeypatch):
    monkeypatch.setattr(checkup, "LONGEST_TRY_SECONDS", 1)
    with wire.api.failing(EDIT, 400, 200000), wire.api.silent(POST, times=1):
        await wire.slash(wire.ana, "house test")
        await until(lambda: any(each["embeds"] for each in wire.messages), "the report")
    report = text_of(wire.messages[-1])
    assert (marks(report)[:3], "code 200000" in report, "slow or failing" in report) == ("✅❌❌", True, True)


async def test_a_server_that_added_the_bot_before_it_first_ran_is_welcomed_once(offline):
    offline.server.joined_at = (datetime.now(UTC) - timedelta(hours=1)).isoformat()
    for _ in range(2):
        async with offline.serving() as wire:
            await wire.settled()
    assert wire.api.count(POST) == 1
