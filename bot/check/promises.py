"""What the host counts on after each step, beyond what the step itself validates."""

from collections.abc import Sequence

from bot.check.finding import Finding, any_of, like
from bot.check.runner import Move, Runner
from bot.check.screens import screen_for
from bot.check.table import Table
from bot.facts import fact
from bot.match.context import LEAVE, TIMEOUT
from bot.match.loading import SCREEN
from bot.match.players import EVERYONE, Player
from bot.match.state import Outcome, Refusal
from bot.texts import ENGLISH

DRAWN = SCREEN | {"legal", "in-play"}


def check_unattended(move: Move, outcome: Outcome | Refusal) -> None:
    """The host sends these by itself, when time runs out or a person is erased. They must work."""
    action = move.action
    is_leaving = action.verb == LEAVE and not action.stage and action.player in move.state.seated_people
    if action.verb != TIMEOUT and not is_leaving:
        return
    if isinstance(outcome, Refusal):
        what = "a seated person's leaving" if is_leaving else "a time-out"
        raise Finding(f"{what} is refused with {outcome.message.name}", any_of({"refusal"}))
    after = outcome.state
    if is_leaving and not after.is_finished and action.player in after.seated_people:
        raise Finding("a person who leaves keeps their seat", any_of({"action"}))
    if not is_leaving and after.deadline is not None and after.deadline <= move.context.now:
        raise Finding("after a time-out, the deadline stays in the past", any_of({"action", "deadline"}))


def check_chips(table: Table, outcome: Outcome) -> None:
    """Once the table has committed the outcome."""
    for transfer in outcome.transfers:
        clue = like(fact("transfer", reason=transfer.reason))
        if isinstance(transfer.source, int) and not table.settings.betting:
            raise Finding("chips are taken though betting is off: the request needs a wager", clue)
        is_in_a_history = isinstance(transfer.source, int) or isinstance(transfer.target, int)
        if is_in_a_history and not table.game.catalogue.has(f"reason-{transfer.reason}"):
            raise Finding(f"the text reason-{transfer.reason} is missing from {ENGLISH}.ftl", clue)
    for result in outcome.results:
        won = table.nets.pop(result.player, 0)
        on_the_table = sum(claim.chips for claim in outcome.state.claims if claim.player == result.player)
        table.nets[result.player] = won - result.net
        if result.net not in (won, won + on_the_table):  # a stack may stay there from hand to hand
            text = f"a result says {result.net:+} chips, and the player's transfers come to {won:+}"
            raise Finding(text, like(fact("result", player=result.player)))


def check_look(table: Table, viewers: Sequence[Player], runner: Runner) -> None:
    """The table as it is drawn later, from its stored facts, is the table that the step drew."""
    game, stepped = table.game, table.state
    looked = runner.look(table.stored, table.context(*viewers))
    if stepped.facts.only(DRAWN) == looked.facts.only(DRAWN):
        return
    lost = [each for each in stepped.facts.only(DRAWN) if each not in looked.facts]
    text = "the table looks different once stored: does it show a fact that `keeps` does not name?"
    # The facts may differ only in ways that no screen shows, such as their order.
    for viewer in (EVERYONE, *viewers):
        if screen_for(game, stepped, viewer, ENGLISH) != screen_for(game, looked, viewer, ENGLISH):
            raise Finding(text, lambda each: each in lost)
