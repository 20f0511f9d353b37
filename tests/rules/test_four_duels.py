"""Four in a Row: the challenge, the stake and the clock, as the library's duels give them."""

from dataclasses import replace

import pytest

from bot.match.context import NOBODY, TIMEOUT, Action, Wallet
from bot.match.state import Refusal, State
from bot.match.step import step
from tests.support import four
from tests.support.four import BLUE, DRAWN_GAME, YELLOW

STRANGER = 3


class Duel:
    """One table, with what the host would keep for it. Blue challenges."""

    def __init__(self):
        self.state, self.chips = State(), dict.fromkeys((BLUE, YELLOW, STRANGER), 1000)
        self.settings, self.on_a_break = four.context().settings, None

    def send(self, player, verb, **arguments):
        """Returns the name of the refusal, if there is one."""
        game, environment = four.rules()
        wallets = tuple(
            Wallet(each, chips, int(each == self.on_a_break)) for each, chips in self.chips.items()
        )
        context = replace(four.context(), settings=self.settings, wallets=wallets)
        defaults = {} if verb == TIMEOUT else game.commands[verb].defaults
        outcome = step(game, self.state, Action(verb, player, defaults | arguments), context, environment)
        if isinstance(outcome, Refusal):
            return outcome.message.name
        self.state = State(outcome.state.stored(game))
        for transfer in outcome.transfers:
            for account, change in ((transfer.source, -transfer.chips), (transfer.target, transfer.chips)):
                if account in self.chips:
                    self.chips[account] += change
        return None

    def begin(self, columns=""):
        assert self.send(BLUE, "challenge", opponent=YELLOW, stake=100) is None
        assert self.send(YELLOW, "accept") is None
        self.drop(columns)

    def drop(self, columns):
        for column in columns:
            assert self.send(self.state.facts.one("turn")["player"], "drop", column=int(column)) is None

    def ended(self):
        """How, and with what chips for blue and yellow."""
        assert self.state.is_finished
        return self.state.facts.one("ending")["how"], self.chips[BLUE], self.chips[YELLOW]


@pytest.fixture
def duel():
    return Duel()


def test_the_winner_takes_both_stakes(duel):
    duel.begin("1212121")
    assert duel.ended() == ("four-in-a-row", 1100, 900)


def test_a_draw_returns_the_stakes(duel):
    duel.begin(DRAWN_GAME)
    assert duel.ended() == ("drawn", 1000, 1000)


@pytest.mark.parametrize(("columns", "chips"), [("44", (900, 1100)), ("444", (1100, 900))])
def test_whoever_runs_out_of_time_loses(duel, columns, chips):
    duel.begin(columns)
    assert duel.state.deadline == 180
    duel.send(NOBODY, TIMEOUT)
    assert duel.ended() == ("out-of-time", *chips)


def test_resigning_loses_even_out_of_turn(duel):
    duel.begin("44")
    duel.send(YELLOW, "leave")
    assert duel.ended() == ("resigned", 1100, 900)


@pytest.mark.parametrize("columns", ["", "4"])
@pytest.mark.parametrize(("player", "verb"), [(BLUE, "leave"), (YELLOW, "leave"), (NOBODY, TIMEOUT)])
def test_a_game_given_up_before_both_have_moved_is_void(duel, columns, player, verb):
    duel.begin(columns)
    duel.send(player, verb)
    assert duel.ended() == ("void", 1000, 1000)
    assert duel.state.facts.all("result") == []


@pytest.mark.parametrize(
    ("opponent", "player", "verb", "how"),
    [
        (YELLOW, YELLOW, "leave", "declined"),
        (YELLOW, BLUE, "leave", "withdrawn"),
        (YELLOW, NOBODY, TIMEOUT, "unanswered"),
        (0, BLUE, "leave", "withdrawn"),
        (0, NOBODY, TIMEOUT, "unanswered"),
    ],
)
def test_a_challenge_holds_the_stake_for_five_minutes_and_returns_it(duel, opponent, player, verb, how):
    duel.send(BLUE, "challenge", opponent=opponent, stake=100)
    assert (duel.state.deadline, duel.chips[BLUE]) == (300, 900)
    duel.send(player, verb)
    assert duel.ended() == (how, 1000, 1000)


def test_only_the_invited_answer_a_challenge(duel):
    duel.send(BLUE, "challenge", opponent=YELLOW)
    assert duel.send(STRANGER, "accept") == duel.send(BLUE, "accept") == "no-not-invited"
    assert duel.send(STRANGER, "leave") == "no-not-playing"


def test_challenging_back_accepts_only_for_the_same_stake(duel):
    duel.send(BLUE, "challenge", opponent=YELLOW, stake=100)
    assert duel.send(YELLOW, "challenge", opponent=BLUE, stake=5) == "no-other-stake"
    duel.send(YELLOW, "challenge", opponent=BLUE, stake=100)
    assert (duel.state.in_play, duel.chips[YELLOW]) == (True, 900)


def test_nobody_challenges_themselves_or_resigns_without_a_game(duel):
    assert duel.send(BLUE, "challenge", opponent=BLUE) == "no-own-opponent"
    assert duel.send(BLUE, "leave") == "no-no-table"


def test_anyone_else_may_accept_an_open_challenge_but_not_call_it_off(duel):
    duel.send(BLUE, "challenge", stake=100)
    assert duel.send(BLUE, "accept") == "no-own-challenge"
    assert duel.send(BLUE, "challenge") == "no-challenge-pending"
    assert duel.send(STRANGER, "leave") == "no-not-playing"
    duel.send(STRANGER, "accept")
    assert duel.send(YELLOW, "accept") == "no-not-now"
    duel.drop("12121232")
    assert duel.chips == {BLUE: 900, YELLOW: 1000, STRANGER: 1100}


def test_only_the_player_to_move_drops_a_disc(duel):
    duel.begin()
    assert duel.send(YELLOW, "drop", column=4) == "no-not-your-turn"
    assert duel.send(STRANGER, "drop", column=4) == "no-not-playing"


def test_a_game_in_play_is_not_replaced(duel):
    duel.begin()
    assert duel.send(BLUE, "start") == duel.send(BLUE, "challenge") == "no-in-play"


@pytest.mark.parametrize("opponent", [YELLOW, 0])
@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"betting": False}, "no-betting-off"),
        ({"gifts": False}, "no-gifts-off"),
        ({"smallest_bet": 101}, "no-below-smallest"),
        ({"largest_bet": 99}, "no-above-largest"),
    ],
)
def test_the_house_binds_both_stakes_and_no_game_without_one(duel, opponent, change, refusal):
    duel.send(BLUE, "challenge", opponent=opponent, stake=100)
    duel.settings = replace(duel.settings, **change)
    assert duel.send(YELLOW, "accept") == refusal
    duel.state = State()
    assert duel.send(BLUE, "challenge", opponent=opponent, stake=100) == refusal
    assert duel.send(BLUE, "challenge", opponent=opponent) is None
    assert duel.send(YELLOW, "accept") is None


@pytest.mark.parametrize("opponent", [YELLOW, 0])
@pytest.mark.parametrize(("player", "refusal"), [(BLUE, "no-cannot-stake"), (YELLOW, "no-on-a-break")])
def test_either_players_break_stops_a_waiting_stake(duel, opponent, player, refusal):
    duel.send(BLUE, "challenge", opponent=opponent, stake=100)
    duel.on_a_break = player
    assert duel.send(YELLOW, "accept") == refusal


def test_a_break_stops_a_stake_and_no_game_without_one(duel):
    duel.on_a_break = BLUE
    assert duel.send(BLUE, "challenge", stake=100) == "no-on-a-break"
    assert duel.send(BLUE, "challenge") is None
    assert duel.send(YELLOW, "accept") is None


def test_nobody_stakes_chips_that_they_lack(duel):
    duel.chips[YELLOW] = 99
    duel.send(BLUE, "challenge", stake=100)
    assert duel.send(YELLOW, "accept") == "no-too-few-chips"


@pytest.mark.parametrize(("player", "verb", "winner"), [(BLUE, "leave", "yellow"), (NOBODY, TIMEOUT, "none")])
def test_a_game_against_the_computer_has_an_hour_a_move_and_is_never_void(duel, player, verb, winner):
    duel.send(BLUE, "start")
    assert duel.state.deadline == 3600
    duel.send(player, verb)
    assert duel.state.facts.one("ending")["winner"] == winner
