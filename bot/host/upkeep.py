"""What the client keeps in step with Discord: the servers that have it, and the commands that it synced."""

from collections.abc import Collection

from bot.host.core import Host
from bot.host.wallets import find_server
from bot.store import retention
from bot.store.change import Change
from bot.store.queries import house as house_queries
from bot.store.rows import ServerRow


async def note_present(host: Host, server_id: int) -> None:
    await retention.note_present(host.db, [server_id])


async def note_if_new(host: Host, server_id: int) -> bool:
    """True for one process, once, and never for a server where somebody has played."""

    async def decide(change: Change) -> bool:
        is_new = await find_server(host.db, server_id) is None
        if is_new:
            change.save(ServerRow(server_id, direct=False, has_bot=True))
        return is_new

    return await host.transact(None, decide)


async def note_removed(host: Host, server_id: int) -> None:
    await retention.note_removed(host.db, [server_id], host.now())


async def reconcile(host: Host, shard_count: int, shard: int, present: Collection[int]) -> None:
    await retention.reconcile(host.db, host.now(), shard_count, shard, present)


async def prune(host: Host) -> None:
    await retention.prune(host.db, host.now())


async def synced_digest(host: Host) -> str:
    return await house_queries.synced_digest(host.db)


async def note_synced(host: Host, digest: str) -> None:
    await house_queries.note_synced(host.db, digest)


async def next_alarm(host: Host) -> int | None:
    """The next time at which something happens with nobody asking."""
    return await house_queries.next_alarm(host.db, host.now())
