"""A table as its channel saw it. Each state goes through `view`, so no secret is here."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass

from bot.facts import Facts, Value
from bot.host.replay.rerun import Replayed, Rerun, split_moves
from bot.host.wallets import profiles_by_id
from bot.match.context import ASIDE, EVERYONE, read_action
from bot.match.game import Game
from bot.match.state import Transfer
from bot.match.view import Profile, View, view
from bot.store.database import Database
from bot.store.queries import tables as table_queries
from bot.store.rows import MoveRow, TableRow

MOVES_AT_A_TIME = 200


@dataclass(frozen=True)
class Scene:
    at: int
    player: int | None
    verb: str
    arguments: Mapping[str, Value]
    transfers: list[Transfer]
    after: View | None
    """None if today's rules cannot play the move."""


@dataclass(frozen=True)
class Story:
    game: str
    channel_id: int
    people: Mapping[int, Profile]
    """It grows as the scenes are read."""
    scenes: AsyncIterator[Scene]


@dataclass(frozen=True)
class Listed:
    table_id: int
    game: str
    channel_id: int
    is_open: bool
    moves: int
    last_move_at: int
    names: list[str]


async def story_of(db: Database, games: Mapping[str, Game], table_id: int) -> Story | None:
    table = await table_queries.table_by_id(db, table_id)
    if table is None:
        return None
    people: dict[int, Profile] = {}
    return Story(table.game, table.channel_id, people, _scenes(db, games.get(table.game), table, people))


async def _scenes(
    db: Database, game: Game | None, table: TableRow, people: dict[int, Profile]
) -> AsyncIterator[Scene]:
    """A page of moves at a time, since a cash table may have had any number."""
    rerun = Rerun(game) if game else None
    told, is_current = 0, False
    while moves := await table_queries.moves_at(db, table.id, told, MOVES_AT_A_TIME):
        told = moves[-1].number
        named = {each["player"] for move in moves for each in Facts(move.inputs).only({"wallet", "claim"})}
        people |= await profiles_by_id(db, named - people.keys())
        for move in moves:
            is_current = is_current or bool(split_moves(game, table, [move])[1])
            replayed = Replayed(move)
            if rerun:
                replayed = rerun.run(move) if is_current else rerun.pass_over(move)
            if not (replayed.after and replayed.after.facts.one(ASIDE)):
                yield _scene(game, replayed)


async def latest_tables(db: Database, count: int) -> list[Listed]:
    return [
        Listed(
            table_id=table.id,
            game=table.game,
            channel_id=table.channel_id,
            is_open=table.closed_at is None,
            moves=table.version,
            last_move_at=(await table_queries.last_move(db, table.id)).at,
            names=await table_queries.names_at(db, table.id),
        )
        for table in await table_queries.latest_tables(db, count)
    ]


def _scene(game: Game | None, replayed: Replayed) -> Scene:
    move = replayed.move
    after = view(game, replayed.after, EVERYONE) if game and replayed.after else None
    arguments = _arguments(game, move) if game and after else {}
    return Scene(move.at, move.player_id, move.name, arguments, list(replayed.transfers), after)


def _arguments(game: Game, move: MoveRow) -> dict[str, Value]:
    """Those that were given. In a game with hidden hands they may tell of one, so they are left out."""
    command = game.commands.get(move.name)
    if game.hidden_hands or command is None:
        return {}
    given = read_action(Facts(move.inputs).one("request")).arguments
    return {name: given[name] for name, usual in command.defaults.items() if given.get(name, usual) != usual}
