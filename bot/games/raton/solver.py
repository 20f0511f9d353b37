"""Mouse and Cats, solved backwards. Building the table takes a moment: keep calls off the event loop."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SQUARES = [10 * row + column for row in range(1, 9) for column in range(1, 9) if (row + column) % 2]
INDEX = {square: index for index, square in enumerate(SQUARES)}
FORWARD, ANY_WAY = (-11, -9), (-11, -9, 9, 11)
# A score is the mouse's: +WON when it has won, -WON when the cats have, one nearer 0 for each ply to go.
WON = 100
PUZZLE_PLIES = range(5, 10)  # a win in three, four or five moves

Move = tuple[int, int]


class Position(NamedTuple):
    mouse: int
    cats: tuple[int, ...]
    to_move: str

    def moves(self) -> Iterator[Move]:
        pieces, ways = ((self.mouse,), ANY_WAY) if self.to_move == "mouse" else (self.cats, FORWARD)
        if self.mouse // 10 == 8:  # it has escaped
            return
        for start in pieces:
            for target in (start + way for way in ways):
                if target in INDEX and target != self.mouse and target not in self.cats:
                    yield start, target

    def after(self, move: Move) -> "Position":
        start, target = move
        if start == self.mouse:
            return Position(target, self.cats, "cats")
        cats = sorted(target if cat == start else cat for cat in self.cats)
        return Position(self.mouse, tuple(cats), "mouse")


class Verdict(NamedTuple):
    """With best play on both sides."""

    winner: str
    plies: int


def outcome(position: Position) -> Verdict:
    table = _solved()
    row = np.searchsorted(table.masks, sum(1 << INDEX[cat] for cat in position.cats))
    score = int(table.scores[position.to_move][row, INDEX[position.mouse]])
    return Verdict("mouse" if score > 0 else "cats", WON - abs(score))


def best_move(position: Position) -> Move:
    """The quickest win, or else the longest defence."""

    def merit(move: Move) -> int:
        winner, plies = outcome(position.after(move))
        return WON - plies if winner == position.to_move else plies - WON

    return max(position.moves(), key=merit)


def winning_moves(position: Position) -> list[Move]:
    return [move for move in position.moves() if outcome(position.after(move)).winner == position.to_move]


def puzzle(day: int) -> Position:
    """A position from real play with a choice of moves, just one of which wins. The sides take turns."""
    side = "mouse" if day % 2 else "cats"
    puzzles = _puzzles(side)
    # A prime stride visits every puzzle before any comes again, and keeps neighbouring days unalike.
    row, mouse = puzzles[day // 2 * 104_729 % len(puzzles)]
    return Position(SQUARES[mouse], tuple(SQUARES[cat] for cat in _solved().cats[row]), side)


def reachable(start: int) -> dict[str, NDArray[np.bool_]]:
    """For each side to move, which cat formations and mouse squares can arise from this start."""
    table = _solved()
    found = {side: np.zeros((len(table.masks) + 1, 33), bool) for side in ("mouse", "cats")}
    found["mouse"][table.layers[-1], INDEX[start]] = True
    unfinished = np.arange(33) < INDEX[81]
    for layer in reversed(table.layers):
        before = found["mouse"][layer] & unfinished
        found["cats"][layer, :32] = before[:, _NEIGHBOURS].any(axis=2) & table.free[layer, :32]
        for successors in table.successors[layer].T:
            formation, mouse = np.nonzero(found["cats"][layer] & unfinished & table.free[successors])
            found["mouse"][successors[formation], mouse] = True
    return {side: each[:-1, :32] for side, each in found.items()}


@dataclass(frozen=True)
class _Table:
    """Rows are cat formations and columns mouse squares. A last row and column stand for "nowhere"."""

    cats: NDArray[np.int64]
    masks: NDArray[np.int64]
    free: NDArray[np.bool_]
    successors: NDArray[np.int32]
    layers: list[NDArray[np.int64]]
    scores: dict[str, NDArray[np.int8]]


_NEIGHBOURS = np.array([[INDEX.get(square + way, 32) for way in ANY_WAY] for square in SQUARES])
_SOLVING = threading.Lock()


def _solved() -> _Table:
    with _SOLVING:
        return _solve()


@cache
def _solve() -> _Table:
    cats = np.fromiter(combinations(range(32), 4), (np.int64, 4))
    cats = cats[np.argsort((1 << cats).sum(axis=1))]
    masks = (1 << cats).sum(axis=1)
    free = np.zeros((len(masks) + 1, 33), bool)
    free[:-1, :32] = True
    np.put_along_axis(free[:-1], cats, False, axis=1)

    # One cat's step at a time, since the process would keep the memory that all eight take at once.
    successors = np.empty((len(masks), 8), np.int32)
    for step, (starts, way) in enumerate(product(cats.T, range(len(FORWARD)))):
        targets = _NEIGHBOURS[starts, way]
        moved = masks - (1 << starts) + (1 << targets)
        possible = free[np.arange(len(masks)), targets]
        successors[:, step] = np.where(possible, np.searchsorted(masks, moved), len(masks))

    # Each cat move lowers the sum of the cats' rows by one, so a layer depends only on the one below.
    rows = (cats // 4).sum(axis=1)
    layers = [np.flatnonzero(rows == total) for total in range(rows.max() + 1)]
    mouse_to_move, cats_to_move = np.zeros((2, *free.shape), np.int8)
    for layer in layers:
        replies = successors[layer]
        cats_to_move[layer] = _choose(-mouse_to_move[replies], free[replies], axis=1) * -1
        cats_to_move[layer, INDEX[81] :] = WON
        steps = cats_to_move[layer][:, _NEIGHBOURS]
        mouse_to_move[layer, :32] = _choose(steps, free[layer][:, _NEIGHBOURS], axis=2)
        mouse_to_move[layer, INDEX[81] :] = WON
    return _Table(cats, masks, free, successors, layers, {"mouse": mouse_to_move, "cats": cats_to_move})


def _choose(scores: NDArray[np.int8], legal: NDArray[np.bool_], axis: int) -> NDArray[np.int8]:
    """The mover's best score, one ply further from the end. A side with no move has lost."""
    best: NDArray[np.int8] = np.where(legal, scores - np.sign(scores), -WON).max(axis=axis)
    return best


@cache
def _puzzles(side: str) -> NDArray[np.int64]:
    table = _solved()
    if side == "mouse":
        legal, wins = table.free[:-1, _NEIGHBOURS], table.scores["cats"][:-1, _NEIGHBOURS] > 0
    else:
        legal = table.free[table.successors, :32].swapaxes(1, 2)
        wins = table.scores["mouse"][table.successors, :32].swapaxes(1, 2) < 0
    one_way = (legal.sum(axis=2, dtype=np.int8) >= 3) & ((legal & wins).sum(axis=2, dtype=np.int8) == 1)
    long_enough = np.isin(WON - np.abs(table.scores[side][:-1, :32]), PUZZLE_PLIES)
    # It should look like a real game: the cats still in a pack, with the mouse not yet past them.
    mouse_row, cat_rows = np.arange(32) // 4, table.cats // 4
    lifelike = (cat_rows[:, 1, None] >= mouse_row) & (np.ptp(cat_rows, axis=1)[:, None] <= 2)
    return np.argwhere(reachable(14)[side] & one_way & long_enough & lifelike)
