import pytest

from bot.games.raton import solver
from bot.games.raton.solver import Position
from bot.store import schema
from tests.support.raton import board, standing, typed

BEATS_THE_CLASSIC_CATS = [
    "2 3",
    "3 4",
    "4 5",
    "5 6",
    "6 7",
    "5 6",
    "4 5",
    "3 4",
    "4 5",
    "5 6",
    "6 5",
    "7 4",
    "8 3",
]
IS_TRAPPED = ["2 3", "3 4", "2 3", "3 2", "4 1", "5 2", "6 3", "5 2", "6 1"]


def cats_on(screen):
    rows = [line.partition("\u20e3")[2] for line in screen.text.splitlines() if line[0].isdigit()]
    return {
        10 * row + column: token
        for row, tokens in enumerate(rows, start=1)
        for column, token in enumerate(tokens, start=1)
        if token in "🐱🐯🦁🐈"
    }


async def test_a_whole_typed_game_that_the_mouse_wins(club, ana):
    for square in BEATS_THE_CLASSIC_CATS:
        screen = await ana("raton move", to=square)
    assert "The mouse wins! 🐭 It reached row 8." in screen
    assert "8️⃣⬛⬜🐭" in screen
    assert list(screen.buttons) == ["Play again", "Daily puzzle", "Review"]
    assert await club.open_tables() == []


async def test_a_whole_game_by_buttons_that_the_cats_win(ana, ben):
    screen = first = await ana("raton start")
    for square in IS_TRAPPED:
        screen = await ana.press(screen, square)
    assert screen.message.id == first.message.id
    assert "The cats win! 🐱 The mouse is trapped." in screen
    assert "6️⃣🐭" in screen
    assert "Trap: " in await ana("raton why")
    assert (await ben.press(screen, "Play again")).refuses("for the players of that game")
    assert list((await ana.press(screen, "Play again")).buttons)[:2] == ["2 3", "2 5"]


async def test_the_mouse_wins_when_no_cat_can_move(club, ana):
    await ana("raton start")
    [table] = await club.open_tables()
    stuck = board(Position(34, (12, 14, 16, 18), "mouse"))
    facts = [stuck if each["is"] == "board" else each for each in table.facts]
    await club.host.db.execute(schema.tables.update().values(facts=facts))
    assert "The mouse wins! 🐭 No cat can move." in await ana("raton move", to="4 5")


async def test_a_first_move_that_is_not_legal_yet_shows_the_board_and_the_moves(ana):
    screen = await ana("raton move", to="3 4")
    assert "not possible yet" in screen
    assert not screen.private
    assert await ana.suggestions("raton move", "to", "") == list(screen.buttons)[:2] == ["2 3", "2 5"]
    assert await ana.suggestions("raton move", "to", "2,5") == ["2 5"]
    assert "not possible yet" not in await ana("raton move", to="2 3")


@pytest.mark.parametrize(
    "written", ["3 4", "3,4", "3-4", "34", "(3, 4)", " 3\u00a04 ", "2 3 3 4", "23 to 34", "３４"]
)
async def test_every_way_to_write_a_square(club, ana, written):
    await ana("raton move", to="2 3")
    assert "2 3 → 3 4" in await ana("raton move", to=written)


@pytest.mark.parametrize("written", ["8 1 7 2", "81 72", "8172", "8 1 → 7 2", "8 1 a 7 2"])
async def test_every_way_to_write_a_cats_move(ana, written):
    await ana("raton start", side="cats")
    assert "8 1 → 7 2" in await ana("raton move", to=written)


async def test_each_wrong_move_has_its_own_refusal_with_the_legal_moves(club, ana, ben):
    await ana("raton start", side="cats", level="perfect")
    assert "8 7 → 7 8" in await ana("raton move", to="7 8")
    before = await standing(club)
    for written, cause in {
        "9 2": "off the board",
        "10 4": "off the board",
        "0 0 7 2": "off the board",
        "5 4": "out of reach",
        "8 1 7 4": "out of reach",
        "8 3": "occupied",
        "7 8 8 7": "never move back",
        "7 2": "Two cats",
        "6 1 5 2": "no piece on 6 1",
        "e4": "not a move",
        "1" * 6000: "not a move",
    }.items():
        refusal = await ana("raton move", to=written)
        assert refusal.refuses(cause)
        assert "You can play 7 8 → 6 7, 8 1 → 7 2," in refusal
    stranger = await ben.press(await ana("raton board"), "🐱 7 2")
    assert stranger.refuses("someone else's game")
    assert "You can play" not in stranger
    assert await standing(club) == before


@pytest.mark.parametrize("level", ["kitten", "classic", "perfect"])
async def test_best_play_with_the_cats_beats_every_mouse_and_each_cat_keeps_its_look(club, ana, level):
    screen = await ana("raton start", side="cats", level=level, column=8)
    assert "🐭 1 8 → 2 7" in screen
    looks = {81: "🐱", 83: "🐯", 85: "🦁", 87: "🐈"}
    while await club.open_tables():
        start, target = solver.best_move(await standing(club))
        screen = await ana.press(screen, f"{looks[start]} {typed([target])}")
        looks[target] = looks.pop(start)
        assert cats_on(screen) == looks
    assert "The cats win" in screen


async def test_a_cats_buttons_stand_together_and_name_it_as_each_style_draws_it(ana):
    screen = await ana("raton start", side="cats")
    assert list(screen.buttons)[:7] == ["🐱 7 2", "🐯 7 2", "🐯 7 4", "🦁 7 4", "🦁 7 6", "🐈 7 6", "🐈 7 8"]
    screen = await ana.press(screen, "🦁 7 4")
    assert "Last: 🦁 8 5 → 7 4" in screen
    for drawn in ("8  A     B     .     D", "|=-A-=:::::=-B-=:::::     :::::=-D-=:::::|"):
        screen = await ana.press(screen, "Style")
        assert drawn in screen
        assert list(screen.buttons)[:6] == ["A 7 2", "B 7 2", "C 6 3", "C 6 5", "D 7 6", "D 7 8"]


async def test_a_loss_offers_the_easiest_level_and_the_other_side(ana):
    await ana("raton start", level="perfect", column=6)
    lost = await ana("raton resign")
    assert "🏆 The computer wins" in lost
    easier = await ana.press(lost, "Easier: kitten")
    assert "🐭 Ana · 🐱 Computer (kitten)" in easier
    assert list(easier.buttons)[:2] == ["2 5", "2 7"]
    assert "Easier: kitten" not in (await ana("raton resign")).buttons
    assert "🐭 Computer (perfect) · 🐱 Ana" in await ana.press(lost, "Play the cats")


async def test_a_board_style_is_remembered_and_fits_its_width(club, ana, ben):
    assert "drawn as text" in await ana("raton board", style="text")
    screen = await ana("raton move", to="2 3")
    for width, mouse, mark in ((26, " M", " *"), (43, "(. .)", "***")):
        lines = screen.raw.split("```")[1].strip("\n").splitlines()
        assert max(map(len, lines)) <= width
        assert lines[0].split() == list("12345678")
        assert [line[0] for line in lines if line[0].isdigit()] == list("12345678")
        assert [line[0] for line in lines if mouse in line] == ["2"]
        assert "".join(lines).count(mark) == 4
        assert "1 4 → 2 3" in screen
        screen = await ana.press(screen, "Style")
    assert screen.text.count("🟩") == 4
    assert (await ben.press(screen, "Style")).refuses("someone else's")


async def test_resigning_asks_first_by_button_but_not_by_command(club, ana):
    assert (await ana("raton resign")).refuses("no game")
    assert (await ana("raton board")).refuses("no game")
    asked = await ana.press(await ana("raton start"), "Resign")
    assert (await ana("raton start")).refuses("already playing")
    await ana.press(asked, "Resign")
    assert "resigned" in club.table()
    await ana("raton start", level="kitten")
    assert "The cats win" in await ana("raton resign")


async def test_an_abandoned_game_expires_quietly(club, ana):
    screen = await ana("raton start")
    assert await club.wait(3599) == []
    [expired] = await club.wait(1)
    assert (expired.message.id, expired.content) == (screen.message.id, "")
    assert "abandoned" in expired
    assert "2 3" in (await ana.press(expired, "Play again")).buttons
