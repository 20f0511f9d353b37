"""A tournament's living message, its standings, and what its threads are told."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from bot.chat.announcements import MEDALS
from bot.chat.game_names import title_of
from bot.host.tournaments.bracket import Heat
from bot.host.tournaments.loaded import WON, TournamentView
from bot.limits import cut_to
from bot.match.game import Game
from bot.screens.screen import FELT, GOLD, RED, Button, Row, Screen, custom_id
from bot.screens.words import channel_list, moment, short_name_of, shortened
from bot.texts import Texts

MOST_NAMED = 30
"""In a larger field, the living message leaves the names to the standings."""
MOST_PLACES = 8
LONGEST_GAME_IN_A_THREAD = 60


def board_screen(tournament: TournamentView, games: Mapping[str, Game]) -> Screen:
    t = Texts(tournament.locale)
    to_the_standings = custom_id("tournament", tournament.id)
    if tournament.rounds:
        buttons = [Button(t("night-standings-button"), to_the_standings)]
    else:
        buttons = [*sign_up_buttons(tournament, t), Button(t("tournament-more-button"), to_the_standings)]
    rows: list[Row] = [buttons] if tournament.ending in ("", WON) else []
    colour = {"": FELT, WON: GOLD}.get(tournament.ending, RED)
    return Screen("\n".join(_body(tournament, t, False)), _title(tournament, games, t), rows, colour=colour)


def sign_up_buttons(tournament: TournamentView, t: Texts) -> tuple[Button, Button]:
    enter = t("tournament-join-button", chips=tournament.entry)
    return (
        Button(enter, custom_id("tournament-join", tournament.id), "go", disabled=not tournament.is_allowed),
        Button(t("tournament-leave-button"), custom_id("tournament-leave", tournament.id)),
    )


def standings_screen(
    tournament: TournamentView, games: Mapping[str, Game], t: Texts, player: int, rows: list[Row]
) -> Screen:
    """With the reader's own part first, and every name."""
    text = "\n".join([*_own_part(tournament, player, t), *_body(tournament, t, True)])
    footer = "" if tournament.ending else t("as-of")
    return Screen(text, _title(tournament, games, t), rows, footer, private=True)


def thread_name(tournament: TournamentView, heat: Heat, games: Mapping[str, Game]) -> str:
    game = cut_to(title_of(tournament.game, games, tournament.locale), LONGEST_GAME_IN_A_THREAD)
    return Texts(tournament.locale)(
        "tournament-thread", game=game, number=tournament.number, table=heat.number
    )


def call_to_table(tournament: TournamentView, heat: Heat) -> Screen:
    """Its mentions also add the players to the thread."""
    t, people = Texts(tournament.locale), tournament.people
    users = [
        user for key in heat.players if key not in tournament.withdrawn and (user := people[key].user_id)
    ]
    mentions = ", ".join(f"<@{user}>" for user in users)
    if heat.draws:
        what = t("tournament-replay")
    elif _is_final(tournament):
        what = t("tournament-is-final")
    else:
        what = t("tournament-go-on", count=heat.goes_on)
    return Screen(f"{t('tournament-call', players=mentions)} {what}", pings=users)


def verdict_of(tournament: TournamentView, heat: Heat) -> Screen:
    t = Texts(tournament.locale)
    is_final = [heat] in tournament.rounds
    lines = [] if is_final or tournament.ending else [_going_on(tournament, heat, t)]
    if is_final and heat.is_by_lot and len(heat.players) == 2:
        lines = [t("tournament-won-by-lot", name=_names(tournament, heat.going_on, t))]
    lines.append(t("tournament-back", channel=channel_list([tournament.channel_id])))
    return Screen("\n".join(lines))


def start_of(tournament: TournamentView, t: Texts) -> str:
    key = "tournament-starts" if tournament.is_scheduled else "tournament-waits"
    if not tournament.is_allowed:
        key = "tournament-forbidden"
    return t(key, when=moment(tournament.deadline), name=_names(tournament, [tournament.opener], t))


def turned_away(tournament: TournamentView, t: Texts) -> list[str]:
    """They are not named, since a break is a player's own business."""
    count = len(tournament.turned_away)
    return [t("tournament-turned-away", count=count)] if count and len(tournament.rounds) == 1 else []


def _title(tournament: TournamentView, games: Mapping[str, Game], t: Texts) -> str:
    return t("tournament-title", game=title_of(tournament.game, games, t.locale), number=tournament.number)


def _is_final(tournament: TournamentView) -> bool:
    return len(tournament.rounds[-1]) == 1


def _body(tournament: TournamentView, t: Texts, is_whole: bool) -> list[str]:
    if tournament.ending == WON:
        return _places(tournament, t, is_whole)
    if tournament.ending:
        refunded = tournament.entry and tournament.entrants
        return [t(f"tournament-off.{tournament.ending}"), *([t("tournament-refunded")] if refunded else [])]
    if tournament.rounds:
        return [*_prizes(tournament, t), *turned_away(tournament, t), *_round(tournament, t, is_whole)]
    entry = t("tournament-entry", chips=tournament.entry)
    names = [_names(tournament, [player], t) for player in tournament.entrants]
    listed = ", ".join(names if is_whole else shortened(names, t, MOST_NAMED))
    field = _naming(t, "tournament-field", listed, count=len(names))
    return [start_of(tournament, t), entry, *_prizes(tournament, t), "", field]


def _prizes(tournament: TournamentView, t: Texts) -> list[str]:
    shares = [
        t("tournament-share", medal=MEDALS[place], chips=chips)
        for place, chips in enumerate(tournament.prizes, 1)
    ]
    key = "tournament-prizes" if tournament.rounds else "tournament-prizes-so-far"
    return [t(key, prizes=" · ".join(shares))] if any(tournament.prizes) else []


def _round(tournament: TournamentView, t: Texts, is_whole: bool) -> list[str]:
    heats = tournament.rounds[-1]
    count = sum(len(_still_in(tournament, heat)) for heat in heats)
    key = "tournament-final" if _is_final(tournament) else "tournament-round"
    heading = t(key, number=len(tournament.rounds), count=count, entrants=len(tournament.entrants))
    if sum(len(heat.players) for heat in heats) <= MOST_NAMED:
        shown = [heat for heat in heats if heat.number or _still_in(tournament, heat)]
        return [heading, *(_heat_line(tournament, heat, t) for heat in shown)]
    threads = [heat.thread_id for heat in heats if heat.table_id and not heat.places]
    through = [
        _names(tournament, [player], t)
        for heat in heats
        if heat.places
        for player in _still_in(tournament, heat)
    ]
    lines = [heading, channel_list(threads)]
    if waiting := len(tournament.unseated):
        lines.append(t("tournament-being-laid", count=waiting))
    if through:
        listed = ", ".join(through if is_whole else shortened(through, t))
        lines.append(_naming(t, "tournament-through", listed, count=len(through)))
    return lines


def _heat_line(tournament: TournamentView, heat: Heat, t: Texts) -> str:
    if not heat.number:
        return t("tournament-bye", name=_names(tournament, heat.players, t))
    place = channel_list([heat.thread_id]) if heat.thread_id else t("tournament-table", number=heat.number)
    if heat.places:
        return f"✅ {place}\n{_going_on(tournament, heat, t)}"
    return f"{'▶️' if heat.table_id else '⏳'} {place}\n{_names(tournament, _still_in(tournament, heat), t)}"


def _going_on(tournament: TournamentView, heat: Heat, t: Texts) -> str:
    key = "tournament-through-by-lot" if heat.is_by_lot else "tournament-through"
    players = _still_in(tournament, heat)
    return t(key, count=len(players), players=_names(tournament, players, t))


def _still_in(tournament: TournamentView, heat: Heat) -> list[int]:
    return [player for player in heat.players if heat.keeps(player) and player not in tournament.withdrawn]


def _naming(t: Texts, key: str, names: str, **values: int | str) -> str:
    """Fluent refuses a value as long as 128 names can be."""
    return t(key, players="\0", **values).replace("\0", names)


def _places(tournament: TournamentView, t: Texts, is_whole: bool) -> list[str]:
    """Those who share a place and win nothing share a line."""
    lines, awards = [], tournament.awards
    for (place, chips), group in groupby(awards, key=lambda award: (award.place, award.chips)):
        names = [_names(tournament, [award.player], t) for award in group]
        listed = ", ".join(names if is_whole else shortened(names, t))
        mark = MEDALS.get(place, f"{place}\\.")
        lines.append(_naming(t, "tournament-place", listed, mark=mark, chips=chips, count=len(names)))
    return [*(lines if is_whole else lines[:MOST_PLACES]), t("tournament-played", count=len(awards))]


def _own_part(tournament: TournamentView, player: int, t: Texts) -> list[str]:
    if player in tournament.turned_away:
        return [t("tournament-own.turned-away"), ""]
    if player not in tournament.entrants or tournament.ending not in ("", WON):
        return []
    if tournament.ending:
        [award] = [each for each in tournament.awards if each.player == player]
        return [t("tournament-own.placed", place=award.place), ""]
    if not tournament.rounds:
        return [t("tournament-own.entered"), ""]
    heat = next((each for each in tournament.rounds[-1] if player in each.players), None)
    if heat is None or player not in _still_in(tournament, heat):
        return [t("tournament-own.out"), ""]
    if heat.places or not heat.table_id:
        return [t("tournament-own.waiting"), ""]
    return [t("tournament-own.playing", channel=channel_list([heat.thread_id])), ""]


def _names(tournament: TournamentView, players: Iterable[int], t: Texts) -> str:
    return ", ".join(short_name_of(tournament.people[player], t) for player in players)
