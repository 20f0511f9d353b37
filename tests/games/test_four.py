"""Four in a Row on Discord: whole games, a restart and a restore. Its rules have scenarios."""

import time

import pytest

from bot.host.restore import restore_afresh
from bot.store.backup import backup
from tests.support.stage import staged, text

COLUMNS = list("1234567")


@pytest.fixture
async def board(ana, ben):
    """Ana and Ben have each staked 100 and dropped a disc."""
    table = await ben.press(await ana("four challenge", opponent=ben, stake="100"), "Accept · 100 chips")
    return await ben.press(await ana.press(table, "1"), "2")


async def chips(*members):
    return [await member.chips() for member in members]


async def test_friends_play_one_tap_to_a_move_and_a_rematch_swaps_the_colours(board, ana, ben):
    assert "🔵🟨🔲🔲🔲🔲🔲\n" in board
    assert "🔲\n180 s a turn\nStake: 100 chips each\n▶️ 🔵 Ana\n🟡 Ben" in board
    assert list(board.buttons) == [*COLUMNS, "Resign"]
    for member, column in [(ana, "1"), (ben, "2"), (ana, "1"), (ben, "2"), (ana, "1")]:
        board = await member.press(board, column)
    assert (board.text.count("💎🔲"), board.text.count("💎🟡"), board.text.count("🟦🔲")) == (1, 3, 0)
    assert "🏆 Ana wins\n🔵 makes four in a row!\n🥇 Ana +100\n🥈 Ben −100" in board
    assert await chips(ana, ben) == [1100, 900]

    assert "Do you accept, Ben?" in await ana.press(board, "Rematch · 100 chips")
    assert "▶️ 🔵 Ben\n🟡 Ana" in await ben.press(board, "Rematch · 100 chips")
    assert await chips(ana, ben) == [1000, 800]


async def test_a_typed_game_that_the_computer_wins_offers_either_level(club, ana):
    assert (await ana("four drop", column=4)).refuses("no game")
    table = await ana("four start")
    assert "Tap a column.\nFour in a line wins.\n▶️ 🔵 Ana\n🟡 Computer (normal)" in table
    assert (await ana("four start")).refuses("already playing")
    for column in (1, 7, 1, 7):
        table = await ana("four drop", column=column)
    assert table.text.count("⭐") == 4
    assert "🏆 The computer wins" in table
    assert await club.open_tables() == []
    assert "Computer (easy)" in await ana.press(table, "Play on easy")


async def test_the_admins_clock_survives_a_restart_and_forfeits(club, ana, ben):
    await ana("house clock", game="four", seconds=60)
    await ben.press(await ana("four challenge", opponent=ben, stake="100"), "Accept · 100 chips")
    await ana("four drop", column=1)
    await ben("four drop", column=2)
    await club.restart()
    await club.wait(60)
    assert await chips(ana, ben) == [900, 1100]


@pytest.mark.long
async def test_a_restored_game_carries_on_since_it_has_no_secret(tmp_path):
    old, new, now = f"sqlite:///{tmp_path}/old.db", f"sqlite:///{tmp_path}/new.db", int(time.time()) + 60
    async with staged(old, now) as stage:
        challenge = await stage.slash("Ana", "games", "four challenge", stake="100")
        await stage.press("Ben", "games", challenge, "Accept · 100 chips")
        await stage.slash("Ana", "games", "four drop", column=1)
        await stage.slash("Ben", "games", "four drop", column=2)
        await backup(old, tmp_path / "backup.db")
    assert await restore_afresh(tmp_path / "backup.db", new) == 0
    async with staged(new, now, channels=["games"]) as stage:
        assert "🔵🟨" in text(await stage.slash("Ben", "games", "four resign"))
        assert "1,100 chips" in text(await stage.slash("Ana", "games", "chips balance"))
