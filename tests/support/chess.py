"""Chess without the host: the shipped rules one step at a time, and python-chess as their model."""

import io
import random
from collections import Counter
from functools import cache

import chess
import chess.pgn

from bot import shipped
from bot.chat.table.spelling import spellings
from bot.engine.stream import Stream
from bot.facts import Facts, fact
from bot.games import load_folder
from bot.match.context import EVERYONE, Action, Context, Secrets, Settings, Wallet
from bot.match.history import History, HistoryKey
from bot.match.message import read_message
from bot.match.state import State
from bot.match.step import choose, look, step
from bot.match.view import Profile, view
from bot.screens.history import history_file

WHITE, BLACK, COMPUTER = 1, 2, "computer-1"
PROMOTIONS = ("", "q", "r", "b", "n")

MIDDLE_GAME = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"
MOST_MOVES = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -"
SEQUENCES = {
    chess.STARTING_FEN: (20, 400, 8902),
    MIDDLE_GAME: (48, 2039, 97862),
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -": (14, 191, 2812),
    MOST_MOVES: (218, 99, 19073),
}
"""How many there are of one, two and three half-moves."""


@cache
def rules():
    game = load_folder(shipped("rules") / "chess")
    return game, game.program.build()


def secret(seed):
    return random.Random(seed).randbytes(32).hex()


def context(seed=0, now=0):
    settings = Settings(1, 1000, 10**12, betting=True, gifts=True, turn_seconds=600)
    return Context(1, now, 1, settings, (Wallet(WHITE, 1000), Wallet(BLACK, 1000)), Secrets(secret(seed), ""))


def act(state, player, verb, seed=0, now=0, **arguments):
    game, environment = rules()
    defaults = game.commands[verb].defaults if verb in game.commands else {}
    return step(game, state, Action(verb, player, defaults | arguments), context(seed, now), environment)


def between_friends():
    return act(act(State(), WHITE, "challenge", opponent=BLACK).state, BLACK, "accept").state


def against_the_computer(side="white", seed=0):
    """The person has this side."""
    return act(State(), WHITE, "start", seed, side=side).state


def numbered(square):
    return 10 * (chess.square_file(square) + 1) + chess.square_rank(square) + 1


def named(number):
    return f"{'abcdefgh'[number // 10 - 1]}{number % 10}"


def men_of(board):
    return {
        numbered(square): ("white" if piece.color else "black", chess.piece_name(piece.piece_type))
        for square, piece in board.piece_map().items()
    }


def men(state):
    return {man["square"]: (man["colour"], man["kind"]) for man in state.facts.all("man")}


def position_facts(fen):
    """With no chance of en passant."""
    board = chess.Board(fen)
    counts = {"to-move": "white" if board.turn else "black", "quiet-half-moves": board.halfmove_clock}
    return [
        *(fact("man", square=at, colour=colour, kind=kind) for at, (colour, kind) in men_of(board).items()),
        *(fact("may-castle", **{"rook-from": numbered(at)}) for at in chess.SquareSet(board.castling_rights)),
        fact("position", **counts, **{"half-moves": 200 + (not board.turn)}),
    ]


def with_position(facts, fen):
    """The same players, with the turn and the running clock at whoever has the side to move."""
    colour = "white" if chess.Board(fen).turn else "black"
    [player] = [side["player"] for side in facts.all("side") if side["role"] == colour]
    others = facts.without({"man", "may-castle", "position", "last-move", "seen", "turn", "bank"})
    banks = [{**bank, "runs-out-at": 600 * (bank["player"] == player)} for bank in facts.all("bank")]
    return Facts([*others, *banks, *position_facts(fen), {**facts.one("turn"), "player": player}])


def set_up(fen, state=None):
    """Between friends, unless another table is given."""
    game, environment = rules()
    facts = with_position((state or between_friends()).facts, fen)
    return look(game, State(facts), context(), environment)


def written(move):
    return named(move["from"]) + named(move["to"]) + PROMOTIONS[move["extra"]]


def moves(state):
    """The legal ones, by names such as `e7e8q`."""
    return {written(legal): legal for legal in state.facts.all("legal") if legal["verb"] == "move"}


def make(state, legal, seed=0):
    """Against the computer, its reply follows."""
    arguments = {name: legal[name] for name in ("from", "to", "extra")}
    return act(state, legal["player"], "move", seed, **arguments)


def after(state, names):
    for name in names.split():
        state = make(state, moves(state)[name]).state
    return state


def ending(state):
    """How it ended, or None."""
    return state.facts.one("drawn").get("by") or state.facts.one("ending").get("how")


def sequences(state, length):
    legal = moves(state).values()
    return (
        len(legal) if length == 1 else sum(sequences(make(state, each).state, length - 1) for each in legal)
    )


def endings_of(board):
    """Several draws may hold at once."""
    holds = {
        "stalemate": board.is_stalemate(),
        "material": board.is_insufficient_material(),
        "fifty-moves": board.is_fifty_moves(),
        "repetition": board.is_repetition(3),
    }
    return {"mate"} if board.is_checkmate() else {name for name in holds if holds[name]} or {None}


def notation(legal, language="en"):
    return spellings(read_message(legal["spelled"]), rules()[0].texts(language))[0]


def pgn_of(said, names=("Ana", "Ben")):
    game, _ = rules()
    people = {player: Profile(player, name) for player, name in zip((WHITE, BLACK), names, strict=True)}
    steps = [view(game, State(Facts(said)), EVERYONE)]
    return history_file(History(game, HistoryKey(1, 1), 0, steps, True, people, None, None))[1].decode()


def read_pgn(text):
    read = chess.pgn.read_game(io.StringIO(text))
    assert read.errors == []
    return read


def compare_a_random_game(seed, begin=between_friends, make=make):
    """Every legal move, every position, the ending and the PGN. Returns the ending and the half-moves."""
    chance, board, state, said, record = random.Random(seed), chess.Board(), begin(), [], []
    while not state.is_finished:
        legal = moves(state)
        assert sorted(legal) == sorted(move.uci() for move in board.legal_moves), board.fen()
        name = chance.choice(sorted(legal))
        outcome = make(state, legal[name])
        state = outcome.state
        said += outcome.said
        record += [f"{board.fullmove_number}."] if board.turn else []
        record.append(board.san(chess.Move.from_uci(name)))
        board.push_uci(name)
        assert men(state) == men_of(board), board.fen()
        assert ending(state) in endings_of(board), board.fen()
    text = pgn_of(said)
    result = "1/2-1/2" if ending(state) != "mate" else "0-1" if board.turn else "1-0"
    assert text.partition("\n\n")[2].split() == [*record, result]
    read = read_pgn(text)
    assert (read.end().board().fen(), read.headers["Result"]) == (board.fen(), result)
    return ending(state), len(board.move_stack)


def computer_moves(fen, seeds=4):
    """Its move and its reason, for each of so many seeds."""
    game, environment = rules()
    table = against_the_computer("black" if chess.Board(fen).turn else "white")
    seen = view(game, set_up(fen, table), COMPUTER)
    actions = [choose(seen, Stream(secret(seed)), environment) for seed in range(seeds)]
    environment.evaluate("(reset)")  # or CLIPS complains at the exit, of ideas that point to retracted facts
    return {(written(action.arguments), action.reason) for action in actions}


def results_against_a_random_player(games):
    """The computer's, with the sides in turn."""
    results = Counter()
    for number in range(games):
        chance, side = random.Random(number), ("white", "black")[number % 2]
        state = against_the_computer(side, number)
        while not state.is_finished:
            legal = moves(state)
            state = make(state, legal[chance.choice(sorted(legal))], chance.getrandbits(32)).state
        winner = state.facts.one("ending")["winner"]
        results[f"drawn by {ending(state)}" if winner == "none" else "lost" if winner == side else "won"] += 1
    return results
