"""What moves a tournament on with nobody asking.

Each function reads how things stand and makes one commit, so any of them may be cut short, repeated, or run
by two processes at once. A tournament stays due until its caller has done all that it asks, and rests it.
"""

import logging
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from bot.engine import RuleError
from bot.host.core import Busy, Host, Refused, Shards
from bot.host.scores.ratings import Placed
from bot.host.scores.results import those_who_count
from bot.host.seated import load_people, new_table, state_of
from bot.host.tables.saving import take_step
from bot.host.tables.unattended import close_without_rules
from bot.host.tournaments import bracket
from bot.host.tournaments.bracket import Heat
from bot.host.tournaments.loaded import CalledOff, LoadedTournament, TournamentView, change_tournament
from bot.host.wallets import players_in
from bot.match.context import ACCEPT, CHALLENGE, DEAL, JOIN, Action
from bot.match.game import Game
from bot.match.view import TableView
from bot.store.queries import rankings as ranking_queries
from bot.store.queries import tables as table_queries
from bot.store.queries import tournaments as tournament_queries
from bot.store.rows import TableRow

log = logging.getLogger(__name__)

MOST_FALSE_STARTS = 3
"""Of one heat, as when its table is closed or its thread is deleted. That many call the tournament off."""


@dataclass(frozen=True)
class Progress:
    tournament: TournamentView
    decided: list[Heat]
    """Those that have just been."""


async def due(host: Host, shards: Shards, most: int, skip: Collection[int] = ()) -> list[int]:
    return await tournament_queries.due(host.db, host.now(), shards, most, skip)


async def advance(host: Host, tournament_id: int) -> Progress | None:
    """Starts it, takes in its tables' results, begins its next round or ends it. None if it is gone."""

    async def decide(tournament: LoadedTournament) -> Progress:
        undecided = tournament.undecided
        if not tournament.row.ending and tournament.server.new_season_channel_id is None:
            await _advance(tournament)
        return Progress(await tournament.view(), [heat for heat in undecided if heat.places])

    return await change_tournament(host, tournament_id, decide)


async def seat(host: Host, tournament_id: int, number: int, thread_id: int) -> TableView | None:
    """Starts the game at that table, in one commit. None if it no longer waits for one."""

    def waiting(tournament: LoadedTournament) -> Heat | None:
        heats = [] if tournament.row.ending else tournament.undecided
        return next((heat for heat in heats if heat.number == number and not heat.table_id), None)

    async def clear_the_thread(tournament: LoadedTournament) -> None:
        """A game that somebody began there meanwhile would hold the seats."""
        if (heat := waiting(tournament)) and tournament.game:
            tables = await table_queries.open_tables(
                host.db, tournament.server.id, channel_id=thread_id, game=tournament.row.game
            )
            is_shared = tournament.game.shared
            in_the_way = [
                each for each in tables if is_shared or state_of(each).seated_people & {*heat.players}
            ]
            await close_without_rules(host.db, tournament.change, in_the_way, "decided")

    async def decide(tournament: LoadedTournament) -> TableView | None:
        heat = waiting(tournament)
        if heat is None or tournament.game is None or len(_present(tournament, heat)) <= heat.goes_on:
            return None
        heat.thread_id = thread_id
        return await _lay_table(tournament, tournament.game, heat)

    await change_tournament(host, tournament_id, clear_the_thread)
    try:
        return await change_tournament(host, tournament_id, decide)
    except Busy:
        raise
    except (RuleError, Refused) as error:
        log.error(
            "calling tournament %s off, since its rules would not seat a table: %s", tournament_id, error
        )
        await call_off(host, tournament_id, "stuck")
        return None


async def call_off(host: Host, tournament_id: int, why: CalledOff) -> None:
    async def decide(tournament: LoadedTournament) -> None:
        if not tournament.row.ending:
            await tournament.call_off(why)

    await change_tournament(host, tournament_id, decide)


async def lose_thread(host: Host, thread_id: int) -> None:
    """Nobody can play in a deleted thread, so its game starts again in another."""

    async def decide(tournament: LoadedTournament) -> None:
        for heat in tournament.undecided:
            if heat.thread_id == thread_id and not tournament.row.ending:
                tables = await tournament_queries.tables_by_id(host.db, [heat.table_id])
                if all(table.closed_at is None or not table.facts for table in tables.values()):
                    still_open = [table for table in tables.values() if table.closed_at is None]
                    await close_without_rules(host.db, tournament.change, still_open, "decided")
                    heat.table_id, heat.out, heat.false_starts = 0, [], heat.false_starts + 1
                heat.thread_id = 0
                tournament.save()

    for tournament_id in await tournament_queries.playing_in(host.db, thread_id):
        await change_tournament(host, tournament_id, decide)


async def call_off_in_deleted_channels(host: Host, server_id: int, existing: Collection[int]) -> None:
    """Nobody could leave or cancel those."""
    for row in await tournament_queries.unfinished(host.db, server_id):
        if row.channel_id not in existing:
            await call_off(host, row.id, "no-threads")


async def note_message(host: Host, tournament_id: int, message_id: int) -> None:
    await tournament_queries.note_message(host.db, tournament_id, message_id)


async def rest(host: Host, shown: TournamentView) -> None:
    """Once its tables are seated and its message shows this view."""
    until = None if shown.ending else shown.deadline
    await tournament_queries.rest(host.db, shown.id, shown.version, until)


async def _advance(tournament: LoadedTournament) -> None:
    row, game = tournament.row, tournament.game
    is_overdue = row.deadline <= tournament.change.now
    if game is None:
        await tournament.call_off("update")
    elif tournament.rounds:
        await _play_on(tournament, game, is_overdue)
    elif is_overdue and not row.is_scheduled:
        await tournament.call_off("lapsed")
    elif is_overdue:
        try:
            await tournament.start()
        except Refused as refused:
            await tournament.call_off("too-few" if refused.reason == "too-few-entrants" else "house")


async def _play_on(tournament: LoadedTournament, game: Game, is_overdue: bool) -> None:
    tables = await tournament_queries.tables_by_id(
        tournament.host.db, [heat.table_id for heat in tournament.undecided]
    )
    for heat in tournament.undecided:
        if heat.table_id:
            await _read_table(tournament, game, heat, tables.get(heat.table_id))
        present = _present(tournament, heat)
        if not (heat.places or heat.table_id) and len(present) <= heat.goes_on:
            heat.decide(dict.fromkeys(present, 1), tournament.row.withdrawn, tournament.chance)
            tournament.save()
    if tournament.undecided:
        if is_overdue or any(heat.false_starts >= MOST_FALSE_STARTS for heat in tournament.undecided):
            await tournament.call_off("stuck")
        return
    going_on = bracket.going_on(tournament.rounds[-1], tournament.row.withdrawn)
    if len(tournament.rounds[-1]) > 1 and going_on:
        tournament.begin_round(going_on)
    if not tournament.undecided:
        await tournament.pay_out(game)


async def _read_table(tournament: LoadedTournament, game: Game, heat: Heat, table: TableRow | None) -> None:
    db, change, row = tournament.host.db, tournament.change, tournament.row
    places = await _places_at(tournament, heat, table) if table else {}
    seated = state_of(table).seated_people if table else set()
    if table and table.closed_at is None and not places:
        if (out := [player for player in heat.players if player not in seated]) != heat.out:
            heat.out = out
            tournament.save()
        return
    heat.out = []
    if table and places:
        players = await players_in(db, change, places)
        placed = [Placed(players[key], place) for key, place in places.items()]
        counted = await those_who_count(db, change, game, table.id, placed)
        row.counted = sorted({*row.counted, *(each.player.id for each in counted)})
        if table.closed_at is None:
            await close_without_rules(db, change, [table], "decided")
    if not places:
        heat.table_id, heat.false_starts = 0, heat.false_starts + 1
    elif len(heat.players) == len(places) == 2 and len(set(places.values())) == 1 and not heat.draws:
        heat.table_id, heat.draws, heat.players = 0, 1, heat.players[::-1]
    else:
        heat.decide(places, [*row.withdrawn, *_knocked_out(heat, seated, places)], tournament.chance)
    tournament.save()


def _knocked_out(heat: Heat, seated: Collection[int], places: dict[int, int]) -> list[int]:
    """Several may lose their seats at once, and the best of those is out like the others."""
    if not seated:  # a game may clear all its seats as it ends
        return []
    gone = [player for player in heat.players if player not in seated]
    return [player for player in gone if places.get(player) != 1]  # or it may clear only its winner's


async def _places_at(tournament: LoadedTournament, heat: Heat, table: TableRow) -> dict[int, int]:
    """None are given while they are open to play, or if the table was closed first."""
    state = state_of(table)
    results = (
        await ranking_queries.places_at(tournament.host.db, table.id) if state.facts.one("result") else []
    )
    places = {each.player_id: each.place for each in results if each.player_id in heat.players}
    if state.is_finished or places.keys() >= set(_present(tournament, heat)):
        return places
    if 0 < len(state.seated) <= heat.goes_on:  # all who are left go on, so they have nothing more to play for
        departed = {each["player"]: each["place"] for each in state.facts.all("departed")}
        return departed | places | dict.fromkeys(state.seated_people, 1)
    return {}


def _present(tournament: LoadedTournament, heat: Heat) -> list[int]:
    return [player for player in heat.players if player not in tournament.row.withdrawn]


async def _lay_table(tournament: LoadedTournament, game: Game, heat: Heat) -> TableView:
    """By the steps that its players would take themselves, so that the rules need know of no tournament."""
    host, change, row = tournament.host, tournament.change, tournament.row
    table = new_table(host, game, tournament.server, heat.thread_id, row.locale)
    table.within, table.tournament_id = sorted(row.places), row.id
    change.unstored.add(table.id)
    players = await players_in(host.db, change, heat.players)
    for version, action in enumerate(seating_actions(game, _present(tournament, heat))):
        table.version, table.promised = version, False  # no screen has shown a commitment
        seated = await load_people(host, game, tournament.server, table, *players.values())
        shown = await take_step(host, change, seated, action)
    change.addresses = change.addresses[-1:]
    heat.table_id = table.id
    tournament.save()
    return shown


def seating_actions(game: Game, players: list[int]) -> list[Action]:
    """All for no chips. In a duel the first player challenges, and so has the side that moves first."""

    def action(verb: str, player: int, **arguments: int) -> Action:
        command = game.commands[verb]
        amounts = {option.name: 0 for option in command.options if option.type == "amount"}
        return Action(verb, player, {**command.defaults, **amounts, **arguments})

    assert game.tournament
    first, *others = players
    if game.tournament.verb == CHALLENGE:
        return [action(CHALLENGE, first, opponent=others[0]), action(ACCEPT, others[0])]
    return [action(game.tournament.verb, first), *map(partial(action, JOIN), others), action(DEAL, first)]
