import pytest

from bot.games.raton import solver
from tests.support.raton import standing, typed

COUNTING = 9  # moves, of which the mouse has made five


@pytest.fixture
def begin(ana, ben):
    async def begin(mouse=ana, cats=ben, moves=2, **options):
        screen = await cats.press(await mouse("raton challenge", opponent=cats, **options), "Accept")
        for member in ((mouse, cats) * 5)[:moves]:  # first to 2 3, and from 8 1 to 7 2
            screen = await member.press(screen, next(iter(screen.buttons)))
        return screen

    return begin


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


@pytest.mark.parametrize("first", [0, 1])
async def test_the_second_tap_on_rematch_accepts(club, begin, ana, ben, first):
    await begin(stake="100")
    end = await ana("raton resign")
    await (ana, ben)[first].press(end, "Rematch")
    board = await (ben, ana)[first].press(end, "Rematch")
    assert "🐭 Ben · 🐱 Ana" in board
    assert "Ben to move" in board
    assert (await ana.chips(), await ben.chips(), len(await club.open_tables())) == (800, 1000, 1)


@pytest.mark.parametrize("ending", ["declined", "withdrawn", "expired"])
async def test_a_challenge_that_comes_to_nothing_returns_the_stake(club, ana, ben, ending):
    challenge = await ana("raton challenge", opponent=ben, stake="half")
    assert await ana.chips() == 500
    if ending == "expired":
        await club.wait(300)
    else:
        await (ben.press(challenge, "Decline") if ending == "declined" else ana("raton resign"))
    assert ending in club.table()
    assert await ana.chips() == 1000


async def test_a_waiting_challenge_blocks_nobody(ana, ben, cy):
    challenge = await ana("raton challenge", opponent=ben)
    assert (await ana("raton challenge", opponent=cy)).refuses("already have a challenge")
    board = await ana("raton start")
    assert not (await ben("raton start")).private
    await ana.press(await ana.press(board, "Resign"), "Resign")
    await ben("raton resign")
    assert "Ana to move" in await ben.press(challenge, "Accept")


@pytest.mark.parametrize("by_button", [True, False])
async def test_a_forgotten_game_against_the_computer_can_be_ended_to_accept(club, ana, ben, by_button):
    await ben("raton start")
    challenge = await ana("raton challenge", opponent=ben, stake="half")
    accepting = (
        ben.press(challenge, "Accept") if by_button else ben("raton challenge", opponent=ana, stake="500")
    )
    offer = await accepting
    assert offer.refuses("a game of your own open")
    assert (await ben.chips(), len(await club.open_tables())) == (1000, 2)
    await ben.press(offer, "End that game and play this one")
    forgotten, board = club.shown()
    assert "Ben resigned" in forgotten
    assert "Ana to move" in board
    assert (await ben.chips(), len(await club.open_tables())) == (500, 1)


async def test_the_forgotten_game_stays_if_the_challenge_can_no_longer_be_accepted(ana, ben):
    forgotten = await ben("raton start")
    offer = await ben.press(await ana("raton challenge", opponent=ben, stake="5"), "Accept · 5 chips")
    await ana("chips break", hours=1)
    assert (await ben.press(offer, "End that game and play this one")).refuses("cannot play for chips")
    assert not (await ben.press(forgotten, "2 3")).private


async def test_nobody_is_offered_to_end_a_game_that_another_person_plays(ana, ben, cy):
    to_ben, to_ana = await cy("raton challenge", opponent=ben), await ben("raton challenge", opponent=ana)
    await ana.press(to_ana, "Accept")
    busy = await ben.press(to_ben, "Accept")
    assert busy.refuses("Ben already has a game")
    assert not busy.buttons
    await ben("raton resign")
    await cy("raton start")
    challenger_busy = await ben.press(to_ben, "Accept")
    assert challenger_busy.refuses("Cy already has a game")
    assert not challenger_busy.buttons


async def test_texts_are_true_for_their_reader(begin, ana, ben, cy):
    board = await begin()
    assert "can play" not in await cy.press(board, "3 4")
    assert "can play" not in await ben.press(board, "3 4")
    assert (await ana("raton move", to="5 5")).refuses("You can play")
    await cy("raton start")
    assert "The cats win! 🐱\nCy resigned." in await cy("raton resign")


async def test_who_can_be_challenged(club, ana):
    assert (await ana("raton challenge", opponent=ana)).refuses("yourself")
    assert (await ana("raton challenge", opponent=club.member("Robot", bot=True))).refuses("Bots")


async def test_the_clock_survives_a_restart_and_forfeits(club, begin, ana, ben):
    await begin(stake="100")
    await club.wait(179)
    await club.restart()
    [end] = await club.wait(1)
    assert "The cats win! 🐱\n🥇 Ben +100\n🥈 Ana −100\nAna ran out of time." in end
    assert (await ana.chips(), await ben.chips()) == (900, 1100)


@pytest.mark.parametrize("moves", [0, 1])
async def test_a_game_abandoned_before_both_have_moved_is_void(club, begin, ana, ben, moves):
    await begin(stake="100", moves=moves)
    [end] = await club.wait(180)
    assert "void" in end
    assert (await ana.chips(), await ben.chips()) == (1000, 1000)
    assert "Nobody is rated" in await ana("raton top")


async def test_only_a_pairs_first_three_games_of_a_day_are_rated(club, begin, ana, ben, cy):
    async def is_rated(mouse, cats):
        await begin(mouse, cats, COUNTING)
        return "is now rated" in await mouse("raton resign")

    assert [await is_rated(*pair) for pair in [(ana, ben), (ben, ana)] * 2] == [True, True, True, False]
    assert await is_rated(ana, cy)
    await club.wait(86_400)
    assert await is_rated(ana, ben)


async def test_erasure_brings_no_more_rated_games_that_day(club, begin, ana, ben):
    async def is_rated():
        await begin(ben, ana, COUNTING)
        return "is now rated" in await ben("raton resign")

    assert [await is_rated() for _ in range(3)] == [True] * 3
    await ben.press(await ben("privacy forget"), "Erase everything")
    await begin(ben, ana, COUNTING)
    assert "no rated games left today" in await ben("raton resign")
    assert "(3 won, 0 lost)" in await ana("raton top")
    await club.wait(16 * 3600)
    assert await is_rated()


async def test_equal_ratings_share_a_place(club, begin, ana, ben, cy):
    for loser, winner in ((ana, ben), (cy, club.member("Di"))):
        await begin(loser, winner, COUNTING)
        await loser("raton resign")
    assert [line[0] for line in (await ana("raton top")).text.splitlines()[1:]] == list("1133")


async def test_several_games_share_a_channel_and_each_mover_sees_their_own_style(club, begin, ana, ben, cy):
    await ben("raton board", style="text")
    await begin()
    await begin(cy, club.member("Di"))
    assert "```" in await ana("raton move", to="3 4")
    assert "```" not in await cy("raton move", to="3 2")
    assert "🐭 2 3 → 3 4" in await ben("raton move", to="8 3 7 4")


async def test_withdrawing_a_challenge_never_forfeits_a_game(ana, ben, cy):
    await ana("raton challenge", opponent=cy)
    await ana.press(await ben("raton challenge", opponent=ana, stake="500"), "Accept · 500 chips")
    assert "The challenge was withdrawn" in await ana("raton resign")
    assert "Ben to move" in await ana("raton board")


async def test_challenging_back_for_the_same_stake_accepts(ana, ben):
    await ana("raton challenge", opponent=ben, stake="50")
    assert (await ben("raton challenge", opponent=ana)).refuses("already challenged you, for 50 chips")
    assert "Ana to move" in await ben("raton challenge", opponent=ana, stake="50")
    assert await ben.chips() == 950


async def test_a_waiting_stake_yields_to_a_new_break_or_limit(ana, ben, cy):
    by_ana = await ana("raton challenge", opponent=ben, stake="5")
    by_cy = await cy("raton challenge", opponent=ben, stake="400")
    await ana("chips break", hours=1)
    await ana("house bets", largest="10")
    assert (await ben.press(by_ana, "Accept")).refuses("Ana cannot play for chips")
    assert (await ben.press(by_cy, "Accept")).refuses("largest bet")


async def test_anyone_else_may_accept_an_open_challenge(ana, ben, cy):
    challenge = await ana("raton challenge", side="cats", stake="50")
    assert "🐭 ? · 🐱 Ana\nStake: 50 chips each\nWho will play Ana?" in challenge
    assert (await ana.press(challenge, "Accept")).refuses("your own challenge")
    assert (await ben.press(challenge, "Withdraw")).refuses("someone else's")
    assert "🐭 Cy · 🐱 Ana" in await cy.press(challenge, "Accept")
    assert [await each.chips() for each in (ana, ben, cy)] == [950, None, 950]
