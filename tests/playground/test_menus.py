"""Menus and modals, mostly in the terminal."""

import pytest

from bot.playground.discord.messages import DEFER_SILENTLY, UPDATE, NothingSent

FLAVOURS = ["[1] Other…", "Pick one", "[2] Lime · Sour", "[3] Fig", "[4] Close"]


async def test_a_menus_options_are_numbered_among_the_buttons(pipe):
    assert await pipe("/toy menu", "3", "3", "4") == [
        *("Ana #general> /toy menu", "Flavours", *FLAVOURS, ""),
        *("Ana #general> 3", "(edited)", "fig", *FLAVOURS, ""),
        *("Ana #general> 3", "(nothing changed)", ""),
        *("Ana #general> 4", "(edited)", "Closed"),
    ]


async def test_a_choice_is_not_sent_again_until_its_message_is_updated(call):
    standin, table = call.standin, await call.table()

    async def choose(value, who="Ana"):
        return await standin.choose(standin.person(who), call.channel, table, "menu", value)

    await call.callback(await choose("fig"), DEFER_SILENTLY)
    with pytest.raises(NothingSent):
        await choose("fig")
    await choose("fig", "Ben")
    await choose("lime")
    await call.callback(await choose("fig"), UPDATE)
    await choose("fig")
    await call.edit(table)
    await choose("fig")


async def test_the_terminal_says_when_a_choice_sends_nothing(pipe):
    printed = await pipe(":as Cy", "/toy menu", "3", "3")
    assert printed.count("Not for you") == 1
    assert printed[-1] == "That option is already chosen, so Discord sends nothing."


async def test_the_line_after_a_modal_is_its_answer_even_if_it_is_a_number(pipe):
    assert (await pipe("/toy menu", "1", "chocolate", "4"))[8:] == [
        *("Ana #general> 1", "│ Your wish", "│ Flavour", "│ Any"),
        *("Type your answer, or an empty line to cancel.", ""),
        *("Ana #general> chocolate", "“Flavour” takes from 1 to 8 characters.", ""),
        *("Ana #general> 4", "(edited)", "4", *FLAVOURS),
    ]


@pytest.mark.parametrize(
    ("line", "obeyed"), [("", ""), ("/toy say Hola", "Hola"), (":as Ben", "Ben #general> 2")]
)
async def test_an_empty_line_or_a_command_cancels_a_modal(pipe, line, obeyed):
    printed = await pipe(":lang es", "/toy menu", "1", line, "2")
    assert obeyed in printed[printed.index("(cancelado)") :]
    assert printed[-7:] == ["(editado)", "lime", *FLAVOURS]


async def test_a_number_that_a_closed_menu_took_presses_nothing_and_brings_the_table_back(pipe):
    printed = await pipe("/toy board", "/toy menu yes", "4", "1")
    assert printed[-2:] == ["[1] Count  [-] Off  [3] Pass", "That button cannot be pressed. Try 1, 3."]
    assert "0+" not in printed
