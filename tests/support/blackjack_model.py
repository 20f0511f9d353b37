"""A round of Blackjack again, from its rule book alone, for the shipped rules to be compared with."""

from dataclasses import dataclass

ACE, TEN = 1, 10
MOST_HANDS = 4


def value_of(card):
    return min((card - 1) % 13 + 1, TEN)


def total(values):
    return sum(values) + 10 if ACE in values and sum(values) <= 11 else sum(values)


def is_blackjack(values):
    return sorted(values) == [ACE, TEN]


def against(mine, dealers):
    """What a hand that is no blackjack wins, in stakes."""
    if mine > 21 or mine < dealers <= 21:
        return -1
    return 0 if mine == dealers else 1


@dataclass
class Hand:
    cards: list[int]
    stake: int
    is_split: bool = False
    stands: bool = False

    @property
    def values(self):
        return [value_of(card) for card in self.cards]

    @property
    def is_blackjack(self):
        return is_blackjack(self.values) and not self.is_split

    @property
    def is_open(self):
        is_a_split_ace = self.is_split and self.values[0] == ACE
        return not self.stands and not is_a_split_ace and total(self.values) < 21


class Round:
    def __init__(self, shoe, bets):
        """`bets` are by player, in the order of the seats."""
        self._shoe = iter(shoe)
        self.hands = {player: [Hand([], stake)] for player, stake in bets.items()}
        self.dealer = Hand([], 0)
        for _ in range(2):
            for hand in (*self._all_hands(), self.dealer):
                self._draw(hand)
        if self.dealer.is_blackjack:
            self.stand_all(*bets)

    def moves(self, player):
        hand = self._open_hand(player)
        if hand is None:
            return set()
        if len(hand.cards) > 2:
            return {"hit", "stand"}
        may_split = len(set(hand.values)) == 1 and len(self.hands[player]) < MOST_HANDS
        return {"hit", "stand", "double", *(["split"] if may_split else [])}

    def play(self, player, move):
        hand = self._open_hand(player)
        hand.stands = move in ("stand", "double")
        if move in ("hit", "double"):
            self._draw(hand)
        if move == "double":
            hand.stake *= 2
        if move == "split":
            hand.is_split = True
            self.hands[player].append(Hand([hand.cards.pop()], hand.stake, is_split=True))
            self._draw(hand)
            self._draw(self.hands[player][-1])

    def stand_all(self, *players):
        for player in players:
            for hand in self.hands[player]:
                hand.stands = True

    def finish(self):
        """Plays the dealer's hand, and returns what each player wins."""
        is_contested = any(total(hand.values) <= 21 and not hand.is_blackjack for hand in self._all_hands())
        while is_contested and total(self.dealer.values) < 17:
            self._draw(self.dealer)
        return {player: sum(map(self._winnings, hands)) for player, hands in self.hands.items()}

    def _winnings(self, hand):
        if self.dealer.is_blackjack:
            return 0 if hand.is_blackjack else -hand.stake
        if hand.is_blackjack:
            return hand.stake * 3 // 2
        return hand.stake * against(total(hand.values), total(self.dealer.values))

    def _all_hands(self):
        return [hand for hands in self.hands.values() for hand in hands]

    def _open_hand(self, player):
        return next((hand for hand in self.hands[player] if hand.is_open), None)

    def _draw(self, hand):
        hand.cards.append(next(self._shoe))
