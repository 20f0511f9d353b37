"""A past hand or game, move by move: a board position by position, and any other in pages of lines."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from itertools import groupby, pairwise
from math import ceil

from bot.limits import LONGEST_LABEL
from bot.match.context import NOBODY, NOTE
from bot.match.history import History, HistoryKey
from bot.match.message import Message, read_message
from bot.match.view import View
from bot.screens.faces import pictured
from bot.screens.grid import draw_grid
from bot.screens.screen import Button, Row, Screen, custom_id, in_rows
from bot.screens.sheet import draw_sheet
from bot.screens.table import every_seat, joined_lines, verdict
from bot.screens.words import Words, countdown
from bot.texts import ENGLISH, Texts

LINES_IN_A_PAGE = 16
LONGEST_LINE_OF_A_FILE = 79
# They would end a quoted name, or its line.
UNSAFE_IN_A_FILE = re.compile(r'["\\\x00-\x1f]')


def history_screen(history: History, page: int, t: Texts) -> Screen:
    words = Words(t, history.people)
    positions = _positions(history)
    if positions:
        pages = len(positions)
        page = min(page, pages - 1)
        lines = _position(positions[page], words)
    else:
        story = story_lines(history, words)
        pages = max(1, ceil(len(story) / LINES_IN_A_PAGE))
        page = min(page, pages - 1)
        lines = story[page * LINES_IN_A_PAGE :][:LINES_IN_A_PAGE]
    if history.was_closed and page == pages - 1:
        lines.append(t("past-closed"))
    when = t("past-when", when=countdown(history.at), page=page + 1, pages=pages)
    rows = [*_paging(history, page, pages, t), *in_rows(_other_buttons(history, t))]
    text = "\n".join([when, *(lines or [t("past-empty")])])
    faces = pictured(history.game, positions[page].grid if positions else None, t)
    return Screen(text, _title(history, words), rows, private=True, faces=faces)


def _title(history: History, words: Words) -> str:
    title = words.say(history.steps[-1].heading or Message("title"))
    if history.game.sealed:
        title = words.t("title-of-deal", heading=title, number=history.key.number)
    return words.t("past-title", heading=title)


def _said(step: View, in_file: str = "no") -> list[Message]:
    said = (each for each in step.facts if each["is"] in ("event", NOTE))
    return [read_message(each["says"]) for each in said if each.get("in-file", "no") == in_file]


def _positions(history: History) -> list[View]:
    """The steps that changed the board, or had something to tell of it."""
    boards = [step for step in history.steps if step.facts.one("grid")]
    changed = [
        step
        for before, step in pairwise(boards)
        if step.grid != before.grid or step.is_finished or _said(step)
    ]
    return [*boards[:1], *changed]


def _position(step: View, words: Words) -> list[str]:
    board = [draw_grid(step.game, step.grid, "", words.t)] if step.grid else []
    around = [*verdict(step, words), *_lines(step, words), *every_seat(step, words)]
    return [*board, *around, *map(words.say, _said(step))]


def story_lines(history: History, words: Words) -> list[str]:
    """Each step's events and notes, and then whatever it showed that the step before had not."""
    lines = [] if history.is_whole else [words.t("past-cut-short")]
    cards: list[str] = []
    seats: list[str] = []
    is_over = False
    for step in history.steps:
        said = [words.say(each) for each in _said(step)]
        cards_before, cards = cards, [*_cards(step, words), *_lines(step, words)]
        seats_before, seats = seats, _seats(step, words)
        lines += [*said, *(line for line in cards if line not in cards_before), *verdict(step, words)]
        lines += draw_sheet(step, words)
        # A seat would only tell again what an event has told. After the results, it tells of the next hand.
        if step.results or not (said or is_over):
            lines += [line for line in seats if line not in seats_before or step.is_finished]
        is_over = not step.in_play and (is_over or bool(step.results))
    return lines


def _lines(step: View, words: Words) -> list[str]:
    """Without those that tell how to use buttons, which are not here."""
    return joined_lines([line for line in step.lines if not line.name.startswith("how-to-")], words)


def _cards(step: View, words: Words) -> Iterator[str]:
    """Those that are nobody's, and the reader's own."""
    for zone in step.zones:
        if zone.player == NOBODY:
            yield " ".join([words.row(zone), *([words.say(zone.caption)] if zone.caption else [])])
        elif zone.player == step.viewer and words.row(zone):
            yield f"{words.say(zone.caption or Message('your-hand'))} {words.row(zone)}"


def _seats(step: View, words: Words) -> list[str]:
    """A game that tells its own story has only its final places added."""
    if step.game.tells_its_history and not step.is_finished:
        return []
    return every_seat(step, words)


def _paging(history: History, page: int, pages: int, t: Texts) -> list[Row]:
    """Those that lead nowhere stay in their places, since a reader taps on without looking."""
    turns = {"first": 0, "back": page - 1, "on": page + 1, "last": pages - 1}
    buttons = [
        Button(
            t(f"past-page.{name}"),
            _id("past-page", history, history.key, max(target, 0), name),
            "main" if name == "on" else "plain",
            disabled=target == page or not 0 <= target < pages,
        )
        for name, target in turns.items()
        if pages > 2 or name in ("back", "on")
    ]
    return [buttons] if pages > 1 else []


def _other_buttons(history: History, t: Texts) -> list[Button]:
    game, neighbours = history.game, {"earlier": history.earlier, "later": history.later}
    buttons = [
        Button(t(f"past-{name}"), _id("past-page", history, key, 0))
        for name, key in neighbours.items()
        if key
    ]
    is_written = any(_said(step, in_file="yes") for step in history.steps)  # unlike a declined challenge
    if game.history_file and is_written and history.is_whole and history.steps[-1].is_finished:
        label = t("past-file", kind=game.history_file.upper())
        buttons.append(Button(label, _id("past-file", history, history.key)))
    if game.sealed:
        buttons.append(Button(t("fairness-button"), custom_id("fairness", game.name, history.key.table_id)))
    return buttons


def _id(handler: str, history: History, key: HistoryKey, *more: int | str) -> str:
    return custom_id(handler, history.game.name, key.table_id, key.number, *more)


def history_file(history: History) -> tuple[str, bytes]:
    """In English, since programs read it. Like a table's lines, its messages have the order of `en.ftl`."""
    game, day = history.game, datetime.fromtimestamp(history.at, UTC)
    people = {
        player: replace(person, name=UNSAFE_IN_A_FILE.sub("", person.name))
        for player, person in history.people.items()
    }
    words = Words(game.texts(ENGLISH), people, markup=False, longest_name=LONGEST_LABEL)
    dated = {"year": f"{day:%Y}", "month": f"{day:%m}", "day": f"{day:%d}"}
    parts = [each for step in history.steps for each in _said(step, in_file="yes")]
    parts.sort(key=lambda part: game.catalogue.position(part.name))
    lines = []
    for _, alike in groupby(parts, key=lambda part: part.name):
        texts = [words.say(Message(part.name, {**dated, **part.details})) for part in alike]
        joined = textwrap.fill(" ".join(texts), LONGEST_LINE_OF_A_FILE, break_on_hyphens=False)
        lines.append(joined if len(texts) > 1 else texts[0])
    return f"{game.name}-{day:%Y-%m-%d}.{game.history_file}", "".join(f"{line}\n" for line in lines).encode()
