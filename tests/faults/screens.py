"""Once Discord behaves, every table and every hand comes to show how things stand."""

import asyncio
import re
import time
from collections import defaultdict
from contextlib import closing

from bot.chat.faces.emoji import NAME_BY_CODE
from bot.chat.send.payload import Composer
from bot.engine.pool import Engine
from bot.host.core import Host
from bot.host.unattended import as_it_stands
from bot.match.table_view import TableView
from bot.screens.table import private_screen, shared_screen
from bot.store.database import Database
from tests.faults.history import games, owners
from tests.faults.rig import reader, text
from tests.faults.witness import cards_in

CATCH_UP_SECONDS = 45  # only a failing test waits this long
CODE_BY_NAME = {name: code for code, name in NAME_BY_CODE.items()}


async def the_messages_catch_up(rig):
    """Nobody plays and the clocks are stopped, since another step would mend what the bot has missed."""
    give_up = time.monotonic() + CATCH_UP_SECONDS
    with closing(Engine()) as engine:
        while True:
            await rig.stop_the_clocks()
            await rig.idle()
            is_still = not rig.stand_in.requests_in_flight  # a dead bot's may yet land
            async with Database(rig.database_url, read_only=True) as db:
                faults = [each async for each in _faults(rig, Host(db, engine, games(), time.time))]
            if is_still and not faults:
                return
            assert time.monotonic() < give_up, "\n".join(faults)
            await asyncio.sleep(0.2)


async def _faults(rig, host):
    drawings, wallets = defaultdict(list), defaultdict(list)
    for table_id, message in rig.drawings():
        drawings[table_id].append(message)
    for wallet, person in (await owners(rig)).items():
        wallets[person].append(wallet)

    for table_id in {*drawings, *await rig.column("SELECT id FROM tables WHERE closed_at IS NULL")}:
        table = await as_it_stands(host, table_id)
        view = table if isinstance(table, TableView) else None  # one that was closed has no drawing
        shared = [each for each in drawings[table_id] if not reader(each)]
        if len(shared) > 1 or (not shared and view and _must_be_seen(view)):
            yield f"table {table_id} has {len(shared)} live messages: {[each['id'] for each in shared]}"
        for message in drawings[table_id]:
            if person := reader(message):
                locale = rig.stand_in.people[person].locale
                fresh = [private_screen(view.seen_by(each), locale) for each in wallets[person] if view]
                if cards_in(text(message)) and not any(_shows(message, each, view) for each in fresh):
                    yield f"a hand at table {table_id} shows old cards: {_beside(message, fresh)}"
            else:
                fresh = [shared_screen(view)] if view else []
                if not any(_shows(message, each, view) for each in fresh):
                    yield f"table {table_id} is not as a fresh drawing: {_beside(message, fresh)}"


def _must_be_seen(table):
    return not (table.public.is_finished or table.public.is_private or table.public.is_quiet)


def _shows(message, screen, table):
    """But for a ping or a note above the embed, and for the ratings, which only a game's last step tells."""
    fresh = Composer().edit(screen, is_private=True)
    [shown], [wanted] = message["embeds"], fresh["embeds"]
    words = _as_drawn(shown["description"])
    if table.public.is_finished and table.game.rated:
        words = "\n".join(line for line in words.splitlines() if "→" not in line).strip()
    return shown | {"description": words} == wanted and message["components"] == fresh["components"]


def _as_drawn(words):
    """Without Discord's ids for commands and for the cards' faces."""
    words = re.sub(r"<(/[\w -]+):\d+>", r"`\1`", words)
    return re.sub(r"<:(\w+):\d+>", lambda emoji: CODE_BY_NAME[emoji[1]], words)


def _beside(message, fresh):
    return f"message {message['id']} has {_as_drawn(text(message))!r}, for {[each.text for each in fresh]}"
