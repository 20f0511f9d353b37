"""Crazy Eights in `tapete play`, as people at one keyboard play it: by the numbers on the screen."""

import asyncio
import re
from asyncio.subprocess import PIPE, STDOUT

import pytest

from bot.store.audit import audit
from bot.store.database import Database
from tests.support.eights import CARD
from tests.support.process import TAPETE, environment

WORDS = {
    "en": {"own": "Your hand:", "again": "Rematch", "only": "only {} can see this"},
    "es": {"own": "Tu mano:", "again": "Revancha", "only": "solo {} puede verlo"},
}
TO_MOVE = re.compile(r"▶ +(Ana|Ben|Cy)")
BUTTON = re.compile(r"\[(\d+)\] (.+?)(?=  \[|$)", re.MULTILINE)


class Keyboard:
    """A real `tapete play`. The transcript is printed, so `pytest -s` shows the game."""

    def __init__(self, folder):
        self._folder = folder

    async def __aenter__(self):
        self._process = await asyncio.create_subprocess_exec(
            *TAPETE,
            "play",
            "--seed=1",
            cwd=self._folder,
            env=environment(PYTHONUNBUFFERED=1),
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
        )
        return self

    async def __aexit__(self, *_):
        """As by `kill -9`."""
        self._process.kill()
        await self._process.wait()

    async def type(self, line, until=""):
        """What the line printed. A wait is echoed only once the line before it has been answered."""
        printed, typed = "", f"{line}\n:wait 0\n"
        async with asyncio.timeout(60):
            while typed or not re.search(until, printed):
                self._process.stdin.write((typed or ":wait .1\n").encode())
                chunk, typed = await self._process.stdout.readuntil(b"> :wait "), ""
                await self._process.stdout.readline()
                printed += chunk.decode().rpartition("\n\n")[0] + "\n"
        print(printed, end="")
        assert "Traceback" not in printed
        return printed


def numbers(printed):
    """By label. No number may stand for two buttons."""
    found = BUTTON.findall(printed)
    assert len(dict(found)) == len(found)
    return {label: number for number, label in reversed(found)}


def cards_held(printed, words):
    return CARD.findall(printed.partition(words["own"])[2].splitlines()[1])


async def take_turn(keyboard, table, words):
    """Whoever is to move presses the first button of their hand until their turn is over."""
    name = TO_MOVE.search(table)[1]
    await keyboard.type(f":as {name}")
    printed = await keyboard.type("/eights hand", until=words["own"])
    assert words["only"].format(name) in printed
    while True:
        label, number = min(numbers(printed).items(), key=lambda button: int(button[1]))
        printed = await keyboard.type(number, until="▶|🏆")
        if "🏆" in printed:
            return printed
        assert label not in cards_held(printed, words)
        if TO_MOVE.search(printed)[1] != name:
            return printed


@pytest.mark.long
@pytest.mark.parametrize("language", WORDS)
async def test_three_people_and_a_computer_finish_a_game_across_a_kill(tmp_path, language):
    words = WORDS[language]
    async with Keyboard(tmp_path) as keyboard:
        for line in (f":lang {language}", "/eights open computers:1", ":as Ben", "1", ":as Cy", "1"):
            await keyboard.type(line)
        table = await keyboard.type("1", until=words["own"])
        for _ in range(3):  # too few for anyone to be out
            table = await take_turn(keyboard, table, words)
        before = await keyboard.type("/eights hand")

    async with Keyboard(tmp_path) as keyboard:
        name = re.search(r"^(\w+) #general>", before, re.MULTILINE)[1]
        for line in (f":lang {language}", f":as {name}"):
            await keyboard.type(line)
        assert cards_held(await keyboard.type("/eights hand"), words) == cards_held(before, words)
        resumed = await keyboard.type("/eights table")
        seats = re.compile(r"^▌ .+ · \w+ \w+$", re.MULTILINE)
        assert seats.findall(resumed) == seats.findall(before) != []
        table = resumed
        while "🏆" not in table:
            table = await take_turn(keyboard, table, words)

    assert words["again"] in table
    placed = set(re.findall(r"^▌ (?:[🥇🥈🥉]|4\.) (\w+)", table, re.MULTILINE))
    assert len(placed) == 4
    assert placed > {"Ana", "Ben", "Cy"}
    async with Database(f"sqlite:///{tmp_path}/tapete-play.db") as db:
        assert (await audit(db)).faults == []
