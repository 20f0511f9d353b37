"""One interaction as its handler sees it, and what the handler can answer with."""

from dataclasses import dataclass
from typing import Any, Literal

import discord

from bot.host.core import Host, Origin, Person, Refused
from bot.host.settings import Season
from bot.match.game import Game
from bot.match.view import TableView
from bot.screens.screen import Question, Screen
from bot.texts import Texts
from bot.typed import is_visible, storable


@dataclass(frozen=True)
class Shown:
    """A table. bot/chat/send/showing.py decides which messages that takes."""

    table: TableView
    after: Literal["move", "seating", "look", "hand", "refusal"] = "look"
    """`seating` is a move that only joins or leaves, and `hand` a look at one's own cards."""
    is_pressed: bool = False
    """Whether the interaction came from one of this table's own buttons."""
    note: str = ""
    """What to tell the player in private: the refusal, or that they have sat down or got up."""


Answer = Screen | Question | Shown


def person_of(user: discord.User | discord.Member) -> Person:
    """A name that shows as nothing gives way to the username, which Discord keeps readable."""
    name = storable(user.display_name)
    return Person(user.id, name if is_visible(name) else storable(user.name))


def _category_id(channel: object) -> int | None:
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    return getattr(channel, "category_id", None)


@dataclass
class Interaction:
    event: discord.Interaction
    host: Host

    def __post_init__(self) -> None:
        event = self.event
        channel_id = event.channel_id or 0
        self.t = Texts(event.locale.value)
        """The player's own language, for private replies."""
        self.to_announce: list[TableView] = []
        """Tables that it changed elsewhere, to be posted in their channels after the answer."""
        self.pressed_table = 0
        """The table that its button names, once that has been read."""
        self.origin = Origin(
            id=event.id,
            person=person_of(event.user),
            server_id=event.guild_id or channel_id,
            channel_id=channel_id,
            parent_id=getattr(event.channel, "parent_id", None),
            category_id=_category_id(event.channel),
            direct=event.guild_id is None,
            has_bot=event.client.get_guild(event.guild_id or 0) is not None,
            locale=(event.guild_locale or event.locale).value,
            own_locale=event.locale.value,
            token=event.token,
        )

    @property
    def may_post(self) -> bool:
        """Whether the bot may show a table here with nobody asking."""
        allowed = self.event.app_permissions
        in_thread = isinstance(self.event.channel, discord.Thread)
        may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
        may_show_tables = allowed.view_channel and may_send and allowed.embed_links
        return self.origin.direct or (self.origin.has_bot and (allowed.administrator or may_show_tables))

    @property
    def is_from_private(self) -> bool:
        return bool(self.event.message and self.event.message.flags.ephemeral)

    @property
    def typed_text(self) -> str:
        """What was typed into a modal's one field."""
        data: dict[str, Any] = dict(self.event.data or {})
        labels = data.get("components") or [{}]
        return str(labels[0].get("component", {}).get("value", ""))

    def at_game(self, name: str) -> Game:
        """From here on its replies use that game's catalogue, which has the bot's own behind it."""
        game = self.host.games.get(name)
        if game is None:
            raise Refused("outdated")
        self.t = game.texts(self.t.locale)
        return game

    def shared_texts(self, season: Season) -> Texts:
        return Texts(season.settings.language or self.origin.locale, self.t.catalogue)

    def other(self, user: discord.User | discord.Member, may_have_left: bool = False) -> Person:
        """Somebody whom an option names."""
        person = person_of(user)
        if user.bot:
            raise Refused("bots-do-not-play")
        if self.origin.direct:
            raise Refused("needs-a-server")
        if not (may_have_left or isinstance(user, discord.Member)):
            raise Refused("not-a-member", name=person.name)
        return person
