"""What Discord refuses in a set of commands."""

import re

from discord import Locale

from bot.playground.commands import GROUP, INTEGER, LARGEST_INTEGER, LONGEST_STRING, STRING, SUBCOMMAND
from bot.playground.limits import require
from bot.playground.world import Json

TYPED = 1  # the other kinds of command are in menus, or launch an activity
MOST_COMMANDS, MOST_OPTIONS, MOST_CHOICES, MOST_CHARACTERS, LONGEST_TEXT = 100, 25, 25, 8_000, 100
NAME = re.compile(r"[-'\w\u0900-\u097f\u0e00-\u0e7f]{1,32}")  # Devanagari and Thai have marks that \w lacks
LOCALES = frozenset(locale.value for locale in Locale)
TOP_LEVEL_ONLY = ("default_member_permissions", "dm_permission", "contexts", "integration_types", "nsfw")
RANGES = {
    "min_value": (-LARGEST_INTEGER, LARGEST_INTEGER),
    "max_value": (-LARGEST_INTEGER, LARGEST_INTEGER),
    "min_length": (0, LONGEST_STRING),
    "max_length": (1, LONGEST_STRING),
}


def check_tree(roots: list[Json]) -> None:
    typed = [root for root in roots if root["type"] == TYPED]
    require(len(typed) <= MOST_COMMANDS, f"there are {len(typed)} commands, and {MOST_COMMANDS} at most")
    _check_distinct("/", typed)
    for root in typed:
        path = f"/{root['name']}"
        _check_node(path, root, may_hold=(GROUP, SUBCOMMAND))
        characters = _characters(root)
        require(characters <= MOST_CHARACTERS, f"{path} has {characters} characters in all")


def _check_node(path: str, node: Json, may_hold: tuple[int, ...]) -> None:
    """A command, a group, a subcommand or an option. `may_hold` is the kinds of command allowed in it."""
    for name in _in_every_language(node, "name"):
        require(NAME.fullmatch(name) and name == name.lower(), f"{path} cannot be named {name!r}")
    _check_texts(path, node, "name")
    _check_texts(path, node, "description")
    options = node.get("options") or []
    require(len(options) <= MOST_OPTIONS, f"{path} has {len(options)} options")
    _check_distinct(f"{path} ", options)
    nested = [option["type"] for option in options if option["type"] in (GROUP, SUBCOMMAND)]
    require(all(kind in may_hold for kind in nested), f"{path} is nested too deeply")
    require(len(nested) in (0, len(options)), f"{path} has both subcommands and options")
    required = [bool(option.get("required")) for option in options]
    require(required == sorted(required, reverse=True), f"{path} has a required option after an optional one")
    for option in options:
        _check_option(f"{path} {option['name']}", option)


def _check_option(path: str, option: Json) -> None:
    _check_node(path, option, may_hold=(SUBCOMMAND,) if option["type"] == GROUP else ())
    for key in TOP_LEVEL_ONLY:
        require(key not in option, f"{path} has {key}, which is for top-level commands")
    for key, (least, most) in RANGES.items():
        require(option.get(key) is None or least <= option[key] <= most, f"{path} has {key} out of range")
    for lower, upper in (("min_value", "max_value"), ("min_length", "max_length")):
        bounds = [option[key] for key in (lower, upper) if option.get(key) is not None]
        require(bounds == sorted(bounds), f"{path} has {lower} above {upper}")
    _check_choices(path, option)


def _check_choices(path: str, option: Json) -> None:
    choices = option.get("choices") or []
    require(len(choices) <= MOST_CHOICES, f"{path} has {len(choices)} choices")
    require(not (choices and option.get("autocomplete")), f"{path} has both choices and autocomplete")
    for choice in choices:
        _check_texts(f"a choice of {path}", choice, "name")
        value, complaint = choice["value"], f"a choice of {path} cannot be {choice['value']!r}"
        if option["type"] == STRING:
            require(isinstance(value, str) and len(value) <= LONGEST_TEXT, complaint)
        elif option["type"] == INTEGER:
            require(isinstance(value, int) and abs(value) <= LARGEST_INTEGER, complaint)


def _check_texts(path: str, item: Json, key: str) -> None:
    for locale in _translations(item, key):
        require(locale in LOCALES, f"{path} has a {key} in {locale}, which is not a locale")
    for text in _in_every_language(item, key):
        require(1 <= len(text) <= LONGEST_TEXT, f"{path} has a {key} of {len(text)} characters")


def _check_distinct(prefix: str, siblings: list[Json]) -> None:
    locales = {locale for each in siblings for locale in _translations(each, "name")}
    for locale in ("", *locales):
        names = [_translations(each, "name").get(locale, each["name"]) for each in siblings]
        for name in names:
            require(names.count(name) == 1, f"{prefix}{name} is there twice")


def _characters(item: Json) -> int:
    """Of each text, only the longest translation counts."""
    texts = [max(_in_every_language(item, key), key=len) for key in ("name", "description")]
    texts.append(str(item.get("value", "")))
    parts = item.get("options") or item.get("choices") or []
    return sum(map(len, texts)) + sum(map(_characters, parts))


def _translations(item: Json, key: str) -> dict[str, str]:
    return item.get(f"{key}_localizations") or {}


def _in_every_language(item: Json, key: str) -> list[str]:
    return [item.get(key) or "", *_translations(item, key).values()]
