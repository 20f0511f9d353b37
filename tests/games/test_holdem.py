"""Texas Hold'em on Discord: whole games, who sees which cards, restarts, restores and erasure."""

import json
import re

import pytest

from bot.host.replay.report import describe_replay
from bot.host.restore import restore_afresh
from bot.limits import DAY
from bot.store import schema
from bot.store.audit import audit
from bot.store.backup import backup
from bot.store.database import Database
from bot.store.queries import tables as table_queries
from tests.support.eights import cards_in, shown
from tests.support.holdem import DRY_BOARD
from tests.support.holdem_club import deal, full_table, press_verb, ten_way_showdown

TOURNAMENT = "holdem tournament"


async def erase(member):
    await member.press(await member("privacy forget"), "Erase everything")


async def erased_balances(club):
    rows = await club.host.db.rows(schema.players.select().where(schema.players.c.user_id.is_(None)))
    return [player.balance for player in rows]


async def test_a_hand_is_played_by_button_to_a_showdown_and_the_next_comes_by_itself(club, stack, ana, ben):
    table = await deal(stack, [ana, ben], "As Ah", "Ks Qh")
    assert "Texas Hold'em · 5/10" in table
    assert "▶️ Ana (dealer) 495 · bet 5\nBen · 490 · bet 10" in table
    hand = await ana.press(table, "My hand")
    assert hand.buttons.keys() >= {"Fold", "Call 5", "½ pot · 20", "All in 495", "Raise…"}
    assert (await ben("holdem fold")).refuses("It is Ana's turn")
    assert (await ana.type_in(hand, "Raise…", "15")).refuses("any amount from 20 to 500")
    assert "Ana raises to 250" in await ana.type_in(hand, "Raise…", "half")
    flop = await press_verb(ben, "call")
    assert "Pot 500" in flop
    assert "You have two pair, aces and twos" in await ben.press(flop, "My hand")
    await ben("holdem raise", to="all")
    over = await press_verb(ana, "call")
    assert "Ana pair 2 `K♠` `Q♥`\n🏆 Ben +500 two pair A-2 `A♠` `A♥`" in over
    await ana.press(over, "Join")
    [dealt] = await club.wait(10)
    assert "▶️ Ben (dealer) 995 · bet 5" in dealt
    await ben("holdem leave")
    await ana("holdem leave")
    assert [await ana.chips(), await ben.chips()] == [505, 1495]
    history = await ben("chips history")
    assert "Collected 995 → 1,495 · Texas Hold'em: taken from the table" in history


async def test_a_folded_hand_reaches_no_screen_export_or_replay_until_its_deck_may_be_checked(
    club, stack, ana, ben, cy
):
    table = await deal(stack, [ana, ben, cy], "As Ah", "Ks Kh", "Qs Jh")
    own = await ana.press(table, "My hand")
    assert (own.private, cards_in(own)) == (True, {"Q♠", "J♥"})
    await press_verb(ana, "fold")
    await ben("holdem raise", to="all")
    await press_verb(cy, "call")
    assert set().union(*map(cards_in, club.shown())) == set(shown(f"As Ah Ks Kh {DRY_BOARD}"))
    [attachment] = (await ana("privacy export")).message.attachments
    export = json.dumps(json.loads(club.env.backend.cdn.get(attachment.url)))
    assert "fold" in export
    assert not re.search("pile|items|secret|[0-9a-f]{64}", export)

    [row] = await club.open_tables()
    await club.wait(10)
    club.clock.now += DAY - 1
    report, same = await describe_replay(club.host.db, club.host.games, row.id, club.host.now())
    assert same
    assert not re.search(r"fact \((pile|made|source|showing) ", report)
    assert (await ben("holdem verify")).refuses("only a day after")

    club.clock.now += 1
    check = await ben("holdem verify")
    assert "✅" in check
    assert {"Q♠", "J♥"} <= cards_in(check)
    report, _ = await describe_replay(club.host.db, club.host.games, row.id, club.host.now())
    assert report.count("(pile (name hole)") == 3, "the second hand is still in play"


@pytest.mark.long
async def test_a_restart_keeps_the_cards_the_pot_and_the_buttons(club, stack, ana, ben):
    await deal(stack, [ana, ben], "As Ah", "Ks Qh")
    hand = await ana("holdem hand")
    await club.restart()
    assert "Pot 30" in await ana.press(hand, "½ pot · 20")
    assert cards_in(await ben("holdem hand")) == {"A♠", "A♥"}


async def test_a_tournament_is_played_to_its_end_and_a_later_tap_on_rematch_enters_the_next(
    club, stack, ana, ben
):
    await deal(stack, [ana, ben], opening=TOURNAMENT)
    await ana("holdem raise", to="all")
    over = await press_verb(ben, "call")
    assert "🏆 Ben wins" in over
    assert [await ana.chips(), await ben.chips()] == [900, 1100]
    await ben.press(over, "Rematch")
    await ana.press(over, "Rematch")
    assert "🪑 Ben\n🪑 Ana" in club.table()


@pytest.mark.long
async def test_a_full_table_in_spanish_has_one_line_for_each_seat_and_no_move_of_anyones(club, stack):
    club.locale = club.server_locale = "es-ES"
    people = await full_table(club, stack)
    table = club.table()
    assert set(table.buttons) == {"Mi mano", "Historial", "🔒 Sello"}
    over = await ten_way_showdown(people)
    assert len(cards_in(over)) == 25
    assert "🏆 Ben +360 dobles A-2 `A♠` `A♥`" in over
    assert [len(each.message.embeds[0].description.splitlines()) for each in (table, over)] == [13, 14]


@pytest.mark.long
@pytest.mark.parametrize(("opening", "balances"), [("holdem open", [1100, 900]), (TOURNAMENT, [1007, 993])])
async def test_a_restore_pays_out_by_the_stacks_before_the_hand(
    club, stack, database_url, tmp_path, ana, ben, opening, balances
):
    """Ben has lost 100 chips of the table's to Ana. In a tournament that is a thirtieth of them."""
    await deal(stack, [ana, ben], opening=opening)
    await ana("holdem raise", to="100")
    for verb in ("call", "fold", "deal"):
        await ben(f"holdem {verb}")
    assert "Ben raises to 300" in await ben("holdem raise", to="300")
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


@pytest.mark.long
@pytest.mark.parametrize(("hands", "balance"), [(("Ks Kh", "As Ah"), 500), (("As Ah", "Ks Kh"), 1500)])
async def test_a_player_erased_while_all_in_stays_in_the_hand_and_the_house_takes_any_win(
    club, stack, ana, ben, hands, balance
):
    await deal(stack, [ana, ben], *hands)
    [table] = await club.open_tables()
    await ana("holdem raise", to="all")
    await erase(ana)
    assert "Former player · all in" in club.table()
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
    assert "🥈 Former player −100" in club.table()
    assert (await ben.chips(), await erased_balances(club)) == (1100, [0])
