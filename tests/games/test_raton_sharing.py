import re

from bot.games.raton import solver
from tests.support.raton import standing, typed


def test_every_puzzle_of_a_year_is_won_in_three_to_five_moves():
    assert {solver.outcome(solver.puzzle(day)).plies for day in range(20_800, 21_165)} == {5, 7, 9}


async def test_the_puzzle_counts_down_and_is_shared_without_its_board(club, ana, ben):
    async def solve(member):
        screen, promised = await member("raton puzzle"), []
        while "Solved" not in screen:
            promised.append(int(re.search(r"Win in (\d)\.", screen.text)[1]))
            assert "Share" not in screen.buttons
            screen = await member("raton move", to=typed(solver.best_move(await standing(club, "puzzle"))))
        assert promised == list(range(len(promised), 0, -1))
        return await member.press(screen, "Share"), len(promised)

    shared, moves = await solve(ana)
    assert not shared.private
    assert shared.text.splitlines()[1:] == [
        f"Ana solved the puzzle of <t:1800014400:D>: a win in {moves}, done in {moves}.",
        "🔥 First attempt · streak: 1",
    ]
    own = await ben.press(shared, "Daily puzzle")
    assert own.private
    assert f"Win in {moves}. Find the way, Ben." in own
    assert "Share" not in (await ben("raton resign")).buttons
    assert "more than one attempt" in (await solve(ben))[0]
