"""Mouse and Cats on Discord: whole games, who sees what, and restarts. Its rules have scenarios."""

import pytest

from bot.games.raton import solver
from bot.limits import DAY
from tests.support.raton import standing, typed

IS_TRAPPED = ["2 3", "3 4", "2 3", "3 2", "4 1", "5 2", "6 3", "5 2", "6 1"]


@pytest.fixture
def solve(club):
    async def solve(member):
        screen = await member("raton puzzle")
        while "Solved" not in screen:
            assert screen.private
            screen = await member("raton move", to=typed(solver.best_move(await standing(club, "puzzle"))))
        return screen

    return solve


async def test_a_staked_game_from_challenge_to_rematch(club, ana, ben, cy):
    challenge = await ana("raton challenge", opponent=ben, side="cats", stake="1 000")
    assert challenge.content == f"<@{ben.id}>, you have been challenged."
    assert (await cy.press(challenge, "Accept")).refuses("Only Ben")
    assert (await cy.press(challenge, "Decline")).refuses("someone else's")
    screen = await ben.press(challenge, "Accept")
    assert (await ana.chips(), await ben.chips()) == (0, 0)
    assert (await ana("raton move", to="8 1 7 2")).refuses("Ben's turn")
    assert await ana.suggestions("raton move", "to", "") == []
    while await club.open_tables():
        position = await standing(club, "friends")
        mover = ben if position.to_move == "mouse" else ana
        screen = await mover("raton move", to=typed(solver.best_move(position)))
    assert "🏆 Ana wins" in screen
    assert "🥇 Ana +1,000\n🥈 Ben −1,000" in screen
    assert (await ana.chips(), await ben.chips()) == (2000, 0)
    ranking = await cy.press(screen, "Ranking")
    assert "1. Ana · 1,087 (1 won, 0 lost)\n2. Ben · 929 (0 won, 1 lost)" in ranking
    assert (await ben.press(screen, "Rematch")).refuses("you have 0")
    assert "🐭 Ana · 🐱 Ben\nStake: 1,000" in await ana.press(screen, "Rematch")
    assert (await ana.press(screen, "Rematch")).refuses("already have a challenge waiting")


async def test_a_whole_game_by_buttons_stays_in_one_message(club, ana):
    screen = first = await ana("raton start")
    assert (await ana.press(screen, "Hint")).private
    for square in IS_TRAPPED:
        screen = await ana.press(screen, square)
    assert (screen.message.id, screen.private) == (first.message.id, False)
    assert "The cats win! 🐱 The mouse is trapped." in screen
    assert await club.open_tables() == []
    review = await ana.press(screen, "Review")
    stepped = await ana.press(review, "End")
    assert (stepped.message.id, stepped.private) == (review.message.id, True)


async def test_a_move_is_suggested_and_read_as_discord_sends_it(ana):
    assert not (await ana("raton move", to="3 4")).private
    assert await ana.suggestions("raton move", "to", "") == ["2 3", "2 5"]
    assert await ana.suggestions("raton move", "to", "2,5") == ["2 5"]
    assert (await ana("raton move", to="1" * 6000)).refuses("not a move")
    assert "1 4 → 2 3" in await ana("raton move", to=" 2\u00a03 ")


async def test_a_bot_cannot_be_challenged(club, ana):
    assert (await ana("raton challenge", opponent=club.member("Robot", bot=True))).refuses("Bots")


async def test_a_game_that_is_ended_to_accept_a_challenge_says_so_in_its_own_message(club, ana, ben):
    await ben("raton start")
    offer = await ben.press(await ana("raton challenge", opponent=ben), "Accept")
    await ben.press(offer, "End that game and play this one")
    forgotten, board = club.shown()
    assert "Ben resigned" in forgotten
    assert "Ana to move" in board


async def test_the_clock_survives_a_restart_and_forfeits(club, ana, ben):
    await ben.press(await ana("raton challenge", opponent=ben, stake="100"), "Accept")
    await ana("raton move", to="2 3")
    await ben("raton move", to="8 1 7 2")
    await club.wait(179)
    await club.restart()
    [end] = await club.wait(1)
    assert "Ana ran out of time." in end
    assert (await ana.chips(), await ben.chips()) == (900, 1100)


async def test_a_game_expires_without_a_ping_and_a_puzzle_stays_out_of_the_channel(club, ana):
    game, puzzle = await ana("raton start"), await ana("raton puzzle")
    assert (await ana.press(puzzle, "6 7")).message.id == puzzle.message.id
    [expired] = await club.wait(3600)
    assert (expired.message.id, expired.content) == (game.message.id, "")
    assert "abandoned" in expired


async def test_a_shared_puzzle_is_public_and_opens_for_anyone_in_private(ana, ben, solve):
    shared = await ana.press(await solve(ana), "Share")
    assert not shared.private
    assert shared.text.splitlines()[1:] == [
        "Ana solved the puzzle of <t:1800014400:D>: a win in 3, done in 3.",
        "🔥 First attempt · streak: 1",
    ]
    own = await ben.press(shared, "Daily puzzle")
    assert own.private
    assert "Win in 3. Find the way, Ben." in own


@pytest.mark.parametrize("has_a_wallet_here", [True, False])
async def test_a_person_has_one_first_attempt_a_day_wherever_they_make_it(
    club, ana, solve, has_a_wallet_here
):
    if has_a_wallet_here:
        await ana("chips balance")
    await ana.actor.user.slash("raton puzzle")
    await ana.actor.user.slash("raton resign")
    assert "Only a first attempt" in await solve(ana)
    await club.wait(DAY)
    assert "Your streak: one day" in await solve(ana)
