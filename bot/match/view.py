"""What one viewer may know of a table. This is the only place where secrets are taken out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from bot.facts import Fact, Facts, Value, all_of
from bot.match.context import EVERYONE, NOBODY, Player
from bot.match.game import Game, Grid
from bot.match.message import Message, read_message
from bot.match.options import Option
from bot.match.state import Result, State

ANY = "any"


def view(game: Game, state: State, viewer: Player) -> "View":
    """A fact with a `seen-by` slot names its own audience. Any other is secret unless the game shows it."""
    if viewer == NOBODY:
        raise ValueError("what nobody may see has no view")
    audiences = state.audiences_of(viewer)
    visible = [
        fact
        for fact in state.facts
        if (fact["seen-by"] in audiences if "seen-by" in fact else fact["is"] in game.shown)
    ]
    return View(game, viewer, Facts(visible))


@dataclass(frozen=True)
class Legal:
    verb: str
    player: Player
    arguments: Mapping[str, Value]
    """Those that it fixes."""
    range: tuple[str, int, int] | None
    """An argument that the player picks, with its least and its most."""
    has_button: bool
    """Whether one tap makes the move."""
    typed: Option | None
    """The number that a further button asks for."""
    asks_first: bool
    is_under_reply: bool
    tone: str
    label: Message | None
    spelled: Message | None
    """The ways to type it."""
    items: tuple[Value, ...]
    """Those of which the player picks several."""
    step: tuple[int, int] | None
    """The two squares of a move on the grid."""
    first_tap: Value | None
    """What that picks, if the move takes two."""


@dataclass(frozen=True)
class Zone:
    player: Player
    cards: tuple[int, ...]
    faces: tuple[Value, ...]
    caption: Message | None


@dataclass(frozen=True)
class View:
    game: Game
    viewer: Player
    facts: Facts

    @cached_property
    def legal(self) -> Sequence[Legal]:
        return [_legal(self.game, each) for each in self.offers]

    @property
    def offers(self) -> list[Fact]:
        """The `legal` facts. One that lists seats stands for a move to each."""
        offers: list[Fact] = []
        for each in self.facts.all("legal"):
            listed = self.game.commands[each["verb"]].listed_in(each)
            if listed and listed.type == "seat":
                offers += [{**each, listed.name: seat, "among": []} for seat in each["among"][1:]]
            else:
                offers.append(each)
        return offers

    def own_moves(self, verb: str) -> list[Legal]:
        return [each for each in self.legal if each.verb == verb and each.player in (EVERYONE, self.viewer)]

    @property
    def heading(self) -> Message | None:
        return next(iter(self._messages("heading")), None)

    @cached_property
    def zones(self) -> Sequence[Zone]:
        """By seat, since the order of the facts differs once the table has been stored."""
        zones = sorted(self.facts.all("zone"), key=lambda zone: self._seat_orders.get(zone["player"], 0))
        return [
            Zone(
                each["player"],
                tuple(each["cards"]),
                tuple(each["faces"]),
                read_message(each["says"]) if each["says"] else None,
            )
            for each in zones
        ]

    @property
    def grid(self) -> Grid | None:
        grid = self.facts.one("grid")
        if not grid:
            return None
        pieces = self.facts.all("piece")
        grounds = {piece["square"]: piece["ground"] for piece in pieces if piece["ground"] != "usual"}
        return Grid(
            rows=grid["rows"],
            columns=grid["columns"],
            chequered=grid["chequered"] == "yes",
            tokens={piece["square"]: piece["token"] for piece in pieces},
            rows_are_numbered=grid["numbered"] != "columns",
            grounds=grounds if grid["drawn-with"] == "faces" else None,
            row_labels=tuple(grid["row-labels"]),
            column_labels=tuple(grid["column-labels"]),
        )

    @property
    def lines(self) -> list[Message]:
        return self._messages("line")

    @property
    def statuses(self) -> list[tuple[Player, Message]]:
        statuses = sorted(self.facts.all("status"), key=lambda status: status["order"])
        return [(status["player"], read_message(status["says"])) for status in statuses]

    @cached_property
    def events(self) -> Sequence[Message]:
        return self._messages("event")

    @property
    def earlier_events(self) -> list[Message]:
        """The last few of the steps before, in this hand."""
        return self._messages("earlier")

    @cached_property
    def results(self) -> Sequence[Result]:
        """By place, and those who share one by seat."""
        seats = self._seat_orders
        return sorted(all_of(Result, self.facts), key=lambda each: (each.place, seats.get(each.player, 0)))

    @property
    def tools(self) -> list[str]:
        return [tool["name"] for tool in self.facts.all("tool")]

    @property
    def pings(self) -> list[tuple[int, str]]:
        """Each person who is called to the table, with the name of the message that calls them."""
        return [
            (ping["player"], ping["text"])
            for ping in self.facts.all("ping")
            if isinstance(ping["player"], int)
        ]

    @property
    def awaited(self) -> list[int]:
        return [each["player"] for each in self.facts.all("awaited") if isinstance(each["player"], int)]

    @property
    def to_move(self) -> Player:
        player: Player = self.facts.one("turn").get("player", NOBODY)
        return player

    @property
    def stage(self) -> int:
        return int(self.facts.one("stage")["number"])

    @property
    def wait(self) -> int:
        """It tells one wait for the players from the next. One player's move among many leaves it be."""
        return self.stage - int(self.facts.one("stage")["own-moves"])

    @property
    def seated(self) -> list[Player]:
        return [seat["player"] for seat in self.facts.all("seat")]

    @property
    def is_seated(self) -> bool:
        return self.viewer in self.seated

    @property
    def is_a_hand(self) -> bool:
        """Whether it is for a player's private message, in a game with hidden hands."""
        return self.game.hidden_hands and self.viewer != EVERYONE

    @property
    def lobby(self) -> list[int]:
        """The people who wait for a game to start. The first opened it, or has waited the longest."""
        if "lobby" not in self.game.parts or not self.facts.one("lobby"):
            return []
        seats = sorted(self.facts.all("seat"), key=lambda seat: seat["order"])
        return [seat["player"] for seat in seats if isinstance(seat["player"], int)]

    @property
    def in_play(self) -> bool:
        return bool(self.facts.one("in-play"))

    @property
    def is_finished(self) -> bool:
        return bool(self.facts.one("finished"))

    @property
    def is_private(self) -> bool:
        return bool(self.facts.one("private"))

    @property
    def is_quiet(self) -> bool:
        return bool(self.facts.one("quiet"))

    @cached_property
    def _seat_orders(self) -> Mapping[Player, int]:
        return {seat["player"]: seat["order"] for seat in self.facts.all("seat")}

    def _messages(self, template: str) -> list[Message]:
        return [read_message(each["says"]) for each in self.facts.all(template)]


def has_button(game: Game, legal: Fact) -> bool:
    """Whether one tap makes the move."""
    command = game.commands[legal["verb"]]
    is_fixed = ANY not in [legal[name] for name in command.required_arguments]
    return legal["button"] != "no" and is_fixed and not command.listed_in(legal)


def _legal(game: Game, fact: Fact) -> Legal:
    command = game.commands[fact["verb"]]
    arguments = {name: fact[name] for name in command.button_arguments if fact[name] != ANY}
    is_one_tap = has_button(game, fact)
    typed = None
    if is_one_tap and fact["range"] and fact["range"][0] not in arguments:
        typed = command.button_arguments.get(fact["range"][0])
    elif not is_one_tap and fact["button"] != "no":
        typed = command.number_to_type(arguments)
    return Legal(
        verb=fact["verb"],
        player=fact["player"],
        arguments=arguments,
        range=tuple(fact["range"]) if fact["range"] else None,
        has_button=is_one_tap,
        typed=typed,
        asks_first=fact["button"] == "ask-first",
        is_under_reply=fact["button"] == "under-reply",
        tone=fact["tone"],
        items=tuple(fact["among"][1:]) if command.listed_in(fact) else (),
        label=read_message(fact["label"]) if fact["label"] else None,
        spelled=read_message(fact["spelled"]) if command.is_spelled and fact["spelled"] else None,
        step=command.step_in(arguments),
        first_tap=fact[command.required_arguments[0]] if command.takes_two_taps and is_one_tap else None,
    )


@dataclass(frozen=True)
class Profile:
    user_id: int | None
    """None once the person has been erased."""
    name: str
    style: str = ""
    """How they like this game's board drawn."""


@dataclass(frozen=True)
class SealedSource:
    """What may be said of a source before its secret is shown."""

    number: int
    commitment: str
    cut: str
    promised: bool
    """Whether its commitment was on a screen before it was shuffled."""


@dataclass(frozen=True)
class Fairness:
    in_use: SealedSource | None = None
    last_spent: int = 0
    """The number of the latest source that is finished with, or 0."""
    next_commitment: str = ""

    @property
    def shown_commitment(self) -> str:
        """The next one, or that of the source in use if no other is to come."""
        return self.next_commitment or (self.in_use.commitment if self.in_use else "")


@dataclass(frozen=True)
class TableView:
    table_id: int
    channel_id: int
    locale: str
    public: View
    own: View
    """The view of whoever asked. It is the public one if they are nobody to this table."""
    view_for: Callable[[int], View]
    """Gives any player's."""
    people: Mapping[int, Profile]
    fairness: Fairness = field(default_factory=Fairness)
    has_history: bool = False
    """Whether a hand has been dealt or a game finished there, which History can tell."""
    version: int = 0
    """It rises with each step."""
    move_id: int = 0
    """Of the step that gave it, or 0 if the table was only looked at."""
    message_id: int = 0
    """Of the message that showed it when it was read, or 0."""
    server_id: int | None = None
    """None in a direct message."""
    shard_key: int = 0
    """It decides which process keeps the table's messages."""
    is_guest: bool = False
    """Whether only interactions' tokens reach its channel."""
    has_joined: bool = False
    """Whether a button that starts a game found one gathering, and only gave the player a seat there."""
    left_behind: "TableView | None" = None
    """A table that the player gave up in order to sit at this one."""
    picked: tuple[str, Value] | None = None
    """The verb and the first option of a move that has had the first of its two taps."""
    ratings: Sequence[Message] = ()
    """What the step that ended the game did to its players' ratings. A later look has none."""

    @property
    def game(self) -> Game:
        return self.public.game

    def seen_by(self, player: int) -> "TableView":
        return replace(self, own=self.view_for(player))

    def without_caches(self) -> "TableView":
        """For keeping: what its views work out for a drawing takes as much memory as the table itself."""
        public, own = (View(each.game, each.viewer, Facts(each.facts)) for each in (self.public, self.own))
        return replace(self, public=public, own=own)

    @property
    def has_secrets(self) -> bool:
        """Whether whoever asked may see more than everyone."""
        return len(self.own.facts) > len(self.public.facts)

    @property
    def has_a_hand(self) -> bool:
        """Whether whoever asked plays from a private message."""
        return self.has_secrets or (self.game.hidden_hands and self.own.is_seated)
