"""Texas Hold'em: blinds, turns and raises. Player 1 has the button, unless a test has played a hand."""

import pytest

from tests.support.decks import card
from tests.support.holdem import DRY_BOARD, PAIRS, cash_table


def dealt(*stacks):
    return cash_table(*stacks).deal(*PAIRS[: len(stacks)])


def test_the_two_left_of_the_button_post_the_blinds_and_the_next_acts_first():
    table = dealt(500, 500, 500, 500)
    assert (table.bets, table.turn) == ({1: 0, 2: 5, 3: 10, 4: 0}, 4)
    assert table.by_player("pile", "items")[2] == [card("As"), card("Ah")]


def test_the_small_blind_is_half_rounded_down():
    assert cash_table(500, 500, blind=25).deal().bets == {1: 12, 2: 25}


def test_the_button_moves_left_and_round_again():
    table, big_blinds = cash_table(500, 500, 500), []
    for _ in range(4):
        big_blinds += [player for player, bet in table.deal().bets.items() if bet == 10]
        table.play("fold fold")
    assert big_blinds == [3, 1, 2, 3]


def test_with_two_players_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop():
    table = dealt(500, 500)
    assert (table.bets, table.turn) == ({1: 5, 2: 10}, 1)
    assert table.play("call").turn == 2
    for cards in (3, 4, 5):
        assert (len(table.play("check").board), table.turn) == (cards, 2)
        assert table.play("check").turn == 1


def test_the_big_blind_may_raise_when_everyone_has_only_called():
    table = dealt(500, 500, 500).play("call call")
    assert (table.turn, table.verbs, table.raises) == (3, {"check", "fold", "raise"}, (20, 500))


def test_after_the_flop_the_first_player_left_of_the_button_who_is_still_in_begins():
    table = dealt(500, 500, 500, 500).play("call call fold check")
    assert (table.turn, table.bets, table.raises) == (3, dict.fromkeys((1, 2, 3, 4), 0), (10, 490))
    assert table.board == [card(name) for name in DRY_BOARD.split()[:3]]


def test_a_raise_is_to_an_amount_and_by_at_least_the_last_full_one():
    table = dealt(500, 500, 500).play("35")
    assert (table.stacks[1], table.to_call, table.raises) == (465, 30, (60, 500))
    for wrong in (35, 59, 501):
        assert table.refusal(2, "raise", to=wrong) == {"is": "no-raise-between", "least": 60, "most": 500}
    assert table.play("100").raises == (165, 500)
    assert table.play("call").turn == 1


def test_each_round_starts_again_from_a_bet_of_one_big_blind():
    assert dealt(500, 500).play("80 call").raises == (10, 420)


def test_nobody_raises_if_no_opponent_has_more_than_the_bet():
    assert dealt(200, 500, 200).play("all").verbs == {"call", "fold"}
    assert dealt(200, 500, 201).play("all").raises == (390, 500)


def test_a_short_all_in_does_not_reopen_the_betting_for_those_who_have_acted():
    table = dealt(500, 149, 500).play("80 all")
    assert table.raises == (219, 500), "the big blind has not acted, and the last full raise was 70"
    assert (table.play("call").turn, table.verbs, table.to_call) == (1, {"call", "fold"}, 69)
    assert table.refusal(1, "raise", to=300) == {"is": "no-not-reopened"}


def test_an_all_in_for_a_full_raise_reopens_it():
    assert dealt(500, 150, 500).play("80 all call").raises == (220, 500)


def test_short_all_ins_that_come_to_a_full_raise_reopen_it():
    assert dealt(120, 150, 500, 500).play("80 all all call").raises == (220, 500)


@pytest.mark.parametrize(
    ("stacks", "moves", "cause", "left"),
    [
        ((500, 149, 500), "80 all call", "no-not-reopened", 351),
        ((500, 200, 500), "call all fold", "no-nobody-to-raise", 300),
        ((200, 500, 500), "call 300 call", "no-too-short-to-raise", 0),
    ],
)
def test_where_no_raise_is_open_all_calls_and_a_number_is_told_why(stacks, moves, cause, left):
    table = cash_table(*stacks).deal("As Ah", "Ks Kh", "4d 5h").play(moves)
    assert table.refusal(1, "raise", to=400) == {"is": cause}
    table.play("all")
    assert (table.stacks.get(1, 0), table.seen_by().events[0].name) == (left, "called")


def test_the_last_few_chips_can_be_raised_and_the_least_is_never_above_the_most():
    table = dealt(13, 500, 500)
    assert table.raises == (13, 13)
    assert table.refusal(1, "raise", to=20) == {"is": "no-only-all-in", "least": 13, "most": 13}
    assert table.play("13").bets[1] == 13
    assert table.raises == (23, 500)


@pytest.mark.parametrize(("percent", "bet"), [(100, 300), (50, 150), (10, 30)])
def test_a_share_is_of_the_chips_at_the_table_and_not_of_the_wallet(percent, bet):
    assert dealt(300, 500).do(1, "raise", to=4321, percent=percent).bets[1] == bet


def test_one_button_raises_by_two_thirds_of_the_pot_and_another_goes_all_in():
    def buttons(table):
        return sorted(legal.arguments["to"] for legal in table.seen_by().legal if "to" in legal.arguments)

    assert buttons(dealt(500, 500, 500)) == [25, 500]
    assert buttons(dealt(500, 500).play("45 call")) == [60, 455]
    assert buttons(dealt(*[500] * 7)) == [25, 500]
    assert buttons(dealt(500, 500, 500, 25, 500, 500, 500)) == [25]
    assert buttons(dealt(22, 500, 500)) == [22]


def test_a_bet_cannot_be_checked_and_a_call_of_nothing_checks():
    table = dealt(500, 500)
    assert table.refusal(1, "check") == {"is": "no-cannot-check", "chips": 5}
    assert len(table.play("call call").board) == 3
    assert table.stacks == {1: 490, 2: 490}


def test_only_the_player_to_act_may_and_only_in_a_hand():
    table = cash_table(500, 500)
    assert table.refusal(1, "call") == {"is": "no-between-hands"}
    assert table.deal().refusal(2, "fold") == {"is": "no-not-your-turn", "player": 1}
    assert table.refusal(3, "raise", to=20) == {"is": "no-not-playing"}
    assert table.refusal(1, "deal") == {"is": "no-hand-in-play"}


def test_a_player_all_in_from_a_blind_never_gets_a_turn():
    table, turns = dealt(500, 4, 500), []
    while table.turn:
        turns.append(table.turn)
        table.play("call")
    assert turns == [1, 3, 3, 1, 3, 1, 3, 1]
    assert table.stacks == {1: 490, 2: 12, 3: 502}


@pytest.mark.parametrize(("stacks", "after"), [((500, 4), {1: 496, 2: 8}), ((3, 500), {2: 503})])
def test_a_hand_that_the_blinds_decide_is_run_out_at_the_deal(stacks, after):
    table = dealt(*stacks)
    assert (table.turn, len(table.board), table.stacks) == (None, 5, after)


@pytest.mark.parametrize("all_in", [8, 10])
def test_the_board_is_run_out_when_only_one_player_could_still_bet(all_in):
    table = dealt(all_in, 500, 500).play("call fold")
    assert (table.turn, len(table.board)) == (None, 5)


def test_a_time_out_checks_if_it_can_and_folds_if_it_cannot():
    table = dealt(500, 500, 500).time_out()
    assert table.by_player("stack", "state") == {1: "folded", 2: "in", 3: "in"}
    assert len(table.play("call").time_out().board) == 3
    assert table.by_player("stack", "state")[3] == "in"
