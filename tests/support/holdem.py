"""Texas Hold'em through `step`, with the table kept in memory. People are 1, 2, 3 and so on."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

from bot.engine.stream import Stream
from bot.facts import Facts
from bot.games import load_games
from bot.match.context import ESCROW, EVERYONE, NOBODY, TIMEOUT, Action, Context, Secrets, Settings, Wallet
from bot.match.state import Refusal, State
from bot.match.step import look, step
from bot.match.view import view
from tests.support.decks import Words, card, words_for

WALLET = 10_000
SETTINGS = Settings(1, 10**12, 10**12, betting=True, gifts=True, turn_seconds=60)
# Pairs from aces down, none of which this board helps.
PAIRS = ["As Ah", "Ks Kh", "Qs Qh", "Js Jh", "10s 10h", "8s 8h", "6s 6h", "5s 5h", "Ac 4d", "Kc 4h"]
DRY_BOARD = "2c 2d 7c 9d 3s"


@cache
def rules(name="holdem", *folders):
    game = load_games(folders)[name]
    return game, game.program.build()


class Rigged(Secrets):
    """Its `cut` names the cards that are to come first."""

    def for_source(self, earlier):
        cards = [card(name) for name in self.cut.split()]
        assert len(cards) == len(set(cards)), "a card is named twice"
        return Words(words_for(cards))


class Refused(AssertionError):
    def __init__(self, message):
        super().__init__(message)
        self.said = {"is": message.name, **message.details}


class Table:
    def __init__(self, seed=0, game=()):
        """`game` is another one's name, and the folder that it is in if it is from outside."""
        self.game, self.environment = rules(*game)
        self.state, self.now, self.settings = State(), 1_800_000_000, SETTINGS
        self.won = Counter()
        """What each wallet has gained."""
        self.results, self.breaks = {}, set()
        self.chance, self._next_source = Random(seed), 1

    # Playing

    def context(self, player=NOBODY, deck=None):
        people = sorted(self.state.people | ({player} - {NOBODY}))
        wallets = [
            Wallet(each, WALLET + self.won[each], self.now + 3600 if each in self.breaks else 0)
            for each in people
        ]
        random, sealed = (self.chance.randbytes(32).hex() for _ in range(2))
        in_use = {source.number: Stream(sealed) for source in self.state.sources}  # shuffled already
        secrets = Rigged(random, sealed, deck, in_use) if deck else Secrets(random, sealed, "", in_use)
        return Context(1, self.now, self._next_source, self.settings, tuple(wallets), secrets)

    def action(self, player, verb, percent=0, **arguments):
        defaults = self.game.commands[verb].defaults if verb != TIMEOUT else {}
        return Action(verb, player, defaults | arguments, is_all=percent == 100, typed_percent=percent)

    def do(self, player, verb, deck=None, **arguments):
        return self.take(self.action(player, verb, **arguments), deck)

    def take(self, action, deck=None):
        stored = State(self.state.stored(self.game))
        outcome = step(self.game, stored, action, self.context(action.player, deck), self.environment)
        if isinstance(outcome, Refusal):
            raise Refused(outcome.message)
        self.state, self._next_source = outcome.state, outcome.next_source
        for transfer in outcome.transfers:
            self.won[transfer.source] -= transfer.chips
            self.won[transfer.target] += transfer.chips
        del self.won[ESCROW]
        self.results |= {result.player: (result.place, result.net) for result in outcome.results}
        return self

    def refusal(self, player, verb, **arguments):
        try:
            self.do(player, verb, **arguments)
        except Refused as refused:
            return refused.said
        raise AssertionError(f"{verb} was accepted")

    def play(self, moves):
        """Each is made by whoever has the turn: `fold`, `check`, `call`, `all`, or an amount to raise to."""
        for move in moves.split():
            if move == "all":
                self.do(self.turn, "raise", to=1, percent=100)
            elif move.isdigit():
                self.do(self.turn, "raise", to=int(move))
            else:
                self.do(self.turn, move)
        return self

    def deal(self, *hands, board=DRY_BOARD):
        """The hands go to the players from the left of the button."""
        dealer = min(self.state.seated_people)
        return self.do(dealer, "deal", deck=" ".join([*hands, board]) if hands else None)

    def time_out(self, deck=None):
        self.now = self.state.deadline
        return self.do(NOBODY, TIMEOUT, deck)

    def restack(self, *chips):
        """Between hands, as if earlier ones had left the seats with these chips."""
        stacks = dict(zip(self.stacks, chips, strict=True))
        changed = {"stack", "claim"} if self.fact("cash-table") else {"stack"}
        return self._edit(lambda each: {"chips": stacks[each["player"]]} if each["is"] in changed else {})

    def set_hand(self, **slots):
        return self._edit(lambda each: slots if each["is"] == "hand" else {})

    def _edit(self, changes):
        self.state = State(Facts({**each, **changes(each)} for each in self.state.facts))
        return self

    # Looking

    def fact(self, template):
        return self.state.facts.one(template)

    def by_player(self, template, slot):
        facts = sorted(self.state.facts.all(template), key=lambda each: each.get("order", 0))
        return {each["player"]: each[slot] for each in facts}

    def look(self):
        """As it is drawn later, with the settings and the breaks of the moment."""
        self.state = look(self.game, State(self.state.stored(self.game)), self.context(), self.environment)
        return self

    def seen_by(self, viewer=EVERYONE):
        return view(self.game, self.state, viewer)

    @property
    def turn(self):
        return self.fact("turn").get("player")

    @property
    def stacks(self):
        return self.by_player("stack", "chips")

    @property
    def bets(self):
        return self.by_player("stack", "bet")

    @property
    def claims(self):
        return self.by_player("claim", "chips")

    @property
    def board(self):
        return self.fact("hand")["board"]

    @property
    def verbs(self):
        """Those that play the turn."""
        own = {legal["verb"] for legal in self.state.facts.all("legal") if legal["player"] == self.turn}
        return own - {"leave"}

    @property
    def to_call(self):
        labels = [legal["label"] for legal in self.state.facts.all("legal") if legal["verb"] == "call"]
        return labels[0][-1] if labels else 0

    @property
    def raises(self):
        """The smallest and the largest, or None."""
        ranges = (legal["range"] for legal in self.state.facts.all("legal"))
        return next((tuple(each[1:]) for each in ranges if each), None)

    def change_settings(self, **changes):
        self.settings = replace(self.settings, **changes)
        return self


def cash_table(*stacks, blind=10, seed=0):
    """Before the first deal, which gives player 1 the button."""
    table = Table(seed).do(1, "open", blind=blind)
    for player in range(2, len(stacks) + 1):
        table.do(player, "join")
    return table.restack(*stacks)


def tournament(entrants, *hands, entry=100):
    """In its first hand, where player 1 has the button."""
    table = Table().do(1, "tournament", entry=entry)
    for player in range(2, entrants + 1):
        table.do(player, "join")
    return table.deal(*hands)
