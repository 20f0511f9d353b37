"""The Rematch of a closed cash table takes what it says, or is refused with the cause."""

import pytest

from bot.host.core import RefusedByRules
from bot.host.tables import play as tables
from bot.host.tables.request import Request
from bot.screens.moves import labelled_moves
from bot.screens.words import Words
from tests.support.desk import balance, origin, play


@pytest.fixture
async def closed(host):
    await play(host, 1, "holdem", "open", chips=200)
    return await play(host, 1, "holdem", "leave")


async def rematch(host, closed, user):
    [offer] = closed.public.legal
    pressed = Request("holdem", "open", offer.arguments, table_id=closed.table_id, stage=closed.public.stage)
    return await tables.play(host, origin(user), pressed)


@pytest.mark.parametrize(("locale", "label"), [("en", "Rematch · 500"), ("es", "Revancha · 500")])
async def test_it_takes_its_price_from_whoever_opens_and_whoever_follows(host, closed, locale, label):
    words = Words(closed.game.texts(locale), closed.people)
    assert [said for _, said in labelled_moves(closed.public, words, lambda _: True)] == [label]
    for user in (1, 2):
        await rematch(host, closed, user)
        assert await balance(host, user) == 500


async def test_it_does_not_take_less_from_a_smaller_wallet(host, closed):
    await play(host, 1, "holdem", "open", channel=2, chips=700)
    with pytest.raises(RefusedByRules) as refused:
        await rematch(host, closed, 1)
    assert (refused.value.refusal.message.name, await balance(host, 1)) == ("no-bring-less", 300)
