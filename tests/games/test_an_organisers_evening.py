"""A planned night with two tournaments and a crash, in `tapete play`. `pytest --long -s` shows the evening.

The seats are drawn by lot, so the paper is written to hold for any draw: in every hand and game that decides
anything, whoever comes first in the alphabet wins.

    Hold'em, fourteen at 100. Two tables of seven send five each to the final. The 1,400 go 50, 30 and 20%.
        Ana 700 (+600), Ben 420 (+320), Cy 280 (+180), and eleven lose 100. Points: Ana 13, Ben 12, Cy 11.
    Chess, five others at 40 each, and 100 from the house. The 300 go 65 and 35%.
        Oli wins 195, of which 130 are entries (+90). Whoever loses the final gets 105, and three lose 40.
        Oli's 4 points reach no podium.
    The night's prize of 500 is Ana's.
"""

import re

import pytest

from bot.store.audit import audit
from bot.store.database import Database
from tests.support.process import Sitting

AT_HOLDEM = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou", "Max", "Nia"]
AT_CHESS = ["Oli", "Pia", "Quim", "Rita", "Sam"]
PODIUM = """
Game night 1 · podium
🥇 Ana · 13 pts · +600
🥈 Ben · 12 pts · +320
🥉 Cy · 11 pts · +180

The winner takes 500 chips.
19 played, of whom 0 had come before.
"""
LOSING_CARDS = "2c 3d 2d 4c 2h 4d 2s 5c 3c 5d 3h 6c 3s 6d 4h 6h 4s 7d"
BOARD = "Kc Qd 9h 8s Jc"
FOOLS_MATE = "f3", "e5", "g4", "Qh4"
SCHOLARS_MATE = "e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7"


def tables_in(shown):
    """By thread, the players whom the bot called there, in the order of their seats."""
    calls = re.findall(r"(?s)Meanwhile, in #([^\n]+):\n(@.+?)your\s+table", shown)
    return {thread: re.findall(r"@(\w+)", names) for thread, names in calls}


async def play_a_hand(play, raises):
    """Whoever is not named folds. The others raise as given, or else call. Returns the last screen."""
    shown = await play("/holdem table")
    while movers := re.findall(r"▶ +(\w+)(?: \(dealer\))?(?: ·)? \d", shown.rpartition("Tournament ·")[2]):
        name = movers[-1]
        if name not in raises:
            shown = await play(f"{name}> /holdem fold")
        elif "All in" in await play(f"{name}> /holdem hand"):
            shown = await play(f"/holdem raise {raises[name]}")
        else:
            shown = await play("/holdem call")
    return shown


async def deal_aces_to(play, best):
    """The deal moves on by one each hand. After a knockout it may not, and that hand is then given up."""
    while True:
        stacks = re.findall(r"\(stack \(player (\w+)\).*\(position (\d+)\)", await play(":facts stack"))
        first, *others = (name for name, _ in sorted(stacks, key=lambda each: int(each[1])))
        losing = iter(LOSING_CARDS.split())
        cards = ["As Ah" if name == best else f"{next(losing)} {next(losing)}" for name in (*others, first)]
        hand = await play(f":stack {' '.join(cards)} {BOARD}", f"{best}> /holdem deal")
        if "A♠" in hand.rpartition("/holdem deal")[2]:
            return
        await play_a_hand(play, {best: "100"})


async def play_holdem(play, thread, seats, *victims_by_hand):
    """The first hand gives the best player the blinds, so that they can cover anybody."""
    best = min(seats)
    await play(f":in {thread}")
    await play_a_hand(play, {best: "100"})
    for victims in victims_by_hand:
        await deal_aces_to(play, best)
        await play_a_hand(play, dict.fromkeys([best, *victims], "all"))


async def play_chess(play, thread, players):
    moves = SCHOLARS_MATE if players[0] == min(players) else FOOLS_MATE
    lines = [f"{players[turn % 2]}> /chess move {move}" for turn, move in enumerate(moves)]
    return await play(f":in {thread}", *lines, ":in general", ":skip 0")


@pytest.mark.long
async def test_the_podium_and_every_wallet_are_as_on_paper(tmp_path):
    async with Sitting(tmp_path) as play:
        await play("/house timezone Madrid", "/house clock holdem 3600", "/night start prize:500 starts:2h")
        await play(":in poker", "/tournament open holdem entry:100 starts:125m")
        await play(*(f"{name}> /tournament join" for name in AT_HOLDEM))
        await play("Ana> :in boards", "/tournament open chess entry:40 prize:100")
        await play(*(f"{name}> /tournament join" for name in AT_CHESS))
        begun = await play(":skip 7500")
        assert [begun.count(each) for each in ("A game night is coming", "Game night 1")] == [1, 1]
        for thread, seats in tables_in(begun).items():
            await play_holdem(play, thread, seats, sorted(seats)[-2:])
        [(thread, seats)] = tables_in(await play(":in general", ":skip 9")).items()
        waiting = tables_in(await play("Ana> :in boards", "/tournament start", ":skip 0"))
        await play_chess(play, *waiting.popitem())

    async with Sitting(tmp_path) as play:
        await play(*(f":as {name}" for name in AT_CHESS))  # or the terminal has no names for their mentions
        while waiting:
            last = waiting.popitem()
            waiting |= tables_in(await play_chess(play, *last))
        runner_up = max(last[1])
        await play_holdem(play, thread, seats, sorted(seats)[3:], ["Cy"], ["Ben"])
        podium = await play(":in general", ":skip 18000")
        wallets = {}
        for name in AT_HOLDEM + AT_CHESS:
            [chips] = re.findall(r"You have ([\d,]+) chips", await play(f"{name}> /chips balance"))
            wallets[name] = int(chips.replace(",", ""))

    assert podium.count(PODIUM) == 1
    on_paper = dict.fromkeys(AT_HOLDEM, 900) | dict.fromkeys(AT_CHESS, 960)
    assert wallets == on_paper | {"Ana": 2100, "Ben": 1320, "Cy": 1180, "Oli": 1155, runner_up: 1065}
    async with Database(f"sqlite:///{tmp_path}/tapete-play.db") as db:
        assert (await audit(db)).faults == []
