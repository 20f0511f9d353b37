"""What the computer plays at Chess, and why."""

import pytest

from tests.support.chess import (
    MOST_MOVES,
    WHITE,
    act,
    against_the_computer,
    computer_moves,
    ending,
    results_against_a_random_player,
    set_up,
)


@pytest.mark.parametrize(
    ("fen", "reason", "allowed"),
    [
        pytest.param("6k1/5ppp/8/8/8/5N2/7n/RK6 w - -", "mate", "a1a8", id="mate before a free knight"),
        pytest.param("r3k3/8/8/8/8/8/5PPP/6K1 b - -", "mate", "a8a1", id="as Black too"),
        pytest.param("6rk/6pp/8/6N1/8/8/8/4K3 w - -", "mate", "g5f7", id="by a knight"),
        pytest.param("6nb/5Ppk/6pp/8/8/8/8/4K3 w - -", "mate", "f7f8n", id="by promoting to one"),
        pytest.param("R2N2k1/5ppp/8/8/7n/8/8/4K3 w - -", "mate", "d8b7 d8c6", id="by uncovering a check"),
        pytest.param("4rkr1/4p1p1/8/8/8/8/8/4K2R w K -", "mate", "e1g1 h1f1", id="or by castling"),
        pytest.param("4k3/7p/2r3b1/4N3/8/8/8/4K3 w - -", "take", "e5c6", id="the most that is free"),
        pytest.param("4k3/1p6/2r5/4N3/8/8/8/4K3 w - -", "take", "e5c6", id="a guarded rook for a knight"),
        pytest.param("4k3/4q3/8/4p3/8/5N2/1B6/K7 w - -", "take", "f3e5 b2e5", id="with a guard of its own"),
        pytest.param("7n/P3k3/8/8/8/8/8/4K3 w - -", "take", "a7a8q", id="a new queen"),
        pytest.param("n3k3/8/8/8/p7/1p6/PP6/N3K3 b - -", "take", "b3a2", id="an unguarded pawn"),
        pytest.param("4k2n/8/8/7p/8/6N1/1b6/R3K3 w - -", "save", "a1", id="a rook before a free pawn"),
        pytest.param("4k2n/8/8/8/8/2p5/3N4/2B1K3 w - -", "save", "d2", id="a guarded knight from a pawn"),
        pytest.param("4k2n/pppppppp/8/8/8/8/5PPP/4K2R w K -", "develop", "e1g1", id="castling"),
        pytest.param("4k2n/pppppppp/8/8/8/8/8/4K1N1 w - -", "develop", "g1f3 g1e2", id="a knight"),
        pytest.param("4k2n/8/8/8/8/8/P3P3/4K3 w - -", "develop", "e2e4 e2e3", id="a centre pawn"),
        pytest.param("4k2n/8/8/P7/8/7P/8/R3K3 w - -", "push", "a5a6", id="the foremost pawn"),
        pytest.param("r3k3/8/7p/8/p7/8/8/4K2N b - -", "push", "a4a3", id="which Black counts downwards"),
        pytest.param("4k2n/8/8/P7/8/8/8/4K3 w - -", "wait", "a5a6", id="not the king, when behind"),
    ],
)
def test_it_plays(fen, reason, allowed):
    """`allowed` has moves, or their starts."""
    for move, why in computer_moves(fen, seeds=2):
        assert (why, move.startswith(tuple(allowed.split()))) == (reason, True)


def test_it_does_not_give_a_queen_for_a_guarded_pawn():
    assert "d1d5" not in dict(computer_moves("4k2n/8/4p3/3p4/8/8/8/3QK3 w - -"))


def test_it_corners_a_lone_king_but_gives_no_stalemate():
    """Qg6 would leave it no move at all."""
    chosen = dict(computer_moves("7k/8/8/8/8/8/8/K5Q1 w - -"))
    assert ("g1g6" in chosen, set(chosen.values())) == (False, {"corner"})


def test_it_does_not_take_a_last_piece_if_that_is_stalemate():
    assert "g1g6" not in dict(computer_moves("7k/8/6n1/8/8/8/8/K5Q1 w - -"))


def test_it_finds_a_mate_among_218_moves():
    assert {why for _, why in computer_moves(MOST_MOVES, seeds=1)} == {"mate"}


@pytest.mark.parametrize(("black", "agrees"), [("4k3/p7", True), ("4k3/pp6", False)])
def test_it_takes_a_draw_only_when_it_is_behind(black, agrees):
    answer = act(set_up(f"{black}/8/8/8/8/PP6/4K3 w - -", against_the_computer()), WHITE, "draw")
    assert (ending(answer.state) == "agreement") if agrees else (answer.message.name == "no-plays-on")


@pytest.mark.long
def test_it_beats_a_random_player():
    assert results_against_a_random_player(4) == {"won": 4}
