"""What the bot says in a channel with nobody asking."""

from collections.abc import Mapping

from bot.host.closing import Closing
from bot.host.season import NewSeason
from bot.host.settings import Season
from bot.host.unattended import Reminder
from bot.match.game import Game
from bot.match.table_view import TableView
from bot.screens.screen import GOLD, RED, Screen
from bot.screens.words import name_of, shortened
from bot.texts import Texts

News = TableView | Reminder | Closing | NewSeason


def season_screen(season: Season, t: Texts) -> Screen:
    text = t("season-begun", chips=season.settings.starting_chips)
    return Screen(text, t("season-title", season=season.number), colour=GOLD, reports_a_move=True)


def title_of(name: str, games: Mapping[str, Game], locale: str) -> str:
    """A game that has been taken away has no texts left."""
    return games[name].texts(locale)("title") if name in games else name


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
