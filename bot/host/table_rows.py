"""The game and the state that a table's row stands for."""

from bot.facts import Facts
from bot.host.core import Host
from bot.match.game import Game
from bot.match.state import State
from bot.store.rows import Table


def game_of(host: Host, table: Table) -> Game | None:
    """None if the game is gone, or has another version than the one that the table was played on."""
    game = host.games.get(table.game)
    return game if game and game.version == table.rules_version else None


def state_of(table: Table) -> State:
    return State(Facts(table.facts))
