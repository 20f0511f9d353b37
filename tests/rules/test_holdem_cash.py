"""Texas Hold'em: sitting down at a cash table, getting up, and going from hand to hand."""

import pytest

from tests.support.holdem import PAIRS, WALLET, Table, cash_table


def dealt(count):
    return cash_table(*[500] * count).deal(*PAIRS[:count])


def test_the_blind_is_ten_and_a_player_brings_fifty_of_them_unless_they_say():
    table = Table().do(1, "open").do(2, "join", chips=200).do(3, "join", chips=2000)
    assert (table.stacks, table.won) == ({1: 500, 2: 200, 3: 2000}, {1: -500, 2: -200, 3: -2000})
    assert table.deal().bets == {1: 0, 2: 5, 3: 10}
    assert Table().do(1, "open", blind=4).do(2, "join").stacks == {1: 200, 2: 200}


@pytest.mark.parametrize("chips", [199, 2001])
def test_a_player_brings_twenty_to_two_hundred_big_blinds(chips):
    refusal = {"is": "no-bring-between", "least": 200, "most": 2000}
    assert Table().refusal(1, "open", chips=chips) == refusal
    assert Table().do(1, "open").refusal(2, "join", chips=chips) == refusal


def test_all_brings_the_most_that_may_be_brought():
    assert Table().do(1, "open", chips=WALLET, percent=100).stacks == {1: 2000}


def test_whoever_names_no_amount_brings_what_they_can_if_that_is_enough():
    table = Table().do(1, "open")
    table.won.update({2: 320 - WALLET, 3: 199 - WALLET})
    assert table.do(2, "join").stacks[2] == 320
    assert table.refusal(3, "join") == {"is": "no-too-few-chips", "chips": 200, "balance": 199}


def test_the_smallest_and_largest_bet_bind_the_chips_brought_and_no_bet_in_a_hand():
    table = Table().change_settings(smallest_bet=250, largest_bet=300)
    refusal = {"is": "no-bring-between", "least": 250, "most": 300}
    assert table.refusal(1, "open", chips=249) == table.refusal(1, "open", chips=301) == refusal
    assert table.refusal(1, "open", blind=16) == {"is": "no-blind-too-big", "chips": 300, "least": 320}
    assert table.do(1, "open").do(2, "join").stacks == {1: 300, 2: 300}
    assert table.restack(400, 400).deal().play("20 400").bets == {1: 20, 2: 400}


def test_a_limit_that_leaves_one_amount_to_bring_still_allows_the_table():
    assert Table().change_settings(largest_bet=200).do(1, "open").stacks == {1: 200}
    assert Table().change_settings(largest_bet=199).refusal(1, "open")["is"] == "no-blind-too-big"
    assert Table().change_settings(smallest_bet=2000).do(1, "open").stacks == {1: 2000}
    assert Table().change_settings(smallest_bet=2001).refusal(1, "open")["is"] == "no-blind-too-low"
    refusal = Table().change_settings(largest_bet=200).refusal(1, "open", chips=201)
    assert refusal == {"is": "no-bring-between", "least": 200, "most": 200}


@pytest.mark.parametrize(("balance", "chips"), [(200, 201), (1999, 2000)])
def test_whoever_names_more_than_they_have_is_told_what_they_can_bring(balance, chips):
    table = Table().do(1, "open")
    table.won[2] = balance - WALLET
    refusal = table.refusal(2, "join", chips=chips)
    assert (refusal["is"], refusal["balance"]) == ("no-bring-less", balance)
    assert table.do(2, "join", chips=balance).stacks[2] == balance


def test_the_table_says_why_it_refuses():
    assert Table().refusal(1, "open", blind=1) == {"is": "no-blind-too-small"}
    table = Table().do(1, "open")
    assert table.refusal(1, "deal")["is"] == "no-too-few-players"
    assert table.refusal(1, "join") == {"is": "no-already-seated"}
    assert table.refusal(2, "deal") == {"is": "no-join-first"}
    assert table.refusal(2, "leave") == {"is": "no-not-seated"}
    assert table.refusal(2, "open") == table.refusal(2, "tournament") == {"is": "no-table-busy"}
    assert cash_table(*[500] * 10).refusal(11, "join") == {"is": "no-table-full", "seats": 10}


def test_whoever_joins_in_a_hand_waits_for_the_next():
    table = dealt(2)
    deadline = table.state.deadline
    table.now += 5
    table.do(3, "join")
    assert (table.turn, table.state.deadline) == (1, deadline)
    assert dict(table.seen_by().statuses)[3].details["state"] == "waiting"
    assert table.play("call check check").turn == 1
    assert table.play("fold").time_out().bets == {1: 10, 2: 0, 3: 5}


def test_the_first_hand_waits_for_a_deal_and_the_table_closes_without_one():
    table = cash_table(500, 500)
    assert table.state.deadline == table.now + 120
    assert table.time_out().state.is_finished
    assert table.won == {1: 0, 2: 0}


def test_the_next_hand_comes_after_ten_seconds_or_at_a_tap():
    table = dealt(2).play("fold")
    assert table.state.deadline == table.now + 10
    assert table.time_out().turn == 2
    assert table.play("fold").do(2, "deal").turn == 1


def test_leaving_between_hands_takes_the_stack_and_the_house_takes_nothing():
    table = dealt(2).play("100 call 50 fold").do(2, "leave")
    assert table.state.deadline == table.now + 120, "the other waits for company"
    assert table.do(1, "leave").state.is_finished
    assert (table.won, table.results) == ({1: -100, 2: 100}, {1: (2, -100), 2: (1, 100)})


@pytest.mark.parametrize("going", [lambda table: table.do(2, "leave"), Table.time_out])
def test_whoever_gets_up_after_a_showdown_is_told_how_they_did(going):
    status = dict(going(dealt(2).play("all call")).seen_by().statuses)[2]
    assert (status.name, status.details) == ("sat-here", {"player": 2, "chips": 500, "change": "won"})


def test_a_lone_player_is_paid_out_if_nobody_comes_and_plays_on_if_somebody_does():
    assert dealt(2).do(1, "leave").time_out().won == {1: -5, 2: 5}
    assert dealt(2).do(1, "leave").do(3, "join").time_out().bets == {2: 5, 3: 10}


def test_leaving_in_a_hand_folds_it_and_takes_the_stack_at_once():
    table = dealt(3)
    deadline = table.state.deadline
    table.now += 5
    table.do(3, "leave")
    assert (table.won[3], table.turn, table.state.deadline) == (-10, 1, deadline)
    assert table.refusal(3, "join") == {"is": "no-hand-not-over"}
    assert table.play("call fold").stacks == {1: 515, 2: 495}
    assert table.results == {1: (1, 15), 2: (2, -5), 3: (2, -10)}
    assert table.do(3, "join").stacks[3] == 500


def test_leaving_on_ones_turn_passes_it_on():
    table = dealt(3).do(1, "leave")
    assert (table.turn, table.results) == (2, {})


def test_the_blinds_go_to_a_player_who_is_left_alone_before_staking_anything():
    table = dealt(3).do(2, "leave").do(3, "leave")
    assert (table.stacks, table.won[2], table.won[3]) == ({1: 510}, -5, -5)


def test_a_leavers_uncalled_bet_goes_back_to_their_wallet():
    table = dealt(2).play("300").do(1, "leave")
    assert (table.won[1], table.stacks) == (-10, {2: 510})


def test_the_chips_of_leavers_stay_in_even_above_every_stake_that_is_still_in():
    table = cash_table(500, 50, 60, 500).deal(*PAIRS[:4]).play("200 call call")
    table.do(4, "leave").do(1, "leave").play("call")
    assert table.stacks == {2: 200, 3: 310}


@pytest.mark.parametrize(("hands", "won"), [(("Ks Kh", "As Ah"), 500), (("As Ah", "Ks Kh"), -500)])
def test_a_leaver_who_is_all_in_stays_in_the_hand(hands, won):
    table = cash_table(500, 500).deal(*hands).play("all").do(1, "leave")
    assert (table.turn, table.results, len(table.seen_by().statuses)) == (2, {}, 2)
    assert table.play("call").won[1] == table.results[1][1] == won


def test_whoever_is_out_of_chips_loses_their_seat_and_may_join_again():
    table = dealt(2).play("all call")
    assert (table.state.seated_people, table.results) == ({2}, {1: (2, -500), 2: (1, 500)})
    assert table.do(1, "join").time_out().turn


def test_two_time_outs_in_a_row_leave_the_table_and_a_move_between_them_is_forgiven():
    table = dealt(2).play("call").time_out().play("check check").time_out()
    assert table.state.seated_people == {1, 2}
    table.play("check").time_out()
    assert (table.state.seated_people, table.won[2], table.stacks) == ({1}, -10, {1: 510})


def test_closing_would_give_everyone_their_stack_and_what_they_put_into_the_hand():
    table = dealt(3).play("fold fold").time_out().play("40 fold").do(4, "join", chips=300)
    assert table.claims == {1: 500, 2: 495, 3: 505, 4: 300}
    assert table.do(3, "leave").claims == {1: 500, 2: 495, 3: 5, 4: 300}


@pytest.mark.parametrize("switch", ["betting", "gifts"])
def test_with_betting_or_gifts_off_no_chips_are_brought_and_no_hand_is_dealt(switch):
    refusal = {"is": f"no-{switch}-off"}
    assert Table().change_settings(**{switch: False}).refusal(1, "open") == refusal
    table = dealt(2).play("fold").change_settings(**{switch: False})
    assert not table.state.in_play, "or the table would keep its old settings"
    assert table.refusal(3, "join") == table.refusal(1, "deal") == refusal
    assert table.time_out().state.is_finished
    assert table.won == {1: -5, 2: 5}


def test_a_break_lets_the_hand_be_played_out_and_then_takes_the_seat():
    table = dealt(3)
    table.breaks = {1, 4}
    table.play("30 fold fold")
    assert table.refusal(4, "join")["is"] == table.refusal(1, "deal")["is"] == "no-on-a-break"
    assert (table.time_out().bets, table.won[1]) == ({2: 5, 3: 10}, 15)


def test_a_break_that_leaves_one_player_closes_the_table():
    table = dealt(2).play("fold")
    table.breaks = {1}
    assert table.refusal(2, "deal")["is"] == "no-too-few-players"
    assert table.time_out().state.is_finished
    assert table.won == {1: -5, 2: 5}
