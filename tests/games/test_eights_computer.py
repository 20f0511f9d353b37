"""Crazy Eights: the computer, which sits after Ana."""

import re

import pytest

from tests.support.eights import CLUBS, HEARTS, Eights


@pytest.fixture
def eights(club, stack):
    return Eights(club, stack)


@pytest.mark.parametrize(
    ("hand", "stock", "does"),
    [
        pytest.param("8c 8d Kc 4s 5s", "", "plays `K♣`.", id="saves its eights"),
        pytest.param("Kc Jc 3s 4s 5s", "", "plays `3♠`.", id="changes to its longest suit"),
        pytest.param("7d 10c 3s 8s Kh", "", "plays `10♣`.", id="counts no eight in a suit"),
        pytest.param("Ac Kc 10s 3s Jc", "", "plays `[JK]♣`.", id="stays in its longest suit"),
        pytest.param("Ac 10c 2c 4s 5s", "", "plays `10♣`.", id="sheds the most points"),
        pytest.param("2c Qc 3s 4s 5s", "", "plays `3♠`.", id="attacks nobody with a full hand"),
        pytest.param("8s 4d 5d Kh Ks", "", "plays `8♠` and names diamonds", id="names its longest suit"),
        pytest.param("8s 8d 4s Jh Kh", "", "plays `8.` and names hearts", id="names no suit for its eights"),
        pytest.param(
            "4s 5s 6s 4d 5d", "Kc", "draws a card.\nComputer 1 plays `K♣`.", id="plays what it draws"
        ),
        pytest.param("4s 5s 6s 4d 5d", "Ks", "draws a card.\nComputer 1 passes.", id="passes if it cannot"),
    ],
)
async def test_what_it_does_on_the_three_of_clubs(eights, ana, hand, stock, does):
    await eights.start(CLUBS, hand, HEARTS, stock=stock, computers=1)
    table = await eights.play(ana, "3c")
    assert re.search(f"Ana plays `3♣`.\nComputer 1 {does}", table.text), table


@pytest.mark.parametrize(
    ("hand", "cards_left", "plays"),
    [
        ("2s Qs 9s", 2, "2♠"),
        ("4s Qs 9s", 2, "Q♠"),
        ("2s 4s Ks", 1, "2♠"),
        ("2s 4s Ks", 3, "K♠"),
        ("As 4s Ks", 1, "K♠"),
    ],
)
async def test_it_attacks_the_next_player_when_they_are_nearly_out(eights, ana, hand, cards_left, plays):
    await eights.start("Qc 2c 2d Qd Qh 8c Kh", f"{hand} 3h 4h 5h 6h", stock="3d 4d 5d 6d", computers=1)
    for card in ["Qc", "2c", "2d", "Qd", "Qh"][: 6 - cards_left]:
        await eights.play(ana, card)
    table = await eights.play(ana, "8c", suit="spades")
    assert f"spades.\nComputer 1 plays `{plays}`" in table


async def test_it_does_not_attack_the_next_player_for_anothers_short_hand(eights, ana, ben):
    await eights.start("Qc Qd 8c 5c 6c", "2s 4s Ks 3d 4d", HEARTS, stock="Jh Kh", computers=1)
    for queen in ("Qc", "Qd"):
        await eights.play(ana, queen)
        await eights.draw_and_pass(ben)
    assert "Computer 1 plays `K♠`" in await eights.play(ana, "8c", suit="spades")


async def test_a_table_ends_when_no_person_is_left(club, eights, ana):
    await eights.start(CLUBS, "Kd Kh Ks Jd Jh", HEARTS, computers=2)
    table = await ana("eights leave")
    assert all(standing in table for standing in ("🥇 Computer 2", "🥈 Computer 1", "🥉 Ana"))
    assert await club.open_tables() == []


@pytest.mark.parametrize(
    ("computers", "games_in_a_row"),
    [(2, 1), *(pytest.param(n, 6, marks=pytest.mark.long) for n in (1, 3, 5))],
)
async def test_computers_never_stall(club, eights, ana, computers, games_in_a_row):
    """Ana never plays a card, so the computers have to finish every game."""
    for _ in range(games_in_a_row):
        await ana("eights open", computers=computers)
        table = await eights.move(ana, "deal")
        for _ in range(120):
            if "Rematch" in table.buttons:
                break
            assert "▶️ Ana" in table
            table = await eights.move(ana, "draw" if "Draw" in (await ana("eights hand")).buttons else "pass")
        assert "🏆 Computer" in table
        assert await ana.chips() == 1000
