"""Every screen can be drawn in every language, and Discord would take it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from bot.check.blame import Clue, Finding, any_of, like, nothing
from bot.facts import Fact, Facts, fact
from bot.limits import (
    LONGEST_CONTENT,
    LONGEST_DESCRIPTION,
    LONGEST_ID,
    LONGEST_LABEL,
    LONGEST_TITLE,
    MOST_ROWS,
    OPTIONS_IN_A_MENU,
)
from bot.match.context import EVERYONE, Player
from bot.match.game import Game, emoji_name
from bot.match.history import History, HistoryKey, told_by
from bot.match.message import read_message
from bot.match.state import Outcome, Refusal, State
from bot.match.view import Fairness, Profile, SealedSource, TableView, view
from bot.screens.cards import NoSuchCard
from bot.screens.history import history_file, history_screen
from bot.screens.moves import refusal_screen
from bot.screens.screen import Menu, Screen
from bot.screens.table import private_screen, shared_screen, with_pings
from bot.screens.words import Words
from bot.texts import ENGLISH, BrokenText

# Ids and names are as long as they can be, since they count towards Discord's limits.
FIRST_ID, MOST_PEOPLE = 9 * 10**18 + 1, 26
MOST_HANDS = 10**6
PROFILES = {
    FIRST_ID + number: Profile(FIRST_ID + number, f"Player {number + 1} ".ljust(32, "w"))
    for number in range(MOST_PEOPLE)
}


def table_view(game: Game, state: State, viewer: Player, locale: str) -> TableView:
    sources = [SealedSource(source.number, "0" * 64, "", promised=True) for source in state.sources]
    fairness = Fairness(sources[-1] if sources else None, 1, "0" * 64) if game.sealed else Fairness()
    public, own = view(game, state, EVERYONE), view(game, state, viewer)
    return TableView(FIRST_ID, FIRST_ID, locale, public, own, partial(view, game, state), PROFILES, fairness)


def screen_for(game: Game, state: State, viewer: Player, locale: str) -> Screen:
    table = table_view(game, state, viewer, locale)
    return shared_screen(table) if viewer == EVERYONE else private_screen(table, locale)


def check_table(game: Game, state: State, people: Iterable[int]) -> None:
    _check_drawn_once(state)
    with _drawing(game):
        for locale in game.catalogue.languages:
            table = table_view(game, state, EVERYONE, locale)
            screens = [with_pings(shared_screen(table), table, table.public.pings)]
            screens += [screen_for(game, state, person, locale) for person in people]
            for person in people:
                screens += _after_a_first_tap(table_view(game, state, person, locale), locale)
            for screen in screens:
                _check_limits(screen, locale, partial(_is_wordiest, game, state), _most_offered(state))
                _check_faces(game, screen)


def _after_a_first_tap(table: TableView, locale: str) -> list[Screen]:
    """The one that leaves the most moves."""
    taps = Counter((legal.verb, legal.first_tap) for legal in table.own.legal)
    picks = [(verb, value) for (verb, value), _ in taps.most_common() if value is not None]
    return [private_screen(replace(table, picked=pick), locale) for pick in picks[:1]]


def check_history(game: Game, outcome: Outcome, people: Iterable[int]) -> None:
    """As if this step were all that had happened."""
    told, key = State(Facts(told_by(game, outcome))), HistoryKey(FIRST_ID, MOST_HANDS)
    with _drawing(game):
        viewers: list[Player] = [EVERYONE, *people]
        for viewer in viewers:
            history = History(game, key, 0, [view(game, told, viewer)], True, PROFILES, key, None)
            for locale in game.catalogue.languages:
                screen = history_screen(history, 0, game.texts(locale))
                _check_limits(screen, locale, partial(_is_wordiest, game, outcome.state), nothing)
            history_file(history)


def check_refusal(game: Game, refusal: Refusal, verb: str, person: Player, state: State | None) -> None:
    """`state` is None where there is no table yet."""
    with _drawing(game):
        for locale in game.catalogue.languages:
            table = table_view(game, state, person, locale) if state else None
            screen = refusal_screen(refusal.message, verb, game.texts(locale), PROFILES, table)
            _check_limits(screen, locale, any_of({"refusal"}), nothing)


@contextmanager
def _drawing(game: Game) -> Iterator[None]:
    try:
        yield
    except BrokenText as error:
        raise Finding(f"a screen cannot be drawn: {error}", _naming(error.name)) from None
    except NoSuchCard as error:
        raise Finding(f"a screen cannot be drawn: {error}", partial(_has_card, error.card)) from None
    except (LookupError, ValueError) as error:
        raise Finding(f"a screen cannot be drawn: {error!r}") from None
    for (language, _), broken in game.catalogue.broken.items():
        raise Finding(f"{language}.ftl is broken: {broken}", _naming(broken.name))


def _check_drawn_once(state: State) -> None:
    """What the renderer would have to leave out."""
    for template in ("grid", "heading"):
        if len(several := state.facts.all(template)) > 1:
            raise Finding(
                f"a table has one {template} at most, and this has {len(several)}", like(several[-1])
            )
    grid = state.facts.one("grid")
    for piece in state.facts.all("piece") if grid else ():
        row, column = divmod(piece["square"], 10)
        if not (1 <= row <= grid["rows"] and 1 <= column <= grid["columns"]):
            raise Finding(f"a piece is on the square {piece['square']}, which is off the grid", like(piece))


def _check_faces(game: Game, screen: Screen) -> None:
    for name in (name for rows in screen.faces.values() for row in rows for name in row):
        if name not in game.faces:
            file = name.removeprefix(emoji_name(game.name, "")).replace("_", "-")
            raise Finding(f"the board needs the picture faces/{file}.png", any_of({"piece", "grid"}))


def _has_card(card: int, each: Fact) -> bool:
    lists = (value for value in each.values() if isinstance(value, list))
    is_drawn = each["is"] in ("zone", "line", "status", "event", "refusal", "legal")
    return is_drawn and (each.get("card") == card or any(card in values for values in lists))


def _most_offered(state: State) -> Clue:
    verbs = Counter(legal["verb"] for legal in state.facts.all("legal"))
    return like(fact("legal", verb=max(verbs, key=verbs.__getitem__, default="")))


def _naming(message: str) -> Clue:
    def names_it(each: Fact) -> bool:
        said = [*each.get("says", ())[:1], *each.get("label", ())[:1], each.get("text")]
        implied = {"legal": ("button", "verb"), "piece": ("token", "token"), "tool": ("tool", "name")}
        if each["is"] in implied:
            prefix, slot = implied[each["is"]]
            said.append(f"{prefix}-{each.get(slot)}")
        return message in said

    return names_it


def _is_wordiest(game: Game, state: State, suspect: Fact) -> bool:
    words = Words(game.texts(ENGLISH), PROFILES)
    saying = [each for each in state.facts if each.get("says") and each.get("in-file") != "yes"]
    saying.sort(key=lambda each: len(words.say(read_message(each["says"]))))
    return suspect in saying[-1:]


def _check_limits(screen: Screen, locale: str, wordy: Clue, offering: Clue) -> None:
    buttons, menus = screen.buttons, [row for row in screen.rows if isinstance(row, Menu)]
    limits = [
        (
            "characters of text",
            len(screen.text),
            LONGEST_DESCRIPTION if screen.title else LONGEST_CONTENT,
            wordy,
        ),
        ("characters above it", len(screen.lead), LONGEST_CONTENT, any_of({"ping"})),
        ("characters in its title", len(screen.title), LONGEST_TITLE, any_of({"heading"})),
        ("rows of buttons", len(screen.rows), MOST_ROWS, offering),
        *(("options in a menu", len(each.buttons), OPTIONS_IN_A_MENU, offering) for each in menus),
        *(("characters on a button", len(each.label), LONGEST_LABEL, nothing) for each in buttons),
        *(("characters in a button's id", len(each.custom_id), LONGEST_ID, nothing) for each in buttons),
    ]
    for what, count, most, clue in limits:
        if count > most:
            raise Finding(f"a screen in {locale} has {count} {what}, and Discord takes {most}", clue)
    if len({button.custom_id for button in buttons}) < len(buttons):
        raise Finding("two buttons with different labels make the same move, which Discord refuses")
    if not all(button.label.strip() for button in buttons):
        raise Finding(f"a button has no label in {locale}")
