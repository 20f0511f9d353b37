"""Once Discord behaves, every table and every hand comes to show how things stand."""

import asyncio
import itertools
import re
import time
from collections import defaultdict
from contextlib import closing
from dataclasses import replace

from bot.chat.send.faces import CARDS
from bot.chat.send.payload import Composer
from bot.engine.pool import Engine
from bot.host.core import Host
from bot.host.tables.unattended import as_it_stands
from bot.match.view import Profile, TableView
from bot.screens.table import private_screen, shared_screen
from bot.store.database import Database
from tests.faults import tournaments
from tests.faults.history import games, owners
from tests.faults.offers import offers
from tests.faults.rig import reader, text
from tests.faults.witness import cards_in

CATCH_UP_SECONDS = 45  # only a failing test waits this long
COMMIT_SECONDS = 2  # a transfer bears the time at which its command began, and may commit after a later one
AMOUNT = re.compile(r"\b\d[\d,]*\b(?![♣♦♥♠])")


async def the_messages_catch_up(rig):
    """Nobody plays and the clocks are stopped, since another step would mend what the bot has missed."""
    give_up = time.monotonic() + CATCH_UP_SECONDS
    with closing(Engine()) as engine:
        while True:
            await rig.stop_the_clocks()
            await tournaments.they_come_to_rest(rig)
            await rig.stop_the_clocks()  # of the tables that they have just laid
            await rig.idle()
            is_still = not rig.stand_in.requests_in_flight  # a dead bot's may yet land
            async with Database(rig.database_url, read_only=True) as db:
                faults = [each async for each in _faults(rig, Host(db, engine, games(), time.time))]
            if is_still and not faults:
                return
            assert time.monotonic() < give_up, "\n".join(faults)
            await asyncio.sleep(0.2)


async def _faults(rig, host):
    drawings, people = defaultdict(list), rig.stand_in.people
    for table_id, message in rig.drawings():
        drawings[table_id].append(message)
    owner_of = {wallet: people[person] for wallet, person in (await owners(rig)).items()}

    async for fault in tournaments.untrue_boards(rig, host, owner_of):
        yield fault
    open_tables = await rig.sql("SELECT id, channel_id FROM tables WHERE closed_at IS NULL")
    for table_id in {*drawings, *(key for key, channel in open_tables if channel in rig.stand_in.channels)}:
        table = await as_it_stands(host, table_id)
        view = table if isinstance(table, TableView) else None  # one that was closed has no drawing
        shared = [each for each in drawings[table_id] if not reader(each)]
        if len(shared) > 1 or (not shared and view and _must_be_seen(view)):
            yield f"table {table_id} has {len(shared)} live messages: {[each['id'] for each in shared]}"
        with_amounts = view and not (_has_a_style(view) or await _a_wallet_has_changed_elsewhere(rig, view))
        for message in drawings[table_id]:
            person = people.get(reader(message))
            if person and not cards_in(text(message)):
                continue
            fresh = _fresh_drawings(view, person, owner_of) if view else []
            differences = [_differences(message, each, view, with_amounts) for each in fresh]
            if all(differences):
                what = "has a hand that shows old cards" if person else "is not as a fresh drawing"
                yield f"table {table_id} {what}: message {message['id']}, {differences[:1] or 'now closed'}"


async def _a_wallet_has_changed_elsewhere(rig, table):
    """A table shows what its players have and can afford, and only its own steps redraw it."""
    wallets = ", ".join(map(str, [-1, *table.people]))
    return await rig.sql(
        f"""SELECT 1 FROM transfers WHERE (source IN ({wallets}) OR target IN ({wallets}))
        AND {table.table_id} NOT IN (source, target)
        AND at >= (SELECT max(at) FROM moves WHERE table_id = {table.table_id}) - {COMMIT_SECONDS}"""
    )


def _has_a_style(table):
    """The rules label their buttons by it, and it may have been chosen since their last step."""
    return any(each.style for each in table.people.values())


def _must_be_seen(table):
    return not (table.public.is_finished or table.public.is_private or table.public.is_quiet)


def _fresh_drawings(table, person, owner_of):
    """Its hand for that person, or else its shared message."""
    for people in _people_as_they_were(table, owner_of):
        then = replace(table, people=people)
        if not person:
            # A first tap is no step, and whoever made it may not have made the second.
            taps = {(legal.verb, legal.first_tap) for legal in table.public.legal}
            picks = [tap for tap in taps if tap[1] is not None]
            yield from (shared_screen(replace(then, picked=pick)) for pick in (None, *picks))
        for wallet in (wallet for wallet, owner in owner_of.items() if owner is person):
            yield private_screen(then.seen_by(wallet), person.locale)


def _people_as_they_were(table, owner_of):
    """Neither an erasure nor a change of the board's style is a step of the table, so neither redraws it."""
    names = [
        [each, Profile(owner.id, owner.name)]
        if not each.user_id and (owner := owner_of.get(wallet))
        else [each]
        for wallet, each in table.people.items()
    ]
    for style, *people in itertools.product(["", *table.game.extension.grid_styles], *names):
        yield {wallet: replace(each, style=style) for wallet, each in zip(table.people, people, strict=True)}


def _differences(message, screen, table, with_amounts):
    """Each part as it is and as it should be. A ping or a note above the embed is no part."""
    shown, wanted = (_parts(each, screen, with_amounts) for each in (message, Composer().edit(screen, True)))
    # A game's last step adds what it did to the ratings, which a later look does not tell.
    if table.public.is_finished and _in_one_line(shown).startswith(_in_one_line(wanted)):
        wanted["description"] = shown["description"]
    if table.game.name == "acey" and not with_amounts:  # below the cards, it says what can be afforded
        for parts in (shown, wanted):
            parts["description"] = parts["description"].partition("\n")[0]
    pairs = ((shown.get(part), wanted.get(part)) for part in shown | wanted)
    return [(has, should) for has, should in pairs if has != should]


def _parts(message, screen, with_amounts):
    """Without Discord's ids for commands and for faces."""
    [embed] = message["embeds"]
    words = re.sub(r"<(/[\w -]+):\d+>", r"`\1`", embed["description"])
    words = re.sub(r"<:(\w+):\d+>", r"<\1>", words)
    for code, rows in (*screen.faces.items(), *CARDS.items()):
        words = words.replace("\n".join("".join(f"<{name}>" for name in row) for row in rows), code)
    if with_amounts:
        return embed | {"description": words, "buttons": message["components"]}
    stages = {(each.table, each.stage) for each in offers(message)}
    return embed | {"description": AMOUNT.sub("N", words), "buttons": stages}


def _in_one_line(parts):
    return " ".join(parts["description"].split())
