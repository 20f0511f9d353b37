"""Tournaments and planned nights, as Discord sees them."""

import pytest
from discord import Permissions

from bot.chat import organiser
from bot.host import nights
from bot.host.tournaments import running
from bot.limits import HOUR
from bot.playground.discord.messages import is_private
from tests.faults.api import POST
from tests.faults.rig import until
from tests.support.messages import text_of

THREAD = r"POST .*/threads"
SHARDS = 1, [0]


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(organiser, "SECONDS_AFTER_A_FAILURE", 0.05)
    monkeypatch.setattr(organiser, "LONGEST_POST_SECONDS", 0.05)


def posts(wire, title):
    return [each for each in wire.messages if title in text_of(each) and not is_private(each)]


def threads(wire):
    return [each for each in wire.server.channels if each.parent]


async def rested(wire):
    """Waits until no tournament is due, and returns its one message."""

    async def is_resting():
        return not await running.due(wire.host, SHARDS, 1)

    await until(is_resting, "the tournament to be tended")
    await wire.settled()
    [board] = posts(wire, "🏆")
    return board


async def signed_up(wire, game="four", entry="100"):
    await wire.slash(wire.ana, "tournament open", game=game, entry=entry)
    for person in (wire.ana, wire.ben):
        await wire.press(person, await rested(wire), "Enter")
    return await rested(wire)


async def test_one_message_follows_the_tournament_and_links_to_its_table(wire):
    assert "Entered (2): **Ana**, **Ben**" in text_of(await signed_up(wire))
    await wire.slash(wire.ana, "tournament start")
    board = await rested(wire)
    [thread] = threads(wire)
    assert (thread.name, thread.is_private, f"<#{thread.id}>" in text_of(board)) == (
        "Four in a Row 1 · table 1",
        False,
        True,
    )
    call, table = thread.messages.values()
    assert f"<@{wire.ben.id}>" in call["content"]
    assert table["components"]
    assert f"Your table is in <#{thread.id}>" in text_of(
        await wire.slash(wire.ben, "tournament standings", thread)
    )
    await wire.slash(wire.ben, "four resign", thread)
    assert "🥇 **Ana** · collects 200\n🥈 **Ben**" in text_of(await rested(wire))
    assert f"<#{wire.channel.id}>" in [*thread.messages.values()][-1]["content"]


@pytest.mark.parametrize("lacking", ["create_public_threads", "send_messages_in_threads", "send_messages"])
async def test_without_a_permission_it_says_so_before_anyone_pays(wire, lacking):
    await wire.slash(wire.ana, "tournament open", game="four", entry="100")
    board = await rested(wire)
    wire.channel.bot_permissions &= ~Permissions(**{lacking: True}).value
    for refused in (
        await wire.press(wire.ben, board, "Enter"),
        await wire.slash(wire.ben, "tournament open", game="chess"),
    ):
        assert "Create Public Threads" in refused["content"]
    assert "1,000" in (await wire.slash(wire.ben, "chips balance"))["content"]


async def test_a_thread_cannot_hold_one_and_only_an_admin_adds_a_prize(wire):
    thread = wire.stand_in.channel(wire.server, "aside", wire.channel)
    assert (
        "ordinary text channel"
        in (await wire.slash(wire.ana, "tournament open", thread, game="four"))["content"]
    )
    assert (
        "Manage Server" in (await wire.slash(wire.ben, "tournament open", game="four", prize="5"))["content"]
    )
    assert "`chess`" in (await wire.slash(wire.ben, "tournament open", game="blackjack"))["content"]


async def test_a_thread_that_is_refused_calls_it_off(wire):
    await signed_up(wire)
    with wire.api.failing(THREAD, 403, 50013):
        await wire.slash(wire.ana, "tournament start")
        assert "Every entry has gone back" in text_of(await rested(wire))
    assert wire.api.count(THREAD) == 1


async def test_a_thread_whose_answer_was_lost_is_not_made_twice(wire):
    await signed_up(wire)
    with wire.api.failing(THREAD, 503, takes_effect=True):
        await wire.slash(wire.ana, "tournament start")
        await rested(wire)
    [thread] = threads(wire)
    assert len(thread.messages) == 2


@pytest.mark.parametrize("is_told", [True, False])
async def test_a_game_whose_thread_is_deleted_starts_again_in_another(wire, is_told):
    await signed_up(wire)
    await wire.slash(wire.ana, "tournament start")
    await rested(wire)
    [thread] = threads(wire)
    if is_told:
        await wire.stand_in.delete_thread(thread)
    else:
        wire.stand_in.delete_channel(thread)
        wire.skip(15)
    await until(lambda: threads(wire) and len(threads(wire)[0].messages) > 1, "a new table")
    assert wire.api.count(THREAD) == 2
    await wire.slash(wire.ben, "four resign", threads(wire)[0])
    assert "collects 200" in text_of(await rested(wire))


async def test_its_message_is_posted_again_if_deleted_and_is_taken_up_after_a_restart(offline):
    async with offline.serving() as wire:
        wire.stand_in.delete(wire.channel, await signed_up(wire))
        await wire.slash(wire.ben, "tournament leave")
        board = await rested(wire)
    async with offline.serving() as wire:
        await wire.press(wire.ben, board, "Enter")
        again = await rested(wire)
    assert (again["id"], "Entered (2)" in text_of(again)) == (board["id"], True)


async def test_a_planned_night_is_announced_once_starts_by_itself_and_pings_nobody(wire):
    await wire.slash(wire.ana, "house timezone", zone="Madrid")
    answer = await wire.slash(wire.ana, "night start", starts="viernes 8pm", weekly=True)
    eight = wire.host.now() + 11 * HOUR
    assert f"<t:{eight}:F>" in text_of(answer)
    wire.skip(10 * HOUR)
    await until(lambda: len(posts(wire, "is coming")) == 2, "the announcement")
    wire.skip(HOUR)
    await until(lambda: posts(wire, "Game night 1"), "the night")
    wire.skip(3 * HOUR)
    await until(lambda: posts(wire, "podium"), "the podium")
    assert [len(posts(wire, each)) for each in ("is coming", "Game night 1", "<@")] == [2, 2, 0]
    await wire.press(wire.ana, await wire.slash(wire.ana, "night end"), "Call off 1")
    assert "No game night is under way" in (await wire.slash(wire.ana, "night end"))["content"]


@pytest.mark.long
async def test_a_podium_is_posted_when_discord_is_back(wire):
    await wire.slash(wire.ana, "night start", hours=1)
    with wire.api.failing(POST, 503):
        wire.skip(HOUR)
        await until(lambda: wire.api.count(POST) > 3, "some tries")
        await wire.settled()  # by when the outbox has given up
    wire.skip(nights.SECONDS_TO_POST)
    await until(lambda: posts(wire, "podium"), "the podium")
    assert len(posts(wire, "podium")) == 1


async def test_results_are_taken_in_while_a_thread_waits_for_its_rate_limit(wire, monkeypatch):
    monkeypatch.setattr(organiser, "LONGEST_THREAD_SECONDS", 0.05)
    await signed_up(wire)
    for name in ("Cy", "Dee"):
        await wire.slash(wire.stand_in.person(name), "tournament join")
    with wire.api.delaying(THREAD, one_in=2):
        await wire.slash(wire.ana, "tournament start")
        await until(lambda: threads(wire) and len(threads(wire)[0].messages) == 2, "the first table")
        [thread] = threads(wire)
        [call] = [each for each in thread.messages.values() if each["mentions"]]
        await wire.slash(wire.stand_in.people[int(call["mentions"][0]["id"])], "four resign", thread)
        await until(lambda: posts(wire, "goes on"), "the result")
    assert "▶️" in text_of(await rested(wire))
    assert wire.api.count(THREAD) == 2


async def test_a_move_typed_in_the_tournaments_channel_is_sent_to_the_players_table(wire):
    await signed_up(wire)
    await wire.slash(wire.ana, "tournament start")
    await rested(wire)
    [thread] = threads(wire)
    assert f"your table is in <#{thread.id}>" in text_of(await wire.slash(wire.ben, "four drop", column=1))
    assert not is_private(await wire.slash(wire.ben, "four start"))


async def test_a_sign_up_says_so_while_the_house_rules_forbid_it(wire):
    def can_be_entered(board):
        return not board["components"][0]["components"][0].get("disabled")

    assert can_be_entered(await signed_up(wire))
    await wire.slash(wire.ana, "house betting", switch="off")
    board = await rested(wire)
    assert ("no longer allow it" in text_of(board), can_be_entered(board)) == (True, False)
    assert "Betting is switched off" in text_of(await wire.slash(wire.ana, "tournament start"))
    await wire.slash(wire.ana, "house betting", switch="on")
    board = await rested(wire)
    assert ("no longer allow it" in text_of(board), can_be_entered(board)) == (False, True)
