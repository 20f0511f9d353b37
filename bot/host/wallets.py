"""Finding a player's server and wallet, and opening them on first sight."""

import hashlib
from collections.abc import Collection

from bot.host.core import Host, Origin, Person
from bot.host.records import inherit
from bot.host.refusal import Refused
from bot.host.settings import Season, ServerSettings
from bot.match.table_view import Profile
from bot.store import reads
from bot.store.change import Change
from bot.store.database import Database
from bot.store.reads import Loaded
from bot.store.rows import Move, Player, Server, new_id

ANYWHERE = 0
"""In place of a server, for the mark that a person was erased today."""


def settings_of(server: Server | None) -> ServerSettings:
    return ServerSettings(**server.settings) if server else ServerSettings()


def profile_of(player: Player, game: str = "") -> Profile:
    [style] = player.records.get(game, {}).get("style", [""])
    return Profile(player.user_id, player.name, style)


async def profiles_by_id(db: Database, ids: Collection[int]) -> dict[int, Profile]:
    return {player.id: profile_of(player) for player in await reads.players_by_id(db, ids)}


def season_of(server: Server | None) -> Season:
    return Season(server.season if server else 1, settings_of(server))


async def find_server(db: Database, server_id: int) -> Server | None:
    return (await reads.load_by_seat(db, server_id, user=0)).server


async def find_wallet(db: Database, server_id: int, user_id: int) -> Player | None:
    return (await reads.load_by_seat(db, server_id, user_id)).player


async def read_season(host: Host, server_id: int) -> Season:
    return season_of(await find_server(host.db, server_id))


def erasure_digest(server_id: int, user_id: int) -> str:
    return hashlib.sha256(f"{server_id}:{user_id}".encode()).hexdigest()


async def admit(
    host: Host, change: Change, origin: Origin, loaded: Loaded | None = None
) -> tuple[Server, Player]:
    loaded = loaded or await reads.load_by_seat(host.db, origin.server_id, origin.person.user_id)
    server = loaded.server or Server(origin.server_id, origin.direct)
    if server.new_season_channel_id is not None:
        raise Refused("season-starting")
    if not loaded.server or server.removed_at is not None:
        server.has_bot, server.removed_at = origin.has_bot, None
        change.save(server)
    player = await _wallet(host, change, server, origin.person, loaded.player)
    if player.has_left:
        change.set_left(player, False)
    return server, player


async def own_wallet(host: Host, origin: Origin) -> tuple[Server, Player]:
    return await host.transact(origin, lambda change: admit(host, change, origin))


async def admit_other(host: Host, change: Change, server: Server, actor: Player, person: Person) -> Player:
    """The wallet of somebody whom the actor names."""
    if person.user_id == actor.user_id:
        return actor
    return await _wallet(host, change, server, person, await find_wallet(host.db, server.id, person.user_id))


def log_receipt(change: Change, origin: Origin, player: Player, name: str) -> None:
    change.added.append(Move(origin.id, origin.server_id, player.id, change.now, name))


async def _wallet(
    host: Host, change: Change, server: Server, person: Person, player: Player | None
) -> Player:
    if player is None:
        player = Player(new_id(), server.id, person.user_id, person.name)
        change.save(player)
        await inherit(host, player, person.user_id)
        here, anywhere = erasure_digest(server.id, person.user_id), erasure_digest(ANYWHERE, person.user_id)
        erasures = await reads.erasures_by_digest(host.db, here, anywhere)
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
