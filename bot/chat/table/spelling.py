"""A move's own words: matching what was typed against the spellings that a game's catalogue gives."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from difflib import get_close_matches

from bot.host.amount import LONGEST, parse_multiple
from bot.host.core import Refused
from bot.match.context import CEILING
from bot.match.message import Message, read_message
from bot.match.view import Legal, View
from bot.texts import Texts
from bot.typed import folded

MOST_NAMED = 6
Tidy = Callable[[str], str]


def spellings(message: Message, t: Texts) -> list[str]:
    """The first is the one that the bot writes."""
    values = {name: value for name, value in message.details.items() if not isinstance(value, tuple)}
    return [each.strip() for each in t(message.name, **values).split("|") if each.strip()]


def without_signs(text: str) -> str:
    """A picture stays, since it may say which piece is meant."""
    return "".join(each for each in text if each.isalnum() or unicodedata.category(each) == "So")


def loosely(text: str) -> str:
    return without_signs(folded(text))


def languages(view: View, t: Texts) -> list[Texts]:
    """The typist's own comes first."""
    others = (each for each in view.game.catalogue.languages if each != t.language)
    return [t, *map(view.game.texts, others)]


def read_move(view: View, verb: str, t: Texts, typed: str) -> Legal:
    """Exactly, then without signs, then loosely. An illegal move is never read again as some other one."""
    typed = typed[: LONGEST + 1]
    is_like_a_move = False
    tidies: tuple[Tidy, ...] = (str.strip, without_signs, loosely)
    for tidy in tidies:
        for words in languages(view, t):
            found = [legal for legal, ways in _spelled(view, verb, words) if tidy(typed) in map(tidy, ways)]
            if found:
                return _the_only_one(found, t)
            if _looks_like(verb, words, tidy(typed), is_loose=tidy is loosely):
                is_like_a_move = True
                if words is t or tidy is loosely:  # another language would give its letters another meaning
                    break
        if tidy is without_signs and _looks_like(verb, t, tidy(typed), is_loose=False):
            break  # and so would reading its capitals loosely
    raise _refusal("illegal-words" if is_like_a_move else "unreadable-words", view, verb, t, typed)


def _the_only_one(found: list[Legal], t: Texts) -> Legal:
    if len(found) > 1:
        names = sorted(spellings(legal.spelled, t)[0] for legal in found if legal.spelled)
        raise Refused("ambiguous-words", moves=_listed(names))
    return found[0]


def _refusal(reason: str, view: View, verb: str, t: Texts, typed: str) -> Refused:
    names = sorted(ways[0] for _, ways in _spelled(view, verb, t))
    return Refused(reason, moves=_listed(get_close_matches(typed, names, MOST_NAMED, cutoff=0)))


def suggested_moves(view: View, verb: str, t: Texts, typed: str) -> list[str]:
    start, spelled = loosely(typed), _spelled(view, verb, t)
    return sorted(ways[0] for _, ways in spelled if any(loosely(each).startswith(start) for each in ways))


def read_units(view: View, verb: str, t: Texts, typed: str) -> int | None:
    """Such as `3bb`, `x2` or `half the pot`."""
    text = folded(typed)
    units = [each for each in view.facts.all("host--unit") if each["verb"] == verb]
    for words in languages(view, t):
        for unit in units:
            for name in map(folded, spellings(read_message(unit["says"]), words)):
                rest = text.removesuffix(name) if text.endswith(name) else text.removeprefix(name)
                if rest != text and (multiple := parse_multiple(rest)):
                    return min(CEILING, unit["plus"] + int(multiple * unit["chips"]))
    return None


def _spelled(view: View, verb: str, t: Texts) -> Iterator[tuple[Legal, list[str]]]:
    return ((legal, spellings(legal.spelled, t)) for legal in view.own_moves(verb) if legal.spelled)


def _looks_like(verb: str, t: Texts, text: str, is_loose: bool) -> bool:
    key = f"looks-like-{verb}"
    return t.has(key) and bool(re.fullmatch(t(key), text, re.IGNORECASE if is_loose else re.NOFLAG))


def _listed(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
