"""What the bot asks of Discord before it serves, and what it tells the host."""

import asyncio
import logging
from itertools import pairwise

import pytest

from bot.chat import startup
from bot.chat.client import Tapete
from bot.chat.startup import SyncRefused
from bot.store.queries import house as house_queries
from tests.faults.api import SYNC
from tests.faults.rig import text

LAUNCH = {
    "id": "1",
    "type": 4,
    "name": "launch",
    "description": "Launch an activity",
    "description_localizations": {"es-ES": "Abre una actividad"},
    "handler": 2,
}
BAD_FORM = {
    "message": "Invalid Form Body",
    "errors": {"0": {"description": {"_errors": [{"code": "BASE_TYPE_BAD_LENGTH", "message": "Too long."}]}}},
}


def link(*scopes):
    return {"scopes": ["applications.commands", *scopes], "permissions": "0"}


def guild_install(*scopes):
    return {"integration_types_config": {"0": {"oauth2_install_params": link(*scopes)}}}


def warnings(caplog):
    ours = [record for record in caplog.records if record.name.startswith("bot.")]
    return [record.getMessage() for record in ours if record.levelno >= logging.WARNING]


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        (guild_install("bot"), []),
        (guild_install(), ["scope `bot`"]),
        ({"install_params": link()}, ["scope `bot`"]),
        (guild_install() | {"custom_install_url": "https://tapete.example/"}, []),
        ({"interactions_endpoint_url": "https://tapete.example/"}, ["Interactions Endpoint URL"]),
        ({"bot_require_code_grant": True}, ["Requires OAuth2 Code Grant"]),
    ],
)
async def test_the_start_warns_of_portal_settings_that_spoil_play(offline, caplog, settings, named):
    offline.stand_in.portal.settings = settings
    async with offline.serving():
        for warning, name in zip(warnings(caplog), named, strict=True):
            assert name in warning


async def test_an_entry_point_command_is_kept_whole_and_causes_no_second_sync(offline):
    offline.stand_in.portal.commands = [LAUNCH]
    for _ in range(2):
        async with offline.serving() as wire:
            assert "</acey " in text(await wire.slash(wire.ana, "acey rules"))
    [kept] = [command for command in offline.stand_in.portal.commands if command["type"] == 4]
    assert kept | {"id": "1"} == LAUNCH | {"application_id": kept["application_id"]}
    assert offline.api.count(SYNC) == 1


@pytest.mark.parametrize(
    ("status", "code", "body", "reason", "permanent"),
    [
        (400, 50035, BAD_FORM, "Invalid Form Body In 0.description: Too long", True),
        (400, 50240, {"message": "Keep the Entry Point."}, "Keep the Entry Point", True),
        (429, 0, {"retry_after": 7200}, "Rate limited, or silent, for more than 1.5 seconds", False),
        (429, 30034, {"retry_after": 0}, "Planted", False),
        (503, 0, {"message": ""}, "No reason given", False),
    ],
)
async def test_a_refused_sync_gives_status_code_and_reason(
    offline, monkeypatch, status, code, body, reason, permanent
):
    if body.get("retry_after"):
        monkeypatch.setattr(startup, "LONGEST_WAIT_SECONDS", 1.5)
    with offline.api.failing(SYNC, status, code, body), pytest.raises(SyncRefused) as refusal:
        async with offline.serving():
            pass
    assert str(refusal.value) == f"Discord refused the commands (status {status}, code {code}): {reason}."
    assert refusal.value.permanent is permanent


@pytest.mark.long
async def test_an_upgrade_whose_sync_must_wait_serves_the_old_commands(offline, monkeypatch, caplog):
    async with offline.serving():
        await house_queries.note_synced(offline.host.db, "an older release's")
    with monkeypatch.context() as patch, offline.api.failing(SYNC, 429, body={"retry_after": 7200}):
        patch.setattr(startup, "LONGEST_WAIT_SECONDS", 1.5)
        async with offline.serving() as wire:
            assert "</acey " in text(await wire.slash(wire.ana, "acey rules"))
    [warning] = warnings(caplog)
    assert "status 429" in warning
    async with offline.serving():
        assert offline.api.count(SYNC) == 3


@pytest.mark.parametrize("count", [2, 3, 8])
async def test_shards_in_separate_processes_log_in_five_seconds_apart(host, monkeypatch, count):
    async def pass_time(seconds):
        assert seconds < 55  # discord.py gives a login a minute
        host.clock.now += seconds

    clients = [Tapete(host, 1, shard_count=count, shard_ids=[each]) for each in range(count)]
    monkeypatch.setattr(asyncio, "sleep", pass_time)
    for start in range(0, 60, 7):
        for lag in (0, 0.4, 5):  # between the processes' starts
            logins = []
            for shard, client in enumerate(clients):
                host.clock.now = start - shard * lag
                await client.before_identify_hook(shard, initial=True)
                logins.append(host.clock.now)
            assert all(later - earlier >= 5 for earlier, later in pairwise(sorted(logins)))
