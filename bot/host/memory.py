"""A host whose database is in memory, and what its owner may set there without a command."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing

from bot.engine.pool import Engine
from bot.host.core import Croupier, Host, Person
from bot.host.wallets import find_server, find_wallet, settings_of
from bot.match.game import Game
from bot.store.audit import audit
from bot.store.change import Change
from bot.store.database import Database
from bot.store.rows import PlayerRow, ServerRow


@asynccontextmanager
async def host_in_memory(
    games: dict[str, Game], clock: Callable[[], float], croupier: Croupier
) -> AsyncIterator[Host]:
    with closing(Engine()) as engine:
        async with Database(None) as db:
            yield Host(db, engine, games, clock, croupier)


async def open_wallet(host: Host, server_id: int, person: Person) -> None:
    """The player's id is the person's. A random one could break a tie one way today and another tomorrow."""
    change = Change(host.now())
    server = await find_server(host.db, server_id) or ServerRow(server_id, direct=False)
    change.save(server)
    player = PlayerRow(person.user_id, server_id, person.user_id, person.name)
    change.save(player)
    change.transfer(None, player, settings_of(server).starting_chips, "welcome")
    await host.db.commit(change)


async def set_wallet(host: Host, server_id: int, person: Person, chips: int | None, **fields: int) -> None:
    """`fields` are those of the player's row, such as `break_until`."""
    change, player = Change(host.now()), await find_wallet(host.db, server_id, person.user_id)
    assert player
    vars(player).update(fields)
    change.save(player)
    if chips is not None:
        source, target = (None, player) if chips > player.balance else (player, None)
        change.transfer(source, target, abs(chips - player.balance), "welcome")
    await host.db.commit(change)


async def faults_in_the_books(host: Host) -> list[str]:
    return (await audit(host.db)).faults
