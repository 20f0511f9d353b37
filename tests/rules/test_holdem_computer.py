"""Texas Hold'em: what the computer does with a hand."""

import statistics
from collections import Counter

import pytest

from bot.engine.stream import Stream
from bot.match.step import choose
from bot.match.view import view
from bot.screens.cards import RANKS
from tests.benchmarks import holdem_computer as benchmark
from tests.support.holdem import DRY_BOARD, Hand, action, dealt, rules, seated

DECK = [rank + suit for rank in RANKS for suit in "cdhs"]
RAGS = "2c 7d Js 9h 4s"
TO_THE_FLOP = "call check "
TO_THE_RIVER = TO_THE_FLOP + "check " * 4


def holding(cards, moves, board=RAGS, player=1, stacks=(500, 500)):
    """A table where these moves have brought the turn to that player. Player 1 has the button."""
    spare = (card for card in DECK if card not in f"{cards} {board}".split())
    order = [*range(2, len(stacks) + 1), 1]
    hands = [cards if each == player else f"{next(spare)} {next(spare)}" for each in order]
    table = dealt(stacks, *hands, board=board).play(moves)
    assert table.turn == player
    return table


def choices(table, tries):
    """What the computer would do in the seat whose turn it is."""
    game, environment = rules()
    seen = view(game, table.state, table.turn)
    return [choose(seen, Stream("00" * 32, str(each)), environment) for each in range(tries)]


def verb(table):
    return choices(table, 1)[0].verb


def verbs(table):
    return {move.verb for move in choices(table, 25)}


def percentages(table):
    made = Counter(f"{move.reason} {move.verb}" for move in choices(table, 200))
    return pytest.approx({move: times / 2 for move, times in made.items()}, abs=9)


@pytest.mark.parametrize(
    ("cards", "moves", "expected"),
    [
        ("8s 6h", "", "raise"),
        ("3h 2d", "", "call"),
        ("3h 2d", "call 30", "fold"),
        ("Ks 7h", "call 30", "call"),
        ("Ks 7h", "call 100", "fold"),
        ("As Qh", "call 30", "raise"),
        ("As 10h", "call 30", "raise"),
        ("As 10h", "20 60", "call"),
        ("Ks Kh", "20 60", "raise"),
        ("9s 9d", "call all", "call"),
        ("9s 8s", "call all", "fold"),
    ],
)
def test_heads_up_it_plays_most_hands_but_fewer_as_the_raises_grow(cards, moves, expected):
    assert verb(holding(cards, moves)) == expected


@pytest.mark.parametrize(
    ("cards", "player", "moves", "expected"),
    [
        pytest.param("As Qh", 4, "", "raise", id="first, a strong hand"),
        pytest.param("3s 3h", 4, "", "call", id="first, a small pair"),
        pytest.param("As 5h", 4, "", "fold", id="first, a weak ace"),
        pytest.param("As 5h", 1, "fold " * 7, "raise", id="on the button, a weak ace"),
        pytest.param("As 5h", 1, "call call " + "fold " * 5, "call", id="the same after two callers"),
        pytest.param("9s 3h", 1, "call call " + "fold " * 5, "fold", id="nothing after two callers"),
        pytest.param("As 10h", 3, "35 " + "fold " * 8, "fold", id="against the first seat's raise"),
        pytest.param("As 10h", 3, "fold " * 7 + "35 fold", "call", id="against the button's raise"),
        pytest.param("As Jh", 4, "35 120 " + "fold " * 8, "fold", id="raised again, ace and jack"),
        pytest.param("Ks Kh", 4, "35 120 " + "fold " * 8, "raise", id="raised again, kings"),
    ],
)
def test_at_a_full_table_it_minds_its_own_seat_and_the_raisers(cards, player, moves, expected):
    assert verb(holding(cards, moves, player=player, stacks=[500] * 10)) == expected


@pytest.mark.parametrize(
    ("cards", "board", "bet", "expected"),
    [
        ("Kh 5d", RAGS, 10, "fold"),
        ("Ah 5d", RAGS, 10, "call"),
        ("Ah 5d", RAGS, 20, "fold"),
        ("2h 5d", RAGS, 20, "fold"),
        ("9c 5d", RAGS, 20, "call"),
        ("9c 5d", RAGS, 100, "fold"),
        ("Jh 5d", RAGS, 20, "raise"),
        ("Jh 5d", RAGS, 100, "call"),
        ("Jh Ad", RAGS, 100, "raise"),
        ("Qh Qd", RAGS, 100, "raise"),
        ("7h 2d", RAGS, 100, "raise"),
        ("2h 2d", RAGS, 100, "raise"),
        ("10h 8d", RAGS, 100, "raise"),
        ("7h 5d", "7c 7d Js 9h 2s", 100, "raise"),
        ("2h 2d", "Kc Kd 2s 9h 5s", 100, "raise"),
        ("6d 5d", "2d 7d Jd 9h 4s", 100, "raise"),
        ("6d 5d", "7d 8d 9d 10d 4s", 100, "raise"),
        ("9h 9s", "9c 9d Js 5h 2s", 100, "raise"),
    ],
)
def test_on_the_river_a_larger_bet_takes_a_better_hand(cards, board, bet, expected):
    assert verb(holding(cards, f"{TO_THE_RIVER} {bet}", board)) == expected


@pytest.mark.parametrize(
    ("cards", "board", "bet", "expected"),
    [
        pytest.param("Jh Ac", "2d 7d Jd 9h 4s", 100, "call", id="top pair, three of a suit"),
        pytest.param("Jh Ac", "2d 7d Jd 9d 4s", 20, "fold", id="top pair, four of a suit"),
        pytest.param("Jh 3d", "2d 7d Jd 9d 4s", 100, "fold", id="a low flush with one card"),
        pytest.param("5h Ad", "2d 7d Jd 9d 4s", 100, "raise", id="the best flush"),
        pytest.param("As Ad", "8c 9d 10s Jh 2c", 100, "fold", id="aces, four in a row"),
        pytest.param("7h 3d", "8c 9d 10s Jh 2c", 20, "call", id="the low end of a straight"),
        pytest.param("Kh Qd", "8c 9d 10s Jh 2c", 100, "raise", id="the high end"),
        pytest.param("Jh Ac", "7c 7d Js 2h 4s", 100, "call", id="top pair, a pair on the board"),
        pytest.param("7d 3s", "Kc Kd 7s 7h 2c", 100, "call", id="the lower full house"),
        pytest.param("Kh 3s", "Kc Kd 7s 7h 2c", 100, "raise", id="the higher full house"),
        pytest.param("Qh 3s", "Kc Kd 7s 7h 2c", 20, "fold", id="the board's two pair"),
        pytest.param("Ah 3s", "Kc Kd 7s 7h 2c", 20, "call", id="the same with an ace"),
        pytest.param("Qh 5d", "Jc Jd Js 7h 2c", 20, "fold", id="the board's three"),
        pytest.param("2h 2d", "5d 6c 7s 8h 9s", 20, "call", id="the board's straight"),
        pytest.param("3h 2d", "Kc Kd Ks 7h 7c", 20, "call", id="the board's full house"),
        pytest.param("5h 3d", "9c 9d 9h 9s 2c", 20, "fold", id="the board's four"),
        pytest.param("Ah 3d", "9c 9d 9h 9s 2c", 100, "raise", id="the board's four with an ace"),
    ],
)
def test_it_sees_what_the_board_gives_everybody(cards, board, bet, expected):
    assert verb(holding(cards, f"{TO_THE_RIVER} {bet}", board)) == expected


@pytest.mark.parametrize(
    ("cards", "board", "moves", "expected"),
    [
        pytest.param("6d 5d", "2d 10d Js", "20", {"call", "raise"}, id="a flush draw"),
        pytest.param("6d 5d", "2d 10d Js", "200", {"fold"}, id="too dear"),
        pytest.param("6d 5d", "2d 10d Js Kh 9c", "check " * 4 + "10", {"fold"}, id="missed"),
        pytest.param("8h 9d", "6c 7d Ks", "20", {"call", "raise"}, id="open at both ends"),
        pytest.param("8h 9d", "5c 7d Ks", "20", {"fold"}, id="open in the middle"),
        pytest.param("Kh Qd", "2c 7d 9s", "10", {"call"}, id="two cards above the board"),
        pytest.param("Kh 3d", "2c 7d 9s", "10", {"fold"}, id="one"),
    ],
)
def test_it_draws_at_the_right_price(cards, board, moves, expected):
    assert verbs(holding(cards, TO_THE_FLOP + moves, board)) == expected


def test_a_raise_gets_more_respect_than_a_bet_of_as_much():
    assert verb(holding("Jh Kd", TO_THE_RIVER + "40")) == "raise"
    assert verb(holding("Jh Kd", TO_THE_RIVER + "check 10 40")) == "call"


def test_a_bet_gets_more_respect_in_a_pot_that_was_dear_to_reach():
    assert verb(holding("Ah 5d", "100 call " + "check " * 4 + "100")) == "call"
    assert verb(holding("Ah 5d", "110 call " + "check " * 4 + "110")) == "fold"


def test_a_bet_gets_more_respect_with_a_third_player_in():
    moves = "call call check " + "check " * 6 + "30"
    assert verb(holding("Jh 5d", moves, player=3, stacks=[500] * 3)) == "call"


@pytest.mark.parametrize(("players", "expected"), [(4, "raise"), (5, "call")])
def test_a_bet_gets_more_respect_at_a_larger_table(players, expected):
    moves = "fold " * (players - 2) + TO_THE_RIVER + "20"
    assert verb(holding("Jh 5d", moves, player=3, stacks=[500] * players)) == expected


@pytest.mark.parametrize(("cards", "expected"), [("Jh Ad", "fold"), ("Ah Ad", "fold"), ("7h 7s", "call")])
def test_one_pair_is_not_worth_its_stack_against_two_all_ins(cards, expected):
    moves = "fold " * 7 + "call call check all call"
    assert verb(holding(cards, moves, stacks=[500] * 10)) == expected


def test_it_calls_more_readily_if_it_will_act_last():
    assert verb(holding("Kh Qd", TO_THE_FLOP + "12", "2c 7d 9s")) == "call"
    assert verb(holding("Kh Qd", TO_THE_FLOP + "check 12", "2c 7d 9s", player=2)) == "fold"


def test_chips_that_it_cannot_win_do_not_improve_its_odds():
    assert verb(holding("6s 3h", "call all call", stacks=[100, 2000, 2000])) == "fold"


@pytest.mark.parametrize(
    ("player", "cards", "board", "moves", "expected"),
    [
        (1, "Jh Ad", RAGS, "check", {"value raise": 100}),
        (2, "Jh Ad", RAGS, "", {"value raise": 60, "trap check": 40}),
        (1, "7h 7s", RAGS, "20", {"value raise": 60, "trap call": 40}),
        (1, "Ah 5d", RAGS, "check", {"check check": 100}),
        (1, "6h 5d", RAGS, "check", {"bluff raise": 50, "check check": 50}),
        (2, "6h 5d", RAGS, "", {"bluff raise": 33, "check check": 67}),
        (1, "6h 5d", RAGS, "check " * 5, {"bluff raise": 25, "check check": 75}),
        (1, "Ad 5d", "2d 7d Js", "check", {"bluff raise": 60, "check check": 40}),
        (1, "6d 5d", "2d 10d Js", "20", {"bluff raise": 15, "odds call": 85}),
    ],
)
def test_after_the_flop_it_mixes_value_traps_and_bluffs(player, cards, board, moves, expected):
    assert percentages(holding(cards, TO_THE_FLOP + moves, board, player)) == expected


@pytest.mark.parametrize(
    ("stacks", "moves"),
    [
        pytest.param([500] * 4, "call call call check check check check", id="into a crowd"),
        pytest.param([500, 500, 10], "call call check", id="at an all-in"),
        pytest.param([30, 500], TO_THE_FLOP + "check", id="for half its chips"),
    ],
)
def test_it_does_not_bluff(stacks, moves):
    assert verbs(holding("6d 5d", moves, "2d 10d Js", stacks=stacks)) == {"check"}


@pytest.mark.parametrize(
    ("stacks", "moves", "board", "size"),
    [
        ([500] * 2, "", RAGS, 20),
        ([500] * 3, "", RAGS, 35),
        ([30, 500, 500], "", RAGS, 30),
        ([500] * 2, TO_THE_FLOP + "check", "2c 7d Js", 10),
        ([500] * 2, TO_THE_FLOP + "check", "2c 7c Js", 20),
    ],
)
def test_the_size_of_a_raise_follows_the_table_and_not_its_cards(stacks, moves, board, size):
    tables = [holding(cards, moves, board, stacks=stacks) for cards in ("As Ah", "Kh Qd")]
    sizes = [
        {move.arguments["to"] for move in choices(table, 10) if move.verb == "raise"} for table in tables
    ]
    assert sizes == [{size}, {size}]


@pytest.mark.parametrize(("cards", "place"), [("Ks Kh As Ah", 1), ("As Ah Ks Kh", 2)])
def test_a_person_is_placed_by_how_many_stacks_are_larger(cards, place):
    hand = Hand(seated({1: 500, "computer-1": 500}), cards=f"{cards} {DRY_BOARD}").deal().play("all")
    if not hand.state.is_finished:
        hand.take(action(1, "leave"))
    assert [(each["place"], each["net"]) for each in hand.state.facts.all("result")] == [(place, 0)]


@pytest.mark.long
def test_heads_up_it_beats_players_who_never_fold():
    """Taken together, since it takes the benchmark's many hands to be sure of each."""
    opponents = benchmark.always_calls, benchmark.always_raises, benchmark.bets_the_pot_when_checked_to
    won = [each for opponent in opponents for each in benchmark.winnings(opponent, 170)]
    assert statistics.mean(won) > 2 * benchmark.standard_error(won)


@pytest.mark.long
def test_few_of_nine_computers_are_out_after_five_hands():
    assert statistics.mean(benchmark.computers_out(20)) < 0.5
