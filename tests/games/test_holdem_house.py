"""Texas Hold'em: what the house does to a cash table and to a tournament in mid-play."""

import pytest

from bot.host.replay.report import describe_replay
from bot.host.restore import restore_afresh
from bot.store import schema
from bot.store.audit import audit
from bot.store.backup import backup
from bot.store.database import Database
from bot.store.queries import tables as table_queries
from tests.support.holdem_club import deal, press_verb

CASH, TOURNAMENT = "holdem open", "holdem tournament"
# Ben has lost 100 chips of the table's to Ana. In a tournament that is a thirtieth of them.
CLOSED_WITH = [(CASH, [1100, 900]), (TOURNAMENT, [1007, 993])]


@pytest.fixture
def second_hand(stack, ana, ben):
    async def reach(opening):
        """With a raise of Ben's in the pot."""
        await deal(stack, [ana, ben], opening=opening)
        await ana("holdem raise", to="100")
        for member, verb in ((ben, "call"), (ben, "fold"), (ben, "deal")):
            await member(f"holdem {verb}")
        assert "Ben raises to 300" in await ben("holdem raise", to="300")

    return reach


async def chips(*members):
    return [await member.chips() for member in members]


async def erase(member):
    await member.press(await member("privacy forget"), "Erase everything")


async def erased_balances(club):
    rows = await club.host.db.rows(schema.players.select().where(schema.players.c.user_id.is_(None)))
    return [player.balance for player in rows]


@pytest.mark.parametrize(("opening", "balances"), CLOSED_WITH)
async def test_an_admins_closing_goes_by_the_stacks_before_the_hand(second_hand, ana, ben, opening, balances):
    await second_hand(opening)
    await ana("house close")
    assert await chips(ana, ben) == balances


@pytest.mark.long
@pytest.mark.parametrize(("opening", "balances"), CLOSED_WITH)
async def test_a_new_season_pays_out_as_a_closing_does(club, second_hand, ana, ben, opening, balances):
    await second_hand(opening)
    await ana.press(await ana("house season"), "Start season 2")
    assert f"→ {balances[1]} · Texas Hold'em: table closed" in await ben("chips history")
    assert await club.open_tables() == []


@pytest.mark.long
@pytest.mark.parametrize(("opening", "balances"), CLOSED_WITH)
async def test_a_restore_pays_out_as_a_closing_does(
    club, second_hand, database_url, tmp_path, ana, ben, opening, balances
):
    await second_hand(opening)
    await backup(database_url, tmp_path / "backup.db")
    restored = f"sqlite:///{tmp_path}/restored.db"
    assert await restore_afresh(tmp_path / "backup.db", restored) == 1
    async with Database(restored) as db:
        players = [
            (await table_queries.load_by_seat(db, club.guild.id, each.id)).player for each in (ana, ben)
        ]
        assert [player.balance for player in players] == balances
        assert (await audit(db)).faults == []


@pytest.mark.long
async def test_an_erased_player_folds_and_their_stack_goes_with_their_wallet(club, stack, ana, ben):
    await deal(stack, [ana, ben])
    await erase(ben)
    assert "Ana takes the pot" in club.table()
    await ana("holdem leave")
    assert (await ana.chips(), await erased_balances(club)) == (1005, [0])


@pytest.mark.parametrize(("hands", "balance"), [(("Ks Kh", "As Ah"), 500), (("As Ah", "Ks Kh"), 1500)])
async def test_a_player_erased_while_all_in_stays_in_the_hand_and_the_house_takes_any_win(
    club, stack, ana, ben, hands, balance
):
    await deal(stack, [ana, ben], *hands)
    [table] = await club.open_tables()
    await ana("holdem raise", to="all")
    await erase(ana)
    assert "a former player · all in" in club.table()
    assert "Ana" not in await press_verb(ben, "call")
    await club.wait(120)
    assert (await ben.chips(), await erased_balances(club)) == (balance, [0])
    report, same = await describe_replay(club.host.db, club.host.games, table.id, club.host.now())
    assert same, report


@pytest.mark.long
async def test_a_player_erased_from_a_tournament_is_placed_last_even_if_all_in(club, stack, ana, ben):
    await deal(stack, [ana, ben], "Ks Kh", "As Ah", opening=TOURNAMENT)
    await ana("holdem raise", to="all")
    await erase(ana)
    assert "🥈 a former player −100" in club.table()
    assert (await ben.chips(), await erased_balances(club)) == (1100, [0])


@pytest.mark.parametrize("setting", ["betting", pytest.param("gifts", marks=pytest.mark.long)])
async def test_a_switch_lets_the_cash_hand_finish_and_then_closes_the_table(club, stack, ana, ben, setting):
    await deal(stack, [ana, ben])
    await ana(f"house {setting}", switch="off")
    await ana("holdem raise", to="40")
    await press_verb(ben, "fold")
    [closed] = await club.wait(10)
    assert "Playing for chips has been switched off" in closed
    assert await chips(ana, ben) == [1010, 990]


async def test_a_break_and_new_limits_hold_from_the_next_cash_hand(club, stack, ana, ben, cy):
    await deal(stack, [ana, ben, cy])
    await ana("chips break", hours=1)
    await ana("house bets", smallest="10", largest="250")
    await ana("holdem raise", to="300")
    for member in (ben, cy):
        await press_verb(member, "fold")
    assert (await club.member("Di")("holdem join", chips="300")).refuses("200 to 250")
    [dealt] = await club.wait(10)
    assert "Ana is on a break" in dealt
    assert await ana.chips() == 1015


@pytest.mark.parametrize(
    ("setting", "options", "cause"),
    [
        ("bets", {"largest": "200"}, "200"),
        ("betting", {"switch": "off"}, "Betting is switched off"),
        ("gifts", {"switch": "off"}, "Gifts are switched off"),
    ],
)
async def test_a_change_during_a_hand_binds_a_newcomer(club, stack, ana, ben, cy, setting, options, cause):
    await deal(stack, [ana, ben])
    await ana(f"house {setting}", **options)
    assert (await cy("holdem join", chips="1000")).refuses(cause)
    assert "raises to 300" in await ana("holdem raise", to="300")


async def test_a_newcomer_leaves_the_hand_in_play_its_own_settings(club, stack, ana, ben, cy):
    await deal(stack, [ana, ben])
    await ana("house bets", largest="200")
    await ana("house clock", game="holdem", seconds=600)
    await cy("holdem join", chips="200")
    assert "60 s a turn" in await ana("holdem call")
    [table] = await club.open_tables()
    assert table.settings["largest-bet"] > 200


async def test_a_tournament_is_played_out_whatever_changes_and_the_next_entry_is_stopped(
    club, stack, ana, ben
):
    await deal(stack, [ana, ben], opening=TOURNAMENT)
    await ben("chips break", hours=1)
    for setting in ("betting", "gifts"):
        await ana(f"house {setting}", switch="off")
    await ana("house bets", smallest="1", largest="5")
    await press_verb(ana, "fold")
    stack("Ks Kh As Ah 2c 2d 7c 9d 3s")
    await club.wait(10)
    await ben("holdem raise", to="all")
    over = await press_verb(ana, "call")
    assert "🏆 Ben wins" in over
    assert await chips(ana, ben) == [900, 1100]
    assert (await ana.press(over, "Rematch")).refuses("Betting is switched off")


async def test_a_cash_table_in_a_barred_channel_plays_on_but_seats_nobody_new(club, stack, ana, ben, cy):
    await deal(stack, [ana, ben])
    await ana("house channels", change="add", channel=club.guild.create_text_channel("games"))
    assert (await cy("holdem join")).refuses("games are played in")
    assert "Ana folds" in await ana("holdem fold")
    await club.wait(10)
    assert (await cy("holdem join")).refuses("games are played in")
    assert "Ben folds" in await ben("holdem fold")
