"""The log on standard error, and what `/metrics` serves. docs/operations.md says what to watch."""

import logging
import re
import sys

import structlog
from prometheus_client import Counter, Gauge, Histogram

INTERACTIONS = Counter("tapete_interactions", "Commands and button presses.", ["command", "outcome"])
ANSWER_SECONDS = Histogram(
    "tapete_answer_seconds", "From arrival to delivered answer.", buckets=(0.01, 0.05, 0.25, 1, 3, 10)
)
IN_FLIGHT = Gauge("tapete_in_flight", "Interactions being worked on.")
UNDELIVERED = Counter("tapete_undelivered", "Messages that Discord did not take.")
BEHIND = Gauge("tapete_messages_behind", "Messages that have yet to show what they should.")
NOT_RETIRED = Counter("tapete_not_retired", "Old messages that Discord would not let the bot put away.")
DEADLINES = Counter("tapete_deadlines", "Deadlines that came due.", ["outcome"])
ENVIRONMENTS = Gauge("tapete_environments", "Live CLIPS environments.")

# An interaction's token is part of the address that answers it, and aiohttp's errors quote addresses.
INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.%-]+")


class _Formatter(structlog.stdlib.ProcessorFormatter):
    def format(self, record: logging.LogRecord) -> str:
        return INTERACTION_TOKEN.sub(r"\1...", super().format(record))


def configure_logs(level_name: str) -> None:
    renderer = structlog.dev.ConsoleRenderer() if sys.stderr.isatty() else structlog.processors.JSONRenderer()
    formatter = _Formatter(
        foreign_pre_chain=[
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.stdlib.add_log_level,
            structlog.stdlib.add_logger_name,
            structlog.stdlib.ExtraAdder(),
            structlog.processors.format_exc_info,  # as plain text: richer tracebacks show local variables
        ],
        processor=renderer,
    )
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    level = logging.getLevelNamesMapping()[level_name.upper()]
    # Only Tapete's own lines go down to debug. There, libraries log whole payloads and the values in SQL.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    for chatty in ("alembic", "discord.client", "sqlalchemy"):
        logging.getLogger(chatty).setLevel(max(level, logging.WARNING))
