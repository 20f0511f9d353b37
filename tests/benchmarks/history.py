"""python -m tests.benchmarks.history: how long History takes to open, as a table grows old.

One table has had one hand of Hold'em, and another a thousand. They are opened in turn, by processor time.
"""

import statistics
import time

from bot.check.trial import Trial
from bot.games import load_games

HANDS, ROUNDS = 1000, 200


def play(trial, hands):
    """Heads-up, the button calls and the big blind folds, so the stacks stay where they are."""
    players = [trial.person("Ana"), trial.person("Ben")]
    trial.send(players[0], "holdem open", {})
    trial.send(players[1], "holdem join", {})
    for number in range(hands):
        button, big_blind = players[number % 2], players[1 - number % 2]
        for person, verb in ((button, "deal"), (button, "call"), (big_blind, "fold")):
            assert not trial.send(person, f"holdem {verb}", {}).refusal
        trial.bench.taken.clear()
        trial.drawn.clear()


def seconds_to_open(trial, hand):
    started = time.process_time()
    seen = trial.send(trial.person("Ana"), "holdem history", {"hand": hand})
    seconds = time.process_time() - started
    assert seen.screen.title.endswith(f"#{hand:,}")
    return seconds


def main():
    game = load_games()["holdem"]
    with Trial(game) as young, Trial(game) as old:
        play(young, 1)
        play(old, HANDS)
        for hand in (HANDS, 1):
            ratios = [seconds_to_open(old, hand) / seconds_to_open(young, 1) for _ in range(ROUNDS)]
            print(f"Hand {hand:,} of {HANDS:,} takes {statistics.median(ratios):.2f} of a young table's time")


if __name__ == "__main__":
    main()
