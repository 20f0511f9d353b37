"""What Discord refuses in a message, a modal, an emoji or a command, or for want of a permission."""

import base64
import re
from collections.abc import Mapping

from discord import Locale, Permissions

from bot.playground.discord.commands import (
    GROUP,
    INTEGER,
    LARGEST_INTEGER,
    LONGEST_STRING,
    STRING,
    SUBCOMMAND,
)
from bot.playground.discord.world import (
    BUTTON,
    LABEL,
    MENU,
    ROW,
    TEXT_INPUT,
    Channel,
    Json,
    controls,
    text_inputs,
)

# The least and the most characters or items in each part. A part that may have none may be left out.
Sizes = Mapping[str, tuple[int, int]]
MESSAGE_SIZES = {"content": (0, 2_000), "embeds": (0, 10), "components": (0, 5), "attachments": (0, 10)}
EMBED_SIZES = {"title": (0, 256), "description": (0, 4_096), "fields": (0, 25)}
FIELD_SIZES = {"name": (0, 256), "value": (0, 1_024)}
FOOTER_SIZES = {"text": (0, 2_048)}
AUTHOR_SIZES = {"name": (0, 256)}
BUTTON_SIZES = {"custom_id": (1, 100), "label": (0, 80)}
LINK_SIZES = {"url": (1, 512), "label": (0, 80), "custom_id": (0, 0)}
MENU_SIZES = {"custom_id": (1, 100), "placeholder": (0, 150), "options": (1, 25)}
OPTION_SIZES = {"label": (1, 100), "value": (1, 100), "description": (0, 100)}
MODAL_SIZES = {"custom_id": (1, 100), "title": (1, 45), "components": (1, 5)}
TEXT_INPUT_SIZES = {
    "custom_id": (1, 100),
    "label": (1, 45),
    "description": (0, 100),
    "placeholder": (0, 100),
    "value": (0, 4_000),
}
MOST_EMBED_CHARACTERS = 6_000  # in all of a message's embeds
MOST_EMOJI, MOST_EMOJI_BYTES = 2_000, 256 << 10
LINK_STYLE = 5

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


class ApiError(Exception):
    """An error answer: HTTP status, Discord's code, message."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise ApiError(400, 50035, f"Invalid Form Body: {complaint}")


def check_message(message: Json) -> None:
    if not (
        message["content"].strip() or message["embeds"] or message["components"] or message["attachments"]
    ):
        raise ApiError(400, 50006, "Cannot send an empty message")
    _check_sizes("message", message, MESSAGE_SIZES)
    characters = sum(len(text) for embed in message["embeds"] for text in _checked_texts(embed))
    require(characters <= MOST_EMBED_CHARACTERS, f"the embeds have {characters} characters in all")
    for row in message["components"]:
        _check_row(row)
    _check_unique("custom_id", controls(message))


def check_modal(modal: Json) -> None:
    _check_sizes("modal", modal, MODAL_SIZES)
    for holder in modal["components"]:
        require(holder["type"] in (LABEL, ROW), "a modal is made of labels or rows")
        held = [holder["component"]] if holder["type"] == LABEL else holder["components"]
        require([each["type"] for each in held] == [TEXT_INPUT], "a label or a row holds one text input")
        require(holder["type"] == ROW or not held[0].get("label"), "an input in a label has none of its own")
    for text_input in text_inputs(modal):
        _check_sizes("text input", text_input, TEXT_INPUT_SIZES)
    _check_unique("custom_id", text_inputs(modal))


def check_suggestions(data: Json) -> None:
    _check_sizes("autocomplete", data, {"choices": (0, 25)})
    for choice in data["choices"]:
        _check_sizes(
            "choice", choice | {"value": str(choice["value"])}, {"name": (1, 100), "value": (0, 100)}
        )


def check_emoji(emoji: Json, others: list[Json]) -> None:
    require(re.fullmatch(r"\w{2,32}", emoji["name"], re.ASCII), "a name is 2 to 32 letters, digits or _")
    _check_unique("name", [*others, emoji])
    require(len(read_image(emoji["image"])) <= MOST_EMOJI_BYTES, "the image is larger than 256 KiB")
    if len(others) >= MOST_EMOJI:
        raise ApiError(400, 30008, f"Maximum number of emojis reached ({MOST_EMOJI})")


def read_image(uri: str) -> bytes:
    kind, _, encoded = uri.partition(";base64,")
    require(kind.startswith("data:image/"), "the image is not a data URI")
    return base64.b64decode(encoded)


def _checked_texts(embed: Json) -> list[str]:
    """Those that count towards the limit on all embeds."""
    parts = [
        ("embed", embed, EMBED_SIZES),
        ("footer", embed.get("footer") or {}, FOOTER_SIZES),
        ("author", embed.get("author") or {}, AUTHOR_SIZES),
        *(("field", field, FIELD_SIZES) for field in embed.get("fields") or ()),
    ]
    for name, part, sizes in parts:
        _check_sizes(name, part, sizes)
    return [part[key] for _, part, sizes in parts for key in sizes if isinstance(part.get(key), str)]


def _check_row(row: Json) -> None:
    require(row["type"] == ROW, "buttons and menus go in rows")
    _check_sizes("row", row, {"components": (1, 5)})
    for control in row["components"]:
        if control["type"] == MENU:
            require(len(row["components"]) == 1, "a menu is alone in its row")
            _check_menu(control)
        else:
            require(control["type"] == BUTTON, "a row holds buttons or a menu")
            require(control.get("label") or control.get("emoji"), "a button has a label or an emoji")
            _check_sizes("button", control, LINK_SIZES if control["style"] == LINK_STYLE else BUTTON_SIZES)


def _check_menu(menu: Json) -> None:
    _check_sizes("menu", menu, MENU_SIZES)
    for option in menu["options"]:
        _check_sizes("option", option, OPTION_SIZES)
    _check_unique("value", menu["options"])
    fewest, most = menu.get("min_values", 1), menu.get("max_values", 1)
    require(
        0 <= fewest <= most <= len(menu["options"]), f"a menu cannot take {fewest} to {most} of its options"
    )


def _check_sizes(name: str, item: Json, sizes: Sizes) -> None:
    for part, (least, most) in sizes.items():
        size = len(item.get(part) or ())
        require(least <= size <= most, f"{name} {part} has length {size}, not {least} to {most}")


def _check_unique(key: str, items: list[Json]) -> None:
    values = [item[key] for item in items if item.get(key)]
    require(len(set(values)) == len(values), f"a {key} is used twice")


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


def check_present(channel: Channel) -> None:
    if channel.friends or (channel.server and not channel.server.has_bot):
        raise ApiError(403, 50001, "Missing Access")


def check_access(channel: Channel) -> None:
    check_present(channel)
    if channel.server and not _granted(channel).view_channel:
        raise ApiError(403, 50001, "Missing Access")


def check_may_post(channel: Channel, body: Json) -> None:
    needed = Permissions(
        send_messages=channel.parent is None,
        send_messages_in_threads=channel.parent is not None,
        embed_links=bool(body.get("embeds")),
        attach_files=bool(body.get("attachments")),
    )
    check_granted(channel, needed)


def check_granted(channel: Channel, needed: Permissions) -> None:
    if not needed.is_subset(_granted(channel)):
        raise ApiError(403, 50013, "Missing Permissions")


def _granted(channel: Channel) -> Permissions:
    granted = Permissions(channel.bot_permissions)
    return Permissions.all() if granted.administrator else granted
