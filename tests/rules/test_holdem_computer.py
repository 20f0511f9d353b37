"""Texas Hold'em: what the computer does with a hand."""

import statistics
from collections import Counter

import pytest

from bot.engine.stream import Stream
from bot.match.step import choose
from bot.match.view import view
from tests.benchmarks.holdem_computer import OPPONENTS, winnings
from tests.support.holdem import DRY_BOARD, Hand, dealt, rules, seated

TO_THE_FLOP = "call check "
TO_THE_RIVER = TO_THE_FLOP + "check " * 4


def choices(table, tries=1):
    """What the computer would do in the seat whose turn it is, and why."""
    game, environment = rules()
    seen = view(game, table.state, table.turn)
    moves = [choose(seen, Stream("00" * 32, str(each)), environment) for each in range(tries)]
    return [(move.verb, move.reason) for move in moves]


def on_the_button(cards, moves, board="2c 7d Js 9h 3s"):
    table = dealt([500, 500], "10c 4s", cards, board=board).play(moves)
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
    assert choices(dealt([500, 500], "Qh 9s", "10c 4s").play("call")) == [("check", "check")]


def test_it_is_warier_at_a_full_table():
    def first_to_act(count):
        return choices(dealt([500] * count, "4c 3d", "4d 3h", "Ah Qd", board=""))[0][0]

    assert (first_to_act(4), first_to_act(10)) == ("raise", "call")


def test_it_bluffs_about_one_time_in_eight_and_by_the_same_size():
    table = on_the_button("Qh 5d", TO_THE_FLOP + "check")
    made = Counter(choices(table, tries=160))
    assert made.keys() == {("check", "check"), ("raise", "bluff")}
    assert 10 <= made["raise", "bluff"] <= 32


def test_it_does_not_bluff_into_a_crowd():
    table = dealt([500] * 4, "Qh 5d", "As Ah", "Ks Kh", "4s 4h").play("call call call check")
    assert ("raise", "bluff") not in choices(table, tries=40)


def test_chips_that_it_cannot_win_do_not_improve_its_odds():
    table = dealt([100, 2000, 2000], "As Ah", "Ks Kh", "6s 3h").play("call all call")
    assert choices(table) == [("fold", "fold")]


@pytest.mark.parametrize(("cards", "place"), [("Ks Kh As Ah", 1), ("As Ah Ks Kh", 2)])
def test_a_person_is_placed_by_how_many_stacks_are_larger(cards, place):
    hand = Hand(seated({1: 500, "computer-1": 500}), cards=f"{cards} {DRY_BOARD}").deal().play("all")
    assert [(each["place"], each["net"]) for each in hand.state.facts.all("result")] == [(place, 0)]


@pytest.mark.long
@pytest.mark.parametrize("opponent", OPPONENTS)
def test_heads_up_it_beats_simple_players(opponent):
    won = winnings(opponent, 200)
    assert statistics.mean(won) > 2 * statistics.stdev(won) / len(won) ** 0.5
