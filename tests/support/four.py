"""Four in a Row without the host: the shipped rules, one step at a time.

A picture is a board's lowest rows, from the top down, with `b` and `y` for the blue and yellow discs.
"""

import random
from dataclasses import replace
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
BEATS_NORMAL = (4, 2, 5, 4, 5, 5, 7, 6)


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


def column_at_level(state, level, seed):
    """What that level would drop for the friend who has the turn."""
    game, environment = rules()
    seen = view(game, state, state.facts.one("turn")["player"])
    drops = [legal for legal in seen.facts.all("legal") if legal["verb"] == "drop"]
    match = fact("match", kind="computer", level=level)
    facts = Facts([*seen.facts.without({"match", "legal"}), match, *drops])
    return choose(replace(seen, facts=facts), Stream(secret(seed)), environment).arguments["column"]


def game_between(blue, yellow, source, opening=()):
    """Two levels play on from the opening's columns. Returns the winning colour and every column played."""
    state, columns = between_friends(), []
    while not state.is_finished:
        if len(columns) < len(opening):
            column = opening[len(columns)]
        else:
            column = column_at_level(state, (blue, yellow)[len(columns) % 2], source.getrandbits(64))
        columns.append(column)
        state = drop(state, column)
    return state.facts.one("ending")["winner"], columns


def scores_on_both_sides(level, opponent, openings):
    """The level's score in each game, where a draw is a half. It plays each opening as each colour."""
    source, scores = random.Random(0), []
    for opening in openings:
        for colour, players in (("blue", (level, opponent)), ("yellow", (opponent, level))):
            winner, _ = game_between(*players, source, opening)
            scores.append({colour: 1, "none": 0.5}.get(winner, 0))
    return scores


def wins_of_a_line(line, level, games, source):
    """A person drops in these columns whatever the computer does, until they run out or one is full."""
    wins = 0
    for _ in range(games):
        state = against_the_computer(level)
        for column in line:
            if column not in open_columns(state):
                break
            state = drop(state, column, source.getrandbits(64))
        wins += state.is_finished and state.facts.one("ending")["winner"] == "blue"
    return wins


def wins_against_a_random_player(level, games):
    """The random player moves first, as a person does."""
    source, wins = random.Random(0), 0
    for _ in range(games):
        state = against_the_computer(level)
        while not state.is_finished:
            state = drop(state, source.choice(open_columns(state)), source.getrandbits(64))
        wins += state.facts.one("ending")["winner"] == "yellow"
    return wins
