"""Logs on standard error: JSON lines for a collector, plain ones for a terminal."""

import logging
import sys

import structlog


def configure_logs(level: int) -> None:
    renderer = structlog.dev.ConsoleRenderer() if sys.stderr.isatty() else structlog.processors.JSONRenderer()
    formatter = structlog.stdlib.ProcessorFormatter(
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
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for chatty in ("alembic", "discord.client"):
        logging.getLogger(chatty).setLevel(max(level, logging.WARNING))
