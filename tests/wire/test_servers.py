"""Servers and channels that come and go while the bot is not listening."""

import asyncio

import pytest

from bot.host import house, upkeep
from bot.limits import REMOVED_SERVERS_KEPT
from bot.store import retention
from bot.store.queries import tables as table_queries
from tests.faults.rig import buttons, text, until


async def log_in_again(wire):
    ready = asyncio.create_task(wire.client.wait_for("shard_ready"))
    await wire.stand_in.drop(resumable=False)
    await ready
    await wire.settled()


async def survives_pruning(wire):
    await retention.prune(wire.host.db, wire.host.now() + REMOVED_SERVERS_KEPT + 1)
    return (await table_queries.load_by_seat(wire.host.db, wire.server.id, wire.ana.id)).player is not None


@pytest.mark.both_databases
async def test_a_server_that_has_only_the_commands_is_not_taken_for_removed(offline):
    offline.server.has_bot = False
    async with offline.serving() as wire:
        await wire.slash(wire.ana, "chips daily")
    async with offline.serving() as wire:
        assert await survives_pruning(wire)


@pytest.mark.both_databases
@pytest.mark.parametrize("comes_back", [False, True])
async def test_a_removal_while_the_connection_was_down_is_noticed_at_the_next_login(wire, comes_back):
    await wire.slash(wire.ana, "chips daily")
    wire.server.has_bot = False
    await log_in_again(wire)
    wire.server.has_bot = comes_back
    await log_in_again(wire)
    assert await survives_pruning(wire) is comes_back


@pytest.mark.long
async def test_a_server_that_removes_the_bot_but_plays_on_keeps_its_data(wire):
    await wire.slash(wire.ana, "chips daily")
    wire.server.has_bot = False
    await log_in_again(wire)
    await wire.slash(wire.ana, "acey deal")
    await log_in_again(wire)
    assert await survives_pruning(wire)


@pytest.mark.long
async def test_a_server_first_seen_without_the_bot_can_add_it_and_remove_it(offline):
    """So it is with every server of the first release, which did not record who had the bot."""
    offline.server.has_bot = False
    async with offline.serving() as wire:
        await wire.slash(wire.ana, "chips daily")
        for wire.server.has_bot in (True, False):
            await log_in_again(wire)
        assert not await survives_pruning(wire)


async def test_an_allowed_channel_deleted_while_the_bot_was_down_is_dropped(offline):
    doomed = offline.stand_in.channel(offline.server, "doomed")
    async with offline.serving() as wire:
        await wire.slash(wire.ana, "house channels", doomed, change="add")
        await log_in_again(wire)
        assert f"<#{doomed.id}>" in text(await wire.slash(wire.ana, "acey deal"))
    offline.server.channels.remove(doomed)
    async with offline.serving() as wire:
        assert buttons(await wire.slash(wire.ana, "acey deal"), "bet")


async def test_a_server_that_adds_the_bot_does_not_wait_behind_those_of_a_login(wire, monkeypatch):
    listed = [wire.server, *(wire.stand_in.server(f"listed {number}") for number in range(20))]
    for server in listed:
        wire.stand_in.channel(server, "games")
    newcomer = wire.stand_in.server("newcomer")
    newcomer.has_bot, seen_to = False, []

    async def compare_slowly(host, server_id, existing):
        if not seen_to:
            arrival = asyncio.create_task(wire.client.wait_for("guild_join"))
            await wire.client.wait_for("shard_ready")
            await wire.stand_in.add_bot(newcomer)
            await arrival
        seen_to.append(server_id)

    async def note_present(host, server_id):
        seen_to.append(server_id)

    monkeypatch.setattr(house, "drop_deleted_channels", compare_slowly)
    monkeypatch.setattr(upkeep, "note_present", note_present)
    await log_in_again(wire)
    assert seen_to.index(newcomer.id) == 1
    assert set(seen_to) == {server.id for server in (*listed, newcomer)}


@pytest.mark.long
async def test_a_server_that_lists_no_channels_keeps_its_allowed_ones(wire):
    cards = wire.stand_in.channel(wire.server, "cards")
    await wire.slash(wire.ana, "house channels", cards, change="add")
    wire.server.channels.clear()
    await log_in_again(wire)
    assert f"<#{cards.id}>" in text(await wire.slash(wire.ana, "acey deal"))


async def test_a_table_that_an_erasure_leaves_on_another_shard_is_redrawn_only_by_that_shard(offline):
    stand_in = offline.stand_in
    far = stand_in.channel(stand_in.server("far", shard=1), "games")
    offline.skip(6)  # to the second shard's turn
    async with offline.serving(shard=1) as wire:
        table = await wire.slash(wire.ana, "four start", far)
    offline.skip(6)
    async with offline.serving(shard=0) as wire:
        await wire.press(wire.ana, await wire.slash(wire.ana, "privacy forget"), "Erase")
    assert "resigned" not in text(far.messages[table["id"]])
    offline.skip(6)
    async with offline.serving(shard=1):
        await until(lambda: "**Former player** resigned" in text(far.messages[table["id"]]), "the redrawing")
    assert list(far.messages) == [table["id"]]
