"""Ten people, three games and a restart in `tapete play`. `pytest --long -s` shows the evening.

On paper, as points and chips:

    Crazy Eights, ante 10. They go out in the order Fay, Eli, (restart), Dee, Cy, Ana, and Ben takes the 60.
        Ben 5 +50, Ana 4 -10, Cy 3 -10, Dee 2 -10, Eli 1 -10, Fay 0 -10
    Four in a Row. Gus beats Hal four times for 20, twice before the restart. Only three of those score.
        Gus 3 +80, Hal 0 -80
    Mouse and Cats. Ida beats Jo for 100, and Gus beats Ida for nothing. Cy loses to the computer.
        Ida 1 +100, Jo 0 -100, Gus 4 +80
    Four in a Row. Ana beats Ben for 70.
        Ana 5 +60, Ben 5 -20

So chips put Ana above Ben. Gus is third, and would have won but for the limit of three.
"""

import re

import pytest

from bot.store.audit import audit
from bot.store.database import Database
from tests.support.process import tapete

STANDINGS = """
1. Ana · 5 pts · +60
2. Ben · 5 pts · −20
3. Gus · 4 pts · +80
4. Cy · 3 pts · −10
5. Dee · 2 pts · −10
6. Ida · 1 pt · +100
7. Eli · 1 pt · −10
8. Fay · 0 pts · −10
9. Hal · 0 pts · −80
10. Jo · 0 pts · −100
"""
PODIUM = """
Game night 1 · podium
🥇 Ana · 5 pts · +60
🥈 Ben · 5 pts · −20
🥉 Gus · 4 pts · +80

The winner takes 500 chips.
"""


def duel(game, winner, loser, stake, moves):
    """Challenging back accepts. The winner moves first."""
    turns = [
        f"challenge opponent:{loser} stake:{stake}",
        f"challenge opponent:{winner} stake:{stake}",
        *moves,
    ]
    return [((winner, loser)[turn % 2], f"/{game} {line}") for turn, line in enumerate(turns)]


def four(winner, loser, stake):
    return duel("four", winner, loser, stake, [f"drop {column}" for column in "1212121"])


def raton(winner, loser, stake):
    """The cats make the five moves after which a resignation counts."""
    moves = "2 3, 8 1 7 2, 3 4, 8 3 7 4, 2 3, 8 5 7 6, 3 4, 8 7 7 8, 2 3, 7 2 6 1, 3 4"
    return duel("raton", winner, loser, stake, [*(f"move {each}" for each in moves.split(", ")), "resign"])


def draw_and_pass(names):
    return [(name, f"/eights {verb}") for name in names.split() for verb in ("draw", "pass")]


def each(names, line):
    return [(name, line) for name in names.split()]


async def sitting(folder, *lines):
    played = await tapete(folder, "play", typed="".join(f":as {name}\n{line}\n" for name, line in lines))
    print(played.stdout)
    assert (played.returncode, played.stderr) == (0, "")
    return re.sub(r"^▌ ?", "", played.stdout, flags=re.MULTILINE)


@pytest.mark.long
async def test_the_podium_is_the_one_worked_out_on_paper(tmp_path):
    await sitting(
        tmp_path,
        ("Ana", "/house clock eights 3600"),
        ("Ana", "/night start prize:500"),
        *four("Gus", "Hal", 20) * 2,
        *raton("Ida", "Jo", 100),
        ("Ana", "/eights open ante:10"),
        *each("Ben Cy Dee Eli Fay", "/eights join"),
        ("Ana", "/eights deal"),
        *draw_and_pass("Ana Ben Cy Dee Eli Fay") * 3,
        *each("Fay Eli", "/eights leave"),
    )
    evening = await sitting(
        tmp_path,
        *each("Dee Cy Ana", "/eights leave"),
        *four("Gus", "Hal", 20) * 2,
        *raton("Gus", "Ida", 0),
        *four("Ana", "Ben", 70),
        ("Cy", "/raton start"),
        ("Cy", "/raton resign"),
        ("Jo", "/night standings"),
        ("Ana", "/night end"),
        ("Ana", "/night end"),
        ("Ana", "/profile"),
    )
    assert STANDINGS in evening
    assert evening.count(PODIUM) == 1
    assert "Ana · 1,560 chips" in evening
    async with Database(f"sqlite:///{tmp_path}/tapete-play.db") as db:
        assert (await audit(db)).faults == []
