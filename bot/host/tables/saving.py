"""One step at a loaded table: run the rules, and turn the outcome into changes of rows."""

import hashlib
from dataclasses import replace
from functools import partial

import orjson

from bot.facts import to_fact
from bot.host.core import Host, Origin, RefusedByRules
from bot.host.messages import Address
from bot.host.scores.results import record_results
from bot.host.seated import SeatedTable
from bot.host.wallets import copy_to_other_wallets
from bot.limits import DAY
from bot.match.context import ESCROW, HOUSE, Action, Context, OtherSeat, is_computer
from bot.match.game import Game
from bot.match.history import told_by
from bot.match.sources import FULL_DECK
from bot.match.state import Outcome, Refusal, Source, State
from bot.match.view import TableView
from bot.store.change import Account, Change
from bot.store.queries import tables as table_queries
from bot.store.rows import (
    PRACTICE_PLACE,
    SHARED_PLACE,
    DeckRow,
    HistoryRow,
    MoveRow,
    PlayerRow,
    SeatRow,
    TableRow,
    new_id,
)

HANDS_STAY_HIDDEN = DAY
SECONDS_BEFORE_A_PING = 15
SECONDS_TO_SEE_A_KNOCKOUT = 8
"""Before a tournament closes a table at which all who are left go on."""


async def take_step(
    host: Host,
    change: Change,
    seated: SeatedTable,
    action: Action,
    cut: str = "",
    origin: Origin | None = None,
) -> TableView:
    """A move of the host's own has no interaction's id, and gets a negative one."""
    game, table = seated.game, seated.table
    actor = seated.players[action.player] if isinstance(action.player, int) else None
    context = seated.context(change.now, host.croupier, cut, await _other_seats(host, seated, action))
    outcome = await seated.run(host, partial(host.croupier.take, game, seated.before, action, context))
    if isinstance(outcome, Refusal):
        as_it_stands = await seated.look(host, actor) if table.version else None
        raise RefusedByRules(outcome, action.verb, seated.people, as_it_stands)
    if origin and actor:
        mark = Address(origin.id, table.id, change.now, origin.token, actor.id, origin.own_locale)
    else:
        mark = Address(-new_id(), table.id, change.now)
    _save_sources(host, change, seated, context, outcome)
    save_outcome(change, seated, action, context, outcome, mark.id)
    change.addresses.append(vars(mark))
    for record in outcome.records:
        await copy_to_other_wallets(host, change, game, seated.players[record.player], record)
    ratings = await record_results(host, change, seated, outcome)
    seen = seated.view(outcome.state, actor, mark.id)
    return replace(seen, ratings=ratings) if ratings else seen


async def _other_seats(host: Host, seated: SeatedTable, action: Action) -> tuple[OtherSeat, ...]:
    """They take a further read, so only a command that declares the need gets them."""
    command = seated.game.commands.get(action.verb)
    if not (command and command.needs_other_seats and isinstance(action.player, int)):
        return ()
    held = await table_queries.other_seats(host.db, action.player, seated.game.name, seated.table.id)
    return tuple(OtherSeat(kind.partition(":")[0], people) for kind, people in held)


def save_outcome(
    change: Change, seated: SeatedTable, action: Action, context: Context, outcome: Outcome, move_id: int
) -> None:
    game, table, state = seated.game, seated.table, outcome.state
    accounts: dict[int | str, Account] = {HOUSE: None, ESCROW: table}
    accounts |= {key: account_of(player) for key, player in seated.players.items()}
    for each in outcome.transfers:
        change.transfer(accounts[each.source], accounts[each.target], each.chips, each.reason)
    for record in outcome.records:
        player = seated.players[record.player]
        if player.user_id is None:
            continue
        player.records.setdefault(game.name, {})[record.key] = list(record.values)
        change.save(player)
    table.remind_at = _reminder(table, seated.before, state, change.now)
    table.facts = list(state.stored(game))
    table.settings = (table.settings or to_fact(context.settings)) if state.in_play else {}
    table.deadline = state.deadline
    table.closed_at = change.now if state.is_finished else None
    table.kept_out = table.kept_out if state.facts.one("lobby") else []
    change.save(table)
    if table.tournament_id:
        _wake_the_tournament(change, table, seated.before, outcome)
    _save_seats(change, seated, state)
    _begin_any_history(change, table, state)
    change.added.append(_move(game, table, action, context, outcome, move_id))


def _wake_the_tournament(change: Change, table: TableRow, before: State, outcome: Outcome) -> None:
    if outcome.state.is_finished:
        change.woken[table.tournament_id] = change.now
    elif outcome.results or len(outcome.state.seated) < len(before.seated):
        change.woken[table.tournament_id] = change.now + SECONDS_TO_SEE_A_KNOCKOUT


def _begin_any_history(change: Change, table: TableRow, state: State) -> None:
    """A hand has its deck's number, from the moment that it is in play."""
    spent = table.decks - len(table.sources)
    number = max(spent + bool(table.sources or state.in_play), 1)
    if number > table.last_history:
        table.last_history = number
        reader = min(state.people, default=0) if state.facts.one("private") else 0
        change.added.append(
            HistoryRow(table.id, number, table.channel_id, table.game, table.version + 1, reader, change.now)
        )


def account_of(player: PlayerRow) -> Account:
    """What is owed to somebody who has been erased goes to the house, as the rest of their chips did."""
    return None if player.user_id is None else player


def digest(game: Game, outcome: Outcome) -> str:
    """By which a replay knows that it has come to the same outcome."""
    told = [
        *outcome.state.stored(game),
        *map(to_fact, (*outcome.transfers, *outcome.records, *outcome.spent)),
    ]
    return hashlib.blake2b(orjson.dumps(told), digest_size=8).hexdigest()


def spend_source(change: Change, table: TableRow, source: Source) -> None:
    """Moves its secret from the table to where it can be looked up, once its time has come."""
    [sealed] = [each for each in table.sources if each["number"] == source.number]
    table.sources = [each for each in table.sources if each is not sealed]
    deck = DeckRow(
        table_id=table.id,
        number=source.number,
        server_id=table.server_id,
        channel_id=table.channel_id,
        game=table.game,
        secret=sealed["secret"],
        cut=sealed["cut"],
        promised=sealed["promised"],
        kind=source.kind,
        size=source.size,
        shuffles=source.shuffles,
        start=[] if source.start == FULL_DECK else list(source.start),
        drawn=list(source.drawn),
        at=change.now,
        reveal_at=change.now + HANDS_STAY_HIDDEN if sealed["hides_hands"] else change.now,
    )
    change.added.append(deck)


def _save_sources(
    host: Host, change: Change, seated: SeatedTable, context: Context, outcome: Outcome
) -> None:
    game, table = seated.game, seated.table
    for number, stream in context.streams_up_to(outcome.next_source).items():
        sealed = {"number": number, "secret": stream.secret, "cut": stream.cut, "promised": table.promised}
        table.sources = [*table.sources, {**sealed, "hides_hands": game.hidden_hands}]
        table.decks, table.next_secret, table.promised = number, host.croupier.sealed_secret(), False
    for source in outcome.spent:
        spend_source(change, table, source)
    if not outcome.state.facts.one("quiet"):  # the screen that follows shows the commitment
        table.promised = True


def _reminder(table: TableRow, before: State, state: State, now: int) -> int | None:
    """One for each wait, and early enough to leave half of a short clock."""
    if state.deadline is None or not state.facts.one("awaited"):
        return None
    if state.wait == before.wait:
        return table.remind_at
    return now + min(SECONDS_BEFORE_A_PING, (state.deadline - now) // 2)


def _save_seats(change: Change, seated: SeatedTable, state: State) -> None:
    game, table = seated.game, seated.table
    before = _held(game, table, seated.before) if table.version else set()
    starts_alone = bool(seated.before.facts.one("lobby")) and state.in_play and len(state.seated) == 1
    table.is_practice = table.is_practice or starts_alone or any(map(is_computer, state.seated))
    held = _held(game, table, state)
    if held == before:
        return
    change.seating[table.id] = [
        SeatRow(table.channel_id, table.game, kind, player, table.id) for kind, player in sorted(held)
    ]
    for _, player in held - before:
        if player not in (SHARED_PLACE, PRACTICE_PLACE):
            change.save(seated.players[player])  # so that an erasure cannot slip past


def _held(game: Game, table: TableRow, state: State) -> set[tuple[str, int]]:
    """The kind and the holder of each seat by which a command finds the table."""
    if state.is_finished:
        return set()
    held = {
        (seat["kind"], seat["player"]) for seat in state.facts.all("seat") if isinstance(seat["player"], int)
    }
    if table.is_slow:  # each of whose seats is of a kind of its own, so that it is in no other game's way
        return {(f"{kind}:{table.id}", player) for kind, player in held}
    if not game.shared:
        return held
    is_practice = game.has_practice_tables and table.is_practice
    return held | {(str(table.id), PRACTICE_PLACE) if is_practice else ("game", SHARED_PLACE)}


def _move(
    game: Game, table: TableRow, action: Action, context: Context, outcome: Outcome, move_id: int
) -> MoveRow:
    secrets, sealed = context.secrets, outcome.next_source > context.next_source
    return MoveRow(
        id=move_id,
        server_id=table.server_id,
        player_id=action.player if isinstance(action.player, int) else None,
        at=context.now,
        name=action.verb,
        table_id=table.id,
        number=table.version + 1,
        inputs=[*context.facts, action.as_fact()],
        secret=secrets.sealed if sealed else "",
        cut=secrets.cut if sealed else "",
        digest=digest(game, outcome),
        random_secret=secrets.random,
        rules_version=game.version,
        told=told_by(game, outcome),
    )
