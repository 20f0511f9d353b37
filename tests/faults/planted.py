"""Faults for `Rig.start` to plant in the sending code."""

import asyncio
from dataclasses import replace

from bot.chat.send import kept, outbox, showing


def hands_are_public():
    draw = kept.private_screen
    kept.private_screen = lambda *arguments: replace(draw(*arguments), private=False)


def old_tables_stay():
    kept.moved_line = lambda table, _: kept.shared_screen(table)


def tables_are_not_edited():
    _drop_the_edits_of("table")


def hands_are_not_edited():
    _drop_the_edits_of("hand")


def answers_wait_for_the_outbox():
    answer = showing.Showing.answer

    async def answer_last(self, *arguments):
        await asyncio.gather(*self._keeper.outbox.working.values())
        await answer(self, *arguments)

    showing.Showing.answer = answer_last


def _drop_the_edits_of(kind):
    change = outbox.Outbox._change

    async def change_others(self, message):
        if getattr(message, "kind", "") == kind and message.wanted and message.wanted.title:
            message.shown = message.wanted
        else:
            await change(self, message)

    outbox.Outbox._change = change_others
