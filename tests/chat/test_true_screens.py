"""Screens outside the tables say what is so, and offer only what can be done."""

from dataclasses import replace

import pytest

from bot.games import load_folder
from bot.host import chips
from bot.host.amount import Amount
from bot.host.scores import rankings
from bot.store.queries import tables as table_queries
from tests.support.club import Answer, new_bot
from tests.support.desk import origin, person, play

FRIENDS = "To play with friends, start the game in a channel of a server"
ALWAYS = {"All the rules", "All games"}


async def openings(member, title):
    page = await member.press(await member("help"), title)
    return page.buttons.keys() - ALWAYS, page


async def direct(member, command, **options):
    return Answer((await member.actor.user.slash(command, **options)).response)


async def test_the_history_keeps_the_plus_for_net_gains(club, ana, ben, stack):
    stack("6d Js 9c")
    await ana("acey deal")
    await ana("acey bet", amount="10")
    await ana("holdem open", chips="500")
    await ana("holdem leave")
    await ana("chips daily")
    for history in (await ana("chips history"), await ana("house history", player=ana)):
        assert "Collected 31 → 1,021 · Acey-Deucey: win, any stake included" in history
        assert "Collected 500 → 1,021" in history
        assert [line.split()[0] for line in history.text.splitlines() if "+" in line] == ["+200", "+1,000"]
    club.locale = "es-ES"
    assert "Cobro de 31" in await ana("chips history")


@pytest.mark.parametrize(
    ("command", "options", "at_blackjack", "cause"),
    [
        ("house gifts", {"switch": "off"}, {"Play for 10 chips", "Choose a bet…"}, "Gifts are switched off"),
        ("chips break", {"hours": 1}, set(), "You are on a break"),
    ],
)
async def test_help_offers_no_opening_that_can_only_refuse(ana, command, options, at_blackjack, cause):
    await ana(command, **options)
    assert (await openings(ana, "Blackjack"))[0] == at_blackjack
    left, page = await openings(ana, "Texas Hold'em")
    assert left == {"Play three computers"}
    assert cause in page


async def test_help_in_a_barred_channel_says_where_to_play(club, ana):
    cards = club.guild.create_text_channel("cards")
    await ana("house channels", change="add", channel=cards)
    menu = await ana("help")
    assert (list(menu.buttons), cards.mention in menu) == (["Chips and more"], True)


async def test_help_starts_nothing_and_opens_no_wallet(club, ben):
    assert len((await openings(ben, "Texas Hold'em"))[0]) == 3
    assert (await ben.chips(), await club.open_tables()) == (None, [])


async def test_a_direct_message_has_no_table_that_needs_another_person(club, ana, games, request):
    liar = load_folder(request.config.rootpath / "tests/folders/games/liar")
    await club.env.restart_bot(new_bot(replace(club.host, games={**games, "liar": liar})))
    for_two = "four challenge,raton challenge,holdem open,holdem tournament,eights open,acey pot,liar open"
    for command in for_two.split(","):
        assert (await direct(ana, command)).refuses(FRIENDS), command
    assert await table_queries.latest_tables(club.host.db, 9) == []
    for game in ("holdem", "eights", "liar"):
        await direct(ana, f"{game} open", computers=1)
    for command in ("four start", "acey deal"):
        await direct(ana, command)
    assert len(await table_queries.latest_tables(club.host.db, 9)) == 5
    assert (await direct(ana, "acey join")).refuses("already")


async def test_help_in_a_direct_message_leaves_out_what_needs_another_person(ana):
    for game, left in [("four", "Play the computer"), ("holdem", "Play three computers")]:
        page = await direct(ana, f"{game} rules")
        assert page.buttons.keys() - ALWAYS == {left}
        assert FRIENDS in page


async def test_chips_in_play_count_among_the_most_chips(ana, ben):
    await ben("chips balance")
    await ana("chips daily")
    await ana("holdem open", chips="1000")
    assert "1. Ana · 1,200\n2. Ben · 1,000" in await ben("chips top")


@pytest.mark.both_databases
async def test_chips_in_play_count_for_a_place_below_the_leaders(host):
    for user in range(1, 14):
        await rankings.richest(host, origin(user))
    for user, name in enumerate(["open", "join"], 12):
        await play(host, user, "holdem", name, chips=1000)
    await chips.give(host, origin(11), person(1), Amount(1))
    for user in range(2, 11):
        await chips.claim_daily(host, origin(user))
    places = [(await rankings.richest(host, origin(user))).own.place for user in (1, 12, 13, 11)]
    assert places == [10, 11, 11, 13]
