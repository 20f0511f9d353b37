"""Buttons for a bet: their sizes, one's last bet again, and an amount typed into a modal."""

import pytest


def sizes(table):
    return [label.removeprefix("Bet ") for label in table.buttons if label.startswith("Bet ")]


@pytest.mark.parametrize(
    ("chips", "offered"),
    [
        (7, ["1", "5"]),
        (199, ["1", "5", "10"]),
        (200, ["10", "50", "100"]),
        (50_000, ["1,000", "5,000", "10,000"]),
    ],
)
async def test_the_sizes_fit_the_wallet(ana, stack, chips, offered):
    await ana("house chips", starting=str(chips))
    stack("6d Js 9c")
    assert sizes(await ana("acey deal")) == offered


async def test_the_sizes_suit_the_middling_player_and_stay_put_while_people_bet(ana, ben, cy, stack):
    await ana("house grant", player=ana, amount="1m", reason="rich")
    await ana("house take", player=cy, amount="995", reason="poor")
    for member in (ben, cy):
        await member("acey join")
    stack("6d Js 9c")
    hand = await ana("acey deal")
    assert sizes(hand) == sizes(await ben.type_in(hand, "Other…", "all")) == ["10", "50", "100"]


async def test_my_last_bet_is_each_players_own(club, ana, ben, cy, stack):
    stack("6d Js 2c")
    await ben("acey join")
    hand = await ana("acey deal")
    assert "My last bet" not in hand.buttons
    await ana.type_in(hand, "Other…", "37")
    stack("6d Js 2c")
    hand = await ana.press(await ben.press(hand, "Bet 50"), "Deal")
    assert (await cy.press(hand, "My last bet")).refuses("no bet in this game yet")
    for member in (ana, ben):
        await member.press(hand, "My last bet")
    assert (await ana.chips(), await ben.chips()) == (1000 - 2 * 37, 900)


async def test_the_pot_table_offers_the_last_bet_in_place_of_the_ante(ana, ben, stack):
    lobby = await ana("acey pot", ante="100")
    lobby = await ben.press(lobby, "Join")
    stack("2c 9c Kh 2d 9d 2h 9h")
    turn = await ana.type_in(await ana.press(lobby, "Start"), "Other…", "30")
    assert sizes(turn) == ["100", "115", "230"]
    assert sizes(await ben.press(turn, "Pass")) == ["30", "115", "230"]


async def test_a_modal_reads_amounts_as_a_command_does_and_edits_the_table(club, ana, stack):
    stack("6d Js 2c")
    hand = await ana("acey deal")
    for typed, cause in [("2.5", "whole numbers"), ("@everyone", "not an amount"), ("5k", "you have 1,000")]:
        assert (await ana.type_in(hand, "Other…", typed)).refuses(cause)
    result = await ana.type_in(hand, "Other…", " Half ")
    assert (result.message.id, await ana.chips()) == (hand.message.id, 500)


async def test_a_modal_shows_the_range_and_is_not_for_the_next_cards(club, ana, ben, stack):
    lobby = await ana("acey pot", ante="100")
    lobby = await ben.press(lobby, "Join")
    stack("2c Kd 7c 8d 4h 6h Qs")
    asked = await ana.ask(await ana.press(lobby, "Start"), "Other…")
    assert asked.modal["components"][0]["component"]["placeholder"] == "From 1 to 200"
    await club.wait(60)
    assert (await ana.submit(asked, "200")).refuses("turn is over")
    assert await ana.chips() == 900


async def test_a_modal_outlives_a_restart_and_its_table(club, ana, stack):
    stack("7c 8d")
    asked = await ana.ask(await ana("reddog bet", amount="10"), "Other…")
    await club.wait(86_400)
    await club.restart()
    stack("2c Kd")
    assert "Ana has staked 25" in await ana.submit(asked, "25")
