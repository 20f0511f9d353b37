"""What Discord refuses in a message, a modal, a list of suggestions or an emoji."""

import base64
import re
from collections.abc import Mapping

from bot.playground.components import BUTTON, LABEL, MENU, ROW, TEXT_INPUT, controls, text_inputs
from bot.playground.world import Json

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


class Refused(Exception):
    """An error answer: HTTP status, Discord's code, message."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Refused(400, 50035, f"Invalid Form Body: {complaint}")


def check_message(message: Json) -> None:
    if not (
        message["content"].strip() or message["embeds"] or message["components"] or message["attachments"]
    ):
        raise Refused(400, 50006, "Cannot send an empty message")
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
    kind, _, encoded = emoji["image"].partition(";base64,")
    require(kind.startswith("data:image/"), "the image is not a data URI")
    require(len(base64.b64decode(encoded)) <= MOST_EMOJI_BYTES, "the image is larger than 256 KiB")
    if len(others) >= MOST_EMOJI:
        raise Refused(400, 30008, f"Maximum number of emojis reached ({MOST_EMOJI})")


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


def _check_sizes(name: str, item: Json, sizes: Sizes) -> None:
    for part, (least, most) in sizes.items():
        size = len(item.get(part) or ())
        require(least <= size <= most, f"{name} {part} has length {size}, not {least} to {most}")


def _check_unique(key: str, items: list[Json]) -> None:
    values = [item[key] for item in items if item.get(key)]
    require(len(set(values)) == len(values), f"a {key} is used twice")
