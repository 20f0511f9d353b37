"""Nonces, what a callback gives back, uploads, and what a full channel forgets."""

import asyncio
import io

import pytest

from bot.playground.discord.messages import DEFER, DEFER_SILENTLY, PRIVATE, REPLY, UPDATE
from tests.playground.caller import INVALID, OK, TEXT, until


async def test_an_enforced_nonce_gives_back_its_message_even_once_that_is_gone(call):
    body = TEXT | {"nonce": "once", "enforce_nonce": True}
    await call.post(body)
    first = call.last
    call.standin.delete(call.channel, first)
    await call.post(body)
    assert (call.last, call.channel.messages) == (first, {})
    await call.post(body | {"enforce_nonce": False})
    assert call.last["id"] != first["id"]
    assert await call.post(body | {"nonce": "x" * 26}) == INVALID


@pytest.mark.parametrize(
    ("kind", "loading", "private", "has_resource"),
    [(REPLY, False, True, True), (DEFER, True, True, False), (UPDATE, False, False, True)],
)
async def test_a_callback_describes_its_message(call, kind, loading, private, has_resource):
    press = await call.standin.click(*call.here, await call.table(), "id")
    await call.callback(press, kind, TEXT | {"flags": PRIVATE}, "?with_response=true")
    message = call.channel.messages[press.original]
    assert call.last["interaction"] == {
        "id": str(press.id),
        "type": 3,
        "response_message_id": message["id"],
        "response_message_loading": loading,
        "response_message_ephemeral": private,
    }
    assert call.last.get("resource") == ({"type": kind, "message": message} if has_resource else None)


async def test_a_silent_defer_describes_no_message_and_nothing_comes_unasked(call):
    press = await call.standin.click(*call.here, await call.table(), "id")
    await call.callback(press, DEFER_SILENTLY, query="?with_response=1")
    assert call.last == {"interaction": {"id": str(press.id), "type": 3}}
    await call.answered()
    assert call.response.status == 204


async def test_a_file_in_the_first_callback_can_miss_the_deadline(call):
    call.standin.upload_bytes_per_second = 100_000
    exchange = await call.command()
    exchange.sent_at -= 2.9
    assert await call.callback(exchange, REPLY, TEXT, file=io.BytesIO(bytes(11_000))) == 10062
    assert await call.post(file=io.BytesIO(b"small")) == OK
    assert call.last["attachments"][0]["text"] == "small"


async def test_an_upload_dies_with_its_sender(call):
    call.standin.upload_bytes_per_second = 10_000
    posting = asyncio.create_task(call.post(file=io.BytesIO(bytes(4_000))))
    await until(lambda: call.standin.requests_in_flight)
    posting.cancel()
    await until(lambda: not call.standin.requests_in_flight)
    assert call.channel.messages == {}


async def test_a_full_channel_keeps_what_has_buttons_while_it_has_other_messages(call):
    row = {"type": 1, "components": [{"type": 2, "style": 1, "label": "Go", "custom_id": "go"}]}
    await call.post({"components": [row]})
    table = call.last
    for _ in range(100):
        await call.answered()
    assert len(call.channel.messages) == 100
    assert table["id"] in call.channel.messages
