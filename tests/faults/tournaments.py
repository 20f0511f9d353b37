"""Every tournament carries on or refunds, and pays once. None of this uses the bot's brackets or shares."""

import itertools
import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from bot.chat.send.payload import Composer
from bot.chat.tournament_screens import board_screen
from bot.host.tournaments.loaded import LoadedTournament
from bot.host.tournaments.running import MOST_FALSE_STARTS
from bot.match.view import Profile
from bot.store.change import Change
from bot.store.database import Database
from bot.store.queries import find
from bot.store.rows import HOUSE_ACCOUNT, ServerRow, TournamentRow
from tests.faults.api import THREAD
from tests.faults.cups import boards_in, button, number_on
from tests.faults.history import games
from tests.faults.rig import answer_so_far, text, until


@dataclass(frozen=True)
class Books:
    """One tournament's part of the ledger. Each is a list of chips, by the other account."""

    entries: dict
    refunds: dict
    from_the_house: list
    prizes: dict


async def stored(rig):
    async with Database(rig.database_url, read_only=True) as db:
        return await find(db, TournamentRow)


async def won(rig):
    return await rig.column("SELECT game FROM tournaments WHERE ending = 'won'")


async def begin(rig, game):
    """Between Ana and Ben, for 10 each and a prize of 7. Returns its thread."""
    channel, admin = rig.channel("cup"), rig.stand_in.person("boss", admin=True)
    await rig.play(admin, channel, "tournament open", game=game, entry="10", prize="7")
    [board] = await until(lambda: boards_in(channel), "the sign-up")
    for person in (rig.ana, rig.ben):
        await rig.accepted(await rig.click(person, channel, board, button(board, "tournament-join")))
    await rig.play(admin, channel, "tournament start")
    await they_come_to_rest(rig)
    [thread] = [each for each in rig.server.channels if each.parent is channel]
    return thread


async def they_come_to_rest(rig):
    faults = []

    async def at_rest():
        faults[:] = [each async for each in unrest(rig)]
        return not faults

    try:
        await until(at_rest, "the tournaments to come to rest")
    except AssertionError as error:
        raise AssertionError(f"{error}: {faults}") from None


async def unrest(rig):
    """A bot that was killed may have missed a thread's deletion, and learns of it at its next request."""
    rows = await stored(rig)
    open_tables = await rig.sql("SELECT id, channel_id, tournament_id FROM tables WHERE closed_at IS NULL")
    for row in rows:
        if row.due_at != (None if row.ending else row.deadline):
            yield f"tournament {row.id} is overdue, or will never be due"
        heats = [] if row.ending else [each for heats in row.rounds[-1:] for each in heats]
        awaited = {(each["table_id"], each["thread_id"]) for each in heats if not each["places"]}
        in_play = {(table, thread) for table, thread, tournament in open_tables if tournament == row.id}
        if awaited - in_play or (heats and not awaited):
            yield f"tournament {row.id} waits for a heat that has no open table"
        if in_play - awaited:
            yield f"tournament {row.id} has left a table open"
        if not rig.has_crashed and any(thread not in rig.stand_in.channels for _, thread in awaited):
            yield f"tournament {row.id} has a table in a deleted thread"


async def untrue_boards(rig, host, owner_of):
    servers = {each.id: each for each in await find(host.db, ServerRow)}
    for row in await find(host.db, TournamentRow):
        channel = rig.stand_in.channels[row.channel_id]
        boards = [each for each in boards_in(channel) if number_on(each) == row.number]
        if len(boards) != 1:
            yield f"tournament {row.id} has {len(boards)} living messages"
            continue
        view = await LoadedTournament.of(host, Change(host.now()), servers[row.server_id], row).view()
        fresh = (Composer().edit(board_screen(each, games()), False) for each in _as_it_ended(view, owner_of))
        if _parts(boards[0]) not in map(_parts, fresh):
            yield f"tournament {row.id} is not as its message says: {text(boards[0])!r}, {row}"


def _as_it_ended(view, owner_of):
    """An erasure redraws only a tournament that is not over."""
    erased = [
        key for key, each in view.people.items() if view.ending and not each.user_id and key in owner_of
    ]
    for count in range(len(erased) + 1):
        for since in itertools.combinations(erased, count):
            names = {key: Profile(owner_of[key].id, owner_of[key].name) for key in since}
            yield replace(view, people=view.people | names)


def _parts(message):
    [embed] = message["embeds"]
    return embed | {"description": re.sub(r"<(/[\w -]+):\d+>", r"`\1`", embed["description"])}, message[
        "components"
    ]


async def each_ends_once_and_for_a_reason(rig):
    rows = await stored(rig)
    receipts = Counter(await rig.column("SELECT name FROM moves WHERE table_id IS NULL"))
    assert receipts["tournament-open"] == len(rows), "the tournaments are not those that were opened"
    assert receipts["tournament-end"] == len(rows), "a tournament did not end once"
    for row in rows:
        false_starts = [heat["false_starts"] for heats in row.rounds for heat in heats]
        has_a_reason = {
            "won": True,
            "cancelled": receipts["tournament-cancel"],
            "season": receipts["season"],
            "lapsed": not row.rounds,
            "stuck": max(false_starts, default=0) >= MOST_FALSE_STARTS,
            "no-threads": any(re.fullmatch(THREAD, each) for each in rig.api.spoiled),
        }
        assert has_a_reason.get(row.ending), f"a tournament was called off for no reason: {row}"


async def each_entry_is_booked_once(rig):
    """With the chips that the player was told of."""
    wallets = dict(await rig.sql("SELECT id, player_id FROM moves WHERE name = 'tournament-join'"))
    booked = await rig.sql("SELECT target, source, chips FROM transfers WHERE reason = 'tournament-entry'")
    told, taken = Counter(), Counter()
    for exchange in rig.sent:
        kind, _, tournament = json.loads(exchange.event)["data"].get("custom_id", "").partition(":")
        if kind == "tournament-join":
            entry = int(tournament), wallets.get(exchange.id)
            taken[entry] += exchange.id in wallets
            if await rig.verdict(exchange) == "move":
                told[*entry, int(re.search(r"\d+", text(await answer_so_far(exchange)))[0])] += 1
    assert not told - Counter(booked), "an entry that a player was told of is not in the ledger"
    assert taken == Counter(each[:2] for each in booked), "the ledger's entries are not those that were made"


async def each_pays_or_refunds_once(rig):
    """What is owed to somebody who has been erased may have gone to the house."""
    erased = set(await rig.column("SELECT id FROM players WHERE user_id IS NULL"))
    for row in await stored(rig):
        books, is_won = await _books(rig, row), row.ending == "won"
        kept = {wallet: sum(chips) - sum(books.refunds[wallet]) for wallet, chips in books.entries.items()}
        owed = dict.fromkeys(row.entrants if is_won else (), row.entry)
        unrefunded = {wallet: kept.get(wallet, 0) - owed.get(wallet, 0) for wallet in {*kept, *owed}}
        of_the_erased = sum(max(unrefunded.pop(wallet), 0) for wallet in erased & unrefunded.keys())
        is_refunded = not any(unrefunded.values()) and of_the_erased == sum(books.refunds[HOUSE_ACCOUNT])
        assert is_refunded, f"an entry was not refunded once: {row}"

        added = [row.prize] if is_won and row.prize else []
        assert books.from_the_house == added, f"the house did not add the prize once: {row}"
        pot = sum(owed.values()) + sum(added)
        assert sum(map(sum, books.prizes.values())) == pot, (
            f"the payout is not the entries and the prize: {row}"
        )
        for wallet, share in _shares(await _places_at(rig, row.id)).items():
            paid = books.prizes[wallet]
            odd_chips = len(owed) if share else 0
            is_right = len(paid) <= 1 and abs(sum(paid) - share * pot) <= 2 * odd_chips
            assert is_right or (wallet in erased and not paid), f"a place was not paid its share: {row}"


async def the_places_follow_the_tables(rig):
    for row in await stored(rig):
        places = await _places_at(rig, row.id)
        rows = await rig.sql(
            f"SELECT player_id, net FROM results WHERE table_id = {row.id} AND kind = 'place'"
        )
        entrants = row.entrants if row.ending == "won" else []
        assert sorted(player for player, _ in rows) == sorted(entrants), f"not one final place each: {row}"
        assert sum(net for _, net in rows) == 0, f"the winnings are not the others' entries: {row}"
        # The last round that each reached, and whether they came through it.
        reached = {
            player: (number, player in heat["going_on"] and not heat["is_by_lot"])
            for number, heats in enumerate(row.rounds)
            for heat in heats
            for player in heat["players"]
        }
        for one, other in itertools.permutations(places, 2):
            has_done_better = one not in row.withdrawn and (
                other in row.withdrawn or reached[one] > reached[other]
            )
            is_in_order = places[one] < places[other] or not has_done_better
            assert is_in_order, f"a final place is ahead of somebody who did better: {row}"
        for heat in (heat for heats in row.rounds for heat in heats if heat["places"]):
            at_the_table = await _places_at(rig, heat["table_id"])
            out = at_the_table.keys() - {*heat["going_on"], *row.withdrawn}
            for one, other in itertools.product(at_the_table.keys() & heat["going_on"], out):
                assert at_the_table[one] <= at_the_table[other], f"somebody who was beaten went on: {row}"


async def _books(rig, row):
    books = Books(defaultdict(list), defaultdict(list), [], defaultdict(list))
    ledger = await rig.sql(
        f"SELECT source, target, chips, reason FROM transfers WHERE {row.id} IN (source, target)"
    )
    for source, target, chips, reason in ledger:
        if target == row.id:
            (books.from_the_house if source == HOUSE_ACCOUNT else books.entries[source]).append(chips)
        else:
            (books.refunds if reason == "entry-refund" else books.prizes)[target].append(chips)
    return books


async def _places_at(rig, key):
    """Of a table or a tournament."""
    return dict(
        await rig.sql(
            f"SELECT player_id, place FROM results WHERE table_id = {key} AND place > 0 ORDER BY id"
        )
    )


def _shares(places):
    """Of the pot, by Hold'em's rule book."""
    by_place = (0.5, 0.3, 0.2) if len(places) >= 7 else (0.65, 0.35) if len(places) >= 4 else (1,)
    sharing = Counter(places.values())
    return {
        player: sum(by_place[place - 1 :][: sharing[place]]) / sharing[place]
        for player, place in places.items()
    }
