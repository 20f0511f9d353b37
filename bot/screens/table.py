"""The one renderer. Every game's table is laid out alike: its title, the cards or the board, what is at
stake, the seats, what just happened, and a small line of fairness.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.limits import HOUR
from bot.match.context import EVERYONE, NOBODY, Player
from bot.match.message import Message
from bot.match.view import TableView, View
from bot.screens.buttons import button_rows, hand_button
from bot.screens.faces import pictured
from bot.screens.grid import draw_grid
from bot.screens.screen import FELT, GOLD, RED, Button, Screen, custom_id
from bot.screens.sheet import draw_sheet
from bot.screens.words import MOST_LISTED, Words, shortened
from bot.texts import Texts

# Seats and events share these lines, so that a full table still fits a phone.
MOST_SEATS_AND_EVENTS = 11
FEWEST_EVENTS = 3
MOST_SEATS = 20
# A hand also has its owner's cards and moves. To fit, it gives up large cards and then events.
SEATS_OF_A_TIGHT_HAND, LINES_OF_A_HAND, LINES_OF_A_ROW = 6, 19, 2
SEATS_OF_A_LONG_TABLE, LINES_OF_A_LONG_HAND = 11, 26
COMMITMENT_DIGITS = 32
TO_MOVE = "▶️"

Call = tuple[int, str]
"""A player, and the name of the message that calls them."""


def shared_screen(table: TableView) -> Screen:
    """What the whole channel sees, in the table's language."""
    reader = table.public.to_move if table.public.to_move in table.people else table.own.viewer
    return _draw(table, table.public, table.game.texts(table.locale), _style(table, reader))


def private_screen(table: TableView, locale: str) -> Screen:
    """The whole table as one person sees it, with their own cards and moves, in their own language."""
    screen = _draw(table, table.own, table.game.texts(locale), _style(table, table.own.viewer))
    return replace(screen, private=True)


def with_pings(screen: Screen, table: TableView, calls: Sequence[Call], seconds_left: int = 0) -> Screen:
    """The screen with a ping for each of these players, in the message that is named with them."""
    if not calls:
        return screen
    t, called = table.game.texts(table.locale), dict[str, list[int]]()
    for player, text in calls:
        if user_id := table.people[player].user_id:
            called.setdefault(text, []).append(user_id)
    lines = [
        t(text, player=", ".join(f"<@{user}>" for user in users), count=len(users))
        for text, users in called.items()
    ]
    clock = f" {_time_left(seconds_left, t)}" if seconds_left else ""
    pinged = [user for users in called.values() for user in users]
    return replace(screen, lead="\n".join(lines) + clock, pings=pinged)


def _time_left(seconds: int, t: Texts) -> str:
    return t("hours-left", hours=round(seconds / HOUR)) if seconds > HOUR else t("time-left", seconds=seconds)


def ping_line(table: TableView, calls: Sequence[Call], seconds_left: int = 0) -> Screen:
    """For where a whole table would push a hand off the screen, or could not be posted."""
    t = table.game.texts(table.locale)
    bring_up = Button(t("table-button"), custom_id("table", table.game.name, table.table_id))
    ping = with_pings(Screen(""), table, calls, seconds_left)
    return Screen(
        ping.lead, rows=[[hand_button(table, t) if table.game.hidden_hands else bring_up]], pings=ping.pings
    )


def put_away_line(table: TableView, locale: str) -> Screen:
    """All that is left of a hand that can no longer be kept up to date."""
    t = table.game.texts(locale)
    return Screen(t("hand-put-away", game=t("title")), rows=[[hand_button(table, t)]], private=True)


def left_behind(table: TableView) -> Screen:
    """The last drawing of a table that the bot can no longer reach, until somebody taps it."""
    screen, t = shared_screen(table), table.game.texts(table.locale)
    if table.public.is_finished:
        return screen
    refresh = Button(t("refresh-button"), custom_id("table", table.game.name, table.table_id))
    return replace(screen, lead=t("may-be-old"), rows=[*screen.rows, [refresh]])


def moved_line(table: TableView, living_id: int) -> Screen:
    t = table.game.texts(table.locale)
    return Screen(t("table-moved", game=t("title"), link=link_to(table, living_id)))


def link_to(table: TableView, message_id: int) -> str:
    return f"https://discord.com/channels/{table.server_id or '@me'}/{table.channel_id}/{message_id}"


def _style(table: TableView, reader: int | str) -> str:
    """The reader's if they play there, or else that of somebody who does."""
    if not table.game.extension.grid_styles:
        return ""
    players = [each["player"] for each in table.public.facts if each.get("player") in table.people]
    chosen = reader if reader in players else next(iter(players), None)
    return table.people[chosen].style if isinstance(chosen, int) else ""


def _draw(table: TableView, view: View, t: Texts, style: str) -> Screen:
    words, grid = Words(t, table.people), view.grid
    seats, rows, sheet = _seats(view, words), button_rows(table, view, words), draw_sheet(view, words)
    top = [
        *_centre(view, words, is_tight=view.is_a_hand and len(seats) >= SEATS_OF_A_TIGHT_HAND),
        *([draw_grid(view.game, grid, style, t)] if grid else []),
        *verdict(view, words),
        *joined_lines(view.lines, words),
        *sheet,
    ]
    events = [words.say(event) for event in _latest_events(view, len(seats))]
    is_a_long_hand = view.is_a_hand and len(view.seated) >= SEATS_OF_A_LONG_TABLE
    if view.is_a_hand:
        lines = LINES_OF_A_LONG_HAND if is_a_long_hand else LINES_OF_A_HAND
        room = lines - len(top) - len(seats) - LINES_OF_A_ROW * len(rows)
        events = events[-room:] if room > 0 else []
    events += shortened([words.say(rating) for rating in table.ratings], t, FEWEST_EVENTS)
    is_crowded = len(seats) + len(events) > MOST_SEATS_AND_EVENTS // 2
    gap = "\n" if is_crowded or grid or sheet else "\n\n"
    text = gap.join("\n".join(part) for part in (top, seats, events) if part)
    return Screen(
        text=text,
        title=_title(table, view, words),
        rows=rows,
        footer="" if is_a_long_hand and view.in_play else _fairness(table, t),
        colour=_colour(view),
        faces=pictured(view.game, grid, t),
    )


def _title(table: TableView, view: View, words: Words) -> str:
    """The deal's number tells a player that their hand and the table are of the same deal."""
    title = words.say(view.heading or Message("title"))
    if view.is_a_hand and view.to_move == view.viewer:
        title = f"{TO_MOVE} {words.t('title-your-turn')}"
    if view.game.hidden_hands and table.fairness.in_use:
        return words.t("title-of-deal", heading=title, number=table.fairness.last_spent + 1)
    return title


def _centre(view: View, words: Words, is_tight: bool) -> list[str]:
    """The cards that are nobody's, and then the reader's own. Headings draw them large."""
    lines = []
    for zone in view.zones:
        if zone.player == NOBODY:
            lines.append(words.row(zone) if is_tight else f"# {words.row(zone)}")
            lines += [words.say(zone.caption)] if zone.caption else []
    for zone in view.zones:
        if zone.player == view.viewer != EVERYONE and (cards := words.row(zone)):
            caption = words.say(zone.caption or Message("your-hand"))
            lines += [f"{caption} {cards}"] if is_tight else [caption, f"## {cards}"]
    return lines


def joined_lines(lines: list[Message], words: Words) -> list[str]:
    """Lines with the same message share one, in the order of their numbers."""

    def order(line: Message) -> tuple[int, list[int], str]:
        numbers = [value for value in line.details.values() if isinstance(value, int)]
        # Ties must not fall to the order of the facts, which differs once the table has been stored.
        return words.t.catalogue.position(line.name), numbers, str(line.details)

    alike = groupby(sorted(lines, key=order), key=lambda line: line.name)
    return [" · ".join(map(words.say, group)) for _, group in alike]


def _seats(view: View, words: Words) -> list[str]:
    """Any number may crowd round an open table, and nobody there has to read the others' lines."""
    is_a_crowd = "open-table" in view.game.parts and not view.is_finished
    return shortened(every_seat(view, words), words.t, MOST_LISTED if is_a_crowd else MOST_SEATS)


def every_seat(view: View, words: Words) -> list[str]:
    """A line for each status. A player's first has the mark of the turn, and any cards that may be seen."""
    statuses = seat_lines(view)
    players = [player for player, _ in statuses]
    lines = [words.say(status) for _, status in statuses]
    for zone in view.zones:
        if zone.player in (NOBODY, view.viewer) or not (cards := words.row(zone)):
            continue
        if zone.player not in players:
            players.append(zone.player)
            lines.append(words.name(zone.player))
        lines[players.index(zone.player)] += f" {cards}"
    if view.to_move != NOBODY and view.to_move in players:
        position = players.index(view.to_move)
        lines[position] = f"{TO_MOVE} {lines[position]}"
    return lines


def _latest_events(view: View, seats: int) -> list[Message]:
    """The step's own come first for the room. Earlier ones leave two lines of it free."""
    has_sheet = bool(view.facts.one("host--sheet"))
    is_full = view.is_finished or has_sheet
    room = FEWEST_EVENTS if is_full else max(FEWEST_EVENTS, MOST_SEATS_AND_EVENTS - seats)
    shown = min(room, max(len(view.events), room - 2))
    # A board or a sheet tells its own story, and its rare events would otherwise stay under it for long.
    earlier = [] if view.facts.one("grid") or has_sheet else view.earlier_events
    return [*earlier, *view.events][-shown:]


def _colour(view: View) -> int:
    """Gold if a person has just won, and red if the people who played have all lost."""
    places = {result.place for result in view.results if isinstance(result.player, int)} - {0}
    if 1 in places:
        return GOLD
    seated = {seat["player"] for seat in view.facts.all("seat") if isinstance(seat["player"], int)}
    return RED if places and seated <= {result.player for result in view.results} else FELT


def _fairness(table: TableView, t: Texts) -> str:
    """Half of the commitment, which is what fits one line of a phone. A button gives the whole."""
    start = table.fairness.shown_commitment[:COMMITMENT_DIGITS]
    return t("deck-next", commitment=start) if start else ""


def verdict(view: View, words: Words) -> list[str]:
    """A line for a finished game with more than one player, and otherwise none."""
    results = view.results
    if not view.is_finished or len(results) < 2:
        return []
    winners = tuple(result.player for result in results if result.place == 1)
    count = 0 if len(winners) == len(results) else len(winners)
    return [f"### {words.say(Message('verdict', {'count': count, 'players': winners}))}"]


def seat_lines(view: View) -> list[tuple[Player, Message]]:
    """The game's own statuses, and then the standing of each player who has none."""
    statuses = view.statuses
    described = {player for player, _ in statuses}
    return [*statuses, *((player, line) for player, line in _standings(view) if player not in described)]


def _standings(view: View) -> list[tuple[Player, Message]]:
    """Each player's place and net chips. Two sides that play for no chips add nothing to the verdict."""
    results = view.results
    for_chips = any(result.net for result in results)
    if len({result.place for result in results}) <= 2 and not for_chips:
        return []
    lines = []
    for result in results:
        change = "won" if result.net > 0 else "lost" if result.net < 0 else "even" if for_chips else "none"
        details = {"player": result.player, "place": result.place, "chips": abs(result.net), "change": change}
        lines.append((result.player, Message("standing", details)))
    return lines
