import io
import time
from types import SimpleNamespace

import discord
import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from rich.console import Console

from bot.playground.discord.standin import StandIn
from bot.playground.terminal import prompt
from bot.playground.terminal.completions import Completions
from bot.playground.terminal.screen import Display
from bot.playground.terminal.seat import Chair
from tests.playground.caller import event


async def test_a_transcript(pipe):
    assert await pipe("/toy board", ":as ben", "3", "2", "1", "/toy export", ":quit", "/toy who") == [
        "Ana #general> /toy board",
        "0",
        "▌ Board",
        "▌ ⬛1 2",
        "▌ 1 🐭⬜",
        "▌ Ends in 10 min",
        "▌ Foot",
        "[1] Count  [-] Off  [3] Pass",
        "",
        "Ana #general> :as ben",
        "",
        "Ben #general> 3",
        "Passed",
        "[1] Count  [-] Off  [3] Pass",
        "",
        "Ben #general> 2",
        "That button cannot be pressed. Try 1, 3.",
        "",
        "Ben #general> 1",
        "(edited)",
        "Passed+",
        "[1] Count  [-] Off  [3] Pass",
        "",
        "Ben #general> /toy export",
        "Attached: data.txt",
        "añil",
        "",
        "Ben #general> :quit",
    ]


@pytest.mark.parametrize(
    ("lines", "last"),
    [
        ("/toy say 3 4", "3 4"),
        ("/toy say text:3 4 private:no", "3 4"),
        ("/toy order size:large heat:hot", "hot large 1"),
        ("/toy order large muy picante", "hot large 1"),
        ("/toy order mild 3", "mild - 3"),
        ("/toy give @Ben 50 #general", "@Ben 50 #general"),
        ("/toy give amount:5 ben", "@Ben 5 None"),
        (":lang es;:in dm;/toy who", "Ana es-ES None private"),
        ("/boss", "True"),
        (":as Ben;/boss", "/boss is for admins. Switch to one with :as Ana."),
        (":in dm;/boss", "/boss does not work here. Move with :in general or :in dm."),
        ("/toy board yes;:as Ben;1", "There are no buttons to press here. Try /help."),
        ("/toy board;/toy board yes;:as Ben", "[1] Count  [-] Off  [3] Pass"),
        ("/toy board;:in den;/toy board;:in general", "[1] Count  [-] Off  [3] Pass"),
        ("/nope", "There is no /nope. Try /toy, /boss."),
        (":lang es;/", "No existe /. Prueba /toy, /boss."),
        ("/toy", "/toy has these commands: /toy say, /toy order,"),
        ("/toy give Ben", "“amount” is missing. Type /toy give player amount [where]."),
        ("/toy give Ben lots", "“amount” takes a whole number, not “lots”."),
        ("/toy give 50", "“50” is not a player's name. Try Ben or @Ben."),
        ("/toy order tepid", "“heat” cannot be “tepid”. Choose from mild, hot."),
        ("/toy order count:10", "“count” must be at most 9."),
        ("/toy who me", "No option takes “me”. Type /toy who."),
        ("hello", "Type a command"),
    ],
)
async def test_lines(pipe, lines, last):
    assert any(line.startswith(last) for line in (await pipe(*lines.split(";")))[-2:])


async def test_private_replies_are_marked(pipe):
    assert (await pipe("/toy say psst private:yes"))[1:] == ["(only Ana can see this)", "psst"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("/toy s", ["/toy say ", "/toy slow "]),
        ("/toy order ", ["mild", "hot", "heat:", "size:", "count:"]),
        ("/toy order hot si", ["size:"]),
        ("/toy order size:l", ["large"]),
        ("/toy say 3 4", ["3 4!"]),
        ("/toy give a", ["Ana", "amount:"]),
        (":in ", [":in general", ":in dm", ":in group"]),
        ("/nope ", []),
    ],
)
async def test_completion(standin, toy, typed, offered):
    found = Completions(Chair(standin)).get_completions_async(Document(typed), CompleteEvent())
    assert [completion.text async for completion in found] == offered


@pytest.mark.parametrize(
    ("source", "plain"),
    [
        (r"**a\*\_b** and *c* and snake_case_name", "a*_b and c and snake_case_name"),
        ("```\n. **x** .\n```\n`<@1>`", ". **x** .\n<@1>"),
        ("-# Try </toy say:123>", "Try /toy say"),
        (r"[a] [**the\] table**](https://discord.com/channels/@me/2/3) (b)", "[a] the] table (b)"),
        ("<:six_of_diamonds:12> <a:spin:3>", ":six_of_diamonds: :spin:"),
        ("2 * 3 * 4 [red]", "2 * 3 * 4 [red]"),
    ],
)
def test_markup(source, plain):
    assert Display(Chair(StandIn()), Console(), time.time).markup(source).plain == plain


async def test_skip_ages_the_tokens_once_the_bot_has_acted(standin, toy, monkeypatch):
    exchange = await standin.slash(standin.person("Ana"), Chair(standin).channel, "toy who")
    await exchange.answer()
    webhook = discord.Webhook.partial(1, event(exchange)["token"], client=toy)

    async def obey(words, t):
        await webhook.send("Still in time")
        return []

    monkeypatch.setattr("sys.stdin", io.StringIO(":skip 900"))
    await prompt.play(standin, SimpleNamespace(now=time.time, news=lambda _: [], obey=obey))
    with pytest.raises(discord.HTTPException, match="50027"):
        await webhook.send("Too late")
