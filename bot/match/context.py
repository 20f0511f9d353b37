"""What goes into a step besides the table's state: the action, and all else that the rules may know."""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bot.engine.stream import Stream
from bot.facts import Fact, Facts, Value, all_of, fact, from_fact, to_fact

Player = int | str
"""A person's id, a computer's name such as `computer-1`, or one of the names below."""

EVERYONE = "everyone"
NOBODY = "nobody"
HOUSE = "house"
ESCROW = "escrow"
COMPUTER_PREFIX = "computer-"

CEILING = 10**12
"""No bet, gift or grant is taken beyond this, which keeps every product in the rules far inside 64 bits."""

TIMEOUT = "timeout"
JOIN = "join"
LEAVE = "leave"
LOOK = "look"
OPEN = "open"
CHALLENGE = "challenge"
ACCEPT = "accept"
DEAL = "deal"
STACK, REVEALED, NOTE = "host--stack", "host--revealed", "host--note"
ASIDE, TEAM = "host--aside", "host--team"


def is_computer(player: Player) -> bool:
    return isinstance(player, str) and player.startswith(COMPUTER_PREFIX)


@dataclass(frozen=True)
class Action:
    verb: str
    player: Player
    arguments: Mapping[str, Value] = field(default_factory=dict)
    stage: int = 0
    """The one that a button was made for. 0 if the action was typed."""
    is_all: bool = False
    """Whether an amount was typed as `all`."""
    again: bool = False
    """Whether it comes from a button that starts a game: a finished table's, or one in `/help`."""
    reason: str = "none"
    """The strategy behind a computer's move."""
    typed_percent: int = 0
    """The share that an amount was typed as, for a game that takes it of something else than the balance."""

    def as_fact(self) -> Fact:
        flags = {"all": "yes" if self.is_all else "no", "again": "yes" if self.again else "no"}
        fixed = fact("request", verb=self.verb, player=self.player, stage=self.stage, reason=self.reason)
        share = {"typed-percent": self.typed_percent} if self.typed_percent else {}
        return {**fixed, **flags, **share, **self.arguments}


def read_action(request: Fact) -> Action:
    arguments = dict(request)
    del arguments["is"]
    return Action(
        verb=arguments.pop("verb"),
        player=arguments.pop("player"),
        stage=arguments.pop("stage"),
        is_all=arguments.pop("all") == "yes",
        again=arguments.pop("again") == "yes",
        reason=arguments.pop("reason"),
        typed_percent=arguments.pop("typed-percent", 0),
        arguments=arguments,
    )


@dataclass(frozen=True)
class Settings:
    """Those that the rules know. Hands in play and logged moves store them, so each needs a default."""

    smallest_bet: int = 1
    largest_bet: int = CEILING
    ceiling: int = CEILING
    betting: bool = True
    gifts: bool = True
    turn_seconds: int = 0
    slow: bool = False
    tournament: bool = False


@dataclass(frozen=True)
class Wallet:
    player: int
    chips: int
    break_until: int = 0
    daily_limits_used: bool = False
    barred: bool = False
    """To a game that knows nothing of this, it is a break that has no end."""


@dataclass(frozen=True)
class Record:
    player: int
    key: str
    values: tuple[Value, ...]


@dataclass(frozen=True)
class OtherSeat:
    kind: str
    people: int


@dataclass(frozen=True)
class Stack:
    """What a game's author wants drawn next. A bot that serves Discord has none."""

    items: tuple[Value, ...] = ()
    missed: str = "none"
    """The source that could not give the first of them, which chance then drew from."""

    @property
    def facts(self) -> list[Fact]:
        return [fact(STACK, items=list(self.items), missed=self.missed)] if self.items else []


def read_stack(facts: Facts) -> Stack:
    return from_fact(Stack, facts.one(STACK))


@dataclass(frozen=True, repr=False)
class Secrets:
    random: str
    """Behind `random`. Nobody is promised it, and it is never shown."""
    sealed: str
    """The one that the table has committed to. The first source that the step seals gets it."""
    cut: str = ""
    in_use: Mapping[int, Stream] = field(default_factory=dict)
    """Those of the sources that earlier steps sealed, by number."""

    def for_action(self, number: int) -> Stream:
        """Each action of a step has its own stream behind `random`. The first is number 0."""
        return Stream(self.random, str(2 * number))

    def for_choice(self, number: int) -> Stream:
        """So has the choice by which a computer comes to its action."""
        return Stream(self.random, str(2 * number - 1))

    def for_source(self, earlier: int) -> Stream:
        """`earlier` is how many this step has sealed before it. Only the first was committed to."""
        if earlier == 0:
            return Stream(self.sealed, self.cut)
        return Stream(hmac.new(bytes.fromhex(self.random), b"source %d" % earlier, "sha256").hexdigest())


@dataclass(frozen=True)
class Context:
    table_id: int
    now: int
    next_source: int
    settings: Settings
    wallets: tuple[Wallet, ...]
    secrets: Secrets
    records: tuple[Record, ...] = ()
    other_seats: tuple[OtherSeat, ...] = ()
    stack: Stack = field(default_factory=Stack)

    @cached_property
    def facts(self) -> Facts:
        """All but the secrets."""
        table = {"is": "table", "id": self.table_id, "now": self.now, "next-source": self.next_source}
        typed = self.settings, *self.wallets, *self.records, *self.other_seats
        return Facts([table, *map(to_fact, typed), *self.stack.facts])

    def stream_of(self, source: int) -> Stream:
        """By the source's number, whether an earlier step sealed it or this one does."""
        if source < self.next_source:
            return self.secrets.in_use[source]
        return self.secrets.for_source(source - self.next_source)

    def streams_up_to(self, next_source: int) -> dict[int, Stream]:
        """Of the sources that a step sealed, if it ended with that `next_source`."""
        return {source: self.stream_of(source) for source in range(self.next_source, next_source)}


def read_context(facts: Facts, secrets: Secrets) -> Context:
    table = facts.one("table")
    return Context(
        table_id=table["id"],
        now=table["now"],
        next_source=table["next-source"],
        settings=from_fact(Settings, facts.one("settings")),
        wallets=all_of(Wallet, facts),
        secrets=secrets,
        records=all_of(Record, facts),
        other_seats=all_of(OtherSeat, facts),
        stack=read_stack(facts),
    )
