"""Liar's Dice, in `games/liar`: a game from outside the package, which uses what no shipped game does."""

import re
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games import load_games
from bot.match.sources import dealer
from tests.support.process import tapete

GAMES = Path(__file__).parent / "games"
DAY = 24 * 60 * 60


@pytest.fixture(scope="module")
def games(games):
    return {"liar": load_games([GAMES])["liar"]}


async def cup_of(player):
    return re.search(r"Your dice: 🎲 (\d \d \d)", (await player("liar hand")).text)[1]


@pytest.fixture
async def rolled(club, ana, ben):
    await ana("liar open", ante="10")
    await ben("liar join")
    await ben("liar deal", cut="lucky")
    return club.table()


async def test_cups_are_private_until_a_call_and_a_day_later_every_roll_can_be_checked(
    club, rolled, ana, ben, cy
):
    assert "Your dice" not in rolled
    assert "Your dice: " in await ana.press(rolled, "My dice")
    assert (await cy.press(rolled, "My dice")).refuses("no dice")
    cups = []
    for _ in range(2):
        cups += [await cup_of(ana), await cup_of(ben)]
        await ana("liar bid", count=6, face=6)
        await ben.press(await ben("liar hand"), "Liar!")
        assert f"Ana had 🎲 {cups[-2]} · Ben had 🎲 {cups[-1]}" in club.table()
    end = club.table()
    assert "Ben wins" in end
    assert (await ana.chips(), await ben.chips()) == (990, 1010)

    assert (await cy("liar verify")).refuses("Those dice would show every cup")
    seals = await cy.press(await cy.press(end, "History"), "🔒 Fair?")
    assert (await cy.press(seals, "Check the dice")).refuses("Those dice would show every cup")
    club.clock.now += DAY
    checked = await cy("liar verify")
    assert f"it gives just what was drawn: {' '.join(cups)}\n" in checked
    command = re.search("`tapete (verify .*)`", checked.text)[1].split()
    assert f"Rolls: {' '.join(cups)}\n" in CliRunner().invoke(app, command).output

    assert list(end.buttons)[:2] == ["Rematch · 10", "Play two computers"]
    assert "Computer 2" in await ana.press(end, "Play two computers")


async def test_a_confirmed_button_names_a_player_and_a_private_event_reaches_its_reader_alone(
    club, rolled, ana, ben
):
    before = await cup_of(ana)
    hand = await ana.press(rolled, "My dice")
    assert "Shake Ben's cup" in hand.buttons
    question = await ana.press(hand, "Shake Ana's cup")
    assert list(question.buttons) == ["Shake Ana's cup", "Cancel"]
    assert (await ana.press(question, "Shake Ana's cup")).refuses(f"you had 🎲 {before}.")
    assert "Ana shook Ana's cup." in club.table()
    assert "you had" not in club.table().text + (await ben("liar hand")).text


async def test_a_computer_waits_for_a_move_with_a_button_and_gets_the_defaults(club, ana):
    assert (await ana("liar open", computers=4)).refuses("room for 3 computers")
    await ana("liar open", computers=1)
    await ana("liar deal")
    assert "Computer 1: 0 of 2 points" in club.table(), "it may leave, but only by typing"
    await ana("liar bid", count=6, face=6)
    assert "Computer 1 called 6 × 🎲6 a lie." in club.table()


async def test_whoever_leaves_in_the_lead_is_placed_last(club, rolled, ana, ben):
    await ana("liar bid", count=6, face=6)
    await ben("liar call")
    await ben("liar leave")
    assert "Ana wins" in club.table()
    assert (await ana.chips(), await ben.chips()) == (1010, 990)


@pytest.mark.long
async def test_a_time_out_calls_the_bid_and_a_second_loses_the_seat(club, rolled, ana):
    await ana("liar bid", count=6, face=6)
    await club.wait(60)
    assert "Ben called 6 × 🎲6 a lie." in club.table()
    await ana("liar bid", count=1, face=1)
    await club.wait(60)
    assert "Ana wins" in club.table()


@pytest.mark.long
async def test_tapete_play_finds_it_and_plays_it_to_the_end_in_spanish(tmp_path):
    a_round = [":as Ana", "/liar bid 6 6", ":as Ben", "/liar call"]
    lines = [":lang es", "/liar open ante:10", ":as Ben", "/liar join", "/liar deal"]
    played = await tapete(tmp_path, "play", typed="\n".join([*lines, *a_round * 2, ""]), TAPETE_GAMES=GAMES)
    assert (played.returncode, played.stderr) == (0, "")
    for printed in ("Punto para Ben", "🥇 Ben +10", "🥈 Ana −10"):
        assert printed in played.stdout


@pytest.mark.long
async def test_tapete_check_takes_a_new_roll_for_no_leak_but_finds_a_real_one(tmp_path):
    folder = shutil.copytree(GAMES / "liar", tmp_path / "liar")
    sound = await tapete(tmp_path, "check", "liar")
    assert (sound.returncode, sound.stderr) == (0, "")
    screen = folder / "screen.clp"
    screen.write_text(screen.read_text("utf-8").replace(" (seen-by ?player)", ""), "utf-8")
    leaky = await tapete(tmp_path, "check", "liar")
    assert "a secret leaks: the `line` that" in leaky.stderr
    assert "rule show-each-player-their-own-dice" in leaky.stderr


def test_a_players_pile_outlasts_the_source_of_the_same_name():
    piles_left = """(progn (reset)
      (assert (source (number 1) (pile dice) (kind dice)) (pile (name dice) (player 1) (items 3)))
      (spend-sources)
      (str-cat (length$ (find-all-facts ((?pile pile)) TRUE))))"""
    assert dealer().build().evaluate(piles_left) == "1"
