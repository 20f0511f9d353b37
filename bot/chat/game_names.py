"""Options that name a game."""

from bot.chat.interaction import Interaction
from bot.host.refusal import Refused
from bot.limits import MOST_IN_A_COMMAND


async def suggest_games(interaction: Interaction, typed: str) -> list[str]:
    return [game for game in interaction.host.games if typed.lower() in game][:MOST_IN_A_COMMAND]


def read_game(typed: str, among: list[str]) -> str:
    if (game := typed.strip().lower()) not in among:
        raise Refused("unknown-game", games=", ".join(f"`{each}`" for each in among))
    return game
