"""Taking one step at a table, with every check that a step can fail."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import Random

from bot.check.blame import blame, from_error
from bot.check.finding import Finding, any_of
from bot.check.promises import check_chips, check_look, check_unattended
from bot.check.runner import LOOKING, Move, Runner
from bot.check.screens import check_refusal, check_table
from bot.check.secrecy import check_secrecy
from bot.check.table import Table
from bot.check.tally import Tally
from bot.engine.errors import RuleError
from bot.match.constructs import Construct, read_constructs
from bot.match.context import Action
from bot.match.faults import BrokenGame
from bot.match.game import Game
from bot.match.players import Player
from bot.match.state import Outcome, Refusal
from bot.match.step import step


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

    def lay(self, table: Table) -> None:
        """Gives a new table the offers of an empty place."""
        self.tally.tables += 1
        # Steps are replayed in a newer environment, so that none can lean on what another left behind.
        self._replayer = Runner(self._game, self.unfired)
        move = table.move(LOOKING)
        with self.blaming(move):
            table.state = self._runner.look(move.state, move.context)

    def play(self, table: Table, action: Action, was_offered: bool = False) -> None:
        move = table.move(action)
        outcome = self.judge(table, move, was_offered)
        if isinstance(outcome, Outcome):
            table.commit(move.context, outcome)
            with self.blaming(move):
                check_chips(table, outcome)
                check_look(table, _concerned(action, outcome), self._runner)

    def judge(self, table: Table, move: Move, was_offered: bool = False) -> Outcome | Refusal:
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
    def blaming(self, move: Move) -> Iterator[None]:
        """Turns whatever goes wrong inside into a fault of the rule that is to blame in this move."""
        try:
            yield
        except BrokenGame:
            raise
        except RuleError as error:
            raise BrokenGame(blame(from_error(error), move, self._rules)) from None
        except Finding as finding:
            raise BrokenGame(blame(finding, move, self._rules)) from None

    def _replay(self, first: Move, outcome: Outcome | Refusal) -> None:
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
