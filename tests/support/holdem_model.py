"""Plays a random hand of Hold'em through the rules and through PokerKit, comparing them at every move."""

import warnings
from collections import Counter
from random import Random

from pokerkit import Automation, Mode, NoLimitTexasHoldem, StandardHighHand

from bot.screens.cards import typed_symbol
from tests.support.holdem import BLIND, dealt

BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
AUTOMATIONS = tuple(each for each in Automation if each not in BY_HAND)
AGREED = "agreed"
SHORT_BLIND = "set aside: the big blind is all in for less"
FIRST_SHORT_ALL_IN = "set aside: a limper or checker faces a first, short all-in"
CLOSED_AGAIN = "set aside: a short all-in follows others that came to a full raise"
MERGED_POTS = "set aside: side pots with the same winners have odd chips"


def names(cards):
    return "".join(typed_symbol(card).replace("10", "T") for card in cards)


class Model:
    """PokerKit's copy of a hand that the table has just dealt. `stacks` are from before the blinds."""

    def __init__(self, table, stacks):
        [source] = table.state.sources
        deck = list(source.drawn)
        deck += next(pile["items"] for pile in table.state.facts.all("pile") if pile["name"] == "deck")
        count = len(stacks)
        self.players = [*range(2, count + 1), 1]  # from the left of the button, as PokerKit has them
        self.holes = [deck[2 * seat : 2 * seat + 2] for seat in range(count)]
        self.board = deck[2 * count : 2 * count + 5]
        chips = [stacks[player - 1] for player in self.players]
        self.state = NoLimitTexasHoldem.create_state(
            AUTOMATIONS, True, 0, (BLIND // 2, BLIND), BLIND, chips, count, mode=Mode.TOURNAMENT
        )
        self.staked, self.folded = list(self.state.bets), set()
        for hole in self.holes:
            self.state.deal_hole(names(hole))
        self._run_on()

    def play(self, move):
        state, seat = self.state, self.state.actor_index
        if move == "fold":
            self.folded.add(seat)
            state.fold()
        elif move in ("check", "call"):
            self.staked[seat] += state.check_or_call().amount
        else:
            self.staked[seat] += int(move) - state.bets[seat]
            state.complete_bet_or_raise_to(int(move))
        self._run_on()

    def _run_on(self):
        state = self.state
        while state.status:
            if state.can_burn_card("??"):
                state.burn_card("??")
            elif state.can_deal_board():
                shown = len(state.board_cards)
                state.deal_board(names(self.board[shown : max(3, shown + 1)]))
            elif self._has_no_choice():
                state.check_or_call()
            else:
                return

    def _has_no_choice(self):
        """PokerKit may ask for a check from the one player with chips left, which changes nothing."""
        state = self.state
        with_chips = [seat for seat in state.player_indices if state.statuses[seat] and state.stacks[seat]]
        return len(with_chips) == 1 and state.checking_or_calling_amount == 0

    @property
    def turn(self):
        return self.players[self.state.actor_index] if self.state.status else None

    @property
    def to_call(self):
        return self.state.checking_or_calling_amount

    @property
    def raises(self):
        state = self.state
        if not state.can_complete_bet_or_raise_to():
            return None
        return (
            state.min_completion_betting_or_raising_to_amount,
            state.max_completion_betting_or_raising_to_amount,
        )

    @property
    def stacks(self):
        return {player: chips for player, chips in zip(self.players, self.state.stacks, strict=True) if chips}

    def faces_a_first_short_all_in(self, acted):
        """The player has acted in this round, and all that has been raised since is less than a big blind."""
        return (
            self.turn in acted and 0 < self.state.completion_betting_or_raising_amount < BLIND > self.to_call
        )

    def has_closed_the_betting_again(self):
        """The player faces a full raise since they acted; PokerKit counts only the latest short all-ins."""
        full_raise = self.state.completion_betting_or_raising_amount
        return 0 < sum(self.state.consecutive_short_all_in_amounts) < full_raise <= self.to_call

    def merges_odd_chips(self):
        """Whether pots that the same players split have enough odd chips between them to go round."""
        live = [seat for seat in range(len(self.players)) if seat not in self.folded]
        hands = {
            seat: StandardHighHand.from_game(names(self.holes[seat]), names(self.board)) for seat in live
        }
        odd_chips, floor = Counter(), 0
        for cap in sorted({self.staked[seat] for seat in live}):
            best = max(hands[seat] for seat in live if self.staked[seat] >= cap)
            winners = tuple(seat for seat in live if self.staked[seat] >= cap and hands[seat] == best)
            odd_chips[winners] += sum(min(each, cap) - min(each, floor) for each in self.staked) % len(
                winners
            )
            floor = cap
        return any(chips >= len(winners) for winners, chips in odd_chips.items())


def random_table(chance):
    """Dealt, with 2 to 10 unequal stacks, of which many are short."""
    count = chance.randint(2, 10)
    stacks = [chance.randint(1, chance.choice([40, 150, 150, 1000, 1000])) for _ in range(count)]
    return dealt(stacks, chance=chance), stacks


def random_move(table, chance):
    moves = {"call": 5, "fold": 3} if table.to_call else {"check": 6}
    if table.raises:
        least, most = table.raises
        for amount, weight in ((least, 1), (most, 0.7), (chance.randint(least, min(most, 3 * least)), 1)):
            moves[str(amount)] = weight
    return chance.choices(list(moves), list(moves.values()))[0]


def compare_hand(seed):
    """Fails at any difference but the known ones, and says which of those set the hand aside."""
    chance = Random(seed)
    table, stacks = random_table(chance)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of cards that PokerKit's own shuffle would not have dealt next
        model = Model(table, stacks)
        big_blind = 2 if len(stacks) == 2 else 3
        if stacks[big_blind - 1] < BLIND:
            return SHORT_BLIND
        acted, board = set(), []
        while model.turn:
            where = f"seed {seed}, stacks {stacks}, bets {table.bets}, player {model.turn}"
            assert (table.turn, table.to_call) == (model.turn, model.to_call), where
            if table.board != board:
                acted, board = set(), table.board
            if model.raises and not table.raises and model.faces_a_first_short_all_in(acted):
                return FIRST_SHORT_ALL_IN
            if table.raises and not model.raises and model.has_closed_the_betting_again():
                return CLOSED_AGAIN
            assert table.raises == model.raises, f"{where}: {table.raises} against {model.raises}"
            assert table.verbs == {"fold", "call" if model.to_call else "check"} | (
                {"raise"} if model.raises else set()
            ), where
            acted.add(table.turn)
            move = random_move(table, chance)
            table.play(move)
            model.play(move)
    assert table.turn is None, f"seed {seed}: PokerKit's hand is over"
    if table.stacks != model.stacks and model.merges_odd_chips():
        return MERGED_POTS
    assert table.stacks == model.stacks, f"seed {seed}: {table.stacks} against {model.stacks}"
    return AGREED
