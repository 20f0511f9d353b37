import pytest

from bot.playground.discord.commands import GROUP, INTEGER, STRING, SUBCOMMAND
from tests.playground.caller import INVALID, OK
from tests.support.stage import staged

SYNC = "/applications/1/commands"


def node(name, kind, *options, **parts):
    return {"name": str(name), "type": kind, "description": "x", "options": list(options), **parts}


def bet(*options, **parts):
    return node("bet", 1, *options, **parts)


def chips(kind=STRING, **parts):
    return node("chips", kind, **parts)


def choice(name="x", value="x", **parts):
    return {"name": name, "value": value, **parts}


def long_command(characters):
    """Its names and descriptions take 10, and each choice 200 but for the last."""
    full = [choice("x", "x" * 100, name_localizations={"es-ES": "x" * 100})]
    last = choice("x" * 100, "x" * (characters - 7_910))
    return bet(node("a", STRING, choices=full * 25), node("bcd", STRING, choices=[*full * 14, last]))


LIMITS = {
    "name": (32, lambda n: bet(node("ñ" * n, STRING))),
    "translated name": (32, lambda n: bet(name_localizations={"es-ES": "x" * n})),
    "description": (100, lambda n: bet(description="x" * n)),
    "translated description": (100, lambda n: bet(chips(description_localizations={"fr": "x" * n}))),
    "options": (25, lambda n: bet(*(node(each, STRING) for each in range(n)))),
    "choices": (25, lambda n: bet(chips(choices=[choice()] * n))),
    "translated choice": (100, lambda n: bet(chips(choices=[choice(name_localizations={"fr": "x" * n})]))),
    "choice's text": (100, lambda n: bet(chips(choices=[choice(value="x" * n)]))),
    "choice's number": (2**53 - 1, lambda n: bet(chips(INTEGER, choices=[choice(value=n)]))),
    "most": (2**53 - 1, lambda n: bet(chips(INTEGER, max_value=n))),
    "least": (2**53 - 1, lambda n: bet(chips(INTEGER, min_value=-n))),
    "length": (6_000, lambda n: bet(chips(max_length=n))),
    "characters": (8_000, long_command),
}
MISSHAPEN = {
    "capital": bet(node("Chips", STRING)),
    "space": bet(name_localizations={"es-ES": "a b"}),
    "no description": bet(description=""),
    "unknown language": bet(description_localizations={"es": "x"}),
    "required last": bet(chips(), node("who", STRING, required=True)),
    "option twice": bet(chips(), chips()),
    "twice in Spanish": bet(chips(), node("who", STRING, name_localizations={"es-ES": "chips"})),
    "crossed bounds": bet(chips(INTEGER, min_value=2, max_value=1)),
    "choices and autocomplete": bet(chips(choices=[choice()], autocomplete=True)),
    "top-level field": bet(node("all", SUBCOMMAND, contexts=[0])),
    "group in a group": bet(node("a", GROUP, node("b", GROUP))),
    "subcommand beside an option": bet(node("all", SUBCOMMAND), chips()),
}


@pytest.mark.parametrize(("most", "sized"), LIMITS.values(), ids=LIMITS)
async def test_a_command_may_reach_each_limit_and_not_pass_it(call, most, sized):
    assert [await call("PUT", SYNC, [sized(n)]) for n in (most, most + 1)] == [OK, INVALID]
    assert "/bet" in call.last["message"]


@pytest.mark.parametrize("command", MISSHAPEN.values(), ids=MISSHAPEN)
async def test_one_bad_command_refuses_the_set_and_is_named(call, command):
    assert await call("PUT", SYNC, [node("good", 1), command]) == INVALID
    assert "/bet" in call.last["message"]
    assert call.standin.portal.commands == []


async def test_at_most_100_commands_and_each_once(call):
    assert await call("PUT", SYNC, [node(each, 1) for each in range(100)]) == OK
    assert await call("PUT", SYNC, [node(each, 1) for each in range(101)]) == INVALID
    assert await call("PUT", SYNC, [bet(), bet()]) == INVALID


async def test_the_shipped_tree_passes(database_url):
    async with staged(database_url, now=1_800_000_000) as stage:
        assert await stage.slash("Ana", "dm", "chips balance")
