"""From a typed line to its command, and to the values of that command's options."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from bot.playground.discord.commands import (
    BOOLEAN,
    CHANNEL,
    INTEGER,
    LARGEST_INTEGER,
    LONGEST_STRING,
    ROLE,
    STRING,
    USER,
    OptionValue,
    SlashCommand,
)
from bot.playground.discord.world import Json
from bot.playground.terminal.lines import Typist

BOOLEANS = {"true": True, "yes": True, "sí": True, "si": True, "false": False, "no": False}
NUMBER = re.compile(r"[+-]?\d{1,16}")


def usage(command: SlashCommand) -> str:
    names = [name if option.get("required") else f"[{name}]" for name, option in command.options.items()]
    return " ".join([f"/{command.name}", *names])


def listed(commands: Iterable[str]) -> str:
    return ", ".join(f"/{name}" for name in commands)


def find_command(seat: Typist, commands: Mapping[str, SlashCommand], line: str) -> tuple[SlashCommand, str]:
    """The command that a line starts with, and the text after it."""
    words = line.removeprefix("/").split()
    for length in range(len(words), 0, -1):
        name = " ".join(words[:length]).lower()
        if name in commands:
            return commands[name], " ".join(words[length:])
        if group := [other for other in commands if other.startswith(f"{name} ")]:
            raise seat.mistake("play-group", name=name, commands=listed(group))
    roots = dict.fromkeys(name.split()[0] for name in commands)
    raise seat.mistake("play-unknown-command", name=line.split()[0], commands=listed(roots))


def read_options(seat: Typist, command: SlashCommand, text: str) -> dict[str, OptionValue]:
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
    may_have_spaces = is_free_text(option) or option["type"] == ROLE
    length = len(words) if greedy and may_have_spaces else choice_length(option, words) or 1
    return " ".join(words[:length]), words[length:]


def is_free_text(option: Json) -> bool:
    return option["type"] == STRING and not option.get("choices")


def choices(option: Json) -> dict[str, OptionValue]:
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


def convert(seat: Typist, option: Json, text: str) -> Any:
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
