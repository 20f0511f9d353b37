"""Installed for a person: in friends' chats, and in a server that has not added the bot."""

import asyncio

import pytest

from bot.chat.send.kept import TOKEN_IS_OLD_SECONDS
from bot.host import chips, messages
from bot.host.amount import Amount
from bot.host.tables import unattended
from bot.limits import DAY, HOUR
from bot.playground.discord.messages import is_private
from bot.playground.discord.standin import NotOffered
from bot.store import schema
from bot.store.queries import tables as table_queries
from tests.faults.api import FOLLOW_UP
from tests.faults.offers import offers
from tests.faults.rig import until
from tests.support import desk
from tests.support.messages import text_of

BY_CHANNEL = r"\w+ .*/channels/.*"


@pytest.fixture
async def chat(offline):
    """Only Ana has installed the app. Whatever a test does, the bot must never try what it may not."""
    offline.stand_in.portal.settings["integration_types_config"]["1"] = {}
    offline.ana.has_installed, offline.cy = True, offline.stand_in.person("Cy", "es-ES")
    offline.channel = offline.stand_in.chat("friends", offline.ana, offline.ben, offline.cy)
    yield offline
    assert (offline.api.count(BY_CHANNEL), offline.stand_in.rate_limits.invalid_requests) == (0, 0)


def pings(wire):
    return [each for each in wire.messages if each["mentions"]]


async def pass_time(wire, seconds):
    """In steps, as the bot's timers would meet it."""
    for step in [60] * (seconds // 60) + [seconds % 60]:
        wire.skip(step)
        await wire.client.keeper.save()
        await wire.client.keeper.tend((2, [0]))
        await wire.settled()


async def test_an_application_that_allows_no_personal_install_works_as_before(wire):
    roots = wire.stand_in.portal.commands
    assert {(*each["integration_types"],) for each in roots} == {(0,)}
    assert {(*each["contexts"],) for each in roots} == {(0, 1), (0,)}


async def test_only_what_needs_no_server_is_offered(chat):
    async with chat.serving():
        kept_back = {
            each["name"] for each in chat.stand_in.portal.commands if 1 not in each["integration_types"]
        }
        assert kept_back == {"house", "night", "tournament"}
        with pytest.raises(NotOffered):
            await chat.slash(chat.ben, "help")


async def test_help_names_a_servers_commands_only_where_they_are_offered(chat):
    friends, in_a_server = chat.channel, chat.server.channels[0]
    async with chat.serving():
        for chat.channel, is_named in ((friends, False), (in_a_server, True)):
            page = text_of(await chat.press(chat.ana, await chat.slash(chat.ana, "help"), "Chips and more"))
            assert "/chips daily" in page
            assert [f"/{name}" in page for name in ("house", "night", "tournament")] == [is_named] * 3


@pytest.mark.long
async def test_three_finish_crazy_eights_by_tapping_while_a_token_expires(chat):
    people = {each.name: each for each in (chat.ana, chat.ben, chat.cy)}
    async with chat.serving():
        first = await chat.slash(chat.ana, "eights open", ante="10")
        for person in (chat.ben, chat.cy):
            await chat.press(person, chat.live_tables[-1], "Join")
        await chat.press(chat.ana, chat.hand_of(chat.ana), "Start")
        for _ in range(400):
            [table] = chat.live_tables
            if not await table_queries.open_tables(chat.host.db, chat.channel.id):
                break
            assert "Crazy Eights" in text_of(table)
            mover = people[text_of(table).partition("▶️ **")[2].partition("**")[0]]
            hand = [each for each in chat.seen_only_by(mover) if each["embeds"]][-1]
            move = next(each for each in offers(hand) if each.verb in ("play", "pass", "draw"))
            await pass_time(chat, 50)
            await chat.click(mover, hand, move.custom_id)
        assert "Rematch" in [each.label.partition(" ")[0] for each in offers(table)]
        assert table["id"] != first["id"]
        assert "further down" in chat.channel.messages[first["id"]]["content"]
        assert "1,020" in text_of(await chat.slash(chat.ana, "chips top"))


async def test_a_ping_is_a_follow_up_and_no_token_is_asked_for_a_sixth(chat):
    async with chat.serving():
        challenge = await chat.slash(chat.ana, "four challenge", opponent=chat.ben)
        assert pings(chat) == [challenge]
        table = await chat.press(chat.ben, challenge, "Accept")
        chat.skip(15)
        await until(lambda: len(pings(chat)) == 2, "a ping")
        await chat.settled()
        ping = pings(chat)[-1]
        assert f"<@{chat.ana.id}>, your turn" in ping["content"]
        await chat.click(chat.ana, table, offers(table)[0].custom_id)
        assert ping["id"] not in chat.channel.messages

        [kept] = chat.client.keeper._tables.values()
        sent = chat.api.count(FOLLOW_UP)
        for _ in range(12):
            chat.client._showing.remind(kept.table, 60)
            await chat.settled()
        assert chat.api.count(FOLLOW_UP) - sent == 5


async def test_a_table_that_the_bot_is_about_to_lose_says_so_and_the_next_tap_mends_it(chat):
    async with chat.serving():
        challenge = await chat.slash(chat.ana, "chess challenge", pace="slow")
        await chat.press(chat.ben, challenge, "Accept")
    async with chat.serving():
        await pass_time(chat, TOKEN_IS_OLD_SECONDS + 10)
        [table] = chat.live_tables
        assert "may be out of date" in table["content"]
        chat.skip(DAY)

        async def is_over():
            return not await table_queries.open_tables(chat.host.db, chat.channel.id)

        await until(is_over, "the time-out")
        await chat.click(chat.ana, table, offers(table)[0].custom_id)
        [table] = chat.live_tables
        assert (table["content"], "void" in text_of(table)) == ("", True)


async def test_a_chat_has_its_own_wallets_which_last_until_its_last_player_is_erased(chat):
    async with chat.serving():
        pair = chat.stand_in.chat("two", chat.ana, chat.ben)
        await chat.slash(chat.ana, "chips give", player=chat.ben, amount="all")
        assert "1,000" in (await chat.slash(chat.ana, "chips balance", pair))["content"]
        chat.ben.has_installed = True
        challenge = await chat.slash(chat.ben, "four challenge", stake="50")
        refused = await chat.press(chat.ana, challenge, "Accept")
        assert "200 chips" in (await chat.press(chat.ana, refused, "Daily"))["content"]
        await chat.press(chat.ana, await chat.slash(chat.ana, "privacy forget"), "Erase")
        assert "1,950" in (await chat.slash(chat.ben, "chips balance"))["content"]
        assert (await table_queries.load_by_seat(chat.host.db, pair.id, 0)).server is None
        await chat.press(chat.ben, await chat.slash(chat.ben, "privacy forget"), "Erase")
        assert (await table_queries.load_by_seat(chat.host.db, chat.channel.id, 0)).server is None


@pytest.mark.parametrize("may_use_external_apps", [True, False])
async def test_in_a_server_without_the_bot_a_game_is_played_from_one_message(chat, may_use_external_apps):
    chat.server.has_bot = chat.server.has_commands = False
    chat.channel, chat.ana.may_use_external_apps = (
        chat.stand_in.channel(chat.server, "games"),
        may_use_external_apps,
    )
    async with chat.serving():
        table = await chat.slash(chat.ana, "four start")
        for _ in range(2):
            before, table = table, await chat.click(chat.ana, table, offers(table)[0].custom_id)
            assert (table["id"], text_of(table) != text_of(before)) == (before["id"], True)
        assert is_private(table) != may_use_external_apps
        others = [each["content"] for each in chat.messages if each is not table]
        assert ["only you can see" in each for each in others] == [True] * (not may_use_external_apps)


@pytest.mark.parametrize("mishap", ["archived", "deleted"])
@pytest.mark.parametrize("then", ["a ping", "a move"])
async def test_a_slow_game_outlives_an_archived_thread_and_a_deleted_message(wire, mishap, then):
    wire.channel = thread = wire.stand_in.channel(wire.server, "our game", wire.channel)
    await wire.press(wire.ben, await wire.slash(wire.ana, "four challenge", pace="slow"), "Accept")
    wire.skip(HOUR)
    await until(lambda: pings(wire), "the first ping")
    await wire.settled()
    [table] = wire.live_tables
    if mishap == "archived":
        thread.archived = True
    else:
        wire.stand_in.delete(thread, table)
    if then == "a ping":
        wire.skip(21 * HOUR)
        await until(lambda: any("2 h left" in each["content"] for each in pings(wire)), "the last ping")
        await wire.settled()
    elif mishap == "archived":
        await wire.tap(wire.ana, table, offers(table)[0].label)
        await until(lambda: wire.live_tables[-1]["id"] != table["id"], "a new message")
        await wire.settled()
    else:
        await wire.slash(wire.ana, "four drop", column=1)
    [living] = wire.live_tables
    assert (living["id"] != table["id"], thread.archived) == (True, False)


async def test_a_ping_that_crosses_the_late_saving_of_the_last_one_leaves_one_table(wire, monkeypatch):
    await wire.press(wire.ben, await wire.slash(wire.ana, "four challenge", pace="slow"), "Accept")
    save, remind, row_was_read = messages.save, unattended.remind, asyncio.Event()

    async def save_late(*arguments):
        if pings(wire):
            await row_was_read.wait()
        await save(*arguments)

    async def remind_late(*arguments):
        reminder = await remind(*arguments)
        row_was_read.set()
        await wire.client.keeper.save()
        await wire.client.keeper.tend((2, [0]))
        return reminder

    monkeypatch.setattr(messages, "save", save_late)
    wire.skip(HOUR)
    await until(lambda: pings(wire), "the first ping")
    await wire.settled()
    monkeypatch.setattr(unattended, "remind", remind_late)
    wire.skip(21 * HOUR)
    await until(lambda: any("2 h left" in each["content"] for each in pings(wire)), "the last ping")
    await wire.settled()
    assert len(wire.live_tables) == 1


async def test_somebody_who_only_taps_is_led_to_a_game_of_their_own_and_to_a_seat_that_they_can_afford(chat):
    async with chat.serving():
        hand = await chat.slash(chat.ana, "reddog bet", amount="10")
        refused = await chat.click(
            chat.ben, hand, next(each for each in offers(hand) if each.verb in ("bet", "stand")).custom_id
        )
        page = await chat.press(chat.ben, await chat.press(chat.ben, refused, "All games"), "Red Dog")
        assert not is_private(await chat.press(chat.ben, page, "Play for 10"))

        table = await chat.slash(chat.ana, "holdem open", chips="500")
        await chips.give(
            chat.host, desk.origin(chat.cy.id, server=chat.channel.id), desk.person(9), Amount(700)
        )
        await chat.press(chat.cy, await chat.press(chat.cy, chat.channel.messages[table["id"]], "Join"), "")
        assert "**Cy** · 300" in text_of(chat.live_tables[-1])


@pytest.mark.parametrize("label", ["Refresh", "My hand"])
async def test_a_game_with_hands_that_ended_unseen_is_mended_by_a_tap(chat, label):
    async with chat.serving():
        await chat.slash(chat.ana, "eights open", computers=1)
        await chat.slash(chat.ana, "eights deal")
        await chat.host.db.execute(schema.tables.update().values(deadline=chat.host.now() + HOUR))
        await pass_time(chat, TOKEN_IS_OLD_SECONDS + 150)
        [table] = chat.live_tables
        while await table_queries.open_tables(chat.host.db, chat.channel.id):
            chat.skip(HOUR)
            await chat.settled()
        await chat.press(chat.ben, table, label)
        [table] = chat.live_tables
        assert (table["content"], offers(table)[0].label) == ("", "Rematch")


async def test_a_ping_is_never_sent_where_only_the_wrong_person_would_see_it(chat):
    chat.server.has_bot = chat.server.has_commands = False
    chat.channel = chat.stand_in.channel(chat.server, "games")
    chat.ben.has_installed, chat.ben.may_use_external_apps = True, False
    async with chat.serving():
        assert "nobody would see" in (await chat.slash(chat.ben, "four challenge"))["content"]
        challenge = await chat.slash(chat.ana, "four challenge")
        chat.skip(5)
        await chat.press(chat.ben, challenge, "Accept")
        [kept] = chat.client.keeper._tables.values()
        chat.client._showing.remind(kept.table, 60)
        await chat.settled()
        assert not any(map(is_private, pings(chat)))


async def test_a_game_begun_as_a_guest_gets_its_pings_once_the_server_adds_the_bot(offline):
    offline.stand_in.portal.settings["integration_types_config"]["1"] = {}
    offline.server.has_bot = offline.server.has_commands = False
    offline.ana.has_installed = True
    async with offline.serving() as wire:
        await wire.press(wire.ben, await wire.slash(wire.ana, "chess challenge", pace="slow"), "Accept")
        await wire.stand_in.add_bot(wire.server)
        await until(lambda: wire.client.get_guild(wire.server.id), "the bot to hear of it")
        await wire.settled()
        await wire.slash(wire.ana, "chess table")
        wire.skip(HOUR)
        await until(lambda: any("23 h left" in each["content"] for each in pings(wire)), "the ping")
        await wire.settled()
        assert sum("Chess" in text_of(each) for each in wire.live_tables) == 1


async def followed_by_next_ping(chat):
    chat.skip(15)
    await until(lambda: pings(chat), "a ping")
    await chat.settled()
    return int(pings(chat)[-1]["interaction_metadata"]["id"])


async def test_a_public_ping_never_follows_a_secret_move_which_it_would_name(chat):
    async with chat.serving():
        await chat.press(chat.ben, await chat.slash(chat.ana, "holdem open"), "Join")
        await chat.press(chat.ana, chat.hand_of(chat.ana), "Deal")
        chat.skip(1)
        secret = await chat.tap(chat.ben, chat.hand_of(chat.ben), "Call any")
        await chat.settled()
        assert await followed_by_next_ping(chat) != secret.id


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.long
async def test_nor_does_it_follow_a_typed_choice_whose_options_it_might_show(chat, restart):
    async with chat.serving():
        await chat.press(chat.ben, await chat.slash(chat.ana, "werewolf open", computers=4), "Join")
        await chat.press(chat.ana, chat.hand_of(chat.ana), "Start")
        await chat.press(chat.ben, chat.hand_of(chat.ben), "Computer 1")
        chat.skip(1)
        last_choice = await chat.stand_in.slash(chat.ana, chat.channel, "werewolf choose", player="Ben")
        await until(lambda: "Day 1" in text_of(chat.live_tables[-1]), "the day")
        await chat.settled()
        followed = None if restart else await followed_by_next_ping(chat)
    if restart:
        async with chat.serving():
            followed = await followed_by_next_ping(chat)
    assert followed != last_choice.id


async def test_as_a_guest_a_servers_table_keeps_its_openers_language(chat):
    chat.server.has_bot = chat.server.has_commands = False
    chat.channel, chat.cy.has_installed = chat.stand_in.channel(chat.server, "games"), True
    async with chat.serving():
        challenge = await chat.slash(chat.cy, "four challenge", opponent=chat.ben)
        assert "Cuatro en Raya" in text_of(await chat.press(chat.ben, challenge, "Aceptar"))
