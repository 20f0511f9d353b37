import asyncio

import aiohttp
import pytest

from bot.playground.discord.messages import REPLY
from bot.playground.discord.weather import Weather
from tests.playground.caller import OK, TEXT, until

KINDS = "delay_before", "delay_after", "server_error", "rate_limit", "error_after_effect", "cut_after_effect"


def always(kind, longest_delay=0.001):
    return Weather(0, **dict.fromkeys(KINDS, 0) | {kind: 1}, longest_delay=longest_delay)


@pytest.mark.parametrize(
    ("kind", "statuses", "posted"),
    [
        ("delay_before", {200}, 1),
        ("delay_after", {200}, 1),
        ("server_error", {500, 502, 503}, 0),
        ("rate_limit", {429}, 0),
        ("error_after_effect", {500, 502, 503}, 1),
    ],
)
async def test_each_kind_strikes_messages_alone_and_until_it_clears(call, kind, statuses, posted):
    weather = call.standin.weather = always(kind)
    await call.post()
    assert call.response.status in statuses
    assert len(call.channel.messages) == posted
    assert await call("GET", "/users/@me") == OK
    call.standin.weather = None
    assert await call.post() == OK
    assert weather.struck == {kind: 1}


async def test_a_connection_is_cut_after_the_effect(call):
    call.standin.weather = always("cut_after_effect")
    with pytest.raises(aiohttp.ClientConnectionError):
        await call.post()
    assert len(call.channel.messages) == 1


async def test_only_edits_get_30046_and_only_the_bots_own_routes_a_global_limit(call):
    exchange = await call.answered()
    call.standin.weather = always("rate_limit")

    async def seen(request):
        return {(await request(), call.last["global"]) for _ in range(40)}

    assert await seen(call.post) == {(0, False), (0, True)}
    assert await seen(lambda: call.edit_answer(exchange)) == {(0, False), (30046, False)}
    assert "Via" in call.response.headers
    assert (call.standin.rate_limits.invalid_requests, call.standin.rate_limits.exceeded) == (80, 0)


async def test_a_delayed_request_takes_effect_after_its_sender_has_gone(call):
    weather = call.standin.weather = always("delay_before", longest_delay=1)
    posting = asyncio.create_task(call.post())
    await until(lambda: weather.struck)
    posting.cancel()
    await call.session.close()
    await until(lambda: not call.standin.requests_in_flight)
    assert len(call.channel.messages) == 1


async def test_a_seed_gives_the_same_weather_again(call):
    async def statuses(seed):
        call.standin.weather = Weather(seed, cut_after_effect=0, longest_delay=0.001)
        seen = []
        for _ in range(60):
            await call.callback(await call.command(), REPLY, TEXT)
            seen.append(call.response.status)
        return seen

    assert await statuses(1) == await statuses(1) != await statuses(2)


async def test_the_first_callback_is_noted_whatever_becomes_of_it(call):
    exchange = await call.command()
    assert exchange.first_callback_after is None
    call.standin.weather = always("server_error")
    await call.callback(exchange, REPLY, TEXT)
    first = exchange.first_callback_after
    assert (first is None, exchange.acknowledged_after) == (False, None)
    call.standin.weather = None
    await call.callback(exchange, REPLY, TEXT)
    assert exchange.first_callback_after == first
