"""Work that comes out the same in every test, done once. The product's own code does it that once."""

import asyncio
import gc
import json
from functools import cache
from unittest.mock import patch

from discord import app_commands

from bot import games, shipped
from bot.chat.slash import Translator
from bot.store import migrate
from bot.store.database import Database


def migrated_file(path):
    """The bytes of a new SQLite database."""

    async def create():
        async with Database(f"sqlite+aiosqlite:///{path}"):
            pass

    asyncio.run(create())
    return path.read_bytes()


def without_migrating():
    """Alembic reads every migration from its source even when it has nothing to do."""
    return patch.object(migrate, "upgrade", lambda _: None)


def load_each_shipped_game_once(monkeypatch):
    load, load_once = games.load_folder, cache(games.load_folder)

    def load_folder(folder):
        return load_once(folder) if folder.parent == shipped("rules") else load(folder)

    monkeypatch.setattr(games, "load_folder", load_folder)


def translate_each_group_once(monkeypatch):
    """discord.py asks for every description in each of its thirty languages, for each new client."""
    translate, known = app_commands.Group.get_translated_payload, {}

    async def remembered(group, tree, translator):
        if not isinstance(translator, Translator):  # another bot's, as in the playground's tests
            return await translate(group, tree, translator)
        key = group._locale_description.extras["catalogue"], json.dumps(group.to_dict(tree))
        if key not in known:
            known[key] = json.dumps(await translate(group, tree, translator))
        return json.loads(known[key])

    monkeypatch.setattr(app_commands.Group, "get_translated_payload", remembered)


def collect_garbage_seldom():
    """Otherwise the collector walks every module and collected test again and again."""
    gc.freeze()
    gc.set_threshold(50_000)
