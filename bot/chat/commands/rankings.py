"""/top and /profile"""

from collections.abc import Mapping, Sequence
from typing import Literal

import discord

from bot.chat.announcements import leaderboard_text, with_sign
from bot.chat.game_names import read_game, suggest_games, title_of
from bot.chat.interaction import Interaction
from bot.chat.slash import completer, slash
from bot.host.scores import rankings
from bot.host.scores.rankings import Career, GameRecord
from bot.match.game import Game
from bot.screens.screen import GOLD, Button, Row, Screen, custom_id
from bot.screens.words import countdown, name_of
from bot.texts import Texts

MOST_GAMES_IN_A_PROFILE = 8

BARS = "▁▂▃▄▅▆▇█"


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


async def profile(interaction: Interaction, player: discord.User | None = None) -> Screen:
    own_id = interaction.origin.person.user_id
    person = interaction.other(player) if player and player.id != own_id else None
    career = await rankings.career(interaction.host, interaction.origin, person)
    t, games = interaction.shared_texts(career.season), interaction.host.games
    records = [_record(each, games, t) for each in career.records[:MOST_GAMES_IN_A_PROFILE]]
    if len(career.records) > len(records):
        records.append(t("and-more", count=len(career.records) - len(records)))
    parts = ("\n".join(_summary(career, games, t)), "\n".join(records) or t("profile-empty"))
    return Screen("\n\n".join(parts), t("profile-title"), colour=GOLD)


def _summary(career: Career, games: Mapping[str, Game], t: Texts) -> list[str]:
    lines = [t("profile-of", name=name_of(career.person, t), chips=career.chips)]
    if chart := career.chart:
        lines.append(f"`{sparkline(chart)}`")
        lines.append(t("profile-chart", lowest=min(chart), highest=max(chart), when=countdown(career.since)))
    if titles := [t(f"profile-titles.{contest}", count=count) for contest, count in career.titles]:
        lines.append(f"🏆 {' · '.join(titles)}")
    best = max(career.records, key=lambda record: record.best, default=None)
    if best and best.best:
        lines.append(t("profile-best", chips=best.best, game=title_of(best.game, games, t.locale)))
    return lines


def _record(record: GameRecord, games: Mapping[str, Game], t: Texts) -> str:
    headline = [f"**{title_of(record.game, games, t.locale)}**"]
    if record.net:
        headline.append(with_sign(record.net, t))
    figures = []
    if record.games:
        figures.append(t("profile-record.games", wins=record.wins, count=record.games))
    if record.rating is not None:
        figures.append(t("profile-record.rating", points=record.rating))
    if record.hands:
        has_hands = record.game not in games or games[record.game].is_for_betting
        figures.append(
            t("profile-record.hands" if has_hands else "profile-record.uncounted", count=record.hands)
        )
    if record.practice:
        figures.append(t("profile-record.practice", wins=record.practice_wins, count=record.practice))
    return f"{' · '.join(headline)}\n↳ {' · '.join(figures)}"


PROFILE = slash("profile", "profile", profile, private=False)


def sparkline(values: Sequence[int]) -> str:
    """A bar for each value, from the lowest to the highest. If all are equal, they stand at half height."""
    lowest, spread = min(values), max(values) - min(values)
    heights = [(value - lowest) / spread if spread else 0.5 for value in values]
    return "".join(BARS[round(height * (len(BARS) - 1))] for height in heights)
