"""A typed list of the items on offer, such as the dice to keep."""

import re
from collections.abc import Sequence

from bot.chat.table.spelling import spellings
from bot.facts import Value
from bot.host.core import Refused
from bot.match.message import Message
from bot.texts import OWN, Texts
from bot.typed import folded

BETWEEN_ITEMS = re.compile(r"[\s,;+&/.-]+|\b(?:and|the|y|los|las)\b")
LONGEST = 400


def read_items(items: Sequence[Value], texts: Sequence[Texts], typed: str) -> int:
    """With a bit for each item that is named, as the rules have it or by a name of its face."""
    names = [{folded(str(item)), *_names(f"face-{item}-names", texts)} for item in items]
    plurals = [_names(f"face-{item}-all", texts) for item in items]
    if says_none(typed) and not any(folded(typed) in own for own in names):
        return 0
    words = [word for word in BETWEEN_ITEMS.split(folded(typed[:LONGEST])) if word]
    return _all_alike(words, names, plurals) or _one_by_one(words, names, items)


def says_none(typed: str) -> bool:
    return folded(typed) in _names("pick-none", [Texts(language) for language in OWN.languages])


def _names(message: str, texts: Sequence[Texts]) -> set[str]:
    return {folded(name) for t in texts if t.has(message) for name in spellings(Message(message), t)}


def _all_alike(words: list[str], names: list[set[str]], plurals: list[set[str]]) -> int:
    """0 unless every word is a plural. One that also names a single item is a plural only by itself."""
    known = set().union(*plurals).difference(*(names if len(words) > 1 else ()))
    if not known.issuperset(words):
        return 0
    return sum(1 << place for place, own in enumerate(plurals) if own.intersection(words))


def _one_by_one(words: list[str], names: list[set[str]], items: Sequence[Value]) -> int:
    """Digits may run together. A plural is refused, since `two fives` may or may not be a pair."""
    known, bits = set().union(*names), 0
    listed = " ".join(f"`{item}`" for item in items)
    for word in (part for each in words for part in ([each] if each in known else each)):
        free = (1 << place for place, own in enumerate(names) if word in own and not bits >> place & 1)
        if not (bit := next(free, 0)):
            raise Refused("item-too-often" if word in known else "such-item", items=listed)
        bits |= bit
    if not bits:
        raise Refused("such-item", items=listed)
    return bits
