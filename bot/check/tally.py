"""Counting what play has reached, so that a game which cannot be played does not pass as faultless."""

from collections import Counter
from dataclasses import dataclass, field

from bot.check.blame import Finding, any_of
from bot.match.context import LEAVE, TIMEOUT
from bot.match.state import Outcome, Refusal
from bot.workshop.bench import Attempt


@dataclass
class Tally:
    tables: int = 0
    actions: int = 0
    refusals: int = 0
    computer_moves: int = 0
    most_seated: int = 0
    endings: int = 0
    """Hands or games that a move brought to their end."""
    later_moves: int = 0
    """Those that were accepted at a table that was already there."""
    accepted: Counter[str] = field(default_factory=Counter)
    occasions: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """The same, by the verb and by whether a hand was in play."""
    reasons: set[str] = field(default_factory=set)
    """What chips have moved for."""
    fired: set[str] = field(default_factory=set)
    refused_offers: dict[str, Attempt] = field(default_factory=dict)
    """By verb, the latest legal move that was refused."""

    def note(self, move: Attempt, outcome: Outcome | Refusal, offered_verb: str) -> None:
        verb = move.action.verb
        self.actions += 1
        if isinstance(outcome, Refusal) and outcome.is_error:
            self.refusals += 1
            if verb == offered_verb != LEAVE:
                self.refused_offers[verb] = move
            return
        self.accepted[verb] += 1
        self.occasions[verb, move.state.in_play] += 1
        if isinstance(outcome, Outcome):
            self.tables += not move.state.facts
            self.most_seated = max(self.most_seated, len(outcome.state.seated))
            self.reasons |= {transfer.reason for transfer in outcome.transfers}
            if verb not in (LEAVE, TIMEOUT):
                self.later_moves += bool(move.state.facts)
                self.endings += bool(outcome.results) or outcome.state.is_finished

    def shortfall(self) -> tuple[Finding, Attempt | None] | None:
        """What play has yet to reach, with a move that shows why."""
        clue = any_of({"refusal"})
        refused = next((move for verb, move in self.refused_offers.items() if not self.accepted[verb]), None)
        if not self.later_moves:
            return Finding("play never got past the opening", clue), refused
        if refused:
            return Finding(f"the legal move `{refused.action.verb}` was always refused", clue), refused
        if not self.endings:
            return Finding("no move ever ended a hand or a game with a result"), None
        return None
