"""What the rules say, in a language and in Discord's markup. A detail's name says how its value is drawn."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.facts import Value
from bot.limits import LONGEST_LABEL, cut_to
from bot.match.context import COMPUTER_PREFIX, NOBODY, Player
from bot.match.message import Message, is_of_kind
from bot.match.view import Profile, Zone
from bot.screens.cards import card_name, faces, symbols
from bot.screens.faces import face_text
from bot.screens.grid import square_name
from bot.texts import Texts
from bot.typed import is_visible

MEANINGFUL = re.compile(r"[\\`*_~|<>\[\]#:-]")
EMOJI_JOINER = "\u200d"
ISOLATE, END_ISOLATE = "\u2068", "\u2069"
RIGHT_TO_LEFT = ("R", "AL", "AN")

MOST_LISTED = 10
MOST_NAMED = 4  # in a sentence
LONGEST_NAME = 12  # at a table, so that a seat is one line on a phone
LONGEST_WHOLE_NAME = 32  # on Discord


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """One line that shows as typed: no markdown, link, mention or change of writing direction."""
    kept = (
        each for each in " ".join(text.split()) if each == EMOJI_JOINER or unicodedata.category(each) != "Cf"
    )
    escaped = MEANINGFUL.sub(r"\\\g<0>", "".join(kept)).replace("@", "@\u200b")
    if any(unicodedata.bidirectional(each) in RIGHT_TO_LEFT for each in escaped):
        return f"{ISOLATE}{escaped}{END_ISOLATE}"  # or the numbers beside it would join its direction
    return escaped


def timestamp(seconds: int, style: str) -> str:
    """Discord draws it on the reader's own clock: `d` or `D` as a date, `t` as a time, `f` or `F` as both."""
    return f"<t:{seconds}:{style}>"


def countdown(seconds: int) -> str:
    return timestamp(seconds, "R")


def moment(seconds: int) -> str:
    """A countdown alone may freeze on a phone."""
    return f"{timestamp(seconds, 'F')} ({countdown(seconds)})"


def channel_list(ids: list[int]) -> str:
    return " ".join(f"<#{each}>" for each in ids)


def name_of(person: Profile, t: Texts) -> str:
    if person.user_id is None:
        return f"**{t('former-player')}**"
    # A mention that pings nobody, for a blank name that was stored before usernames stood in for those.
    return f"**{plain(person.name)}**" if is_visible(person.name) else f"<@{person.user_id}>"


@lru_cache(maxsize=1024)
def short_name_of(person: Profile, t: Texts) -> str:
    return name_of(replace(person, name=cut_to(person.name, LONGEST_NAME)), t)


def shortened(items: Sequence[str], t: Texts, most: int = MOST_LISTED) -> list[str]:
    """The count of the rest takes the last place."""
    if len(items) <= most:
        return list(items)
    return [*items[: most - 1], t("and-more", count=len(items) - most + 1)]


@dataclass(frozen=True)
class Words:
    t: Texts
    people: Mapping[int, Profile]
    markup: bool = True
    """False on a button, which shows its label as it is."""
    longest_name: int = LONGEST_NAME
    """Without markup."""

    @property
    def for_a_button(self) -> "Words":
        return Words(self.t, self.people, markup=False)

    def say(self, message: Message) -> str:
        details = {name: self._draw(name, value) for name, value in message.details.items()}
        return self.t(message.name, **details)

    def name(self, player: Player) -> str:
        if isinstance(player, str):
            number = player.removeprefix(COMPUTER_PREFIX)
            name = self.t("seat-of-nobody") if player == NOBODY else self.t("computer", number=number)
            return f"**{name}**" if self.markup else name
        person = self.people[player]
        if self.markup:
            return short_name_of(person, self.t)
        return cut_to(person.name, self.longest_name) or self.t("former-player")

    def telling_apart(self, players: Sequence[Player]) -> "Words":
        """For labels. Names that would be cut alike stay whole, and namesakes are numbered."""
        cut = [self.name(player) for player in players]
        whole = [*map(replace(self, longest_name=LONGEST_WHOLE_NAME).name, players)]
        people = dict(self.people)
        for place, player in enumerate(players):
            name = whole[place] if cut.count(cut[place]) > 1 else cut[place]
            number = f" ({whole[: place + 1].count(name)})" if whole.count(name) > 1 else ""
            if isinstance(player, int):
                people[player] = replace(people[player], name=name + number)
        return replace(self, people=people, longest_name=LONGEST_LABEL)

    def row(self, zone: Zone) -> str:
        return self._faces(zone.faces) or self._cards(zone.cards)

    def _draw(self, detail: str, value: Value | tuple[Value, ...]) -> Value:
        if isinstance(value, tuple):
            if detail == "players":
                return ", ".join(shortened([self.name(player) for player in value], self.t, MOST_NAMED))
            if detail == "drawn-faces":
                return self._faces(value)
            if detail == "all-players":
                return ", ".join(map(self.name, value))
            return self._cards([int(card) for card in value])
        if is_of_kind(detail, "player"):
            return self.name(value)
        if is_of_kind(detail, "drawn-face"):
            return self._faces([value])
        if isinstance(value, str):
            return value
        if is_of_kind(detail, "card"):
            return self._cards([value])
        if is_of_kind(detail, "card-name"):
            return card_name(value, self.t)
        if is_of_kind(detail, "square"):
            return square_name(value)
        if detail == "host--time":
            return timestamp(value, "f")
        return countdown(value) if detail == "until" else value

    def _faces(self, own: Sequence[Value]) -> str:
        mark = "`" if self.markup else ""
        return " ".join(f"{mark}{face_text(each, self.t)}{mark}" for each in own)

    def _cards(self, cards: Sequence[int]) -> str:
        return faces(cards) if self.markup else symbols(cards)
