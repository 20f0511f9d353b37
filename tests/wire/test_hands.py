"""A private hand reaches its owner alone, and shows the table as it is or no cards at all."""

import logging
import re
import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock

import pytest

from bot.chat import gate
from bot.chat.send import keeper, reply
from bot.chat.send.kept import TOKEN_IS_OLD_SECONDS
from bot.host.core import ONE_SHARD
from bot.playground.discord.messages import is_private
from bot.screens import buttons, screen
from bot.store import backup
from bot.store.connect import parse_url
from tests.faults.api import CALLBACK, EDIT, POST
from tests.faults.offers import offers
from tests.faults.rig import answer, text, until
from tests.wire.conftest import labels

CARD = re.compile("[♣♦♥♠]")
EDITS, ORIGINAL = "PATCH .*", "GET .*/@original"
TURN_SECONDS, PING_SECONDS = 60, 15


def deal_of(message):
    return int(message["embeds"][0]["title"].rpartition("#")[2])


def own_cards(hand):
    return next(line for line in text(hand).splitlines() if line.startswith("## "))


def pings(wire):
    return [each for each in wire.messages if "<@" in each["content"]]


async def seat_two(wire, game="holdem"):
    await wire.slash(wire.ana, f"{game} open")
    await wire.slash(wire.ben, f"{game} join")


@pytest.fixture
async def dealt(wire):
    """Heads-up Hold'em, with Ana to move."""
    await seat_two(wire)
    await wire.press(wire.ana, wire.hand_of(wire.ana), "Deal")
    assert "Fold" in labels(wire.hand_of(wire.ana))
    return wire


async def fold_and_deal(wire):
    """Ana does both, and waits for nothing but her own answers."""
    folded = await answer(await wire.tap(wire.ana, wire.hand_of(wire.ana), "Fold"))
    await answer(await wire.tap(wire.ana, folded, "Deal"))


async def test_the_hand_is_the_whole_table_and_the_public_one_is_for_watching(dealt):
    [table], hand = dealt.live_tables, dealt.hand_of(dealt.ana)
    assert set(text(table).splitlines()) < set(text(hand).splitlines())
    assert (CARD.findall(text(table)), len(CARD.findall(own_cards(hand)))) == ([], 2)
    assert (deal_of(table), deal_of(hand)) == (1, 1)
    assert labels(table) == ["Join · 500", "My hand", "History", "🔒 Fair?"]


async def test_an_open_hand_is_remembered_however_many_tables_there_are(dealt, monkeypatch):
    monkeypatch.setattr(keeper, "TABLES_WITH_TOKENS", 0)
    await dealt.client.keeper.save()
    dealt.skip(keeper.SETTLED_SECONDS + 1)
    await dealt.client.keeper.tend((1, [0]))
    await dealt.press(dealt.ana, dealt.hand_of(dealt.ana), "Call")
    assert "Pot **20**" in text(dealt.hand_of(dealt.ben))


async def test_every_open_hand_and_the_table_follow_a_move(dealt):
    await dealt.press(dealt.ana, dealt.hand_of(dealt.ana), "Call")
    for message in (*dealt.live_tables, dealt.hand_of(dealt.ana), dealt.hand_of(dealt.ben)):
        assert "Pot **20**" in text(message)
    assert "Check" in labels(dealt.hand_of(dealt.ben))
    assert "Check" not in labels(dealt.hand_of(dealt.ana))


async def test_all_in_never_appears_where_another_button_has_been(dealt):
    last_rows = set()
    for person, label in [
        (dealt.ana, "Call"),
        (dealt.ben, "Pot"),
        (dealt.ana, "Fold"),
        (dealt.ana, "Deal"),
    ]:
        await dealt.press(person, dealt.hand_of(person), label)
        for hand in (dealt.hand_of(dealt.ana), dealt.hand_of(dealt.ben)):
            last_row = hand["components"][-1]["components"]
            last_rows.add(tuple(button["label"].rstrip(" ·0123456789") for button in last_row))
    assert last_rows == {("Leave", "History"), ("Leave", "History", "All in")}


@pytest.mark.parametrize("game", ["holdem", "eights"])
@pytest.mark.parametrize("status", [500, pytest.param(429, marks=pytest.mark.long)])
@pytest.mark.parametrize("is_deferred", [False, True])
@pytest.mark.long
async def test_no_hand_is_shown_to_the_channel_while_edits_fail(wire, monkeypatch, game, status, is_deferred):
    public = []
    wire.stand_in.messages.watchers.append(lambda _, each: None if is_private(each) else public.append(each))
    await wire.slash(wire.ana, f"{game} open")
    if is_deferred:
        monkeypatch.setattr(reply, "DEFER_AFTER_SECONDS", 0)
        monkeypatch.setattr(reply, "SOONEST_DEFER_SECONDS", 0)
    with wire.api.failing(EDITS, status, body={"retry_after": 0.2}):
        for person, verb in ((wire.ben, "join"), (wire.ana, "deal")):
            exchange = await wire.stand_in.slash(person, wire.channel, f"{game} {verb}")
            await until(lambda sent=exchange: sent.acknowledged_after, "an answer or a defer")
            await wire.handled()
    await wire.settled()
    for person in (wire.ana, wire.ben):
        cards = own_cards(wire.hand_of(person))
        assert [each for each in public if cards in text(each)] == []
    assert len(wire.live_tables) == 1


async def test_a_hand_whose_answer_is_overtaken_by_the_next_deal_catches_up(dealt):
    with dealt.api.delaying(CALLBACK, times=1) as held:
        await dealt.tap(dealt.ben, dealt.live_tables[0], "My hand")
        await until(lambda: held.seen, "the answer to be on its way")
        await fold_and_deal(dealt)
    await dealt.settled()
    assert deal_of(dealt.hand_of(dealt.ben)) == 2


async def test_an_edit_that_lands_after_a_later_answer_is_put_right(dealt):
    await dealt.press(dealt.ana, dealt.hand_of(dealt.ana), "Fold")
    with dealt.api.delaying(EDITS, times=3) as held:
        await answer(await dealt.stand_in.slash(dealt.stand_in.person("Cy"), dealt.channel, "holdem join"))
        await until(lambda: held.seen == 3, "the edits of the table and both hands to be on their way")
        assert deal_of(await answer(await dealt.tap(dealt.ben, dealt.hand_of(dealt.ben), "Deal"))) == 2
    await dealt.settled()
    for message in (*dealt.live_tables, dealt.hand_of(dealt.ana), dealt.hand_of(dealt.ben)):
        assert deal_of(message) == 2


@pytest.mark.parametrize(("status", "times"), [pytest.param(502, 2, marks=pytest.mark.long), (429, 12)])
async def test_a_hand_whose_edit_is_not_taken_is_edited_again(dealt, status, times):
    with dealt.api.failing(EDITS, status, times=times) as failing:
        await fold_and_deal(dealt)
        await dealt.settled()
    assert failing.seen > times
    assert deal_of(dealt.hand_of(dealt.ben)) == 2


async def test_a_hand_is_still_kept_up_to_date_after_a_restart(offline):
    async with offline.serving() as wire:
        await seat_two(wire)
        await wire.press(wire.ana, wire.hand_of(wire.ana), "Deal")
    async with offline.serving() as wire:
        await fold_and_deal(wire)
        await until(lambda: deal_of(wire.hand_of(wire.ben)) == 2, "Ben's hand to follow")
        await wire.settled()
    assert [deal_of(each) for each in wire.live_tables] == [2]
    assert wire.api.count(POST) == 0


@pytest.mark.parametrize("crashes", [False, True])
@pytest.mark.long
async def test_an_unanswered_tap_right_after_a_restart_does_not_cost_a_hand_its_token(
    offline, monkeypatch, crashes
):
    async with offline.serving() as wire:
        await seat_two(wire)
        await wire.press(wire.ana, wire.hand_of(wire.ana), "Deal")
    with monkeypatch.context() as patched:
        tend = keeper.Keeper.tend
        patched.setattr(keeper.Keeper, "tend", AsyncMock())
        patched.setattr("bot.playground.discord.messages.DEADLINE_SECONDS", 0)
        async with offline.serving() as wire:
            with wire.api.silent(CALLBACK) as held:
                await wire.tap(wire.ana, wire.hand_of(wire.ana), "Fold")
                await until(lambda: held.seen, "the answer")
                if crashes:
                    await wire.client.keeper.save()
                    patched.setattr("bot.host.messages.save", AsyncMock())
                else:
                    await tend(wire.client.keeper, ONE_SHARD)
    async with offline.serving() as wire:
        await until(lambda: "Fold" not in labels(wire.hand_of(wire.ana)), "Ana's hand to follow")


async def test_a_crash_during_a_games_last_answer_leaves_no_old_hand_behind(offline, monkeypatch):
    async with offline.serving() as wire:
        await seat_two(wire, "eights")
        await wire.slash(wire.ana, "eights deal")
        [old] = wire.seen_only_by(wire.ana)
        monkeypatch.setattr("bot.playground.discord.messages.DEADLINE_SECONDS", 0)
        with wire.api.failing(EDITS, 400), monkeypatch.context() as crashed:
            with wire.api.delaying(CALLBACK) as held:
                await wire.stand_in.slash(wire.ana, wire.channel, "eights leave")
                await until(lambda: held.seen, "the answer")
                await wire.client.keeper.save()
                crashed.setattr("bot.host.messages.save", AsyncMock())
            await wire.settled()
            await wire.client.finish_work()
    async with offline.serving() as wire:
        await until(lambda: "wins" in text(wire.channel.messages[old["id"]]), "Ana's hand to follow")


async def test_a_hand_whose_answer_hung_and_took_effect_unseen_is_found(dealt):
    with dealt.api.cutting(ORIGINAL):
        with dealt.api.silent(CALLBACK, takes_effect=True, times=1):
            await dealt.stand_in.slash(dealt.ben, dealt.channel, "holdem hand")
            await until(lambda: len(dealt.seen_only_by(dealt.ben)) == 2, "the answer to take effect")
            dealt.skip(2 * keeper.SETTLED_SECONDS)
            await dealt.client.keeper.tend(ONE_SHARD)
        await dealt.handled()
    await until(lambda: len(dealt.seen_only_by(dealt.ben)) == 1, "one of the two hands to go")


async def test_a_hand_is_put_away_before_its_token_expires_and_one_tap_opens_it_again(wire):
    await wire.slash(wire.ana, "house clock", game="holdem", seconds=3600)
    await seat_two(wire)
    await wire.press(wire.ana, wire.hand_of(wire.ana), "Deal")
    wire.skip(TOKEN_IS_OLD_SECONDS // 2)
    await wire.press(wire.ana, wire.hand_of(wire.ana), "Call")
    wire.skip(TOKEN_IS_OLD_SECONDS // 2 + 2)
    await until(lambda: not wire.seen_only_by(wire.ben)[0]["embeds"], "Ben's hand to be put away")
    [line] = wire.seen_only_by(wire.ben)
    assert (CARD.findall(text(line)), labels(line)) == ([], ["My hand"])
    assert own_cards(wire.hand_of(wire.ana))

    wire.skip(TURN_SECONDS * 3)
    await wire.press(wire.ben, line, "My hand")
    assert wire.seen_only_by(wire.ben) == [wire.hand_of(wire.ben)]
    assert "Check" in labels(wire.hand_of(wire.ben))


async def test_opening_a_hand_again_leaves_only_the_new_one(dealt):
    old = dealt.hand_of(dealt.ana)
    new = await dealt.slash(dealt.ana, "holdem hand")
    assert dealt.hand_of(dealt.ana)["id"] == new["id"] != old["id"]


async def test_a_hand_stays_if_the_one_that_was_to_replace_it_never_arrives(dealt):
    old = dealt.hand_of(dealt.ana)
    with dealt.api.failing(CALLBACK, 404, 10062) as lost:
        await dealt.stand_in.slash(dealt.ana, dealt.channel, "holdem hand")
        await until(lambda: lost.seen, "the answer to be lost")
        await dealt.settled()
    assert dealt.seen_only_by(dealt.ana) == [old]


async def test_a_dismissed_hand_is_not_sent_again_unasked(dealt):
    dealt.stand_in.delete(dealt.channel, dealt.hand_of(dealt.ben))
    await fold_and_deal(dealt)
    await dealt.settled()
    assert dealt.seen_only_by(dealt.ben) == []


async def test_a_ping_is_one_line_that_goes_once_its_player_has_moved(dealt):
    dealt.skip(PING_SECONDS)
    [ping] = await until(lambda: pings(dealt), "the ping")
    assert ping["content"] == f"<@{dealt.ana.id}>, your turn. 45 s left."
    assert (ping["embeds"], labels(ping)) == ([], ["My hand"])
    await dealt.press(dealt.ana, dealt.hand_of(dealt.ana), "Call")
    assert pings(dealt) == []
    assert len(dealt.live_tables) == 1


async def test_a_ping_goes_even_if_its_player_is_also_the_next_to_move(dealt):
    await dealt.press(dealt.ana, dealt.hand_of(dealt.ana), "Call")
    dealt.skip(PING_SECONDS)
    await until(lambda: pings(dealt), "the ping")
    await dealt.press(dealt.ben, dealt.hand_of(dealt.ben), "Check")
    assert "Check" in labels(dealt.hand_of(dealt.ben))
    assert pings(dealt) == []


@pytest.mark.parametrize("takes_effect", [False, True])
async def test_a_ping_that_stalls_past_the_time_out_does_not_stay(dealt, takes_effect):
    with dealt.api.delaying(POST, times=1, takes_effect=takes_effect) as held:
        dealt.skip(PING_SECONDS)
        await until(lambda: held.seen, "the ping to be on its way")
        dealt.skip(TURN_SECONDS - PING_SECONDS)
        await until(lambda: "takes the pot" in text(dealt.hand_of(dealt.ben)), "the time-out")
    await dealt.settled()
    assert pings(dealt) == []
    assert ["takes the pot" in text(each) for each in dealt.live_tables] == [True]


async def test_a_tap_is_answered_while_every_other_message_hangs(dealt):
    with dealt.api.silent(f"{EDITS}|{POST}"):
        for person, label in ((dealt.ana, "½ pot"), (dealt.ana, "My hand"), (dealt.ben, "My hand")):
            message = dealt.hand_of(person) if label == "½ pot" else dealt.live_tables[0]
            shown = await answer(await dealt.tap(person, message, label))
            assert "raises" in text(shown)
    assert dealt.api.count(EDIT) > 0


async def test_a_menus_option_can_be_chosen_again_after_a_refusal(wire, stack, monkeypatch):
    await seat_two(wire, "eights")
    stack("8c Ac 2c 3c 4c 5c 6c Ad 2d 3d 4d 5d 6d 7d 9c")
    monkeypatch.setattr(screen, "MOST_BUTTONS_OF_A_KIND", 5)
    monkeypatch.setattr(buttons, "MOST_BUTTONS_OF_A_KIND", 5)
    await wire.press(wire.ana, wire.hand_of(wire.ana), "Start")
    hand = wire.hand_of(wire.ana)
    option = next(each for each in offers(hand) if each.menu)

    async def choose():
        await answer(await wire.stand_in.choose(wire.ana, wire.channel, hand, option.menu, option.custom_id))
        await wire.settled()

    with monkeypatch.context() as busy:
        busy.setattr(gate, "MOST_IN_FLIGHT", 0)
        await choose()
    assert "**Ana** plays" not in text(wire.live_tables[0])
    await choose()
    assert "**Ana** plays" in text(wire.live_tables[0])


async def test_tokens_reach_no_backup_export_or_log_and_go_when_they_expire(
    wire, caplog, database_url, tmp_path
):
    def stored(path):
        with closing(sqlite3.connect(path)) as connection:
            return "\n".join(connection.iterdump())

    caplog.set_level(logging.DEBUG, "bot")
    await seat_two(wire)
    with wire.api.cutting(EDITS, times=2):
        await wire.press(wire.ana, wire.hand_of(wire.ana), "Deal")
    secret = next(each for each in wire.api.requests if each.endswith("/callback")).split("-")[1][:32]
    database = parse_url(database_url).database
    assert secret in stored(database)

    await backup.backup(database_url, tmp_path / "copy.db")
    assert secret.encode() not in (tmp_path / "copy.db").read_bytes()
    export = await wire.slash(wire.ana, "privacy export")
    assert secret not in export["attachments"][0]["text"]
    ours = [vars(record) for record in caplog.records if record.name.startswith("bot")]
    assert "did not take" in repr(ours)
    assert secret not in repr(ours)

    wire.skip(16 * 60)
    await until(lambda: secret not in stored(database), "the tokens to go")
