"""What the rules say, in a language. A detail's name says how its value is drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.limits import cut_to
from bot.match.message import Message, Value, is_of_kind
from bot.match.players import COMPUTER_PREFIX, Player
from bot.match.table_view import Profile
from bot.screens.cards import card_name, faces, symbols
from bot.screens.markup import countdown, plain
from bot.screens.squares import square_name
from bot.texts import Texts
from bot.typed import is_visible

MOST_LISTED = 10
MOST_NAMED = 4  # in a sentence
LONGEST_NAME = 12  # at a table, so that a seat is one line on a phone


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

    def say(self, message: Message) -> str:
        details = {name: self._draw(name, value) for name, value in message.details.items()}
        return self.t(message.name, **details)

    def name(self, player: Player) -> str:
        if isinstance(player, str):
            name = self.t("computer", number=player.removeprefix(COMPUTER_PREFIX))
            return f"**{name}**" if self.markup else name
        person = self.people[player]
        if self.markup:
            return short_name_of(person, self.t)
        return cut_to(person.name, LONGEST_NAME) or self.t("former-player")

    def _draw(self, detail: str, value: Value | tuple[Value, ...]) -> Value:
        if isinstance(value, tuple):
            if detail == "players":
                return ", ".join(shortened([self.name(player) for player in value], self.t, MOST_NAMED))
            return self._cards([int(card) for card in value])
        if is_of_kind(detail, "player"):
            return self.name(value)
        if isinstance(value, str):
            return value
        if is_of_kind(detail, "card"):
            return self._cards([value])
        if is_of_kind(detail, "card-name"):
            return card_name(value, self.t)
        if is_of_kind(detail, "square"):
            return square_name(value)
        return countdown(value) if detail == "until" else value

    def _cards(self, cards: list[int]) -> str:
        return faces(cards) if self.markup else symbols(cards)
