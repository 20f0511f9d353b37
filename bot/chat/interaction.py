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

INSTALLED_FOR_A_PERSON = 1


@dataclass(frozen=True)
class Shown:
    """A table. bot/chat/send/showing.py decides which messages that takes."""

    table: TableView
    after: Literal["move", "seating", "look", "hand", "refusal"] = "look"
    """`seating` is a move that only joins or leaves, and `hand` is for the player's eyes alone."""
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
    host: Host
    origin: Origin
    is_admin: bool = False
    may_post: bool = True
    """Whether the bot may show a table here with nobody asking."""
    may_make_threads: bool = True
    is_in_a_text_channel: bool = True
    """No other kind of channel has public threads."""
    is_from_private: bool = False
    typed_text: str = ""
    """What was typed into a modal's one field."""

    def __post_init__(self) -> None:
        self.t = Texts(self.origin.own_locale)
        """The player's own language, for private replies."""
        self.to_announce: list[TableView] = []
        """Tables that it changed elsewhere, to be posted in their channels after the answer."""
        self.wants_a_checkup = False
        """Whether the answer is to be followed by bot/chat/checkup.py."""
        self.pressed_table = 0
        """The table that its button names, once that has been read."""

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
        if self.origin.is_alone:
            raise Refused("needs-a-server")
        if not (may_have_left or self.origin.direct or isinstance(user, discord.Member)):
            raise Refused("not-a-member", name=person.name)
        return person


def read_interaction(event: discord.Interaction, host: Host) -> Interaction:
    channel_id = event.channel_id or 0
    has_bot = event.client.get_guild(event.guild_id or 0) is not None
    # Outside a server, discord.py's own test of this always says no.
    is_guest = not has_bot and event._integration_owners.keys() == {INSTALLED_FOR_A_PERSON}
    origin = Origin(
        id=event.id,
        person=person_of(event.user),
        server_id=event.guild_id or channel_id,
        channel_id=channel_id,
        parent_id=getattr(event.channel, "parent_id", None),
        category_id=_category_id(event.channel),
        direct=event.guild_id is None,
        is_guest=is_guest or event.context.private_channel,
        is_among_friends=event.context.private_channel,
        is_unseen=is_guest and event.guild_id is not None and not _may_use_own_apps(event),
        has_bot=has_bot,
        # Most servers say that they are in English, and only their own admins can tell the bot otherwise.
        locale=(event.locale if is_guest else event.guild_locale or event.locale).value,
        own_locale=event.locale.value,
        token=event.token,
        # `Member.roles` has only those that are in the client's cache.
        roles=tuple(event.user._roles) if isinstance(event.user, discord.Member) else (),
    )
    data: dict[str, Any] = dict(event.data or {})
    [label, *_] = data.get("components") or [{}]
    return Interaction(
        host,
        origin,
        is_admin=event.permissions.manage_guild or event.permissions.administrator,
        may_post=origin.direct or (origin.has_bot and _may_show_tables(event)),
        may_make_threads=origin.has_bot and _may_make_threads(event),
        is_in_a_text_channel=getattr(event.channel, "type", None) is discord.ChannelType.text,
        is_from_private=bool(event.message and event.message.flags.ephemeral),
        typed_text=str(label.get("component", {}).get("value", "")),
    )


def _may_show_tables(event: discord.Interaction) -> bool:
    allowed = event.app_permissions
    in_thread = isinstance(event.channel, discord.Thread)
    may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    return allowed.administrator or (allowed.view_channel and may_send and allowed.embed_links)


def _may_make_threads(event: discord.Interaction) -> bool:
    """In this channel, or in this thread's parent."""
    allowed = event.app_permissions
    return allowed.administrator or (allowed.create_public_threads and allowed.send_messages_in_threads)


def _may_use_own_apps(event: discord.Interaction) -> bool:
    return event.permissions.administrator or event.permissions.use_external_apps
