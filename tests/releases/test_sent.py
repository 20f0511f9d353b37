"""The commands and buttons that the release put on people's screens still work."""

import re

import pytest

from bot.host.replay import describe_replay
from bot.host.table_rows import state_of
from bot.store import reads
from bot.store.audit import audit
from bot.store.database import Database
from bot.texts import Texts
from tests.support.stage import button_ids, staged, text

pytestmark = pytest.mark.both_databases

OUTDATED = Texts("en")("no-outdated").partition("`")[0]
SUBCOMMAND, STRING, INTEGER, USER, CHANNEL = 1, 3, 4, 6, 7
TYPED = {"to": "3 4", "game": "acey", "cut": "lucky", "reason": "because"}


@pytest.fixture(autouse=True)
def no_error_is_logged(caplog):
    yield
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


def options_by_command(tree):
    found = {}
    for root in tree:
        leaves = [each for each in root.get("options", []) if each["type"] == SUBCOMMAND]
        for leaf in leaves or [root]:
            name = f"{root['name']} {leaf['name']}" if leaves else root["name"]
            found[name] = {option["name"]: option for option in leaf.get("options", [])}
    return found


def values_for(stage, option):
    """Each choice, both ends of a range, or one value of the right kind."""
    if "choices" in option:
        return [choice["value"] for choice in option["choices"]]
    if option["type"] == INTEGER:
        return [option["min_value"], option["max_value"]]
    kinds = {USER: stage.stand_in.person("Ben"), CHANNEL: stage.channel("new")}
    return [kinds.get(option["type"], TYPED.get(option["name"], "10"))]


async def test_every_command_option_and_choice_is_still_offered_and_answered(release, old_database):
    old = options_by_command(release.commands)
    assert len(old) == 45
    async with staged(old_database, release.now) as stage:
        for command, options in old.items():
            offered = stage.stand_in.commands[command].options
            for name, option in offered.items():
                assert not option.get("required") or options[name]["required"], f"/{command} now needs {name}"
            required = {
                name: values_for(stage, each)[0] for name, each in options.items() if each["required"]
            }
            uses = [required]
            for name, option in options.items():
                assert_takes_as_much(offered[name], option)
                uses += [required | {name: value} for value in values_for(stage, option)]
            for use in uses:
                assert OUTDATED not in text(await stage.slash("Ana", "new", command, **use))


def assert_takes_as_much(new, old):
    assert new["type"] == old["type"]
    for least in {"min_value", "min_length"} & new.keys():
        assert new[least] <= old[least]
    for most in {"max_value", "max_length"} & new.keys():
        assert new[most] >= old[most]
    if "channel_types" in new:
        assert set(new["channel_types"]) >= set(old["channel_types"])
    if "choices" in new:
        assert {each["value"] for each in new["choices"]} >= {each["value"] for each in old["choices"]}


async def test_every_kind_of_button_is_still_understood(release, old_database):
    def shape(button):
        return ["0" if part.isdecimal() else part for part in button["id"].split(":")]

    buttons = {tuple(shape(button)): button for button in release.buttons}
    assert len({action for action, *_ in buttons}) == 15
    async with staged(old_database, release.now) as stage:
        for button in buttons.values():
            carrier = await stage.slash(button["who"], button["where"], "help")
            assert OUTDATED not in text(
                await stage.click(button["who"], button["where"], carrier, button["id"])
            )


@pytest.mark.long
async def test_each_open_table_is_played_to_its_end_from_its_old_buttons(release, old_database, games):
    assert len(release.open_tables) == 8
    async with staged(old_database, release.now) as stage, Database(old_database, read_only=True) as db:
        for kind, left in release.open_tables.items():
            buttons = button_ids(left["message"])
            label = "Start" if kind == "pot lobby" else next(iter(buttons))
            table_id = int(buttons[label].split(":")[2])
            before = await reads.table_by_id(db, table_id)
            message = await stage.press(left["who"], left["where"], left["message"], label)
            assert is_private(message) == (kind == "puzzle"), text(message)
            assert (await reads.table_by_id(db, table_id)).version == before.version + 1, text(message)
            while state_of(table := await reads.table_by_id(db, table_id)).in_play:
                message = await press_the_first_move(stage, left["where"], message)

            assert (table.balance, table.sources) == (0, [])
            later = (await reads.moves_at(db, table_id))[before.version :]
            assert not {"close", "timeout"} & {move.name for move in later}
            report, same = await describe_replay(db, games, table_id, release.now)
            assert same, report
            assert "  rule  " in report.partition("have changed since")[2]
        assert (await audit(db)).faults == []


async def test_the_buttons_of_finished_tables_still_serve(release, old_database):
    async with staged(old_database, release.now) as stage:

        async def press(who, pattern):
            [button, *_] = [
                each["id"]
                for each in release.buttons
                if (each["who"], each["where"]) == (who, "past") and re.match(pattern, each["id"])
            ]
            return await stage.click(who, "past", await stage.slash(who, "past", "help"), button)

        assert "0 of 2" in (await press("Ana", "raton-review"))["embeds"][0]["title"]
        assert "3 2 → 2 1" in text(await press("Cy", "raton-why")).replace("\u00a0", " ")
        assert "Resign" in button_ids(await press("Cy", "play-anew:raton:.*:start"))
        assert "Accept" in button_ids(await press("Ana", "play-anew:raton:.*:challenge"))
        assert {"Stand", "Bet 20 again"} & button_ids(await press("Ana", "play-anew:reddog")).keys()


def is_private(message):
    return bool(message["flags"] & 64)


async def press_the_first_move(stage, where, message):
    """Whoever may presses it."""
    move = next(each for each in button_ids(message).values() if each.startswith("play:"))
    for who in ("Cy", "Ben", "Ana"):
        answer = await stage.click(who, where, message, move)
        if answer["embeds"]:
            return answer
    raise AssertionError(text(answer))
