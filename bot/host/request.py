"""What a player asks of a game, before the host has made an action of it, and the table that it goes to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.host.amount import Amount
from bot.host.core import Host, Origin, Person
from bot.host.refusal import Refused
from bot.host.table_rows import state_of
from bot.store import reads
from bot.store.reads import Loaded
from bot.store.rows import Table

Argument = int | str | Amount | Person


@dataclass(frozen=True)
class Request:
    game: str
    verb: str
    arguments: Mapping[str, Argument] = field(default_factory=dict)
    """Those that are left out get their defaults."""
    cut: str = ""
    table_id: int = 0
    stage: int = 0
    """A button names its table and stage. A typed command goes by the player's seats."""
    typed: str = ""
    """The argument that was typed into a button's modal."""
    again: bool = False
    """Whether it stands for a button that starts a game: a finished table's, or one in `/help`."""
    leaving: int = 0
    """A table that the player has agreed to leave, if this request is then taken."""


class OwnTableInTheWay(Refused):
    """The player needs a seat that they hold at a table where no other person plays."""

    def __init__(self, instead: Request) -> None:
        super().__init__("own-table-in-the-way")
        self.instead = instead
        """The same request, which also leaves that table."""


async def find_table(host: Host, origin: Origin, request: Request) -> tuple[Loaded, Table | None]:
    server, user = origin.server_id, origin.person.user_id
    if request.table_id:
        loaded = await reads.load_by_table(host.db, server, user, request.table_id)
        is_of_that_game = loaded.table and loaded.table.game == request.game
        return loaded, loaded.table if is_of_that_game else None
    game = host.games[request.game]
    loaded = await reads.load_by_seat(host.db, server, user, origin.channel_id, game.name, game.shared)
    for other in request.arguments.values():
        if isinstance(other, Person) and loaded.player:
            # The person named may have asked first. Their table is then the one that waits for an answer.
            theirs = await reads.load_by_seat(host.db, server, other.user_id, origin.channel_id, game.name)
            for table in theirs.tables.values():
                if loaded.player.id in state_of(table).people:
                    return loaded, table
    command = game.commands.get(request.verb)
    kinds = command.seats if command else game.seats
    return loaded, next((loaded.tables[kind] for kind in kinds if kind in loaded.tables), None)
