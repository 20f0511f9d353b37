"""What the house does to Blackjack in mid-play."""

import pytest

from bot.host.restore import restore_afresh
from bot.store import schema
from bot.store.backup import backup
from tests.faults.rig import until
from tests.support.blackjack import Blackjack, Shoes
from tests.support.stage import staged, text


@pytest.fixture
def blackjack(club, monkeypatch):
    return Blackjack(club, monkeypatch)


@pytest.fixture
async def mid_round(blackjack, ana, ben):
    """Ana has lost 100 to a bust and has 100 on another hand. Ben has doubled his 100."""
    await blackjack.deal("8 8", "6 5", dealer="10 7", then="10 10 10 9", bet="100")
    await ana("blackjack split")
    await ana("blackjack hit")
    await ben("blackjack double")


async def test_an_admins_closing_returns_every_stake_but_a_busts(mid_round, ana, ben):
    assert "300 chips paid out" in await ana("house close")
    assert (await ana.chips(), await ben.chips()) == (900, 1000)


async def test_an_admins_closing_returns_bets_that_have_no_cards_yet(blackjack, ana):
    await blackjack.seat(2)
    await ana("blackjack bet", amount="100")
    await ana("house close")
    assert await ana.chips() == 1000


async def test_a_new_season_returns_every_stake_but_a_busts(club, mid_round, ana, ben):
    await ana.press(await ana("house season"), "Start season 2")
    assert "Collected 100 → 900 · Blackjack: table closed" in await ana("chips history")
    history = await ben("chips history")
    assert "Collected 200 → 1,000 · Blackjack: table closed" in history
    assert "−100 → 800 · Blackjack: doubled" in history
    assert await club.open_tables() == []


@pytest.mark.long
async def test_a_restore_returns_every_stake_but_a_busts(tmp_path, monkeypatch):
    old, new, now = f"sqlite:///{tmp_path}/old.db", f"sqlite:///{tmp_path}/new.db", 4_000_000_000
    async with staged(old, now) as stage:
        Shoes(monkeypatch).stack_shoe("8 8", dealer="10 7", then="10 10 10")
        await stage.slash("Ana", "cards", "blackjack bet", amount="100")
        await stage.slash("Ana", "cards", "blackjack split")
        await stage.slash("Ana", "cards", "blackjack hit")
        await backup(old, tmp_path / "backup.db")
    assert await restore_afresh(tmp_path / "backup.db", new) == 1
    async with staged(new, now, channels=["cards"]) as stage:
        await until(lambda: stage.channel("cards").messages, "the notice")
        assert "900 chips" in text(await stage.slash("Ana", "cards", "chips balance"))
        assert "no hand in play" in text(await stage.slash("Ana", "cards", "blackjack stand"))


async def test_an_erased_players_hand_stands_and_what_it_wins_goes_to_the_house(club, blackjack, ana, ben):
    await blackjack.deal("10 2", "10c 9c", dealer="10 7")
    await ben.press(await ben("privacy forget"), "Erase everything")
    assert "✅ a former player `10♣` `9♣` 19 (+10)" in await ana("blackjack stand")
    erased = await club.host.db.rows(schema.players.select().where(schema.players.c.user_id.is_(None)))
    assert [player.balance for player in erased] == [0]


async def test_the_smallest_and_largest_bet_bind_the_first_bet_of_each_round(blackjack, ana):
    await ana("house bets", smallest="10", largest="50")
    assert (await ana("blackjack bet", amount="9")).refuses("smallest bet here is 10")
    assert (await ana("blackjack bet", amount="51")).refuses("largest bet here is 50")
    await blackjack.deal("6 5", dealer="10 7", then="10", bet="all")
    await ana("house bets", smallest="10", largest="20")
    over = await ana("blackjack double")
    assert await ana.chips() == 1100
    assert (await ana.press(over, "Bet 50 again")).refuses("largest bet here is 20")


async def test_betting_off_lets_the_round_be_played_as_it_was_dealt_and_stops_the_next(blackjack, ana):
    await blackjack.deal("6 5", dealer="10 7", then="10")
    await ana("house betting", switch="off")
    over = await ana("blackjack double")
    assert await ana.chips() == 1020
    assert (await ana.press(over, "Bet 10 again")).refuses("Betting is switched off")


async def test_gifts_off_does_not_stop_friends_from_playing_against_the_house(blackjack, ana, ben):
    await ana("house gifts", switch="off")
    assert "The dealer has no need to draw." in await blackjack.deal("A K", "A Q", dealer="2 3")
    assert (await ana.chips(), await ben.chips()) == (1015, 1015)


async def test_a_break_stops_the_next_stake_but_not_the_hand(blackjack, ana):
    dealt = await blackjack.deal("9 9", dealer="10 7")
    await ana("chips break", hours=1)
    for label in ("Double 10", "Split 10"):
        assert (await ana.press(dealt, label)).refuses("on a break")
    over = await ana.press(dealt, "Stand")
    assert await ana.chips() == 1010
    assert (await ana.press(over, "Bet 10")).refuses("on a break")


async def test_the_admins_clock_is_the_time_for_a_choice(club, blackjack, ana):
    await ana("house clock", game="blackjack", seconds=20)
    await blackjack.deal("10 9", dealer="10 7")
    await club.wait(19)
    assert await ana.chips() == 990
    await club.wait(1)
    assert await ana.chips() == 1010
