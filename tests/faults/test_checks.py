"""Each check notices the fault that it is there for."""

import json
import re
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from unittest.mock import patch

import pytest

from bot.chat.send.faces import NAMES
from bot.facts import Facts, fact
from bot.match.context import EVERYONE
from bot.match.state import State
from bot.playground.discord.messages import PRIVATE
from bot.screens.cards import card_name, symbol
from tests.faults import checks, secrecy, tournaments
from tests.faults.cups import boards_in
from tests.faults.history import histories
from tests.faults.rig import answer, buttons, t, text
from tests.faults.screens import the_messages_catch_up
from tests.faults.sightlines import moments_of
from tests.faults.tally import tally
from tests.faults.witness import rolls_in

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]

BOOK_AGAIN = """INSERT INTO transfers (server_id, source, target, chips, at, reason, game, note)
    SELECT server_id, source, target, chips, at, reason, game, note FROM transfers WHERE reason = '{}'"""
IN_THE_BOOKS = {
    "answered moves were lost": "DELETE FROM moves WHERE name = 'give'",
    "a refused move counted": """INSERT INTO moves
        (id, server_id, at, number, name, secret, cut, digest, inputs)
        SELECT {refused}, id, 0, 0, 'give', '', '', '', '[]' FROM servers""",
    "nobody sent the move leave": """INSERT INTO moves
        (id, server_id, player_id, at, number, name, secret, cut, digest, inputs)
        SELECT -1, server_id, player_id, 0, 0, 'leave', '', '', '', '[]' FROM moves WHERE name = 'give'""",
    "an open table has no deadline": "UPDATE tables SET closed_at = NULL",
    "chips were left in escrow": "UPDATE tables SET balance = 1",
    "the ledger's gifts are not": BOOK_AGAIN.format("gift"),
    "not one welcome each": BOOK_AGAIN.format("welcome"),
    "a table does not replay": BOOK_AGAIN.format("bet"),
    "does not hold each move once": "UPDATE tables SET version = version + 1",
    "the audit fails": "UPDATE players SET balance = balance + 1",
}
# The audit passes after each of these, since no sum of chips is wrong.
IN_THE_SCORES = {
    "a result is stored more often": [
        """INSERT INTO results (server_id, player_id, table_id, place, net, balance, at, game, kind)
        SELECT server_id, player_id, table_id, place, net, balance, at, game, kind FROM results"""
    ],
    "a result was lost": ["DELETE FROM results WHERE place = 2"],
    "do not count each result once": ["UPDATE standings SET played = 2 WHERE period = 'season-1'"],
    "the prizes paid are not": [
        BOOK_AGAIN.format("prize"),
        "UPDATE players SET balance = balance + 50 WHERE name = 'ana'",
        "UPDATE flows SET paid = paid + 50 WHERE reason = 'prize'",
    ],
    "not won by those who led": [
        "UPDATE standings SET score = 1 - score WHERE period IN ('night-1', 'league-1')"
    ],
    "the league is not the sum": ["UPDATE standings SET score = score + 1 WHERE period = 'league-1'"],
    "the seasons are not": ["UPDATE servers SET season = 2"],
    "the nights are not": ["UPDATE moves SET name = 'night-start' WHERE name = 'night-end'"],
}
IN_PLAY = {
    "is overdue, or will never be due": "UPDATE tournaments SET due_at = NULL",
    "a heat that has no open table": "UPDATE tables SET closed_at = 1",
    "has left a table open": "UPDATE tournaments SET ending = 'cancelled', due_at = NULL",
}
# Each with the check that is to notice it, since the audit notices some of them first.
IN_A_TOURNAMENT = {
    checks.the_audit_passes: {"the audit fails": "UPDATE tournaments SET ending = ''"},
    checks.no_move_counts_twice: {
        "nobody sent the move accept": """INSERT INTO moves
            (id, server_id, table_id, player_id, at, number, name, secret, cut, digest, inputs)
            SELECT -1, server_id, table_id, player_id, 0, 99, name, '', '', '', '[]'
            FROM moves WHERE name = 'accept'"""
    },
    tournaments.each_ends_once_and_for_a_reason: {
        "not those that were opened": "DELETE FROM moves WHERE name = 'tournament-open'",
        "did not end once": "UPDATE moves SET name = 'tournament-end' WHERE name = 'tournament-start'",
        "called off for no reason": "UPDATE tournaments SET ending = 'stuck'",
    },
    tournaments.each_entry_is_booked_once: {
        "told of is not in the ledger": "UPDATE transfers SET chips = 9 WHERE reason = 'tournament-entry'",
        "entries are not those that were made": BOOK_AGAIN.format("tournament-entry"),
    },
    tournaments.each_pays_or_refunds_once: {
        "not refunded once": "UPDATE tournaments SET ending = 'cancelled'",
        "did not add the prize once": BOOK_AGAIN.format("tournament-prize"),
        "payout is not the entries and the prize": BOOK_AGAIN.format("tournament-prize") + " AND source != 0",
        "not paid its share": "UPDATE results SET place = 3 - place WHERE kind = 'place'",
    },
    tournaments.the_places_follow_the_tables: {
        "not one final place each": "DELETE FROM results WHERE kind = 'place' AND place = 2",
        "winnings are not the others' entries": "UPDATE results SET net = net + 1 WHERE kind = 'place'",
        "ahead of somebody who did better": "UPDATE results SET place = 3 - place WHERE kind = 'place'",
        "who was beaten went on": "UPDATE results SET place = 3 - place WHERE kind = 'heat'",
    },
    checks.all_is_well: {
        "the heats' results are not": "UPDATE results SET kind = 'practice' WHERE kind = 'heat'",
        "do not count each result once": "UPDATE standings SET played = played + 1",
    },
}


@pytest.mark.parametrize("complaint", IN_THE_BOOKS)
async def test_a_fault_planted_in_the_books_is_noticed(rig, complaint):
    channel = rig.channel("games")
    await rig.play(rig.ana, channel, "reddog bet", amount="10")
    await rig.play(rig.ana, channel, "chips give", player=rig.ben, amount="5")
    await answer(refused := await rig.slash(rig.ana, channel, "chips give", player=rig.ben, amount="9999"))
    await checks.no_table_is_stuck(rig)

    await rig.sql(IN_THE_BOOKS[complaint].format(refused=refused.id))
    with pytest.raises(AssertionError, match=complaint):
        await checks.all_is_well(rig)


@pytest.mark.parametrize("complaint", IN_THE_SCORES)
async def test_a_fault_planted_in_the_scores_is_noticed(rig, complaint):
    channel, admin = rig.channel("games"), rig.stand_in.person("boss", admin=True)
    await rig.play(admin, channel, "night start", prize="50")
    challenge = await rig.play(rig.ana, channel, "four challenge", opponent=rig.ben)
    await rig.press(rig.ben, channel, challenge, "accept")
    for column in (1, 2, 3):  # or a game that is given up does not count
        await rig.play(rig.ana, channel, "four drop", column=column)
        await rig.play(rig.ben, channel, "four drop", column=column)
    await rig.play(rig.ben, channel, "four resign")
    await rig.play(admin, channel, "night end")

    for statement in IN_THE_SCORES[complaint]:
        await rig.sql(statement)
    with pytest.raises(AssertionError, match=complaint):
        await checks.all_is_well(rig)


@contextmanager
def planted(rig, statement):
    """It is undone afterwards, so that one tournament serves for many faults."""
    table = re.match(r"(?:UPDATE|INSERT INTO|DELETE FROM) (\w+)", statement)[1]
    with closing(sqlite3.connect(rig.folder / "tapete.db", timeout=60)) as db:
        db.executescript(f"CREATE TEMP TABLE sound AS SELECT * FROM {table}; {statement}")
        try:
            yield
        finally:
            db.executescript(f"BEGIN; DELETE FROM {table}; INSERT INTO {table} SELECT * FROM sound; COMMIT")


async def test_a_fault_planted_in_a_tournament_is_noticed(rig):
    async def unrest():
        return str([each async for each in tournaments.unrest(rig)])

    thread = await tournaments.begin(rig, "four")
    await the_messages_catch_up(rig)
    for complaint, statement in IN_PLAY.items():
        with planted(rig, statement):
            assert complaint in await unrest()
    with patch.dict(rig.stand_in.channels):
        del rig.stand_in.channels[thread.id]
        assert "in a deleted thread" in await unrest()

    await rig.play(rig.ben, thread, "four resign")
    await checks.all_is_well(rig)
    for check, faults in IN_A_TOURNAMENT.items():
        for complaint, statement in faults.items():
            with planted(rig, statement), pytest.raises(AssertionError, match=complaint):
                await check(rig)


async def test_a_tournaments_message_that_is_old_missing_or_doubled_is_noticed(rig, monkeypatch):
    channel, thread = rig.channel("cup"), await tournaments.begin(rig, "four")
    [old] = boards_in(channel)
    await rig.play(rig.ben, thread, "four resign")
    await the_messages_catch_up(rig)

    monkeypatch.setattr("tests.faults.screens.CATCH_UP_SECONDS", 0)
    faults = {
        "is not as its message says": lambda: rig.stand_in.messages.edit(channel, old["id"], old),
        "has 2 living messages": lambda: rig.stand_in.messages.post(channel, old | {"nonce": None}),
        "has 0 living messages": channel.messages.clear,
    }
    for complaint, cause in faults.items():
        cause()
        with pytest.raises(AssertionError, match=complaint):
            await the_messages_catch_up(rig)


async def test_broken_rules_are_noticed_at_a_move_and_at_a_time_out(rig):
    channel = rig.channel("games")
    await rig.play(rig.ana, channel, "four start")
    [facts] = await rig.column("SELECT facts FROM tables")
    unreadable = [*json.loads(facts), {"is": "disc", "no-such-slot": 1}]
    await rig.sql(f"UPDATE tables SET facts = '{json.dumps(unreadable)}'".replace(":", r"\:"))

    await answer(await rig.slash(rig.ana, channel, "four drop", column=1))
    with pytest.raises(AssertionError, match="the rules failed"):
        await checks.no_table_is_broken(rig)
    with pytest.raises(AssertionError, match="a table was closed as broken"):
        await checks.all_is_well(rig)


async def test_an_erasure_that_is_undone_is_noticed(rig):
    channel = rig.channel("games")
    await rig.play(rig.ana, channel, "acey join")
    await answer(await rig.erase(rig.ana, channel, await rig.look(rig.ana, channel, "privacy forget")))
    await checks.all_is_well(rig)

    await rig.sql(f"UPDATE players SET user_id = {rig.ana.id}")
    with pytest.raises(AssertionError, match="an answered erasure was lost"):
        await checks.all_is_well(rig)


async def test_what_a_run_has_not_done_is_noticed(rig):
    await rig.play(rig.ana, rig.channel("games"), "four start")
    await rig.play(rig.ana, rig.channel("games"), "chips give", player=rig.ben, amount="5")
    done = await tally(rig)

    missing = set(done.missing(is_long=False))
    assert {
        "a move of holdem",
        "closings",
        "erasures",
        "seasons",
        "night prizes",
        "tournaments won",
    } <= missing
    assert not {"a move of four", "gifts", "a result of four"} & missing
    assert {"a result of four", "holdem tournament", "stakes", "deleted threads"} <= set(
        done.missing(is_long=True)
    )


async def test_a_second_live_message_is_noticed(rig, monkeypatch):
    channel = rig.channel("games")
    rig.stand_in.messages.post(channel, await rig.play(rig.ana, channel, "acey deal"))
    await rig.idle()
    monkeypatch.setattr("tests.faults.rig.PATIENCE_SECONDS", 0.2)
    with pytest.raises(AssertionError, match="two live messages"):
        await checks.no_table_has_two_live_messages(rig)


async def test_a_private_answer_may_be_a_move_and_a_public_one_a_refusal(rig):
    channel = rig.channel("games")
    first = await rig.play(rig.ana, channel, "raton start")
    await rig.play(rig.ana, channel, "raton move", to="2 3")
    await rig.play(rig.ana, channel, "acey deal")
    await answer(stale := await rig.click(rig.ana, channel, first, buttons(first, "move")[0]))
    await answer(joining := await rig.slash(rig.ben, channel, "acey join"))
    assert (stale.private, await rig.verdict(stale)) == (False, "refusal")
    assert (joining.private, await rig.verdict(joining)) == (True, "move")
    await checks.all_is_well(rig)


async def test_a_secret_or_a_card_planted_in_the_log_is_noticed(rig):
    await rig.play(rig.ana, rig.channel("games"), "acey deal")
    await rig.idle()
    [secrets] = await rig.sql("SELECT secret, random_secret, next_secret FROM moves, tables")
    planted = {f"POST /webhooks/1/2-{secret}": "a secret" for secret in (rig.stand_in.token, *secrets)}
    planted |= {"dealt 7♥": "a card", "(pile (name hand) (items 4 17))": "a pile of cards"}
    for line, what in planted.items():
        rig.bot.log.write_text(json.dumps({"event": line}) + "\n")
        with pytest.raises(AssertionError, match=f"{what} is in the log"):
            await secrecy.the_log_has_no_secret(rig)


def plant(rig, channel, words, reader=None, beside=None):
    """Posts the words, with the buttons of the message `beside`. Returns what the witness makes of that."""
    body = {"content": words, "components": beside["components"] if beside else []}
    origin = {"id": str(next(rig.stand_in.messages.ids)), "user": (reader or rig.ana).as_user()}
    rig.stand_in.messages.post(channel, body | {"flags": PRIVATE if reader else 0}, origin)
    return rig.witness.sightings.pop()


async def deal_holdem(rig, channel):
    """Returns the table's message, and the cards of Ana, of Ben and of the deck."""
    await rig.play(rig.ana, channel, "holdem open")
    await rig.play(rig.ben, channel, "holdem join")
    table = await rig.play(rig.ana, channel, "holdem deal")
    [facts] = await rig.column("SELECT facts FROM tables")
    cards = {each["player"]: each["items"] for each in json.loads(facts) if each["is"] == "pile"}
    wallets = dict(await rig.sql("SELECT name, id FROM players"))
    return table, cards[wallets["ana"]], cards[wallets["ben"]], cards["nobody"]


async def test_a_hidden_card_planted_in_a_message_is_noticed(rig):
    channel = rig.channel("games")
    table, (anas, _), (bens, _), (next_card, *_) = await deal_holdem(rig, channel)
    harmless = plant(rig, channel, symbol(anas), reader=rig.ana, beside=table)
    leaks = [
        plant(rig, channel, symbol(anas), beside=table),
        plant(rig, channel, f"<:{NAMES[anas]}:1>"),
        plant(rig, channel, card_name(bens, t), reader=rig.ana),
        plant(rig, channel, symbol(next_card), reader=rig.ana, beside=table),
    ]
    await rig.play(rig.ana, channel, "holdem fold")
    leaks.append(plant(rig, channel, symbol(anas), reader=rig.ben))
    await rig.play(rig.stand_in.person("boss", admin=True), channel, "house close")
    _, moments = await checks.every_table_replays(rig)

    rig.witness.sightings.append(harmless)
    await secrecy.no_hidden_card_is_shown(rig, moments)
    for leak in leaks:
        rig.witness.sightings[-1] = leak
        with pytest.raises(AssertionError, match="a hidden card was shown"):
            await secrecy.no_hidden_card_is_shown(rig, moments)


async def test_a_role_or_a_roll_planted_in_a_message_is_noticed(rig):
    channel = rig.channel("games")
    await rig.play(rig.ana, channel, "werewolf open", computers=4)
    hand = await rig.play(rig.ana, channel, "werewolf deal")
    [facts] = await rig.column("SELECT facts FROM tables")
    roles = {each["player"]: each["kind"] for each in json.loads(facts) if each["is"] == "role"}
    await rig.play(rig.ana, channel, "generala open")
    await rig.play(rig.ana, channel, "generala deal")
    dice = await rig.play(rig.ana, channel, "generala roll")
    [roll] = rolls_in(text(dice))
    other_roll = " ".join(f"`{face}`" for face in (roll[0] % 6 + 1, *roll[1:]))
    leaks = {
        plant(rig, channel, text(hand), beside=hand): "a hidden role",
        plant(rig, channel, text(hand), reader=rig.ben, beside=hand): "a hidden role",
        plant(rig, channel, f"**Computer 1** ({roles['computer-1']})", rig.ana, hand): "a hidden role",
        plant(rig, channel, other_roll, beside=dice): "had not been rolled",
    }
    await rig.play(rig.stand_in.person("boss", admin=True), channel, "house close")
    _, moments = await checks.every_table_replays(rig)

    await secrecy.no_role_or_roll_is_shown_early(rig, moments)
    for leak, complaint in leaks.items():
        rig.witness.sightings[:] = [leak]
        with pytest.raises(AssertionError, match=complaint):
            await secrecy.no_role_or_roll_is_shown_early(rig, moments)


async def test_a_hand_stays_hidden_though_the_rules_should_show_it_even_once_folded(rig):
    channel = rig.channel("games")
    _, anas, _, _ = await deal_holdem(rig, channel)
    await rig.play(rig.ana, channel, "holdem fold")
    [history] = [each async for each in histories(rig)]
    *before, dealt, folded = history.steps

    leak = fact("zone", cards=anas)
    leaking = [replace(each, after=State(Facts([*each.after.facts, leak]))) for each in (dealt, folded)]
    *_, when_dealt, when_folded = moments_of(replace(history, steps=[*before, *leaking]))
    assert when_dealt.visible[EVERYONE].isdisjoint(anas)
    assert when_folded.visible[EVERYONE].isdisjoint(anas)


async def test_a_secret_planted_in_a_message_is_noticed_until_its_time(rig):
    channel = rig.channel("games")
    await deal_holdem(rig, channel)
    await rig.play(rig.stand_in.person("boss", admin=True), channel, "house close")
    await rig.idle()
    [secrets] = await rig.sql("SELECT next_secret, secret FROM tables, decks")
    await secrecy.no_secret_is_shown_early(rig)

    for secret in (rig.stand_in.token, *secrets):
        rig.witness.sightings[:] = [plant(rig, channel, secret, reader=rig.ana)]
        with pytest.raises(AssertionError, match="a secret was shown before its time"):
            await secrecy.no_secret_is_shown_early(rig)
    await rig.sql("UPDATE decks SET reveal_at = at")
    with pytest.raises(AssertionError, match="revealed too soon"):
        await secrecy.no_secret_is_shown_early(rig)
    await rig.sql("UPDATE decks SET at = at - 86400")
    await secrecy.no_secret_is_shown_early(rig)
