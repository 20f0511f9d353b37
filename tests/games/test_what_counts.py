"""Which of the shipped games' results are whole games between people, and which only chips."""

from bot.host import nights
from bot.host.scores import rankings
from bot.screens.table import shared_screen
from tests.support.desk import origin, play
from tests.support.scores import rows


async def night_after(host, game, *moves):
    """Each player's place, points and chips."""
    await nights.start(host, origin(1), 3, 0)
    for user, verb, *arguments in moves:
        await play(host, user, game, verb, **dict(arguments))
    return rows((await nights.standings(host, origin(1)))[1].leaders)


async def test_a_tournament_scores_those_who_went_out_earlier(host):
    seating = [(1, "tournament", ("entry", 10)), (2, "join"), (3, "join"), (1, "deal")]
    folds = [(1, "fold"), (2, "call"), (3, "fold")]
    standings = await night_after(host, "holdem", *seating, *folds, (3, "leave"), (1, "leave"))
    assert standings == [(1, 2, 2, 20), (2, 1, 1, -10), (3, 3, 0, -10)]


async def test_a_cash_table_counts_only_as_chips(host):
    await night_after(host, "holdem", (1, "open"), (2, "join"), (3, "join"), (1, "deal"))
    for user in (1, 2, 3):
        shown = await play(host, user, "holdem", "leave")
    standings = rows((await nights.standings(host, origin(1)))[1].leaders)
    assert shown.public.is_finished
    assert [points for _, _, points, _ in standings] == [0, 0], "the first to leave had staked nothing"
    assert sum(chips for *_, chips in standings) == 0 < standings[0][-1]
    assert [each.rating for each in (await rankings.career(host, origin(2), None)).records] == [None]


async def test_each_cash_hand_counts_as_it_ends_and_getting_up_adds_nothing(host):
    seating = [(1, "open"), (2, "join"), (1, "deal")]
    hands = [(1, "raise", ("to", 100)), (2, "fold"), (1, "deal"), (2, "fold")]
    after_two_hands = await night_after(host, "holdem", *seating, *hands)
    assert after_two_hands == [(1, 1, 0, 15), (2, 2, 0, -15)]
    for user in (1, 2):
        shown = await play(host, user, "holdem", "leave")
    assert rows((await nights.standings(host, origin(1)))[1].leaders) == after_two_hands
    assert "**player 2** −15" in shared_screen(shown).text
    career = await rankings.career(host, origin(1), None)
    assert (career.records[0].hands, career.chart) == (2, [1000, 1010, 1015])


async def test_a_player_who_comes_back_to_a_cash_table_starts_afresh(host):
    first = [(1, "open"), (2, "join"), (3, "join"), (1, "deal"), (1, "fold"), (2, "fold"), (2, "leave")]
    await night_after(host, "holdem", *first)
    shown = await play(host, 2, "holdem", "join")
    assert "🚪" not in shared_screen(shown).text
    assert rows((await nights.standings(host, origin(1)))[1].leaders) == [(1, 3, 0, 5), (2, 2, 0, -5)]


async def test_a_pot_game_leaves_out_who_only_bet_at_the_open_table_before_it(host, stack):
    stack("6d Js 9c")
    hand = [(3, "deal"), (3, "bet", ("amount", 10)), (3, "leave")]
    stack("3d 9s 5c Kd")
    pot = [(1, "open", ("ante", 5)), (2, "join"), (1, "deal"), (1, "pass"), (1, "leave")]
    assert await night_after(host, "acey", *hand, *pot) == [(1, 2, 1, 5), (2, 3, 0, 21), (3, 1, 0, -5)]
