"""A table's buttons: its legal moves, then those that the bot and the game's own Python answer."""

from itertools import groupby

from bot.limits import BUTTONS_IN_A_ROW, MOST_ROWS
from bot.match.players import EVERYONE
from bot.match.table_view import TableView
from bot.match.view import View
from bot.screens.moves import labelled_moves, move_button, step_of
from bot.screens.rows import MOST_BUTTONS_OF_A_KIND, choices, in_rows, menus
from bot.screens.screen import Button, Row, custom_id
from bot.screens.words import Words

Step = tuple[int, int]


def button_rows(table: TableView, view: View, words: Words) -> list[Row]:
    """A verb with many moves has rows of its own, and all the rest share the last ones."""
    moves = [(legal, label) for legal, label in labelled_moves(view, words) if not legal.is_under_reply]
    buttons = [(legal, move_button(table.table_id, view, legal, label)) for legal, label in moves]
    rows: list[Row] = []
    loose: list[Button] = []
    for _, of_one_verb in groupby(buttons, key=lambda pair: pair[0].verb):
        pairs = list(of_one_verb)
        steps = {step: button for legal, button in pairs if (step := step_of(view, legal))}
        if len(steps) == len(pairs) <= MOST_BUTTONS_OF_A_KIND:
            rows += _step_rows(steps)
        elif len(pairs) > BUTTONS_IN_A_ROW:
            rows += choices([button for _, button in pairs], words.t("moves-menu"))
        else:
            loose += [button for _, button in pairs]
    others = _other_buttons(table, view, words)
    rows += in_rows(loose + others)
    if len(rows) > MOST_ROWS:
        return menus([button for _, button in buttons], words.t("moves-menu")) + in_rows(others)
    return rows


def _step_rows(steps: dict[Step, Button]) -> list[Row]:
    """One piece's steps form a pad. Those of several go piece by piece, from left to right."""
    if len({start for start, _ in steps}) > 1:
        return in_rows([steps[step] for step in sorted(steps, key=lambda step: (step[0] % 10, step))])
    up = [button for (start, target), button in steps.items() if target < start]
    down = [button for (start, target), button in steps.items() if target >= start]
    return in_rows(up) + in_rows(down)


def _other_buttons(table: TableView, view: View, words: Words) -> list[Button]:
    t, game, buttons = words.t, view.game, []
    if game.hidden_hands and view.viewer != EVERYONE and not view.is_private:
        return [Button(t("refresh-button"), custom_id("hand", game.name, table.table_id))]
    if game.hidden_hands and view.in_play and view.viewer == EVERYONE:
        buttons.append(Button(t("hand-button"), custom_id("hand", game.name, table.table_id), "go"))
    for tool in sorted(view.tools, key=lambda name: game.catalogue.position(f"tool-{name}")):
        buttons.append(Button(t(f"tool-{tool}"), custom_id(f"{game.name}-{tool}", table.table_id)))
    if game.rated and sum(isinstance(result.player, int) for result in view.results) > 1:
        buttons.append(Button(t("ranking-button"), custom_id("ranking", game.name)))
    if table.fairness.next_commitment or table.fairness.last_spent:
        buttons.append(Button(t("fairness-button"), custom_id("fairness", game.name, table.table_id)))
    return buttons
