"""What a server's admins can set. Only what differs from these defaults is stored."""

from dataclasses import dataclass, field, fields

from bot.host.core import Origin, Refused
from bot.match.context import Settings
from bot.match.game import Game


@dataclass(frozen=True)
class ServerSettings(Settings):
    """With those that only the host needs."""

    channels: list[int] = field(default_factory=list)
    """Empty allows every channel."""
    starting_chips: int = 1000
    daily_chips: int = 200
    clocks: dict[str, int] = field(default_factory=dict)
    """Seconds for a turn, by game."""
    language: str = ""
    """Empty follows the server's own."""

    def for_the_rules(self, game: Game) -> Settings:
        known = {each.name: getattr(self, each.name) for each in fields(Settings)}
        known["turn_seconds"] = self.clocks.get(game.name, game.turn_seconds)
        return Settings(**known)

    def require_open(self, origin: Origin) -> None:
        here = {origin.channel_id, origin.parent_id, origin.category_id}
        if self.channels and here.isdisjoint(self.channels):
            raise Refused("wrong-channel", channels=self.channels)


@dataclass(frozen=True)
class Season:
    """The season that a server is in, and the settings that it now has."""

    number: int
    settings: ServerSettings
