"""Games by name: in a command's option, and in a text."""

from collections.abc import Mapping

from bot.chat.interaction import Interaction
from bot.host.refusal import Refused
from bot.limits import MOST_IN_A_COMMAND
from bot.match.game import Game


async def suggest_games(interaction: Interaction, typed: str) -> list[str]:
    return [game for game in interaction.host.games if typed.lower() in game][:MOST_IN_A_COMMAND]


def read_game(typed: str, among: list[str]) -> str:
    if (game := typed.strip().lower()) not in among:
        raise Refused("unknown-game", games=", ".join(f"`{each}`" for each in among))
    return game


def title_of(name: str, games: Mapping[str, Game], locale: str) -> str:
    """A game that has been taken away has no texts left."""
    return games[name].texts(locale)("title") if name in games else name
