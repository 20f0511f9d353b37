import json

from bot.limits import ERASURE_KEPT
from tests.support.desk import everything

DAY = 86_400


async def forget(member):
    return await member.press(await member("privacy forget"), "Erase everything")


async def housekeeping(club, days):
    club.clock.now += days * DAY
    await club.restart()


async def test_the_policy_states_each_period_and_opens_no_wallet(ana):
    policy = await ana("privacy policy")
    for period in ("30 days after it finishes", "30 days after it removes", "kept for 365 days"):
        assert period in policy
    assert await ana.stored() is None


async def test_the_export_holds_all_of_a_persons_data_and_no_secret(club, ana, ben):
    await club.elsewhere(ana)("chips daily")
    await ana("raton board", style="art")
    await ben("chips give", player=ana, amount="5")
    await ana("acey deal", cut="lucky")
    answer = await ana("privacy export")
    text = club.env.backend.cdn.get(answer.message.attachments[0].url).decode()
    there, here = sorted(json.loads(text)["wallets"], key=lambda wallet: -wallet["chips"])
    assert answer.private
    assert (there["chips"], here["chips"], here["records"]) == (1200, 1005, {"raton": {"style": ["art"]}})
    assert [(each["reason"], each["chips"]) for each in here["ledger"]] == [("welcome", 1000), ("gift", 5)]
    assert [(each["command"], each["cut"]) for each in here["moves"]] == [("deal", "lucky")]
    [table] = await club.open_tables()
    assert not any(
        hidden in text for hidden in (table.sources[0]["secret"], table.next_secret, "Ben", str(ben.id))
    )


async def test_erasure_resigns_and_leaves_no_trace_of_the_person(club, ana, ben):
    await ben.press(await ana("raton challenge", opponent=ben, stake="100"), "Accept · 100 chips")
    await ana("raton move", to="2 3")
    await ben("raton move", to="8 1 7 2")
    await ana("house grant", player=ben, amount="1", reason="for Ben")
    await club.elsewhere(ben)("chips daily")
    await ben.actor.user.slash("raton start")
    await ben.press(await ben("privacy forget"), "Cancel")
    assert await ben.chips() == 901
    await forget(ben)
    assert "The mouse wins" in club.general.last_message.embeds[0].description
    assert "Ben" not in club.general.last_message.embeds[0].description
    assert await ana.chips() == 1100
    stored = repr(await everything(club.host.db))
    assert not any(trace in stored for trace in ("Ben", str(ben.id), str(ben.actor.user.dm_channel.id)))
    assert "2." not in await ana("chips top")


async def test_erasure_brings_no_new_chips_and_ends_no_break(club, ana, ben):
    await ben("chips daily")
    await ben("chips break", hours=48)
    for _ in range(2):
        await forget(ben)
        assert "0 chips" in await ben("chips balance")
        assert (await ben("chips daily")).refuses("had today's")
        assert (await ben("acey deal")).refuses("on a break")
    await forget(ben)
    await housekeeping(club, ERASURE_KEPT // DAY + 1)
    assert "1,000 chips" in await ben("chips balance")


async def test_a_servers_data_goes_thirty_days_after_it_removes_the_bot_but_not_after_an_outage(club, ana):
    leaver = club.elsewhere(ana)
    for member in (ana, leaver):
        await member("reddog bet", amount="10")
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    club.env.backend.remove_guild(leaver.actor.guild.id)
    await club.env.settle()
    await housekeeping(club, 29)
    assert await leaver.stored()
    await housekeeping(club, 2)
    assert str(leaver.actor.guild.id) not in repr(await everything(club.host.db))
    assert await ana.stored()
