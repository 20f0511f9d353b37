"""`tapete run`, with quicker timers. The rules wait while its folder has a file called `hold`.

CONSTANTS may give new values, as JSON by their dotted names, and PLANTED may name a function to call first.
"""

import json
import os
import pkgutil
import time
from pathlib import Path
from unittest.mock import patch

from bot.chat import client, organiser, timers
from bot.chat.explain import explain
from bot.cli import app
from bot.engine.environment import Environment
from bot.host.core import Refused
from bot.host.tables import saving

call = Environment.call


def call_when_let(*arguments):
    while Path("hold").exists():
        time.sleep(0.01)
    return call(*arguments)


def explain_noting_refusals(interaction, command, error):
    """A refusal may be answered with the table and told in a follow-up, which a fault can swallow."""
    if isinstance(error, Refused):
        Path(f"refused-{interaction.origin.id}").touch()
    return explain(interaction, command, error)


def run():
    Environment.call, client.explain = call_when_let, explain_noting_refusals
    timers.SWEEP_SECONDS = 0.05  # a pot table takes many time-outs to empty
    timers.SLOW_SWEEP_SECONDS = 1
    saving.SECONDS_TO_SEE_A_KNOCKOUT, organiser.SECONDS_AFTER_A_FAILURE = 0, 0.1
    for name, value in json.loads(os.environ.get("CONSTANTS", "{}")).items():
        patch(name, value).start()
    if fault := os.environ.get("PLANTED"):
        pkgutil.resolve_name(fault)()
    app(["run"])


if __name__ == "__main__":
    run()
