"""The stand-in's routes, over plain HTTP, so that they get what discord.py would not let through."""

import base64

import pytest

from bot.playground.discord.limits import MOST_EMOJI
from bot.playground.discord.messages import DEFER, DEFER_SILENTLY, MODAL, PRIVATE, REPLY, SUGGEST, UPDATE
from tests.playground.caller import INVALID, OK, event

EMPTY, GONE = 50006, 10008
EMOJI = "/applications/1/emojis"


def button(custom_id="id", **parts):
    return {"type": 2, "style": 1, "label": "Go", "custom_id": str(custom_id), **parts}


def option(value="a", **parts):
    return {"label": "A", "value": str(value), **parts}


def menu(**parts):
    return {"type": 3, "custom_id": "menu", "options": [option()], **parts}


def rows(*each):
    return {"components": [{"type": 1, "components": list(row)} for row in each]}


def embed(**parts):
    return {"embeds": [parts]}


def text_input(**parts):
    return {"type": 4, "style": 1, "custom_id": "amount", **parts}


def labelled(label="Chips", **parts):
    return {"type": 18, "label": label, "component": text_input(**parts)}


def modal(**parts):
    return {"custom_id": "bet", "title": "Bet", "components": [labelled()], **parts}


def emoji(name="ace", size=10):
    return {"name": name, "image": "data:image/png;base64," + base64.b64encode(bytes(size)).decode()}


MESSAGE_LIMITS = {
    "content": (2000, lambda n: {"content": "ñ" * n}),
    "embeds": (10, lambda n: {"embeds": [{"title": "x"}] * n}),
    "title": (256, lambda n: embed(title="x" * n)),
    "description": (4096, lambda n: embed(description="x" * n)),
    "footer": (2048, lambda n: embed(footer={"text": "x" * n})),
    "author": (256, lambda n: embed(author={"name": "x" * n})),
    "fields": (25, lambda n: embed(fields=[{"name": "x", "value": "x"}] * n)),
    "field name": (256, lambda n: embed(fields=[{"name": "x" * n, "value": "x"}])),
    "field value": (1024, lambda n: embed(fields=[{"name": "x", "value": "x" * n}])),
    "all embeds": (2000, lambda n: {"embeds": [{"description": "x" * 4000}, {"footer": {"text": "x" * n}}]}),
    "rows": (5, lambda n: rows(*([button(each)] for each in range(n)))),
    "buttons": (5, lambda n: rows(map(button, range(n)))),
    "label": (80, lambda n: rows([button(label="x" * n)])),
    "button id": (100, lambda n: rows([button("x" * n)])),
    "link": (512, lambda n: rows([{"type": 2, "style": 5, "label": "Go", "url": "x" * n}])),
    "menu id": (100, lambda n: rows([menu(custom_id="x" * n)])),
    "placeholder": (150, lambda n: rows([menu(placeholder="x" * n)])),
    "options": (25, lambda n: rows([menu(options=list(map(option, range(n))))])),
    "option label": (100, lambda n: rows([menu(options=[option(label="x" * n)])])),
    "option value": (100, lambda n: rows([menu(options=[option("x" * n)])])),
    "option description": (100, lambda n: rows([menu(options=[option(description="x" * n)])])),
}
MODAL_LIMITS = {
    "title": (45, lambda n: modal(title="x" * n)),
    "id": (100, lambda n: modal(custom_id="x" * n)),
    "inputs": (5, lambda n: modal(components=[labelled(custom_id=str(each)) for each in range(n)])),
    "label": (45, lambda n: modal(components=[labelled("x" * n)])),
    "label in a row": (45, lambda n: modal(**rows([text_input(label="x" * n)]))),
    "description": (100, lambda n: modal(components=[labelled() | {"description": "x" * n}])),
    "placeholder": (100, lambda n: modal(components=[labelled(placeholder="x" * n)])),
}


@pytest.mark.parametrize(("most", "sized"), MESSAGE_LIMITS.values(), ids=MESSAGE_LIMITS)
async def test_a_message_may_reach_each_limit_and_not_pass_it(call, most, sized):
    assert [await call.post(sized(most)), await call.post(sized(most + 1))] == [OK, INVALID]


@pytest.mark.parametrize(("most", "sized"), MODAL_LIMITS.values(), ids=MODAL_LIMITS)
async def test_a_modal_may_reach_each_limit_and_not_pass_it(call, most, sized):
    exchange = await call.command()
    assert await call.callback(exchange, MODAL, sized(most + 1)) == INVALID
    assert await call.callback(exchange, MODAL, sized(most)) == OK


async def test_misshapen_rows_and_modals_are_refused(call):
    call.standin.rate_limits.windows["post"] = 50, 5
    for body in (
        rows([]),
        rows([button("same")], [menu(custom_id="same")]),
        rows([button(label="")]),
        rows([button("")]),
        rows([button(style=5, url="https://example.org")]),
        rows([menu(), button()]),
        rows([menu(options=[])]),
        rows([menu(options=[option(), option()])]),
        rows([text_input(label="Chips")]),
        {"components": [button()]},
    ):
        assert await call.post(body) == INVALID, body
    for body in (
        modal(components=[]),
        modal(components=[text_input(label="Chips")]),
        modal(components=[labelled(), labelled()]),
        modal(components=[labelled() | {"component": text_input(label="Chips")}]),
        modal(**rows([text_input()])),
        modal(**rows([button()])),
    ):
        assert await call.callback(await call.command(), MODAL, body) == INVALID, body


@pytest.mark.parametrize(("body", "code"), [({"content": "x" * 2001}, INVALID), ({"content": " "}, EMPTY)])
async def test_every_way_to_write_a_message_is_checked_and_a_refusal_changes_nothing(call, body, code):
    table = await call.table()
    press = await call.standin.click(*call.here, table, "id")
    assert await call.post(body) == code
    assert await call.edit(table, body) == code
    assert await call.callback(press, REPLY, body) == code
    assert await call.callback(press, UPDATE, body) == code
    assert await call.callback(press, DEFER_SILENTLY) == OK
    assert await call.webhook(press, "POST", "", body) == code
    assert await call.webhook(press, "PATCH", "/messages/@original", body) == code
    assert list(call.channel.messages.values()) == [table]


async def test_at_most_25_suggestions(call):
    exchange, choice = await call.standin.suggest(*call.here, "ask", "word", ""), {"name": "1", "value": 1}
    assert await call.callback(exchange, SUGGEST, {"choices": [choice] * 26}) == INVALID
    assert await call.callback(exchange, SUGGEST, {"choices": [choice | {"name": "x" * 101}]}) == INVALID
    assert await call.callback(exchange, SUGGEST, {"choices": [choice] * 25}) == OK


async def test_the_bot_edits_a_message_by_its_id_unless_it_is_deleted_or_private(call):
    table = await call.table()
    assert await call.edit(table, {"content": "Moved"}) == OK
    assert call.channel.messages[table["id"]]["content"] == "Moved"
    call.standin.delete(call.channel, table)
    assert await call.edit(table, {"content": "Moved"}) == GONE
    exchange = await call.command()
    await call.callback(exchange, REPLY, {"content": "Hand", "flags": PRIVATE})
    assert await call.edit(await exchange.answer(), {"content": "Moved"}) == GONE


async def test_a_token_edits_only_its_own_follow_ups_and_only_for_15_minutes(call):
    table, exchange = await call.table(), await call.command()
    await call.callback(exchange, REPLY, {"content": "First"})
    await call.webhook(exchange, "POST", "", {"content": "Second", "flags": PRIVATE})
    own, edit = f"/messages/{call.last['id']}", {"content": "Edited"}
    assert await call.webhook(exchange, "PATCH", own, edit) == OK
    assert await call.webhook(exchange, "PATCH", f"/messages/{table['id']}", edit) == GONE
    assert [each["content"] for each in call.channel.messages.values()] == ["Table", "First", "Edited"]
    call.standin.skip(15 * 60)
    assert await call.webhook(exchange, "PATCH", own, edit) == 50027


async def test_a_modal_is_only_a_first_response_and_never_answers_a_modal(call):
    deferred = await call.command()
    await call.callback(deferred, DEFER)
    assert await call.callback(deferred, MODAL, modal()) == 40060
    submitted = await call.standin.submit(*call.here, modal(), "5", await call.table())
    assert await call.callback(submitted, MODAL, modal()) == INVALID


async def test_a_submission_may_update_the_message_whose_button_opened_the_modal(call):
    table = await call.table()
    press = await call.standin.click(*call.here, table, "id")
    await call.callback(press, MODAL, modal())
    submitted = await call.standin.submit(*call.here, await press.answer(), "5", table)
    assert await call.callback(submitted, UPDATE, {"content": "Bet 5"}) == OK
    assert call.channel.messages[table["id"]]["content"] == "Bet 5"
    from_a_command = await call.standin.submit(*call.here, modal(), "5")
    assert await call.callback(from_a_command, UPDATE, {"content": "Bet 5"}) == INVALID


async def test_a_submission_has_the_shape_of_its_modal(call):
    answer = {"type": 4, "custom_id": "amount", "value": "5"}
    for opened, sent in [
        (modal(), {"type": 18, "component": answer}),
        (modal(**rows([text_input(label="Chips")])), {"type": 1, "components": [answer]}),
    ]:
        submitted = event(await call.standin.submit(*call.here, opened, "5"))
        assert (submitted["type"], submitted["data"]) == (5, {"custom_id": "bet", "components": [sent]})


async def test_emoji_have_unique_names_a_size_and_a_number(call):
    assert await call("POST", EMOJI, emoji("ace", 256 * 1024)) == OK
    created = call.last
    for refused in (emoji("ace"), emoji("a"), emoji("an ace"), emoji("two", 256 * 1024 + 1)):
        assert await call("POST", EMOJI, refused) == INVALID
    await call("GET", EMOJI)
    assert call.last == {"items": [created]}
    call.standin.portal.emoji += [{"name": f"other_{each}"} for each in range(MOST_EMOJI - 2)]
    assert [await call("POST", EMOJI, emoji(name)) for name in ("two", "three")] == [OK, 30008]
