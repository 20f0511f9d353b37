"""Secrecy as non-interference: what a viewer is told must not change when what they cannot see does.

An action is taken twice, the second time with items exchanged among the piles hidden from the viewer.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from random import Random

from bot.check.blame import Finding, any_of, like
from bot.check.screens import screen_for
from bot.check.table import Attempt, Runner
from bot.engine import RuleError
from bot.facts import Fact, Facts, Value
from bot.match.context import EVERYONE, NOBODY, Player, is_computer
from bot.match.state import Outcome, Refusal, State
from bot.match.step import choose, computer_to_move
from bot.match.view import view
from bot.texts import ENGLISH

HIDDEN = "a pile that is hidden from them"


def check_secrecy(move: Attempt, outcome: Outcome | Refusal, runner: Runner, chance: Random) -> None:
    viewers = [move.action.player]
    if isinstance(outcome, Outcome):
        _check_hands(move, outcome.state)
        viewers = [EVERYONE, *viewers, *outcome.state.seated]
    for viewer in dict.fromkeys(viewers):
        if viewer != NOBODY:
            _check_viewer(move, outcome, viewer, runner, chance)


def _is_exposed_hand(each: Fact) -> bool:
    is_hand = each["is"] == "pile" and each.get("name", "hand") == "hand"
    return is_hand and each.get("seen-by", NOBODY) not in (each.get("player"), NOBODY)


def _check_hands(move: Attempt, state: State) -> None:
    if move.game.hidden_hands and state.in_play and any(map(_is_exposed_hand, state.facts)):
        raise Finding(
            "a secret leaks: others can see a hand in play, despite (hands hidden)", _is_exposed_hand
        )


def _check_viewer(
    move: Attempt, real: Outcome | Refusal, viewer: Player, runner: Runner, chance: Random
) -> None:
    revealed = _revealed(move, real, viewer)
    exchanged = _exchanged(move.state, viewer, revealed | _noted_elsewhere(move, viewer), chance)
    if exchanged == move.state:
        return
    other_move = replace(move, state=exchanged)
    try:
        other = runner.take(other_move)
    except RuleError:
        return  # no play need ever lead to the exchanged piles
    if isinstance(real, Outcome) and isinstance(other, Outcome):
        # A game may turn an item up because of what it is, as when a drawn card that fits is played at once.
        if _revealed(other_move, other, viewer) == revealed:
            _compare(move, real.state, other.state, viewer, runner)
    elif viewer == move.action.player and real != other:
        # To anyone else, a refusal only shows that the player could not have held those items.
        raise Finding(f"a secret leaks: the answer to a player depends on {HIDDEN}", any_of({"refusal"}))


def _compare(move: Attempt, real: State, other: State, viewer: Player, runner: Runner) -> None:
    seen, seen_otherwise = view(move.game, real, viewer), view(move.game, other, viewer)
    if seen == seen_otherwise:
        return
    differing = [each for each in seen.facts if each not in seen_otherwise.facts]
    differing += [each for each in seen_otherwise.facts if each not in seen.facts]
    if differing:
        text = f"a secret leaks: the `{differing[0]['is']}` that {_told(viewer)} depends on {HIDDEN}"
        raise Finding(text, like(differing[0]))
    # The same facts in another order, which can break a tie or order a screen.
    moved = next(
        mine for mine, theirs in zip(seen.facts, seen_otherwise.facts, strict=True) if mine != theirs
    )
    if viewer == computer_to_move(real):
        stream = move.context.secrets.for_choice(move.number + 1)
        if runner.run(partial(choose, seen, stream)) != runner.run(partial(choose, seen_otherwise, stream)):
            raise Finding(f"a secret leaks: a computer's move depends on {HIDDEN}", like(moved))
    elif screen_for(move.game, real, viewer, ENGLISH) != screen_for(move.game, other, viewer, ENGLISH):
        raise Finding(f"a secret leaks: the order of what {_told(viewer)} depends on {HIDDEN}", like(moved))


def _told(viewer: Player) -> str:
    if is_computer(viewer):
        return "a computer chooses its move from"
    return "everyone sees" if viewer == EVERYONE else "a player sees"


def _is_hidden_pile(each: Fact, viewer: Player) -> bool:
    return each["is"] == "pile" and each["seen-by"] not in (EVERYONE, viewer)


def _items(piles: Iterable[Fact]) -> Counter[Value]:
    return Counter(item for pile in piles for item in pile["items"])


def _made_so_far(state: State) -> Counter[Value]:
    """Rolls, and cards from a shoe. They were in no pile until they were drawn."""
    sources = [source for source in state.facts.all("source") if source["kind"] != "pile"]
    return Counter(item for source in sources for item in source["drawn"])


def _revealed(move: Attempt, outcome: Outcome | Refusal, viewer: Player) -> set[Value]:
    """The items that the action takes out of hiding. What it seals or rolls is new, however alike."""
    if isinstance(outcome, Refusal):
        return set()
    first_new = move.so_far.next_source if move.so_far else move.context.next_source
    after = outcome.state.facts
    sealed = {source["pile"] for source in after.all("source") if source["number"] >= first_new}
    hidden_before = [each for each in move.state.facts if _is_hidden_pile(each, viewer)]
    hidden_after = [each for each in after if _is_hidden_pile(each, viewer) and each["name"] not in sealed]
    new = _made_so_far(outcome.state) - _made_so_far(move.state)
    return set(_items(hidden_before) - (_items(hidden_after) - new))


def _noted_elsewhere(move: Attempt, viewer: Player) -> set[Value]:
    """What other secret facts may be saying of an item, such as which was drawn, must stay true."""
    noted: set[Value] = set()
    for each in move.state.facts.only(move.game.kept).without({"pile"}):
        if each.get("seen-by", EVERYONE) not in (EVERYONE, viewer):
            for value in each.values():
                noted.update(value if isinstance(value, list) else [value])
    return noted


def _exchanged(state: State, viewer: Player, staying: set[Value], chance: Random) -> State:
    hidden = [each for each in state.facts if _is_hidden_pile(each, viewer)]
    loose = [item for pile in hidden for item in pile["items"] if item not in staying]
    chance.shuffle(loose)

    def dealt_again(pile: Fact) -> Fact:
        return {**pile, "items": [item if item in staying else loose.pop() for item in pile["items"]]}

    return State(Facts(dealt_again(each) if each in hidden else each for each in state.facts))
