"""The application's settings, joining a server, roles, and places where only a person has installed it."""

import asyncio
from datetime import timedelta

import discord
import pytest

from bot.playground.discord.messages import DEFER, REPLY, is_private
from bot.playground.discord.standin import NotOffered
from tests.playground.caller import INVALID, OK, TEXT, event

BOTH = {"integration_types_config": {"0": {}, "1": {}}}
LINK = {"scopes": ["bot"], "permissions": "0"}


@pytest.fixture
def ana(standin):
    standin.portal.settings |= BOTH
    ana = standin.person("Ana")
    ana.has_installed = True
    return ana


async def test_commands_may_have_only_the_installs_that_the_application_allows(call):
    commands = [{"type": 1, "name": "ask", "description": "Ask", "integration_types": [0, 1]}]
    assert await call("PUT", "/applications/1/commands", commands) == INVALID
    assert await call("PATCH", "/applications/@me", BOTH) == OK
    assert await call("PUT", "/applications/1/commands", commands) == OK


async def test_a_private_application_has_no_link_and_cannot_make_itself_public(call):
    call.standin.portal.settings["bot_public"] = False
    for body in (
        {"install_params": LINK},
        {"integration_types_config": {"0": {"oauth2_install_params": LINK}}},
    ):
        assert await call("PATCH", "/applications/@me", body) == INVALID
    await call("PATCH", "/applications/@me", {"description": "Games", "bot_public": True})
    await call("GET", "/applications/@me")
    assert (call.last["description"], call.last["bot_public"]) == ("Games", False)


async def test_a_server_that_adds_the_bot_is_new_and_one_met_by_chance_is_old(standin, toy):
    new, old = standin.server("New"), standin.server("Old")
    new.has_bot, new.system_channel = False, standin.channel(new, "welcome")
    new.system_channel.bot_permissions &= ~discord.Permissions(send_messages=True).value
    joining = asyncio.ensure_future(toy.wait_for("guild_join", timeout=5))
    await standin.add_bot(new)
    guild = await joining
    assert not guild.system_channel.permissions_for(guild.me).send_messages
    assert discord.utils.utcnow() - guild.me.joined_at < timedelta(minutes=1)
    await (await standin.slash(standin.person("Ana"), standin.channel(old, "general"), "toy who")).answer()
    assert toy.get_guild(old.id).me.joined_at.year == 2020


async def test_a_member_has_only_the_roles_of_that_server(call):
    standin = call.standin
    here, elsewhere = standin.role(call.channel.server, "VIP"), standin.role(standin.server("Other"), "VIP")
    standin.person("Ana").roles |= {here, elsewhere}
    assert event(await call.command())["member"]["roles"] == [str(here.id)]


async def test_roles_in_the_terminal(pipe):
    lines = await pipe(
        ":role High Rollers", "/toy wear @high rollers", ":role high rollers", "/toy wear high rollers"
    )
    assert lines[1::3] == [
        "Ana now has the role @High Rollers.",
        "@High Rollers True",
        "Ana no longer has the role @High Rollers.",
        "@High Rollers False",
    ]


@pytest.mark.parametrize(("others", "kind"), [(["Ben"], 1), (["Ben", "Cy"], 3)])
async def test_in_a_chat_the_bot_has_only_tokens(call, ana, others, kind):
    standin, ben = call.standin, call.standin.person("Ben")
    standin.rate_limits.windows["token"] = 50, 2
    call.channel = standin.chat("friends", ana, *map(standin.person, others))
    exchange = await call.answered()
    [table] = call.channel.messages.values()
    press = event(await standin.click(ben, call.channel, table, "id"))
    assert (press["context"], press["channel"]["type"]) == (2, kind)
    assert press["authorizing_integration_owners"] == {"1": str(ana.id)}
    assert [await call.post(), await call.edit(table)] == [50001] * 2
    assert [await call.webhook(exchange, "POST", "", TEXT) for _ in range(6)] == [OK] * 5 + [40094]
    with pytest.raises(NotOffered, match="Ben"):
        await standin.slash(ben, call.channel, "ask")


@pytest.mark.parametrize("limit", [{"contexts": [0, 1]}, {"integration_types": [0]}])
async def test_a_command_must_be_meant_for_a_chat(call, ana, limit):
    call.channel = call.standin.chat("friends", ana)
    call.standin.commands["ask"].root.update(limit)
    with pytest.raises(NotOffered, match="/ask"):
        await call.command()


@pytest.mark.parametrize("kind", [REPLY, DEFER])
@pytest.mark.parametrize("may", [True, False])
async def test_without_use_external_apps_every_reply_is_private(call, ana, kind, may):
    call.channel.server.has_bot = call.channel.server.has_commands = False
    ana.may_use_external_apps = may
    exchange = await call.command()
    assert (event(exchange)["context"], event(exchange)["authorizing_integration_owners"]) == (
        0,
        {"1": str(ana.id)},
    )
    await call.callback(exchange, kind, TEXT, "?with_response=true")
    assert call.last["interaction"]["response_message_ephemeral"] is not may
    await call.webhook(exchange, "POST", "", TEXT)
    assert is_private(call.last) is not may


async def test_in_the_terminals_group_the_others_can_only_tap(pipe):
    lines = await pipe(":in group", "/toy board", ":as Ben", "/toy who", "1")
    assert "Only Ana has installed Tapete, so in this chat Ben can only tap its buttons." in lines
    assert lines[lines.index("Ben (group)> 1") + 2] == "0+"
