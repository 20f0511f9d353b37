"""Which of the bot's messages are drawn, and when. A terminal cannot edit, so it draws a table again."""

import asyncio

from cachetools import LRUCache

from bot.playground.discord.messages import is_private
from bot.playground.discord.world import Channel, Json, controls
from bot.playground.terminal.numbers import Numbers
from bot.playground.terminal.screen import Display
from bot.playground.terminal.seat import Chair

QUIET_SECONDS = 0.1
MESSAGES_REMEMBERED = 1_000


def is_unchanged(old: Json, new: Json) -> bool:
    return all(old[part] == new[part] for part in ("content", "embeds", "components"))


def has_only_shrunk(old: Json, new: Json) -> bool:
    """It lost its buttons and nothing else, or a whole table became one line."""
    if new["components"]:
        return False
    if new["embeds"]:
        return bool(new["embeds"] == old["embeds"])
    return bool(old["embeds"] or old["components"]) and "\n" not in new["content"]


def is_repeated_by(hand: Json, table: Json) -> bool:
    """A private hand shows the whole table, whose id is in its buttons."""
    openers = [each["custom_id"] for each in controls(table) if each["custom_id"].startswith("hand:")]
    if not (openers and table["embeds"] and is_private(hand) and hand["embeds"]):
        return False
    return any(openers[0].removeprefix("hand") in each["custom_id"] for each in controls(hand))


class Feed:
    def __init__(self, seat: Chair, screen: Display, numbers: Numbers) -> None:
        self._seat = seat
        self._screen = screen
        self._numbers = numbers
        # All three are by the message's id.
        self._arrived: dict[str, tuple[Channel, Json]] = {}
        self._known: LRUCache[str, Json] = LRUCache(MESSAGES_REMEMBERED)
        self._missed: dict[str, Json] = {}  # private, and changed while their owner was not in the seat
        self._quiet: asyncio.TimerHandle | None = None
        self._answer_is_due = False

    def receive(self, channel: Channel, message: Json) -> None:
        """Nothing marks an answer's last message, so messages gather until there is a pause."""
        self._arrived[message["id"]] = channel, message
        if self._quiet:
            self._quiet.cancel()
        self._quiet = asyncio.get_running_loop().call_later(QUIET_SECONDS, self._after_a_pause)

    def expect_an_answer(self) -> None:
        self.draw_arrivals()
        self._numbers.start_again()
        self._answer_is_due = True

    async def draw_answer(self, answer: Json | None) -> None:
        """With whatever comes beside it. There is none if the bot was silent, or opened a modal."""
        while self._quiet:
            await asyncio.sleep(QUIET_SECONDS / 4)
        self._answer_is_due = False
        self.draw_arrivals(answer)

    def draw_arrivals(self, answer: Json | None = None) -> None:
        changes, drew = self._take_changes(), False
        has_a_hand = any(is_private(message) and self._seat.may_see(message) for _, _, message in changes)
        for channel, old, message in changes:
            # A press that leaves one line, such as "Cancelled", has that line for its answer.
            is_answer = answer is not None and answer["id"] == message["id"]
            speaks_to_the_seat = is_answer and (is_private(message) or len(changes) == 1)
            if old and has_only_shrunk(old, message) and not speaks_to_the_seat:
                self._missed.pop(message["id"], None)
            elif self._seat.may_see(message):
                self._draw(
                    channel, message, edited=old is not None, is_asked_for=is_answer and not has_a_hand
                )
                drew = True
            else:
                self._missed[message["id"]] = message
        if answer and not drew:
            self._screen.say(self._seat.texts("play-unchanged"), "dim")

    def catch_up(self) -> None:
        """Shows a seat what it has missed and the table, unless that is on the screen with its numbers."""
        seat = self._seat
        visible = [each for each in seat.channel.messages.values() if seat.may_see(each)]
        missed = [each for each in visible if self._missed.pop(each["id"], None)]
        board = seat.board()
        due = [*(each for each in missed if each not in board), *board]
        if len(due) == 1 and not missed and self._numbers.are_just_those_of(due[0]):
            return
        self._numbers.clear()
        self._numbers.start_again()
        for message in due:
            self._draw(seat.channel, message)

    def _take_changes(self) -> list[tuple[Channel, Json | None, Json]]:
        """Each message after its old form. Private ones come first, whichever message won the race."""
        changes = []
        for channel, message in sorted(self._arrived.values(), key=lambda each: not is_private(each[1])):
            old, self._known[message["id"]] = self._known.get(message["id"]), message
            if not (old and is_unchanged(old, message)):
                self._numbers.forget(message)
                changes.append((channel, old, message))
        self._arrived.clear()
        return changes

    def _after_a_pause(self) -> None:
        self._quiet = None
        if not self._answer_is_due:
            self.draw_arrivals()

    def _draw(
        self, channel: Channel, message: Json, edited: bool = False, is_asked_for: bool = False
    ) -> None:
        if not is_asked_for and any(is_repeated_by(hand, message) for hand in self._numbers.messages()):
            return
        first_number = self._numbers.give(message) if channel is self._seat.channel else None
        self._screen.draw(channel, message, first_number, edited)
