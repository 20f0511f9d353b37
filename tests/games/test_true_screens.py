"""Acey-Deucey, Blackjack, Red Dog and the two duels say only what is so, and offer only what can be done."""

import re

import pytest

from tests.support.blackjack import Blackjack
from tests.support.club import FAIR

STAKES = re.compile(
    r"(Bet|Van|Repetir|Raise|Double|Doblar|Split|Separar|Rematch|Revancha)\b.*\d|My last bet|Repetir"
)


@pytest.fixture(params=["en-US", "es-ES"])
def say(request, club):
    """Runs a test in each language, and picks the words that go with it."""
    club.locale = club.server_locale = request.param
    return lambda english, spanish: english if request.param == "en-US" else spanish


@pytest.fixture
def blackjack(club, monkeypatch):
    return Blackjack(club, monkeypatch)


@pytest.fixture
def pot_lobby(ana, ben):
    async def pot_lobby():
        await ana("acey pot", ante="20", rounds=1)
        await ben("acey join")
        return await ana("acey table")

    return pot_lobby


def stakes_in_place_of(label, before, after):
    """Rows are counted from either end, since a chat may hold a message's top or its bottom still."""
    [(row, column)] = [
        (y, x) for y, each in enumerate(before.rows) for x in range(len(each)) if each[x] == label
    ]
    rows = after.rows[row : row + 1] + after.rows[::-1][len(before.rows) - 1 - row :][:1]
    return [each[column] for each in rows if column < len(each) and STAKES.match(each[column])]


# Clocks


async def test_blackjacks_clocks_give_their_length(blackjack, ana, say):
    await ana("house clock", game="blackjack", seconds=45)
    dealt = await blackjack.deal("10 9", "10 8", dealer="10 7")
    assert say("Blackjack · 45 s a move", "Blackjack · 45 s por jugada") in dealt
    for member in blackjack.people[:2]:
        await member("blackjack stand")
    betting, early = await ana("blackjack bet", amount="10"), await ana("blackjack hit")
    assert say("Bets close within 20 s.", "Quedan 20 s o menos para apostar.") in betting
    assert early.refuses("20 s")
    assert "<t:" not in dealt.text + betting.text + early.text


async def test_the_other_card_games_clocks_give_their_length(ana, ben, stack, pot_lobby, say):
    stack("2c Kd")
    red_dog = await ana("reddog bet", amount="10")
    assert say("stands by itself after 60 s.", "se planta sola a los 60 s.") in red_dog
    await ben("acey join")
    await ana("acey deal")
    last_call = await ana("acey pass")
    assert say("20 s to answer", "20 s para decidir") in last_call
    await ben("acey pass")
    await pot_lobby()
    stack("3c 9d")
    turn = await ana("acey deal")
    assert say("▶️ Ana · 60 s a turn", "▶️ Ana · 60 s por turno") in turn
    assert "<t:" not in red_dog.text + last_call.text + turn.text


@pytest.mark.parametrize("game", ["four", "raton"])
async def test_a_duels_clocks_give_their_length(ana, ben, cy, game, say):
    challenges = [await cy(f"{game} challenge"), await ana(f"{game} challenge", opponent=ben)]
    assert all(say("after five minutes", "a los cinco minutos") in each for each in challenges)
    board = await ben.press(challenges[1], say("Accept", "Aceptar"))
    assert say("180 s a turn", "180 s por turno") in board
    assert not any("<t:" in each for each in (*challenges, board))


# Words


async def test_a_bet_during_a_round_of_blackjack_says_that_nothing_is_staked(blackjack, ben, say):
    await blackjack.deal("10 9", dealer="10 7")
    table = await ben("blackjack bet", amount="50")
    assert say("Ben waits, nothing staked", "Ben espera, aún sin apuesta") in table
    assert await ben.chips() == 1000


async def test_a_refusal_begins_by_refusing(blackjack, ana, ben, say):
    await blackjack.seat(2)
    await ana("blackjack bet", amount="10")
    await ben("acey join")
    await ana("acey deal")
    await ana("acey pass")
    for refusal in (
        await ana("blackjack bet", amount="20"),
        await ana("blackjack hit"),
        await ana("acey pass"),
    ):
        assert refusal.text.startswith(say("You cannot", "No puedes"))


async def test_a_first_move_that_starts_mouse_and_cats_shows_the_goal(ana, say):
    goal = say("Get the mouse to row 8", "Lleva el ratón a la fila 8")
    assert goal in await ana("raton move", to="2 3")
    assert goal not in await ana("raton move", to="3 4")


async def test_no_refusal_suggests_a_bet_that_would_be_refused(ana, stack, pot_lobby):
    await ana("house bets", smallest="20")
    stack("Ac Kd")
    await ana("acey deal")
    assert (await ana("acey bet", amount="5")).refuses("at least 20")
    await ana("acey pass")
    await pot_lobby()
    await ana("house take", player=ana, amount="950", reason="poor")
    stack("3c 9d")
    await ana("acey deal")
    assert (await ana("acey bet", amount="41")).refuses("at most 15 chips")


async def test_no_option_for_chips_gives_a_figure_as_its_example(games, say):
    for game in ("acey", "blackjack", "reddog"):
        assert not re.search(r"\d", games[game].texts(say("en", "es"))("command-bet.amount"))


# Results


@pytest.mark.parametrize("game", ["acey", "blackjack", "reddog"])
async def test_a_result_keeps_its_balance_whatever_its_player_does_later(club, blackjack, ana, ben, game):
    if game == "blackjack":
        await blackjack.deal("A K", dealer="10 7")
    else:
        blackjack.stack("7c 7d 7h" if game == "reddog" else "6d Js 9c")
        await ana("acey deal") if game == "acey" else None
        await ana(f"{game} bet", amount="10")
    balance = f"has {await ana.chips():,}"
    await ana("chips give", player=ben, amount="20")
    await club.wait(300)
    assert balance in await ana(f"{game} table")


async def test_acey_deuceys_result_stays_through_the_next_hand(club, ana, ben, cy, stack, say):
    stack("6d Js 9c")
    await ben("acey join")
    await ana("acey deal")
    await club.wait(3)
    await ana("acey bet", amount="10")
    await ben("acey bet", amount="50")
    stack("6d Js 2c")
    assert say("\nLast: Ben +106 · Ana +21\n", "\nAntes: Ben +106 · Ana +21\n") in await cy("acey deal")
    await club.wait(3)
    for member in (ana, ben, cy):
        await member("acey bet", amount="10")
    assert say("\nLast: 0 won, 3 lost\n", "\nAntes: 0 ganaron, 3 perdieron\n") in await cy("acey deal")
    for member in (ana, ben, cy):
        await member("acey pass")
    assert say("Last:", "Antes:") not in await cy("acey deal")


async def test_blackjacks_result_stays_through_a_round_that_another_player_starts(club, blackjack, ana, ben):
    await blackjack.deal("10 7", "10 6", dealer="10 7")
    await club.wait(60)
    blackjack.stack_shoe("10 9", dealer="10 7")
    await ana("blackjack bet", amount="10")
    [dealt] = await club.wait(20)
    assert "\nLast: Ana ±0 · Ben −10\n" in dealt


# Buttons


async def test_double_and_split_say_what_they_take(blackjack, ana, ben, say):
    await blackjack.seat(2)
    blackjack.stack_shoe("8 8", "6 5", dealer="10 7")
    await ana("blackjack bet", amount="10")
    dealt = await ben("blackjack bet", amount="50")
    assert {say("Double 10–50", "Doblar 10–50"), say("Split 10", "Separar 10")} <= dealt.buttons.keys()
    await ben.press(await ana("blackjack stand"), say("Double 50", "Doblar 50"))


async def test_a_raise_says_what_it_takes_and_not_as_a_gain(ana, stack, say):
    stack("2c Kd")
    assert say("Raise 10 chips", "Doblar: 10 fichas") in (await ana("reddog bet", amount="10")).buttons


@pytest.mark.parametrize("game", ["four", "raton"])
async def test_accept_and_rematch_say_their_stake(ana, ben, game, say):
    await ben.press(
        await ana(f"{game} challenge", stake="75"), say("Accept · 75 chips", "Aceptar · 75 fichas")
    )
    rematch = await ben.press(await ana(f"{game} resign"), say("Rematch · 75 chips", "Revancha · 75 fichas"))
    assert (say("Accept · 75 chips", "Aceptar · 75 fichas") in rematch.buttons, await ben.chips()) == (
        True,
        925,
    )


async def test_a_pot_tables_rematch_says_its_ante(ana, ben, pot_lobby, say):
    await pot_lobby()
    await ana("acey deal")
    await ben("acey leave")
    await ben.press(ben.club.table(), say("Rematch · 20 chips", "Revancha · 20 fichas"))
    assert await ben.chips() == 960


async def test_the_last_bet_is_named_wherever_the_table_has_only_one(blackjack, ana, ben):
    over = await blackjack.deal("A K", dealer="10 7", bet="37")
    assert ("Bet 37 again" in over.buttons, "My last bet" in over.buttons) == (True, False)
    blackjack.stack("6d Js 2c")
    await ana("acey deal")
    await ana("acey bet", amount="37")
    hand = await ana("acey deal")
    assert ("Bet 37" in hand.buttons, "My last bet" in hand.buttons) == (True, False)


async def test_a_stake_that_would_be_refused_has_no_button(blackjack, ana):
    dealt = await blackjack.deal("8 8", dealer="10 7", bet="600")
    assert list(dealt.buttons) == ["Hit", "Stand", "Hint", FAIR]
    assert (await ana("blackjack double")).refuses("you have 400")
    assert "Bet 600 again" not in (await ana("blackjack stand")).buttons
    blackjack.stack("2c 4d Kh")
    hand = await ana("reddog bet", amount="all")
    assert list(hand.buttons) == ["Stand", FAIR]
    assert list((await ana.press(hand, "Stand")).buttons) == ["Rules", FAIR]


@pytest.mark.parametrize("game", ["acey", "blackjack", "reddog"])
async def test_with_betting_off_no_table_offers_a_bet(blackjack, ana, game):
    blackjack.stack("7c 8d")
    await ana("reddog bet", amount="10")
    await ana("house betting", switch="off")
    assert set((await ana(f"{game} table")).buttons) <= {"Rules", FAIR}


@pytest.mark.parametrize("bets", [["50"], ["25"], ["10", "50"]])
async def test_no_bet_comes_where_hit_or_stand_was(blackjack, bets, say):
    await blackjack.seat(len(bets))
    blackjack.stack_shoe(*["10 9"] * len(bets), dealer="10 7")
    for member, bet in zip(blackjack.people, bets, strict=False):
        dealt = await member("blackjack bet", amount=bet)
    for member in blackjack.people[: len(bets)]:
        over = await member("blackjack stand")
    for label in say(("Hit", "Stand"), ("Pedir", "Plantarse")):
        assert stakes_in_place_of(label, dealt, over) == []


@pytest.mark.parametrize("bet", ["10", "25"])
async def test_no_bet_comes_where_red_dogs_stand_was(ana, stack, bet, say):
    stack("2c Kd 5h")
    hand, stand = await ana("reddog bet", amount=bet), say("Stand", "Plantarse")
    over = await ana.press(hand, stand)
    assert stakes_in_place_of(stand, hand, over) == []
    assert (await ana.press(over, say("Rules", "Reglas"))).refuses(say("Ace is high", "El as es alto"))


async def test_no_bet_comes_where_deal_or_join_was(ana, say):
    rest = await ana("acey table")
    hand = await ana.press(rest, say("Deal", "Repartir"))
    for label in say(("Deal", "Join"), ("Repartir", "Sentarme")):
        assert stakes_in_place_of(label, rest, hand) == []


async def test_no_bet_comes_where_start_or_a_call_was(ana, ben, stack, pot_lobby, say):
    lobby, start = await pot_lobby(), say("Start", "Empezar")
    stack("3c 9d Ac 9h")
    assert stakes_in_place_of(start, lobby, await ana.press(lobby, start)) == []
    ace = await ana("acey pass")
    called = await ben("acey call", choice="low")
    for label in say(("Ace high", "Ace low"), ("As alto", "As bajo")):
        assert stakes_in_place_of(label, ace, called) == []


async def test_no_rematch_comes_where_the_last_pass_was(ana, ben, stack, pot_lobby, say):
    await pot_lobby()
    stack("3c 9d 3d 9h")
    await ana("acey deal")
    turn, last_pass = await ana("acey pass"), say("Pass", "Pasar")
    assert stakes_in_place_of(last_pass, turn, await ben.press(turn, last_pass)) == []
