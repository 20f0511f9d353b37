"""Completing a line with Tab."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import suppress

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from bot.playground.discord.commands import BOOLEAN, CHANNEL, ROLE, USER, localised
from bot.playground.discord.messages import DEADLINE_SECONDS
from bot.playground.discord.world import Json
from bot.playground.terminal.lines import Mistake
from bot.playground.terminal.options import share_out
from bot.playground.terminal.seat import DIRECT, GROUP, Chair
from bot.texts import OWN

CONTROLS = (
    ":stack ",
    ":seed ",
    ":skip ",
    ":facts",
    ":why ",
    ":replay",
    ":reload",
    ":wait ",
    ":help",
    ":quit",
)
CURSOR = "\0"


def matching(typed: str, candidates: dict[str, str]) -> Iterator[Completion]:
    for text, description in candidates.items():
        if text.casefold().startswith(typed.casefold()):
            yield Completion(text, -len(typed), display_meta=description)


class Completions(Completer):
    def __init__(self, seat: Chair) -> None:
        self._seat = seat

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        seat = self._seat
        lines = {
            f"/{name} ": localised(command.leaf, "description", seat.person.locale)
            for name, command in seat.discord.commands.items()
        }
        typed = document.text_before_cursor
        verbs = {
            ":as ": [person.name for person in seat.discord.people.values() if not person.bot],
            ":in ": [*(channel.name for channel in seat.server.channels), DIRECT, GROUP],
            ":role ": [role.name for role in seat.server.roles.values() if not role.is_everyone],
            ":lang ": OWN.languages,
        }
        if typed in lines:
            return
        for verb, arguments in verbs.items():
            lines |= {verb + word: "" for word in arguments} if typed.startswith(verb) else {verb: ""}
        yield from matching(typed, lines | dict.fromkeys(CONTROLS, ""))

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        for completion in self.get_completions(document, complete_event):
            yield completion
        with suppress(Mistake, TimeoutError):
            async for completion in self._options(document.text_before_cursor):
                yield completion

    async def _options(self, line: str) -> AsyncGenerator[Completion, None]:
        seat = self._seat
        # The parser itself tells which option the cursor is in.
        command, text = seat.find_command(line + CURSOR)
        typed, _ = share_out(command, text)
        focused = next((name for name, value in typed.items() if CURSOR in value), None)
        if focused:
            option, start = command.options[focused], typed[focused].removesuffix(CURSOR)
            for completion in matching(start, self._values(option)):
                yield completion
            if option.get("autocomplete"):
                asked = await seat.discord.suggest(seat.person, seat.channel, command.name, focused, start)
                for choice in (await asked.answer(DEADLINE_SECONDS))["choices"]:
                    yield Completion(str(choice["value"]), -len(start), display=choice["name"])
        names = {
            f"{name}:": localised(option, "description", seat.person.locale)
            for name, option in command.options.items()
            if f"{name}:" not in text and (name not in typed or typed[name] == text.split()[-1])
        }
        for completion in matching(line.rpartition(" ")[2], names if len(command.options) > 1 else {}):
            yield completion

    def _values(self, option: Json) -> dict[str, str]:
        seat = self._seat
        if option["type"] == USER:
            return {person.name: "" for person in seat.discord.people.values()}
        if option["type"] == CHANNEL:
            return {f"#{channel.name}": "" for channel in seat.server.channels if not channel.parent}
        if option["type"] == ROLE:
            return {role.name: "" for role in seat.server.roles.values()}
        if option["type"] == BOOLEAN:
            return {"true": "", "false": ""}
        return {
            str(choice["value"]): localised(choice, "name", seat.person.locale)
            for choice in option.get("choices", ())
        }
