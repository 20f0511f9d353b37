"""What an author can do in `tapete play`, typed into the real command."""

import asyncio
import re
import subprocess

import pytest

from bot.workshop.new import write_game
from tests.support.process import TAPETE, environment, tapete

END = ":help"
MORE_RULES = """
(defrule say-each-roll (watched (verb roll)) => (println "about to roll"))
(defrule holding-four-fails (watched (verb hold)) (at-risk (points 4)) => (div 1 0))
(defrule too-late (declare (salience -1)) (action (verb roll)) =>)
(defmodule ELSEWHERE (import MAIN ?ALL))
(defrule never-in-focus =>)
"""


class Playground:
    def __init__(self, process):
        self._process = process

    async def __call__(self, *lines):
        """What the last of them printed."""
        self._process.stdin.write("\n".join([*lines, END, ""]).encode())
        printed = await asyncio.wait_for(self._process.stdout.readuntil(f"> {END}".encode()), 120)
        *_, last, _ = re.split(r"(?m)^\w+ #general> .*", printed.decode())
        return last.strip()


@pytest.fixture
async def play(tmp_path):
    write_game(tmp_path / "pig", None)
    (tmp_path / "pig/more.clp").write_text(MORE_RULES)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "limit": 2**20}
    variables = environment(TAPETE_GAMES=tmp_path / "pig")
    process = await asyncio.create_subprocess_exec(*TAPETE, "play", cwd=tmp_path, env=variables, **pipes)
    yield Playground(process)
    process.kill()
    await process.communicate()


@pytest.mark.long
async def test_an_author_stacks_asks_skips_and_reloads(play, tmp_path):
    rules = tmp_path / "pig/rules.clp"
    assert await play(":why roll") == "Make a move first."
    await play("# A scenario's lines", "Ana> /pig open", "Ben> [Join]", "Ana> [start]", ":stack 4 5 9")
    assert (await play(":stack 6 7x")).startswith("“7x” is neither a card")
    rolled = await play("[Roll]")
    assert "Ana rolls 4." in rolled
    assert rolled.endswith("about to roll")

    assert await play(":why roll-the-die") == "roll-the-die fired once at “roll”."
    _, pattern, _, candidate = (await play(":why a-one")).splitlines()
    assert pattern.startswith(f"  {rules.resolve()}:")
    assert pattern.endswith(": ?rolled <- (rolled (player ?player) (face 1))")
    assert candidate == "  (rolled (player Ana) (face 4))"
    assert "roll-the-die went first" in await play(":why too-late")
    assert "ELSEWHERE never had the focus" in await play(":why never-in-focus")
    assert "Try holding-keeps-them" in await play(":why holding-keps-them")
    assert "(at-risk (points 4))" in await play(":facts")
    assert "(legal (verb hold) (player Ana)" in await play(":facts legal")
    assert await play(":facts lgal") == "There is no template “lgal”."
    replayed = await play(":replay")
    assert replayed.startswith("Move 4: roll by Ana")
    assert "(rolled (player Ana) (face 4))" in replayed
    assert (await play(":skip 1m")).startswith("It goes like this: :skip SECONDS")
    assert f"{rules.resolve().with_name('more.clp')}:3: " in await play("[Hold]")
    assert "was refused, with the message no-not-your-turn" in await play("Ben> /pig roll", ":why roll-the")
    await play(":as Ana")

    sound = rules.read_text()
    rules.write_text(sound.replace("(next-turn))", "(next-turn)"))
    [complaint] = (await play(":reload")).splitlines()
    assert complaint == f"{rules.resolve()}:12: this parenthesis is never closed"
    assert "At risk: 9 · 30 wins" in await play("[Roll]")
    rules.write_text(sound.replace("(points-to-win 30)", "(points-to-win 50)"))
    texts = tmp_path / "pig/en.ftl"
    texts.write_text(texts.read_text().replace("command-hold", "command-bank"))
    declarations = tmp_path / "pig/game.clp"
    declarations.write_text(declarations.read_text().replace("(verb hold)", "(verb hold) (name bank)"))
    assert await play(":reload") == "The games have been read again."
    assert "At risk: 0 · 50 wins" in await play("/pig bank")

    assert "9 was stacked next, but “die” does not have it" in await play("Ben> [Roll]")
    assert "ran out of time twice" in await play(":skip 200")

    await play("/pig open computers:1", "  what a scenario expects", "[Start]")
    for file in (rules, rules.with_name("more.clp")):
        file.write_text(re.sub(r"(at-risk.*?\(|slot )points", r"\1pips", file.read_text()))
    assert "A table of pig no longer fits its rules" in await play(":reload")
    assert "Anyone seated can start" in await play("/pig open")


@pytest.mark.long
async def test_a_seed_deals_the_same_hands_and_the_playgrounds_games_replay_whole(tmp_path):
    typed = "/eights open computers:1\n/eights deal\n"
    folders = [tmp_path / name for name in ("one", "same", "other")]
    for folder in folders:
        folder.mkdir()
    runs = [
        tapete(folder, "play", "--seed", seed, typed=typed)
        for folder, seed in zip(folders, (1, 1, 2), strict=True)
    ]
    one, same, other = (
        re.search(r"Your hand:\n(.*)", each.stdout)[1] for each in await asyncio.gather(*runs)
    )
    assert one == same != other

    address = {"TAPETE_DATABASE_URL": "sqlite:///tapete-play.db"}
    table = (await tapete(folders[0], "replay", **address)).stdout.split()[0]
    replayed = await tapete(folders[0], "replay", table, **address)
    assert (replayed.returncode, "withheld" in replayed.stdout) == (0, False)
    assert "(pile (name hand) (player computer-1)" in replayed.stdout
