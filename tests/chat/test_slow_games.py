import pytest

from bot.host.tables import play
from bot.limits import DAY, HOUR

FIRST_MOVES = {
    "chess": ("chess move", {"to": "e4"}, {"to": "e5"}),
    "four": ("four drop", {"column": 1}, {"column": 2}),
    "raton": ("raton move", {"to": "2 3"}, {"to": "8 1 7 2"}),
}


async def begin(first, second, game="four", pace="slow", **options):
    return await second.press(
        await first(f"{game} challenge", opponent=second, pace=pace, **options), "Accept"
    )


def pings(shown):
    return [each.content for each in shown if each.content]


@pytest.mark.parametrize("game", FIRST_MOVES)
async def test_each_move_has_a_day_with_a_ping_at_its_start_and_one_before_its_end(club, ana, ben, game):
    command, first, second = FIRST_MOVES[game]
    challenge = await ana(f"{game} challenge", opponent=ben, pace="slow", stake="10")
    assert "expires after a day" in challenge
    await club.wait(DAY - 1)
    await ben.press(challenge, "Accept")
    await club.wait(DAY - 1)
    await ana(command, **first)
    await club.restart()
    await club.wait(DAY - 1)
    table = await ben(command, **second)
    assert f"🐢 Move by <t:{club.clock.now + DAY}:f>" in table
    assert "a turn" not in table
    assert pings(await club.wait(15)) == [f"<@{ana.id}>, your turn. 24 h left."]
    assert await club.wait(21 * HOUR - 16) == []
    assert pings(await club.wait(1)) == [f"<@{ana.id}>, your turn. 3 h left."]
    assert await club.wait(3 * HOUR - 1) == []
    await club.wait(1)
    assert (await ana.chips(), await ben.chips()) == (990, 1010)
    assert "slow game" in await ben.press(club.table(), "Rematch")
    assert "🐢" in await ana(f"{game} challenge", opponent=ben, pace="slow", stake="10")


async def test_a_slow_challenge_expires_after_a_day(club, ana):
    await ana("chess challenge", pace="slow", stake="10")
    await club.wait(DAY)
    assert ("the challenge expired" in club.table(), await ana.chips()) == (True, 1000)


async def test_a_slow_game_blocks_no_live_one_and_typed_moves_go_to_the_live_one(club, ana, ben):
    slow = await begin(ana, ben)
    assert not (await ana("four start")).private
    assert "🐢" not in await ana("four drop", column=7)
    await ana("four resign")
    assert "🐢" not in await begin(ana, ben, pace="live")
    assert "🐢" not in await ana("four drop", column=7)
    assert "🐢" in await ana.press(slow, next(iter(slow.buttons)))
    await ben("four resign")
    assert "🐢" in await ben("four drop", column=7)
    assert (await ana("four challenge", opponent=ben, pace="slow")).private


async def test_a_typed_resignation_asks_before_it_gives_up_a_slow_game(club, ana, ben):
    await begin(ana, ben)
    question = await ana("four resign")
    assert (question.refuses("resign your slow one?"), len(await club.open_tables())) == (True, 1)
    await ana.press(question, "Resign")
    assert await club.open_tables() == []


async def test_of_several_slow_games_a_typed_move_goes_to_the_only_one_that_waits(
    club, ana, ben, cy, monkeypatch
):
    await begin(ana, ben)
    await begin(cy, ana)
    assert "Ben" in await ana("four drop", column=1)
    await cy("four drop", column=1)
    await ben("four drop", column=1)
    assert (await ana("four drop", column=1)).refuses("several slow games")
    assert (await ana("four resign")).refuses("several slow games")
    monkeypatch.setattr(play, "MOST_SLOW_GAMES", 2)
    assert (await ana("chess challenge", pace="slow")).refuses("2 slow games")
    assert not (await ana("chess challenge")).private


async def test_tables_says_where_it_is_your_turn_and_shows_nothing_of_another_server(club, ana, ben, cy):
    assert "no game here" in await ana("tables")
    lounge = club.guild.create_text_channel("lounge")
    await begin(ben, ana, "chess")
    waiting = await begin(ana.at(lounge), cy.at(lounge))
    await club.elsewhere(ana)("raton start")
    await ben("tournament open", game="generala")
    await ana("tournament join")
    await club.wait(1)
    listed = await ana("tables")
    first, turn, second, _, tournament = listed.text.splitlines()[1:-1]
    assert first.startswith("1. ▶️ 🐢 [Four in a Row](https://discord.com/channels/")
    assert first.endswith(f"/{lounge.id}/{waiting.message.id}) · Cy")
    assert (turn.startswith("↳ Your turn"), "▶️" in second, "Generala" in tournament) == (True, False, True)
    assert (listed.private, list(listed.buttons)) == (True, ["Show 2"])
    assert "Chess" in await ana.press(listed, "Show 2")


@pytest.mark.parametrize("is_named", [True, False])
async def test_the_same_slow_challenge_is_made_once_and_resign_withdraws_it(club, ana, ben, cy, is_named):
    await begin(ana, cy)
    options = {"pace": "slow", "stake": "100"} | ({"opponent": ben} if is_named else {})
    await ana("four challenge", **options)
    assert (await ana("four challenge", **options)).refuses("already have a challenge")
    assert ("▶️ 🐢" in await ben("tables"), "Ben" in await ana("tables")) == (is_named, is_named)
    await ana("four resign")
    assert (await ana.chips(), len(await club.open_tables())) == (1000, 1)
