"""The messages that one table keeps, and what each of them should show."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.chat.announcements import closed_line
from bot.chat.send.api import MOST_FOLLOW_UPS_AS_A_GUEST, Token
from bot.chat.send.outbox import LIVE, OLD, Outbox, Outgoing
from bot.host.core import Host
from bot.host.tables.unattended import Closing
from bot.match.view import TableView
from bot.screens.screen import Screen
from bot.screens.table import left_behind, moved_line, private_screen, put_away_line, shared_screen

TOKEN_IS_OLD_SECONDS = 13 * 60  # which leaves two minutes to put a hand away
UNDRAWN = Screen("")  # whatever a message showed when this process learned of it


@dataclass(eq=False)
class Kept(Outgoing):
    wanted: Screen | None = UNDRAWN
    shown: Screen | None = UNDRAWN
    kind: str = "table"
    """`table`, `hand` or `ping`."""
    reader: int = 0
    locale: str = ""
    version: int = 0
    """Of the table, when what is wanted was drawn."""
    wait: int = 0
    """The one that a ping is about."""

    @property
    def awaits_its_token(self) -> bool:
        """Whether it is a hand that hangs on an answer which is still on its way."""
        return self.kind == "hand" and bool(self.token and not self.token.is_acknowledged)


class TableMessages:
    def __init__(
        self, host: Host, outbox: Outbox, table: TableView | Closing, touch: Callable[["TableMessages"], None]
    ) -> None:
        self._host, self._outbox, self._touch = host, outbox, touch
        self.table = table
        self.messages: list[Kept] = []
        """Of a reader's hands, the last is the one that counts."""
        self.stored: set[int] = set()
        """The keys of the rows that the next saving replaces."""
        self.spare_token: Token | None = None
        """For a follow-up, where the bot may not post."""
        self.may_post, self.was_warned = True, False
        self.touched_at = self.saved_at = 0
        self.was_refused = False
        """Whether a post was. In a private thread the permissions seem to be there all the same."""
        self._posted_at = 0

    @property
    def shared(self) -> list[Kept]:
        """Those that show the table to everybody, or are about to, or once did."""
        return [each for each in self.messages if each.kind == "table"]

    @property
    def living_id(self) -> int:
        """Discord's ids rise with time, so the highest is the furthest down the chat."""
        return max((each.id for each in self.shared), default=0)

    @property
    def can_post(self) -> bool:
        """By the bot's own permissions."""
        return self.may_post and not self._outbox.is_guest_in.get(self.table.channel_id)

    def find(self, message_id: int) -> Kept | None:
        return next((each for each in self.messages if each.id == message_id != 0), None)

    def keep(self, message: Kept) -> Kept:
        message.on_change = self.arrange
        self.messages = [*(each for each in self.messages if each is not message), message]
        return message

    def take_up(self, found: Kept) -> Kept:
        """One that another process sent, before any that this one knows."""
        known = self.find(found.id)
        if not known:
            found.on_change = self.arrange
            self.messages.insert(0, found)
        elif not known.token or (found.token and known.awaits_its_token):
            known.token, known.is_follow_up, known.ended = found.token, found.is_follow_up, None
            known.version = known.version or found.version
        return known or found

    def has_an_old_token(self, message: Kept) -> bool:
        return bool(message.token and self._is_old(message.token))

    def token_to_post_with(self) -> Token | None:
        """As a guest, the newest that has a follow-up left."""
        if not self.table.is_guest:
            return None
        held = [self.spare_token, *(each.token for each in self.messages if each.id)]
        fresh = [token for token in held if token and not (self._is_old(token) or token.is_private_only)]
        unspent = [token for token in fresh if token.follow_ups < MOST_FOLLOW_UPS_AS_A_GUEST]
        return max(unspent, key=lambda token: token.issued_at, default=None)

    def _is_old(self, token: Token) -> bool:
        return self._host.now() - token.issued_at > TOKEN_IS_OLD_SECONDS

    def _is_slipping_away(self, message: Kept) -> bool:
        """Whether it is a table that nothing will reach once its token has expired."""
        return self.table.is_guest and message.kind == "table" and self.has_an_old_token(message)

    def arrange(self) -> None:
        """After any change, of the table or of a message. It does no harm to call it again."""
        for message in self.messages:
            if message.ended in ("refused", "given up") and not (message.id or message.token):
                self.may_post = False
                self.was_refused = self.was_refused or message.ended == "refused"
        self.messages = [each for each in self.messages if not _is_done_with(each)]
        self._post_if_unseen()
        for message in self.messages:
            self._redraw(message)
            self._outbox.send(message)
        self._touch(self)

    def _post_if_unseen(self) -> None:
        table = self.table
        if isinstance(table, Closing) or table.public.is_private or table.public.is_quiet:
            return
        # A message that was refused gets another try at each step, as the permissions may be back.
        living = self.find(self.living_id)
        is_seen = living and (living.ended != "refused" or living.version < table.version)
        stays_seen = is_seen and not (living and self._is_slipping_away(living))
        is_on_its_way = not all(each.id for each in self.shared)
        if stays_seen or is_on_its_way:
            return
        if self.can_post:
            self.keep(Kept(table.channel_id))
        elif table.is_guest:
            # One try for each step, or a chat that refuses them would use up every token.
            if (token := self.token_to_post_with()) and self._posted_at < table.version:
                self._posted_at = table.version
                self.keep(Kept(table.channel_id, token=token))
        elif self.spare_token and not self.spare_token.is_private_only:
            self.keep(Kept(table.channel_id, token=self.spare_token))
            self.spare_token = None

    def _redraw(self, message: Kept) -> None:
        table, is_token_old = self.table, self.has_an_old_token(message)
        if is_token_old and not (message.is_private or self._is_slipping_away(message)):
            message.token = None
        is_outdated = message.version < table.version or message.rank == OLD
        if isinstance(table, Closing):
            is_visible = message.id and message.kind != "ping"
            _retire(message, closed_line(table, self._host.games) if is_visible else None)
        elif message.kind == "ping" and table.is_guest and not message.token:
            message.ended = "gone"  # it stays in the chat, where it tells of the turn as it was then
        elif message.kind == "ping":
            if message.version < table.version and not _is_still_called(message, table):
                _retire(message, None)
        elif message.kind == "table" and 0 < message.id < self.living_id:
            if message.rank != OLD:
                _retire(message, moved_line(table, self.living_id))
        elif self._is_slipping_away(message):
            if all(each.id for each in self.shared):  # or it is about to shrink
                _retire(message, left_behind(table))
        elif message.kind == "hand" and self._has_a_later_hand(message):
            _retire(message, None)
        elif message.kind == "hand" and is_token_old:
            _retire(message, put_away_line(table, message.locale))
        elif is_outdated and not self._is_being_replaced(message):
            message.want(draw(message, table))
            message.version, message.rank = table.version, LIVE

    def _has_a_later_hand(self, hand: Kept) -> bool:
        later = self.messages[self.messages.index(hand) + 1 :]
        return any(each.id and (each.kind, each.reader) == ("hand", hand.reader) for each in later)

    def _is_being_replaced(self, message: Kept) -> bool:
        """By an answer that is on its way with the latest drawing."""
        coming = (each for each in self.messages if each.requests_open and not each.id)
        alike = (message.kind, message.reader, self.table.version)
        return message.id > 0 and any((each.kind, each.reader, each.version) == alike for each in coming)


def draw(message: Kept, table: TableView) -> Screen:
    if message.kind == "hand":
        return private_screen(table.seen_by(message.reader), message.locale)
    return shared_screen(table)


def _retire(message: Kept, line: Screen | None) -> None:
    message.want(line)
    message.rank = OLD


def _is_done_with(message: Kept) -> bool:
    is_yet_to_be_drawn = message.wanted is UNDRAWN and not message.ended
    if message.requests_open or message.is_behind or is_yet_to_be_drawn:
        return False
    return message.rank == OLD or message.ended == "gone" or not message.id


def _is_still_called(ping: Kept, table: TableView) -> bool:
    awaited = {table.people[player].user_id for player in table.public.awaited}
    return ping.wait == table.public.wait and bool(ping.wanted and awaited.intersection(ping.wanted.pings))
