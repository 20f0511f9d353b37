"""Following each step that the host takes, with every check that it can fail."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from random import Random

from bot.check.actions import Gathering, Input
from bot.check.blame import Finding, any_of, blame, from_error, like
from bot.check.runner import Runner
from bot.check.screens import FIRST_ID, check_history, check_refusal, check_table, screen_for
from bot.check.secrecy import Secrecy
from bot.check.tally import Tally
from bot.check.trial import SERVER, RulesFailed, Seen, Trial
from bot.engine import RuleError
from bot.engine.stream import Stream
from bot.facts import fact
from bot.folder.faults import BrokenGame
from bot.folder.loading import SCREEN
from bot.folder.source import Construct, rules_in
from bot.host.core import Person, RefusedByRules
from bot.host.memory import faults_in_the_books
from bot.host.tables import unattended
from bot.host.tables.unattended import TableKey
from bot.host.tournaments.running import seating_actions
from bot.match.context import (
    ASIDE,
    EVERYONE,
    LEAVE,
    TIMEOUT,
    Action,
    Context,
    Player,
    Secrets,
    Settings,
    Wallet,
)
from bot.match.state import Outcome, Refusal, State
from bot.match.step import look, offers, step
from bot.texts import ENGLISH
from bot.workshop.bench import Attempt

DRAWN = SCREEN | {"legal", "in-play"}
NOT_BY_THE_RULES = ("outdated", "not-your-button")
"""With which the host refuses a button that it cannot read."""
MISSPELLED = ("ambiguous-words", "illegal-words", "unreadable-words")


class Referee:
    """Whatever is done through it raises `BrokenGame` at the first fault."""

    def __init__(self, trial: Trial, chance: Random) -> None:
        self.trial, self._game = trial, trial.game
        self._rules = rules_in(self._game.program.files)
        self.tally = Tally()
        self._runner = Runner(self._game)
        # The host has a new environment for each channel, so no step can lean on what another left behind.
        self._replayer = Runner(self._game, self.unfired)
        self._secrecy = Secrecy(self._runner, chance)
        self._latest: Attempt | None = None
        self._nets: defaultdict[int, Counter[Player]] = defaultdict(Counter)
        """By table, what each person has won since their last result."""

    @property
    def unfired(self) -> list[Construct]:
        """Of the game's own rules."""
        own = [rule for rule in self._rules if rule.place.file.parent == self._game.folder]
        return [rule for rule in own if rule.name not in self.tally.fired]

    @property
    def guarded(self) -> list[str]:
        return sorted(self._secrecy.guarded)

    def lay(self, people: list[Person]) -> Gathering:
        """With the offers of an empty place."""
        self._latest = None
        settings = Settings(turn_seconds=self._game.turn_seconds)
        context = Context(FIRST_ID, self.trial.host.now(), 1, settings, (), Secrets("", ""))
        with self.blaming():
            return Gathering(
                self._game, people, self._runner.run(partial(offers, self._game, State(), context))
            )

    def play(self, table: Gathering, move: Input) -> None:
        trial = self.trial
        with self._following(table, move.verb if move.is_offered else ""):
            if move.custom_id:
                seen = self._press(move)
            else:
                name = self._game.commands[move.verb].name
                seen = trial.send(move.person, f"{self._game.name} {name}", move.options)
        refusal = seen.refusal
        is_unread = refusal and refusal.reason in NOT_BY_THE_RULES and not isinstance(refusal, RefusedByRules)
        if refusal and refusal.reason in MISSPELLED and move.is_offered:
            with self.blaming():
                text = f"a legal `{move.verb}` is refused as {refusal.reason}, typed by its first spelling"
                raise Finding(text, like(fact("legal", verb=move.verb)))
        if is_unread and move.is_offered:
            text = f"the button for `{move.verb}` does not work: does each option take the value that it has?"
            with self.blaming():
                raise Finding(text, like(fact("legal", verb=move.verb)))

    def wait(self, table: Gathering, seconds: int) -> None:
        with self._following(table):
            self.trial.skip(seconds)

    def time_out(self, table: Gathering) -> bool:
        """Waits for the next deadline. False if no table has one."""
        deadline = self.trial.run(unattended.next_deadline(self.trial.host))
        if deadline is not None:
            self.wait(table, max(deadline - self.trial.host.now(), 0))
        return deadline is not None

    def unseat(self, table: Gathering, person: Person) -> None:
        """As an erasure does."""
        place = TableKey(SERVER, self.trial.channel_id, table.table_id)
        with self._following(table):
            left = self.trial.run(unattended.unseat(self.trial.host, place, person.user_id))
            self.trial.drawn += [left] if left else []

    def suppose(self, table: Gathering, action: Action) -> None:
        """An erasure or a time-out, which would cut play short if it came this often. It is not saved."""
        trial = self.trial
        seated = trial.run(trial.seated(table.table_id, table.people[0]))
        now = (seated.before.deadline or 0) if action.verb == TIMEOUT else trial.host.now()
        move = Attempt(self._game, seated.before, action, seated.context(now, trial.bench))
        with self.blaming(move):
            self._judge(move, self._runner.run(partial(step, self._game, move.state, action, move.context)))

    def seat_a_tournament(self, size: int) -> None:
        """One table of it, by the steps that the host would take. It is not saved."""
        game, bench = self._game, self.trial.bench
        settings = Settings(betting=False, turn_seconds=game.turn_seconds, tournament=True)
        wallets = tuple(Wallet(FIRST_ID + seat, 0) for seat in range(size))
        state, next_source, streams = State(), 1, dict[int, Stream]()
        for action in seating_actions(game, [wallet.player for wallet in wallets]):
            secrets = Secrets(bench.random_secret(), bench.sealed_secret(), in_use=dict(streams))
            context = Context(FIRST_ID, self.trial.host.now(), next_source, settings, wallets, secrets)
            with self.blaming(Attempt(game, state, action, context)):
                outcome = self._runner.run(partial(step, game, state, action, context))
                if isinstance(outcome, Refusal):
                    refused = f"`{action.verb}` is refused with {outcome.message.name}"
                    raise Finding(f"at a tournament's table of {size}, {refused}", like(fact("refusal")))
            streams |= context.streams_up_to(outcome.next_source)
            state, next_source = State(outcome.state.stored(game)), outcome.next_source

    def shortfall(self) -> tuple[Finding, Attempt | None] | None:
        """What play has yet to reach, with a move that shows why."""
        if shortfall := self.tally.shortfall():
            return shortfall
        if self._game.hidden_hands and not self._secrecy.has_seen_a_hand:
            text = "it says (hands hidden), but no player held a secret in a pile, or in what it hides"
            return Finding(text), None
        return None

    def require_no_shortfall(self) -> None:
        if shortfall := self.shortfall():
            raise BrokenGame(blame(*shortfall, self._game, self._rules))

    def require_balanced_books(self) -> None:
        if faults := self.trial.run(faults_in_the_books(self.trial.host)):
            raise BrokenGame(blame(Finding(f"the audit fails: {faults[0]}"), None, self._game, self._rules))

    @contextmanager
    def blaming(self, move: Attempt | None = None) -> Iterator[None]:
        """Makes whatever goes wrong inside a fault of the rule that is to blame in this move, or the last."""
        try:
            yield
        except BrokenGame:
            raise
        except (RuleError, Finding) as error:
            finding = error if isinstance(error, Finding) else from_error(error)
            raise BrokenGame(blame(finding, move or self._latest, self._game, self._rules)) from None

    def _press(self, move: Input) -> Seen:
        """And answers whatever the button asks."""
        seen = self.trial.press(move.person, move.custom_id)
        if seen.question:
            return self.trial.press(move.person, seen.question.custom_id, move.typed)
        if move.custom_id.startswith("ask-first:") and not seen.refusal and seen.screen.private:
            return self.trial.press(move.person, seen.screen.buttons[0].custom_id)
        return seen

    @contextmanager
    def _following(self, table: Gathering, offered_verb: str = "") -> Iterator[None]:
        """Judges each step that the host takes inside. If the host fails too, they say best why."""
        trial, failure = self.trial, None
        trial.drawn.clear()
        try:
            yield
        except (RulesFailed, RuleError, LookupError, TypeError, ValueError) as error:
            failure = error
        taken, trial.bench.taken = trial.bench.taken, []
        saved = {each.table_id for each in trial.drawn if each.move_id}
        for each in taken:
            self._latest = move = each.attempt
            with self.blaming():
                if isinstance(each.outcome, RuleError):
                    raise each.outcome
                self._judge(move, each.outcome, offered_verb)
                if isinstance(each.outcome, Outcome) and move.context.table_id in saved:
                    check_chips(move, each.outcome, self._nets[move.context.table_id])
                    table.table_id, table.state = move.context.table_id, each.outcome.state
        with self.blaming():
            if isinstance(failure, RuleError):
                raise failure
            if failure:
                raise Finding(f"the bot fails here: {failure!r}")
            if saved and self._latest and not table.state.is_finished:
                self._check_look(table, _concerned(self._latest.action, table.state))

    def _judge(self, move: Attempt, outcome: Outcome | Refusal, offered_verb: str = "") -> None:
        action = move.action
        self._replay(move, outcome)
        check_unattended(move, outcome)
        if isinstance(outcome, Refusal):
            looking = partial(look, self._game, move.state, move.context)
            as_it_stands = self._runner.run(looking) if move.state.facts else None
            check_refusal(self._game, outcome, action.verb, action.player, as_it_stands)
        else:
            concerned = _concerned(action, outcome.state)
            check_table(self._game, outcome.state, concerned)
            check_history(self._game, outcome, concerned[:1])
            if outcome.state.facts.one(ASIDE):
                self._check_aside(move, outcome.state)
        self.tally.note(move, outcome, offered_verb)

    def _check_aside(self, move: Attempt, after: State) -> None:
        command = self._game.commands.get(move.action.verb)
        if command and command.name and not self._game.hidden_hands:
            text = (
                "Discord shows everyone what was typed for a public answer, so a command that is kept private"
            )
            raise Finding(f"{text} needs (hands hidden)", any_of({ASIDE}))
        before = self._runner.run(partial(look, self._game, move.state, move.context))
        public_screen = partial(screen_for, self._game, viewer=EVERYONE, locale=ENGLISH)
        if public_screen(before) != public_screen(after):
            raise Finding("a move that is kept private changes what everyone sees", any_of({ASIDE}))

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
                self._secrecy.check(move, each)

    def _check_look(self, table: Gathering, viewers: Sequence[Player]) -> None:
        """The table as it is drawn later, from its stored facts, is the table that the step drew."""
        trial, game, stepped = self.trial, self._game, table.state
        seated = trial.run(trial.seated(table.table_id, table.people[0]))
        assert self._latest
        context = replace(seated.context(self._latest.context.now), settings=self._latest.context.settings)
        looked = self._runner.run(partial(look, game, seated.before, context))
        if stepped.facts.only(DRAWN) == looked.facts.only(DRAWN):
            return
        lost = [each for each in stepped.facts.only(DRAWN) if each not in looked.facts]
        text = "the table looks different once stored: does it show a fact that `keeps` does not name?"
        # The facts may differ only in ways that no screen shows, such as their order.
        for viewer in (EVERYONE, *viewers):
            if screen_for(game, stepped, viewer, ENGLISH) != screen_for(game, looked, viewer, ENGLISH):
                raise Finding(text, lambda each: each in lost)


def _concerned(action: Action, after: State) -> list[int]:
    """The people who are likeliest to look at the table in private now."""
    players: list[Player] = [action.player, after.facts.one("turn").get("player", action.player)]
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


def check_chips(move: Attempt, outcome: Outcome, nets: Counter[Player]) -> None:
    """`nets` has what each player has won since their last result, and is brought up to date."""
    for transfer in outcome.transfers:
        nets[transfer.source] -= transfer.chips
        nets[transfer.target] += transfer.chips
        clue = like(fact("transfer", reason=transfer.reason))
        if isinstance(transfer.source, int) and not move.context.settings.betting:
            raise Finding("chips are taken though betting is off: the request needs a wager", clue)
        is_in_a_history = isinstance(transfer.source, int) or isinstance(transfer.target, int)
        if is_in_a_history and not move.game.catalogue.has(f"reason-{transfer.reason}"):
            raise Finding(f"the text reason-{transfer.reason} is missing from {ENGLISH}.ftl", clue)
    for result in outcome.results:
        won = nets.pop(result.player, 0)
        on_the_table = sum(claim.chips for claim in outcome.state.claims if claim.player == result.player)
        nets[result.player] = won - result.net
        if result.net not in (won, won + on_the_table):  # a stack may stay there from hand to hand
            text = f"a result says {result.net:+} chips, and the player's transfers come to {won:+}"
            raise Finding(text, like(fact("result", player=result.player)))
