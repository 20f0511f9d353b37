"""Texas Hold'em tournaments. Player 1 has the first button, and hands are given from player 2 round."""

from dataclasses import replace

import pytest

from bot.match.step import step
from tests.support.holdem import PAIRS, Table, tournament


def between_hands(*stacks, entry=100):
    """With these stacks, and so that the next hand gives player 1 the button again."""
    table = tournament(len(stacks), entry=entry).play("fold " * (len(stacks) - 1))
    return table.restack(*stacks).set_hand(button=0)


def all_in(*stacks, entry=100):
    """Player 2 has the best hand, then player 3, and so on to player 1."""
    return between_hands(*stacks, entry=entry).deal(*PAIRS[: len(stacks)]).play("all " * len(stacks))


def test_the_entry_is_100_and_buys_1500_chips_that_never_reach_a_wallet():
    table = Table().do(1, "tournament").do(2, "join").deal(*PAIRS[:2])
    assert (table.won, table.stacks, table.bets) == ({1: -100, 2: -100}, {1: 1490, 2: 1480}, {1: 10, 2: 20})
    assert table.play("all call").state.is_finished
    assert (table.won, table.results) == ({1: -100, 2: 100}, {1: (2, -100), 2: (1, 100)})


def test_the_lobby_says_why_it_refuses():
    table = Table().change_settings(smallest_bet=50, largest_bet=200)
    assert table.refusal(1, "tournament", entry=49) == {"is": "no-below-smallest", "chips": 50}
    assert table.refusal(1, "tournament", entry=201) == {"is": "no-above-largest", "chips": 200}
    table.do(1, "tournament")
    assert table.refusal(2, "join", chips=500) == {"is": "no-entry-is-fixed"}
    assert table.refusal(2, "open") == table.refusal(2, "tournament") == {"is": "no-table-busy"}
    assert table.do(2, "join").deal().refusal(3, "join") == {"is": "no-already-started"}


def test_a_lobby_that_closes_returns_the_entries():
    table = Table().do(1, "tournament").do(2, "join").time_out()
    assert (table.state.is_finished, table.won) == (True, {1: 0, 2: 0})


@pytest.mark.parametrize("switch", ["betting", "gifts"])
def test_with_betting_or_gifts_off_only_a_free_tournament_opens(switch):
    table = Table().change_settings(**{switch: False})
    assert table.refusal(1, "tournament") == {"is": f"no-{switch}-off"}
    table.do(1, "tournament", entry=0).do(2, "join").deal(*PAIRS[:2]).play("all call")
    assert table.results == {1: (2, 0), 2: (1, 0)}


def test_the_big_blind_rises_every_eight_hands_and_then_doubles():
    blinds = {
        number: between_hands(15_000, 15_000).set_hand(number=number - 1).time_out().bets[2]
        for number in (8, 9, 16, 17, 25, 33, 41, 48, 49, 57)
    }
    assert list(blinds.values()) == [20, 40, 40, 80, 150, 300, 600, 600, 1200, 2400]


def test_the_next_hand_comes_after_ten_seconds():
    table = tournament(2).play("fold")
    assert table.state.deadline == table.now + 10
    assert (table.time_out().fact("hand")["number"], table.turn) == (2, 2)


@pytest.mark.parametrize(
    ("entrants", "prizes"),
    [(3, [303]), (4, [263, 141]), (6, [394, 212]), (7, [354, 212, 141]), (10, [505, 303, 202])],
)
def test_the_prizes_depend_on_the_entrants_and_remainders_go_to_the_winner(entrants, prizes):
    table = all_in(100, *range(2000, 2000 - 100 * (entrants - 1), -100), entry=101)
    by_place = [*range(2, entrants + 1), 1]
    assert [table.results[player][0] for player in by_place] == list(range(1, entrants + 1))
    assert [table.won[player] + 101 for player in by_place] == prizes + [0] * (entrants - len(prizes))


def test_of_two_who_go_out_in_one_hand_the_larger_starting_stack_places_higher_whatever_their_cards():
    table = all_in(900, 3000, 800, 700)
    assert table.results == {2: (1, 160), 1: (2, 40), 3: (3, -100), 4: (4, -100)}


def test_equal_starting_stacks_share_the_place_and_its_prizes():
    table = all_in(1500, 1500, 1500, 1500)
    assert table.results == {2: (1, 162), 1: (2, -54), 3: (2, -54), 4: (2, -54)}


def test_a_leaver_is_placed_as_if_knocked_out_now_and_their_chips_go_out_of_play():
    table = tournament(4).do(3, "leave").play("fold fold")
    assert table.stacks == {1: 1500, 2: 1510, 4: 1500}
    table.do(1, "leave").do(2, "leave")
    assert table.results == {3: (4, -100), 1: (3, -100), 2: (2, 40), 4: (1, 160)}


def test_a_leaver_folds_even_when_all_in():
    table = tournament(2, "Ks Kh", "As Ah").play("all").do(1, "leave")
    assert (table.results, table.state.facts.all("showing")) == ({1: (2, -100), 2: (1, 100)}, [])


def test_closing_would_keep_the_prizes_won_and_share_the_rest_by_stacks():
    table = between_hands(*[1500] * 7)
    for player in (7, 6, 5, 4, 3):
        table.do(player, "leave")
    table.restack(7000, 3500).deal().play("1000")
    assert (table.won[3], table.claims) == (40, {1: 374, 2: 186})


def test_a_break_stops_nobody_once_it_has_begun():
    table = tournament(2).play("fold")
    table.breaks = {1, 2}
    assert table.state.in_play, "so that the table keeps its settings"
    assert table.do(1, "deal").play("100").bets == {1: 20, 2: 100}


def away():
    """Player 1 has timed out twice. It is between hands, and player 1 posts the next small blind."""
    return tournament(2).time_out().time_out().play("100").time_out()


def test_after_two_time_outs_a_player_keeps_their_seat_folds_at_once_and_is_blinded_away():
    table = away().time_out()
    assert (table.turn, table.stacks) == (None, {1: 1460, 2: 1540})
    assert table.time_out().play("call").stacks == {1: 1440, 2: 1560}


def test_the_second_time_out_still_checks_if_it_can():
    table = tournament(2).time_out().time_out().play("call").time_out()
    assert [event.name for event in table.seen_by().events[:4]] == [
        "went-away",
        "checked",
        "street",
        "folded",
    ]


@pytest.mark.parametrize("verb", ["back", "call", "join", "deal"])
def test_whoever_acts_again_is_back(verb):
    table = away().do(1, verb)
    assert table.time_out().turn == 1
    assert table.time_out().time_out().play("100").turn == 1, "their time-outs are counted afresh"


def test_an_old_button_brings_them_back_too():
    table = away()
    stale = replace(table.action(1, "call"), stage=1)
    outcome = step(table.game, table.state, stale, table.context(), table.environment)
    assert outcome.state.facts.one("event")["says"] == ["came-back", "player", 1]


def test_a_tournament_that_everyone_has_walked_away_from_still_ends():
    table = between_hands(1500, 1500, 1500).set_hand(number=50)
    for _ in range(60):
        if not table.state.is_finished:
            table.time_out()
    assert sorted(table.won.values()) == [-100, -100, 200]
