"""What the terminal draws as messages are posted and edited, and what its numbers then press."""

import asyncio
import io
import re
import time

import pytest
from rich.console import Console

from bot.playground.discord.messages import PRIVATE
from bot.playground.discord.standin import StandIn
from bot.playground.terminal import feed
from bot.playground.terminal.numbers import Numbers
from bot.playground.terminal.screen import Display
from bot.playground.terminal.seat import Chair


def body(text, buttons=""):
    row = [{"type": 2, "style": 1, "label": label, "custom_id": label} for label in buttons.split()]
    return {"embeds": [{"description": text}], "components": [{"type": 1, "components": row}] if row else []}


def line(text):
    return {"content": text, "embeds": [], "components": []}


class Room:
    """The test plays the bot."""

    def __init__(self):
        self.discord, self.output, self.numbers = StandIn(), io.StringIO(), Numbers()
        self.seat = Chair(self.discord)
        self.feed = feed.Feed(
            self.seat, Display(self.seat, Console(file=self.output), time.time), self.numbers
        )
        self.discord.messages.watchers.append(self.feed.receive)

    def post(self, body, only=None, channel=None):
        origin = only and {"user": self.discord.person(only).as_user()}
        flags = {"flags": PRIVATE if only else 0}
        return self.discord.messages.post(channel or self.seat.channel, body | flags, origin)

    def edit(self, message, body):
        return self.discord.messages.edit(self.seat.channel, message["id"], body)

    def drawn(self):
        """Since the last call."""
        self.feed.draw_arrivals()
        text = self.output.getvalue()
        self.output.seek(0)
        self.output.truncate()
        return text.replace("▌ ", "").strip().splitlines()

    def next_answer(self):
        self.drawn()
        self.feed.expect_an_answer()

    def sit(self, name):
        self.drawn()
        self.seat.person = self.discord.person(name)
        self.feed.catch_up()
        return self.drawn()

    @property
    def presses(self):
        return {int(number): each.control["custom_id"] for number, each in self.numbers.pressable().items()}


@pytest.fixture
async def room(monkeypatch):
    monkeypatch.setattr(feed, "QUIET_SECONDS", 0)
    return Room()


async def test_an_edit_is_drawn_with_a_mark_once_there_is_a_pause(room):
    table = room.post(body("One", "Hit"))
    assert room.drawn() == ["One", "[1] Hit"]
    room.edit(table, body("Two", "Hit"))
    room.edit(table, body("Three", "Stand"))
    await asyncio.sleep(0.01)
    assert room.presses == {1: "Stand"}
    assert room.drawn() == ["(edited)", "Three", "[1] Stand"]


@pytest.mark.parametrize(
    ("edit", "presses"), [(body("One", "Hit"), {1: "Hit"}), (body("One"), {}), (line("Moved below"), {})]
)
async def test_a_message_that_shrank_or_did_not_change_is_not_drawn(room, edit, presses):
    table = room.post(body("One", "Hit"))
    room.drawn()
    room.edit(table, edit)
    assert (room.drawn(), room.presses) == ([], presses)


async def test_a_table_that_ends_without_buttons_is_drawn(room):
    table = room.post(body("One", "Hit"))
    room.drawn()
    room.edit(table, body("Over"))
    assert (room.drawn(), room.presses) == (["(edited)", "Over"], {})


async def test_an_old_table_that_shrinks_late_leaves_the_new_one_its_numbers(room):
    old = room.post(body("Old", "Hit Stand"))
    room.next_answer()
    room.post(body("New", "Deal"))
    room.drawn()
    room.edit(old, line("Moved below"))
    assert (room.drawn(), room.presses) == ([], {1: "Deal"})


@pytest.mark.parametrize("table_first", [False, True])
@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("cards", ["", "Ace", "Ace Two Six"])
async def test_a_private_message_and_the_table_may_come_in_either_order(room, table_first, together, cards):
    hand, table = room.post(body("Hand", "Ten Jack"), only="Ana"), room.post(body("Table", "Look"))
    room.next_answer()
    edits, drawn = [(hand, body("New hand", cards)), (table, body("New table", "Look Leave"))], []
    for edit in reversed(edits) if table_first else edits:
        room.edit(*edit)
        drawn += [] if together else room.drawn()
    shown = re.findall(r"\[(\d+)\] (\w+)", "\n".join(drawn + room.drawn()))
    assert len(shown) == len(room.presses) == len(cards.split()) + 2
    assert {int(number): label for number, label in shown} == room.presses
    if together:
        assert list(room.presses.values()) == [*cards.split(), "Look", "Leave"]


async def test_a_table_that_moves_by_itself_leaves_the_hand_its_numbers(room):
    table = room.post(body("Table", "Look"))
    room.next_answer()
    room.post(body("Hand", "Ace Two"), only="Ana")
    for turn in "123":
        room.edit(table, body(turn, "Look"))
        assert room.drawn()[-1] == "[3] Look"
    assert room.presses == {1: "Ace", 2: "Two", 3: "Look"}


async def test_a_hand_and_a_table_that_change_together_are_numbered_in_the_order_drawn(room):
    hand = room.post(body("Hand", "Ace"), only="Ana")
    room.next_answer()
    table = room.post(body("Table", "Look"))
    room.drawn()
    room.edit(table, body("New table", "Look"))
    room.edit(hand, body("New hand", "Ace Two"))
    room.drawn()
    assert room.presses == {1: "Ace", 2: "Two", 3: "Look"}


async def test_a_private_reply_takes_only_the_numbers_that_it_needs_and_does_not_give_them_back(room):
    room.post(body("Table", "Hit Stand"))
    room.next_answer()
    question = room.post(body("Sure?", "Yes"), only="Ana")
    room.next_answer()
    assert room.presses == {1: "Yes", 2: "Stand"}
    answer = room.edit(question, line("Nearly"))
    room.edit(question, line("Done"))
    room.post(line("News"))
    await room.feed.draw_answer(answer)
    assert (room.drawn(), room.presses) == (
        ["(only Ana can see this) (edited)", "Done", "", "News"],
        {2: "Stand"},
    )


async def test_an_edit_that_is_not_drawn_yet_is_not_pressed(room):
    table = room.post(body("One", "Stand"))
    room.drawn()
    room.edit(table, body("Two", "Double"))
    assert room.presses == {1: "Stand"}


async def test_a_hand_that_changes_behind_its_owners_back_waits_for_them(room):
    hand, table = room.post(body("Hand", "Ace"), only="Ana"), room.post(body("Table", "Look"))
    assert room.sit("Ben") == ["Table", "[1] Look"]
    room.edit(hand, body("New hand", "Two"))
    room.edit(table, body("New table", "Look"))
    assert (room.drawn(), room.presses) == (["(edited)", "New table", "[1] Look"], {1: "Look"})
    assert room.sit("Cy") == []
    assert room.sit("Ana") == ["(only Ana can see this)", "New hand", "[1] Two", "", "New table", "[2] Look"]
    assert room.presses == {1: "Two", 2: "Look"}


async def test_a_table_is_left_out_only_for_somebody_whose_hand_shows_it(room):
    room.post(body("Table", "hand:poker:7"))
    room.post(body("Hand", "play:poker:7:2:fold"), only="Ana")
    assert room.drawn() == ["(only Ana can see this)", "Hand", "[1] play:poker:7:2:fold"]
    assert room.sit("Ben") == ["Table", "[1] hand:poker:7"]


async def test_a_new_seat_is_shown_the_live_table(room):
    live = room.post(body("Live", "Hit"))
    room.post(body("Finished", "Rematch"))
    room.edit(live, body("Live still", "Hit"))
    room.post(body("Hand", "Ace"), only="Ana")
    assert room.sit("Ben")[0].startswith("Live")
    assert room.presses == {1: "Hit"}


async def test_buttons_in_another_channel_have_no_numbers(room):
    room.post(body("Here", "Hit"))
    room.post(body("There", "Fold"), channel=room.seat.find_channel("den"))
    assert (room.drawn()[-1], room.presses) == ("[-] Fold", {1: "Hit"})
