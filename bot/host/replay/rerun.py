"""Moves that today's rules played: each is run again, and must give the same outcome and the same chips."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from bot.engine.environment import Environment
from bot.engine.errors import RuleError
from bot.engine.stream import Stream
from bot.facts import Facts
from bot.host.closing import CLOSE
from bot.host.replay.replayed import UPGRADE, Replayed, as_the_rules_see_it, starting_state
from bot.host.saving import digest
from bot.match.context import Secrets, read_action, read_context
from bot.match.game import Game
from bot.match.players import ESCROW, HOUSE
from bot.match.state import Refusal, State, Transfer
from bot.match.step import step
from bot.store import rows
from bot.store.rows import Move, Table


class Rerun:
    """It is given a table's moves in their order, from the first that today's rules played."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.environment = game.program.build()
        self.state: State | None = State()
        """As it is stored. None once a move could not be played."""
        self._streams: dict[int, Stream] = {}

    def run(self, move: Move) -> Replayed:
        if self.state is None:
            return Replayed(move)
        replayed, self.state = _run_one(self._game, self.state, move, self._streams, self.environment)
        return replayed


def run_again(
    game: Game, table: Table, moves: list[Move], ledger: list[rows.Transfer], erased: Collection[int]
) -> Iterator[Replayed]:
    """`ledger` has these moves' transfers, oldest first. It stops at a move that cannot be played."""
    booked = [as_the_rules_see_it(each, table) for each in ledger]
    rerun = Rerun(game)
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
    game: Game, state: State, move: Move, streams: dict[int, Stream], environment: Environment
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
    differences = (
        [] if digest(game, outcome) == move.digest else ["the rules answer differently from the log"]
    )
    sealed = context.streams_up_to(outcome.next_source)
    streams.update(sealed)
    sources = _numbers(state).union(sealed)
    replayed = Replayed(move, outcome.transfers, differences, sources, after=outcome.state)
    return replayed, State(outcome.state.stored(game))


def _numbers(state: State) -> frozenset[int]:
    return frozenset(source.number for source in state.sources)
