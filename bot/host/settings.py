"""What a server's admins can set. Only what differs from these defaults is stored."""

from collections.abc import Collection, Set
from dataclasses import dataclass, field, fields

from bot.host.core import Origin, Refused
from bot.match.context import Settings
from bot.match.game import Game

WHOLE_SERVER = 0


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
    games_off: dict[str, list[int]] = field(default_factory=dict)
    """By game, the channels and categories where it is off, or `WHOLE_SERVER`."""
    no_betting_in: list[int] = field(default_factory=list)
    no_betting_for: list[int] = field(default_factory=list)
    betting_only_for: int = 0
    """These two are of roles."""
    timezone: str = "UTC"

    def for_the_rules(self, game: Game, places: Set[int]) -> Settings:
        known = {each.name: getattr(self, each.name) for each in fields(Settings)}
        known["turn_seconds"] = self.clocks.get(game.name, game.turn_seconds)
        known["betting"] = self.allows_betting_in(places)
        return Settings(**known)

    def allows_betting_in(self, places: Set[int]) -> bool:
        return self.betting and places.isdisjoint(self.no_betting_in)

    def bars(self, roles: Collection[int]) -> bool:
        """Whether somebody with these roles is kept from betting. The most restrictive rule wins."""
        lacks_the_role = self.betting_only_for != 0 and self.betting_only_for not in roles
        return lacks_the_role or any(role in roles for role in self.no_betting_for)

    def has_game_off(self, game: str, places: Set[int]) -> bool:
        return any(place == WHOLE_SERVER or place in places for place in self.games_off.get(game, ()))

    def require_open(self, origin: Origin, game: str = "") -> None:
        self.require_open_in(origin.places, game)

    def require_open_in(self, places: Set[int], game: str = "") -> None:
        if self.channels and places.isdisjoint(self.channels):
            raise Refused("wrong-channel", channels=self.channels)
        if self.has_game_off(game, places):
            raise Refused("game-off")


@dataclass(frozen=True)
class Season:
    """The season that a server is in, and the settings that it now has."""

    number: int
    settings: ServerSettings
