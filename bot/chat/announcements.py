"""What the bot says in a channel with nobody asking, and the rankings and podiums in it."""

from collections.abc import Mapping, Sequence

from bot.chat.game_names import title_of
from bot.host.night_plans import Plan
from bot.host.nights import NightView, Podium
from bot.host.scores.rankings import Leaderboard, Ranked
from bot.host.season import NewSeason
from bot.host.tables.unattended import Closing, Reminder
from bot.match.game import Game
from bot.match.view import TableView
from bot.screens.screen import GOLD, RED, Button, Row, Screen, custom_id
from bot.screens.words import countdown, moment, name_of, plain, short_name_of, shortened
from bot.texts import Texts

News = TableView | Reminder | Closing | NewSeason

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def season_screen(news: NewSeason, t: Texts) -> Screen:
    season = news.season
    lines = [t("season-begun", chips=season.settings.starting_chips)]
    if news.podium:
        lines += ["", t("season-champions", season=season.number - 1)]
        lines += podium_lines(news.podium, "season-podium-row", t)
    return Screen("\n".join(lines), t("season-title", season=season.number), colour=GOLD)


def plan_screen(plan: Plan, t: Texts) -> Screen:
    """It calls nobody, since nothing reminds anyone to bet."""
    lines = [t("night-starts", when=moment(plan.starts_at), hours=plan.hours)]
    if plan.weekly_at:
        lines.append(t("night-weekly", time=plan.weekly_at, zone=plain(plan.zone)))
    if plan.prize:
        lines.append(t("night-prize", chips=plan.prize))
    return Screen("\n".join(lines), t("night-coming-title"), colour=GOLD)


def night_screen(night: NightView, t: Texts) -> Screen:
    text = "\n".join([*end_and_prize(night, t), "", t("night-rules")])
    rows: list[Row] = [[Button(t("night-standings-button"), custom_id("night-standings"))]]
    return Screen(text, t("night-title", number=night.number), rows, colour=GOLD)


def end_and_prize(night: NightView, t: Texts) -> list[str]:
    lines = [t("night-ended" if night.is_over else "night-ends", until=countdown(night.ends_at))]
    return [*lines, t("night-prize", chips=night.prize)] if night.prize else lines


def podium_screen(podium: Podium) -> Screen:
    t = Texts(podium.locale)
    lines = podium_lines(podium.places, "night-podium-row", t) or [t("night-no-winner")]
    if podium.share:
        lines += ["", t("night-paid", winners=podium.winners, chips=podium.share)]
    title = t("night-podium-title", number=podium.number)
    footer = t("night-attendance", players=podium.players, regulars=podium.regulars) if podium.players else ""
    return Screen("\n".join(lines), title, footer=footer, colour=GOLD)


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


def leaderboard_text(leaderboard: Leaderboard, row: str, t: Texts) -> str:
    """The leaders, and then whoever asked if they are not among them. It is empty if nobody is ranked."""
    lines = [_row(each, row, t) for each in leaderboard.leaders]
    if lines and leaderboard.own is None:
        lines.append(t("not-ranked", name=short_name_of(leaderboard.asker, t)))
    elif leaderboard.own and leaderboard.own not in leaderboard.leaders:
        lines += ["…", _row(leaderboard.own, row, t)]
    return "\n".join(lines)


def podium_lines(places: Sequence[Ranked], row: str, t: Texts) -> list[str]:
    return [_row(each, row, t, medal=MEDALS[each.place]) for each in places]


def with_sign(chips: int, t: Texts) -> str:
    change = "won" if chips > 0 else "lost" if chips < 0 else "even"
    return t("net-chips", change=change, chips=abs(chips))


def _row(ranked: Ranked, row: str, t: Texts, **more: str) -> str:
    figures: dict[str, int | str] = dict(ranked.figures)
    if "net" in figures:
        figures["net"] = with_sign(ranked.figures["net"], t)
    return t(row, place=ranked.place, name=short_name_of(ranked.person, t), **figures, **more)
