"""Crazy Eights with a stacked deck, in the club's general channel. Cards are written as in `3c 10h Qs`."""

import re

from bot.screens.cards import SUITS

CARD = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")
# None of these is an eight, two, queen or ace. On the 7 of clubs, only the first has anything to play.
CLUBS, DIAMONDS, HEARTS = "3c 4c 5c 6c 9c", "3d 4d 5d 6d 9d", "3h 4h 5h 6h 9h"
LAST_ROW = ["Leave", "History"]  # of a hand


def shown(cards):
    """As a screen has them."""
    return cards.translate({ord(suit[0]): symbol for suit, symbol in SUITS.items()}).split()


def cards_in(answer):
    return set(CARD.findall(" ".join([answer.text, *answer.buttons])))


async def hand_of(member):
    hand = await member("eights hand")
    return set(CARD.findall(hand.text.partition("Your hand:")[2].strip().splitlines()[0]))


class Eights:
    """A move returns the shared table, since its last answer may be the mover's hand."""

    def __init__(self, club, stack):
        self._club, self._stack = club, stack
        self.people = [club.ana, club.ben, club.cy]

    async def start(self, *hands, stock="", ante="0"):
        """Ana sits first, then Ben, Cy and others. The 7 of clubs is turned up.

        The cards that are not named come after `stock`, from the ace of clubs to the king of spades.
        """
        ana, *others = self._first(len(hands))
        await ana("eights open", ante=ante)
        for member in others:
            await member.press(self._club.table(), "Join")
        self._stack(" ".join([*hands, "7c", stock]))
        return await self.move(ana, "deal")

    async def move(self, member, verb, **options):
        before = self._club.table()
        answer = await member(f"eights {verb}", **options)
        after = self._club.table()
        assert after.raw != before.raw, f"refused: {answer}"
        return after

    async def play(self, member, card):
        return await self.move(member, "play", card=card)

    async def draw_and_pass(self, *members):
        for member in members:
            await member("eights draw")
            table = await member("eights pass")
            assert " passes." in table
        return table

    async def run_out_of_stock(self):
        """Six people draw the stock. Then it is Di's turn, and the 7 of clubs is still on top."""
        hands = (CLUBS, DIAMONDS, "2c Ac Ad Ah As", "Kc Ks Kd Kh Jd", "10c 10d 10h 10s Jc", HEARTS)
        stock = "Js 9s 2d 8h 8s Jh Qd Qh 2h Qs Qc 8c 8d 7s 2s 7h 7d 6s 5s 4s 3s"
        await self.start(*hands, stock=stock)
        assert "Stock: 0" in await self.draw_and_pass(*(self.people * 4)[:21])
        return self.people

    def _first(self, count):
        self.people += map(self._club.member, ("Di", "Ed", "Flo")[: max(count - 3, 0)])
        return self.people[:count]
