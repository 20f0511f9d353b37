"""A process that stands still in a step, as under a snapshot of its machine."""

import signal
import subprocess
import sys
import time

import pytest

ONE_STEP = """
import asyncio, os, sys, threading, time
from pathlib import Path
from bot.engine.pool import Engine
from bot.engine.stream import Stream
from tests.support.small_games import small_game

def wait_for_the_pause(_):
    print("stepping", flush=True)
    sys.stdin.readline()
    time.sleep(0.1)  # for the watchdog to have its turn
    return Stream("")

def work(environment):
    before = os.getpriority(os.PRIO_PROCESS, threading.get_native_id())
    step = "progn (stream-words 0 0) (loop-for-count 9 do (+ 1 1)) (implode$ (create$))"
    environment.call(step, [], wait_for_the_pause)
    return os.getpriority(os.PRIO_PROCESS, threading.get_native_id()) - before

program = small_game(Path(sys.argv[1]), "").program
print("demoted by", asyncio.run(Engine(step_seconds=2).run(1, program, work)))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a thread has no priority of its own")
@pytest.mark.parametrize("seconds", [0.4, pytest.param(2.2, marks=pytest.mark.long)])
@pytest.mark.long
def test_a_pause_neither_demotes_a_thread_nor_stops_its_step(tmp_path, request, seconds):
    command = [sys.executable, "-c", ONE_STEP, tmp_path / "small"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=request.config.rootpath, text=True, **pipes) as process:
        assert process.stdout.readline() == "stepping\n"
        process.send_signal(signal.SIGSTOP)
        time.sleep(seconds)
        process.send_signal(signal.SIGCONT)
        assert process.communicate("\n", timeout=30)[0] == "demoted by 0\n"
