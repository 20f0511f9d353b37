"""`tapete run`"""

import logging
import sys

from bot.cli.failures import in_one_line
from bot.config import load_config
from bot.serve import serve_until_signalled
from bot.store.backup import require_writable
from bot.store.connect import describe, parse_url
from bot.telemetry import configure_logs

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop  # which takes a tenth off a command's processor time

log = logging.getLogger("bot.cli")


def run() -> None:
    configure_logs("info")  # for warnings about the settings, which hold the real level
    with in_one_line():
        config = load_config(log.warning)
        url = parse_url(config.database_url)
    configure_logs(config.log_level)
    with in_one_line(f"use the database {describe(url)}"):
        require_writable(url)
        run_loop(serve_until_signalled(config))
