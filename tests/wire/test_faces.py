"""Card faces: their upload, whatever Discord makes of it, and their place in a text."""

import asyncio
import logging
import re
from contextlib import AsyncExitStack
from functools import partial

import pytest

from bot.chat.send import faces as emoji
from bot.chat.send.faces import NAMES, Faces, pictures_for
from bot.playground.discord.limits import MOST_EMOJI
from bot.screens.cards import FACE_DOWN, faces
from bot.screens.words import plain
from tests.faults.rig import buttons, text, until

EMOJI = re.compile(r"<:(\w+):\d+>")
CARD_AS_TEXT = re.compile(r"`(?:\?\?|\w+[♣♦♥♠]\ufe0e?)`")
LIST, UPLOAD = r"GET .*/emojis", r"POST .*/emojis"
SIX_OF_DIAMONDS, TEN_OF_SPADES = 19, 49


@pytest.fixture
def names(games):
    return sorted(pictures_for(games.values()))


def is_uploading():
    return "card faces" in [task.get_name() for task in asyncio.all_tasks()]


async def upload_ended():
    await until(lambda: not is_uploading(), "the upload to end")


def uploaded(wire):
    return sorted(each["name"] for each in wire.stand_in.portal.emoji)


def warnings(caplog):
    return [
        each.message
        for each in caplog.records
        if (each.name, each.levelno) == (emoji.log.name, logging.WARNING)
    ]


async def deal(wire):
    return await wire.slash(wire.ana, "acey deal")


async def bet(wire, table):
    """The table after the move, which must have been made."""
    after = await wire.click(wire.ana, table, buttons(table, "bet")[0])
    assert after["id"] == table["id"]
    assert re.search("wins .* has|loses .* has", text(after))
    return after


def cards_are_text(table):
    return CARD_AS_TEXT.search(text(table)) and not EMOJI.search(text(table))


def cards_are_faces(table):
    return EMOJI.search(text(table)) and not CARD_AS_TEXT.search(text(table))


async def test_the_first_start_uploads_every_face_and_the_second_none(offline, names):
    async with offline.serving(card_faces=True) as wire:
        await upload_ended()
        table = await deal(wire)
    assert cards_are_faces(table)
    assert uploaded(wire) == names
    assert {"ace_of_spades", "generala_die_6", "chess_white_king_on_check"} <= set(names)
    known = {f"<:{each['name']}:{each['id']}>" for each in wire.stand_in.portal.emoji}
    async with offline.serving(card_faces=True) as wire:
        await upload_ended()
        table = await bet(wire, table)
    assert cards_are_faces(table)
    assert {found[0] for found in EMOJI.finditer(text(table))} <= known
    assert (wire.api.count(LIST), wire.api.count(UPLOAD)) == (2, len(names))


@pytest.mark.parametrize("slow", [LIST, UPLOAD], ids=["list", "upload"])
async def test_a_slow_discord_holds_up_no_start_no_move_and_no_stop(offline, slow):
    with offline.api.silent(slow):
        async with offline.serving(card_faces=True) as wire:
            await until(lambda: wire.api.count(slow), "the request")
            assert cards_are_text(await bet(wire, await deal(wire)))
        assert not is_uploading()
    assert wire.api.count(slow) == 1


@pytest.mark.parametrize(
    ("refused", "status", "code"), [(LIST, 403, 50001), (UPLOAD, 403, 50013), (UPLOAD, 400, 50035)]
)
async def test_a_refusal_is_logged_once_and_not_tried_again(offline, caplog, names, refused, status, code):
    with offline.api.failing(refused, status, code):
        async with offline.serving(card_faces=True) as wire:
            await upload_ended()
            assert cards_are_text(await bet(wire, await deal(wire)))
    assert wire.api.count(refused) == 1
    [warning] = warnings(caplog)
    assert all(part in warning for part in (str(code), f"{len(names)} of them", "restart the bot"))


async def test_a_half_finished_upload_is_used_and_the_next_start_finishes_it(offline, caplog, names):
    portal = offline.stand_in.portal
    others = [{"id": str(each), "name": f"other_{each}"} for each in range(MOST_EMOJI - 1)]
    portal.emoji += others
    async with offline.serving(card_faces=True) as wire:
        await upload_ended()
        table = await deal(wire)
    assert f"{len(names) - 1} of them" in warnings(caplog)[0]
    assert EMOJI.findall(text(table)) == ["face_down_card"]
    assert CARD_AS_TEXT.search(text(table))
    del portal.emoji[: len(others)]
    wire.api.requests.clear()
    async with offline.serving(card_faces=True) as wire:
        await upload_ended()
        assert cards_are_faces(await bet(wire, table))
    assert wire.api.count(UPLOAD) == len(names) - 1


async def test_cards_are_text_during_a_rate_limit_and_faces_after_it(offline, caplog):
    async with AsyncExitStack() as opened:
        with offline.api.failing(UPLOAD, 429, times=1), offline.api.delaying(UPLOAD) as retry:
            wire = await opened.enter_async_context(offline.serving(card_faces=True))
            await until(lambda: retry.seen, "the retry")
            table = await deal(wire)
            assert cards_are_text(table)
        await upload_ended()
        assert cards_are_faces(await bet(wire, table))
    assert warnings(caplog) == []


@pytest.mark.parametrize("fault", ["cut", "cut once done", "outage"])
async def test_an_upload_that_breaks_off_goes_on_later(offline, monkeypatch, caplog, names, fault):
    monkeypatch.setattr(emoji, "OUTAGE_SECONDS", 0)
    cutting = offline.api.cutting(UPLOAD, times=2, takes_effect=fault == "cut once done")
    with offline.api.failing(UPLOAD, 503, times=2) if fault == "outage" else cutting:
        async with offline.serving(card_faces=True) as wire:
            await upload_ended()
    assert (uploaded(wire), warnings(caplog)) == (names, [])


async def test_two_processes_that_upload_at_once_both_get_every_face(wire, caplog):
    both = Faces(), Faces()
    for each in both:
        each.start(wire.client, [])
    await upload_ended()
    assert wire.api.count(UPLOAD) > len(NAMES), "they never met"
    assert (uploaded(wire), warnings(caplog)) == (sorted(NAMES.values()), [])
    one, other = (each.put_in(faces(NAMES), 4096, {}) for each in both)
    assert one == other
    assert EMOJI.findall(one) == list(NAMES.values())


@pytest.fixture
async def put_in(wire):
    ready = Faces()
    ready.start(wire.client, [])
    await upload_ended()
    return partial(ready.put_in, own={})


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
