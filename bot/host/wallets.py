"""A player's server and wallet: finding them, opening them on first sight, and what they remember."""

import hashlib
from collections.abc import Collection

from bot.facts import Value
from bot.host.core import Host, Origin, Person, Refused
from bot.host.settings import Season, ServerSettings
from bot.match.context import CEILING, Record
from bot.match.game import Game
from bot.match.view import Profile
from bot.store.change import Change
from bot.store.database import Database
from bot.store.queries import tables as table_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.queries.tables import Loaded
from bot.store.rows import AdminActionRow, MoveRow, PlayerRow, ServerRow, new_id

ANYWHERE = 0
"""In place of a server, for the mark that a person was erased today."""


def settings_of(server: ServerRow | None) -> ServerSettings:
    return ServerSettings(**server.settings) if server else ServerSettings()


def locale_in(server: ServerRow | None, otherwise: str) -> str:
    """For what a whole channel reads. The admins' choice comes before Discord's."""
    return settings_of(server).language or otherwise


def profile_of(player: PlayerRow, game: str = "") -> Profile:
    style, *_ = player.records.get(game, {}).get("style") or [""]  # any game may have a record of that name
    return Profile(player.user_id, player.name, str(style))


async def profiles_by_id(db: Database, ids: Collection[int]) -> dict[int, Profile]:
    return {player.id: profile_of(player) for player in await wallet_queries.players_by_id(db, ids)}


async def players_in(db: Database, change: Change, ids: Collection[int]) -> dict[int, PlayerRow]:
    """Those that the change has saved are not read again, since a row must be in it only once."""
    saved = {key: row for key in ids if isinstance(row := change.saved.get(key), PlayerRow)}
    read = await wallet_queries.players_by_id(db, set(ids) - saved.keys())
    return saved | {player.id: player for player in read}


def season_of(server: ServerRow | None) -> Season:
    return Season(server.season if server else 1, settings_of(server))


async def find_server(db: Database, server_id: int) -> ServerRow | None:
    return (await table_queries.load_by_seat(db, server_id, user=0)).server


async def find_wallet(db: Database, server_id: int, user_id: int) -> PlayerRow | None:
    return (await table_queries.load_by_seat(db, server_id, user_id)).player


async def read_season(host: Host, server_id: int) -> Season:
    return season_of(await find_server(host.db, server_id))


def erasure_digest(server_id: int, user_id: int) -> str:
    return hashlib.sha256(f"{server_id}:{user_id}".encode()).hexdigest()


async def admit(
    host: Host, change: Change, origin: Origin, loaded: Loaded | None = None
) -> tuple[ServerRow, PlayerRow]:
    loaded = loaded or await table_queries.load_by_seat(host.db, origin.server_id, origin.person.user_id)
    server = loaded.server or ServerRow(origin.server_id, origin.direct)
    if server.new_season_channel_id is not None:
        raise Refused("season-starting")
    if not loaded.server or server.removed_at is not None:
        server.has_bot, server.removed_at = origin.has_bot, None
        change.save(server)
    player = await _wallet(host, change, server, origin.person, loaded.player)
    if player.roles != list(origin.roles):
        player.roles = list(origin.roles)
        change.save(player)
    if player.has_left:
        change.set_left(player, False)
    return server, player


async def own_wallet(host: Host, origin: Origin) -> tuple[ServerRow, PlayerRow]:
    return await host.transact(origin, lambda change: admit(host, change, origin))


async def admit_other(
    host: Host, change: Change, server: ServerRow, actor: PlayerRow, person: Person
) -> PlayerRow:
    """The wallet of somebody whom the actor names."""
    if person.user_id == actor.user_id:
        return actor
    return await _wallet(host, change, server, person, await find_wallet(host.db, server.id, person.user_id))


def log_receipt(change: Change, origin: Origin, player: PlayerRow, name: str) -> None:
    change.added.append(MoveRow(origin.id, origin.server_id, player.id, change.now, name))


def log_own_receipt(change: Change, server: ServerRow, name: str) -> None:
    """For what nobody asked for. By it `transact` can tell whether a commit that was cut off took effect."""
    change.added.append(MoveRow(-new_id(), server.id, None, change.now, name))


async def _wallet(
    host: Host, change: Change, server: ServerRow, person: Person, player: PlayerRow | None
) -> PlayerRow:
    if player is None:
        player = PlayerRow(new_id(), server.id, person.user_id, person.name)
        change.save(player)
        await inherit(host, player, person.user_id)
        here, anywhere = erasure_digest(server.id, person.user_id), erasure_digest(ANYWHERE, person.user_id)
        erasures = await wallet_queries.erasures_by_digest(host.db, here, anywhere)
        if anywhere in erasures:
            player.limited_until = erasures[anywhere].kept_until
        if here in erasures:
            player.daily_at, player.break_until = erasures[here].daily_at, erasures[here].break_until
        else:
            change.transfer(None, player, settings_of(server).starting_chips, "welcome")
    elif player.name != person.name:
        player.name = person.name
        change.save(player)
    return player


def require_room(player: PlayerRow, chips: int) -> None:
    if player.balance + chips > CEILING:
        raise Refused("over-ceiling", name=player.name, chips=CEILING)


def log_action(
    change: Change, origin: Origin, action: str, player: PlayerRow | None = None, **details: object
) -> None:
    """The change's later transfers are put down to it."""
    admin, player_id = origin.person, player.id if player else None
    change.action_id = origin.id
    change.added.append(
        AdminActionRow(
            origin.id, origin.server_id, admin.user_id, admin.name, action, details, player_id, change.now
        )
    )


def admin_of(action: AdminActionRow) -> Profile:
    return Profile(action.user_id, action.name)


async def copy_to_other_wallets(
    host: Host, change: Change, game: Game, player: PlayerRow, record: Record
) -> None:
    if record.key not in game.personal or player.user_id is None:
        return
    for wallet in await wallet_queries.players_of_user(host.db, player.user_id):
        records = wallet.records.setdefault(game.name, {})
        if wallet.id != player.id and records.get(record.key) != list(record.values):
            records[record.key] = list(record.values)
            change.save(wallet)


async def inherit(host: Host, newcomer: PlayerRow, user_id: int) -> None:
    for wallet in await wallet_queries.players_of_user(host.db, user_id):
        for name, game in host.games.items():
            for key in game.personal.intersection(wallet.records.get(name, {})):
                newcomer.records.setdefault(name, {})[key] = wallet.records[name][key]


async def remember(host: Host, origin: Origin, game: str, key: str, value: str) -> None:
    async def decide(change: Change) -> None:
        _, player = await admit(host, change, origin)
        player.records.setdefault(game, {})[key] = [value]
        change.save(player)

    await host.transact(origin, decide)


async def recall(host: Host, origin: Origin, game: str, key: str) -> list[Value]:
    player = await find_wallet(host.db, origin.server_id, origin.person.user_id)
    return player.records.get(game, {}).get(key, []) if player else []
