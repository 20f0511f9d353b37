"""Texas Hold'em: who wins what. Player 1 has the button, and hands are given from player 2 round."""

from tests.support.decks import card
from tests.support.holdem import PAIRS, cash_table

ROYAL_BOARD = "As Ks Qs Js 10s"
CHECKED_DOWN = "check " * 6


def test_an_uncalled_bet_goes_back_and_a_hand_that_wins_unopposed_stays_hidden():
    table = cash_table(500, 500, 500).deal(*PAIRS[:3]).play("200 fold fold")
    assert table.stacks == {1: 515, 2: 495, 3: 490}
    assert table.seen_by().events[-1].details == {"player": 1}
    assert [table.seen_by(viewer).zones for viewer in (1, 2, 3)] == [[], [], []]


def test_it_stays_hidden_on_the_river_too():
    table = cash_table(500, 500).deal(*PAIRS[:2]).play("call " + "check " * 5 + "20 fold")
    assert [zone.player for zone in table.seen_by(1).zones] == ["nobody"]
    assert table.seen_by().events[-1].name == "takes-the-pot"


def test_a_short_all_in_wins_only_as_much_from_each_as_it_put_in():
    table = cash_table(500, 100, 300).deal(*PAIRS[:3]).play("all call call")
    assert table.stacks == {1: 200, 2: 300, 3: 400}


def test_a_side_pot_includes_those_who_call_after_the_all_in():
    table = cash_table(500, 500, 500, 50).deal("Ks Kh", "Qs Qh", "As Ah", "Js Jh")
    table.play("all 120 call call " + "check " * 9)
    assert table.stacks == {1: 380, 2: 590, 3: 380, 4: 200}


def test_folded_chips_stay_in_each_pot_that_they_reached():
    table = cash_table(500, 50, 500).deal(*PAIRS[:3]).play("100 call call 30 fold")
    assert table.stacks == {1: 400, 2: 150, 3: 500}


def test_equal_hands_all_in_for_unequal_stacks_do_not_split_evenly():
    table = cash_table(300, 100, 300).deal("As Kh", "Ah Ks", "4d 5h").play("all call call")
    assert table.stacks == {2: 150, 3: 550}


def test_odd_chips_go_to_the_first_winner_left_of_the_button():
    table = cash_table(500, 500, 500, 500).deal("2c 2d", "3c 3d", "4c 4d", "5c 5d", board=ROYAL_BOARD)
    table.play("call call fold check " + "check " * 9)
    assert table.stacks == {1: 501, 2: 495, 3: 503, 4: 501}


def test_ten_unequal_stacks_make_nine_pots():
    table = cash_table(1000, *range(100, 1000, 100)).deal(*PAIRS).play("all " * 10)
    assert table.stacks == {1: 100, **{player: 1200 - 100 * player for player in range(2, 11)}}


def test_a_showdown_shows_and_names_every_hand_still_in_and_no_other():
    table = cash_table(500, 500, 500).deal("As Ah", "7s 7h", "Ks Kh").play("fold call check " + CHECKED_DOWN)
    public = table.seen_by()
    assert {zone.player: zone.cards for zone in public.zones if zone.player != "nobody"} == {
        2: (card("As"), card("Ah")),
        3: (card("7s"), card("7h")),
    }
    said = {player: status.details for player, status in public.statuses}
    assert (said[2]["kind"], said[3]["kind"], said[3]["chips"]) == ("two-pair", "full-house", 10)
    assert table.seen_by(1).facts == public.facts


def test_a_kicker_decides_between_equal_pairs():
    table = cash_table(100, 100).deal("As Qh", "Ah Ks", board="Ac 9d 7c 4h 2s").play("all call")
    assert table.stacks == {1: 200}
