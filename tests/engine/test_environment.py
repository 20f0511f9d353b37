"""The traps of CLIPS and clipspy, on a game written to fall into them."""

import gc
import resource
import weakref
from pathlib import Path

import pytest

from bot.engine import RuleError
from bot.engine.environment import Environment, ImageError
from bot.engine.stream import Stream, new_secret
from bot.facts import Facts, fact
from bot.games import load_folder
from bot.match.context import Action, Secrets
from bot.match.sources import dealer
from bot.match.state import Outcome, State
from bot.match.step import choose, step
from bot.match.view import View
from tests.engine.traps import ask
from tests.support.small_games import context, small_game


@pytest.mark.parametrize("value", ['x") (system "ls', "Ana", "two words", "", True, 1.5, 2**63, None])
async def test_only_integers_and_symbols_enter(pool, trap, value):
    with pytest.raises(RuleError, match="neither an integer nor a symbol"):
        await ask(pool, 1, trap, "divide", value)


async def test_rule_files_that_change_under_a_running_bot_do_not_reach_it(pool, trap):
    (trap.folder / "rules.clp").write_text("half of an upgrade")
    assert await ask(pool, 1, trap, "divide", 4) == [3]


def test_an_image_that_was_written_in_part_is_not_used():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    environment = Environment(dealer().files, {})
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(environment.image()) - 30, limits[1]))
    try:
        with pytest.raises(ImageError):
            environment.image()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_an_image_that_clips_cannot_open_stops_the_start(trap, monkeypatch):
    """As on Windows, where it reads the path in another encoding and so finds no file."""
    monkeypatch.setattr(Path, "write_bytes", lambda *_: None)
    with pytest.raises(ImageError):
        load_folder(trap.folder)


def test_a_fact_that_does_not_load_is_an_error(trap):
    with pytest.raises(RuleError, match="no-such-slot"):
        trap.program.build().call("look-at-table", [fact("count", **{"no-such-slot": 1})])


def test_a_broken_rule_file_is_named_with_its_line(trap):
    (trap.folder / "more.clp").write_text("\n\n(defrule oops (count (m 1)) =>)")
    with pytest.raises(RuleError, match=r"more\.clp:3: "):
        load_folder(trap.folder)


def test_a_module_that_would_reach_c_rand_stops_the_start(trap):
    (trap.folder / "more.clp").write_text("(defmodule LONER) (defrule roll => (assert (die (random 1 6))))")
    with pytest.raises(RuleError, match="LONER"):
        load_folder(trap.folder)


def test_every_shipped_module_draws_from_the_keyed_stream(games):
    stream, tried = Stream(new_secret()), []
    words = stream.words(1)
    for game in games.values():
        environment = game.program.build()
        environment.call("reset", [], lambda _: stream)
        for module in environment.evaluate("(implode$ (get-defmodule-list))").split():
            environment.evaluate(f"(set-current-module {module})")
            drawn = environment.evaluate('(progn (seed 1) (str-cat (random) " " (random 0 255)))')
            assert drawn == f"{words[0]} {words[1] % 256}", (game.name, module)
            tried.append(module)
    assert len(tried) > 10


def test_an_environment_is_freed_and_does_not_grow(games):
    game = games["reddog"]
    environment, bet = game.program.build(), Action("bet", 1, {"amount": 10})

    def memory_after_deals(count):
        for _ in range(count):
            secrets = Secrets(new_secret(), new_secret())
            assert isinstance(step(game, State(), bet, context(secrets=secrets), environment), Outcome)
        return int(environment.evaluate("(progn (release-mem) (str-cat (mem-used)))"))

    warm = memory_after_deals(50)
    assert memory_after_deals(300) - warm < 10_000
    freed = weakref.ref(environment)
    environment = None
    gc.collect()
    assert freed() is None


THINKER = """
(deftemplate board (slot number))
(deftemplate mood)
(defrule think (thinking) (board (number ?number)) (not (mood)) ?move <- (legal)
  => (printout t thought)
     (propose ?move (if (= ?number 0) then (sym-cat roll- (random 1 1000000)) else plan)))
"""


@pytest.mark.parametrize(("board", "times_thought"), [(1, 1), (0, 2)])
def test_a_computers_choice_is_remembered_unless_it_drew_a_random_number(tmp_path, board, times_thought):
    game = small_game(tmp_path / "thinker", THINKER, "(library computers) (thinks-with board)")
    move = fact("legal", verb="do", player="computer-1", what="nothing", button="yes")
    seen = View(game, "computer-1", Facts([fact("board", number=board), fact("mood"), move]))
    environments = [game.program.build_for_serving() for _ in range(2)]
    reasons = {choose(seen, Stream(new_secret()), each).reason for each in environments}
    assert sum("thought" in each.printed for each in environments) == len(reasons) == times_thought
