"""Four in a Row without the host: the shipped rules, one step at a time.

A picture is a board's lowest rows, from the top down, with `b` and `y` for the blue and yellow discs.
"""

import random
from functools import cache

from bot import shipped
from bot.engine.stream import Stream
from bot.facts import Facts, fact
from bot.games import load_folder
from bot.match.context import Action, Context, Secrets, Settings, Wallet
from bot.match.state import State
from bot.match.step import choose, look, step
from bot.match.view import view

BLUE, YELLOW, COMPUTER = 1, 2, "computer-1"
COLOURS = {"b": "blue", "y": "yellow"}


@cache
def rules():
    game = load_folder(shipped("rules") / "four")
    return game, game.program.build()


def secret(seed):
    return random.Random(seed).randbytes(32).hex()


def context(seed=0):
    settings = Settings(1, 1000, 10**12, betting=True, gifts=True, turn_seconds=180)
    return Context(1, 0, 1, settings, (Wallet(BLUE, 1000), Wallet(YELLOW, 1000)), Secrets(secret(seed), ""))


def act(state, player, verb, seed=0, **arguments):
    game, environment = rules()
    action = Action(verb, player, game.commands[verb].defaults | arguments)
    return step(game, state, action, context(seed), environment)


def between_friends():
    return act(act(State(), BLUE, "challenge", opponent=YELLOW).state, YELLOW, "accept").state


def against_the_computer(level):
    return act(State(), BLUE, "start", level=level).state


def drop(state, column, seed=0):
    """By whoever has the turn. Against the computer, its reply follows."""
    return act(state, state.facts.one("turn")["player"], "drop", seed, column=column).state


def open_columns(state):
    return sorted(legal["column"] for legal in state.facts.all("legal") if legal["verb"] == "drop")


def discs(state):
    return {disc["square"]: disc["colour"] for disc in state.facts.all("disc")}


def pictured(picture):
    rows = picture.split()
    return {
        10 * row + column: COLOURS[mark]
        for row, marks in enumerate(rows, start=7 - len(rows))
        for column, mark in enumerate(marks, start=1)
        if mark != "."
    }


def with_discs(state, placed):
    added = [fact("disc", square=square, colour=colour) for square, colour in placed.items()]
    return State(Facts([*state.facts, *added]))


def computer_drops(picture, level, seeds=8):
    """Yellow's column and its reason, for each of so many seeds."""
    game, environment = rules()
    others = with_discs(against_the_computer(level), pictured(picture)).facts.without({"turn"})
    state = look(game, State(Facts([*others, fact("turn", player=COMPUTER)])), context(), environment)
    seen = view(game, state, COMPUTER)
    actions = [choose(seen, Stream(secret(seed)), environment) for seed in range(seeds)]
    return [(action.arguments["column"], action.reason) for action in actions]


def wins_against_a_random_player(level, games):
    """The random player moves first, as a person does."""
    source, wins = random.Random(0), 0
    for _ in range(games):
        state = against_the_computer(level)
        while not state.is_finished:
            state = drop(state, source.choice(open_columns(state)), source.getrandbits(64))
        wins += state.facts.one("ending")["winner"] == "yellow"
    return wins
