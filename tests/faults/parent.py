"""A process that does the slow part of a start once, and then forks one bot after another.

It opens no database and no socket, so each bot has to recover the database and log in by itself.
For each line of JSON on its input it prints the new bot's process id, and later its exit status.
"""

import asyncio
import gc
import json
import os
import sys
from types import SimpleNamespace

import pytest

from bot.chat.client import Tapete
from bot.chat.slash import Translator
from bot.games import load_games
from bot.games.raton import solver
from tests.faults import launcher
from tests.support import shortcuts


def prepare():
    patch = pytest.MonkeyPatch()
    shortcuts.load_each_shipped_game_once(patch)
    shortcuts.translate_each_group_once(patch)
    asyncio.run(translate_commands(load_games()))
    for side in ("mouse", "cats"):
        solver._puzzles(side)
    gc.freeze()  # or each bot's collector would touch, and so copy, all that it inherits


async def translate_commands(games):
    tree = Tapete(SimpleNamespace(games=games), rate_limit=1).tree
    for command in tree.get_commands():
        await command.get_translated_payload(tree, Translator())


def become_a_bot(folder, log, environment):
    os.chdir(folder)
    os.environ.update(environment)
    log_file = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    os.dup2(log_file, sys.stdout.fileno())
    os.dup2(log_file, sys.stderr.fileno())
    launcher.run()  # which ends by raising SystemExit


if __name__ == "__main__":
    prepare()
    for line in sys.stdin.buffer:
        process_id = os.fork()
        if process_id == 0:
            become_a_bot(**json.loads(line))
        print(process_id, flush=True)
        _, status = os.waitpid(process_id, 0)
        print(os.waitstatus_to_exitcode(status), flush=True)
