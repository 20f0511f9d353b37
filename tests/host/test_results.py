"""What is remembered of play, and what the rankings make of it."""

import json

import pytest
from openskill.models import PlackettLuce

from bot.host import chips, house, privacy
from bot.host.amount import parse_amount
from bot.host.house import read_stats
from bot.host.privacy import export
from bot.host.scores import rankings
from bot.host.season import start_season
from bot.limits import DAY
from bot.store import backup, retention, schema
from bot.store.audit import audit
from bot.store.database import Database
from tests.support.books import count
from tests.support.desk import SERVER, balance, everything, origin, person
from tests.support.scores import Track, race, rows

both_databases = pytest.mark.both_databases


async def give(host, giver, receiver, amount):
    await chips.give(host, origin(giver), person(receiver), parse_amount(amount))


async def test_only_play_counts_and_chips_passed_round_a_circle_win_nothing(track):
    host = track.host
    await chips.claim_daily(host, origin(3))
    await house.adjust(host, origin(3), person(1), True, parse_amount("5000"), False, "why not")
    await give(host, 3, 1, "100")
    await track.run({1: 1, 2: 2}, {1: 300, 2: -300})
    assert await track.top() == [(1, 1, 300, 1), (2, 2, -300, 0)]
    await give(host, 1, 2, "300")
    for period, game in [("week", ""), ("season", "race"), ("all", "")]:
        assert await track.top(period, game) == [(1, 1, 0, 1), (2, 2, -300, 0)]
    assert await track.top(game="reddog") == []


@both_databases
async def test_ties_share_a_place_and_the_asker_is_found_below_the_leaders(track):
    for user, net in enumerate([90, 90, 80, 70, 60, 50, 40, 30, 20, 10, 10, 5, 5], start=1):
        await track.hand(user, net)
    board = await rankings.winnings(track.host, origin(13), "week", "")
    assert [each.place for each in board.leaders] == [1, 1, 3, 4, 5, 6, 7, 8, 9, 10]
    assert rows([board.own]) == [(12, 13, 5, 0)]
    assert (await rankings.winnings(track.host, origin(14), "week", "")).own is None
    assert (await rankings.richest(track.host, origin(14))).own.place == 14


async def test_a_week_ends_on_monday_and_a_season_names_its_champions(track):
    host = track.host
    host.clock.now = 1_800_230_400 - 1  # a second before Monday 18 January 2027
    for user, net in [(1, 50), (2, 50), (3, 20), (4, 10)]:
        await track.hand(user, net)
    host.clock.now += 1
    await track.hand(4, 5)
    assert await track.top("week") == [(1, 4, 5, 0)]
    news = await start_season(host, origin(1), 1)
    assert rows(news.podium) == [(1, 1, 50, 0), (1, 2, 50, 0), (3, 3, 20, 0)]
    await track.hand(4, -100)
    assert await track.top("season") == [(1, 4, -100, 0)]
    assert (await track.top("all"))[-1] == (4, 4, -85, 0)
    assert (await start_season(host, origin(1), 2)).podium == []
    titles = [(await rankings.career(host, origin(user), None)).titles for user in (1, 2, 3, 4)]
    assert titles == [[("season", 1)], [("season", 1)], [], []]


@both_databases
async def test_a_game_of_four_is_rated_by_openskill_and_a_tie_gets_the_mean_of_its_places(track):
    await track.run({4: 4, 3: 2, 2: 2, 1: 1})
    model = PlackettLuce()
    rated = model.rate([[model.rating(25, 8.333)] for _ in range(4)])
    first, second, third, last = (each.ordinal(z=1, alpha=30, target=500) for [each] in rated)
    points = [round(each) for each in (first, (second + third) / 2, (second + third) / 2, last)]
    tallies = [(1, 0), (0, 1), (0, 1), (0, 1)]
    assert await track.ratings() == {user + 1: (points[user], *tallies[user]) for user in range(4)}
    assert points[0] > points[1] == points[2] > points[3]


async def test_a_draw_is_neither_won_nor_lost(track):
    await track.run({1: 0, 2: 0})
    ratings = await track.ratings()
    assert ratings[1] == ratings[2]
    assert ratings[1][1:] == (0, 0)


async def test_a_pair_is_rated_three_times_a_day_even_in_company(track):
    told = [(await track.run({1: 1, 2: 2})).ratings[0].name for _ in range(4)]
    assert told == ["rated"] * 3 + ["unrated"]
    before = await track.ratings()
    await track.run({3: 1, 1: 2, 2: 3})
    after = await track.ratings()
    assert (before[1][1:], after[1][1:]) == ((3, 0), (3, 1))
    assert after[1][0] < before[1][0]
    track.host.clock.now += DAY
    assert (await track.run({1: 1, 2: 2})).ratings[0].name == "rated"


async def test_hands_and_tables_with_a_computer_are_no_whole_games(track):
    await track.say(1, "hand", 1, 10)
    await track.say(2, "last-hand", 2, -10)
    await track.say(1, "hand", 2)
    await track.say(2, "finish", 1)
    await track.say(1, "computer", 3)
    await track.say(1, "place", 2)
    await track.say(2, "finish", 1)
    assert await track.ratings() == {}
    assert await track.top() == [(1, 1, 10, 0), (2, 2, -10, 0)]


async def test_a_game_that_rates_itself_is_ranked_by_its_own_records(host, tmp_path):
    rules = """(defrule rate-the-winner (result (player ?player) (place 1)) =>
                 (remember ?player rating (subseq$ (rate (new-rating) (new-rating)) 1 3))
                 (remember ?player tally 7 2))"""
    track = Track(host, race(tmp_path / "own", rules, rated="yes"))
    await track.run({2: 2, 1: 1})
    assert await track.ratings() == {1: (1087, 7, 2)}


@both_databases
async def test_somebody_found_gone_is_off_the_rankings_until_they_return(track):
    await track.run({2: 1, 1: 2}, {2: 10})
    await house.adjust(track.host, origin(1), person(2), False, parse_amount("1"), True, "banned")
    assert (await track.top(), list(await track.ratings())) == ([(1, 1, 0, 0)], [1])
    await balance(track.host, 2)
    assert (len(await track.top()), list(await track.ratings())) == (2, [2, 1])


async def test_a_game_that_ends_after_somebody_is_found_gone_does_not_put_them_back(track):
    await track.say(2, "place", 1, 10)
    await house.adjust(track.host, origin(1), person(2), False, parse_amount("1"), True, "banned")
    await track.say(1, "finish", 2)
    assert (await track.top(), list(await track.ratings())) == ([(1, 1, 0, 0)], [1])
    await balance(track.host, 2)
    assert (await track.top(), list(await track.ratings())) == ([(1, 2, 10, 1), (2, 1, 0, 0)], [2, 1])


@both_databases
async def test_a_profile_charts_each_result_and_then_even_steps_of_time(track):
    host = track.host
    await track.hand(1, 100)
    await track.run({1: 1, 2: 2}, {1: -30})
    await chips.claim_daily(host, origin(1))
    career = await rankings.career(host, origin(2), person(1))
    assert career.chart == [1000, 1100, 1070, 1270]
    assert career.records == [rankings.GameRecord("race", 1, 1, 1, 0, 0, 70, 100, 1087)]
    for _ in range(44):
        host.clock.now += 60
        await track.hand(1, 1)
    assert (await rankings.career(host, origin(1), None)).chart == [1000, *range(1272, 1315, 2)]


@both_databases
async def test_the_figures_count_each_person_once_and_every_chip(track):
    await track.hand(1, 100)
    await track.hand(2, -30)
    track.host.clock.now += 7 * DAY
    await give(track.host, 3, 1, "5")
    for user in (1, 1, 3):
        await track.hand(user, -1)
    stats = await read_stats(track.host, SERVER)
    assert [tuple(vars(each).values()) for each in stats.games] == [("race", 5, 3, 3, 2)]
    assert [tuple(vars(each).values()) for each in stats.flows] == [
        ("", "welcome", 3000, 0),
        ("race", "", 100, 33),
    ]
    assert stats.chips == sum([await balance(track.host, user) for user in (1, 2, 3)])


@both_databases
@pytest.mark.long
async def test_results_outlive_their_table_and_a_backup_but_not_their_server(track, database_url, tmp_path):
    host, db = track.host, track.host.db
    await track.run({1: 1, 2: 2}, {1: 40})
    await start_season(host, origin(1), 1)
    await retention.prune(db, host.now() + 40 * DAY)
    assert [await count(db, each) for each in (schema.tables, schema.meetings, schema.results)] == [0, 0, 2]
    assert (await track.top("week"), await track.top("all")) == ([], [(1, 1, 40, 1), (2, 2, 0, 0)])
    before = await everything(db)
    await backup.backup(database_url, tmp_path / "copy.db")
    await retention.note_removed(db, [SERVER], 0)
    await retention.prune(db, host.now())
    assert not any((await everything(db)).values())
    await backup.restore(tmp_path / "copy.db", database_url)
    async with Database(database_url) as restored:
        assert await everything(restored) == before
        await Track(type(host)(restored, host.engine, {}, host.clock), host.games["race"]).hand(1, 5)


@both_databases
@pytest.mark.parametrize(
    ("table", "column", "fault"),
    [(schema.standings, "net", "are +1 from the results"), (schema.flows, "paid", "are +2 from the ledger")],
    ids=["standings", "flows"],
)
async def test_the_audit_finds_a_total_that_has_drifted(track, table, column, fault):
    await track.hand(1, 10)
    await track.host.db.execute(table.update().values({column: table.c[column] + 1}))
    [found] = (await audit(track.host.db)).faults
    assert fault in found
    await track.host.db.execute(table.update().values({column: table.c[column] - 1}))


@both_databases
async def test_all_is_exported_and_erasure_leaves_nothing_that_leads_to_the_person(track):
    host, user = track.host, 987_654_321
    await track.run({user: 1, 2: 2}, {user: 40})
    await start_season(host, origin(user), 1)
    copy = json.loads((await export(host, user))[1])
    [wallet] = copy["wallets"]
    assert [(each["game"], each["place"], each["net"]) for each in wallet["results"]] == [("race", 1, 40)]
    assert [each["points"] for each in wallet["ratings"]] == [1087]
    assert [len(wallet[name]) for name in ("standings", "titles", "recent_opponents")] == [6, 1, 1]
    assert [each["action"] for each in copy["admin_actions"]] == ["season"]

    await privacy.forget(host, user)
    assert str(user) not in str(await everything(host.db))
    assert (await track.top(), list(await track.ratings())) == ([(1, 2, 0, 0)], [2])
    assert (await track.run({user: 2, 2: 1})).ratings[0].name == "no-rated-games-left"


async def test_an_admin_with_no_wallet_is_erased_from_the_log(host):
    await house.amend(host, origin(987_654_321), lambda _: {"gifts": False})
    assert "987654321" in str(await everything(host.db))
    await privacy.forget(host, 987_654_321)
    assert "987654321" not in str(await everything(host.db))
