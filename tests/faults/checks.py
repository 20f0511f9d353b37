"""What must hold after any fault."""

import json
import time
from collections import Counter
from contextlib import suppress

from bot.host.wallets import erasure_digest
from bot.limits import DAY
from bot.playground.discord.messages import is_private
from bot.store.audit import audit
from bot.store.database import Database
from tests.faults import scores, secrecy, tournaments
from tests.faults.history import histories, owners
from tests.faults.rig import answer_so_far, sender, t, text, until
from tests.faults.sightlines import moments_of

NO_DATABASE = t("error-store", reference="").partition("Reference")[0]
BROKEN_RULES = t("error-rules", reference="").partition("`")[0]
SEATING = ("challenge", "accept", "open", "tournament", "join", "deal")


async def all_is_well(rig, all_answered=True, overlapping=False):
    """Plays every table out by its deadlines. With `overlapping` processes, one may refuse what one takes."""
    await rig.idle()
    await tournaments.they_come_to_rest(rig)
    if all_answered:
        answerable = filter(rig.can_be_answered, rig.sent)
        unanswered = [each.event for each in answerable if not await answer_so_far(each)]
        assert not unanswered, [line for line in rig.log() if "code" in line]
    await no_answered_move_is_lost(rig)
    await no_answered_erasure_is_lost(rig)
    if not overlapping:
        await no_refused_move_counts(rig)
    if all_answered and not overlapping and not rig.has_crashed:
        await no_table_has_two_live_messages(rig)
    await no_table_is_stuck(rig)
    await no_table_is_broken(rig)
    await no_move_counts_twice(rig)
    results, moments = await every_table_replays(rig)
    await the_audit_passes(rig)
    await tournaments.each_ends_once_and_for_a_reason(rig)
    await tournaments.each_entry_is_booked_once(rig)
    await tournaments.the_places_follow_the_tables(rig)
    await tournaments.each_pays_or_refunds_once(rig)
    await scores.each_result_is_stored_once(rig, results)
    await scores.each_result_is_ranked_once(rig)
    await scores.the_league_adds_up_the_nights(rig)
    await scores.each_prize_is_paid_once(rig)
    await scores.each_season_and_night_begins_once(rig)
    await secrecy.no_secret_is_shown_early(rig)
    await secrecy.no_hidden_card_is_shown(rig, moments)
    await secrecy.no_role_or_roll_is_shown_early(rig, moments)
    await secrecy.the_log_has_no_secret(rig)
    assert not [line for line in rig.log() if "exception" in line], "the log has a traceback"


async def answered_moves(rig, first=0):
    return [each for each in rig.sent[first:] if await rig.verdict(each) == "move"]


async def no_answered_move_is_lost(rig, first=0):
    """Of those in `rig.sent` from that position on."""
    answered = await answered_moves(rig, first)
    lowest_id = min((each.id for each in answered), default=0)
    logged = set(await rig.column(f"SELECT id FROM moves WHERE id >= {lowest_id}"))
    lost = [text(await answer_so_far(each)) for each in answered if each.id not in logged]
    assert not lost, f"answered moves were lost: {lost}"


async def no_answered_erasure_is_lost(rig):
    """The wallet that the person had last played with is nobody's."""
    named = "SELECT moves.id FROM moves JOIN players ON players.id = player_id WHERE user_id IS NOT NULL"
    moves_with_a_name = set(await rig.column(named))
    for erasure, last_move in rig.erasures:
        message = await answer_so_far(erasure)
        if last_move and message and text(message) == t("forget-done"):
            assert last_move.id not in moves_with_a_name, "an answered erasure was lost"


async def no_refused_move_counts(rig):
    logged = set(await rig.column("SELECT id FROM moves"))
    for exchange in rig.sent:
        if exchange.id in logged and await rig.verdict(exchange) == "refusal":
            message = await answer_so_far(exchange)
            assert text(message).startswith((NO_DATABASE, t("already-done"))), "a refused move counted"


async def no_table_has_two_live_messages(rig):
    def doubled():
        shared = [(table, text(message)) for table, message in rig.drawings() if not is_private(message)]
        counts = Counter(table for table, _ in shared)
        return [(table, drawing) for table, drawing in shared if counts[table] > 1]

    with suppress(AssertionError):  # so that the failure shows the messages
        await until(lambda: not doubled(), "each table to have one live message")
    assert not doubled(), "a table has two live messages"


async def no_table_is_stuck(rig):
    """Nor any tournament. A sign-up is made to lapse, but one that has started must end by itself."""

    async def all_closed():
        unfinished = await rig.sql("SELECT id, json_array_length(rounds) FROM tournaments WHERE ending = ''")
        for key in (key for key, rounds in unfinished if not rounds):
            await rig.sql(f"UPDATE tournaments SET deadline = 1, due_at = 1 WHERE id = {key} AND ending = ''")
        due = await rig.column("SELECT deadline FROM tables WHERE closed_at IS NULL")
        assert None not in due, "an open table has no deadline"
        if set(due) - {1}:
            await rig.expire()
        return not (due or unfinished)

    await until(all_closed, "every table to close and every tournament to end")
    assert not await rig.sql("SELECT id FROM tables WHERE balance > 0"), "chips were left in escrow"
    assert not await rig.sql("SELECT table_id FROM seats"), "a seat outlived its table"


async def no_table_is_broken(rig):
    """Rules that fail close their table if the move was the host's, and apologise if it was a player's."""
    reasons = await rig.column("SELECT CAST(inputs AS TEXT) FROM moves WHERE name = 'close' AND id < 0")
    for inputs in reasons:
        closing, *_ = json.loads(inputs)
        assert closing["why"] in ("admin", "season", "restore", "decided", "called-off"), (
            f"a table was closed as broken: {_errors(rig)}"
        )
    for exchange in rig.sent:
        message = await answer_so_far(exchange)
        assert not (message and text(message).startswith(BROKEN_RULES)), f"the rules failed: {_errors(rig)}"


async def no_move_counts_twice(rig):
    """Each logged move is one interaction or the host's own, and each gift and welcome is booked once."""
    sent = {each.id: each for each in (*rig.sent, *rig.asked)}
    moves = await rig.sql("SELECT id, name, player_id FROM moves")
    seatings = await rig.sql(
        f"""SELECT min(moves.id) FROM moves JOIN tables ON tables.id = table_id
        WHERE tournament_id != 0 AND name IN {SEATING} GROUP BY table_id, name, player_id"""
    )
    owner_of, leavers = await owners(rig), _may_be_unseated(rig)
    removed = {int(tapped.split(":")[2]) for _, tapped in _taps(rig) if tapped.startswith("lobby-remove:")}
    for key, name, wallet in moves:
        is_unseating = name == "leave" and (owner_of.get(wallet) in leavers or wallet in removed)
        is_unasked = name in ("timeout", "close", "night-end", "tournament-end") or (key,) in seatings
        is_the_hosts = key < 0 and (is_unasked or is_unseating)
        assert key in sent or is_the_hosts, f"nobody sent the move {name}"

    given = sorted(_amount(sent[key]) for key, name, _ in moves if name == "give")
    booked = await rig.column("SELECT chips FROM transfers WHERE reason = 'gift' ORDER BY chips")
    assert booked == given, "the ledger's gifts are not those that were made"
    welcomed = await rig.column("SELECT target FROM transfers WHERE reason = 'welcome'")
    assert len(welcomed) == len(set(welcomed)) == await _people_ever_seen(rig), "not one welcome each"


async def every_table_replays(rig):
    """Returns the results that the rules gave, and each table's moments."""
    results, moments = [], []
    async for history in histories(rig):
        table = history.table
        differences = [each for step in history.steps for each in step.differences]
        assert not differences, f"a table does not replay: {table.game} {table.id}, {differences}"
        numbers = [step.move.number for step in history.steps]
        assert numbers == list(range(1, table.version + 1)), "a table's log does not hold each move once"
        results += scores.results_of(history)
        moments += moments_of(history)
    return results, moments


async def the_audit_passes(rig):
    async with Database(rig.database_url) as db:
        assert not (await audit(db)).faults, "the audit fails"


def _errors(rig):
    return [line["event"] for line in rig.log() if line["level"] == "error"]


def _may_be_unseated(rig):
    """Those who asked to be erased, to give up a table of their own for another, or to leave a tournament."""
    erased = {sender(erasure) for erasure, _ in rig.erasures}
    leaving = ("play-instead:", "tournament-forfeit:")
    return erased | {sender(each) for each, tapped in _taps(rig) if tapped.startswith(leaving)}


def _taps(rig):
    """Each interaction, with the id of any button or option that it chose."""
    for each in (*rig.sent, *rig.asked):
        data = json.loads(each.event)["data"]
        yield each, next(iter(data.get("values", ())), data.get("custom_id", ""))


async def _people_ever_seen(rig):
    """In each server, whoever has a wallet or the mark of an erased one. Other marks last a day at most."""
    wallets = await rig.sql("SELECT server_id, user_id FROM players WHERE user_id IS NOT NULL")
    marks = await rig.column(f"SELECT digest FROM erasures WHERE kept_until > {int(time.time()) + DAY}")
    return len({*marks, *(erasure_digest(*wallet) for wallet in wallets)})


def _amount(gift):
    [command] = json.loads(gift.event)["data"]["options"]
    return next(int(option["value"]) for option in command["options"] if option["name"] == "amount")
