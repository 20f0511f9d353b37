"""One step at a table: an action, then the moves of any computers whose turn that makes it.

These functions are pure. An environment is only somewhere to run the rules: each call resets it.
"""

from collections import Counter
from dataclasses import replace

from bot.engine import RuleError
from bot.engine.codec import encode
from bot.engine.environment import Environment
from bot.engine.stream import Stream
from bot.facts import Fact, Facts, all_of, fact
from bot.match.context import (
    ASIDE,
    ESCROW,
    EVERYONE,
    HOUSE,
    NOTE,
    REVEALED,
    STACK,
    Action,
    Context,
    Player,
    Record,
    is_computer,
    read_stack,
)
from bot.match.game import Game
from bot.match.message import read_message
from bot.match.state import Outcome, Refusal, Result, Source, State, Transfer
from bot.match.view import View, has_button, view

MOST_COMPUTER_MOVES = 200
EARLIER_EVENTS_KEPT = 2
FOR_THE_HOST = frozenset({"transfer", "record", "table", STACK})
# It gets its own moves alone, and has no use for what is only there to be drawn.
NOT_FOR_A_COMPUTER = frozenset(
    {"legal", "heading", "grid", "piece", "line", "status", "tool", "earlier", "event", "ping", NOTE}
)

# Beyond any prize. CLIPS lets a product wrap round at 64 bits, which nearly always lands further out.
MOST_CEILINGS_IN_A_TRANSFER = 1000
ANY_TRANSFER = fact("transfer")


def step(
    game: Game, state: State, action: Action, context: Context, environment: Environment
) -> Outcome | Refusal:
    outcome = take_action(game, state, action, context, environment)
    if isinstance(outcome, Refusal):
        return outcome
    for number in range(1, MOST_COMPUTER_MOVES):
        choice = computers_action(game, outcome.state, context, number, environment)
        if choice is None:
            validate(game, state, context, outcome)
            return outcome
        further = take_action(game, outcome.state, choice, context, environment, outcome, number)
        if isinstance(further, Refusal):
            raise RuleError(
                f"{choice.player} chose a move that was refused with {further.message.name}", fact("refusal")
            )
        outcome = further
    raise RuleError("the computers never gave a person the turn")


def look(game: Game, state: State, context: Context, environment: Environment) -> State:
    """A stored state with its offers and its report."""
    results = state.facts.all("result")
    answer = environment.call("look-at-table", [*context.facts, *state.facts.only(game.kept), *results])
    require_no_breach(game, answer)
    return State(Facts([*answer.without(FOR_THE_HOST), *state.facts.only({"earlier", "event"})]))


def offers(game: Game, state: State, context: Context, environment: Environment) -> State:
    """The legal moves alone. Unlike a report, they can also be had of a table that has yet to be laid."""
    offering = "progn (start-at-the-first-stage) (make-offers) (written told)"
    answer = environment.call(offering, [*context.facts, *state.facts.only(game.kept)])
    return State(answer.only({"legal"}))


def take_action(
    game: Game,
    state: State,
    action: Action,
    context: Context,
    environment: Environment,
    so_far: Outcome | None = None,
    number: int = 0,
) -> Outcome | Refusal:
    """One action alone. If `number` others came before it in its step, its outcome is added to theirs."""
    so_far = so_far or Outcome(
        State(_recent_events(state)), (), (), (), (), context.next_source, context.stack
    )
    now = context
    if so_far.records or so_far.next_source != context.next_source or context.stack.items:
        records = _updated(now.records, so_far.records)
        now = replace(now, records=records, next_source=so_far.next_source, stack=so_far.stack)

    def stream(source: int) -> Stream:
        return context.stream_of(source) if source else context.secrets.for_action(number)

    # Patterns are tested as each fact goes in, and may ask the time or a setting: so those go first.
    known = [*now.facts, *state.facts.only(game.kept)]
    answer = environment.call(f'take-action "{encode(action.as_fact())}"', known, stream)
    require_no_breach(game, answer)
    if refusal := answer.one("refusal"):
        return Refusal(
            read_message(refusal["says"]), refusal["is-error"] == "yes", tuple(answer.all(REVEALED))
        )
    next_source = answer.one("table")["next-source"]
    is_same_hand = answer.one("in-play") and next_source == now.next_source
    still_told = {"earlier", "event", "result"} if is_same_hand else {"event", "result"}
    spent = [source for source in answer.all("source") if source["spent"] == "yes"]
    remaining = [each for each in answer.without(FOR_THE_HOST) if each not in spent]
    changed = tuple(record for record in all_of(Record, answer) if record not in now.records)
    before = so_far.state.facts.only(still_told)
    if answer.one(ASIDE) and not number:  # or the news would move up, and show that something had happened
        before = Facts(
            each for each in state.facts.only({"earlier", "event"}) if each["seen-by"] != action.player
        )
    return Outcome(
        state=State(Facts([*before, *remaining])),
        transfers=so_far.transfers + all_of(Transfer, answer),
        results=so_far.results + all_of(Result, answer),
        records=_updated(so_far.records, changed),
        spent=so_far.spent + all_of(Source, Facts(spent)),
        next_source=next_source,
        stack=read_stack(answer),
        said=(*so_far.said, *sorted([*answer.all("event"), *answer.all(NOTE)], key=_place_in_the_story)),
    )


def _place_in_the_story(said: Fact) -> tuple[int, int]:
    return (said["after"], said["id"]) if said["is"] == NOTE else (said["id"], 0)


def computers_action(
    game: Game, state: State, context: Context, number: int, environment: Environment
) -> Action | None:
    """The step's action of this number, if it is a computer's turn."""
    computer = computer_to_move(state)
    if computer is None:
        return None
    return choose(view(game, state, computer), context.secrets.for_choice(number), environment)


def computer_to_move(state: State) -> str | None:
    """A computer plays as soon as a move with a button is offered to it by name."""
    offered_to = (legal["player"] for legal in state.facts.all("legal") if legal["button"] != "no")
    return None if state.is_finished else next(filter(is_computer, offered_to), None)


def choose(seen: View, stream: Stream, environment: Environment) -> Action:
    """The move of the computer whose view this is."""
    own_offers = [offer for offer in seen.offers if offer["player"] == seen.viewer]
    own_moves = [offer for offer in own_offers if has_button(seen.game, offer)]
    if not own_moves:
        raise RuleError(f"{seen.viewer} is offered no move that gives all its required options")
    table, ask = seen.facts.without(NOT_FOR_A_COMPUTER), environment.call
    if needed := seen.game.thinks_with:  # so few facts often come again, as in a board game's opening
        table, ask = table.only(needed), environment.recall
    answer = ask("choose-move", [fact("thinking", player=seen.viewer), *table, *own_moves], lambda _: stream)
    [move] = View(seen.game, seen.viewer, answer).legal
    arguments = {**seen.game.commands[move.verb].defaults, **move.arguments}
    return Action(move.verb, seen.viewer, arguments, reason=answer.one("choice")["reason"])


def _recent_events(state: State) -> Facts:
    """The table is edited in place, so one move would otherwise wipe out the news of the move before."""
    public = [each for each in state.facts.only({"earlier", "event"}) if each["seen-by"] == EVERYONE]
    recent = public[-EARLIER_EVENTS_KEPT:] if state.in_play else []
    return Facts({**each, "is": "earlier"} for each in recent)


def _updated(records: tuple[Record, ...], changed: tuple[Record, ...]) -> tuple[Record, ...]:
    by_key = {(record.player, record.key): record for record in (*records, *changed)}
    return tuple(by_key.values())


def validate(game: Game, before: State, context: Context, outcome: Outcome) -> None:
    after = outcome.state
    people = {wallet.player for wallet in context.wallets}
    if not after.people.union(record.player for record in outcome.records) <= people:
        raise RuleError("a fact names somebody who is not at the table")
    _validate_chips(before, context, outcome)
    if after.is_finished and (any(claim.chips for claim in after.claims) or after.sources):
        raise RuleError("the table finished with chips in escrow or a sealed source in use", fact("finished"))
    if not after.is_finished and after.deadline is None:
        raise RuleError("the table has no deadline: call time-out-in, or assert (finished)")
    if outcome.next_source > context.next_source and not game.sealed:
        raise RuleError("a pile was sealed in a game that does not declare (sealed yes)")
    if game.seals_once and outcome.next_source > 2:
        raise RuleError("a second source was sealed in a game that declares (sealed once)")
    if len({result.player for result in outcome.results}) < len(outcome.results):
        raise RuleError("a player has two results", fact("result"))
    if undeclared := {legal["verb"] for legal in after.facts.all("legal")} - game.commands.keys():
        verb = min(undeclared)
        raise RuleError(
            f"a legal move has the verb {verb}, which no command declares", fact("legal", verb=verb)
        )


def _validate_chips(before: State, context: Context, outcome: Outcome) -> None:
    balances: Counter[Player] = Counter({wallet.player: wallet.chips for wallet in context.wallets})
    balances[ESCROW] = sum(claim.chips for claim in before.claims)
    accounts = {*balances, HOUSE}
    for transfer in outcome.transfers:
        if ESCROW not in (transfer.source, transfer.target):
            raise RuleError("a transfer went round the escrow", ANY_TRANSFER)
        if not {transfer.source, transfer.target} <= accounts:
            raise RuleError("a transfer names somebody who is not at the table", ANY_TRANSFER)
        if not 0 < transfer.chips <= MOST_CEILINGS_IN_A_TRANSFER * context.settings.ceiling:
            raise RuleError("a transfer is of an absurd amount", ANY_TRANSFER)
        balances[transfer.source] -= transfer.chips
        balances[transfer.target] += transfer.chips
    if any(balances[wallet.player] < 0 for wallet in context.wallets):
        raise RuleError("a player was charged more than they have", ANY_TRANSFER)
    if sum(claim.chips for claim in outcome.state.claims) != balances[ESCROW]:
        raise RuleError("the claims do not add up to the escrow", ANY_TRANSFER)
    if outcome.transfers and any(map(is_computer, [*before.seated, *outcome.state.seated])):
        raise RuleError("chips moved at a table with a computer", ANY_TRANSFER)


def require_no_breach(game: Game, answer: Facts) -> None:
    """Those that only the rules' own run can see."""
    match answer.one("host--breach"):
        case {"kind": "described"}:
            raise RuleError(
                "a rule changed the table while it was only being described", *map(fact, game.kept)
            )
        case {"kind": "early-chips"}:
            raise RuleError("a request rule moved chips", ANY_TRANSFER)
        case {"kind": "unplayed", "verb": verb}:
            raise RuleError(f"no rule played the legal action {verb}", fact("legal", verb=verb))
