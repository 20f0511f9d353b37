"""Crazy Eights: what the table and its buttons say is true."""

import pytest

from tests.support.drawn import buttons, lines
from tests.support.holdem import Table

TWO = "Ac 8d 3c 4c 5c 6c 9c  3h 4h 5h 6h 9h 10h Jh  7c"
THREE = "Ac 8d 3c 4c 5c  3h 4h 5h 6h 9h  3s 4s 5s 6s 9s  7c"
ACE_OF_CLUBS = 1


def lobby(players, ante=0):
    table = Table(game=["eights"]).do(1, "open", ante=ante)
    for player in range(2, players + 1):
        table.do(player, "join")
    return table


@pytest.mark.parametrize(("locale", "word"), [("en", "reversed"), ("es", "invierte")])
def test_an_ace_is_said_to_reverse_the_order_only_where_it_does(locale, word):
    two = lobby(2).do(1, "deal", deck=TWO).do(1, "play", card=ACE_OF_CLUBS)
    three = lobby(3).do(1, "deal", deck=THREE).do(1, "play", card=ACE_OF_CLUBS)
    assert (two.turn, word in "".join(lines(two, locale))) == (2, False)
    assert (three.turn, word in "".join(lines(three, locale))) == (3, True)


@pytest.mark.parametrize(("locale", "mark"), [("en", " · next"), ("es", " · sigue")])
def test_a_word_marks_who_of_three_is_next(locale, mark):
    def marked(table):
        return [line.split()[0] for line in lines(table, locale) if line.endswith(mark)]

    table = lobby(3).do(1, "deal", deck=THREE)
    assert marked(table) == ["Ben"]
    assert marked(table.do(1, "play", card=ACE_OF_CLUBS).do(3, "draw").do(3, "pass")) == ["Ana"]
    assert marked(table.do(3, "leave")) == []


@pytest.mark.parametrize(
    ("locale", "suits"),
    [("en", "clubs diamonds hearts spades"), ("es", "tréboles diamantes corazones picas")],
)
def test_an_eights_buttons_name_the_suits_in_words_alone(locale, suits):
    labels = buttons(lobby(2).do(1, "deal", deck=TWO), 1, locale)
    assert [each for each in labels if each.startswith("8")] == [f"8 → {suit}" for suit in suits.split()]


@pytest.mark.parametrize(
    ("locale", "said"),
    [("en", {"⏱️ 60 s a turn", "Stock: 37 · Pot: 20"}), ("es", {"⏱️ 60 s por turno", "Mazo: 37 · Bote: 20"})],
)
def test_the_clock_gives_its_length(locale, said):
    assert said <= set(lines(lobby(2, ante=10).do(1, "deal"), locale))


@pytest.mark.parametrize(
    ("locale", "join", "again"), [("en", "Join", "Rematch"), ("es", "Sentarme", "Revancha")]
)
@pytest.mark.parametrize(("ante", "price"), [(0, ""), (25, " · 25")])
def test_join_and_rematch_name_any_ante(locale, join, again, ante, price):
    table = lobby(1, ante)
    assert buttons(table, 2, locale)[join + price].by(2, table).won[2] == -ante
    assert buttons(table.do(1, "deal").do(2, "leave"), 1, locale)[again + price].arguments["ante"] == ante


def test_start_needs_two_and_join_needs_a_seat():
    assert list(buttons(lobby(1), 1)) == ["Join", "Leave"]
    assert list(buttons(lobby(6), 1)) == ["Start", "Leave"]


def test_whoever_is_playing_may_leave_once_they_have_been_asked():
    table = lobby(3, ante=10).do(1, "deal")
    leave = buttons(table, 3)["Leave"]
    assert leave.asks_first
    assert "Leave" not in buttons(leave.by(3, table.do(1, "draw")), 3)
    assert table.do(2, "leave").results[3] == (3, -10)
    assert "placed last" in table.game.texts("en")("sure-leave")
    assert "último lugar" in table.game.texts("es")("sure-leave")
