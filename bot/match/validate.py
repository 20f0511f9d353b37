"""What no game may do, however it is written. An outcome passes this before any row changes."""

from collections import Counter

from bot.engine.errors import RuleError
from bot.facts import Facts, fact
from bot.match.context import Context
from bot.match.game import Game
from bot.match.players import ESCROW, HOUSE, Player, is_computer
from bot.match.state import Outcome, State

# Beyond any prize. CLIPS lets a product wrap round at 64 bits, which nearly always lands further out.
MOST_CEILINGS_IN_A_TRANSFER = 1000
ANY_TRANSFER = fact("transfer")


def validate(game: Game, before: State, context: Context, outcome: Outcome) -> None:
    after = outcome.state
    people = {wallet.player for wallet in context.wallets}
    if not after.people.union(record.player for record in outcome.records) <= people:
        raise RuleError("a fact names somebody who is not at the table")
    _validate_chips(before, context, outcome)
    if after.is_finished and (any(claim.chips for claim in after.claims) or after.sources):
        raise RuleError(
            "the table finished with chips in escrow or a sealed source in use", *map(fact, game.kept)
        )
    if not after.is_finished and after.deadline is None:
        raise RuleError("the table has no deadline", *map(fact, game.kept))
    if outcome.next_source > context.next_source and not game.sealed:
        raise RuleError("a pile was sealed in a game that does not declare (sealed yes)")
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
