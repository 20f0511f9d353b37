"""A game's records of a person, for the Python that the game adds."""

from bot.host.core import Host, Origin
from bot.host.wallets import admit, find_wallet
from bot.match.message import Value
from bot.store.change import Change


async def remember(host: Host, origin: Origin, game: str, key: str, value: str) -> None:
    async def decide(change: Change) -> None:
        _, player = await admit(host, change, origin)
        player.records.setdefault(game, {})[key] = [value]
        change.save(player)

    await host.transact(origin, decide)


async def recall(host: Host, origin: Origin, game: str, key: str) -> list[Value]:
    player = await find_wallet(host.db, origin.server_id, origin.person.user_id)
    return player.records.get(game, {}).get(key, []) if player else []
