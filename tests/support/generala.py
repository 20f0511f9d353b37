"""Generala without the host: the shipped rules, one action at a time."""

import random
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from bot import shipped
from bot.engine.stream import Stream
from bot.facts import Facts, fact
from bot.games import load_folder
from bot.match.context import Action, Secrets, Stack
from bot.match.state import State
from bot.match.step import computers_action, look, take_action
from tests.support.small_games import context

PERSON, COMPUTER = 1, "computer-1"


@cache
def rules():
    game = load_folder(shipped("rules") / "generala")
    return game, game.program.build()


def boxes():
    return rules()[0].commands["score"].options[0].choices


def throws(dice):
    """Each way that so many dice can fall, whatever their order, with the number of its orders."""
    for faces in combinations_with_replacement(range(1, 7), dice):
        yield faces, factorial(dice) // prod(map(factorial, Counter(faces).values()))


def given(seed=0, dice=()):
    """The context of a game under way, whose next rolls are these."""
    secret = random.Random(seed).randbytes(32).hex()
    return context(next_source=2, secrets=Secrets(secret, "", in_use={1: Stream(secret)}), stack=Stack(dice))


def act(state, action, setting):
    game, environment = rules()
    return take_action(game, state, action, setting, environment).state


@cache
def started(player, open_boxes=None):
    """A person or the computer, alone at the table and about to roll. Any other boxes are filled with 0."""
    game, environment = rules()
    state = State()
    for verb in ("open", "deal"):
        state = act(state, Action(verb, PERSON, game.commands[verb].defaults), context())
    own = [{**each, "player": player} for each in state.facts.only({"seat", "turn"})]
    own += [{**state.facts.one("match"), "alone": "yes" if player == PERSON else "no"}]
    own += [
        fact("filled", player=player, box=box, points=0)
        for box in boxes()
        if box not in (open_boxes or boxes())
    ]
    rest = state.facts.without({"seat", "turn", "match"})
    return look(game, State(Facts([*rest, *own])), given(), environment)


def roll(state, dice, keep=0):
    return act(state, Action("roll", state.facts.one("turn")["player"], {"keep": keep}), given(dice=dice))


def faces(state):
    return tuple(state.facts.one("dice")["faces"])


def worth(state):
    return {each["box"]: each["points"] for each in state.facts.all("worth")}


def choice(state, setting=None):
    game, environment = rules()
    return computers_action(game, state, setting or given(), 1, environment)


def computers_total(seed):
    """None if a generala on a first roll ends the game early."""
    state, setting = started(COMPUTER), given(seed)
    while not state.is_finished:
        state = act(state, choice(state, setting), setting)
    points = [each["points"] for each in state.facts.all("filled")]
    return sum(points) if len(points) == len(boxes()) else None
