import pytest

from bot.games.raton import solver
from tests.support.raton import CATS, standing, typed

DAY = 86_400


async def test_a_hint_is_private_and_says_what_it_leads_to(ana):
    assert (await ana("raton hint")).refuses("no game")
    hint = await ana.press(await ana("raton start"), "Hint")
    assert hint.private
    assert "you still lose, but this holds out longest: 22 more moves" in hint


@pytest.mark.parametrize(
    ("label", "players"),
    [
        ("Easier: kitten", "🐭 Ana · 🐱 Computer (kitten)"),
        ("Play the cats", "🐭 Computer (classic) · 🐱 Ana"),
    ],
)
async def test_a_hint_in_a_lost_position_offers_a_game_in_place_of_this_one(club, ana, label, players):
    await ana("raton move", to="2 3")
    assert label not in (await ana("raton move", to="3 4")).buttons
    assert (await ana("raton start", level="kitten")).refuses("already playing")
    await ana.press(await ana("raton hint"), label)
    assert players in club.table()
    assert "Get the mouse" in club.table() or "Trap the mouse" in club.table()
    assert (await standing(club)).cats == CATS


async def test_a_hint_in_a_won_position_offers_no_other_game(ana):
    await ana("raton start", side="cats")
    assert (await ana("raton hint")).buttons == {}


async def test_following_the_hints_wins_as_promised(club, ana):
    await ana("raton start", side="cats", level="perfect")
    promised = int((await ana("raton hint")).text.split("wins in ")[1].split()[0])
    for _ in range(promised):
        if await club.open_tables():
            screen = await ana("raton move", to=(await ana("raton hint")).text[5:14])
    assert "The cats win" in screen


async def test_no_hints_in_the_puzzle_or_with_a_game_against_a_person_anywhere_in_the_server(club, ana, ben):
    await ana("raton puzzle")
    assert (await ana("raton hint")).refuses("no hints in the puzzle")
    aside = ana.at(club.guild.create_text_channel("aside"))
    await aside("raton start")
    await ben.press(await ana("raton challenge", opponent=ben), "Accept")
    assert (await aside("raton hint")).refuses("against a person")


async def test_why_names_the_strategy(ana):
    await ana("raton start", level="perfect")
    assert (await ana("raton why")).refuses("no move")
    screen = await ana("raton move", to="2 3")
    assert (await ana.press(screen, "Why?")).text == (await ana("raton why")).text
    assert "Squeeze: 8 1 → 7 2 left the mouse the fewest squares" in await ana("raton why")


async def test_a_review_marks_the_move_that_threw_the_win_away_and_the_chance_missed(club, ana, ben, cy):
    assert (await ana("raton review")).refuses("no finished game")
    await ben.press(await ana("raton challenge", opponent=ben), "Accept")
    for member, move in ((ana, "2 3"), (ben, "8 3 7 2"), (ana, "1 2"), (ben, "8 5 7 4")):
        await member("raton move", to=move)
    end = await ana("raton resign")
    thrown = await ben.press(end, "Review")
    assert thrown.private
    assert "played 8 3 → 7 2.\n❌ That threw the win away. 8 1 → 7 2 keeps it." in thrown
    missed = await ana("raton review")
    assert "played 2 3 → 1 2.\n❌ That missed a chance. 2 3 → 3 4 wins." in missed
    for label, title in (
        ("Next", "after 3 of"),
        ("End", "after 4 of"),
        ("Back", "after 3 of"),
        ("Start", "after 0 of"),
        ("Mistake", "after 2 of"),
    ):
        stepped = await ana.press(missed, label)
        assert title in stepped
        assert stepped.message.id == missed.message.id
        missed = stepped
    assert (await cy.press(end, "Review")).refuses("someone else's")


@pytest.fixture
def solve(club):
    async def solve(member):
        screen = await member("raton puzzle")
        while "Solved" not in screen:
            assert screen.private
            screen = await member("raton move", to=typed(solver.best_move(await standing(club, "puzzle"))))
        return screen

    return solve


async def test_everyone_gets_the_same_puzzle_apart_from_their_game(club, ana, ben):
    await ana("raton move", to="2 3")
    game, puzzle = await standing(club), await ana("raton puzzle")
    assert (
        puzzle.text
        == (await ana("raton puzzle")).text
        == (await ben("raton puzzle")).text.replace("Ben", "Ana")
    )
    puzzle = await ana("raton puzzle")
    assert (await ana.press(puzzle, next(iter(puzzle.buttons)))).message.id == puzzle.message.id
    assert await standing(club) == game
    [expired] = await club.wait(3600)
    assert "puzzle" not in expired


async def test_the_streak_grows_day_by_day_and_starts_again_after_a_gap(club, ana, solve):
    for days, streak in ((0, "one day"), (0, "one day"), (1, "2 days"), (1, "3 days"), (2, "one day")):
        await club.wait(days * DAY)
        assert f"Your streak: {streak}" in await solve(ana)


async def test_a_wrong_first_move_ends_the_attempt_and_the_next_is_practice(club, ana, solve):
    await ana("raton puzzle")
    position = await standing(club, "puzzle")
    wrong = next(move for move in position.moves() if move not in solver.winning_moves(position))
    failed = await ana("raton move", to=typed(wrong))
    assert "Find the way" in await ana.press(failed, "Try again")
    assert "Only a first attempt" in await solve(ana)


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


async def leave_the_puzzle_open_over_midnight(club, member):
    club.clock.now = (club.clock.now // DAY + 1) * DAY - 1
    await member("raton puzzle")
    club.clock.now += 1


async def test_a_puzzle_solved_after_midnight_counts_for_the_day_that_it_was_set(club, ana, solve):
    await leave_the_puzzle_open_over_midnight(club, ana)
    assert "Your streak: one day" in await solve(ana)
    assert "Your streak: 2 days" in await solve(ana)


async def test_giving_up_yesterdays_puzzle_leaves_todays_first_attempt(club, ana, solve):
    await leave_the_puzzle_open_over_midnight(club, ana)
    await ana("raton resign")
    assert "Your streak: one day" in await solve(ana)


async def test_giving_up_yesterdays_puzzle_brings_back_no_attempt_that_was_used_today(club, ana, solve):
    await leave_the_puzzle_open_over_midnight(club, ana)
    await ana.actor.user.slash("raton puzzle")
    await ana.actor.user.slash("raton resign")
    await ana("raton resign")
    assert "Only a first attempt" in await solve(ana)


async def test_erasure_brings_no_new_first_attempt(club, ana, solve):
    await ana.actor.user.slash("raton puzzle")
    await ana.press(await ana("privacy forget"), "Erase everything")
    assert "Only a first attempt" in await solve(ana)
    await club.wait(DAY)
    assert "Your streak: one day" in await solve(ana)


async def test_why_looks_past_a_waiting_challenge_to_the_last_game(ana, ben):
    await ana("raton board", style="text")
    await ana("raton move", to="2 3")
    assert "```" in await ana("raton resign")
    await ana("raton challenge", opponent=ben)
    assert "8 1 → 7 2" in await ana("raton why")
