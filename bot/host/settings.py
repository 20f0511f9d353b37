"""What a server's admins can set. Only what differs from these defaults is stored."""

from dataclasses import dataclass, field

from bot.host.core import Origin
from bot.host.refusal import Refused

CEILING = 10**12
"""No bet, gift or grant is taken beyond this, which keeps every product in the rules far inside 64 bits."""


@dataclass(frozen=True)
class ServerSettings:
    channels: list[int] = field(default_factory=list)
    """Empty allows every channel."""
    smallest_bet: int = 1
    largest_bet: int = CEILING
    starting_chips: int = 1000
    daily_chips: int = 200
    gifts: bool = True
    betting: bool = True
    clocks: dict[str, int] = field(default_factory=dict)
    """Seconds for a turn, by game."""
    language: str = ""
    """Empty follows the server's own."""

    def require_open(self, origin: Origin) -> None:
        here = {origin.channel_id, origin.parent_id, origin.category_id}
        if self.channels and here.isdisjoint(self.channels):
            raise Refused("wrong-channel", channels=self.channels)


@dataclass(frozen=True)
class Season:
    """The season that a server is in, and the settings that it now has."""

    number: int
    settings: ServerSettings
