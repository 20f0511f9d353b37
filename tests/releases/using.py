"""Using today's bot on a release's data, in ways that depend on no screen's wording or layout."""

import re

import pytest

from tests.faults.offers import offers
from tests.support.stage import text


def only(name):
    return pytest.mark.parametrize("release", [name], indirect=True)


async def press(stage, who, where, message, custom_id):
    """A button or a menu's option. It gives the direct answer, by when a move has been committed."""
    stand_in, channel = stage.stand_in, stage.channel(where)
    channel.messages[message["id"]] = message
    presser = (stand_in.person(who), channel, message)
    menus = [each.menu for each in offers(message) if each.custom_id == custom_id and each.menu]
    sending = stand_in.choose(*presser, *menus, custom_id) if menus else stand_in.click(*presser, custom_id)
    return await (await sending).answer(timeout=60)


async def use(stage, button, carrier):
    """One of a release's `buttons`, as if it were on `carrier`. A modal is submitted with 20 in it."""
    stand_in, channel = stage.stand_in, stage.channel(button["where"])
    channel.messages[carrier["id"]] = carrier
    person = stand_in.person(button["who"])
    if "modal" in button:
        modal = {"custom_id": button["id"], "components": button["modal"]}
        sending = stand_in.submit(person, channel, modal, "20", carrier)
    elif "menu" in button:
        sending = stand_in.choose(person, channel, carrier, button["menu"], button["id"])
    else:
        sending = stand_in.click(person, channel, carrier, button["id"])
    return await (await sending).answer(timeout=60)


def assert_mentions(message, expected):
    """These names and figures, in this order, with any words between them."""
    said = "\n".join([*(embed.get("title", "") for embed in message["embeds"]), text(message)])
    words = iter(re.findall(r"\d+(?:,\d{3})*|[^\W\d]+", re.sub(r"<[^>]*>", "", said)))
    assert all(word in words for word in expected.split()), f"{expected} is not in:\n{said}"
