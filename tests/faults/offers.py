"""What a message's buttons and menus offer, read from their ids."""

from dataclasses import dataclass

from bot.playground.discord.world import MENU, controls

# For each kind of button at a table, what its id says first.
FIELDS = {
    "play": ("game", "table", "stage", "verb"),
    "play-instead": ("leaving", "game", "table", "stage", "verb"),
    "ask": ("game", "table", "stage", "verb", "position", "least", "most"),
    "ask-first": ("game", "table", "verb"),
    "pick": ("game", "table", "stage", "verb"),
    "hand": ("game", "table"),
    "fairness": ("game", "table"),
}


@dataclass(frozen=True)
class Offer:
    """A button, or an option of the menu that has the id `menu`."""

    custom_id: str
    kind: str
    label: str
    menu: str = ""
    game: str = ""
    table: int = 0
    stage: int = 0
    verb: str = ""
    """Empty unless it leads to a move."""
    position: int = 0
    least: int = 0
    most: int = 0
    leaving: int = 0


def offers(message):
    found = []
    for control in controls(message):
        if control["type"] == MENU:
            found += [
                _offer(each["value"], each["label"], control["custom_id"]) for each in control["options"]
            ]
        elif not control.get("disabled"):
            found.append(_offer(control["custom_id"], control.get("label", ""), menu=""))
    return found


def _offer(custom_id, label, menu):
    kind, *parts = custom_id.split(":")
    values = [int(part) if part.isdecimal() else part for part in parts]
    return Offer(custom_id, kind, label, menu, **dict(zip(FIELDS.get(kind, ()), values, strict=False)))
