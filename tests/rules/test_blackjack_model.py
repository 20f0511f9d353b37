"""The shipped Blackjack against a model that shares no code with it, and the figures that the model gives."""

import random
from collections import Counter, defaultdict

import pytest

from tests.docs.test_fair_deals import FULL_DECK, shoe_from_the_manual
from tests.support.blackjack import Table
from tests.support.blackjack_model import Round, is_blackjack, total
from tests.support.blackjack_odds import (
    BUST,
    TWO_CARDS,
    VALUES,
    Odds,
    chance_of_hand,
    dealers_totals,
    moves_for,
    no_blackjack,
)

# Far more splits than anyone would make, so that four hands are common.
LIKING = {"hit": 4, "stand": 3, "double": 2, "split": 40}


def play_a_round(table, chance):
    """Players move in any order, and now and then one leaves or time runs out. Returns what happened."""
    seen = Counter()
    bets = {player: chance.randint(1, 100) for player in range(1, chance.randint(1, 7) + 1)}
    table.seat(len(bets))
    for player in chance.sample(list(bets), len(bets)):
        table.play(player, "bet", amount=bets[player])
    secret = table.last_attempt.context.secrets.sealed
    model = Round([FULL_DECK.index(name) + 1 for name in shoe_from_the_manual(secret, 6, 150)], bets)

    while to_move := [player for player in bets if model.moves(player)]:
        assert [table.moves(player) for player in bets] == [model.moves(player) for player in bets]
        player = chance.choice(to_move)
        moves = sorted(model.moves(player))
        [move] = chance.choices([*moves, "leave", "timeout"], [*map(LIKING.get, moves), 0.2, 0.1])
        seen[move] += 1
        if move == "timeout":
            table.time_out()
            model.stand_all(*bets)
        elif move == "leave":
            table.play(player, move)
            model.stand_all(player)
        else:
            table.play(player, move)
            model.play(player, move)

    winnings = model.finish()
    for player, hands in model.hands.items():
        assert table.hands(player) == [hand.cards for hand in hands]
        seen[f"{len(hands)} hands"] += 1
    assert table.state.facts.one("dealer")["cards"] == model.dealer.cards
    assert {player: table.won(player) for player in bets} == winnings
    assert {result.player: result.net for result in table.outcome.results} == winnings
    return seen


@pytest.mark.parametrize("seeds", [range(11), pytest.param(range(11, 100), marks=pytest.mark.long)])
def test_seeded_rounds_agree_card_for_card(games, seeds):
    seen = Counter()
    for seed in seeds:
        with Table(games["blackjack"], seed) as table:
            seen += play_a_round(table, random.Random(seed))
    assert seen.keys() >= {*LIKING, "leave", "timeout", "3 hands", "4 hands"}


def test_the_model_gives_the_published_chances_of_the_dealer_busting():
    published = [11.55, 35.35, 37.42, 39.58, 41.84, 42.28, 26.19, 24.37, 22.92, 21.25]
    assert [round(100 * dealers_totals(up)[BUST], 2) for up in VALUES] == published


def test_always_standing_loses_15_97_percent():
    assert round(100 * Odds(lambda *_: ["stand"]).of_the_game(), 2) == -15.97


def written(*values):
    return " ".join("A" if value == 1 else str(value) for value in values)


def cell(hand, up, moves):
    """Where a hand is in a chart of basic strategy, and whether it may double there."""
    if "split" in moves:
        return "pair", hand[0], up, True
    return "hard" if total(hand) == sum(hand) else "soft", total(hand), up, "double" in moves


@pytest.fixture(scope="module")
def hints(games):
    """What the shipped hint says to every deal, for a player who can stake more and for one who cannot."""
    found = {}
    for hand in (each for each in TWO_CARDS if not is_blackjack(each)):
        for up in VALUES:
            with Table(games["blackjack"]) as table:
                table.deal(written(*hand), dealer=written(up, 7))
                found[hand, up, moves_for(hand)] = table.hint(1)
                table.set_wallet(table.person_at(1), 9)
                found[hand, up, ("hit", "stand")] = table.hint(1)
    return found


@pytest.fixture(scope="module")
def chart(games, hints):
    """The move that each hint names in bold."""
    moves = defaultdict(set)
    for deal, hint in hints.items():
        text = games["blackjack"].texts("en")(hint.name, **{**hint.details, "cards": ""})
        moves[cell(*deal)].add(text.split("**")[1])
    assert {len(each) for each in moves.values()} == {1}
    return {place: move for place, (move,) in moves.items()}


@pytest.fixture(scope="module")
def following_hints(chart):
    def strategy(hand, up, moves):
        # Only a pair makes a hard 4 or 20 or a soft 12, and after a split it is looked up by that total.
        return [chart.get(cell(hand, up, moves)) or chart[cell(hand, up, ("hit", "stand"))]]

    return Odds(strategy)


@pytest.mark.long
def test_every_cell_of_the_hint_is_the_best_move_for_the_hands_that_it_covers(hints, chart, following_hints):
    worths = defaultdict(Counter)
    for hand, up, moves in hints:
        for move in moves:
            worth = following_hints.of_move(move, hand, up)
            worths[cell(hand, up, moves)][move] += chance_of_hand(hand, up) * worth
    assert len(chart) == 10 * (
        (15 + 8 + 10) + (17 + 9)
    )  # hard, soft and pairs; then those that cannot double
    assert chart == {place: max(moves, key=moves.get) for place, moves in worths.items()}


@pytest.mark.long
def test_the_hint_quotes_the_dealers_chance_of_busting_once_a_blackjack_is_ruled_out(hints):
    quoted = {(up, hint.details["percent"]) for (_, up, _), hint in hints.items()}
    assert quoted == {(up, round(100 * dealers_totals(up)[BUST] / no_blackjack(up, ()))) for up in VALUES}


@pytest.mark.long
def test_following_every_hint_loses_0_41_percent(following_hints):
    assert round(100 * following_hints.of_the_game(), 2) == -0.41


@pytest.mark.long
def test_the_best_play_of_every_hand_card_by_card_mints_no_chips():
    assert round(100 * Odds(lambda hand, up, moves: moves).of_the_game(), 2) == -0.40
