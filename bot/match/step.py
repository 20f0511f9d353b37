"""One step at a table: an action, then the moves of any computers whose turn that makes it.

These functions are pure. An environment is only somewhere to run the rules: each call resets it.
"""

from dataclasses import replace

from bot.engine.environment import Environment
from bot.engine.errors import RuleError
from bot.engine.stream import Stream
from bot.facts import Fact, Facts, fact
from bot.match.context import Action, Context, Record
from bot.match.game import Game
from bot.match.message import read_message
from bot.match.players import EVERYONE, is_computer
from bot.match.state import Outcome, Refusal, Result, Source, State, Transfer
from bot.match.typed_facts import all_of
from bot.match.validate import validate
from bot.match.view import View, view

MOST_COMPUTER_MOVES = 200
EARLIER_EVENTS_KEPT = 2
FOR_THE_HOST = frozenset({"transfer", "record", "table"})
# It gets its own moves alone, and has no use for what is only there to be drawn.
NOT_FOR_A_COMPUTER = frozenset(
    {"legal", "heading", "grid", "piece", "line", "status", "tool", "earlier", "event", "ping"}
)


def step(
    game: Game, state: State, action: Action, context: Context, environment: Environment
) -> Outcome | Refusal:
    outcome = take_action(game, state, action, context, environment)
    if isinstance(outcome, Refusal):
        return outcome
    for move in range(1, MOST_COMPUTER_MOVES):
        computer = computer_to_move(outcome.state)
        if computer is None:
            validate(game, state, context, outcome)
            return outcome
        seen = view(game, outcome.state, computer)
        choice = choose(seen, context.secrets.for_random(2 * move - 1), environment)
        further = take_action(game, outcome.state, choice, context, environment, so_far=outcome, run=2 * move)
        if isinstance(further, Refusal):
            raise RuleError(f"{computer} chose a move that was refused with {further.message.name}")
        outcome = further
    raise RuleError("the computers never gave a person the turn")


def look(game: Game, state: State, context: Context, environment: Environment) -> State:
    """A stored state with its offers and its report."""
    results = state.facts.all("result")
    answer = environment.call("look-at-table", [*context.as_facts(), *state.facts.only(game.kept), *results])
    return State(Facts([*answer.without(FOR_THE_HOST), *state.facts.only({"earlier", "event"})]))


def take_action(
    game: Game,
    state: State,
    action: Action,
    context: Context,
    environment: Environment,
    so_far: Outcome | None = None,
    run: int = 0,
) -> Outcome | Refusal:
    """One action alone. If it follows others in its step, `so_far` is their outcome and its own is added."""
    so_far = so_far or Outcome(State(_recent_events(state)), (), (), (), (), context.next_source)
    now = replace(context, records=_updated(context.records, so_far.records), next_source=so_far.next_source)

    def stream(number: int) -> Stream:
        secrets = context.secrets
        if number == 0:
            return secrets.for_random(run)
        return (
            secrets.in_use[number]
            if number < context.next_source
            else secrets.for_source(number - context.next_source)
        )

    # Patterns are tested as each fact goes in, and may ask the time or a setting: so those go first.
    answer = environment.call(
        "take-action", [action.as_fact(), *now.as_facts(), *state.facts.only(game.kept)], stream
    )
    if refusal := answer.one("refusal"):
        return Refusal(read_message(refusal["says"]), refusal["is-error"] == "yes")
    is_same_hand = answer.one("in-play") and answer.one("table")["next-source"] == now.next_source
    told_earlier = so_far.state.facts.only(
        {"earlier", "event", "result"} if is_same_hand else {"event", "result"}
    )
    remaining = (each for each in answer.without(FOR_THE_HOST) if not _is_spent_source(each))
    changed = tuple(record for record in all_of(Record, answer) if record not in now.records)
    return Outcome(
        state=State(Facts([*told_earlier, *remaining])),
        transfers=so_far.transfers + all_of(Transfer, answer),
        results=so_far.results + all_of(Result, answer),
        records=_updated(so_far.records, changed),
        spent=so_far.spent + tuple(source for source in all_of(Source, answer) if source.spent),
        next_source=answer.one("table")["next-source"],
    )


def computer_to_move(state: State) -> str | None:
    """A computer plays as soon as a move with a button is offered to it by name."""
    offered_to = (legal["player"] for legal in state.facts.all("legal") if legal["button"] != "no")
    return None if state.is_finished else next(filter(is_computer, offered_to), None)


def choose(seen: View, stream: Stream, environment: Environment) -> Action:
    """The move of the computer whose view this is."""
    offers = zip(seen.facts.all("legal"), seen.legal, strict=True)
    own_moves = [offer for offer, legal in offers if legal.player == seen.viewer and legal.has_button]
    if not own_moves:
        raise RuleError(f"{seen.viewer} is offered no move that gives all its required options")
    known = [fact("thinking", player=seen.viewer), *seen.facts.without(NOT_FOR_A_COMPUTER), *own_moves]
    answer = environment.call("choose-move", known, lambda _: stream)
    [move] = replace(seen, facts=answer).legal
    arguments = {**seen.game.commands[move.verb].defaults, **move.arguments}
    return Action(move.verb, seen.viewer, arguments, reason=answer.one("choice")["reason"])


def _recent_events(state: State) -> Facts:
    """The table is edited in place, so one move would otherwise wipe out the news of the move before."""
    public = [each for each in state.facts.only({"earlier", "event"}) if each["seen-by"] == EVERYONE]
    recent = public[-EARLIER_EVENTS_KEPT:] if state.in_play else []
    return Facts({**each, "is": "earlier"} for each in recent)


def _is_spent_source(each: Fact) -> bool:
    return bool(each["is"] == "source" and each["spent"] == "yes")


def _updated(records: tuple[Record, ...], changed: tuple[Record, ...]) -> tuple[Record, ...]:
    by_key = {(record.player, record.key): record for record in (*records, *changed)}
    return tuple(by_key.values())
