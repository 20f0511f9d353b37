"""Crazy Eights on Discord: who sees what, checking the decks, and restarts. Its rules have scenarios."""

import asyncio
import json
import re
import time

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.host.restore import restore_afresh
from bot.limits import DAY
from bot.store import schema
from bot.store.backup import backup
from tests.faults.rig import until
from tests.support.club import Answer
from tests.support.eights import CARD, CLUBS, DIAMONDS, HEARTS, LAST_ROW, Eights, cards_in, hand_of, shown
from tests.support.stage import staged, text


@pytest.fixture
def eights(club, stack):
    return Eights(club, stack)


async def exported(member):
    [attachment] = (await member("privacy export")).message.attachments
    return json.loads(member.club.env.backend.cdn.get(attachment.url))


async def checked_at_home(check):
    """The SHA-256 and the deck that the screen's own command prints."""
    arguments = re.search(r"`tapete (verify .+)`", check.text)[1].split()
    result = await asyncio.to_thread(CliRunner().invoke, app, arguments)
    assert result.exit_code == 0, result.output
    return result.output.split()[1], CARD.findall(result.output)


def promised(table):
    return table.text.partition("🔒")[2].replace(" ", "")


def as_it_is_now(hand):
    return Answer(hand.message)


@pytest.mark.parametrize(
    ("computers", "games_in_a_row"),
    [(2, 1), *(pytest.param(n, 6, marks=pytest.mark.long) for n in (1, 3, 5))],
)
async def test_computers_never_stall(club, eights, ana, computers, games_in_a_row):
    """Ana never plays a card, so the computers have to finish every game."""
    for _ in range(games_in_a_row):
        await ana("eights open", computers=computers)
        table = await eights.move(ana, "deal")
        for _ in range(120):
            if "Rematch" in table.buttons:
                break
            assert "▶️ Ana" in table
            table = await eights.move(ana, "draw" if "Draw" in (await ana("eights hand")).buttons else "pass")
        assert "🏆 Computer" in table
        assert await ana.chips() == 1000


async def test_my_hand_shows_each_player_their_own_cards_and_moves(club, eights, ana, ben):
    table = await eights.start(CLUBS, "7d 4d 5d 6d 9d", HEARTS)
    own, waiting = await ana.press(table, "My hand"), await ben.press(table, "My hand")
    assert (own.private, waiting.private) == (True, True)
    assert list(own.buttons) == [*shown(CLUBS), "Draw", *LAST_ROW]
    assert cards_in(own) == set(shown(f"7c {CLUBS}"))
    assert list(waiting.buttons) == LAST_ROW
    assert cards_in(waiting) == set(shown("7c 7d 4d 5d 6d 9d"))
    assert (await club.member("Di").press(table, "My hand")).refuses("You hold no cards")


async def test_a_move_in_the_hand_refreshes_it_and_edits_the_table(club, eights, ana, ben):
    table = await eights.start(CLUBS, DIAMONDS, HEARTS)
    hand, waiting = await ana("eights hand"), await ben("eights hand")
    refreshed = await ana.press(hand, "3♣")
    assert (club.table().message.id, club.table().content) == (table.message.id, "")
    assert "Ana plays `3♣`" in club.table()
    assert (refreshed.private, refreshed.message.id) == (True, hand.message.id)
    assert "Your hand:\n## `4♣` `5♣` `6♣` `9♣`\n" in refreshed
    assert list(refreshed.buttons) == LAST_ROW
    assert list(as_it_is_now(waiting).buttons) == ["3♦", "Draw", *LAST_ROW]


async def test_an_open_hand_follows_the_table_by_itself(club, eights, ana, ben, cy):
    await eights.start(CLUBS, DIAMONDS, HEARTS, stock="Ks")
    bens, cys = await ben("eights hand"), await cy("eights hand")
    await eights.play(ana, "3c")
    assert list(as_it_is_now(bens).buttons) == ["3♦", "Draw", *LAST_ROW]
    assert "▶️ Your turn · #1" in as_it_is_now(bens)
    assert cards_in(as_it_is_now(bens)) == set(shown(f"3c {DIAMONDS}"))
    assert list(as_it_is_now(cys).buttons) == LAST_ROW

    await ben.press(as_it_is_now(bens), "Draw")
    assert cards_in(as_it_is_now(bens)) == set(shown(f"3c {DIAMONDS} Ks"))
    assert cards_in(as_it_is_now(cys)) == set(shown(f"3c {HEARTS}"))

    await club.wait(60)
    assert list(as_it_is_now(bens).buttons) == LAST_ROW
    await cy.press(as_it_is_now(cys), "3♥")
    assert "Cy plays `3♥`" in club.table()

    for leaver in (ana, cy):
        await eights.move(leaver, "leave")
    hand = as_it_is_now(bens)
    assert (hand.private, "🏆 Ben wins" in hand, "Draw" in hand.buttons) == (True, True, False)


async def test_the_player_to_move_is_reminded(club, eights, ana):
    await eights.start(CLUBS, DIAMONDS, HEARTS)
    [reminder] = await club.wait(59)
    assert reminder.text == f"<@{ana.id}>, your turn. 1 s left."


async def test_nothing_of_a_hand_reaches_a_public_message_or_an_export(club, eights, ana, ben, cy):
    await eights.start("2c 8c 5c 6c 9c", DIAMONDS, HEARTS, stock="Kc Js Ks Kd")
    public = club.shown()
    for step in (
        lambda: ana("eights draw"),
        lambda: ana("eights table"),
        lambda: club.wait(60),
        lambda: ben("eights draw"),
        lambda: ben("eights pass"),
        lambda: cy("eights draw"),
        lambda: cy("eights pass"),
        lambda: eights.play(ana, "2c"),
        lambda: ben("eights leave"),
    ):
        await step()
        public += club.shown()  # before an edit takes it away
    assert set().union(*map(cards_in, public)) == {"7♣", "2♣"}
    assert not [each for answer in public for each in answer.buttons.values() if each.count("play") > 1]
    [wallet] = (await exported(ana))["wallets"]
    assert [(move["command"], move["arguments"].get("card", "none")) for move in wallet["moves"]] == [
        ("open", "none"),
        ("deal", "none"),
        ("draw", "none"),
        ("play", 2),
    ]
    assert not re.search("pile|items|secret|[0-9a-f]{64}", json.dumps(wallet))


async def test_suggestions_are_ones_own_playable_cards(eights, ana, ben):
    assert await ana.suggestions("eights play", "card", "") == []
    await eights.start("3c 7s 8d Kd Kh", "7d 4d 5d 6d 9d", HEARTS)
    assert await ana.suggestions("eights play", "card", "") == ["3♣", "8♦", "7♠"]
    assert await ana.suggestions("eights play", "card", "7S") == ["7♠"]
    assert await ben.suggestions("eights play", "card", "") == []
    assert "Ana plays `7♠`" in await eights.play(ana, "7♠")


async def test_the_first_deck_can_be_checked_a_day_after_the_game_and_not_before(club, eights, ana, ben):
    lobby = await ana("eights open")
    await ben("eights join")
    hand = await ana("eights deal", cut="luck")
    assert (await ben("eights verify")).refuses("no such deck")
    club.clock.now += 30
    over = await ben("eights leave")
    club.clock.now += DAY - 1
    assert (await ben.check_deck(await ben.press(over, "History"), 1)).refuses("a day after it was played")
    assert (await ben("eights verify")).refuses("a day after it was played")
    club.clock.now += 1
    check = await ben.check_deck(await ben.press(over, "History"), 1)
    assert "✅" in check
    assert "--cut luck" in check
    commitment, deck = await checked_at_home(check)
    assert commitment[:32] == promised(lobby)
    assert {*deck[:7], deck[14]} == cards_in(hand)


async def test_closing_the_table_does_not_show_the_deck_sooner(club, eights, ana):
    await eights.start(CLUBS, DIAMONDS, HEARTS)
    await ana("house close")
    assert (await ana("eights verify")).refuses("a day after it was played")
    club.clock.now += DAY
    assert "✅" in await ana("eights verify")


@pytest.mark.long
async def test_a_reshuffle_can_be_checked_too_and_no_deck_before_a_day_after_the_game(club, eights):
    ana, ben, cy, di, ed, flo = await eights.run_out_of_stock()
    for member, card in ((di, "Kc"), (ed, "Jc"), (flo, "Jh"), (ana, "Js"), (ben, "9s")):
        before = await eights.play(member, card)
    drawn = (await cy("eights draw")).text.partition("You drew")[2]
    assert (await ana("eights verify", hand=1)).refuses("no such deck")
    club.clock.now += 30
    await ana("house close")
    club.clock.now += DAY - 1
    for number in (1, 2):
        assert (await ana("eights verify", hand=number)).refuses("a day after it was played")
    club.clock.now += 1
    check = await ana("eights verify")
    assert "Deck 2\n✅" in check
    assert "--cards 7c,Jc,Kc,Jh,Js" in check
    commitment, deck = await checked_at_home(check)
    assert commitment[:32] == promised(before)
    assert deck == CARD.findall(check.text.split("```")[1])
    assert deck[:1] == CARD.findall(drawn)
    assert "Deck 1\n✅" in await ana.press(check, "Check deck 1")


async def test_a_closing_gives_nothing_to_a_wallet_that_was_erased(club, eights, ana, ben, cy):
    await eights.start(CLUBS, DIAMONDS, HEARTS, ante="100")
    await ben.press(await ben("privacy forget"), "Erase everything")
    await ana("house close")
    assert [await ana.chips(), await cy.chips()] == [1000] * 2
    erased = await club.host.db.rows(schema.players.select().where(schema.players.c.user_id.is_(None)))
    assert [player.balance for player in erased] == [0]


async def test_a_new_season_returns_the_antes_and_tells_the_table(club, eights, ana, ben):
    await eights.start(CLUBS, DIAMONDS, HEARTS, ante="100")
    await ana.press(await ana("house season"), "Start season 2")
    assert "Collected 100 → 1,000 · Crazy Eights: table closed" in await ben("chips history")
    assert await club.open_tables() == []
    await club.wait(1)
    assert "Crazy Eights · table closed" in [
        each.embeds[0].title for each in club.general.history() if each.embeds
    ]


async def test_a_restart_keeps_the_hands_and_the_drawn_card(club, eights, ana):
    await eights.start(CLUBS, DIAMONDS, HEARTS, stock="Kc")
    await ana("eights draw")
    await club.restart()
    assert await hand_of(ana) == set(shown(f"{CLUBS} Kc"))
    assert (await ana("eights play", card="3c")).refuses("only that card")


@pytest.mark.long
async def test_a_restore_calls_the_game_off_and_returns_the_antes(tmp_path):
    old, new, now = f"sqlite:///{tmp_path}/old.db", f"sqlite:///{tmp_path}/new.db", int(time.time()) + 60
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
