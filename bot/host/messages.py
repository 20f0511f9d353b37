"""The addresses of tables' messages, which are stored so that a restart leaves none of them stale.

Each step stores one in its own transaction, before anybody is told: a mark that the table's messages are
behind, with the token by which its answer can be found.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from bot.host.core import Host, Shards
from bot.store.change import Change
from bot.store.queries import tables as table_queries

TOKEN_SECONDS = 15 * 60


@dataclass(frozen=True)
class Address:
    id: int
    """Of the move or the interaction that it belongs to, or else the nonce that it is posted with."""
    table_id: int
    at: int
    token: str = field(default="", repr=False)
    player_id: int = 0
    locale: str = ""
    kind: str = ""
    """`table`, `hand` or `ping`. A step's mark has none."""
    message_id: int = 0
    is_follow_up: bool = False
    version: int = 0
    """Of the table, if the message is known to show that."""


async def save(
    host: Host, replaced: Collection[int], addresses: Sequence[Address], living: Mapping[int, int]
) -> None:
    """`living` has each table's own message, which outlasts any token."""
    change = Change(host.now(), messages=living, addresses=[vars(each) for each in addresses])
    change.dropped_addresses = {*replaced, *(each.id for each in addresses)}
    await host.db.commit(change)


async def stored(host: Host, shards: Shards, since: int, until: int) -> list[Address]:
    """The latest first."""
    return [Address(*row) for row in await table_queries.addresses(host.db, shards, since, until)]


async def drop_expired(host: Host) -> None:
    await table_queries.drop_addresses(host.db, before=host.now() - TOKEN_SECONDS)
