"""What scenarios cannot say of the games against the house: where a button is, and what an option says."""

import re

import pytest

from bot.check.trial import Trial
from bot.playground.terminal.lines import bare

STAKES = re.compile(
    r"(Bet|Van|Repetir|Raise|Double|Doblar|Split|Separar|Rematch|Revancha)\b.*\d|My last bet|Repetir"
)


@pytest.fixture(params=["en-US", "es-ES"])
def locale(request):
    return request.param


@pytest.fixture
def say(locale):
    """Picks the words that go with the language."""
    return lambda english, spanish: english if locale == "en-US" else spanish


@pytest.fixture
def trial(request, games, locale):
    with Trial(games[request.param]) as trial:
        trial.locale = locale
        yield trial


def playing(game):
    return pytest.mark.parametrize("trial", [game], indirect=True)


def send(trial, name, verb, **options):
    seen = trial.send(trial.person(name), f"{trial.game.name} {verb}", options)
    assert not seen.refusal
    return seen.screen


def press(trial, name, screen, label):
    [button] = [each for each in screen.buttons if bare(each.label) == label]
    seen = trial.press(trial.person(name), button.custom_id)
    assert not seen.refusal
    return seen.screen


def pot_lobby(trial, cards):
    trial.bench.restack(cards.split())
    send(trial, "Ana", "pot", ante="20", rounds=1)
    send(trial, "Ben", "join")
    return send(trial, "Ana", "table")


def stakes_in_place_of(label, *screens):
    """Rows are counted from either end, since a chat may hold a message's top or its bottom still."""
    before, after = ([[bare(button.label) for button in row] for row in each.rows] for each in screens)
    [(row, column)] = [(y, x) for y, each in enumerate(before) for x in range(len(each)) if each[x] == label]
    rows = after[row : row + 1] + after[::-1][len(before) - 1 - row :][:1]
    return [each[column] for each in rows if column < len(each) and STAKES.match(each[column])]


def test_no_option_for_chips_gives_a_figure_as_its_example(games, say):
    for game in ("acey", "blackjack", "reddog"):
        assert not re.search(r"\d", games[game].texts(say("en", "es"))("command-bet.amount"))


@playing("blackjack")
@pytest.mark.parametrize("bets", [{"Ana": "50"}, {"Ana": "25"}, {"Ana": "10", "Ben": "50"}])
def test_no_bet_comes_where_hit_or_stand_was(trial, bets, say):
    trial.bench.restack(["10c", "10d", "7c", "7d"])
    for name in bets:
        send(trial, name, "bet", amount="10")
    send(trial, "Ana", "stand")
    trial.bench.restack([*["10c"] * len(bets), "10d", *["9c"] * len(bets), "7d"])
    *_, dealt = (send(trial, name, "bet", amount=bet) for name, bet in bets.items())
    *_, over = (send(trial, name, "stand") for name in bets)
    for label in say(("Hit", "Stand"), ("Pedir", "Plantarse")):
        assert stakes_in_place_of(label, dealt, over) == []


@playing("reddog")
@pytest.mark.parametrize("bet", ["10", "25"])
def test_no_bet_comes_where_red_dogs_stand_was(trial, bet, say):
    trial.bench.restack(["2c", "Kd", "5h"])
    hand, stand = send(trial, "Ana", "bet", amount=bet), say("Stand", "Plantarse")
    assert stakes_in_place_of(stand, hand, press(trial, "Ana", hand, stand)) == []


@playing("acey")
def test_no_bet_comes_where_deal_or_join_was(trial, say):
    trial.bench.restack(["6d", "Js"])
    rest, hand = send(trial, "Ana", "table"), send(trial, "Ana", "deal")
    for label in say(("Deal", "Join"), ("Repartir", "Sentarme")):
        assert stakes_in_place_of(label, rest, hand) == []


@playing("acey")
def test_no_bet_comes_where_start_or_a_call_was(trial, say):
    lobby = pot_lobby(trial, "3c 9d Ac 9h")
    assert stakes_in_place_of(say("Start", "Empezar"), lobby, send(trial, "Ana", "deal")) == []
    ace, called = send(trial, "Ana", "pass"), send(trial, "Ben", "call", choice="low")
    for label in say(("Ace high", "Ace low"), ("As alto", "As bajo")):
        assert stakes_in_place_of(label, ace, called) == []


@playing("acey")
def test_no_rematch_comes_where_the_last_pass_was(trial, say):
    pot_lobby(trial, "3c 9d 3d 9h")
    send(trial, "Ana", "deal")
    turn, over = send(trial, "Ana", "pass"), send(trial, "Ben", "pass")
    assert stakes_in_place_of(say("Pass", "Pasar"), turn, over) == []
