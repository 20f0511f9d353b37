import asyncio
import gzip
import json

import pytest

from bot.host import privacy
from bot.host.core import Refused
from bot.store.queries import export as export_queries
from tests.support.desk import balance

pytestmark = pytest.mark.both_databases


async def exported(member):
    [attachment] = (await member("privacy export")).message.attachments
    return attachment.filename, member.club.env.backend.cdn.get(attachment.url)


async def test_pages_lose_and_repeat_nothing(ana, ben, monkeypatch):
    monkeypatch.setattr(export_queries, "ROWS_IN_A_PAGE", 3)
    for chips in range(1, 8):
        await ana("chips give", player=ben, amount=str(chips))
        if chips % 3 == 0:
            await ben("chips give", player=ana, amount=str(10 * chips))
    _, content = await exported(ana)
    [wallet] = json.loads(content)["wallets"]
    assert [each["chips"] for each in wallet["ledger"]] == [1000, -1, -2, -3, 30, -4, -5, -6, 60, -7]
    assert [each["command"] for each in wallet["moves"]] == ["give"] * 7


async def test_a_stranger_gets_an_empty_copy(ana):
    name, content = await exported(ana)
    assert (name, json.loads(content)) == (
        "tapete.json",
        {"discord_id": str(ana.id), "wallets": [], "admin_actions": []},
    )


async def test_a_large_copy_is_compressed_and_one_that_discord_would_refuse_is_explained(ana, monkeypatch):
    await ana("chips daily")
    _, plain = await exported(ana)
    monkeypatch.setattr(privacy, "LARGEST_PLAIN_BYTES", 100)
    name, packed = await exported(ana)
    assert (name, gzip.decompress(packed)) == ("tapete.json.gz", plain)
    monkeypatch.setattr(privacy, "LARGEST_FILE_BYTES", 100)
    assert (await ana("privacy export")).refuses("Ask whoever hosts this bot")


async def test_a_person_has_one_export_at_a_time_and_others_wait_their_turn(host, monkeypatch):
    reading, most_at_once, rows = 0, 0, host.db.rows

    async def counted(*arguments, **values):
        nonlocal reading, most_at_once
        reading += 1
        most_at_once = max(most_at_once, reading)
        try:
            return await rows(*arguments, **values)
        finally:
            reading -= 1

    for user in range(1, 6):
        await balance(host, user)
    monkeypatch.setattr(host.db, "rows", counted)
    asked = [privacy.export(host, user) for user in (1, 2, 3, 4, 5, 1, 5)]
    results = await asyncio.gather(*asked, return_exceptions=True)
    assert [json.loads(content)["discord_id"] for _, content in results[:5]] == list("12345")
    assert [(type(each), each.reason) for each in results[5:]] == [(Refused, "export-under-way")] * 2
    assert most_at_once == 2
