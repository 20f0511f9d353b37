"""Legal moves as buttons: their order, labels and ids. A refusal names those that would have worked."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from bot.facts import Value
from bot.match.context import EVERYONE, NOBODY
from bot.match.game import Command, Game
from bot.match.message import Message
from bot.match.options import Option
from bot.match.view import ANY, Legal, Profile, TableView, View
from bot.screens.grid import arrow, move_name, square_name
from bot.screens.screen import Button, Menu, Screen, custom_id, in_rows
from bot.screens.words import Words, shortened
from bot.texts import Texts


def labelled_moves(view: View, words: Words, is_wanted: Callable[[Legal], bool]) -> list[tuple[Legal, str]]:
    """In the order of the game's commands, but plain verbs last. Those offered one label share a button.

    A move that one tap makes and whose number may also be typed comes twice, once for each button.
    The unwanted are left out before labels are compared, or one could take a wanted move's button with it.
    """
    offered = [legal for legal in view.legal if _is_for(view, legal)]
    put_forward = {legal.verb for legal in offered if legal.has_button and legal.tone != "plain"}
    verbs = sorted(view.game.commands, key=lambda verb: verb not in put_forward)

    def order(legal: Legal) -> tuple[object, ...]:
        options = view.game.commands[legal.verb].button_arguments
        given = (value for name, value in legal.arguments.items() if options[name].type != "seat")
        numbers = [value for value in given if isinstance(value, int)]
        is_typed, is_plain = legal.typed is not None, legal.tone == "plain"
        return verbs.index(legal.verb), is_typed, is_plain, numbers, _choice_positions(view, legal)

    tapped = [replace(legal, typed=None) if legal.typed else legal for legal in offered if legal.has_button]
    typed = [replace(legal, label=None) if legal.has_button else legal for legal in offered if legal.typed]
    on_a_button = words.for_a_button
    naming_seats = {verb for verb in {legal.verb for legal in offered} if names_a_seat(view, verb)}
    for_a_seat = on_a_button.telling_apart([*view.seated, NOBODY]) if naming_seats else on_a_button
    by_label: dict[tuple[str, Value | None, str], Legal] = {}
    for legal in sorted(filter(is_wanted, tapped + typed), key=order):
        label = (for_a_seat if legal.verb in naming_seats else on_a_button).say(label_of(view, legal))
        by_label.setdefault((legal.verb, legal.first_tap, label), legal)
    return [(legal, label) for (*_, label), legal in by_label.items()]


def names_a_seat(view: View, verb: str) -> bool:
    return any(option.type == "seat" for option in view.game.commands[verb].options)


def move_button(table_id: int, view: View, legal: Legal, label: str) -> Button:
    game, command = view.game, view.game.commands[legal.verb]
    if legal.typed:
        bounds = legal.range[1:] if legal.range else (0, 0)
        made_for = ask_id(game, table_id, view.stage, legal.typed, legal.arguments, bounds)
        return Button(label, made_for, "plain" if legal.label is None else legal.tone)
    values = button_values(command, legal.arguments)
    if legal.asks_first:
        return Button(label, custom_id("ask-first", game.name, table_id, legal.verb, *values), legal.tone)
    step = legal.step
    made_for = custom_id("play", game.name, table_id, view.stage, legal.verb, *values)
    # Where several pieces can move, the labels name them, and an arrow too would leave two buttons in a row.
    has_arrow = step and step[0] and _has_one_piece_to_move(view)
    return Button(label, made_for, legal.tone, arrow(*step) if step and has_arrow else None)


def _has_one_piece_to_move(view: View) -> bool:
    return len({legal.step[0] for legal in view.legal if legal.step}) == 1


def several_menus(table_id: int, view: View, words: Words) -> list[Menu]:
    """One for each offer to pick several. Discord sends nothing for none, so that needs a button."""
    menus = []
    for legal in (each for each in view.legal if each.items and _is_for(view, each)):
        on_a_button = words.for_a_button
        [option] = view.game.commands[legal.verb].options
        picks = max(option.least, 1), min(option.most, len(legal.items))
        buttons = [
            Button(
                on_a_button.say(Message(f"item-{legal.verb}", {"item": item, "drawn-face": item})),
                custom_id("play", view.game.name, table_id, view.stage, legal.verb, 1 << place),
            )
            for place, item in enumerate(legal.items)
        ]
        menus.append(Menu(on_a_button.say(legal.label or Message(f"button-{legal.verb}")), buttons, picks))
    return menus


def ask_id(
    game: Game,
    table_id: int,
    stage: int,
    option: Option,
    arguments: Mapping[str, Value],
    bounds: tuple[int, int] = (0, 0),
) -> str:
    """It has the bounds, since a modal must be the first answer and cannot wait for the database."""
    command = game.commands[option.verb]
    position = command.options.index(option)
    least, most = (max(bound, 0) for bound in bounds)
    values = button_values(command, arguments)
    return custom_id("ask", game.name, table_id, stage, option.verb, position, least, most, *values)


def step_names(view: View, verb: str) -> list[str]:
    """The viewer's own steps, as they are typed. With one piece to move, the target is enough."""
    own = (legal for legal in view.legal if _is_own(view, verb, legal))
    steps = sorted(legal.step for legal in own if legal.step)
    one_piece = len({start for start, _ in steps}) == 1
    return [square_name(target) if one_piece else move_name(start, target) for start, target in steps]


def button_values(command: Command, arguments: Mapping[str, Value]) -> list[Value]:
    """The arguments in a button's id, up to the last one that is given."""
    names = list(command.button_arguments)
    while names and names[-1] not in arguments:
        names.pop()
    return [arguments.get(name, ANY) for name in names]


def _is_for(view: View, legal: Legal) -> bool:
    """The shared message has everyone's buttons, and a private one only its reader's."""
    return view.viewer == EVERYONE or legal.player in (EVERYONE, view.viewer)


def _is_own(view: View, verb: str, legal: Legal) -> bool:
    return legal.verb == verb and legal.player == view.viewer


def _choice_positions(view: View, legal: Legal) -> list[int]:
    """Seats count as choices, in their order at the table."""
    positions = []
    for option in view.game.commands[legal.verb].options:
        choices = [*view.seated, NOBODY] if option.type == "seat" else option.choices
        if (value := legal.arguments.get(option.name, ANY)) in choices:
            positions.append(choices.index(value))
    return positions


def label_of(view: View, legal: Legal) -> Message:
    if legal.label:
        return legal.label
    if legal.typed:
        own = f"typed-{legal.verb}"
        return Message(own if view.game.catalogue.has(own) else "typed-button")
    details: dict[str, Value] = {}
    for option in view.game.commands[legal.verb].options:
        for name in option.arguments:
            details[option.detail(name)] = legal.arguments.get(name, ANY)
    return Message(f"button-{legal.verb}", details)


def refusal_screen(
    message: Message, verb: str, t: Texts, people: Mapping[int, Profile], table: TableView | None
) -> Screen:
    words = Words(t, people)
    if table is None:
        return Screen(words.say(message), private=True)
    view, is_refused = table.own, message.name.startswith("no-")

    def goes_under_it(legal: Legal) -> bool:
        """A refusal gets only other ways to make the same move."""
        return legal.is_under_reply and (not is_refused or _is_own(view, verb, legal))

    lines = [words.say(message), *(_advice(verb, view, words) if is_refused else [])]
    moves = labelled_moves(view, words, goes_under_it)
    buttons = [move_button(table.table_id, view, legal, label) for legal, label in moves]
    return Screen("\n".join(lines), rows=in_rows(buttons), private=True)


def _advice(verb: str, view: View, words: Words) -> list[str]:
    """Steps go by their squares, as they would be typed."""
    t = words.t
    if not t.has(f"advice-{verb}"):
        return []
    moves = labelled_moves(view, words, partial(_is_own, view, verb))
    labels = [label for legal, label in moves if not legal.typed]
    own = [f"**{name}**" for name in step_names(view, verb) or labels]
    return [t(f"advice-{verb}", moves=", ".join(shortened(own, t)))] if own else []
