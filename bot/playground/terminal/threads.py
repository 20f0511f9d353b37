"""The threads that the bot makes in the playground: finding one by name, and keeping them between runs."""

import re
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from bot.config import ConfigError
from bot.playground.discord.standin import StandIn
from bot.playground.discord.world import Channel, Guild


class KeptThread(BaseModel):
    id: int
    name: str
    parent: str
    archived: bool
    is_private: bool


KEPT = TypeAdapter(list[KeptThread])


def threads_named(server: Guild, typed: str) -> list[Channel]:
    """Those that fit best, oldest first, so that "table 2" is not also table 20, nor a finished one."""
    part = re.escape(typed.casefold())
    names = {each: " ".join(each.name.casefold().split()) for each in server.channels if each.parent}
    for pattern in (f"^{part}$", rf"(?<!\w){part}(?!\w)", part):
        if fitting := [thread for thread, name in names.items() if re.search(pattern, name)]:
            return [each for each in fitting if not each.archived] or fitting
    return []


def keep_threads(discord: StandIn, server: Guild, file: Path) -> None:
    """Brings back those of earlier runs, and from now on saves every change."""
    for kept in _read(file):
        parent = discord.channel(server, kept.parent)
        thread = Channel(
            kept.id, kept.name, server, parent, archived=kept.archived, is_private=kept.is_private
        )
        discord.threads.add(thread)
    discord.threads.watchers.append(lambda: _save(server, file))


def _read(file: Path) -> list[KeptThread]:
    try:
        return KEPT.validate_json(file.read_bytes()) if file.exists() else []
    except (OSError, ValidationError):
        raise ConfigError(
            f"{file} cannot be read. Delete it to play on without the earlier threads."
        ) from None


def _save(server: Guild, file: Path) -> None:
    kept = [
        KeptThread(
            id=each.id,
            name=each.name,
            parent=each.parent.name,
            archived=each.archived,
            is_private=each.is_private,
        )
        for each in server.channels
        if each.parent
    ]
    file.write_bytes(KEPT.dump_json(kept, indent=2))
