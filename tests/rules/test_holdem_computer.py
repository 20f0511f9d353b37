"""Texas Hold'em: what the computer does with a hand, and tables where it sits."""

import statistics
from collections import Counter

import pytest

from bot.engine.stream import Stream
from bot.match.step import choose
from tests.benchmarks.holdem_computer import OPPONENTS, winnings
from tests.support.holdem import PAIRS, Table, cash_table

TO_THE_FLOP = "call check "
TO_THE_RIVER = TO_THE_FLOP + "check " * 4


def choices(table, tries=1):
    """What the computer would do in the seat whose turn it is, and why."""
    seen = table.seen_by(table.turn)
    moves = [choose(seen, Stream("00" * 32, str(each)), table.environment) for each in range(tries)]
    return [(move.verb, move.reason) for move in moves]


def on_the_button(cards, moves, board="2c 7d Js 9h 3s"):
    table = cash_table(500, 500).deal("10c 4s", cards, board=board).play(moves)
    assert table.turn == 1
    return table


@pytest.mark.parametrize(
    ("cards", "moves", "verb"),
    [
        ("As Ah", "", "raise"),
        ("As Qh", "", "raise"),
        ("8s 6h", "", "call"),
        ("3h 2d", "call 30", "fold"),
        ("As Qh", "call 30", "call"),
        ("Ks Kh", "call 30", "raise"),
        ("9s 9d", "call all", "call"),
        ("9s 8d", "call all", "fold"),
    ],
)
def test_before_the_flop_it_plays_its_two_cards(cards, moves, verb):
    assert choices(on_the_button(cards, moves))[0][0] == verb


@pytest.mark.parametrize(
    ("cards", "board", "bet", "verb"),
    [
        ("Jh 7h", "2c 7d Js", "20", "raise"),
        ("7s 7h", "2c 7d Js", "20", "raise"),
        ("8s 9s", "10d 7d Js", "20", "raise"),
        ("Jh 5d", "2c 7d Js", "20", "raise"),
        ("2h 5d", "2c 7d Js", "20", "call"),
        ("Qh 5d", "2c 7d Js", "20", "fold"),
        ("Qh 5d", "Jc Jd Js", "20", "fold"),
        ("Qh 5d", "7c 7d Js", "20", "fold"),
        ("Ah 5d", "2c 7d Js", "10", "call"),
        ("Qd 5d", "2d 7d Js", "20", "call"),
        ("Qd 5d", "2d 7d Js", "200", "fold"),
        ("8h 9d", "6c 7d Ks", "20", "call"),
    ],
)
def test_on_the_flop_it_weighs_its_own_made_hand_and_draws_against_the_pot_odds(cards, board, bet, verb):
    assert choices(on_the_button(cards, TO_THE_FLOP + bet, board))[0][0] == verb


def test_a_draw_that_missed_is_worth_nothing_on_the_river():
    assert choices(on_the_button("Qd 5d", TO_THE_RIVER + "20", "2d 7d Js 9h 3s"))[0][0] == "fold"


def test_it_calls_but_does_not_raise_with_the_boards_own_straight():
    assert choices(on_the_button("2h 2d", TO_THE_RIVER + "20", "5d 6c 7s 8h 9s"))[0][0] == "call"


def test_acting_last_it_bets_a_hand_that_it_would_check_from_the_blind():
    assert choices(on_the_button("Qh 9s", "")) == [("raise", "value")]
    assert choices(cash_table(500, 500).deal("Qh 9s", "10c 4s").play("call")) == [("check", "check")]


def test_it_is_warier_at_a_full_table():
    def first_to_act(count):
        return choices(cash_table(*[500] * count).deal("4c 3d", "4d 3h", "Ah Qd", board=""))[0][0]

    assert (first_to_act(4), first_to_act(10)) == ("raise", "call")


def test_it_bluffs_about_one_time_in_eight_and_by_the_same_size():
    table = on_the_button("Qh 5d", TO_THE_FLOP + "check")
    made = Counter(choices(table, tries=160))
    assert made.keys() == {("check", "check"), ("raise", "bluff")}
    assert 10 <= made["raise", "bluff"] <= 32


def test_it_does_not_bluff_into_a_crowd():
    table = cash_table(*[500] * 4).deal("Qh 5d", "As Ah", "Ks Kh", "4s 4h").play("call call call check")
    assert ("raise", "bluff") not in choices(table, tries=40)


def test_chips_that_it_cannot_win_do_not_improve_its_odds():
    table = cash_table(100, 2000, 2000).deal("As Ah", "Ks Kh", "6s 3h").play("call all call")
    assert choices(table) == [("fold", "fold")]


def test_a_table_with_computers_is_for_practice_whatever_the_house_says():
    table = Table().change_settings(betting=False, gifts=False, largest_bet=50)
    table.breaks = {1}
    table.do(1, "open", computers=2).do(2, "join", chips=300)
    assert table.stacks == {1: 500, "computer-1": 500, "computer-2": 500, 2: 300}
    table.deal().do(2, "leave")
    assert not table.state.is_finished
    assert table.do(1, "leave").state.is_finished
    assert not table.won


@pytest.mark.parametrize(("hands", "place"), [(PAIRS[1::-1], 1), (PAIRS[:2], 2)])
def test_it_ends_when_the_person_or_the_last_computer_is_out_of_chips(hands, place):
    table = Table().do(1, "open", computers=1).deal(*hands).play("all")
    assert (table.state.is_finished, table.results) == (True, {1: (place, 0)})


@pytest.mark.long
@pytest.mark.parametrize("opponent", OPPONENTS)
def test_heads_up_it_beats_simple_players(opponent):
    won = winnings(opponent, 200)
    assert statistics.mean(won) > 2 * statistics.stdev(won) / len(won) ** 0.5
