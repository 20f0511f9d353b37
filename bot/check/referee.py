"""Taking one step at a table, with every check that a step can fail, and counting how far play has got."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from random import Random

from bot.check.blame import Finding, any_of, blame, from_error, like
from bot.check.screens import check_refusal, check_table, screen_for
from bot.check.secrecy import check_secrecy
from bot.check.table import LOOKING, Attempt, Runner, TrialTable
from bot.engine import RuleError
from bot.facts import fact
from bot.folder.faults import BrokenGame
from bot.folder.loading import SCREEN
from bot.folder.source import Construct, read_constructs
from bot.match.context import EVERYONE, LEAVE, TIMEOUT, Action, Player
from bot.match.game import Game
from bot.match.state import Outcome, Refusal
from bot.match.step import step
from bot.texts import ENGLISH

DRAWN = SCREEN | {"legal", "in-play"}


@dataclass
class Tally:
    tables: int = 0
    actions: int = 0
    refusals: int = 0
    computer_moves: int = 0
    endings: int = 0
    """Hands or games that a move brought to their end."""
    later_moves: int = 0
    """Those that were accepted at a table that was already there."""
    accepted: Counter[str] = field(default_factory=Counter)
    reasons: set[str] = field(default_factory=set)
    """What chips have moved for."""
    fired: set[str] = field(default_factory=set)
    refused_offers: dict[str, Attempt] = field(default_factory=dict)
    """By verb, the latest legal move that was refused."""
    latest: Attempt | None = None

    def note(self, move: Attempt, outcome: Outcome | Refusal, was_offered: bool) -> None:
        verb = move.action.verb
        self.actions += 1
        if isinstance(outcome, Refusal) and outcome.is_error:
            self.refusals += 1
            if was_offered and verb != LEAVE:
                self.refused_offers[verb] = move
            return
        self.accepted[verb] += 1
        if isinstance(outcome, Outcome):
            self.reasons |= {transfer.reason for transfer in outcome.transfers}
            if verb not in (LEAVE, TIMEOUT):
                self.latest = move
                self.later_moves += bool(move.state.facts)
                self.endings += bool(outcome.results) or outcome.state.is_finished

    def shortfall(self) -> tuple[Finding, Attempt | None] | None:
        """What play has yet to reach, with a move that shows why."""
        never = {verb: move for verb, move in self.refused_offers.items() if not self.accepted[verb]}
        refused, clue = next(iter(never.values()), None), any_of({"refusal"})
        if not self.later_moves:
            return Finding("play never got past the opening", clue), refused or self.latest
        if refused:
            return Finding(f"the legal move `{refused.action.verb}` was always refused", clue), refused
        if not self.endings:
            return Finding("no move ever ended a hand or a game with a result"), self.latest
        return None


class Referee:
    """It raises `BrokenGame` at the first fault."""

    def __init__(self, game: Game, chance: Random) -> None:
        self._game, self._chance = game, chance
        self._rules = [each for each in read_constructs(game.program.files) if each.kind == "defrule"]
        self.tally = Tally()
        self._runner = Runner(game)
        self._replayer = Runner(game)

    @property
    def unfired(self) -> list[Construct]:
        """Of the game's own rules."""
        own = [rule for rule in self._rules if rule.place.file.parent == self._game.folder]
        return [rule for rule in own if rule.name not in self.tally.fired]

    def lay(self, table: TrialTable) -> None:
        """Gives a new table the offers of an empty place."""
        self.tally.tables += 1
        # Steps are replayed in a newer environment, so that none can lean on what another left behind.
        self._replayer = Runner(self._game, self.unfired)
        move = table.move(LOOKING)
        with self.blaming(move):
            table.state = self._runner.look(move.state, move.context)

    def play(self, table: TrialTable, action: Action, was_offered: bool = False) -> None:
        move = table.move(action)
        outcome = self.judge(table, move, was_offered)
        if isinstance(outcome, Outcome):
            table.commit(move.context, outcome)
            with self.blaming(move):
                check_chips(table, outcome)
                check_look(table, _concerned(action, outcome), self._runner)

    def judge(self, table: TrialTable, move: Attempt, was_offered: bool = False) -> Outcome | Refusal:
        """The table is left as it was."""
        action = move.action
        with self.blaming(move):
            outcome = self._runner.run(partial(step, self._game, move.state, action, move.context))
            self._replay(move, outcome)
            check_unattended(move, outcome)
            if isinstance(outcome, Refusal):
                as_it_stands = None if table.is_new else table.state
                check_refusal(self._game, outcome, action.verb, action.player, as_it_stands)
            else:
                check_table(self._game, outcome.state, _concerned(action, outcome))
        self.tally.note(move, outcome, was_offered)
        return outcome

    @contextmanager
    def blaming(self, move: Attempt) -> Iterator[None]:
        """Turns whatever goes wrong inside into a fault of the rule that is to blame in this move."""
        try:
            yield
        except BrokenGame:
            raise
        except RuleError as error:
            raise BrokenGame(blame(from_error(error), move, self._rules)) from None
        except Finding as finding:
            raise BrokenGame(blame(finding, move, self._rules)) from None

    def _replay(self, first: Attempt, outcome: Outcome | Refusal) -> None:
        moves = list(self._replayer.moves(first))
        self.tally.fired |= self._replayer.newly_fired()
        self.tally.computer_moves += len(moves) - 1
        if (again := moves[-1][1]) != outcome:
            raise Finding(
                "the same step came out differently the second time", any_of(_unlike(outcome, again))
            )
        for move, each in moves:
            with self.blaming(move):
                check_secrecy(move, each, self._runner, self._chance)


def _concerned(action: Action, outcome: Outcome) -> list[int]:
    """The people who are likeliest to look at the table in private now."""
    players: list[Player] = [action.player, outcome.state.facts.one("turn").get("player", action.player)]
    return sorted({player for player in players if isinstance(player, int)})


def _unlike(one: Outcome | Refusal, other: Outcome | Refusal) -> list[str]:
    """The template of the first fact in which they differ, if there is one."""
    if isinstance(one, Refusal) or isinstance(other, Refusal):
        return ["refusal"]
    return [each["is"] for each in one.state.facts if each not in other.state.facts][:1]


def check_unattended(move: Attempt, outcome: Outcome | Refusal) -> None:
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


def check_chips(table: TrialTable, outcome: Outcome) -> None:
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


def check_look(table: TrialTable, viewers: Sequence[Player], runner: Runner) -> None:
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
