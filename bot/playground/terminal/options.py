"""From the text after a command to the values of its options, and completing that text with Tab."""

import re
from collections.abc import AsyncGenerator, Iterator
from contextlib import suppress

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from bot.playground.discord.commands import (
    BOOLEAN,
    CHANNEL,
    INTEGER,
    LARGEST_INTEGER,
    LONGEST_STRING,
    STRING,
    USER,
    SlashCommand,
    Value,
    localised,
)
from bot.playground.discord.messages import DEADLINE_SECONDS
from bot.playground.discord.world import Json
from bot.playground.terminal.seat import DIRECT, Chair, Mistake
from bot.texts import OWN

BOOLEANS = {"true": True, "yes": True, "sí": True, "si": True, "false": False, "no": False}
NUMBER = re.compile(r"[+-]?\d{1,16}")

CURSOR = "\0"


def usage(command: SlashCommand) -> str:
    names = [name if option.get("required") else f"[{name}]" for name, option in command.options.items()]
    return " ".join([f"/{command.name}", *names])


def read_options(seat: Chair, command: SlashCommand, text: str) -> dict[str, Value]:
    typed, spare = share_out(command, text)
    if spare:
        raise seat.mistake("play-spare-words", value=" ".join(spare), usage=usage(command))
    values = {name: convert(seat, command.options[name], value) for name, value in typed.items() if value}
    for name, option in command.options.items():
        if option.get("required") and name not in values:
            raise seat.mistake("play-missing-option", name=name, usage=usage(command))
    return values


def share_out(command: SlashCommand, text: str) -> tuple[dict[str, str], list[str]]:
    """Each option's text, and the words that no option takes."""
    options = command.options
    if not options:
        return {}, text.split()
    bare, *named = re.split(rf"(?<!\S)({'|'.join(map(re.escape, options))}):", text)
    words, typed = bare.split(), {}
    for name, value in zip(named[::2], named[1::2], strict=True):
        typed[name], rest = take(options[name], value.split(), greedy=True)
        words += rest
    required = [option for option in options.values() if option.get("required")]
    while words and (unfilled := [option for name, option in options.items() if name not in typed]):
        option = unfilled[0]
        whole = required == [option] and is_free_text(option)
        if not whole:
            fitting = [other for other in unfilled if choice_length(other, words)]
            if option.get("choices") and NUMBER.fullmatch(words[0]):
                fitting += [other for other in unfilled if other["type"] == INTEGER]
            option = next(iter(fitting), option)
        typed[option["name"]], words = take(option, words, greedy=whole or option is unfilled[-1])
    return typed, words


def take(option: Json, words: list[str], greedy: bool) -> tuple[str, list[str]]:
    length = len(words) if greedy and is_free_text(option) else choice_length(option, words) or 1
    return " ".join(words[:length]), words[length:]


def is_free_text(option: Json) -> bool:
    return option["type"] == STRING and not option.get("choices")


def choices(option: Json) -> dict[str, Value]:
    """Every way to type each choice: its value, its name and its translations."""
    return {
        str(spelling).casefold(): choice["value"]
        for choice in option.get("choices", ())
        for spelling in (choice["value"], choice["name"], *(choice.get("name_localizations") or {}).values())
    }


def choice_length(option: Json, words: list[str]) -> int:
    """How many of the first words spell a choice, as a name may have spaces."""
    known = choices(option)
    return next((n for n in range(len(words), 0, -1) if " ".join(words[:n]).casefold() in known), 0)


def convert(seat: Chair, option: Json, text: str) -> Value:
    name, kind = option["name"], option["type"]
    if known := choices(option):
        if text.casefold() not in known:
            values = ", ".join(str(choice["value"]) for choice in option["choices"])
            raise seat.mistake("play-bad-choice", name=name, value=text, choices=values)
        return known[text.casefold()]
    if kind == USER:
        return seat.find_person(text)
    if kind == CHANNEL:
        return seat.find_channel(text)
    if kind == BOOLEAN:
        if text.casefold() not in BOOLEANS:
            raise seat.mistake("play-bad-choice", name=name, value=text, choices="true, false")
        return BOOLEANS[text.casefold()]
    if kind == INTEGER:
        if not NUMBER.fullmatch(text):
            raise seat.mistake("play-bad-integer", name=name, value=text)
        if int(text) < (least := option.get("min_value", -LARGEST_INTEGER)):
            raise seat.mistake("play-too-small", name=name, least=least)
        if int(text) > (most := option.get("max_value", LARGEST_INTEGER)):
            raise seat.mistake("play-too-large", name=name, most=most)
        return int(text)
    least, most = option.get("min_length", 1), option.get("max_length", LONGEST_STRING)
    if not least <= len(text) <= most:
        raise seat.mistake("play-bad-length", name=name, least=least, most=most)
    return text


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
            ":in ": [*(channel.name for channel in seat.server.channels), DIRECT],
            ":lang ": OWN.languages,
        }
        if typed in lines:
            return
        for verb, arguments in verbs.items():
            lines |= {verb + word: "" for word in arguments} if typed.startswith(verb) else {verb: ""}
        yield from matching(typed, lines | dict.fromkeys((":wait ", ":help", ":quit"), ""))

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
            return {f"#{channel.name}": "" for channel in seat.server.channels}
        if option["type"] == BOOLEAN:
            return {"true": "", "false": ""}
        return {
            str(choice["value"]): localised(choice, "name", seat.person.locale)
            for choice in option.get("choices", ())
        }
