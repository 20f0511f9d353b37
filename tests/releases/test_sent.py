"""The commands and buttons that the release put on people's screens still work."""

import re

import pytest

from bot.store.database import Database
from bot.store.queries import tables as table_queries
from bot.texts import Texts
from tests.releases.using import assert_mentions, use
from tests.support.stage import staged, text

pytestmark = [pytest.mark.both_databases, pytest.mark.usefixtures("no_error_is_logged")]

OUTDATED = Texts("en")("no-outdated").partition("`")[0]
SUBCOMMAND, STRING, INTEGER, USER, CHANNEL = 1, 3, 4, 6, 7
TYPED = {"to": "3 4", "game": "acey", "cut": "lucky", "reason": "because", "card": "7h"}
COMMANDS = {"24b2eee": 45, "8856506": 106}
KINDS_OF_BUTTON = {"24b2eee": 15, "8856506": 26}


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


@pytest.mark.long
async def test_every_command_option_and_choice_is_still_offered_and_answered(release, old_database):
    old = options_by_command(release.commands)
    assert len(old) == COMMANDS[release.name]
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
                others = [each for each in values_for(stage, option) if each != required.get(name)]
                uses += [required | {name: value} for value in others]
            for given in uses:
                assert OUTDATED not in text(await stage.slash("Ana", "new", command, **given))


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


@pytest.mark.long
async def test_every_kind_of_button_is_still_understood(release, old_database):
    def shape(button):
        parts = [min(int(part), 1) if part.isdecimal() else part for part in button["id"].split(":")]
        return *parts, "menu" in button

    buttons = {shape(button): button for button in release.buttons}
    assert len({kind for kind, *_ in buttons}) == KINDS_OF_BUTTON[release.name]
    async with staged(old_database, release.now) as stage:
        carriers = {}
        for button in buttons.values():
            place = button["who"], button["where"]
            carriers[place] = carriers.get(place) or await stage.slash(*place, "help")
            answer = await use(stage, button, carriers[place])
            if button["id"].startswith("ask:"):
                assert answer.get("custom_id"), button
            else:
                assert OUTDATED not in text(answer), button


AGAIN = {
    "24b2eee": [
        ("Cy", "play-anew:raton:.*:start"),
        ("Ana", "play-anew:raton:.*:challenge"),
        ("Ana", "play-anew:reddog"),
    ],
    "8856506": [
        ("Cy", "play:raton:.*:start:perfect:mouse"),
        ("Dee", "play:four:.*:start:easy"),
        ("Ana", "play:raton:.*:challenge:cats"),
        ("Eli", "play:eights:.*:open:10"),
        ("Ana", "play:holdem:.*:tournament:20"),
    ],
}
"""Who presses which button of a finished table."""
COACHING = {
    "24b2eee": [("Ana", r"raton-review:\d+$", "0 2"), ("Cy", "raton-why", "3 2 2 1")],
    "8856506": [("Cy", r"raton-review:\d+$", "0 42"), ("Eli", "raton-why", "1 4 2 5")],
}
"""The same, with the moves and squares that the answer names."""


async def test_the_buttons_of_finished_tables_still_serve(release, old_database):
    async with staged(old_database, release.now) as stage, Database(old_database, read_only=True) as db:

        async def press(who, pattern):
            matching = [each for each in release.buttons if re.match(pattern, each["id"])]
            button = max(matching, key=lambda each: (each["where"] == "past", each["who"] == who))
            carrier = await stage.slash(who, button["where"], "help")
            return await use(stage, button | {"who": who}, carrier)

        async def games_by_table():
            return {each.id: each.game for each in await table_queries.latest_tables(db, 1000)}

        for who, pattern, figures in COACHING[release.name]:
            assert_mentions(await press(who, pattern), figures)
        for who, pattern in AGAIN[release.name]:
            before = await games_by_table()
            await press(who, pattern)
            opened = [game for key, game in (await games_by_table()).items() if key not in before]
            assert opened == [pattern.split(":")[1]], pattern
