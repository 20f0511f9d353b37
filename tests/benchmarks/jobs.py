"""The big jobs. Each builds its data, has the job done, and checks that all of it was.

Each returns the period with nothing to do, the period of the job, and a line about the job.
"""

import asyncio
import gzip
import itertools
import json
import time

from bot.limits import DAY, REMOVED_SERVERS_KEPT
from bot.store.schema import decks, moves, players, servers, tables, transfers
from tests.benchmarks.bulk import more_ledger, more_moves, more_wallets

EXPORTS = 10
STARTING_CHIPS = 1000
CHALLENGES_AT_A_TIME = 25


async def exports_by_one(rig, scaled):
    return await _exports(rig, scaled, [rig.discord.person("exporter")] * EXPORTS)


async def exports_by_ten(rig, scaled):
    return await _exports(rig, scaled, [rig.discord.person(f"exporter {each}") for each in range(EXPORTS)])


async def _exports(rig, scaled, askers):
    ledger_rows, move_rows = scaled(100_000), scaled(50_000)
    people, channel, filling = list(dict.fromkeys(askers)), rig.discord.channel(rig.large, "general"), []
    for number, person in enumerate(people):
        await rig.ask(person, channel, "raton start")
        wallet = await rig.wallet_id(person)
        filling += [more_ledger(wallet, ledger_rows), more_moves(wallet, move_rows, 1 + number * move_rows)]
    await rig.fill(*filling)
    idle = await rig.warm_and_idle()

    async def export_at_once():
        await asyncio.gather(*(rig.ask(person, channel, "privacy export") for person in askers))

    busy = await rig.during(export_at_once())

    exported = set()
    for name, content in rig.uploads:
        document = json.loads(gzip.decompress(content) if name.endswith(".gz") else content)
        [wallet] = document["wallets"]
        assert len(wallet["ledger"]) == ledger_rows + 1, "an export lacks ledger rows"
        assert len(wallet["moves"]) == move_rows + 1, "an export lacks moves"
        exported.add(int(document["discord_id"]))
    assert exported == {person.id for person in people}, "somebody got no export"
    sent = len(rig.uploads)
    sizes = f"{ledger_rows:,} ledger rows and {move_rows:,} moves each"
    return idle, busy, f"{sent} sent and {EXPORTS - sent} refused, of {sizes}"


async def season(rig, scaled):
    wallets, channel, claims = scaled(50_000), rig.discord.channel(rig.large, "general"), []
    await rig.ask(rig.admin, channel, "chips daily")
    await rig.fill(*more_wallets(await rig.wallet_id(rig.admin), wallets))
    idle = await rig.warm_and_idle()
    warning = await rig.ask(rig.admin, channel, "house season")
    confirm = warning["components"][0]["components"][0]["custom_id"]

    async def claim_every_second():
        for number in itertools.count():
            await asyncio.sleep(1)
            claimant = rig.discord.person(f"claimant {number}")
            claims.append(await rig.discord.slash(claimant, channel, "chips daily"))

    async def start_season():
        claiming = asyncio.create_task(claim_every_second())
        pressed = await rig.discord.click(rig.admin, channel, warning, confirm)
        await pressed.answer(timeout=None)
        claiming.cancel()

    busy = await rig.during(start_season())

    is_copy = players.c.id <= wallets
    assert await rig.count(players, is_copy, players.c.balance == STARTING_CHIPS) == wallets, "not all reset"
    assert not await rig.count(servers, servers.c.new_season_channel_id.is_not(None)), "still starting"
    for claim in claims:
        await claim.answer()
    return idle, busy, f"{wallets:,} wallets reset, and {len(claims)} /chips daily there answered"


async def prune(rig, scaled):
    ledger_rows, wallets = scaled(1_000_000), scaled(1000)
    idle = await rig.idle()
    await rig.ask(rig.admin, rig.discord.channel(rig.large, "general"), "chips daily")
    wallet, long_ago = await rig.wallet_id(rig.admin), int(time.time()) - REMOVED_SERVERS_KEPT - DAY
    is_large = servers.c.id == rig.large.id
    await rig.fill(
        *more_wallets(wallet, wallets),
        more_ledger(wallet, ledger_rows, among_copies=wallets),
        servers.update().where(is_large).values(removed_at=long_ago),
    )
    assert await rig.count(transfers, transfers.c.server_id == rig.large.id) > ledger_rows
    rig.large.has_bot = False

    async def server_gone():
        while await rig.count(servers, is_large):
            await asyncio.sleep(0.1)

    await rig.start()
    busy = await rig.during(server_gone())

    for table in (players, tables, moves, transfers, decks):
        assert not await rig.count(table, table.c.server_id == rig.large.id), f"{table.name} are left"
    return idle, busy, f"a server with {ledger_rows:,} ledger rows deleted"


async def deadlines(rig, scaled):
    """Each is a staked challenge, so that its time-out moves chips and is posted."""
    overdue = [rig.discord.channel(rig.large, f"table {number}") for number in range(scaled(2000))]
    fresh = rig.discord.channel(rig.small, "fresh")
    idle = await rig.idle()

    async def challenge(channel):
        challenger, friend = (rig.discord.person(f"{channel.name} {side}") for side in "ab")
        await rig.ask(challenger, channel, "raton challenge", opponent=friend, stake="10")

    await challenge(fresh)
    for start in range(0, len(overdue), CHALLENGES_AT_A_TIME):
        await asyncio.gather(*map(challenge, overdue[start : start + CHALLENGES_AT_A_TIME]))
    waiting = (tables.c.server_id == rig.large.id) & tables.c.closed_at.is_(None)
    await rig.fill(tables.update().where(waiting).values(deadline=int(time.time()) - 60))
    assert await rig.count(tables, waiting) == len(overdue)

    posted_at, awaited = {}, {fresh, *overdue}
    rig.discord.messages.watchers.append(lambda channel, _: posted_at.setdefault(channel, time.time()))
    await rig.start()
    due = int(time.time()) + 1

    async def all_posted():
        await rig.write(tables.update().where(tables.c.channel_id == fresh.id).values(deadline=due))
        while not awaited <= posted_at.keys():
            await asyncio.sleep(0.1)

    busy = await rig.during(all_posted())

    assert not await rig.count(tables, waiting), "tables are still open"
    late = posted_at[fresh] - due
    return idle, busy, f"{len(overdue):,} overdue time-outs posted; a fresh one came {late:.1f} s late"
