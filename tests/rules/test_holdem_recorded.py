"""Recorded hands of no-limit Hold'em, from the file that POKER_HANDS names, through the shipped rules.

Each line has a hand's `blind`, its `start` and `end` stacks and its `holes` from the small blind to the
button, its `board`, and its `moves`: a seat, then f (fold), c (check or call) or r (raise to) and an amount.
"""

import json
import os
import re
from pathlib import Path

import pytest

from tests.support.holdem import Hand, seated

MOVE = re.compile(r"(\d)([fcr])(\d*)")


def play(recorded):
    """Returns the stacks, from the small blind on. The rules have no antes, so those are left aside."""
    antes = recorded.get("antes", [0] * len(recorded["start"]))
    stacks = [chips - ante for chips, ante in zip(recorded["start"], antes, strict=True)]
    players = range(1, len(stacks) + 1)
    table = seated(dict(zip(players, stacks, strict=True)), len(stacks) - 1, recorded["blind"])
    cards = re.findall("..", "".join(recorded["holes"]) + recorded["board"])
    hand = Hand(table, cards=" ".join(cards).replace("T", "10"))
    hand.deal()
    for seat, kind, amount in MOVE.findall(recorded["moves"]):
        assert hand.turn == int(seat), recorded["id"]
        hand.play({"f": "fold", "c": "call", "r": amount}[kind])
    assert hand.turn is None, recorded["id"]
    return [hand.stacks.get(player, 0) for player in players]


@pytest.mark.long
def test_every_recorded_hand_agrees_in_each_turn_and_final_stack():
    if "POKER_HANDS" not in os.environ:
        pytest.skip("POKER_HANDS does not name a file of recorded hands")
    hands = list(map(json.loads, Path(os.environ["POKER_HANDS"]).read_text(encoding="utf-8").splitlines()))
    assert hands
    for recorded in hands:
        short = [end - chips for end, chips in zip(recorded["end"], play(recorded), strict=True)]
        antes = sum(recorded.get("antes", []))
        # The record halves an odd chip, and the winner also took any antes.
        assert sum(short) == antes, recorded["id"]
        assert [each for each in short if abs(each) > 0.5] == ([antes] if antes else []), recorded["id"]
