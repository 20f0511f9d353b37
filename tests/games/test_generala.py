"""Generala on Discord and in the terminal: the menu, typed dice, checking them. Its rules have scenarios."""

import asyncio
import json
import os
import re
import subprocess
import time
from pathlib import Path

import jsonschema
import pytest
from typer.testing import CliRunner

from bot.check.trial import Trial
from bot.cli import app
from bot.host.restore import restore_afresh
from bot.store.backup import backup
from tests.support.club import FAIR, Answer
from tests.support.generala import boxes
from tests.support.process import TAPETE, environment
from tests.support.stage import staged, text

CARD_WORDS = re.compile(r"deck|card|shuffl|dealt|baraj|carta|mezcla|repart", re.IGNORECASE)


def dice_of(table):
    return re.findall(r"`(\d)`", table.text)


async def tick(member, table, *places):
    """Of the menu's options, counted from 0."""
    [menu] = table.message.components[0]["components"]
    values = [menu["options"][place]["value"] for place in places]
    assert (menu["min_values"], menu["max_values"], len(menu["options"])) == (1, 4, 5)
    return Answer((await member.actor.select(table.message, values, custom_id=menu["custom_id"])).response)


async def start(*members, **options):
    table = await members[0]("generala open", **options)
    for member in members[1:]:
        table = await member.press(table, "Join")
    return await members[0].press(table, "Start")


@pytest.mark.long
async def test_a_whole_game_by_buttons_counts_and_its_dice_can_be_checked(club, ana, ben):
    await ana("night start")
    lobby = await ana("generala open", ante="100")
    await ben.press(lobby, "Join")
    table, totals, rolled = await ana("generala deal", cut="luck"), {ana: 0, ben: 0}, []
    for member in [ana, ben] * 10:
        table = await member.press(table, "🎲 Roll")
        first = dice_of(table)
        table = await tick(member, table, 4, 3)
        second = dice_of(table)
        for kept in first[3:]:
            second.remove(kept)
        rolled += [first, second]
        points = {label: int(label.split()[-1]) for label, made in table.buttons.items() if ":score:" in made}
        best = max(points, key=points.get)
        totals[member] += points[best]
        table = await member.press(table, best)
        if len(rolled) == 10:
            assert (await ben("generala verify")).refuses("only once the game is over")
            await club.restart()
    winner, loser = sorted(totals, key=totals.get, reverse=True)
    assert re.search(rf"Total +{totals[ana]} +{totals[ben]}\n", table.text)
    assert [await winner.chips(), await loser.chips()] == [1100, 900]
    assert re.search(r"won 1 of 1 · rated", (await winner("profile")).text)
    assert f"1. {winner.actor.user.name} · 1 pt · +100" in await ana("night standings")

    check = await ben.press(await ben.press(table, FAIR), "Check the dice")
    assert "✅" in check
    command = re.search(r"`tapete (verify .+)`", check.text)[1].split()
    seal = lobby.text.partition("🔒")[2]
    at_home = await asyncio.to_thread(CliRunner().invoke, app, [*command, "--expect", seal])
    drawn = iter(at_home.output.partition("Rolls:")[2].split())
    assert [sorted(next(drawn) for _ in dice) for dice in rolled] == rolled
    assert (at_home.exit_code, list(drawn)) == (0, [])


async def test_the_seal_that_the_lobby_showed_stays_and_no_other_is_promised(ana):
    lobby = await ana("generala open")
    table = await ana.press(lobby, "Start")
    seal = lobby.text.partition("🔒")[2]
    assert table.text.partition("🔒")[2] == seal
    fair = await ana.press(table, FAIR)
    assert [each[: len(seal)] for each in re.findall("[0-9a-f]{64}", fair.text)] == [seal]


@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
def test_fairness_speaks_of_dice(games, locale):
    with Trial(games["generala"]) as trial:
        trial.locale, ana = locale, trial.person("Ana")
        screens = []
        for command in ("open", "verify", "deal", "roll", "leave", "verify", "history", "rules"):
            screens.append(trial.send(ana, f"generala {command}", {}).screen)
            screens.append(trial.press(ana, f"fairness:generala:{trial.drawn[-1].table_id}").screen)
    said = " ".join(
        f"{each.title} {each.text} {[button.label for button in each.buttons]}" for each in screens
    )
    assert "✅" in said
    assert CARD_WORDS.findall(said) == []


@pytest.mark.long
def test_a_check_of_more_dice_than_it_lists_says_so_and_gives_the_command_for_all(games):
    with Trial(games["generala"]) as trial:
        ana = trial.person("Ana")
        trial.send(ana, "generala open", {"computers": 5})
        trial.send(ana, "generala deal", {})
        for box in boxes()[:5]:
            trial.send(ana, "generala roll", {})
            trial.send(ana, "generala score", {"box": box})
        trial.send(ana, "generala leave", {})
        check = trial.send(ana, "generala verify", {}).screen.text
    assert re.search(r"✅.*:( \d){200} …\n", check)
    assert int(re.search(r"--draws (\d+)", check)[1]) > 200


def test_a_game_alone_keeps_the_best_total_and_counts_for_nothing(games):
    with Trial(games["generala"]) as trial:
        ana, endings = trial.person("Ana"), []
        for dice in ("1 1 2 3 4", "1 1 1 2 3", "2 2 3 5 6"):  # each scores its sum, in ones to sixes
            trial.send(ana, "generala open", {})
            trial.send(ana, "generala deal", {})
            trial.bench.restack(dice.split() * 10)
            for box in boxes():
                trial.send(ana, "generala roll", {})
                ending = trial.send(ana, "generala score", {"box": box}).screen.text
            endings.append(ending.splitlines()[-1])
        assert "No finished games yet" in trial.send(ana, "profile", {}).screen.text
    assert endings == [
        "🏆 **11** is your best total yet.",
        "You scored **8**. Your best is 11.",
        "🏆 **18** is your best total yet.",
    ]


async def test_a_game_alone_works_in_a_direct_message(ana):
    async def alone(command, **options):
        return Answer((await ana.actor.user.slash(command, **options)).response)

    await alone("generala open")
    await alone("generala deal")
    assert len(dice_of(await alone("generala roll"))) == 5
    assert "round 2 of 10" in await alone("generala score", box="ones")


async def test_the_menu_keeps_what_is_ticked_and_passes_discords_schema(club, ana):
    table = await ana.press(await start(ana), "🎲 Roll")
    before = dice_of(table)
    table = await tick(ana, table, 3, 0, 1)
    assert "roll 2 of 3" in table
    assert f"keeps 3 dice: `{before[0]}` `{before[1]}` `{before[3]}`" in await ana("generala history")
    if "DISCORD_OPENAPI" not in os.environ:
        pytest.skip("DISCORD_OPENAPI does not name Discord's API schema")
    api = json.loads(Path(os.environ["DISCORD_OPENAPI"]).read_text(encoding="utf-8"))
    route = api["paths"]["/interactions/{interaction_id}/{interaction_token}/callback"]["post"]
    body = route["requestBody"]["content"]["application/json"]["schema"]
    sent = [json.dumps(each.json) for each in club.env.http_requests if each.path.endswith("/callback")]
    with_a_menu = [json.loads(each) for each in sent if '"max_values": 4' in each]
    assert len(with_a_menu) == 2
    for payload in with_a_menu:
        jsonschema.Draft202012Validator(body | {"components": api["components"]}).validate(payload)


async def test_erasure_gives_the_game_up_and_a_closing_returns_the_other_antes(club, ana, ben, cy):
    table = await ben.press(await start(ben, ana, cy, ante="100"), "🎲 Roll")
    await ben.press(await ben("privacy forget"), "Erase everything")
    table = await ana("generala table")
    assert ("▶️ Ana to roll" in table, "Ben" in table) == (True, False)
    await ana("house close")
    assert [await ana.chips(), await cy.chips()] == [1000, 1000]
    assert "✅" in await ana("generala verify")


async def test_a_new_season_closes_the_table_and_returns_the_antes(club, ana, ben):
    await start(ana, ben, ante="100")
    await ana.press(await ana("house season"), "Start season 2")
    assert "Collected 100 → 1,000 · Generala: table closed" in await ben("chips history")
    assert await club.open_tables() == []


@pytest.mark.long
async def test_a_restore_calls_the_game_off_and_returns_the_antes(tmp_path):
    old, new, now = f"sqlite:///{tmp_path}/old.db", f"sqlite:///{tmp_path}/new.db", int(time.time()) + 60
    async with staged(old, now) as stage:
        await stage.slash("Ana", "dice", "generala open", ante="100")
        await stage.slash("Ben", "dice", "generala join")
        await stage.slash("Ben", "dice", "generala deal")
        await backup(old, tmp_path / "backup.db")
    assert await restore_afresh(tmp_path / "backup.db", new) == 1
    async with staged(new, now, channels=["dice"]) as stage:
        assert "1,000 chips" in text(await stage.slash("Ben", "dice", "chips balance"))


@pytest.mark.long
def test_the_terminal_ticks_several_options_by_number_or_by_label(tmp_path):
    lines = ["/generala open", "[Start]", ":stack 3 5 3 1 3 6 6 2 2 2", "1", "1 2 3 4 5", "2 6", "2 3 5"]
    typed = "\n".join([*lines, "[Keep a 6] [Keep a 6]"])
    command = [*TAPETE, "play", "--seed", "1"]
    played = subprocess.run(
        command, input=typed, cwd=tmp_path, env=environment(), capture_output=True, encoding="utf-8"
    )
    shown = re.findall(r"(?m)^▌ +(\d) +(\d) +(\d) +(\d) +(\d) *$", played.stdout)
    assert list(map("".join, shown)) == ["13335", "33566", "22266"], played.stdout
