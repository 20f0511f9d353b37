"""A view, with what the host knows of its table. Screens are drawn from this and nothing else."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.match.game import Game
from bot.match.message import Message
from bot.match.view import View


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
    version: int = 0
    """It rises with each step."""
    move_id: int = 0
    """Of the step that gave it, or 0 if the table was only looked at."""
    message_id: int = 0
    """Of the message that showed it when it was read, or 0."""
    server_id: int | None = None
    """None in a direct message."""
    has_joined: bool = False
    """Whether a button that starts a game found one gathering, and only gave the player a seat there."""
    left_behind: "TableView | None" = None
    """A table that the player gave up in order to sit at this one."""
    ratings: Sequence[Message] = ()
    """What the step that ended the game did to its players' ratings. A later look has none."""

    @property
    def game(self) -> Game:
        return self.public.game

    def seen_by(self, player: int) -> "TableView":
        return replace(self, own=self.view_for(player))

    @property
    def has_secrets(self) -> bool:
        """Whether whoever asked may see more than everyone."""
        return len(self.own.facts) > len(self.public.facts)

    @property
    def has_a_hand(self) -> bool:
        """Whether whoever asked plays from a private message."""
        return self.has_secrets or (self.game.hidden_hands and self.own.is_seated)
