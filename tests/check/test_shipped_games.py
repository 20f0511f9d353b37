"""Every game under rules/ passes the check, and the check gets far enough into it to mean something."""

import pytest

from bot import shipped
from bot.check.play import check_game
from bot.folder.loading import game_folders

GAMES = [folder.name for folder in game_folders(shipped("rules"))]

# Rules that play must fire, and what chips must move for. A new game needs none.
LANDMARKS = {
    "acey": {"between-wins-at-true-odds", "open-a-lobby", "those-still-seated-share-the-pot", "missed"},
    "blackjack": {"the-dealer-draws-to-16", "double", "win", "loss"},
    "chess": {"a-man-that-is-taken-leaves-the-board", "stake"},
    "eights": {"play-a-card", "take-an-owed-card", "ante", "win"},
    "four": {"four-in-a-row-wins", "stake", "win"},
    "generala": {"roll-the-dice-that-are-not-kept", "filling-a-box-ends-the-turn", "ante"},
    "holdem": {"at-a-showdown-every-hand-still-in-contends", "leaving-in-a-hand-folds-it", "cash-out", "win"},
    "raton": {"set-the-puzzle-of-the-day", "show-the-ending", "stake", "win"},
    "reddog": {"a-raise-doubles-the-stake", "win", "loss"},
    "werewolf": {"the-most-voted-is-out", "prey-that-is-not-protected-dies"},
}
MOST_SEEDS = 6


@pytest.mark.parametrize("name", ["eights", "reddog"])  # the others are left to the long test
def test_it_passes(games, name):
    assert check_game(games[name], 50, seed=0).tally.endings


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_longer_play_passes_and_reaches_every_part_of_it(games, name):
    """It takes as many seeds as it needs, within a bound, so that none need be a lucky one."""
    unreached = {"a refusal", *LANDMARKS.get(name, ())}
    for seed in range(1, MOST_SEEDS):
        tally = check_game(games[name], 200, seed).tally
        unreached -= {*tally.fired, *tally.reasons, *(["a refusal"] if tally.refusals else [])}
        if not unreached:
            break
    assert not unreached
