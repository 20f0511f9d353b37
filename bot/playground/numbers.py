"""Which button a typed number presses.

An answer may be two messages with buttons, a private hand and the shared table. Their numbers run on from
the first to the second, so that no number on the screen means two things.
"""

from bot.playground.messages import is_private
from bot.playground.seat import Seat, buttons, pressable
from bot.playground.world import Channel, Json


class Numbers:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._numbered: list[tuple[int, Json]] = []  # each message as it was drawn, after its first number
        self._may_run_on = False

    def start_again(self) -> None:
        """The next buttons belong to another answer."""
        self._may_run_on = False

    def give(self, channel: Channel, message: Json) -> int:
        """The number of the first button of a message that is about to be drawn."""
        if not (message["components"] and channel is self._seat.channel and self._seat.may_see(message)):
            return 1
        earlier = [each for _, each in self._numbered]
        if self._may_run_on and is_private(earlier[0]) != is_private(message):
            first = len(buttons(earlier[0])) + 1
            self._numbered.append((first, message))
            self._may_run_on = False
            return first
        self._numbered, self._may_run_on = [(1, message)], True
        return 1

    def only_lost_its_buttons(self, message: Json) -> bool:
        """Such an edit is not worth drawing."""
        drawn = [each["embeds"] for _, each in self._numbered]
        return bool(message["embeds"]) and message["embeds"] in drawn and not message["components"]

    def off_screen(self) -> Json | None:
        """The newest message with buttons that this seat can see, unless it has its numbers already."""
        board = self._seat.board()
        return None if any(each is board for _, each in self._in_reach()) else board

    def button(self, number: str) -> tuple[Json, str]:
        """Its message and its id."""
        numbered = self._in_reach()
        if not numbered and (board := self._seat.board()):
            numbered = [(1, board)]
        live = {
            str(each): (message, button["custom_id"])
            for first, message in numbered
            for each, button in enumerate(buttons(message), first)
            if pressable(button)
        }
        if not live:
            raise self._seat.mistake("play-no-buttons")
        if number not in live:
            raise self._seat.mistake("play-bad-button", numbers=", ".join(live))
        return live[number]

    def _in_reach(self) -> list[tuple[int, Json]]:
        """Those that are in this channel as they were drawn, and are not another person's."""
        here = self._seat.channel.messages
        return [
            (first, message)
            for first, message in self._numbered
            if here.get(message["id"]) is message and self._seat.may_see(message)
        ]
