"""Join and Leave outlast other people's moves, but never cost more than they seemed to."""

import shutil
from pathlib import Path

import pytest

from tests.support.drawn import Tap, buttons, words
from tests.support.holdem import Refused, Table, cash_table

LIAR = Path(__file__).parents[1] / "folders" / "games" / "liar"


def refusal(tap, player, table):
    with pytest.raises(Refused) as refused:
        tap.by(player, table)
    return refused.value.said["is"]


def bare(verb, table):
    """A button with no arguments, as release 8856506 made every Join and Leave."""
    return Tap(verb, {}, table.state.stage)


@pytest.fixture(scope="module")
def one_tap_game(tmp_path_factory):
    """A game from outside, with a Leave in play that does not ask first."""
    folder = shutil.copytree(LIAR, tmp_path_factory.mktemp("games") / "liar")
    rules = (folder / "rules.clp").read_text(encoding="utf-8")
    changed = rules.replace("(verb leave) (player ?player) (button no)", "(verb leave) (player ?player)")
    (folder / "rules.clp").write_text(changed, encoding="utf-8")
    return ["liar", folder]


def gathered(game, ante):
    return Table(game=game).do(1, "open", ante=ante).do(2, "join").do(3, "join")


def test_a_join_that_named_its_price_holds_hands_later():
    table = cash_table(500, 500)
    join = buttons(table, 3)["Join · 500"]
    assert join.by(3, table.deal().play("fold").deal().play("call")).won[3] == -500
    assert refusal(join, 3, table) == "no-already-seated"


def test_a_join_that_named_no_price_holds_late_only_if_it_is_free():
    for_chips, practice = cash_table(500, 500), Table().do(1, "open", computers=1)
    join = bare("join", for_chips)
    assert refusal(join, 3, for_chips.deal()) == "no-stale"
    assert 3 in join.by(3, practice.deal()).state.seated_people


def test_an_open_table_is_joined_late_once_but_a_pot_table_that_took_its_place_is_not():
    table = Table(game=["acey"]).do(1, "look")
    join = bare("join", table)
    assert 2 in join.by(2, table.do(1, "deal")).state.seated_people
    assert refusal(join, 2, table) == "no-already-seated"
    table = Table(game=["acey"]).do(1, "look").do(1, "open", ante=500)
    assert refusal(join, 2, table) == "no-stale"


def test_a_leave_that_the_deal_overtakes_costs_a_blind_at_most():
    table = cash_table(500, 500, 500)
    leave = buttons(table, 3)["Leave"]
    assert leave.by(3, table.deal().play("100")).won[3] == -10


def test_a_folded_players_leave_holds_however_far_the_hand_has_gone():
    table = cash_table(500, 500, 500).deal().play("50 call call 20 call fold")
    leave = buttons(table, 1)["Leave"]
    assert leave.by(1, table.play("20 40 80 call check")).won[1] == -50


def test_a_late_leave_does_not_fold_a_hand_that_has_been_bet_on():
    table = cash_table(500, 500)
    leave = buttons(table, 1)["Leave"]
    with pytest.raises(Refused) as refused:
        leave.by(1, table.deal().play("300"))
    assert words(table, refused.value.said).startswith("You have 300 chips in this hand")
    assert words(table, refused.value.said, "es").startswith("Llevas 300 fichas en esta mano")


@pytest.mark.parametrize(("game", "verb"), [("holdem", "tournament"), ("eights", "open"), ("acey", "open")])
def test_a_lobbys_leave_gives_up_no_game_that_has_started(game, verb):
    table = Table(game=[game]).do(1, verb)
    leave = buttons(table, 1)["Leave"]
    assert refusal(leave, 1, table.do(2, "join").do(2, "deal")) == "no-leaving-the-lobby-now"


def test_withdrawing_a_challenge_late_does_not_resign_the_game():
    table = Table(game=["four"]).do(1, "challenge")
    withdraw = bare("leave", table)
    assert refusal(withdraw, 1, table.do(2, "accept")) == "no-stale"


def test_a_leave_with_nothing_at_stake_holds_in_any_game_and_one_with_a_later_bet_does_not():
    def two_rounds_later():
        table = Table(game=["acey"]).do(1, "join").do(2, "join")
        return bare("leave", table), table.do(1, "deal").do(1, "pass").do(2, "pass").do(1, "deal")

    leave, table = two_rounds_later()
    assert leave.by(1, table).state.seated_people == {2}
    leave, table = two_rounds_later()
    assert refusal(leave, 1, table.do(1, "bet", amount=100)) == "no-stale"


def test_a_one_tap_leave_in_a_free_game_holds_for_one_round_of_turns(one_tap_game):
    def after(turns):
        table = gathered(one_tap_game, ante=0).do(1, "deal")
        leave = buttons(table, 1)["Leave"]
        for count in range(1, turns + 1):
            table.do(table.turn, "bid", count=count, face=2)
        return leave, table

    leave, table = after(3)
    assert leave.by(1, table).state.seated_people == {2, 3}
    leave, table = after(4)
    assert refusal(leave, 1, table) == "no-stale"


def test_a_lobbys_leave_forfeits_no_ante_even_where_one_tap_would(one_tap_game):
    table = gathered(one_tap_game, ante=10)
    leave = buttons(table, 1)["Leave"]
    assert refusal(leave, 1, table.do(2, "deal")) == "no-leaving-the-lobby-now"


@pytest.mark.parametrize("verb", ["leave", "deal"])
def test_a_button_from_a_stage_that_the_table_has_not_reached_is_stale(verb):
    table = cash_table(500, 500)
    assert refusal(Tap(verb, {}, table.state.stage + 1), 1, table) == "no-stale"
