"""Rankings and podiums as text. A row's message gets the place, the name and the ranking's own figures."""

from collections.abc import Sequence

from bot.host.rankings import Leaderboard, Ranked
from bot.screens.words import short_name_of
from bot.texts import Texts

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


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
