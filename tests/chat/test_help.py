"""/help is a menu, and two taps start a game."""

import re
from dataclasses import replace

import pytest

from tests.support.club import new_bot


@pytest.mark.long
async def test_each_opening_starts_its_game_in_two_taps(club, games):
    for game in games.values():
        t = game.texts("en")
        assert game.openings
        for number, opening in enumerate(game.openings):
            member = club.member(f"{game.name}{number}").at(
                club.guild.create_text_channel(f"{game.name}-{number}")
            )
            page = await member.press(await member("help"), t("title"))
            assert page.private
            assert len(page.message.embeds[0].description.splitlines()) <= 3
            label = t(opening.label)
            is_typed = page.buttons[label].startswith("ask")
            table = await (member.type_in(page, label, "10") if is_typed else member.press(page, label))
            assert table.message.embeds[0].title.startswith(t("title")), table
            assert any(each.channel_id == member.channel.id for each in await club.open_tables())


async def test_the_menu_leads_to_the_rules_and_the_chips_and_back_in_one_message(ana):
    menu = await ana("help")
    rules = await ana.press(await ana.press(menu, "Red Dog"), "All the rules")
    assert "Neighbours are a push" in rules
    chips = await ana.press(await ana.press(rules, "All games"), "Chips and more")
    assert "/chips daily" in chips
    assert chips.message.id == menu.message.id


async def test_many_games_fold_into_menus_of_twenty_five(club, ana, games):
    copies = {f"dog{number}": replace(games["reddog"], name=f"dog{number}") for number in range(26)}
    await club.env.restart_bot(new_bot(replace(club.host, games={"acey": games["acey"], **copies})))
    first = await ana("help")
    page = await ana.choose(first, "Acey-Deucey")
    assert "Deal two cards" in page.buttons
    first = await ana.press(page, "All games")
    assert len(first.message.components[0]["components"][0]["options"]) == 25
    last = await ana.press(first, "More games")
    assert len(last.message.components[0]["components"]) == 2


@pytest.mark.parametrize(
    ("limits", "title", "label"),
    [
        ({"smallest": "11"}, "Red Dog", "Play for 10 chips"),
        ({"largest": "9"}, "Blackjack", "Play for 10 chips"),
        ({"smallest": "101"}, "Texas Hold'em", "Tournament (100 chips)"),
        ({"largest": "499"}, "Texas Hold'em", "Cash table (500 chips)"),
    ],
)
async def test_no_opening_offers_an_amount_outside_the_limits_on_bets(ana, limits, title, label):
    usual = await ana.press(await ana("help"), title)
    await ana("house bets", **limits)
    limited = await ana.press(await ana("help"), title)
    assert usual.buttons.keys() - limited.buttons.keys() == {label}


async def test_a_cash_table_that_the_limits_rule_out_gives_way_to_the_command_that_opens_one(ana):
    await ana("house bets", largest="300")
    page = await ana.press(await ana("help"), "Texas Hold'em")
    assert re.search(r"/holdem open\S* lets you bring 200 to 300 chips", page.text)
    assert "this table" not in page.text
