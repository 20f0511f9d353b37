import asyncio
import time

import pytest

from tests.playground.caller import OK

LIMITED = 0


@pytest.fixture
def limits(standin):
    """With windows so long that none ends while a test runs."""
    standin.rate_limits.hasten(0.01)
    return standin.rate_limits


async def test_the_sixth_post_in_a_channel_is_told_to_wait(call, limits):
    for remaining in "43210":
        assert await call.post() == OK
        assert call.response.headers["X-RateLimit-Remaining"] == remaining
    assert await call.post() == LIMITED
    headers = call.response.headers
    assert (call.response.status, call.last["global"], headers["X-RateLimit-Scope"]) == (429, False, "user")
    assert (headers["X-RateLimit-Limit"], headers["X-RateLimit-Bucket"]) == ("5", "post")
    assert float(headers["X-RateLimit-Reset-After"]) == pytest.approx(call.last["retry_after"], abs=0.002)
    assert int(headers["Retry-After"]) >= float(headers["X-RateLimit-Reset"]) - time.time() - 1 > 0
    assert "Via" in headers
    assert (len(call.channel.messages), limits.exceeded, limits.invalid_requests) == (5, 1, 1)
    call.enter_a_thread()
    assert await call.post() == OK


async def test_a_window_ends(call, limits):
    limits.windows["post"] = 1, 1_000
    assert [await call.post(), await call.post()] == [OK, LIMITED]
    limits.hasten(1_000_000)
    await asyncio.sleep(0.002)
    assert await call.post() == OK


async def test_edits_and_deletions_share_a_bucket(call, limits):
    table, other = await call.table(), await call.table()
    assert [await call.edit(table) for _ in range(4)] == [OK] * 4
    assert [await call.delete(other), await call.edit(table), await call.post()] == [OK, LIMITED, OK]


async def test_each_token_has_five_requests_besides_its_callback(call, limits):
    first, second = await call.answered(), await call.answered()
    assert [await call.edit_answer(first) for _ in range(6)] == [OK] * 5 + [LIMITED]
    assert await call.edit_answer(second) == OK


async def test_the_global_limit_spares_interactions(call, limits):
    assert [await call("GET", "/users/@me") for _ in range(50)] == [OK] * 50
    assert await call.post() == LIMITED
    headers = call.response.headers
    assert (call.last["global"], headers["X-RateLimit-Global"]) == (True, "true")
    assert headers["X-RateLimit-Scope"] == "global"
    assert await call.edit_answer(await call.answered()) == OK


async def test_a_deck_of_emoji_goes_up_at_once(call):
    for number in range(53):
        emoji = {"name": f"card_{number}", "image": "data:image/png;base64,"}
        assert await call("POST", "/applications/1/emojis", emoji) == OK
    assert int(call.response.headers["X-RateLimit-Remaining"]) > 0


async def test_the_sync_leaves_quota_with_a_distant_reset(call):
    assert await call("PUT", "/applications/1/commands", []) == OK
    assert int(call.response.headers["X-RateLimit-Remaining"]) > 0
    assert float(call.response.headers["X-RateLimit-Reset-After"]) > 30


async def test_the_sync_can_be_limited(call, limits):
    limits.windows["sync"] = 1, 1_000
    assert [await call("PUT", "/applications/1/commands", []) for _ in range(2)] == [OK, LIMITED]


async def test_invalid_requests_are_those_that_earn_a_ban(call, limits):
    exchange = await call.answered()
    call.standin.skip(900)
    assert [await call.edit_answer(exchange), await call.edit({"id": 1})] == [50027, 10008]
    call.channel.bot_permissions = 0
    assert await call.post() == 50001
    assert (limits.invalid_requests, limits.exceeded) == (2, 0)
