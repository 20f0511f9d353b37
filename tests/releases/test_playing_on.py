"""The tables and the night that a release left under way go on to their ends."""

import itertools
from contextlib import asynccontextmanager, suppress

import pytest

from bot.host import nights
from bot.host.core import Host, Origin, Person, Refused, RefusedByRules
from bot.host.replay.report import describe_replay
from bot.host.seated import load_people, state_of
from bot.host.tables import play as tables
from bot.host.tables.request import Request
from bot.host.tables.unattended import key_of, time_out, unseat
from bot.limits import HOUR, WEEK
from bot.match.context import EVERYONE
from bot.store import queries
from bot.store.audit import audit
from bot.store.database import Database
from bot.store.queries import rankings as ranking_queries
from bot.store.queries import tables as table_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import StandingRow, TitleRow
from tests.faults.offers import offers
from tests.releases.using import only, press
from tests.support.stage import staged

pytestmark = [pytest.mark.both_databases, pytest.mark.usefixtures("no_error_is_logged")]

OPEN_TABLES = {"24b2eee": 8, "8856506": 22}
PLAYING = ("stand", "check", "call", "play", "pass", "draw", "bet", "bid", "drop", "move")
"""The verbs that bring a game nearer its end, the quickest first."""
MOST_MOVES, MOST_TIME_OUTS = 20, 40
TIME_OUTS_BEFORE_LEAVING = 6  # a tournament whose players are away lasts for hundreds

_interactions = itertools.count(1)


def old_move(kind, left, preferring):
    """The table, a message and the id of a move on it."""
    if "moves" not in left:  # 24b2eee's recorder kept only the message
        offered = offers(left["message"])
        move = next(each for each in offered if kind != "pot lobby" or each.label == "Start")
        return int(move.custom_id.split(":")[2]), left["message"], move.custom_id
    source = preferring if preferring in left["moves"] else next(iter(left["moves"]))
    return left["table"], left[source], left["moves"][source]


async def press_old_buttons(release, address, open_tables, preferring="message"):
    """Each table takes one move. Returns their ids."""
    table_ids = []
    async with staged(address, release.now) as stage, Database(address, read_only=True) as db:
        for kind, left in open_tables.items():
            table_id, message, custom_id = old_move(kind, left, preferring)
            before = await table_queries.table_by_id(db, table_id)
            answer = await press(stage, left["who"], left["where"], message, custom_id)
            assert (await table_queries.table_by_id(db, table_id)).version == before.version + 1, (
                kind,
                answer,
            )
            assert (await table_queries.last_move(db, table_id)).name == custom_id.split(":")[4], kind
            table_ids.append(table_id)
    return table_ids


@asynccontextmanager
async def hosted(release, address, engine, games):
    """Whatever is played, the books must balance afterwards."""

    def clock():
        return clock.now

    clock.now = release.now
    async with Database(address) as db:
        yield Host(db, engine, games, clock)
        assert (await audit(db)).faults == []


async def play(host, table, player, verb, arguments):
    person = Person(player.user_id, player.name)
    origin = Origin(next(_interactions), person, table.server_id, table.channel_id)
    await tables.play(host, origin, Request(table.game, verb, arguments, table_id=table.id))


async def make_a_move(host, table):
    """Whether anybody had one to make."""
    server = (await table_queries.load_by_table(host.db, table.server_id, 0, table.id)).server
    seated = await load_people(host, host.games[table.game], server, table)
    for player in (seated.players[key] for key in sorted(seated.before.seated_people)):
        own = (await seated.look(host, player)).own.legal
        moves = [each for each in own if each.has_button and each.player in (player.id, EVERYONE)]
        for move in (each for verb in PLAYING for each in moves if each.verb == verb):
            with suppress(Refused, RefusedByRules):
                await play(host, table, player, move.verb, move.arguments)
                return True
    return False


async def play_out(host, table_id):
    """The players move for a while, and then walk away. Returns how many moves they made."""
    moves = 0
    while (
        moves < MOST_MOVES and state_of(table := await table_queries.table_by_id(host.db, table_id)).in_play
    ):
        if not await make_a_move(host, table):
            break
        moves += 1
    for count in range(MOST_TIME_OUTS):
        if (table := await table_queries.table_by_id(host.db, table_id)).closed_at is not None:
            break
        seated = state_of(table).seated_people
        if count >= TIME_OUTS_BEFORE_LEAVING and seated:
            await unseat(host, key_of(table), min(seated))
        else:
            host.clock.now = table.deadline
            await time_out(host, key_of(table))

    assert (table.closed_at is not None, table.balance, table.sources) == (True, 0, []), table.game
    assert "close" not in {move.name for move in await table_queries.moves_at(host.db, table_id)}
    with_no_secret_left = host.now() + WEEK
    report, same = await describe_replay(host.db, host.games, table_id, with_no_secret_left)
    assert same, report
    assert "  rule  " in report.rpartition("have changed since")[2]
    return moves


async def test_each_open_table_takes_a_move_from_its_old_buttons(release, old_database):
    table_ids = await press_old_buttons(release, old_database, release.open_tables)
    assert len(set(table_ids)) == OPEN_TABLES[release.name]


@only("8856506")
async def test_each_private_hand_takes_a_move_from_its_old_buttons_or_menu(release, old_database):
    with_hands = {kind: left for kind, left in release.open_tables.items() if "hand" in left["moves"]}
    assert any(each.menu for each in offers(with_hands["eights-menu"]["hand"]))
    assert len(await press_old_buttons(release, old_database, with_hands, preferring="hand")) == 7


@pytest.mark.long
async def test_each_open_table_is_played_to_its_end(release, old_database, engine, installed):
    table_ids = await press_old_buttons(release, old_database, release.open_tables)
    async with hosted(release, old_database, engine, installed) as host:
        moves = 0
        for table_id in table_ids:
            host.clock.now = release.now
            moves += await play_out(host, table_id)
        assert moves > len(table_ids)


@only("8856506")
async def test_the_outside_game_loads_and_plays_on(release, old_database, engine, installed):
    table_id = release.open_tables["liar"]["table"]
    async with hosted(release, old_database, engine, installed) as host:
        assert await play_out(host, table_id) > 0
        results = await ranking_queries.places_at(host.db, table_id)
        assert sorted(each.net for each in results) == [-20, -20, 40]


@only("8856506")
async def test_the_night_under_way_ends_with_the_right_podium(release, old_database, engine, installed):
    """Ana resigns a duel of 60 chips to Ben, which counts with what was played before the upgrade."""
    async with hosted(release, old_database, engine, installed) as host:
        duel = await table_queries.table_by_id(host.db, release.open_tables["four-duel"]["table"])
        people = {
            each.name: each for each in await wallet_queries.players_by_id(host.db, state_of(duel).people)
        }
        for _ in range(4):  # so that she has made enough moves for it to count
            await make_a_move(host, await table_queries.table_by_id(host.db, duel.id))
        in_the_league = {"period": "league-2", "player_id": people["Ben"].id}
        [before] = await queries.find(host.db, StandingRow, **in_the_league)
        await play(host, duel, people["Ana"], "leave", {})
        [after] = await queries.find(host.db, StandingRow, **in_the_league)
        assert after.score == before.score + 1

        host.clock.now += 3 * HOUR - 1
        assert await nights.due(host, (1, [0])) == []
        host.clock.now += 1
        [night_id] = await nights.due(host, (1, [0]))
        podium = await nights.take_podium(host, night_id)
        places = [(each.person.name, each.figures["points"], each.figures["net"]) for each in podium.places]
        assert places == [("Ben", 2, 50), ("Cy", 2, -10), ("Dee", 0, 20)]
        [title] = await queries.find(host.db, TitleRow, contest="night", number=11)
        [prize] = await wallet_queries.ledger(host.db, people["Ben"].id, 1)
        assert (title.player_id, prize.reason, prize.chips) == (people["Ben"].id, "prize", 300)
