"""A host takes a game's folder away, and starts the bot again."""

import pytest

from bot.games import load_games


@pytest.fixture
def games(olsen):
    return load_games([olsen])


@pytest.fixture
async def table(club, games, ana, ben):
    """Ben's hand in a game for 100 chips each, which is then taken away."""
    await ana("olsen open", ante="100")
    table = await ben.press(await ben.press(club.table(), "Join"), "Start")
    assert [await ana.chips(), await ben.chips()] == [900, 900]
    del games["olsen"]
    await club.restart()
    return table


async def test_its_open_tables_are_paid_out_and_their_channels_told(club, table, ana, ben):
    [notice] = [*await club.wait(60), *await club.wait(1)]
    assert "olsen · table closed" in notice
    assert "Paid out: Ana 100 chips · Ben 100 chips" in notice
    assert [await ana.chips(), await ben.chips()] == [1000, 1000]
    assert await club.open_tables() == []


async def test_the_history_still_shows_its_chips(club, table, ben):
    await club.wait(60)
    history = await ben("chips history")
    assert "Collected 100 → 1,000 · olsen: table closed" in history
    assert "−100 → 900 · olsen: ante" in history


async def test_its_buttons_are_answered_and_an_admin_can_close_its_table(table, ana, ben):
    for label in table.buttons:
        assert (await ben.press(table, label)).refuses("out of date")
    assert "olsen" not in await ana("help")
    assert "200 chips paid out" in await ana("house close")
    assert await ben.chips() == 1000


async def test_a_player_at_its_table_can_still_be_erased(table, ana, ben):
    assert "have been erased" in await ben.press(await ben("privacy forget"), "Erase everything")
    assert await ana.chips() == 1000
