"""What every command needs: the database, the engine, the clock, a way to commit safely, and pages."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from bot.engine.environment import Environment
from bot.engine.pool import Engine
from bot.engine.stream import new_secret
from bot.match.context import Action, Context, Stack
from bot.match.game import Game
from bot.match.state import Outcome, Refusal, State
from bot.match.step import step
from bot.match.view import Profile, TableView
from bot.store.change import Change
from bot.store.database import Database
from bot.store.errors import Conflict, Disconnected
from bot.store.queries import Shards as Shards
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import MoveRow

log = logging.getLogger(__name__)

ATTEMPTS = 12
EXPORTS_AT_ONCE = 2
Returned = TypeVar("Returned")
ONE_SHARD: Shards = 1, [0]

PAGE = 10
# A page costs as much as all the pages before it.
MOST_PAGES = 100

Item = TypeVar("Item")


def is_on_shards(shard_key: int, shards: Shards) -> bool:
    count, served = shards
    return shard_key % count in served


class Refused(Exception):
    """Nothing changed. The reason names a message, and the details fill it in."""

    def __init__(self, reason: str, /, **details: object) -> None:
        super().__init__(reason)
        self.reason, self.details = reason, details

    @property
    def values(self) -> dict[str, int | str]:
        """The details that a message can take as they are."""
        return {name: value for name, value in self.details.items() if isinstance(value, int | str)}


class RefusedByRules(Refused):
    def __init__(
        self, refusal: Refusal, verb: str, people: Mapping[int, Profile], table: TableView | None
    ) -> None:
        """`table` is as it stands, if there is one."""
        super().__init__(refusal.message.name.removeprefix("no-"))
        self.refusal, self.verb, self.people, self.table = refusal, verb, people, table


class Busy(Refused):
    """Others kept writing first. The same change may go through a moment later."""

    def __init__(self) -> None:
        super().__init__("busy")


class Repeated(Exception):
    """This very interaction has been committed before."""


@dataclass(frozen=True)
class Person:
    user_id: int
    name: str


@dataclass(frozen=True)
class Origin:
    """Where an interaction comes from: who, where, and the id that makes it safe to repeat."""

    id: int
    person: Person
    server_id: int
    channel_id: int
    parent_id: int | None = None
    category_id: int | None = None
    direct: bool = False
    """Whether it is in no server."""
    is_guest: bool = False
    """Whether the bot is there only as somebody's own install, with nothing but interactions' tokens."""
    is_among_friends: bool = False
    """Whether it is in a chat of people's own, and not in a direct message with the bot."""
    is_unseen: bool = False
    """Whether the server lets nobody else see what this person's own apps answer."""
    has_bot: bool = False
    """Whether the bot is a member of the server, which can have its commands without it."""
    locale: str = "en-US"
    """The server's, or in a direct message and as a guest the person's."""
    own_locale: str = "en-US"
    token: str = field(default="", repr=False)
    """By which its answer can be found again."""
    roles: tuple[int, ...] = ()

    @property
    def is_alone(self) -> bool:
        """In a direct message with the bot."""
        return self.direct and not self.is_among_friends

    @property
    def within(self) -> list[int]:
        return [each for each in (self.parent_id, self.category_id) if each]

    @property
    def places(self) -> set[int]:
        return {self.channel_id, *self.within}


class Locks:
    """A lock for each key, kept only while somebody holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Croupier:
    """Draws the secrets and takes the steps. A game's author has one that obeys them: see bot/workshop."""

    stack = Stack()

    def sealed_secret(self) -> str:
        return new_secret()

    def random_secret(self) -> str:
        return new_secret()

    def take(
        self, game: Game, state: State, action: Action, context: Context, environment: Environment
    ) -> Outcome | Refusal:
        return step(game, state, action, context, environment)


@dataclass(frozen=True)
class Host:
    db: Database
    engine: Engine
    games: dict[str, Game]
    clock: Callable[[], float]
    croupier: Croupier = field(default_factory=Croupier)
    allows_betting: bool = True
    """If not, no server's admins can switch it on."""
    channel_locks: Locks = field(default_factory=Locks)
    retry_locks: Locks = field(default_factory=Locks)
    season_locks: Locks = field(default_factory=Locks)
    export_locks: Locks = field(default_factory=Locks)
    export_slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(EXPORTS_AT_ONCE))

    def now(self) -> int:
        return int(self.clock())

    async def transact(
        self, origin: Origin | None, decide: Callable[[Change], Awaitable[Returned]]
    ) -> Returned:
        """Commits what `decide` puts in the change. If what it read has changed since, it decides again."""
        unconfirmed: list[tuple[Change, Returned]] = []
        for attempt in range(ATTEMPTS):
            change = Change(self.now())
            try:
                # Those who collided queue up, or a crowd after one wallet would keep colliding.
                async with self.retry_locks[origin.server_id] if origin and attempt else nullcontext():
                    result = await decide(change)
                    try:
                        await self.db.commit(change)
                    except Disconnected:
                        unconfirmed.append((change, result))
                        raise
                return result
            except (Conflict, Refused) as obstacle:
                for sent, its_result in unconfirmed:
                    if await self._was_committed(sent):
                        return its_result
                if origin and await wallet_queries.move_by_id(self.db, origin.id):
                    raise Repeated from None
                if isinstance(obstacle, Refused):
                    raise
                cause = str(obstacle)
            await asyncio.sleep(random.uniform(0, 0.002 * attempt**2))
        log.warning("gave up after %d conflicts: %s", ATTEMPTS, cause)
        raise Busy

    async def _was_committed(self, change: Change) -> bool:
        """A change with no move cannot be told apart, and is one that does no harm when it is made again."""
        move = next((row for row in change.added if isinstance(row, MoveRow)), None)
        return move is not None and move == await wallet_queries.move_by_id(self.db, move.id)


@dataclass(frozen=True)
class Page(Generic[Item]):
    number: int
    """The first is 0."""
    items: list[Item]
    has_more: bool


def rows_before(page: int) -> int:
    if page >= MOST_PAGES:
        raise Refused("outdated")
    return page * PAGE


def page_of(number: int, items: list[Item]) -> Page[Item]:
    """`items` start at that page, and have one more than fits if another follows."""
    return Page(number, items[:PAGE], len(items) > PAGE and number + 1 < MOST_PAGES)
