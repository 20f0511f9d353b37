"""Blackjack with a stacked shoe. Cards are written as in `8c 10h`, or by rank alone for any suit."""

from itertools import cycle

from bot.check.trial import Trial
from bot.engine.stream import Stream
from bot.host.core import RefusedByRules
from bot.host.tables.play import play
from bot.host.tables.request import Request
from bot.match.context import EVERYONE
from bot.match.state import Outcome
from bot.match.view import view
from tests.support.decks import SUITS, Stacker, Words, card

DECKS = 6
NAMES = ("Ana", "Ben", "Cy", "Dolores", "Eduardo", "Florentina", "Gus")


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


class Table(Trial):
    """A trial that draws no screens. The players are 1 to 7."""

    def person_at(self, player):
        return [self.person(name) for name in NAMES[:player]][-1]

    def play(self, player, *verbs, **arguments):
        for verb in verbs:
            request = Request(self.game.name, verb, arguments)
            self.run(play(self.host, self.origin(self.person_at(player)), request))

    def hint(self, player):
        try:
            self.play(player, "hint")
        except RefusedByRules as reply:
            return reply.refusal.message
        raise AssertionError("the hint was played as a move")

    def time_out(self):
        self.skip(self.state.deadline - self.host.now())

    def stack(self, *hands, dealer, then=""):
        names = zip(in_order_of_drawing(hands, dealer, then), cycle(SUITS))
        self.bench.restack([name if name[-1] in SUITS else name + suit for name, suit in names])

    def seat(self, count):
        """Player 1 plays a round that wins nothing, and the others sit down meanwhile."""
        self.stack("10 7", dealer="10 7")
        for player in range(1, count + 1):
            self.play(player, "bet", amount=10)
        self.play(1, "stand")

    def deal(self, *hands, dealer, then=""):
        """Each bet is 10."""
        if len(hands) > 1:
            self.seat(len(hands))
        self.stack(*hands, dealer=dealer, then=then)
        for player in range(1, len(hands) + 1):
            self.play(player, "bet", amount=10)

    @property
    def last_attempt(self):
        return self.bench.taken[-1].attempt

    @property
    def outcome(self):
        """Of the latest step that was played."""
        return next(each.outcome for each in reversed(self.bench.taken) if isinstance(each.outcome, Outcome))

    @property
    def state(self):
        return self.outcome.state

    def moves(self, player):
        offered = view(self.game, self.state, EVERYONE).legal
        return {legal.verb for legal in offered if legal.player == player} - {"hint"}

    def hands(self, player):
        """The cards of each, in the order of play."""
        own = [hand for hand in self.state.facts.all("hand") if hand["player"] == player]
        return [hand["cards"] for hand in sorted(own, key=lambda hand: hand["number"])]

    def won(self, player):
        return self.chips(self.person_at(player)) - 1000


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
        self.people += map(self._club.member, NAMES[3:count])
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
