"""/tournament. Every answer is private: bot/chat/organiser.py keeps the message that the channel sees."""

from discord import app_commands

from bot.chat.commands.night import read_start
from bot.chat.explain import confirmation
from bot.chat.game_names import read_game, suggest_tournament_games, tournament_games
from bot.chat.interaction import Interaction
from bot.chat.slash import button, command, server_group
from bot.chat.tournament_screens import sign_up_buttons, standings_screen, start_of, turned_away
from bot.host.amount import parse_chips
from bot.host.core import Refused
from bot.host.tournaments import entering
from bot.host.tournaments.entering import Terms, WouldForfeit
from bot.host.tournaments.loaded import TournamentView
from bot.screens.screen import Button, Row, Screen, custom_id


def tournament_commands(with_entries: bool) -> app_commands.Group:
    group = server_group("tournament")
    opening = open_for_an_entry if with_entries else open_for_free
    command(group, "open", private=True, game=suggest_tournament_games)(opening)
    for handler in (join, leave, start, standings, cancel):
        command(group, private=True)(handler)
    return group


async def open_for_an_entry(
    interaction: Interaction,
    game: str,
    entry: str | None = None,
    prize: str | None = None,
    starts: str | None = None,
) -> Screen:
    name = read_game(game, tournament_games(interaction))
    chips, added = (0 if each is None else parse_chips(each, allow_zero=True) for each in (entry, prize))
    if added and not interaction.is_admin:
        raise Refused("prize-needs-an-admin")
    starts_at, zone = (None, "") if starts is None else await read_start(interaction, starts)
    if not interaction.is_in_a_text_channel:
        raise Refused("needs-a-text-channel")
    _require_threads(interaction)
    opened = await entering.open_sign_up(
        interaction.host, interaction.origin, Terms(name, chips, added, starts_at), interaction.is_admin
    )
    t = interaction.t
    lines = [
        t("tournament-opened"),
        start_of(opened, t),
        *([f"-# {t('times-are-read-in', zone=zone)}"] if zone else []),
    ]
    return Screen("\n".join(lines), rows=_organisers_buttons(interaction, opened), private=True)


async def open_for_free(
    interaction: Interaction, game: str, prize: str | None = None, starts: str | None = None
) -> Screen:
    return await open_for_an_entry(interaction, game, None, prize, starts)


async def join(interaction: Interaction) -> Screen:
    return await join_this(interaction, 0)


@button("tournament-join")
async def join_this(interaction: Interaction, tournament_id: int) -> Screen:
    _require_threads(interaction)
    entered = await entering.join(interaction.host, interaction.origin, tournament_id)
    return Screen(interaction.t("tournament-joined", chips=entered.entry), private=True)


async def leave(interaction: Interaction) -> Screen:
    return await leave_this(interaction, 0)


@button("tournament-leave")
async def leave_this(interaction: Interaction, tournament_id: int) -> Screen:
    t = interaction.t
    try:
        left, _ = await entering.leave(interaction.host, interaction.origin, tournament_id)
    except WouldForfeit as refused:
        button_id = custom_id("tournament-forfeit", refused.tournament_id)
        return confirmation(t("no-leaving-forfeits"), t("tournament-forfeit-button"), button_id, t)
    return Screen(t("tournament-left", chips=left.entry), private=True)


@button("tournament-forfeit")
async def forfeit(interaction: Interaction, tournament_id: int) -> Screen:
    _, interaction.to_announce = await entering.leave(
        interaction.host, interaction.origin, tournament_id, True
    )
    return Screen(interaction.t("tournament-left", chips=0), private=True, replaces=True)


async def start(interaction: Interaction) -> Screen:
    return await start_this(interaction, 0)


@button("tournament-start")
async def start_this(interaction: Interaction, tournament_id: int) -> Screen:
    _require_threads(interaction)
    started = await entering.start(interaction.host, interaction.origin, interaction.is_admin, tournament_id)
    lines = [
        interaction.t("tournament-begun", count=len(started.entrants)),
        *turned_away(started, interaction.t),
    ]
    return Screen("\n".join(lines), private=True, replaces=True)


async def standings(interaction: Interaction) -> Screen:
    return await standings_of(interaction, 0)


@button("tournament")
async def standings_of(interaction: Interaction, tournament_id: int) -> Screen:
    found = await entering.read(interaction.host, interaction.origin, tournament_id)
    player, rows = found.player_of(interaction.origin.person.user_id), _organisers_buttons(interaction, found)
    if not (found.rounds or found.ending):  # since its message may have been deleted
        enter, leave = sign_up_buttons(found, interaction.t)
        rows.insert(0, [leave if player in found.entrants else enter])
    return standings_screen(found, interaction.host.games, interaction.t, player, rows)


async def cancel(interaction: Interaction) -> Screen:
    return await ask_to_cancel(interaction, 0)


@button("tournament-ask-cancel")
async def ask_to_cancel(interaction: Interaction, tournament_id: int) -> Screen:
    t, found = interaction.t, await entering.read(interaction.host, interaction.origin, tournament_id)
    if not _may_cancel(interaction, found):
        return await cancel_this(interaction, found.id)  # whose refusal says why
    button_id = custom_id("tournament-cancel", found.id)
    return confirmation(t("tournament-cancel-warning"), t("tournament-cancel-button"), button_id, t)


@button("tournament-cancel")
async def cancel_this(interaction: Interaction, tournament_id: int) -> Screen:
    await entering.cancel(interaction.host, interaction.origin, interaction.is_admin, tournament_id)
    return Screen(interaction.t("tournament-off.cancelled"), private=True, replaces=True)


def _require_threads(interaction: Interaction) -> None:
    if not (interaction.may_post and interaction.may_make_threads):
        raise Refused("needs-threads")


def _may_cancel(interaction: Interaction, tournament: TournamentView) -> bool:
    is_the_opener = tournament.player_of(interaction.origin.person.user_id) == tournament.opener
    return not tournament.ending and (interaction.is_admin or (is_the_opener and not tournament.rounds))


def _organisers_buttons(interaction: Interaction, tournament: TournamentView) -> list[Row]:
    if not _may_cancel(interaction, tournament):
        return []
    t = interaction.t
    may_start = not (tournament.rounds or tournament.is_scheduled) and len(tournament.entrants) > 1
    may_start = may_start and tournament.is_allowed
    begin = Button(t("tournament-start-button"), custom_id("tournament-start", tournament.id), "go")
    call_off = Button(t("tournament-cancel-button"), custom_id("tournament-ask-cancel", tournament.id))
    return [[begin, call_off] if may_start else [call_off]]
