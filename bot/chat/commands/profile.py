"""/profile"""

from collections.abc import Mapping

import discord

from bot.chat.game_names import title_of
from bot.chat.interaction import Interaction
from bot.chat.leaderboards import with_sign
from bot.chat.slash import slash
from bot.host import careers
from bot.host.careers import Career, GameRecord
from bot.match.game import Game
from bot.screens.chart import sparkline
from bot.screens.markup import countdown
from bot.screens.screen import GOLD, Screen
from bot.screens.words import name_of
from bot.texts import Texts

MOST_GAMES_IN_A_PROFILE = 8


async def profile(interaction: Interaction, player: discord.User | None = None) -> Screen:
    own_id = interaction.origin.person.user_id
    person = interaction.other(player) if player and player.id != own_id else None
    career = await careers.career(interaction.host, interaction.origin, person)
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
        figures.append(t("profile-record.hands", count=record.hands))
    if record.practice:
        figures.append(t("profile-record.practice", count=record.practice))
    return f"{' · '.join(headline)}\n↳ {' · '.join(figures)}"


PROFILE = slash("profile", "profile", profile, private=False)
