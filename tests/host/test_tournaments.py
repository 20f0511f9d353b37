import asyncio
import json
import shutil
from dataclasses import replace
from random import Random

import pytest
import sqlalchemy as sa

from bot import shipped
from bot.chat.tournament_screens import board_screen, standings_screen, verdict_of
from bot.games import load_folder
from bot.host import chips, house, nights, privacy, restore, season
from bot.host.core import Locks, Refused
from bot.host.replay.report import describe_replay
from bot.host.scores import rankings
from bot.host.tables import play as tables
from bot.host.tables.request import Request
from bot.host.tournaments import bracket, entering, running
from bot.limits import DAY, HOUR
from bot.match.view import Profile
from bot.store import backup, schema
from bot.store.audit import audit
from bot.store.database import Database
from bot.store.queries import tables as table_queries
from bot.texts import Texts
from tests.support.cup import ORGANISER, SHARDS, Cup
from tests.support.desk import SERVER, balance, origin, person
from tests.support.scores import rows

DRAW_AT_FOUR = "121212343434565656717171232323454545676767"


@pytest.fixture
def cup(host):
    return Cup(host)


async def refusal(attempt):
    with pytest.raises(Refused) as refused:
        await attempt
    return refused.value.reason


async def set_house(host, **settings):
    await house.amend(host, origin(ORGANISER), lambda _: settings)


@pytest.mark.both_databases
async def test_a_knockout_pays_by_its_final_places_and_counts_as_one_whole_game(cup, host):
    await nights.start(host, origin(ORGANISER), 3, 0)
    await (await cup.open("four", 4, entry=100, prize=40)).start()
    assert await cup.wallets() == [900] * 4
    await cup.lowest_wins()
    runner_up = next(user for user, place in cup.places.items() if place == 2)
    assert sorted(cup.places.values()) == [1, 2, 3, 3]
    wallets = await cup.wallets()
    assert (wallets[0], wallets[runner_up - 1], sum(wallets)) == (900 + 260 + 26, 900 + 140 + 14, 4040)
    [record] = (await rankings.career(host, origin(1), None)).records
    assert (record.games, record.wins, record.hands, record.net) == (1, 1, 0, 160)
    assert record.rating > 1000
    _, standings = await nights.standings(host, origin(1))
    assert [row[2:] for row in rows(standings.leaders)] == [(3, 160), (2, 40), (0, -100), (0, -100)]


@pytest.mark.parametrize("game", ["chess", "four", "raton", "eights", "generala", "holdem"])
@pytest.mark.long
async def test_absentees_lose_on_the_clock_and_give_nobody_a_win(cup, host, game):
    await (await cup.open(game, 3, entry=10)).start()
    table_id = cup.playing[0].table_id
    for _ in range(400):
        if cup.view.ending:
            break
        await cup.wait(600 if game == "chess" else 180)
    assert (cup.view.ending, sum(await cup.wallets())) == ("won", 3000)
    assert (await describe_replay(host.db, host.games, table_id, None))[1]
    assert sorted(await cup.wallets()) == [990, 990, 1020]
    assert [row[3] for row in rows((await rankings.winnings(host, origin(1), "all", "")).leaders)] == [0] * 3


async def test_a_draw_is_played_again_with_sides_swapped_and_then_settled_by_lot(cup):
    await (await cup.open("four", 2, entry=10)).start()
    starters = []
    for _ in range(2):
        [heat] = cup.playing
        users = cup.users(heat.players)
        starters.append((users[0], heat.thread_id))
        for turn, column in enumerate(DRAW_AT_FOUR):
            shown = await cup.play(heat, users[turn % 2], "drop", column=int(column))
        assert (shown.public.is_finished, shown.public.legal) == (True, [])
        await cup.tend()
    assert (starters[0][0] != starters[1][0], starters[0][1] == starters[1][1]) == (True, True)
    assert (cup.view.rounds[0][0].is_by_lot, sorted(await cup.wallets())) == (True, [990, 1010])


async def test_a_table_stops_once_all_who_are_left_go_on(cup, host):
    await (await cup.open("holdem", 14)).start()
    assert [(len(heat.players), heat.goes_on) for heat in cup.playing] == [(7, 5), (7, 5)]
    out = []
    for heat in cup.playing:
        out.append(cup.users(heat.players)[:2])
        await cup.play(heat, out[-1][0], "leave")
        await cup.wait(8)
        assert heat.number in [each.number for each in cup.playing]
        await cup.play(heat, out[-1][1], "leave")
    await cup.wait(8)
    [final] = cup.playing
    assert len(final.players) == 10
    assert [table.id for table in await table_queries.open_tables(host.db, SERVER)] == [final.table_id]
    for user in cup.users(final.players)[1:]:
        await cup.play(final, user, "leave")
    await cup.tend()
    assert [[cup.places[user] for user in pair] for pair in out] == [[13, 11], [13, 11]]


@pytest.mark.parametrize(
    ("game", "entrants", "leavers"),
    [("holdem", 14, 3), ("holdem", 14, 6), ("eights", 10, 3), ("eights", 10, 4)],
)
async def test_nobody_goes_on_who_has_left_their_table_however_many_leave_at_once(
    cup, game, entrants, leavers
):
    await (await cup.open(game, entrants)).start()
    heat = cup.playing[0]
    users = cup.users(heat.players)
    assert len(users) - leavers < heat.goes_on
    for user in users[:leavers]:
        await cup.play(heat, user, "leave")
    await cup.wait(8)
    assert sorted(cup.users(cup.view.rounds[0][0].going_on)) == sorted(users[leavers:])


async def test_a_winner_whose_rivals_have_all_gone_is_not_told_to_go_on(cup, host):
    await (await cup.open("four", 4)).start()
    won, given_up = cup.playing
    for user in cup.users(given_up.players):
        await entering.leave(host, origin(user), may_forfeit=True)
    await cup.tend()
    await cup.win_at_four(won, cup.users(won.players)[0])
    await cup.tend()
    assert cup.view.ending == "won"
    assert verdict_of(cup.view, cup.view.rounds[0][0]).text.startswith("This table is done.")


async def test_a_tables_first_deck_claims_no_promise_and_strangers_cannot_sit_there(cup):
    await (await cup.open("eights", 2)).start()
    [heat] = cup.playing
    shown = await cup.play(heat, cup.users(heat.players)[0], "draw")
    assert not shown.fairness.in_use.promised
    assert await refusal(cup.play(heat, 77, "join")) == "already-started"


async def test_an_outside_game_needs_one_line(host, tmp_path):
    folder = shutil.copytree(shipped("workshop") / "starter", tmp_path / "pig")
    declared = (folder / "game.clp").read_text().rstrip().removesuffix(")")
    (folder / "game.clp").write_text(declared + " (tournament (seats 3)))")
    cup = Cup(replace(host, games={"pig": load_folder(folder)}))
    await (await cup.open("pig", 5, entry=20)).start()
    while cup.playing:
        await cup.wait(60)
    assert (cup.view.ending, sum(await cup.wallets())) == ("won", 5000)


async def test_who_may_enter_start_and_cancel(cup, host):
    await cup.open("four", 1, entry=100)
    assert await refusal(entering.join(host, origin(1))) == "already-entered"
    assert await refusal(entering.start(host, origin(ORGANISER), False)) == "too-few-entrants"
    assert await refusal(cup.open("chess", 0)) == "tournament-under-way"
    assert await refusal(entering.join(host, origin(2, channel=2))) == "no-tournament"
    assert await refusal(entering.join(host, origin(2, server=SERVER + 1), cup.view.id)) == "no-tournament"
    await chips.take_break(host, origin(3), 1)
    assert await refusal(entering.join(host, origin(3))) == "on-a-break"
    await set_house(host, starting_chips=99)
    assert await refusal(entering.join(host, origin(4))) == "too-few-chips"
    await entering.leave(host, origin(1))
    assert await balance(host, 1) == 1000
    assert await refusal(entering.leave(host, origin(1))) == "not-entered"
    for user in (1, ORGANISER):
        await entering.join(host, origin(user))
    assert await refusal(entering.start(host, origin(1), False)) == "not-the-organiser"
    assert await refusal(entering.cancel(host, origin(1), False, cup.view.id)) == "not-the-organiser"
    await cup.start()
    assert await refusal(entering.join(host, origin(5))) == "tournament-started"
    assert await refusal(entering.leave(host, origin(1))) == "leaving-forfeits"
    assert await refusal(entering.cancel(host, origin(ORGANISER), False, cup.view.id)) == "only-admins-cancel"
    await entering.cancel(host, origin(9), True, cup.view.id)
    assert await refusal(entering.cancel(host, origin(9), True, cup.view.id)) == "tournament-over"
    assert (await balance(host, 1), await table_queries.open_tables(host.db, SERVER)) == (1000, [])


async def test_an_entry_may_take_somebodys_last_chip(cup):
    await cup.open("four", 1, entry=1000)
    assert await cup.wallets() == [0]


async def test_a_house_rule_that_is_newer_than_the_sign_up_refuses_further_entries(cup, host):
    await cup.open("four", 1, entry=100)
    await set_house(host, betting=False)
    assert await refusal(entering.join(host, origin(2))) == "betting-off"


async def test_the_field_is_full_at_its_limit(cup, host, monkeypatch):
    monkeypatch.setattr(entering, "MOST_ENTRANTS", 3)
    await cup.open("four", 0, entry=5)
    joins = await asyncio.gather(
        *(entering.join(host, origin(user)) for user in range(1, 6)), return_exceptions=True
    )
    assert [each.reason for each in joins if isinstance(each, Refused)] == ["tournament-full"] * 2


@pytest.mark.parametrize(
    ("entrants", "is_scheduled", "settings", "ending"),
    [
        (2, True, {}, ""),
        (1, True, {}, "too-few"),
        (2, False, {}, "lapsed"),
        (2, True, {"betting": False}, "house"),
        (2, True, {"gifts": False}, "house"),
        (2, True, {"largest_bet": 9}, "house"),
        (2, True, {"channels": [99]}, "house"),
        (2, True, {"no_betting_in": [1]}, "house"),
        (2, True, {"games_off": {"four": [1]}}, "house"),
        (2, True, {"betting_only_for": 7}, "too-few"),
    ],
)
async def test_at_the_end_of_its_sign_up_it_starts_or_refunds(
    cup, host, entrants, is_scheduled, settings, ending
):
    await cup.open("four", entrants, entry=10, starts_at=host.now() + DAY if is_scheduled else None)
    await set_house(host, **settings)
    await cup.wait(DAY - 1)
    assert (cup.view.ending, cup.view.rounds) == ("", [])
    await cup.wait(1)
    assert (cup.view.ending, len(cup.view.rounds)) == (ending, int(not ending))
    assert await cup.wallets() == [1000 if ending else 990] * entrants


async def test_once_started_it_finishes_whatever_the_house_says(cup, host):
    await (await cup.open("four", 3, entry=10)).start()
    await set_house(host, betting=False, games_off={"four": [0]}, channels=[99])
    await cup.lowest_wins()
    assert await cup.wallets() == [1020, 990, 990]


async def test_a_closed_table_starts_again_and_three_call_it_off(cup, host):
    await (await cup.open("four", 2, entry=10)).start()
    seen = set()
    while cup.playing:
        [heat] = cup.playing
        seen.add(heat.table_id)
        await house.close_tables(host, origin(ORGANISER, heat.thread_id), None)
        await cup.tend()
    assert (len(seen), cup.view.ending, await cup.wallets()) == (3, "stuck", [1000, 1000])


async def test_a_round_that_lasts_a_day_calls_it_off(cup, host):
    await set_house(host, clocks={"four": DAY})
    await (await cup.open("four", 2, entry=10)).start()
    await cup.wait(HOUR)
    await cup.play(cup.playing[0], cup.users(cup.playing[0].players)[0], "drop", column=1)
    await cup.wait(DAY - HOUR)
    assert (cup.view.ending, await cup.wallets()) == ("stuck", [1000, 1000])


async def test_a_game_that_is_taken_away_calls_it_off(cup, host):
    await (await cup.open("four", 2, entry=10)).start()
    cup.host = replace(host, games={})
    await cup.wait(180)
    assert (cup.view.ending, await cup.wallets()) == ("update", [1000, 1000])


async def test_a_friendly_game_in_the_thread_gives_way_to_the_replay(cup, host):
    await (await cup.open("four", 2)).start()
    [heat] = cup.playing
    await house.close_tables(host, origin(ORGANISER, heat.thread_id), None)
    await tables.play(host, origin(1, heat.thread_id), Request("four", "start"))
    await cup.tend()
    await cup.lowest_wins()
    assert cup.places == {1: 1, 2: 2}


@pytest.mark.both_databases
async def test_a_new_season_refunds_it_before_the_wallets_are_set(cup, host):
    await (await cup.open("eights", 7, entry=300)).start()
    await season.start_season(host, origin(ORGANISER), 1)
    await cup.tend()
    assert (cup.view.ending, await cup.wallets()) == ("season", [1000] * 7)
    assert await table_queries.open_tables(host.db, SERVER) == []


@pytest.mark.both_databases
@pytest.mark.parametrize("when", ["signing up", "playing", "waiting"])
async def test_an_erased_entrant_is_out_and_only_a_refund_of_theirs_goes_to_the_house(cup, host, when):
    await cup.open("four", 4, entry=100)
    erased = 1
    if when != "signing up":
        await cup.start()
    if when == "waiting":
        await cup.win_at_four(next(heat for heat in cup.playing if 1 in cup.users(heat.players)), 1)
        await cup.tend()
    await privacy.forget(host, erased)
    await (cup.tend() if when != "signing up" else cup.start())
    await cup.lowest_wins()
    assert (cup.view.ending, 1 in cup.places) == ("won", False)
    left = sum([await balance(host, user) for user in (2, 3, 4)])
    assert left == {"signing up": 3000, "playing": 3100, "waiting": 3100}[when]


async def test_the_export_has_tournaments_and_roles(cup, host):
    await (await cup.open("four", 2, entry=10)).start()
    await cup.lowest_wins()
    await chips.balance(host, replace(origin(1), roles=(77,)))
    [wallet] = json.loads((await privacy.export(host, 1))[1])["wallets"]
    [own] = wallet["tournaments"]
    assert (wallet["roles"], own["entered"], own["opened"], own["ending"]) == (["77"], True, False, "won")
    results = {each["table_id"]: (each["kind"], each["place"]) for each in wallet["results"]}
    assert results == {own["table_ids"][0]: ("heat", 1), own["id"]: ("place", 1)}
    await privacy.forget(host, 1)
    assert [77] not in [roles for (roles,) in await host.db.rows(sa.select(schema.players.c.roles))]


async def test_an_admin_removes_somebody_from_the_tournament_and_its_table(cup, host):
    await (await cup.open("chess", 2, entry=10)).start()
    [left] = await house.unseat(host, origin(ORGANISER), person(1))
    await cup.tend()
    assert (left.public.is_finished, await cup.wallets()) == (True, [990, 1010])


@pytest.mark.both_databases
async def test_two_processes_lay_each_table_and_pay_each_prize_once(cup, host, database_url):
    await cup.open("four", 5, entry=100, prize=100)
    await entering.start(host, origin(ORGANISER), False)
    async with Database(database_url) as db:
        other = Cup(replace(host, db=db, channel_locks=Locks()))
        other.view = cup.view
        while not cup.view.ending:
            await asyncio.gather(cup.tend(), other.tend())
            cup.view = await entering.read(host, origin(1))
            assert len(await table_queries.open_tables(db, SERVER)) == len(cup.playing)
            await asyncio.gather(
                *(cup.win_at_four(heat, min(cup.users(heat.players))) for heat in cup.playing)
            )
    assert ((await cup.wallets())[0], sum(await cup.wallets())) == (900 + 390, 5100)


async def test_a_result_that_comes_while_the_tournament_is_tended_keeps_it_due(cup, host):
    await (await cup.open("four", 2)).start()
    await cup.win_at_four(cup.playing[0], 1)
    await running.rest(host, cup.view)
    assert await running.due(host, SHARDS, 1) == [cup.view.id]


@pytest.mark.long
async def test_after_a_restore_a_table_with_a_deck_starts_again_and_the_rest_carry_on(
    cup, host, database_url, tmp_path
):
    await (await cup.open("eights", 2, entry=10)).start()
    [before] = cup.playing
    await backup.backup(database_url, tmp_path / "copy.db")
    await restore.restore_afresh(tmp_path / "copy.db", f"sqlite:///{tmp_path}/restored.db")
    async with Database(f"sqlite:///{tmp_path}/restored.db") as db:
        cup.host = replace(host, db=db)
        await cup.tend()
        [after] = cup.playing
        assert (after.thread_id, after.table_id != before.table_id) == (before.thread_id, True)
        await cup.play(after, 2, "leave")
        await cup.tend()
        assert (await cup.wallets(), (await audit(db)).faults) == ([1010, 990], [])


async def test_the_audit_covers_the_escrow(cup, host):
    await cup.open("four", 2, entry=10)
    await host.db.execute(schema.tournaments.update().values(balance=25))
    assert len((await audit(host.db)).faults) == 2
    await host.db.execute(schema.tournaments.update().values(balance=20, ending="won"))
    assert "holds 20 chips" in (await audit(host.db)).faults[0]
    await host.db.execute(schema.tournaments.update().values(ending=""))


@pytest.mark.parametrize(("late", "points"), [(HOUR - 1, [(1, 1, 1, 0)]), (HOUR, [])])
async def test_a_podium_waits_up_to_an_hour_for_a_tournament_of_its_night(cup, host, late, points):
    await set_house(host, clocks={"four": DAY})
    await nights.start(host, origin(ORGANISER), 1, 0)
    await (await cup.open("four", 2)).start()
    host.clock.now += HOUR + late
    [night] = await nights.due(host, SHARDS)
    early = await nights.take_podium(host, night)
    await cup.lowest_wins()
    assert (early is None) == bool(points)
    assert rows((early or await nights.take_podium(host, night)).places) == points


async def test_ending_a_night_waits_for_its_tournament_unless_the_admin_asks_twice(cup, host):
    await nights.start(host, origin(ORGANISER), 1, 0)
    await (await cup.open("four", 2)).start()
    assert await nights.end(host, origin(ORGANISER)) is None
    assert (await nights.end(host, origin(ORGANISER))).number == 1


async def test_only_an_admin_starts_one_before_its_time_or_holds_several(cup, host):
    await cup.open("four", 2, starts_at=host.now() + DAY)
    assert await refusal(entering.start(host, origin(ORGANISER), False)) == "tournament-scheduled"
    elsewhere = origin(ORGANISER, channel=2), entering.Terms("four")
    assert await refusal(entering.open_sign_up(host, *elsewhere)) == "one-tournament-each"
    await entering.open_sign_up(host, *elsewhere, is_admin=True)
    assert (await entering.start(host, origin(ORGANISER), True)).rounds


async def test_whoever_is_removed_between_rounds_is_last_and_collects_nothing(cup, host):
    await (await cup.open("four", 4, entry=100)).start()
    await cup.win_at_four(next(heat for heat in cup.playing if 1 in cup.users(heat.players)), 1)
    await cup.tend()
    await house.unseat(host, origin(ORGANISER), person(1))
    await (await cup.tend()).lowest_wins()
    assert (cup.places[1], sorted(await cup.wallets())) == (4, [900, 970, 970, 1160])


async def test_whoever_is_knocked_out_is_out_while_their_table_plays_on(cup, host):
    await (await cup.open("holdem", 3)).start()
    await cup.play(cup.playing[0], 3, "leave")
    await cup.wait(8)
    shown = standings_screen(cup.view, host.games, Texts("en"), cup.view.player_of(3), []).text
    assert ("You are out" in shown, "2 of 3" in shown, "player 3" in shown) == (True, True, False)


async def test_entries_count_as_chips_in_play_and_go_back_if_the_channel_is_deleted(cup, host):
    await cup.open("four", 1, entry=400)
    assert (await chips.balance(host, origin(1))).at_tables == 400
    assert (await rankings.richest(host, origin(1))).own.figures == {"chips": 1000}
    await running.call_off_in_deleted_channels(host, SERVER, {1})
    assert await cup.wallets() == [600]
    await running.call_off_in_deleted_channels(host, SERVER, {2})
    assert await cup.wallets() == [1000]


async def test_the_screens_of_128_with_awkward_names_can_be_drawn(cup, host):
    view = (await cup.open("four", 1)).view
    people = {player: Profile(player, "_*" * 16) for player in range(1, 129)}
    view = replace(view, people=people, opener=1, entrants=list(people))
    heats = bracket.next_round(list(people), 2, [], Random(0))
    for heat in heats:
        heat.thread_id = heat.table_id = 2**62 + heat.number
    playing = board_screen(replace(view, rounds=[heats]), host.games).text
    assert (playing.count("<#"), len(playing) < 4096) == (64, True)
    assert "Entered (128)" in standings_screen(view, host.games, Texts("en"), 1, []).text
