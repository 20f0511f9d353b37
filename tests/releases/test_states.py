"""Tables in states that the pinned evening lacks carry on after the upgrade, too.

states.sqlite is a part of a database that commit b83559a wrote in random play, under version 1 of the rules.
It has an ace and a pair to call, typed and waiting bets, a lobby, a missed turn, a player who has left a pot
game, a table's second pot game, and games that ended rated, void, declined and slipped.
Like the evening it stands for users' data, and is never changed.
"""

import itertools
import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pytest

from bot.facts import Facts
from bot.host.core import Refused, RefusedByRules
from bot.host.replay.report import describe_replay
from bot.host.seated import load_people, state_of
from bot.host.tables import play as tables
from bot.host.tables.request import Request
from bot.host.tables.unattended import key_of, time_out
from bot.match.context import EVERYONE
from bot.match.step import look
from bot.screens.table import private_screen
from bot.store import backup
from bot.store.queries import tables as table_queries
from bot.store.queries import wallets as wallet_queries
from tests.support import desk
from tests.support.desk import SERVER, origin

pytestmark = pytest.mark.both_databases

STATES = Path(__file__).parent / "states.sqlite"
# Version 1 drew these buttons without a `legal` fact, or not at all.
NEWLY_LEGAL = {
    ("acey", "bet"),
    ("acey", "explain"),
    ("acey", "join"),
    ("raton", "hint"),
    ("raton", "leave"),
    ("raton", "puzzle"),
    ("raton", "start"),
}


@pytest.fixture
async def old_facts(database_url, tmp_path):
    """By table. Ask for it before `host`, which upgrades the database."""
    copy = Path(shutil.copy(STATES, tmp_path))
    await backup.restore(copy, database_url)
    with closing(sqlite3.connect(copy)) as connection:
        rows = connection.execute("SELECT id, facts FROM tables").fetchall()
    return {table_id: Facts(json.loads(facts)) for table_id, facts in rows}


async def seat(host, table_id):
    table = await table_queries.table_by_id(host.db, table_id)
    server = (await table_queries.load_by_table(host.db, SERVER, 0, table_id)).server
    return await load_people(host, host.games[table.game], server, table)


def claims(facts):
    return {claim["player"]: claim["chips"] for claim in facts.all("claim") if claim["chips"]}


async def test_each_table_offers_the_same_moves_and_has_the_same_claims(old_facts, host):
    for table_id, old in old_facts.items():
        seated = await seat(host, table_id)
        game, stored = seated.game.name, state_of(seated.table)
        shown = await seated.look(host, None)
        assert private_screen(shown, "en-US").text
        assert (shown.public.stage, stored.deadline) == (old.one("turn")["number"], seated.table.deadline)
        assert shown.public.is_finished == (seated.table.closed_at is not None)
        assert shown.public.in_play == bool(old.one("in-play"))

        before = {(each["name"], each["player"] or EVERYONE, *each["args"]) for each in old.all("legal")}
        after = {
            (each.verb, each.player, *(value for name, value in each.arguments.items() if name != "opponent"))
            for each in shown.public.legal
            if each.has_button
        }
        assert [move for move in before - after if not may_be_typed(shown, *move)] == []
        assert {(game, verb) for verb, *_ in after - before} <= NEWLY_LEGAL

        assert claims(stored.facts) == claims(old)
        assert claims(await described(host, seated)) == claims(old)


def may_be_typed(shown, verb, player, *values):
    """The sizes on the bet buttons have changed since, and an old size is as legal as it was."""
    ranges = [each.range for each in shown.public.legal if (each.verb, each.player) == (verb, player)]
    return verb == "bet" and any(least <= values[0] <= most for _, least, most in filter(None, ranges))


async def described(host, seated):
    """All the facts that the rules give for it, of which a view holds no claims."""
    game = seated.game
    work = partial(look, game, state_of(seated.table), seated.context(host.now()))
    return (await host.engine.run(seated.table.channel_id, game.program, work)).facts


async def make_a_move(host, seated):
    """Takes the first button that works, if any does."""
    shown = await seated.look(host, None)
    for legal in shown.public.legal:
        player = seated.players.get(legal.player) or next(iter(seated.players.values()), None)
        if legal.has_button and player:
            request = Request(seated.game.name, legal.verb, legal.arguments, table_id=seated.table.id)
            with suppress(Refused, RefusedByRules):
                await tables.play(host, origin(player.user_id, seated.table.channel_id), request)
                return


@pytest.mark.long
async def test_each_open_table_plays_out_and_replays(old_facts, host, monkeypatch):
    monkeypatch.setattr(desk, "_interactions", itertools.count(1 << 32))  # past those in the file
    for table_id in old_facts:
        seated = await seat(host, table_id)
        if seated.table.closed_at is None:
            await make_a_move(host, seated)
        while (table := await table_queries.table_by_id(host.db, table_id)).closed_at is None:
            host.clock.now = table.deadline
            await time_out(host, key_of(table))
        assert (table.balance, state_of(table).facts.all("net")) == (0, [])
        report, same = await describe_replay(host.db, host.games, table_id, host.now())
        assert same, report
        assert ": close" not in report


async def test_a_pot_games_results_count_what_was_won_and_lost_before_the_upgrade(old_facts, host):
    in_play = [table_id for table_id, old in old_facts.items() if old.one("go")]
    assert in_play
    for table_id in in_play:
        log = await table_queries.moves_at(host.db, table_id)
        opened_at = max(move.at for move in log if move.name == "pot")
        table = await table_queries.table_by_id(host.db, table_id)
        while not state_of(table).facts.one("result"):
            host.clock.now = table.deadline
            await time_out(host, key_of(table))
            table = await table_queries.table_by_id(host.db, table_id)
        gained = Counter()
        for each in await wallet_queries.ledger(host.db, table_id):
            if each.at >= opened_at:
                gained.update({each.target: each.chips, each.source: -each.chips})
        results = {each["player"]: each["net"] for each in state_of(table).facts.all("result")}
        assert Counter(results) == gained
