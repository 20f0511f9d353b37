"""`tapete replay` for people: its list, and a table in words."""

import pytest

from bot.host.core import Origin, Person
from bot.host.tables import play as tables
from bot.host.tables.request import Request
from bot.screens.cards import symbol
from tests.hosting.commands import command
from tests.support.desk import SERVER, play

pytestmark = pytest.mark.both_databases


@pytest.fixture(autouse=True)
def named_database(database_url, monkeypatch):
    monkeypatch.setenv("TAPETE_DATABASE_URL", database_url)


async def test_a_hand_is_listed_and_told(host, stack):
    stack("6d Js 9c")
    mallory = Origin(10**9, Person(1, "Mal\x1b[2J"), SERVER, 1)
    await tables.play(host, mallory, Request("reddog", "bet", {"amount": 10}))
    host.clock.now += 65
    table = (await play(host, 1, "reddog", "stand")).table_id
    await tables.play(host, Origin(10**9 + 1, mallory.person, SERVER, 2), Request("raton", "start"))
    listed = (await command("replay")).output
    assert f"{table}  reddog, open, 2 moves, channel 1, 2027-01-15 08:01 UTC: Mal [2J\n" in listed
    told = (await command("replay", table, "--words")).output
    assert "08:00:00  Mal [2J: bet, amount 10\n  Mal [2J puts in 10 chips (bet).\n" in told
    assert "08:01:05  Mal [2J: stand\n  The house pays in 10 chips.\n  Mal [2J is paid 20 chips" in told
    assert "On the table: 6♦ 9♣ J♠" in told
    missing = await command("replay", 5, "--words")
    assert (missing.exit_code, "There is no table 5" in missing.output) == (1, True)


async def test_no_hidden_card_is_told(host):
    await play(host, 1, "eights", "open")
    await play(host, 2, "eights", "join")
    dealt = await play(host, 1, "eights", "deal")
    hidden = [
        card
        for seat in dealt.people
        for zone in dealt.view_for(seat).zones
        if zone.player == seat
        for card in zone.cards
    ]
    told = (await command("replay", dealt.table_id, "--words")).output
    assert "player 1: deal\n  On the table: " in told
    assert len(hidden) == 14
    assert [card for card in hidden if symbol(card) in told] == []


async def test_a_face_down_card_is_told_as_face_down(host, stack):
    stack("6d Js 9c")
    table = (await play(host, 1, "acey", "deal")).table_id
    told = (await command("replay", table, "--words")).output
    assert "On the table: 6♦ ?? J♠" in told
