import pytest

from bot.chat import timers
from bot.host.core import Busy
from bot.host.tables import unattended
from bot.store.errors import StoreError
from bot.store.queries import tables as table_queries
from tests.support.club import Answer


async def test_a_backlog_is_drained_in_one_sweep_with_the_freshest_deadline_first(club, ana, monkeypatch):
    monkeypatch.setattr(timers, "MOST_AT_ONCE", 1)
    for name in ("Di", "Ed", "Flo"):
        await club.member(name)("raton challenge", opponent=ana)
        club.clock.now += 1
    before = len(club.env.http_requests)
    await club.wait(300)
    drawn = [each.json["embeds"][0]["description"] for each in club.env.http_requests[before:]]
    assert [text.partition("🐭 **")[2].partition("**")[0] for text in drawn] == ["Flo", "Ed", "Di"]


@pytest.mark.parametrize(
    ("error", "is_a_bug"),
    [(StoreError("out of order"), False), (Busy(), False), (KeyError("seat"), True)],
)
async def test_deadlines_that_fail_hold_up_no_other_and_are_tried_again_later(
    club, ana, caplog, monkeypatch, error, is_a_bug
):
    monkeypatch.setattr(timers, "MOST_AT_ONCE", 1)
    await ana("acey pot")
    await ana("raton challenge", opponent=club.ben)
    tried, time_out = [], unattended.time_out

    async def fails_for_the_challenge(host, place):
        tried.append((await table_queries.table_by_id(host.db, place.table_id)).game)
        if tried[-1] == "raton":
            raise error
        return await time_out(host, place)

    with monkeypatch.context() as patch:
        patch.setattr(unattended, "time_out", fails_for_the_challenge)
        await club.wait(300)
    assert tried == ["raton", "acey"]
    assert f"a deadline failed: {error}" in caplog.text
    assert ("Traceback" in caplog.text) == is_a_bug
    caplog.clear()
    await club.wait(1)
    assert "Any stake went back" in Answer(club.general.last_message)
