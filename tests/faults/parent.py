"""A process that does the slow part of a start once, and then forks one bot after another.

It opens no database and no socket, so each bot has to recover the database and log in by itself.
For each line of JSON on its input it prints the new bot's process id, and later its exit status.
"""

import gc
import json
import os
import sys

from bot.games import load_games
from bot.games.raton import solver
from tests.faults import launcher


def prepare():
    load_games()
    for side in ("mouse", "cats"):
        solver._puzzles(side)
    gc.freeze()  # or each bot's collector would touch, and so copy, all that it inherits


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
