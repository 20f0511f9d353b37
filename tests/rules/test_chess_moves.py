"""The rules of Chess from set positions, and against python-chess."""

import chess
import pytest

from tests.support.chess import (
    MOST_MOVES,
    SEQUENCES,
    WHITE,
    act,
    after,
    between_friends,
    compare_a_random_game,
    ending,
    men,
    men_of,
    moves,
    notation,
    sequences,
    set_up,
)

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"


@pytest.mark.parametrize("fen", SEQUENCES)
def test_the_position_counts_hold(fen):
    assert sequences(set_up(fen), 1) == SEQUENCES[fen][0]


@pytest.mark.long
@pytest.mark.parametrize("fen", SEQUENCES)
def test_they_hold_for_two_half_moves(fen):
    assert sequences(set_up(fen), 2) == SEQUENCES[fen][1]


@pytest.mark.parametrize(
    "seed", [94, 150, 16, *(pytest.param(seed, marks=pytest.mark.long) for seed in (1, 2, 3))]
)
def test_a_random_game_agrees_with_python_chess(seed):
    """The quick ones are seeds whose games are short."""
    assert compare_a_random_game(seed)[0]


@pytest.mark.parametrize(
    ("fen", "played"),
    [
        pytest.param(CASTLES, "e1g1 e8c8", id="castling on either wing"),
        pytest.param(CASTLES, "e1c1 e8g8", id="and on the other"),
        pytest.param(CASTLES, "e1e2 h8h7 e2e1 h7h8 a1b1", id="not once the king or that rook has moved"),
        pytest.param("r3k2r/8/8/8/8/8/6B1/R3K2R w KQkq -", "g2a8", id="nor with a rook that was taken"),
        pytest.param("4k3/8/8/8/8/8/8/RN2K1nR w KQ -", "", id="nor past a man"),
        pytest.param("4k3/4r3/8/8/8/8/8/R3K2R w KQ -", "", id="nor out of check"),
        pytest.param("2r1kr2/8/8/8/8/8/8/R3K2R w KQ -", "", id="nor through it or into it"),
        pytest.param("1r2k2r/8/8/8/8/8/8/R3K2R w KQ -", "", id="but the rook may be attacked"),
        pytest.param("1k6/8/8/8/8/8/K7/4R2R w - -", "e1g1", id="only a king castles"),
        pytest.param("4k3/3p4/8/2P1P3/8/8/8/4K3 b - -", "d7d5 e1e2 e8e7", id="en passant is for one move"),
        pytest.param("4k3/8/3p4/4P3/8/8/8/4K3 b - -", "d6d5", id="and only after two squares"),
        pytest.param("4k3/3r4/8/4P3/8/8/8/4K3 b - -", "d7d5", id="and only of a pawn"),
        pytest.param("4k3/2p5/8/KP5r/8/8/8/8 b - -", "c7c5", id="it may not open the rank"),
        pytest.param("4k3/2p5/8/1P6/3K4/8/8/8 b - -", "c7c5 b5c6", id="it may take a pawn that checks"),
        pytest.param("4k3/4r3/8/b7/8/8/3NR3/4K3 w - -", "", id="a pinned man stays on its line"),
        pytest.param("4k3/4r3/8/8/8/R4n2/6P1/4K3 w - -", "", id="a double check moves the king"),
        pytest.param("4k3/8/8/8/8/8/1q6/r3K3 w - -", "", id="a king does not shield itself"),
        pytest.param("1n2k3/P7/8/8/8/8/7p/4K3 w - -", "a7b8r e8e7 b8b1 h2h1n", id="promotion"),
        pytest.param("4k3/8/8/8/3n4/2n5/2PP4/4K3 w - -", "", id="a pawn does not jump"),
        pytest.param(MOST_MOVES, "", id="like pieces are told apart"),
        pytest.param("8/7k/8/8/Q7/8/8/Q2Q3K w - -", "", id="if need be by file and rank"),
    ],
)
def test_each_move_and_its_notation_are_those_of_python_chess(fen, played):
    board, state = chess.Board(fen), set_up(fen)
    for name in ["", *played.split()]:
        state = after(state, name)
        if name:
            board.push_uci(name)
        assert men(state) == men_of(board)
        assert {name: notation(legal) for name, legal in moves(state).items()} == {
            move.uci(): board.san(move).rstrip("+#") for move in board.legal_moves
        }


SHUFFLE = "e1d1 e8d8 d1e1 d8e8"


@pytest.mark.parametrize(
    ("fen", "played", "how"),
    [
        ("7k/8/5K2/8/8/8/8/6Q1 w - -", "g1g7", "mate"),
        ("7k/8/5K2/8/8/8/8/6Q1 w - -", "g1g6", "stalemate"),
        ("7k/8/5K2/8/8/8/P7/6Q1 w - - 98 1", "g1g2", None),
        ("7k/8/5K2/8/8/8/P7/6Q1 w - - 99 1", "g1g2", "fifty-moves"),
        ("7k/8/5K2/8/8/8/P7/6Q1 w - - 99 1", "g1g7", "mate"),
        ("7k/8/5K2/8/8/8/P7/6Q1 w - - 99 1", "a2a3", None),
        ("7k/8/5K2/8/8/8/P7/n5Q1 w - - 99 1", "g1a1", None),
        ("7k/8/8/8/8/8/p7/K7 w - -", "a1a2", "material"),
        ("7k/8/8/8/8/8/p7/K6N w - -", "a1a2", "material"),
        ("4b2k/8/8/8/8/8/p7/K2B3B w - -", "a1a2", "material"),
        ("3b3k/8/8/8/8/8/p7/K6B w - -", "a1a2", None),
        ("4n2k/8/8/8/8/8/p7/K6B w - -", "a1a2", None),
        ("7k/8/8/8/8/8/p7/K5NN w - -", "a1a2", None),
        ("7k/8/8/8/8/8/p6P/K7 w - -", "a1a2", None),
        ("7k/8/8/8/8/8/p7/K5R1 w - -", "a1a2", None),
        # The men stand so for the third time. But at the first, White could castle or take en passant.
        ("4k3/p7/8/8/8/8/8/4K2R b K -", f"a7a6 {SHUFFLE} {SHUFFLE}", None),
        ("4k3/p7/8/1P6/8/8/8/4K3 b - -", f"a7a5 {SHUFFLE} {SHUFFLE}", None),
        ("4k3/p7/8/8/8/8/8/4K2R b - -", f"a7a5 {SHUFFLE} {SHUFFLE}", "repetition"),
        # And here the other side was to move at the second.
        ("4k3/p7/8/8/8/8/8/4K3 b - -", f"a7a5 {SHUFFLE} e1d1 e8d8 d1d2 d8e8 d2e1", None),
        # And here the two rooks had changed places.
        ("7k/7p/2r5/8/8/R7/8/7K b - -", "h7h6 a3c3 c6a6 c3c6 a6a3 c6a6 a3c3 a6a3 c3c6", None),
    ],
)
def test_how_a_game_ends(fen, played, how):
    assert ending(after(set_up(fen), played)) == how


@pytest.mark.parametrize(
    ("fen", "how", "winner"),
    [
        ("4k3/8/8/8/8/8/8/Q3K3 w - -", "lone-king", "none"),
        ("4k3/p7/8/8/8/8/8/4K3 w - -", "out-of-time", "black"),
    ],
)
def test_running_out_of_time_draws_only_against_a_lone_king(fen, how, winner):
    state = act(set_up(fen), "nobody", "timeout", now=600).state
    assert (ending(state), state.facts.one("ending")["winner"]) == (how, winner)


def test_a_move_that_comes_late_but_before_the_time_out_leaves_the_increment():
    state = act(between_friends(), WHITE, "move", now=700, **{"from": 52, "to": 54}).state
    assert [bank["seconds"] for bank in state.facts.all("bank") if bank["player"] == WHITE] == [5]
