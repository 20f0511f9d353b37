"""/top"""

from typing import Literal

from bot.chat.game_names import read_game, suggest_games, title_of
from bot.chat.interaction import Interaction
from bot.chat.leaderboards import leaderboard_text
from bot.chat.slash import completer, slash
from bot.host import rankings
from bot.screens.screen import GOLD, Button, Row, Screen, custom_id


async def top(
    interaction: Interaction, game: str | None = None, period: Literal["week", "season", "all"] = "week"
) -> Screen:
    host = interaction.host
    chosen = read_game(game, host.games) if game else ""
    leaderboard = await rankings.winnings(host, interaction.origin, period, chosen)
    t = interaction.shared_texts(leaderboard.season)
    heading = title_of(chosen, host.games, t.locale) if chosen else t("winnings-title")
    title = t(f"winnings-period.{period}", heading=heading, season=leaderboard.season.number)
    text = leaderboard_text(leaderboard, "winnings-row", t)
    rows: list[Row] = []
    if chosen and any(each.figures["wins"] for each in leaderboard.leaders):
        rows = [[Button(t("ratings-button"), custom_id("ranking", chosen))]]
    return Screen(text or t("winnings-empty"), title, rows, t("winnings-footer") if text else "", GOLD)


TOP = slash("top", "top", top, private=False)
TOP.autocomplete("game")(completer(suggest_games))
