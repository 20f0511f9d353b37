"""Card faces: their upload, whatever Discord makes of it, and their place in a text."""

import asyncio
import re

import pytest

from bot.chat.faces import Faces
from bot.screens.cards import FACE_DOWN, faces
from bot.screens.markup import plain
from tests.faults.rig import until

EMOJI = re.compile(r"<:(\w+):\d+>")
SIX_OF_DIAMONDS, TEN_OF_SPADES = 19, 49


async def upload_ended():
    await until(lambda: "card faces" not in [task.get_name() for task in asyncio.all_tasks()], "the upload")


@pytest.fixture
async def put_in(wire):
    uploaded = Faces()
    uploaded.start(wire.client)
    await upload_ended()
    return uploaded.put_in


async def test_only_cards_are_replaced(put_in):
    six = faces([SIX_OF_DIAMONDS])
    hand = put_in(f"# {faces([SIX_OF_DIAMONDS, TEN_OF_SPADES, FACE_DOWN])}", 4096)
    assert EMOJI.findall(hand) == ["six_of_diamonds", "ten_of_spades", "face_down_card"]
    assert EMOJI.sub("X", hand) == "# X X X"
    for other in (
        plain(six),
        plain("`"),
        plain("\\"),
        f"```\n{six}\n```",
        f"`` {six} ``",
        "`a`6♦`b`",
        "`1♦` 6♦",
    ):
        assert put_in(f"{other} {six}", 4096) == f"{other} {put_in(six, 4096)}"


async def test_later_cards_stay_as_text_when_characters_run_out(put_in):
    hand = faces(range(1, 53))
    whole = put_in(hand, 4096)
    assert put_in(hand, len(whole)) == whole
    for most in range(len(hand), len(whole), 7):
        drawn = put_in(hand, most)
        replaced = len(EMOJI.findall(drawn))
        assert most - 50 < len(drawn) <= most
        assert drawn.endswith(faces(range(replaced + 1, 53)))


async def test_later_cards_stay_as_text_when_nodes_run_out(put_in):
    hand = faces(range(1, 21))
    for node in ("🐭", "<t:1:R>", "`code`"):
        assert len(EMOJI.findall(put_in(f"{hand} {f'{node} ' * 190}", 4096))) == 9
    assert not EMOJI.search(put_in(hand + "🐭" * 210, 4096))
