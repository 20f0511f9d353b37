"""Twenty people choose in the same second, under Discord's own rate limits."""

import asyncio

import pytest

from bot.chat.send import reply
from bot.playground.discord.weather import RateLimits
from tests.faults.api import CALLBACK
from tests.faults.offers import offers
from tests.faults.rig import answer, text
from tests.support.werewolf import TWENTY, stacked

DEFER_AFTER_SECONDS = reply.DEFER_AFTER_SECONDS
WOLVES = 4


class Crowd:
    """Seats 0 to 3 are the wolves."""

    def __init__(self, wire):
        self.wire = wire
        self.people = [wire.stand_in.person(f"P{seat}") for seat in range(20)]

    async def sit_down(self):
        for seat, person in enumerate(self.people):
            await self.wire.slash(person, "werewolf join" if seat else "werewolf open")
        with stacked(self.wire.host, TWENTY):
            await self.wire.slash(self.people[0], "werewolf deal")

    def hand(self, seat):
        [hand] = self.wire.seen_only_by(self.people[seat])
        return hand

    def menus(self):
        return [self.hand(seat)["components"][0] for seat in range(20)]

    async def choose_together(self, choices):
        """All taps are on their way before the bot has seen the first, so each is of a hand as it was."""
        wire, taps = self.wire, []
        for seat, name in choices.items():
            [option] = [each for each in offers(self.hand(seat)) if each.label == name]
            taps.append(
                wire.stand_in.choose(
                    self.people[seat], wire.channel, self.hand(seat), option.menu, option.custom_id
                )
            )
        exchanges = await asyncio.gather(*taps)
        for exchange in exchanges:
            await answer(exchange)
        await wire.settled()
        return exchanges


@pytest.fixture
async def crowd(wire, monkeypatch):
    crowd = Crowd(wire)
    await crowd.sit_down()
    wire.stand_in.rate_limits.windows = RateLimits().windows
    monkeypatch.setattr(reply, "DEFER_AFTER_SECONDS", DEFER_AFTER_SECONDS)
    return crowd


@pytest.mark.long
async def test_twenty_choose_at_once_and_no_tap_spoils_another(wire, crowd):
    """The stand-in refuses an answer that takes over three seconds, which would leave its tap unanswered."""
    touched = set()
    wire.stand_in.messages.watchers.append(lambda _, message: touched.add(message["id"]))
    callbacks, menus = wire.api.count(CALLBACK), crowd.menus()

    await crowd.choose_together(dict.fromkeys(range(WOLVES, 19), "P19"))
    assert touched == {crowd.hand(seat)["id"] for seat in range(WOLVES, 19)}
    touched.clear()
    await crowd.choose_together(dict.fromkeys(range(WOLVES), "P19"))
    assert touched == {crowd.hand(seat)["id"] for seat in range(WOLVES)}
    assert ["You chose **P19**" in text(crowd.hand(seat)) for seat in range(20)] == [True] * 19 + [False]
    assert crowd.menus() == menus
    await crowd.choose_together({19: "P0"})

    menus = crowd.menus()
    await crowd.choose_together({seat: f"P{seat + 1}" for seat in range(19)})
    votes = {f"**P{seat + 1}** ← **P{seat}**" for seat in range(19)}
    for message in (*wire.live_tables, *map(crowd.hand, range(20))):
        assert votes < set(text(message).splitlines())
    assert crowd.menus() == menus
    await crowd.choose_together({19: "P0"})

    await crowd.choose_together({seat: "P18" if seat < WOLVES else "P0" for seat in range(20)})
    for message in (*wire.live_tables, *map(crowd.hand, range(20))):
        assert "**P18** (villager) died" in text(message)
    assert wire.api.count(CALLBACK) - callbacks == 3 * 20
    assert len(wire.live_tables) == 1
