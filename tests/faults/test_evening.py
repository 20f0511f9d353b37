"""Thirty hands of Hold'em from private hands, in bad weather and a busy channel, at Discord's own pace."""

import asyncio
import itertools
import random
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from functools import partial

import pytest

from bot.playground.discord.messages import LOADING
from bot.playground.discord.weather import Weather
from tests.faults.checks import all_is_well
from tests.faults.history import histories
from tests.faults.offers import offers
from tests.faults.rig import TO_BE_FILLED, USUAL_TIMERS, answer, answer_so_far, reader, rigged, text, until
from tests.faults.screens import the_messages_catch_up
from tests.faults.waiting import no_answer_waits
from tests.faults.witness import cards_in

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]

SEED, HANDS, BREAK_IN_HAND, KILL_IN_HAND = 19, 30, 10, 20
TOKEN_SECONDS = 60
SHORT_TOKENS = {
    "bot.host.messages.TOKEN_SECONDS": TOKEN_SECONDS,
    "bot.chat.send.keeper.TOKEN_SECONDS": TOKEN_SECONDS,
    "bot.chat.send.kept.TOKEN_IS_OLD_SECONDS": 25,
}
WEIGHTS = {"hand": 1, "deal": 1, "check": 1, "call": 1, "fold": 1.5, "raise": 0.15}
PATIENCE_SECONDS = 5  # then a player taps again
SECONDS_BETWEEN_COMMANDS = 3
ACEY = [("acey deal", {}), ("acey bet", {"amount": "10"})]
RATON = [("raton start", {}), *(("raton move", {"to": to}) for to in ("2 3", "3 4")), ("raton resign", {})]


class Evening:
    def __init__(self, rig):
        self.rig, self.channel, self._rng = rig, rig.channel("games"), random.Random(SEED)
        locales = itertools.cycle(["en-US", "es-ES"])
        self.players = [rig.stand_in.person(f"player {letter}", next(locales)) for letter in "ABCDEF"]
        self.taps, self.posted = Counter(), Counter()
        rig.stand_in.messages.watchers.append(self._note_if_posted)

    async def sit_down(self):
        await self.rig.play(self.players[0], self.channel, "holdem open", chips="500", blind="4")
        for person in self.players[1:]:
            await answer(await self.rig.ask(person, self.channel, "holdem join", chips="500"))
        await self.rig.idle()

    def hand_of(self, person):
        """Or the line that it has been put away as."""
        own = (each for each in reversed(self.channel.messages.values()) if reader(each) == person.id)
        return next(each for each in own if any(offer.table for offer in offers(each)))

    def hands_with_cards(self):
        return [each for each in self.channel.messages.values() if reader(each) and cards_in(text(each))]

    async def tap(self, person):
        """None if their hand offers nothing to do. A raise is by the least, so that nobody goes broke."""
        hand = self.hand_of(person)
        buttons = {each.verb or each.kind: each for each in reversed(offers(hand)) if each.kind != "ask"}
        if not (verbs := [verb for verb in WEIGHTS if verb in buttons]):
            return None
        [verb] = self._rng.choices(verbs, [WEIGHTS[each] for each in verbs])
        self.taps[verb] += 1
        exchange = await self.rig.stand_in.click(person, self.channel, hand, buttons[verb].custom_id)
        (self.rig.asked if verb == "hand" else self.rig.sent).append(exchange)
        return exchange

    async def keep_tapping(self, person):
        while True:
            await asyncio.sleep(self._rng.uniform(0.1, 0.4))
            if exchange := await self.tap(person):
                with suppress(TimeoutError):
                    await exchange.answer(PATIENCE_SECONDS)

    async def keep_typing(self, person, commands):
        for command, options in itertools.cycle(commands):
            await self.rig.slash(person, self.channel, command, **options)
            await asyncio.sleep(SECONDS_BETWEEN_COMMANDS)

    def poker(self):
        return meanwhile(*map(self.keep_tapping, self.players))

    def other_games(self):
        return meanwhile(self.keep_typing(self.rig.ana, ACEY), self.keep_typing(self.rig.ben, RATON))

    async def deals(self):
        [count] = await self.rig.column("SELECT decks FROM tables WHERE game = 'holdem'")
        return count

    async def reaches(self, deal):
        while await self.deals() < deal:
            [version] = await self.rig.column("SELECT version FROM tables WHERE game = 'holdem'")
            later = f"SELECT id FROM tables WHERE game = 'holdem' AND version > {version}"
            await until(partial(self.rig.column, later), "the next move at Hold'em")

    def _note_if_posted(self, _, message):
        if message["embeds"] and not reader(message) and not message["edited_timestamp"]:
            self.posted[self.rig.witness.tables.get(message["id"]), text(message)] += 1


@asynccontextmanager
async def meanwhile(*jobs):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        yield
        for task in tasks:
            task.cancel()


async def test_six_play_thirty_hands_across_a_kill_and_the_end_of_their_tokens(tmp_path, capsys):
    async with rigged(tmp_path, f"sqlite+aiosqlite:///{tmp_path}/tapete.db", haste=1) as rig:
        evening, weather, began = Evening(rig), Weather(SEED), time.monotonic()
        usual_token_seconds, rig.stand_in.token_seconds = rig.stand_in.token_seconds, TOKEN_SECONDS
        await rig.start(USUAL_TIMERS | SHORT_TOKENS)
        await evening.sit_down()

        with rig.bad_weather(weather):
            async with evening.other_games():
                async with evening.poker():
                    await evening.reaches(BREAK_IN_HAND)
                await outlast_the_tokens(rig, evening)
                async with evening.poker():
                    await evening.reaches(KILL_IN_HAND)
                    await rig.kill()
                    # Or a hand that the bot had missed would be put away before the check could see it.
                    rig.stand_in.token_seconds = usual_token_seconds
                    await rig.start(USUAL_TIMERS)
                    await evening.reaches(HANDS + 1)
        cleared = time.monotonic()
        await the_messages_catch_up(rig)
        figures = await summary(rig, evening, weather, cleared - began, time.monotonic() - cleared)
        with capsys.disabled():
            print("", *figures, sep="\n")

        async with no_answer_waits(rig), evening.other_games():
            for person in evening.players * 2:
                await rig.look(person, evening.channel, "holdem hand")
                await evening.tap(person)
        await the_messages_catch_up(rig)
        assert await turns_that_ran_out(rig) == 0
        played = await rig.sql("SELECT DISTINCT game, name FROM moves JOIN tables ON tables.id = table_id")
        assert {("acey", "bet"), ("raton", "move")} <= set(played)
        await all_is_well(rig, all_answered=False)


async def outlast_the_tokens(rig, evening):
    await until(evening.hands_with_cards, "the hands to show cards")
    for _ in range(TOKEN_SECONDS):  # again and again, since the last tap's step may come late
        await rig.stop_the_clocks("holdem")
        await asyncio.sleep(1)
    assert not evening.hands_with_cards(), "a hand was left with cards when its token expired"


async def turns_that_ran_out(rig):
    """A player whose hand missed their turn would have sat waiting."""
    [steps] = [each.steps async for each in histories(rig) if each.table.game == "holdem"]
    turns = (step for before, step in itertools.pairwise(steps) if before.after.facts.one("turn"))
    return sum(step.move.name == "timeout" for step in turns)


async def summary(rig, evening, weather, seconds, seconds_to_catch_up):
    exchanges, limits = [*rig.sent, *rig.asked], rig.stand_in.rate_limits
    unanswered = [each for each in exchanges if not await answer_so_far(each)]
    messages = evening.channel.messages.values()
    unfilled = [each for each in messages if each["flags"] & LOADING or each["content"] == TO_BE_FILLED]
    hands = [message for _, message in rig.drawings() if reader(message)]
    moves = await rig.sql(
        "SELECT game, count(*) FROM moves JOIN tables ON tables.id = table_id GROUP BY game"
    )
    return [
        f"{await evening.deals() - 1} hands in {seconds:.0f} s; moves: {dict(moves)}",
        f"{len(exchanges)} interactions, {len(unanswered)} with no answer of their own",
        f"{evening.taps.total()} taps on hands: {dict(evening.taps)}",
        f"{len(rig.api.requests)} requests; the weather struck {dict(weather.struck)}",
        f"{limits.exceeded} over a rate limit; {limits.invalid_requests} answers of 401, 403 or 429 in all",
        f"{len(evening.posted)} tables posted, and {evening.posted.total() - len(evening.posted)} duplicates",
        f"caught up in {seconds_to_catch_up:.1f} s: {len(hands)} open hands, {len(unfilled)} unfilled",
    ]
