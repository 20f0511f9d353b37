"""Crazy Eights: the lobby, the rematch, and what the house does to a game in mid-play."""

import pytest

from bot.host.restore import restore_afresh
from bot.store import schema
from bot.store.backup import backup
from tests.faults.rig import until
from tests.support.eights import CLUBS, DIAMONDS, HEARTS, Eights, hand_of, shown
from tests.support.stage import staged, text


@pytest.fixture
def eights(club, stack):
    return Eights(club, stack)


@pytest.fixture
async def lobby(club, ana, ben):
    """Ana and Ben have each put in 100."""
    await ana("eights open", ante="100")
    await ben.press(club.table(), "Join")
    return club.table()


async def chips(*members):
    return [await member.chips() for member in members]


async def test_it_takes_two_to_start_and_six_fill_the_table(club, ana, ben, cy):
    hand = await ana("eights open")
    assert "Start" not in hand.buttons
    assert (await ana("eights deal")).refuses("at least 2 players")
    await ana("eights leave")
    await ana("eights open", computers=4)
    assert "🪑 Computer 4\n🪑 Ben" in await ben.press(club.table(), "Join")
    assert "Join" not in club.table().buttons
    assert (await cy("eights join")).refuses("All 6 seats")


async def test_the_lobby_says_why_it_refuses(lobby, ana, ben, cy):
    assert (await ben("eights join")).refuses("already have a seat")
    assert (await cy("eights leave")).refuses("not at this table")
    assert (await cy("eights deal")).refuses("Only seated players")
    assert (await cy("eights open")).refuses("in use")
    assert (await ana("eights draw")).refuses("has not started")
    assert (await cy("eights hand")).refuses("no cards")
    await ben("eights deal")
    assert (await cy("eights join")).refuses("has started")
    assert (await cy("eights open")).refuses("in use")
    assert await chips(ana, ben) == [900, 900]


async def test_an_ante_with_computers_is_refused(club, ana):
    assert (await ana("eights open", ante="10", computers=1)).refuses("plays for no chips")
    assert await club.open_tables() == []


async def test_leaving_the_lobby_or_letting_it_close_returns_the_ante(club, lobby, ana, ben):
    await ben.press(await ben("eights hand"), "Leave")
    assert await chips(ana, ben) == [900, 1000]
    [closed] = await club.wait(120)
    assert "The lobby closed" in closed
    assert await ana.chips() == 1000
    assert await club.open_tables() == []


async def test_a_rematch_has_the_same_ante_and_later_taps_join_it(club, lobby, ana, ben, cy):
    await ana("eights deal")
    await ben("eights leave")
    over = club.table()
    assert "Joining pays 100 chips" in await ben.press(over, "Rematch")
    assert (await ben.press(over, "Rematch")).refuses("already have a seat")
    assert "Start" in (await ana.press(over, "Rematch")).buttons
    assert "🪑 Ben\n🪑 Ana" in club.table()
    assert await chips(ana, ben) == [1000, 800]
    await ana("eights deal")
    assert (await cy.press(over, "Rematch")).refuses("in use")


async def test_a_rematch_has_the_same_computers(ana):
    await ana("eights open", computers=2)
    await ana("eights deal")
    over = await ana("eights leave")
    assert "🪑 Ana\n🪑 Computer 1\n🪑 Computer 2" in await ana.press(over, "Rematch")


async def test_a_rematch_does_not_join_a_table_with_another_ante(lobby, ana, ben, cy):
    await ana("eights deal")
    over = await ben("eights leave")
    await cy("eights open", ante="500")
    assert (await ben.press(over, "Rematch")).refuses("in use")
    assert await ben.chips() == 900


async def test_an_erased_player_is_placed_last_and_the_ante_stays(club, eights, ana, ben, cy):
    await eights.start(CLUBS, DIAMONDS, HEARTS, ante="100")
    await ben.press(await ben("privacy forget"), "Erase everything")
    assert "a former player left the table" in club.table()
    assert "🥉 a former player −100" in await cy("eights leave")
    assert await chips(ana, cy) == [1200, 900]


async def test_an_admins_closing_returns_every_ante_even_a_leavers(eights, ana, ben, cy):
    await eights.start(CLUBS, DIAMONDS, HEARTS, ante="100")
    await ben("eights leave")
    assert "300 chips paid out" in await ana("house close")
    assert await chips(ana, ben, cy) == [1000] * 3
    assert (await ana("eights table")).refuses("no table")


async def test_a_closing_gives_nothing_to_a_wallet_that_was_erased(club, eights, ana, ben, cy):
    await eights.start(CLUBS, DIAMONDS, HEARTS, ante="100")
    await ben.press(await ben("privacy forget"), "Erase everything")
    await ana("house close")
    assert await chips(ana, cy) == [1000] * 2
    erased = await club.host.db.rows(schema.players.select().where(schema.players.c.user_id.is_(None)))
    assert [player.balance for player in erased] == [0]


async def test_a_new_season_returns_the_antes_and_tells_the_table(club, lobby, ana, ben):
    await ana("eights deal")
    await ana.press(await ana("house season"), "Start season 2")
    assert "Collected 100 → 1,000 · Crazy Eights: table closed" in await ben("chips history")
    assert await club.open_tables() == []
    await club.wait(1)
    assert "Crazy Eights · table closed" in [
        each.embeds[0].title for each in club.general.history() if each.embeds
    ]


@pytest.mark.long
async def test_a_restore_calls_the_game_off_and_returns_the_antes(tmp_path):
    old, new, now = f"sqlite:///{tmp_path}/old.db", f"sqlite:///{tmp_path}/new.db", 4_000_000_000
    async with staged(old, now) as stage:
        await stage.slash("Ana", "cards", "eights open", ante="100")
        await stage.slash("Ben", "cards", "eights join")
        await stage.slash("Ben", "cards", "eights deal")
        await backup(old, tmp_path / "backup.db")
    assert await restore_afresh(tmp_path / "backup.db", new) == 1
    async with staged(new, now, channels=["cards"]) as stage:
        await until(lambda: stage.channel("cards").messages, "the notice")
        for name in ("Ana", "Ben"):
            assert "1,000 chips" in text(await stage.slash(name, "cards", "chips balance"))
        assert "no table" in text(await stage.slash("Ana", "cards", "eights table"))


async def test_a_restart_keeps_the_hands_and_the_drawn_card(club, eights, ana):
    await eights.start(CLUBS, DIAMONDS, HEARTS, stock="Kc")
    await ana("eights draw")
    await club.restart()
    assert await hand_of(ana) == set(shown(f"{CLUBS} Kc"))
    assert (await ana("eights play", card="3c")).refuses("only that card")


async def test_the_smallest_and_largest_bet_bind_an_ante_but_not_a_game_without_one(ana):
    await ana("house bets", smallest="10", largest="50")
    assert (await ana("eights open", ante="9")).refuses("smallest bet here is 10")
    assert (await ana("eights open", ante="51")).refuses("largest bet here is 50")
    assert "🪑 Ana" in await ana("eights open")


async def test_nobody_joins_without_the_ante(lobby, ana, cy):
    await cy("chips give", player=ana, amount="901")
    assert (await cy.press(lobby, "Join")).refuses("you have 99")


@pytest.mark.parametrize(("setting", "cause"), [("betting", "Betting is"), ("gifts", "Gifts are")])
async def test_with_betting_or_gifts_off_only_games_without_an_ante_start(
    club, lobby, ana, cy, setting, cause
):
    await ana(f"house {setting}", switch="off")
    assert (await cy.press(lobby, "Join")).refuses(cause)
    assert (await ana("eights deal")).refuses(cause)
    other = cy.at(club.guild.create_text_channel("other"))
    assert (await other("eights open", ante="10")).refuses(cause)
    await other("eights open", computers=1)
    assert "Your hand" in await other("eights deal")


async def test_a_game_under_way_is_played_out_whatever_changes_and_the_next_stake_is_stopped(
    club, eights, ana, ben, cy
):
    await eights.start(CLUBS, DIAMONDS, HEARTS, ante="100")
    await ana("chips break", hours=1)
    for setting in ("betting", "gifts"):
        await ana(f"house {setting}", switch="off")
    await eights.play(ana, "3c")
    await ben("eights leave")
    await cy("eights leave")
    assert await ana.chips() == 1200
    assert (await ben.press(club.table(), "Rematch")).refuses("Betting is switched off")


async def test_a_break_stops_an_ante_but_not_a_game_without_one(club, lobby, cy):
    await cy("chips break", hours=1)
    assert (await cy.press(lobby, "Join")).refuses("on a break")
    other = cy.at(club.guild.create_text_channel("other"))
    assert (await other("eights open", ante="10")).refuses("on a break")
    await other("eights open", computers=1)
    assert "Your hand" in await other("eights deal")


async def test_whoever_takes_a_break_in_the_lobby_gets_their_ante_back_at_the_start(
    eights, lobby, ana, ben, cy
):
    await ben("chips break", hours=1)
    assert (await ana("eights deal")).refuses("at least 2 players")
    await cy.press(lobby, "Join")
    table = await eights.move(ana, "deal")
    assert "Ben is on a break" in table
    assert "Pot: 200\n\n▶️ Ana · 7 cards\nCy · 7 cards" in table
    assert await ben.chips() == 1000
