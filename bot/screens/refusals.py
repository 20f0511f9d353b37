"""A refusal by the rules, with what would have worked, or their private reply to a question."""

from collections.abc import Mapping

from bot.match.message import Message
from bot.match.table_view import Profile, TableView
from bot.screens.moves import labelled_moves, move_button, step_names
from bot.screens.rows import in_rows
from bot.screens.screen import Screen
from bot.screens.words import Words, shortened
from bot.texts import Texts


def refusal_screen(
    message: Message, verb: str, t: Texts, people: Mapping[int, Profile], table: TableView | None
) -> Screen:
    words = Words(t, people)
    if table is None:
        return Screen(words.say(message), private=True)
    if message.name.startswith("no-"):
        return Screen("\n".join([words.say(message), *_advice(verb, table, words)]), private=True)
    moves = [(legal, label) for legal, label in labelled_moves(table.own, words) if legal.is_under_reply]
    buttons = [move_button(table.table_id, table.own, legal, label) for legal, label in moves]
    return Screen(words.say(message), rows=in_rows(buttons), private=True)


def _advice(verb: str, table: TableView, words: Words) -> list[str]:
    """Steps go by their squares, as they would be typed."""
    t, view = words.t, table.own
    if not t.has(f"advice-{verb}"):
        return []
    moves = labelled_moves(view, words)
    labels = [
        label
        for legal, label in moves
        if (legal.verb, legal.player) == (verb, view.viewer) and not legal.typed
    ]
    own = [f"**{name}**" for name in step_names(view, verb) or labels]
    return [t(f"advice-{verb}", moves=", ".join(shortened(own, t)))] if own else []
