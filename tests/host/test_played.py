"""Only a game that was played gives points, wins and ratings."""

import shutil
from dataclasses import replace
from itertools import product

import pytest

from bot.games import load_folder
from bot.host import nights, privacy
from bot.host.scores import rankings, results
from bot.host.tables import unattended
from bot.match.ratings import new_rating, rating_after
from bot.screens.table import shared_screen
from bot.store.queries import tables as table_queries
from tests.support.desk import SERVER, balance, origin, person, play
from tests.support.scores import rows

NOT_COUNTED = "Too few moves were made for this game to count"
LIAR = "tests/folders/games/liar"
SUDDEN_END = """
(defrule the-first-bid-wins
  (declare (salience 100))
  ?action <- (action (verb bid) (player ?player))
  (seat (player ?other&~?player))
  =>
  (retract ?action)
  (split-pot win ?player)
  (place ?player 1)
  (place ?other 2)
  (sweep-away turn)
  (spend-sources)
  (assert (finished)))
"""
DEALT = [(1, "open", ("ante", 10)), (2, "join"), (1, "deal")]


@pytest.fixture(autouse=True)
async def night(host):
    await nights.start(host, origin(1), 3, 100)


async def moves(host, game, *steps):
    for user, verb, *arguments in steps:
        shown = await play(host, user, game, verb, **dict(arguments))
    return shown


async def scores(host, game):
    """Each player's points and wins, if they have any, and who is rated."""
    night = rows((await nights.standings(host, origin(1)))[1].leaders)
    won = rows((await rankings.winnings(host, origin(1), "all", game)).leaders)
    rated = rows((await rankings.ratings(host, origin(1), game)).leaders)
    points = {user: points for _, user, points, _ in night if points}
    return points, {user: wins for _, user, _, wins in won if wins}, {user for _, user, *_ in rated}


async def duel(host, game, *steps):
    challenge = await play(host, 1, game, "challenge", opponent=person(2), stake=10)
    await play(host, 2, game, "challenge", opponent=person(1), stake=10)
    shown = await moves(host, game, *steps)
    assert (shown.table_id, shown.public.is_finished) == (challenge.table_id, True)
    return shared_screen(shown).text


def drops(*columns):
    return [(1 + turn % 2, "drop", ("column", column)) for turn, column in enumerate(columns)]


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("game", "opening"),
    [
        ("eights", ("open", ("ante", 10))),
        ("acey", ("open", ("ante", 10))),
        ("holdem", ("tournament", ("entry", 10))),
    ],
)
@pytest.mark.parametrize(("leaver", "winner"), [(1, 2), (2, 1)])
async def test_leaving_at_once_gives_only_chips(host, game, opening, leaver, winner):
    shown = await moves(host, game, (1, *opening), (2, "join"), (1, "deal"), (leaver, "leave"))
    assert await scores(host, game) == ({}, {}, set())
    assert await balance(host, winner) == 1010
    assert NOT_COUNTED in shared_screen(shown).text


async def test_a_game_from_outside_is_held_to_it_too(host, request):
    liar = load_folder(request.config.rootpath / LIAR)
    host = replace(host, games={"liar": liar})
    await moves(host, "liar", *DEALT, (1, "bid", ("count", 1), ("face", 2)), (2, "leave"))
    assert await scores(host, "liar") == ({}, {}, set())
    await moves(host, "liar", *DEALT, (1, "bid", ("count", 1), ("face", 2)), (1, "leave"))
    assert await scores(host, "liar") == ({2: 1}, {2: 1}, {1, 2})


async def test_time_outs_are_no_moves(host):
    await moves(host, "acey", *DEALT)
    while tables := await table_queries.open_tables(host.db, SERVER):
        host.clock.now = tables[0].deadline
        await unattended.time_out(host, unattended.key_of(tables[0]))
    assert await scores(host, "acey") == ({}, {}, set())


async def test_one_who_never_played_is_left_out_and_the_others_count(host, stack):
    stack("3d 9s 5c Kd 4h Qh")
    seating = [(1, "open"), (2, "join"), (3, "join"), (1, "deal")]
    shown = await moves(host, "acey", *seating, (3, "leave"), (1, "pass"), (2, "pass"), (1, "leave"))
    assert await scores(host, "acey") == ({2: 1}, {2: 1}, {1, 2})
    assert "One player made too few moves" in shared_screen(shown).text
    assert (await rankings.career(host, origin(3), None)).records[0].games == 0


async def test_bets_at_the_table_before_the_game_are_not_its_moves(host, stack):
    stack("6d Js 9c")
    await moves(host, "acey", (2, "deal"), (2, "bet", ("amount", 10)), *DEALT, (2, "leave"))
    assert await scores(host, "acey") == ({}, {}, set())


async def test_a_loss_by_the_rules_counts_even_before_the_losers_first_turn(host, tmp_path, request):
    folder = shutil.copytree(request.config.rootpath / LIAR, tmp_path / "liar")
    (folder / "sudden.clp").write_text(SUDDEN_END)
    host = replace(host, games={"liar": load_folder(folder)})
    await moves(host, "liar", *DEALT, (1, "bid", ("count", 1), ("face", 2)))
    assert await scores(host, "liar") == ({1: 1}, {1: 1}, {1, 2})


async def test_a_very_long_game_counts_without_being_read_to_its_start(host, monkeypatch):
    monkeypatch.setattr(results, "LONG_GAME", 3)
    await moves(host, "eights", *DEALT, (2, "leave"))
    assert await scores(host, "eights") == ({1: 1}, {1: 1}, {1, 2})


async def test_four_in_a_row_counts_from_the_losers_third_disc(host):
    assert NOT_COUNTED in await duel(host, "four", *drops(1, 2, 1, 2, 1), (2, "leave"))
    assert await scores(host, "four") == ({}, {}, set())
    assert await balance(host, 1) == 1010
    assert NOT_COUNTED not in await duel(host, "four", *drops(1, 2, 1, 2, 1, 2), (2, "leave"))
    assert NOT_COUNTED not in await duel(host, "four", *drops(1, 2, 1, 2, 1, 2, 1))
    assert await scores(host, "four") == ({1: 2}, {1: 2}, {1, 2})


async def test_mouse_and_cats_counts_from_the_losers_fifth_step(host):
    mouse = [(1, "move", ("to", square)) for square in (23, 32, 41, 52, 61)]
    paths = [(81, 72), (83, 74), (74, 63), (87, 78), (63, 52)]
    cats = [(2, "move", ("from", start), ("to", target)) for start, target in paths]
    steps = [step for turn in zip(mouse, cats, strict=True) for step in turn]
    assert NOT_COUNTED in await duel(host, "raton", *steps[:8], (1, "leave"))
    assert await scores(host, "raton") == ({}, {}, set())
    assert "is now rated" in await duel(host, "raton", *steps[:9], (1, "leave"))
    assert "is now rated" in await duel(host, "raton", *steps)
    assert await scores(host, "raton") == ({2: 2}, {2: 2}, {1, 2})


async def test_whoever_gives_no_points_scores_none(track):
    host = track.host
    await balance(host, 2)
    await privacy.forget(host, 2)
    for places in ({1: 1, 2: 2}, {1: 1, 2: 2}, {1: 1, 2: 2}, {2: 1, 1: 2}):
        await track.run(places)
    podium = await nights.end(host, origin(1))
    assert (podium.places, podium.winners, await balance(host, 2)) == ([], 0, 0)


async def test_there_is_no_medal_for_nothing(track):
    await track.run({1: 1, 2: 2, 3: 2, 4: 2, 5: 2})
    assert rows((await nights.end(track.host, origin(1))).places) == [(1, 1, 4, 0)]


async def test_a_shared_first_place_gains_more_than_third(track):
    await track.run({1: 1, 2: 1, 3: 3, 4: 4})
    first, also_first, third, last = [(await track.ratings())[user][0] for user in (1, 2, 3, 4)]
    assert first == also_first > third > last


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("strength", [new_rating(), (1340, 30_000, 2_000)])
def test_between_equals_a_better_place_never_gains_less(players, strength):
    for steps_down in product((0, 1), repeat=players - 1):
        ranks = [sum(steps_down[:position]) for position in range(players)]
        field = [(rank, strength) for rank in ranks]
        points = [
            rating_after(strength, rank, field[:at] + field[at + 1 :])[0] for at, rank in enumerate(ranks)
        ]
        assert points == sorted(points, reverse=True), ranks
        assert len(set(zip(ranks, points, strict=True))) == len(set(ranks)), ranks
