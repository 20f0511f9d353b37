"""Blackjack with a stacked shoe. Cards are written as in `8c 10h`, or by rank alone for any suit."""

from dataclasses import replace
from functools import cache

from bot.engine.stream import Stream
from bot.match.context import EVERYONE, NOBODY, TIMEOUT, Action, Wallet
from bot.match.state import Refusal, State
from bot.match.step import step
from bot.match.view import view
from tests.support.decks import SUITS, Stacker, Words, card
from tests.support.small_games import SETTINGS, context

DECKS = 6


def in_order_of_drawing(hands, dealer, then):
    firsts, seconds = zip(*(each.split() for each in (*hands, dealer)), strict=True)
    return [*firsts, *seconds, *then.split()]


def stacked_shoe(hands, dealer, then=""):
    """The stream that deals these hands, and `dealer` with the up card first, and `then` draws the rest."""
    shoe, words = [each for each in range(1, 53) for _ in range(DECKS)], []
    for name in in_order_of_drawing(hands, dealer, then):
        wanted = [card(name)] if name[-1] in SUITS else [card(name + suit) for suit in SUITS]
        words.append(shoe.index(next(each for each in wanted if each in shoe)))
        del shoe[words[-1]]
    return Words(words)


class OneShoe:
    """Stands in for `Secrets`."""

    def __init__(self, stream):
        self._stream = stream
        self.in_use = dict.fromkeys(range(1, 100), stream)

    def for_source(self, earlier):
        return self._stream


@cache
def environment_for(game):
    return game.program.build()


class Table:
    """The rules alone, with no host. The players are 1 to 8, and each starts with 1,000 chips."""

    def __init__(self, game):
        self._game, self._environment = game, environment_for(game)
        self.state, self.now, self.settings = State(), 0, SETTINGS
        self.wallets = {player: Wallet(player, 1000) for player in range(1, 9)}
        self.outcome, self._next_source = None, 1
        self.stack("10 9", dealer="10 7")

    def stack(self, *hands, dealer, then=""):
        self.secrets = OneShoe(stacked_shoe(hands, dealer, then))

    def arguments(self, action):
        """For `step`."""
        people = self.state.people | {action.player}
        known = context(
            now=self.now,
            next_source=self._next_source,
            settings=self.settings,
            wallets=tuple(wallet for player, wallet in self.wallets.items() if player in people),
            secrets=self.secrets,
        )
        return self._game, State(self.state.stored(self._game)), action, known, self._environment

    def answer(self, player, verb, stage=0, **arguments):
        """The message of a refusal or a reply, or None if the action was played."""
        outcome = step(*self.arguments(Action(verb, player, arguments, stage)))
        if isinstance(outcome, Refusal):
            return outcome.message
        self.outcome, self.state, self._next_source = outcome, outcome.state, outcome.next_source
        for transfer in outcome.transfers:
            self._credit(transfer.source, -transfer.chips)
            self._credit(transfer.target, transfer.chips)
        return None

    def refusal(self, player, verb, **arguments):
        return self.answer(player, verb, **arguments).name

    def play(self, player, *verbs, **arguments):
        for verb in verbs:
            refusal = self.answer(player, verb, **arguments)
            assert refusal is None, refusal

    def time_out(self):
        self.now = self.state.deadline
        self.play(NOBODY, TIMEOUT)

    def seat(self, count):
        """Player 1 plays a round that wins nothing, and the others sit down meanwhile."""
        self.stack("10 7", dealer="10 7")
        self.play(1, "bet", amount=10)
        for player in range(2, count + 1):
            self.play(player, "bet", amount=10)
        self.play(1, "stand")

    def deal(self, *hands, dealer, then="", bet=10):
        if len(hands) > max(1, len(self.state.seated)):
            self.seat(len(hands))
        self.stack(*hands, dealer=dealer, then=then)
        for player in range(1, len(hands) + 1):
            self.play(player, "bet", amount=bet)

    def moves(self, player):
        offered = view(self._game, self.state, EVERYONE).legal
        return {legal.verb for legal in offered if legal.player == player} - {"hint"}

    def hands(self, player):
        """The cards of each, in the order of play."""
        own = [hand for hand in self.state.facts.all("hand") if hand["player"] == player]
        return [hand["cards"] for hand in sorted(own, key=lambda hand: hand["number"])]

    @property
    def dealers_cards(self):
        return self.state.facts.one("dealer")["cards"]

    def won(self, player=1):
        """A stake counts as lost until it is paid."""
        return self.wallets[player].chips - 1000

    def _credit(self, account, chips):
        if account in self.wallets:
            self.wallets[account] = replace(self.wallets[account], chips=self.wallets[account].chips + chips)


class Shoes(Stacker):
    """Each call of `stack_shoe` rigs the next secret that the bot uses."""

    def __init__(self, monkeypatch):
        super().__init__(Stream.words)
        monkeypatch.setattr(Stream, "words", lambda *arguments: self.words(*arguments))

    def stack_shoe(self, *hands, dealer, then=""):
        self._waiting.append(stacked_shoe(hands, dealer, then))


class Blackjack(Shoes):
    """The table in the club's general channel."""

    def __init__(self, club, monkeypatch):
        super().__init__(monkeypatch)
        self._club = club
        self.people = [club.ana, club.ben, club.cy]

    async def seat(self, count):
        """Ana plays a round that wins nothing, and the others sit down meanwhile."""
        self.people += map(
            self._club.member, ("Dolores", "Eduardo", "Florentina", "Gus")[: max(count - 3, 0)]
        )
        self.stack_shoe("10 7", dealer="10 7")
        for member in self.people[:count]:
            await member("blackjack bet", amount="10")
        return await self.people[0]("blackjack stand")

    async def deal(self, *hands, dealer, then="", bet="10"):
        """The first round at the table. Ana has the first hand, Ben the second and Cy the third."""
        if len(hands) > 1:
            await self.seat(len(hands))
        self.stack_shoe(*hands, dealer=dealer, then=then)
        for member in self.people[: len(hands)]:
            table = await member("blackjack bet", amount=bet)
        return table

    async def full_table(self):
        """Seven players in mid-round, with a split, a double, a bust and a blackjack."""
        hands = ("8s 8d", "Kh 6c", "As Qd", "6h 5s", "10d 9c", "Ah 6d", "4c 3h")
        await self.deal(*hands, dealer="6s Jd", then="Qc 3c 9h 10s 5d 2h", bet="50")
        ana, ben, _, dolores, eduardo, _, gus = self.people
        moves = [(ana, "split"), (ana, "stand"), (ben, "hit"), (dolores, "double"), (eduardo, "stand")]
        for member, verb in moves:
            await member(f"blackjack {verb}")
        return await gus("blackjack hit")

    async def finish_full_table(self):
        ana, *_, florentina, gus = self.people
        for member in (ana, florentina, gus):
            table = await member("blackjack stand")
        return table
