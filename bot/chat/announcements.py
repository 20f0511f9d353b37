"""What the bot says in a channel with nobody asking."""

from collections.abc import Mapping, Sequence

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
    return Screen("\n".join(lines), t("season-title", season=season.number), colour=GOLD)


def podium_screen(podium: Podium) -> Screen:
    t = Texts(podium.locale)
    lines = podium_lines(podium.places, "night-podium-row", t) or [t("night-no-winner")]
    if podium.share:
        lines += ["", t("night-paid", winners=podium.winners, chips=podium.share)]
    title = t("night-podium-title", number=podium.number)
    return Screen("\n".join(lines), title, colour=GOLD)


def closing_screen(closings: Sequence[Closing], games: Mapping[str, Game]) -> Screen:
    """One notice for all the tables of a channel that were closed for the same reason."""
    first = closings[0]
    t = Texts(first.locale)
    lines = [t(f"closing.{first.why}")]
    for closing in closings:
        lines += [note for note in _games_own_notes(closing, games) if note not in lines]
    shares = [(name_of(person, t), chips) for closing in closings for person, chips in closing.shares]
    paid = [f"{name} {t('chips', chips=chips)}" for name, chips in shares if chips]
    if paid and first.why != "season":  # which sets every wallet anew
        lines.append(t("closing-paid", shares=" · ".join(shortened(paid, t))))
    elif names := list(dict.fromkeys(name for name, _ in shares)):
        lines.append(t("closing-seated", players=", ".join(shortened(names, t))))
    title = _closed(first, games) if len(closings) == 1 else t("closings-title", tables=len(closings))
    return Screen("\n".join(lines), title, colour=RED)


def _games_own_notes(closing: Closing, games: Mapping[str, Game]) -> list[str]:
    if closing.game not in games:
        return []
    t = games[closing.game].texts(closing.locale)
    return [t(key) for template in closing.templates if t.has(key := f"closed-with-{template}")]


def closed_line(closing: Closing, games: Mapping[str, Game]) -> Screen:
    """All that is left of the table's message."""
    return Screen(f"-# {_closed(closing, games)}")


def _closed(closing: Closing, games: Mapping[str, Game]) -> str:
    return Texts(closing.locale)("closing-title", game=title_of(closing.game, games, closing.locale))
