"""The big job of two full tournaments in one server, during a game night. Chess is played to its end."""

import asyncio
import time

import sqlalchemy as sa

from bot.store.schema import players, ratings, standings, tables, tournaments, transfers
from tests.benchmarks.two_servers import Period
from tests.faults.offers import offers

ENTRY, PRIZE = 100, 1000
FOOLS_MATE = ("f3", "e5", "g4", "Qh4")  # which is long enough to count
TAPS_AT_A_TIME = GAMES_AT_A_TIME = 8
SECONDS_BETWEEN_LOOKS = 0.25
HASTE = 1000


async def tournament(rig, scaled):
    people = [rig.discord.person(f"entrant {number}") for number in range(min(max(scaled(128), 4), 128))]
    channels = {game: rig.discord.channel(rig.large, game) for game in ("chess", "holdem")}
    await rig.stop()  # so that the bot learns of those channels
    idle = await rig.warm_and_idle()
    await rig.ask(rig.admin, channels["chess"], "night start")

    signing_up = await rig.during(
        asyncio.gather(*(_sign_up(rig, each, people) for each in channels.values()))
    )
    starts = asyncio.gather(*(_start(rig, each) for each in channels.values()))
    starting = await rig.during(starts)
    earned = dict(rig.rate_limited)

    requests, seconds = rig.discord.rate_limits.windows["thread"]
    rig.discord.rate_limits.windows["thread"] = requests, seconds / HASTE
    playing = await rig.during(_play_until_the_final(rig))
    [final] = await _heats_in_play(rig)
    await _play(rig, final, FOOLS_MATE[:-1])
    ending = await rig.during(_win(rig, final, channels["chess"]))
    await _check_the_ending(rig, len(people))

    periods = {"sign-up": signing_up, "start": starting, "rounds of Chess": playing, "its ending": ending}
    lines = [
        f"{len(people)} entered each tournament",
        *starts.result(),
        f"429s until then: {earned or 'none'}",
        *(f"{name}: {period}" for name, period in periods.items()),
    ]
    return idle, Period.of_all(periods.values()), "\n  ".join(lines)


async def _sign_up(rig, channel, people):
    await rig.ask(
        rig.admin, channel, "tournament open", game=channel.name, entry=str(ENTRY), prize=str(PRIZE)
    )
    while not (board := _board_in(channel)):
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
    enter = offers(board)[0].custom_id
    for first in range(0, len(people), TAPS_AT_A_TIME):
        together = people[first : first + TAPS_AT_A_TIME]
        for tap in [await rig.discord.click(person, channel, board, enter) for person in together]:
            told = (await tap.answer())["content"]
            assert told.startswith("You have entered"), told


async def _start(rig, channel):
    """Returns a line about when the first round's tables were shown."""
    began, shown_after = time.monotonic(), {}

    def note(thread, message):
        if thread.parent is channel and message["components"]:
            shown_after.setdefault(thread, time.monotonic() - began)

    rig.discord.messages.watchers.append(note)
    await rig.ask(rig.admin, channel, "tournament start")
    heats = (await _rounds(rig, channel.name))[0]
    while len(shown_after) < len(heats):
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
    rig.discord.messages.watchers.remove(note)
    _, window = rig.discord.rate_limits.windows["thread"]
    early = [seconds for seconds in shown_after.values() if seconds < window]
    return (
        f"{channel.name}: {len(early)} of {len(heats)} tables within {max(early, default=0):.1f} s, "
        f"and the last after {max(shown_after.values()):.1f} s"
    )


async def _play_until_the_final(rig):
    while True:
        heats = await _heats_in_play(rig)
        if heats and [heats[0]] in await _rounds(rig, "chess"):
            return
        await asyncio.gather(*(_play(rig, heat, FOOLS_MATE) for heat in heats[:GAMES_AT_A_TIME]))
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)


async def _play(rig, heat, moves, first=0):
    thread = rig.discord.channels[heat["thread_id"]]
    for number, move in enumerate(moves, first):
        user = await rig.value(sa.select(players.c.user_id).filter_by(id=heat["players"][number % 2]))
        shown = await rig.ask(rig.discord.people[user], thread, "chess move", to=move)
        assert shown["embeds"], shown["content"]


async def _win(rig, final, channel):
    await _play(rig, final, FOOLS_MATE[-1:], first=len(FOOLS_MATE) - 1)
    while "collects" not in _board_in(channel)["embeds"][0]["description"]:
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)


async def _check_the_ending(rig, entrants):
    key = await rig.value(sa.select(tournaments.c.id).filter_by(game="chess", ending="won"))
    paid = await rig.value(sa.select(sa.func.sum(transfers.c.chips)).filter_by(source=key))
    assert paid == entrants * ENTRY + PRIZE, "not all was paid"
    assert await rig.count(ratings, ratings.c.game == "chess") == entrants, "not all were rated"
    scored = await rig.count(standings, standings.c.period == "night-1", standings.c.score > 0)
    assert scored >= entrants // 2, "not all who beat somebody have points"


async def _rounds(rig, game):
    return await rig.value(sa.select(tournaments.c.rounds).filter_by(game=game))


async def _heats_in_play(rig):
    laid = [heat for heat in (await _rounds(rig, "chess"))[-1] if heat["table_id"] and not heat["places"]]
    is_open = tables.c.closed_at.is_(None)
    return [heat for heat in laid if await rig.count(tables, tables.c.id == heat["table_id"], is_open)]


def _board_in(channel):
    return next((each for each in channel.messages.values() if each["embeds"] and "nonce" in each), None)
