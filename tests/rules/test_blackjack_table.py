"""Blackjack's rule book, sentence by sentence: seats, bets, clocks and stale taps."""

import pytest

from bot.match.context import EVERYONE
from tests.support.blackjack import Table

MOVES = ("hit", "stand", "double", "split", "hint")


@pytest.fixture
def table(games):
    return Table(games["blackjack"])


def test_a_lone_player_is_dealt_at_once(table):
    table.play(1, "bet", amount=10)
    assert "hit" in table.moves(1)


def test_with_others_seated_the_deal_waits_until_all_have_bet(table):
    table.seat(3)
    for player in (3, 1):
        table.play(player, "bet", amount=10 * player)
    assert not table.state.sources
    table.play(2, "bet", amount=20)
    assert table.state.in_play
    assert [table.won(player) for player in (1, 2, 3)] == [-10, -20, -30]


def test_or_until_20_seconds_after_the_first_bet_and_who_misses_it_loses_the_seat(table):
    table.seat(3)
    for table.now, player in ((100, 1), (115, 3)):
        table.play(player, "bet", amount=10)
    assert table.state.deadline == 120
    table.time_out()
    assert table.state.in_play
    assert table.state.seated_people == {1, 3}
    assert (table.hands(2), table.won(2)) == ([], 0)


def test_a_newcomers_bet_between_rounds_waits_for_those_seated(table):
    table.seat(1)
    table.play(2, "bet", amount=10)
    assert not table.state.sources
    table.play(1, "bet", amount=10)
    assert table.hands(1)
    assert table.hands(2)


def test_a_bet_during_a_round_takes_a_seat_but_no_chips(table):
    table.deal("10 9", dealer="10 7")
    table.play(2, "bet", amount=10)
    assert (table.state.seated_people, table.hands(2), table.won(2)) == ({1, 2}, [], 0)


def test_one_bet_each_round(table):
    table.seat(2)
    table.play(1, "bet", amount=10)
    assert table.refusal(1, "bet", amount=20) == "no-second-bet"
    table.play(2, "bet", amount=10)
    assert table.refusal(1, "bet", amount=20) == "no-in-play"


def test_there_are_seven_seats(table):
    table.seat(7)
    assert table.refusal(8, "bet", amount=10) == "no-table-full"
    table.play(4, "leave")
    table.play(8, "bet", amount=10)


def test_idle_seats_are_freed_after_five_minutes_and_the_table_goes_a_day_later(table):
    table.seat(2)
    table.time_out()
    assert (table.now, table.state.seated, table.state.is_finished) == (300, [], False)
    table.time_out()
    assert (table.now, table.state.is_finished) == (300 + 86400, True)


def test_leaving_before_the_deal_takes_the_bet_back_and_stops_the_clock(table):
    table.seat(2)
    table.play(1, "bet", amount=10)
    table.play(1, "leave")
    assert (table.won(1), table.state.deadline) == (0, 300)
    assert table.refusal(1, "leave") == "no-not-seated"


def test_leaving_has_a_button_only_where_others_would_wait(table):
    table.seat(2)
    assert "leave" in table.moves(EVERYONE)
    table.play(2, "leave")
    assert "leave" not in table.moves(EVERYONE)


def test_a_bet_clears_away_the_bettors_old_hand_and_a_leavers_but_no_other(table):
    table.deal("A K", "A Q", "A J", dealer="10 7")
    table.play(1, "leave")
    assert table.hands(1)
    table.play(2, "bet", amount=10)
    assert [len(table.hands(player)) for player in (1, 2, 3)] == [0, 0, 1]


def test_the_deal_follows_when_the_last_who_had_not_bet_leaves(table):
    table.seat(2)
    table.play(1, "bet", amount=10)
    table.play(2, "leave")
    assert "hit" in table.moves(1)


def test_a_leavers_hands_all_stand_and_are_paid_with_the_rest(table):
    table.deal("9 9", "10 2", dealer="10 7", then="10 10")
    table.play(1, "split", "leave")
    assert (table.moves(1), table.won(1)) == (set(), -20)
    assert table.refusal(1, "bet", amount=10) == "no-in-play"
    table.play(2, "stand")
    assert table.won(1) == 20


def test_nobody_waits_for_a_turn_but_the_dealer(table):
    table.deal("2 3", "2 4", "2 5", dealer="10 7", then="2 3 4")
    for player in (3, 1, 2):
        table.play(player, "hit")
    for player in (2, 3, 1):
        assert len(table.dealers_cards) == 1
        table.play(player, "stand")
    assert len(table.dealers_cards) == 2


def test_a_time_out_stands_every_open_hand(table):
    table.deal("9 9", "10 6", dealer="10 7", then="10 10")
    table.play(1, "split")
    table.time_out()
    assert (table.now, table.won(1), table.won(2)) == (60, 20, -10)


def test_only_a_move_that_leaves_a_further_choice_winds_the_clock(table):
    table.deal("2 3", "10 9", dealer="10 7", then="2")
    table.now = 30
    table.play(2, "stand")
    assert table.state.deadline == 60
    table.play(1, "hit")
    assert table.state.deadline == 90


def test_only_those_with_a_choice_are_awaited(table):
    table.deal("2 3", "A K", "10 9", "10 8", dealer="10 7")
    table.play(3, "stand")
    assert {each["player"] for each in table.state.facts.all("awaited")} == {1, 4}


@pytest.mark.parametrize("verb", MOVES)
def test_a_move_without_an_open_hand_is_told_why(table, verb):
    assert table.refusal(1, verb) == "no-no-cards"
    table.seat(2)
    assert table.refusal(1, verb) == "no-no-cards"
    table.stack("10 9", "10 8", dealer="10 7")
    table.play(1, "bet", amount=10)
    assert table.refusal(1, verb) == "no-not-dealt"
    table.play(2, "bet", amount=10)
    table.play(1, "stand")
    assert (table.refusal(1, verb), table.refusal(3, verb)) == ("no-hand-played", "no-no-cards")


@pytest.mark.parametrize("verb", ["hit", "stand", "double", "split"])
def test_a_move_makes_only_the_movers_buttons_stale(table, verb):
    """With a split behind them, a second tap would otherwise play the next hand."""
    table.deal("2 2", "2 3", dealer="10 7", then="2 2 2 2 2")
    dealt = table.state.stage
    table.play(1, "split", stage=dealt)
    drawn = table.state.stage
    table.play(1, verb, stage=drawn)
    assert table.refusal(1, verb, stage=drawn) == "no-stale"
    table.play(2, "hit", stage=dealt)
    assert table.refusal(1, verb, stage=drawn) == "no-stale"


def test_a_double_tap_bets_once_though_the_round_ends_at_the_deal(table):
    table.seat(1)
    table.stack("A K", dealer="10 7")
    drawn = table.state.stage
    table.play(1, "bet", amount=10, stage=drawn)
    assert table.refusal(1, "bet", amount=10, stage=drawn) == "no-stale"


def test_a_tap_from_the_last_round_plays_no_hand_of_this_one(table):
    table.deal("10 2", "10 3", dealer="10 7")
    old = table.state.stage
    table.time_out()
    table.deal("10 2", "10 3", dealer="10 7")
    assert table.refusal(2, "hit", stage=old) == "no-stale"


def test_a_tap_on_a_bet_that_comes_just_after_the_deal_still_gets_a_seat(table):
    table.seat(1)
    drawn = table.state.stage
    for player in (1, 2):
        table.play(player, "bet", amount=10, stage=drawn)
    assert table.state.seated_people == {1, 2}
