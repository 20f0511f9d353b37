"""Servers, direct messages and languages, and what may not cross between them."""

import discord
import pytest

from bot.host import house
from bot.host.core import Origin, Person
from tests.support.club import FAIR, Answer


async def test_a_direct_message_has_its_own_wallet(ana, stack):
    await ana("chips daily")
    stack("6d Js 9c")
    offer = Answer((await ana.actor.user.slash("acey bet", amount="10")).response)
    result = await ana.actor.user.click(offer.message, custom_id=offer.buttons["Bet 10"])
    assert "has 1,021" in Answer(result.response)
    assert await ana.chips() == 1200


async def test_nothing_reads_or_spends_across_servers(club, ana, ben):
    await ben("chips give", player=ana, amount="all")
    await ana("acey deal")
    fairness = await ana.press(await ana("acey pass"), FAIR)
    await ana("raton move", to="2 3")
    end = await ana("raton resign")
    hand = await ana("acey deal")
    away = club.elsewhere(ana)
    assert "1,000 chips" in await away("chips balance")
    assert "Gift" not in await away("chips history")
    assert "Ben" not in await away("chips top")
    assert (await away("reddog bet", amount="2000")).refuses("you have 1,000")
    assert (await away("acey verify")).refuses("no such deck")
    assert (await away("raton review")).refuses("no finished game")
    for made_here in (
        next(iter(hand.buttons.values())),
        hand.buttons[FAIR],
        fairness.buttons["Check deck 1"],
        end.buttons["Review"],
        end.buttons["Play again"],
    ):
        carrier = await away("chips balance")
        carrier.message._message.components[0]["components"][0]["custom_id"] = made_here
        refusal = await away.press(Answer(carrier.message), "Claim 200 chips")
        assert refusal.refuses("has closed") or refusal.refuses("no such deck")
    await away.press(await away("house season"), "Start season 2")
    assert await ana.chips() == 2000
    assert len(await club.open_tables()) == 1


async def test_a_deleted_channel_leaves_the_allowed_list_and_the_last_opens_every_channel(club, ana):
    cards, boards = map(club.guild.create_text_channel, ("cards", "boards"))
    for channel in (cards, boards):
        await ana("house channels", change="add", channel=channel)
    club.env.backend.delete_channel(cards.id)
    await club.env.settle()
    refusal = await ana("acey deal")
    assert refusal.refuses(boards.mention)
    assert str(cards.id) not in refusal
    club.env.backend.delete_channel(boards.id)
    await club.env.settle()
    assert not (await ana("acey deal")).private


async def test_an_allowed_category_outlasts_the_deletion_of_a_channel(club, ana):
    category = club.guild.create_category("games")
    doomed = club.guild.create_text_channel("cards", category=category)
    origin = Origin(1, Person(ana.id, "Ana"), club.guild.id, club.general.id)
    await house.amend(club.host, origin, lambda _: {"channels": [category.id]})
    club.env.backend.delete_channel(doomed.id)
    await club.env.settle()
    assert (await ana("acey deal")).refuses(category.mention)


async def test_private_replies_are_in_the_players_language_and_tables_in_the_servers(club, ana):
    club.locale = "es-419"
    assert "Tienes 1000 fichas" in (await ana("chips balance")).text.replace(".", "", 1)
    await club.ben("acey join")
    assert "% chance" in await ana("acey deal")
    club.locale, club.server_locale = "fr", "es-ES"
    assert (await ana("acey join")).refuses("already have a seat")
    await club.wait(3)
    assert "de que caiga en medio" in await club.ben("acey pass")
    await ana("house language", language="english")
    [result] = await club.wait(20)
    assert "Third card" in result


@pytest.mark.parametrize(
    ("name", "shown", "at_a_table"),
    [
        ("@everyone", "@\u200beveryone", None),
        ("```**x**__", r"\`\`\`\*\*x\*\*\_\_", None),
        ("[a](http://b.example)", r"\[a\](http\://b.example)", r"\[a\](http\://…"),
        ("<@1> \u202eevil", "\\<@\u200b1\\> evil", None),
        ('")) (assert (finished', '")) (assert (finished', '")) (assert…'),
    ],
)
async def test_a_name_stays_text(club, ana, name, shown, at_a_table):
    odd = club.member(name)
    for screen, expected in (
        (await odd("acey deal"), at_a_table or shown),
        (await odd("raton start"), at_a_table or shown),
        (await odd("chips give", player=ana, amount="1"), shown),
        (await odd("chips top"), at_a_table or shown),
    ):
        assert f"**{expected}**" in screen.raw
        assert screen.content == ""
    sent = [
        each.json["data"]["allowed_mentions"]
        for each in club.env.http_requests
        if each.path.endswith("/callback")
    ]
    assert sent == [discord.AllowedMentions.none().to_dict()] * 4
