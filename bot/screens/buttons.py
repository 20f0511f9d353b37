"""A table's buttons: its legal moves, then those that the bot and the game's own Python answer."""

from functools import partial
from itertools import groupby

from bot.facts import Value
from bot.limits import BUTTONS_IN_A_ROW, MOST_ROWS
from bot.match.context import DEAL, EVERYONE, JOIN, LEAVE
from bot.match.message import Message
from bot.match.view import Legal, TableView, View
from bot.screens.moves import label_of, labelled_moves, move_button, names_a_seat, several_menus
from bot.screens.screen import MOST_BUTTONS_OF_A_KIND, Button, Row, choices, custom_id, in_rows, menus
from bot.screens.words import Words
from bot.texts import Texts

MOST_AMOUNTS_IN_A_ROW = 3
MOST_ROWS_OF_SEATS = 3
MOST_TAPS = 16  # four rows of four fit a phone

Step = tuple[int, int]


def button_rows(table: TableView, view: View, words: Words) -> list[Row]:
    moves = labelled_moves(view, words, partial(_belongs_here, view))
    if picked := [pair for pair in moves if (pair[0].verb, pair[0].first_tap) == table.picked]:
        return _second_taps(table, view, picked, words)
    above = _first_taps(table, view, [legal for legal, _ in moves], words)
    above += (
        several_menus(table.table_id, view, words) if view.is_a_hand or not view.game.hidden_hands else []
    )
    buttons = [
        (legal, move_button(table.table_id, view, legal, label))
        for legal, label in moves
        if legal.first_tap is None
    ]
    others, room = _other_buttons(table, view, words), MOST_ROWS - len(above)
    if not view.is_a_hand:
        return [*above, *_move_rows(view, buttons, others, words, room)]
    # A hand changes under its owner's thumb. So its last row always starts alike, and ends with any move
    # that is dangerous, where no harmless button has ever been.
    leaving = [button for legal, button in buttons if legal.verb == LEAVE]
    dangerous = [button for legal, button in buttons if legal.tone == "danger" and legal.verb != LEAVE]
    last_row = [*leaving, *others, *dangerous][:BUTTONS_IN_A_ROW]
    rest = [(legal, button) for legal, button in buttons if button not in last_row]
    # Amounts go above the other moves, which then stay where the thumb has learnt to find them.
    sized = {legal.verb for legal, _ in rest if legal.typed}
    amounts = [button for legal, button in rest if legal.verb in sized and not legal.typed]
    if 0 < len(amounts) <= MOST_AMOUNTS_IN_A_ROW:
        above, room = [*above, amounts], room - 1
        rest = [(legal, button) for legal, button in rest if button not in amounts]
    rest.sort(key=lambda pair: pair[0].typed is not None)
    left_over = [button for button in others if button not in last_row]
    return [*above, *_move_rows(view, rest, left_over, words, room - 1), *([last_row] if last_row else [])]


def _first_taps(table: TableView, view: View, moves: list[Legal], words: Words) -> list[Row]:
    """A button for each value of the first option. Its label gets the details of the first such move's."""
    firsts: dict[tuple[str, Value], Legal] = {}
    for legal in moves:
        if legal.first_tap is not None:
            firsts.setdefault((legal.verb, legal.first_tap), legal)
    buttons = [
        Button(
            words.for_a_button.say(Message(f"pick-{verb}", label_of(view, legal).details)),
            custom_id("pick", view.game.name, table.table_id, view.stage, verb, value),
            legal.tone,
        )
        for (verb, value), legal in firsts.items()
    ]
    return _taps(buttons, words) if buttons else []


def _second_taps(table: TableView, view: View, moves: list[tuple[Legal, str]], words: Words) -> list[Row]:
    buttons = [move_button(table.table_id, view, legal, label) for legal, label in moves]
    unpicked = custom_id("pick", view.game.name, table.table_id, view.stage, moves[0][0].verb)
    return [*_taps(buttons, words), [Button(words.t("pick-again-button"), unpicked)]]


def _taps(buttons: list[Button], words: Words) -> list[Row]:
    if len(buttons) > MOST_TAPS:
        return menus(buttons, words.t("moves-menu"))
    return in_rows(buttons, MOST_ROWS - 1)


def hand_button(table: TableView, t: Texts) -> Button:
    return Button(t("hand-button"), custom_id("hand", table.game.name, table.table_id), "go")


def history_button(table: TableView, t: Texts) -> Button:
    return Button(t("past-button"), custom_id("past", table.game.name, table.table_id))


def _belongs_here(view: View, legal: Legal) -> bool:
    """Where hands are hidden the shared table is for watching, and has only what leads to a seat."""
    if legal.is_under_reply:
        return False
    if not view.game.hidden_hands or view.is_private or view.is_finished:
        return True
    is_for_the_seated = legal.verb in (DEAL, LEAVE) or legal.player in view.seated
    return legal.verb != JOIN if view.is_seated else not is_for_the_seated


def _move_rows(
    view: View, moves: list[tuple[Legal, Button]], others: list[Button], words: Words, most: int
) -> list[Row]:
    """A verb with many moves has rows of its own, and all the rest share the last ones.

    A move that opens a modal is never in a menu, which could not then be made to forget the choice.
    """
    rows: list[Row] = []
    loose: list[Button] = []
    many = MOST_BUTTONS_OF_A_KIND if view.game.hidden_hands else BUTTONS_IN_A_ROW  # a hand is short of room
    for (verb, _), of_one_verb in groupby(moves, key=lambda pair: (pair[0].verb, pair[0].typed is None)):
        pairs = list(of_one_verb)
        steps = {legal.step: button for legal, button in pairs if legal.step}
        if len(steps) == len(pairs) <= MOST_BUTTONS_OF_A_KIND:
            rows += _step_rows(steps)
        elif names_a_seat(view, verb) and not pairs[0][0].typed:
            rows += _seat_rows([button for _, button in pairs], words)
        elif len(pairs) > many and not pairs[0][0].typed:
            rows += choices([button for _, button in pairs], words.t("moves-menu"))
        else:
            loose += [button for _, button in pairs]
    rows += in_rows(loose + others)
    if len(rows) <= most:
        return rows
    tapped = [button for legal, button in moves if not legal.typed]
    typed = [button for legal, button in moves if legal.typed]
    return menus(tapped, words.t("moves-menu")) + in_rows(typed + others)


def _seat_rows(buttons: list[Button], words: Words) -> list[Row]:
    """Names can be long, so it is their width that makes them a menu."""
    rows = in_rows(buttons, most_rows=len(buttons))
    return rows if len(rows) <= MOST_ROWS_OF_SEATS else menus(buttons, words.t("moves-menu"))


def _step_rows(steps: dict[Step, Button]) -> list[Row]:
    """One piece's steps form a pad. Those of several go piece by piece, from left to right."""
    if len({start for start, _ in steps}) > 1:
        return in_rows([steps[step] for step in sorted(steps, key=lambda step: (step[0] % 10, step))])
    up = [button for (start, target), button in steps.items() if target < start]
    down = [button for (start, target), button in steps.items() if target >= start]
    return in_rows(up) + in_rows(down)


def _other_buttons(table: TableView, view: View, words: Words) -> list[Button]:
    t, game, buttons = words.t, view.game, []
    if game.hidden_hands and view.viewer == EVERYONE and not view.is_finished:
        buttons.append(hand_button(table, t))
    if len(view.lobby) > 1 and (view.viewer == view.lobby[0] or not game.hidden_hands):
        buttons.append(Button(t("lobby-remove-button"), custom_id("lobby-people", game.name, table.table_id)))
    for tool in sorted(view.tools, key=lambda name: game.catalogue.position(f"tool-{name}")):
        buttons.append(Button(t(f"tool-{tool}"), custom_id(f"{game.name}-{tool}", table.table_id)))
    if game.rated and sum(isinstance(result.player, int) for result in view.results) > 1:
        buttons.append(Button(t("ranking-button"), custom_id("ranking", game.name)))
    # Between bets against the house, one more button would move a stake under the thumb. Fair? leads to it.
    is_a_whole_game = view.is_finished and ("lobby" in game.parts or not game.sealed)
    if has_history := table.has_history and (game.hidden_hands or is_a_whole_game):
        buttons.append(history_button(table, t))
    # A hand has no room for both, nor has an ending that shows every hand. History leads on to this one.
    is_full = game.hidden_hands and (view.viewer != EVERYONE or view.is_finished)
    if (table.fairness.shown_commitment or table.fairness.last_spent) and not (is_full and has_history):
        buttons.append(Button(t("fairness-button"), custom_id("fairness", game.name, table.table_id)))
    return buttons
