"""What the opener of a lobby may do to those who have joined it."""

from bot.host.core import Host, Origin, Refused
from bot.host.seated import SeatedTable, game_of, load_people
from bot.host.tables.saving import take_step
from bot.match.context import EVERYONE, LEAVE, Action
from bot.match.view import Profile, TableView, view
from bot.store.change import Change
from bot.store.queries import tables as table_queries


async def removable(host: Host, origin: Origin, table_id: int) -> dict[int, Profile]:
    seated, others = await _own_lobby(host, origin, table_id)
    return {player: seated.people[player] for player in others}


async def remove(host: Host, origin: Origin, table_id: int, player_id: int) -> TableView:
    """They leave as they would by themselves, but cannot join that lobby again."""

    async def decide(change: Change) -> TableView:
        seated, others = await _own_lobby(host, origin, table_id)
        if player_id not in others:
            raise Refused("not-in-the-lobby")
        seated.table.kept_out = [*seated.table.kept_out, player_id]
        return await take_step(host, change, seated, Action(LEAVE, player_id))

    async with host.channel_locks[origin.channel_id]:
        return await host.transact(origin, decide)


async def _own_lobby(host: Host, origin: Origin, table_id: int) -> tuple[SeatedTable, list[int]]:
    """With the other people in it."""
    loaded = await table_queries.load_by_table(host.db, origin.server_id, origin.person.user_id, table_id)
    table = loaded.table
    game = game_of(host, table) if table and table.closed_at is None else None
    if not (loaded.server and table and game):
        raise Refused("lobby-over")
    seated = await load_people(host, game, loaded.server, table, loaded.player)
    people = view(game, seated.before, EVERYONE).lobby
    if not people:
        raise Refused("lobby-over")
    if loaded.player is None or loaded.player.id != people[0]:
        raise Refused("not-the-opener", name=seated.players[people[0]].name)
    if len(people) == 1:
        raise Refused("not-in-the-lobby")
    return seated, people[1:]
