"""Which environment a step gets, how many there are, and what becomes of one that fails."""

import asyncio
import os
import sys
import threading
from contextlib import closing, suppress

import pytest

from bot.engine import RuleError
from bot.engine.pool import LOW_PRIORITY, Engine
from bot.engine.program import Program
from bot.engine.stream import Stream
from tests.engine.traps import TRAPS, ask
from tests.support.small_games import small_game

PATIENCE_SECONDS = 30  # only a failing test waits this long


@pytest.fixture
def other(tmp_path):
    """Its templates and rules have the trap game's names, but it divides 24."""
    return small_game(tmp_path / "other", TRAPS.replace("12", "24"), "(keeps count note)")


@pytest.fixture
def built(monkeypatch):
    """The program of each environment that is built."""
    programs, build = [], Program.build

    def note(program):
        programs.append(program)
        return build(program)

    monkeypatch.setattr(Program, "build", note)
    return programs


async def environment_of(engine, channel, game):
    return await engine.run(channel, game.program, lambda environment: environment)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (("divide", 0), "divide by zero"),
        (("halve", 3), "does not match the allowed types"),
        (("write",), "only integers and lower-case symbols"),
        (("fire", 0), "still firing"),
        (("loop",), "loop-for-ever"),
    ],
)
async def test_a_rule_that_errs_or_runs_away_is_an_error_and_its_environment_is_dropped(
    pool, trap, action, cause
):
    await ask(pool, 1, trap, "divide", 1)
    with pytest.raises(RuleError, match=cause):
        await ask(pool, 1, trap, *action)
    assert pool.environments == 0
    assert await ask(pool, 1, trap, "divide", 4) == [3]


async def test_a_runaway_holds_up_no_other_channel_and_stops_when_it_is_cancelled(trap):
    with closing(Engine(step_seconds=3600)) as patient:
        looping, stopped = threading.Event(), threading.Event()

        def loop(environment):
            try:
                environment.call("progn (stream-words 0 0) (while TRUE)", [], announce)
            finally:
                stopped.set()

        def announce(_):
            looping.set()
            return Stream("")

        runaway = asyncio.create_task(patient.run(1, trap.program, loop))
        assert await asyncio.to_thread(looping.wait, PATIENCE_SECONDS)
        assert await ask(patient, 2, trap, "divide", 4) == [3]
        assert not stopped.is_set()
        runaway.cancel()
        assert await asyncio.to_thread(stopped.wait, PATIENCE_SECONDS)
        assert patient.environments == 1


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a thread has no priority of its own")
async def test_a_runaways_thread_gives_way_and_no_other_does(pool, trap, other):
    def priority_after(expression):
        def work(environment):
            with suppress(RuleError):
                environment.call(expression)
            return os.getpriority(os.PRIO_PROCESS, threading.get_native_id())

        return work

    usual = os.getpriority(os.PRIO_PROCESS, 0)
    assert await pool.run(1, trap.program, priority_after("while TRUE")) == LOW_PRIORITY
    assert await pool.run(1, other.program, priority_after("reset")) == usual
    assert os.getpriority(os.PRIO_PROCESS, 0) == usual


async def test_a_rule_that_runs_away_in_many_channels_holds_up_no_other_game(trap, other):
    with closing(Engine(capacity=8, step_seconds=3600)) as patient:
        running = threading.Semaphore(0)
        let_go = threading.Event()

        def hold_a_thread(_):
            running.release()
            let_go.wait(2 * PATIENCE_SECONDS)

        stuck = asyncio.gather(*(patient.run(channel, trap.program, hold_a_thread) for channel in range(40)))
        try:
            assert await asyncio.to_thread(running.acquire, timeout=PATIENCE_SECONDS)
            assert await asyncio.wait_for(ask(patient, 1, other, "divide", 4), PATIENCE_SECONDS) == [6]
        finally:
            let_go.set()
            await stuck


async def test_environments_are_capped_and_nothing_carries_over(pool, trap, built):
    answers = await asyncio.gather(*(ask(pool, channel, trap, "divide", channel) for channel in range(1, 7)))
    assert answers == [[12 // channel] for channel in range(1, 7)]
    assert len(built) == pool.environments == 2


async def test_a_channel_keeps_an_environment_for_each_game_with_only_that_games_rules(games):
    with closing(Engine()) as engine:
        first = {name: await environment_of(engine, 1, game) for name, game in games.items()}
        assert first == {name: await environment_of(engine, 1, game) for name, game in games.items()}
        assert await environment_of(engine, 2, games["reddog"]) is not first["reddog"]
    rules = {name: each.evaluate("(implode$ (get-defrule-list))").split() for name, each in first.items()}
    assert [name for name in rules if "neighbours-push" in rules[name]] == ["reddog"]


async def test_the_cap_holds_across_games(pool, trap, other):
    asked = [ask(pool, channel, game, "divide", 4) for channel in range(3) for game in (trap, trap, other)]
    assert await asyncio.gather(*asked) == [[3], [3], [6]] * 3
    assert pool.environments == 2


async def test_a_full_pool_passes_on_an_environment_of_the_same_game_before_it_builds_one(
    pool, trap, other, built
):
    traps, others = await environment_of(pool, 1, trap), await environment_of(pool, 1, other)
    assert await environment_of(pool, 2, other) is others
    assert await environment_of(pool, 1, trap) is traps
    assert built == [trap.program, other.program]


async def test_a_full_pool_drops_the_least_recently_used_for_a_game_that_has_none(pool, trap, other):
    older = await environment_of(pool, 1, trap)
    await environment_of(pool, 2, trap)
    await environment_of(pool, 1, trap)
    assert await ask(pool, 3, other, "divide", 4) == [6]
    assert pool.environments == 2
    assert await environment_of(pool, 1, trap) is older


async def test_one_games_rule_cannot_affect_another_game(pool, trap, tmp_path):
    """In a shared pattern network, this comparison would be tried on every game's actions."""
    meddler = small_game(tmp_path / "meddler", "(defrule meddle (action (what ?what&:(> ?what 0))) =>)")
    traps = await environment_of(pool, 1, trap)
    with pytest.raises(RuleError, match="meddle"):
        await ask(pool, 1, meddler, "divide", 4)
    assert await ask(pool, 1, trap, "divide", 4) == [3]
    assert await environment_of(pool, 1, trap) is traps
