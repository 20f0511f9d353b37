"""From the text after a command to the values of its options."""

import re

from bot.playground.commands import (
    BOOLEAN,
    CHANNEL,
    INTEGER,
    LARGEST_INTEGER,
    LONGEST_STRING,
    STRING,
    USER,
    Command,
    Value,
)
from bot.playground.seat import Seat
from bot.playground.world import Json

BOOLEANS = {"true": True, "yes": True, "sí": True, "si": True, "false": False, "no": False}
NUMBER = re.compile(r"[+-]?\d{1,16}")


def usage(command: Command) -> str:
    names = [name if option.get("required") else f"[{name}]" for name, option in command.options.items()]
    return " ".join([f"/{command.name}", *names])


def read_options(seat: Seat, command: Command, text: str) -> dict[str, Value]:
    typed, spare = share_out(command, text)
    if spare:
        raise seat.mistake("play-spare-words", value=" ".join(spare), usage=usage(command))
    values = {name: convert(seat, command.options[name], value) for name, value in typed.items() if value}
    for name, option in command.options.items():
        if option.get("required") and name not in values:
            raise seat.mistake("play-missing-option", name=name, usage=usage(command))
    return values


def share_out(command: Command, text: str) -> tuple[dict[str, str], list[str]]:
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


def convert(seat: Seat, option: Json, text: str) -> Value:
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
