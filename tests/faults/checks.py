"""What must hold after any fault."""

import functools
import json
import re
import time
from collections import Counter

from bot.games import load_games
from bot.host.replay import describe_replay
from bot.playground.messages import is_private
from bot.store.audit import audit
from bot.store.database import Database
from tests.faults.rig import answer_so_far, buttons, t, text, until

NO_DATABASE = t("error-store", reference="").partition("Reference")[0]


async def all_is_well(rig, all_answered=True, overlapping=False):
    """Plays every table out by its deadlines. With `overlapping` processes, one may refuse what one takes."""
    await rig.idle()
    if all_answered:
        unanswered = [each.event for each in rig.sent if not await answer_so_far(each)]
        assert not unanswered, [line for line in rig.log() if "code" in line]
    await no_answered_move_is_lost(rig)
    if not overlapping:
        await no_refused_move_counts(rig)
    if all_answered and not overlapping and not rig.has_crashed:
        await no_table_has_two_live_messages(rig)
    await no_table_is_stuck(rig)
    await no_move_counts_twice(rig)
    await the_audit_passes(rig)
    await the_log_has_no_secret_or_surprise(rig)


async def answered_moves(rig):
    return [each for each in rig.sent if await rig.verdict(each) == "move"]


async def no_answered_move_is_lost(rig):
    answered = await answered_moves(rig)
    logged = set(await rig.column("SELECT id FROM moves"))
    lost = [text(await answer_so_far(each)) for each in answered if each.id not in logged]
    assert not lost, f"answered moves were lost: {lost}"


async def no_refused_move_counts(rig):
    logged = set(await rig.column("SELECT id FROM moves"))
    for exchange in rig.sent:
        if exchange.id in logged and await rig.verdict(exchange) == "refusal":
            message = await answer_so_far(exchange)
            assert text(message).startswith((NO_DATABASE, t("already-done"))), "a refused move counted"


async def no_table_has_two_live_messages(rig):
    """But for one with each edit that housekeeping dropped. It runs in the background, so this waits."""

    async def one_each():
        live = Counter(
            int(moves[0].split(":")[2])
            for channel in rig.stand_in.channels.values()
            for message in channel.messages.values()
            if not is_private(message) and (moves := buttons(message))
        )
        open_tables = await rig.column("SELECT id FROM tables WHERE closed_at IS NULL")
        return sum(max(live[table] - 1, 0) for table in open_tables) <= await rig.dropped_housekeeping()

    await until(one_each, "each open table to have one live message")


async def no_table_is_stuck(rig):
    async def all_closed():
        due = await rig.column("SELECT deadline FROM tables WHERE closed_at IS NULL")
        assert None not in due, "an open table has no deadline"
        if set(due) - {1}:
            await rig.expire()
        return not due

    await until(all_closed, "every table to close")
    assert not await rig.sql("SELECT id FROM tables WHERE balance > 0"), "chips were left in escrow"
    assert not await rig.sql("SELECT table_id FROM seats"), "a seat outlived its table"


async def no_move_counts_twice(rig):
    """Each logged move is one interaction or a time-out, and the ledger is just what those moves give."""
    sent = {each.id: each for each in rig.sent}
    moves = await rig.sql("SELECT id, name FROM moves WHERE name != 'timeout'")
    assert not [move for move in moves if move[0] not in sent], "nobody sent these moves"

    given = sorted(_amount(sent[key]) for key, name in moves if name == "give")
    booked = await rig.column("SELECT chips FROM transfers WHERE reason = 'gift' ORDER BY chips")
    assert booked == given, "the ledger's gifts are not those that were made"
    welcomed = await rig.column("SELECT target FROM transfers WHERE reason = 'welcome' ORDER BY target")
    assert welcomed == await rig.column("SELECT id FROM players ORDER BY id"), "not one welcome each"

    async with Database(rig.database_url) as db:
        for key in await rig.column("SELECT id FROM tables"):
            report, same = await describe_replay(db, _games(), key, int(time.time()))
            assert same, f"a table does not replay: {re.findall('DIFFERS.*', report)}"


async def the_audit_passes(rig):
    async with Database(rig.database_url) as db:
        assert not (await audit(db)).faults, "the audit fails"


async def the_log_has_no_secret_or_surprise(rig):
    """The stand-in's interaction tokens contain the bot's, so one search finds both."""
    secrets = await rig.column(
        "SELECT secret FROM moves UNION SELECT random_secret FROM moves UNION SELECT next_secret FROM tables"
    )
    logged = set(re.findall("[0-9a-f]{64}", rig.bot.log.read_text()))
    assert not logged & {rig.stand_in.token, *secrets}, "a secret is in the log"
    assert not [line for line in rig.log() if "exception" in line], "the log has a traceback"


def _amount(gift):
    [command] = json.loads(gift.event)["data"]["options"]
    return next(int(option["value"]) for option in command["options"] if option["name"] == "amount")


@functools.cache
def _games():
    return load_games()
