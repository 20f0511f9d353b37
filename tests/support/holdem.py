"""One hand of Texas Hold'em on hand-made stacks, by bare calls of `step`. People are 1, 2, 3 and so on.

Nothing is paid and no time passes here: what happens round a hand is in the scenarios, and on a `Trial`.
"""

from functools import cache
from random import Random

from bot.engine.stream import Stream
from bot.facts import Facts, fact
from bot.games import load_games
from bot.match.context import Action, Context, Secrets, Settings, Stack, Wallet
from bot.match.state import Outcome, State
from bot.match.step import step
from tests.support.decks import card

BLIND = 10
# Pairs from aces down, none of which this board helps.
PAIRS = ["As Ah", "Ks Kh", "Qs Qh", "Js Jh", "10s 10h", "8s 8h", "6s 6h", "5s 5h", "Ac 4d", "Kc 4h"]
DRY_BOARD = "2c 2d 7c 9d 3s"


@cache
def rules():
    game = load_games()["holdem"]
    return game, game.program.build()


def action(player, verb, **arguments):
    return Action(verb, player, rules()[0].commands[verb].defaults | arguments)


def seated(stacks, button=0, blind=BLIND):
    """A cash table before a deal, with these chips for each player. The button moves on from that seat."""
    is_practice = any(isinstance(player, str) for player in stacks)
    facts = [
        fact("cash-table", blind=blind, computers=int(is_practice)),
        fact("hand", blind=blind, button=button),
    ]
    for order, (player, chips) in enumerate(stacks.items(), 1):
        facts += [fact("seat", player=player, order=order)]
        facts += [fact("stack", player=player, order=order, chips=chips)]
        facts += [] if is_practice else [fact("claim", player=player, chips=chips)]
    return State(Facts(facts))


class Hand:
    def __init__(self, state, chance=None, cards=""):
        """`cards` are drawn first: two for each player from the left of the button, and then the board."""
        self.state, self._chance = state, chance or Random(0)
        self._stack = Stack(tuple(map(card, cards.split())))

    def context(self):
        wallets = tuple(Wallet(each, 0) for each in sorted(self.state.people))
        random, sealed = (self._chance.randbytes(32).hex() for _ in range(2))
        in_use = {source.number: Stream(sealed) for source in self.state.sources}  # shuffled already
        secrets = Secrets(random, sealed, "", in_use)
        return Context(1, 0, len(in_use) + 1, Settings(turn_seconds=60), wallets, secrets, stack=self._stack)

    def arguments(self, move):
        """Those of `step`."""
        game, environment = rules()
        return game, State(self.state.stored(game)), move, self.context(), environment

    def take(self, move):
        outcome = step(*self.arguments(move))
        assert isinstance(outcome, Outcome), outcome
        self.state, self._stack = outcome.state, outcome.stack
        return self

    def deal(self):
        return self.take(action(1, "deal"))

    def play(self, moves):
        """Each is made by whoever has the turn: `fold`, `check`, `call`, `all`, or an amount to raise to."""
        for move in moves.split():
            if move == "all":
                move = str(self.raises[1]) if self.raises else "call"
            self.take(action(self.turn, "raise", to=int(move)) if move.isdigit() else action(self.turn, move))
        return self

    @property
    def turn(self):
        return self.state.facts.one("turn").get("player")

    @property
    def stacks(self):
        """Of those who have chips, or a hand to play."""
        stacks = self.state.facts.all("stack")
        return {each["player"]: each["chips"] for each in stacks if each["chips"] or each["state"] != "out"}

    @property
    def bets(self):
        return {each["player"]: each["bet"] for each in self.state.facts.all("stack")}

    @property
    def board(self):
        return self.state.facts.one("hand")["board"]

    @property
    def verbs(self):
        """Those that play the turn."""
        own = {legal["verb"] for legal in self.state.facts.all("legal") if legal["player"] == self.turn}
        return own - {"leave", "ahead", "sitout", "topup"}

    @property
    def to_call(self):
        labels = [legal["label"] for legal in self.state.facts.all("legal") if legal["verb"] == "call"]
        return labels[0][-1] if labels else 0

    @property
    def raises(self):
        """The smallest and the largest, or None."""
        ranges = (legal["range"] for legal in self.state.facts.all("legal"))
        return next((tuple(each[1:]) for each in ranges if each), None)


def dealt(stacks, *hands, board=DRY_BOARD, chance=None):
    """Player 1 has the button, and the hands go round from player 2. With none, all is left to chance."""
    cards = " ".join([*hands, board]) if hands else ""
    return Hand(seated(dict(enumerate(stacks, 1))), chance, cards).deal()
