"""Facts to and from text. Only integers and plain symbols pass, so no player's words reach CLIPS.

In: `(pile (name deck)(cards 3 1 2))`. Out: `pile ,name= deck ,cards: 3 1 2 ";"`.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import orjson

from bot.engine import RuleError
from bot.facts import Fact, Facts

SYMBOL = re.compile(r"[a-z][a-z0-9-]*")
INTEGER = re.compile(r"-?[0-9]+")
END_OF_FACT = '";"'  # a string, which no slot may hold
NOT_PLAIN = "a value that is neither an integer nor a symbol was sent to the rules"
# Most of a table's facts are the same at its next move, and nothing changes a fact once it is made.
FACTS_REMEMBERED = 4096

Slots = Mapping[str, bool]
"""A template's, in order, each with whether it is a multislot."""


def encode(fact: Fact) -> str:
    try:
        return _encode_json(orjson.dumps(fact).decode())  # as bytes, each cached key would hold 4 kB
    except orjson.JSONEncodeError:
        raise RuleError(NOT_PLAIN) from None


@lru_cache(FACTS_REMEMBERED)
def _encode_json(fact: str) -> str:
    slots = orjson.loads(fact)
    template = slots.pop("is")
    written = [
        f"({name} {' '.join(map(_atom, value)) if type(value) is list else _atom(value)})"
        for name, value in slots.items()
    ]
    return f"({template} {''.join(written)})"


@lru_cache(FACTS_REMEMBERED, typed=True)
def _atom(value: object) -> str:
    if type(value) is int and -(2**63) < value < 2**63:
        return str(value)
    if type(value) is str and SYMBOL.fullmatch(value):
        return value
    raise RuleError(NOT_PLAIN)


def listing_function(name: str, templates: Mapping[str, Slots]) -> str:
    """The CLIPS function behind `listed`. Spelled out, it is three times as quick as a loop over slots."""
    queries = []
    for template, slots in templates.items():
        values = [f",{slot}{':' if is_multi else '='} ?fact:{slot}" for slot, is_multi in slots.items()]
        one_more = " ".join([template, *values, END_OF_FACT])
        queries.append(f"""
            (bind ?{template}-facts (create$))
            (do-for-all-facts ((?fact {template})) TRUE
              (bind ?{template}-facts (create$ ?{template}-facts {one_more})))""")
    lists = " ".join(f"?{template}-facts" for template in templates)
    return f"(deffunction list-the-{name} () {''.join(queries)} (create$ {lists}))"


def decode(text: str) -> Facts:
    return Facts(map(_fact, text.split(END_OF_FACT)[:-1]))


@lru_cache(FACTS_REMEMBERED)
def _fact(written: str) -> Fact:
    template, *slots = written.split(" ,")
    return dict([("is", _value(template.strip())), *map(_slot, slots)])


@lru_cache(FACTS_REMEMBERED)
def _slot(text: str) -> tuple[str, Any]:
    name, single, value = text.partition("=")
    if single:
        return name, _value(value.strip())
    name, _, values = text.partition(":")
    return name, list(map(_value, values.split()))


@lru_cache(FACTS_REMEMBERED)
def _value(token: str) -> int | str:
    if INTEGER.fullmatch(token):
        return int(token)
    if SYMBOL.fullmatch(token):
        return token
    raise RuleError(f"the rules put {token!r} in a fact; only integers and lower-case symbols can be stored")
