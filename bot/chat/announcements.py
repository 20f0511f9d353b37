"""What the bot says in a channel with nobody asking."""

from collections.abc import Mapping

from bot.chat.game_names import title_of
from bot.chat.leaderboards import podium_lines
from bot.host.closing import Closing
from bot.host.nights import Podium
from bot.host.season import NewSeason
from bot.host.unattended import Reminder
from bot.match.game import Game
from bot.match.table_view import TableView
from bot.screens.screen import GOLD, RED, Screen
from bot.screens.words import name_of, shortened
from bot.texts import Texts

News = TableView | Reminder | Closing | NewSeason | Podium


def season_screen(news: NewSeason, t: Texts) -> Screen:
    season = news.season
    lines = [t("season-begun", chips=season.settings.starting_chips)]
    if news.podium:
        lines += ["", t("season-champions", season=season.number - 1)]
        lines += podium_lines(news.podium, "season-podium-row", t)
    return Screen("\n".join(lines), t("season-title", season=season.number), colour=GOLD, reports_a_move=True)


def podium_screen(podium: Podium) -> Screen:
    t = Texts(podium.locale)
    lines = podium_lines(podium.places, "night-podium-row", t) or [t("night-no-winner")]
    if podium.share:
        lines += ["", t("night-paid", winners=podium.winners, chips=podium.share)]
    title = t("night-podium-title", number=podium.number)
    return Screen("\n".join(lines), title, colour=GOLD, reports_a_move=True)


def closing_screen(closing: Closing, games: Mapping[str, Game]) -> Screen:
    t = Texts(closing.locale)
    lines = [t(f"closing.{closing.why}")]
    if closing.people:
        names = shortened([name_of(person, t) for person in closing.people], t)
        lines.append(t("closing-seated", players=", ".join(names)))
    return Screen("\n".join(lines), _closed(closing, games), colour=RED)


def closed_line(closing: Closing, games: Mapping[str, Game]) -> Screen:
    """All that is left of the table's message."""
    return Screen(f"-# {_closed(closing, games)}")


def _closed(closing: Closing, games: Mapping[str, Game]) -> str:
    return Texts(closing.locale)("closing-title", game=title_of(closing.game, games, closing.locale))
