"""Logged moves, one by one. Today's rules run theirs again, and older ones are checked against the ledger."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from bot.engine import RuleError
from bot.engine.environment import Environment
from bot.engine.stream import Stream
from bot.facts import Facts
from bot.host.tables.saving import digest
from bot.host.tables.unattended import CLOSE
from bot.match.context import ESCROW, HOUSE, Player, Secrets, read_action, read_context
from bot.match.game import Game
from bot.match.state import Refusal, State, Transfer
from bot.match.step import step
from bot.store.database import Database
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import HOUSE_ACCOUNT, MoveRow, TableRow, TransferRow

UPGRADE = "upgrade"
"""The logged name of a migration of an open table.

Its first input says how many `earlier-transfers` the table had. The rest are the facts that it was left with.
"""


@dataclass(frozen=True, repr=False)
class Replayed:
    move: MoveRow
    transfers: Sequence[Transfer] = ()
    differences: Sequence[str] = ()
    sources: frozenset[int] | None = None
    """The numbers of the sealed sources that it could see. None if it was not run, so that nobody knows."""
    traces: Sequence[str] = ()
    """What CLIPS printed in each of its runs."""
    error: str = ""
    """Of rules that failed. It may quote any fact."""
    after: State | None = None
    """As its step left it, with the report."""


def split_moves(
    game: Game | None, table: TableRow, moves: list[MoveRow]
) -> tuple[list[MoveRow], list[MoveRow]]:
    """Those that only older rules could play, and those that today's can."""
    if game is None or game.version != table.rules_version:
        return moves, []
    for index, move in enumerate(moves):
        if move.rules_version == game.version and move.name != CLOSE:
            return moves[:index], moves[index:]
    return moves, []


def starting_state(upgrade: MoveRow) -> State:
    return State(Facts(upgrade.inputs[1:]))


def as_the_rules_see_it(booked: TransferRow, table: TableRow) -> Transfer:
    names: dict[int, Player] = {HOUSE_ACCOUNT: HOUSE, table.id: ESCROW}
    source, target = (names.get(account, account) for account in (booked.source, booked.target))
    return Transfer(source, target, booked.chips, booked.reason)


class Rerun:
    """It is given a table's moves in their order. It passes over those that older rules played."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.environment = game.program.build()
        self.state: State | None = State()
        """As it is stored. None once a move could not be played."""
        self._streams: dict[int, Stream] = {}
        self._older_secrets: dict[int, Secrets] = {}

    def pass_over(self, move: MoveRow) -> Replayed:
        """A source that it sealed may outlive the upgrade, so its secrets are kept by that number."""
        table = Facts(move.inputs).one("table")
        if "next-source" in table:
            self._older_secrets[table["next-source"]] = Secrets(move.random_secret, move.secret, move.cut)
        return Replayed(move)

    def run(self, move: MoveRow) -> Replayed:
        if self.state is None:
            return Replayed(move)
        if move.name == UPGRADE:
            self._take_over(_numbers(starting_state(move)))
        replayed, self.state = _run_one(self._game, self.state, move, self._streams, self.environment)
        return replayed

    def _take_over(self, sources: Collection[int]) -> None:
        for source in sources:
            # One move may have sealed several.
            if first := max((number for number in self._older_secrets if number <= source), default=0):
                self._streams.setdefault(source, self._older_secrets[first].for_source(source - first))


def run_again(
    game: Game, table: TableRow, moves: list[MoveRow], ledger: list[TransferRow], erased: Collection[int]
) -> Iterator[Replayed]:
    """`ledger` has the transfers since any upgrade, oldest first. It stops at a move that fails."""
    booked = [as_the_rules_see_it(each, table) for each in ledger]
    older, moves = split_moves(game, table, moves)
    rerun = Rerun(game)
    for move in older:
        rerun.pass_over(move)
    traces = rerun.environment.trace()
    for move in moves:
        if rerun.state is None:
            return
        traces.clear()
        replayed = rerun.run(move)
        differences, count = list(replayed.differences), len(replayed.transfers)
        if not _are_booked(replayed.transfers, booked[:count], erased):
            differences.append("the ledger holds other transfers")
        booked = booked[count:]
        if move is moves[-1] and rerun.state and (booked or list(rerun.state.facts) != table.facts):
            differences.append("the stored table or its ledger ends differently")
        yield replace(replayed, differences=differences, traces=tuple(traces))


def _are_booked(made: Sequence[Transfer], booked: Sequence[Transfer], erased: Collection[int]) -> bool:
    """What the rules pay to somebody who has been erased by then is booked to the house."""
    return len(made) == len(booked) and all(
        entry == transfer or (transfer.target in erased and entry == replace(transfer, target=HOUSE))
        for transfer, entry in zip(made, booked, strict=True)
    )


def _run_one(
    game: Game, state: State, move: MoveRow, streams: dict[int, Stream], environment: Environment
) -> tuple[Replayed, State | None]:
    """Also the state as it is stored afterwards, if the move could be played.

    `streams` has those of the sources that earlier moves sealed, and gets this move's too.
    """
    if move.name == UPGRADE:
        state = starting_state(move)
        return Replayed(move, sources=_numbers(state)), state
    if move.name == CLOSE:
        paid = [
            Transfer(ESCROW, claim.player, claim.chips, "closed") for claim in state.claims if claim.chips
        ]
        return Replayed(move, paid, sources=frozenset()), State()

    inputs = Facts(move.inputs)
    context = read_context(inputs, Secrets(move.random_secret, move.secret, move.cut, streams))
    # Should the move fail, it may have sealed the next source on its way.
    failed = Replayed(move, sources=_numbers(state) | {context.next_source})
    try:
        outcome = step(game, state, read_action(inputs.one("request")), context, environment)
    except RuleError as error:
        return replace(failed, differences=["the rules fail at this move"], error=str(error)), None
    if isinstance(outcome, Refusal):
        return replace(failed, differences=["the rules refuse this move"], error=outcome.message.name), None
    is_the_same = digest(game, outcome) == move.digest
    differences = [] if is_the_same else ["the rules answer differently from the log"]
    sealed = context.streams_up_to(outcome.next_source)
    streams.update(sealed)
    sources = _numbers(state).union(sealed)
    replayed = Replayed(move, outcome.transfers, differences, sources, after=outcome.state)
    return replayed, State(outcome.state.stored(game))


def _numbers(state: State) -> frozenset[int]:
    return frozenset(source.number for source in state.sources)


async def check_older_moves(
    db: Database, table: TableRow, moves: list[MoveRow], ledger: list[TransferRow], escrow: int
) -> list[Replayed]:
    """`ledger` has these moves' transfers, oldest first, and `escrow` is what they should have left."""
    if not moves:
        return []
    differences: dict[int, list[str]] = defaultdict(list)
    wallets = _logged_wallets(moves)
    for player in await wallet_queries.players_by_id(db, wallets):
        balances = _balances(player.id, (await wallet_queries.ledger(db, player.id))[::-1])
        for move in _moves_with_a_wallet_never_held(wallets[player.id], balances):
            differences[move.number].append(f"the ledger does not lead to the wallet of {player.id}")
        if balances[-1] != player.balance:
            differences[moves[-1].number].append(f"the ledger does not end at the balance of {player.id}")

    # The ledger names no move. So of several moves in one second, the last is shown with the chips of all.
    last_at = {move.at: move for move in moves}
    chips = defaultdict(list)
    for each in ledger:
        move = last_at.get(each.at, moves[-1])
        chips[move.number].append(as_the_rules_see_it(each, table))
        if move.at != each.at or not {each.source, each.target} <= {HOUSE_ACCOUNT, table.id, *wallets}:
            differences[move.number].append("the ledger holds a transfer that no move can have made")
    if _balances(table.id, ledger)[-1] != escrow:
        differences[moves[-1].number].append("the ledger does not add up to the escrow")
    return [Replayed(move, chips[move.number], differences[move.number]) for move in moves]


def _logged_wallets(moves: list[MoveRow]) -> dict[int, list[tuple[MoveRow, int]]]:
    """By player, the chips that they had as each move began."""
    wallets = defaultdict(list)
    for move in moves:
        for wallet in Facts(move.inputs).all("wallet"):
            wallets[wallet["player"]].append((move, wallet["chips"]))
    return dict(wallets)


def _balances(account: int, ledger: list[TransferRow]) -> list[int]:
    """Every balance that it has had, from nothing."""
    return list(accumulate((each.gain_for(account) for each in ledger), initial=0))


def _moves_with_a_wallet_never_held(
    logged: list[tuple[MoveRow, int]], balances: list[int]
) -> Iterator[MoveRow]:
    """It goes by order and not by time, since commands in two channels may commit out of time's order."""
    reached = 0
    for move, chips in logged:
        try:
            reached = balances.index(chips, reached)
        except ValueError:
            yield move
