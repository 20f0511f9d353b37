"""Nights, rankings, profiles and the admins' books, as members see them."""

import re

import pytest

from bot.chat.commands.rankings import sparkline
from bot.store.change import Change
from bot.store.rows import TitleRow
from tests.support.raton import play_until_it_counts


@pytest.fixture
def beat(club):
    async def beat(winner, loser, **options):
        await loser.press(await winner("raton challenge", opponent=loser, **options), "Accept")
        await play_until_it_counts(winner, loser)
        return await loser("raton resign")

    return beat


async def test_a_night_ends_by_itself_after_a_restart_and_is_remembered(club, beat, ana, ben, cy):
    assert (await ben("night standings")).refuses("no game night yet")
    assert (await ben("night start")).refuses("Manage Server")
    assert (await ana("night start", prize="half")).refuses("not a share")
    assert (await ana("night end")).refuses("No game night is under way")
    begun = await ana("night start", prize="1k")
    assert f"It ends <t:{club.clock.now + 3 * 3600}:R>.\nPrize: 1,000 chips" in begun
    assert (await ana("night start")).refuses("is under way")
    assert (await ben("night end")).refuses("Manage Server")
    await beat(ben, ana, stake="50")
    seen = await cy.press(begun, "Standings")
    assert seen.private
    assert "1. Ben · 1 pt · +50\n2. Ana · 0 pts · −50\nCy has no place here yet." in seen

    club.clock.now += 3 * 3600
    await club.restart()
    await club.wait(120)
    await club.wait(120)
    [podium] = [each for each in club.shown() if "podium" in each]
    assert "🥇 Ben · 1 pt · +50\n\nThe winner takes 1,000 chips." in podium
    assert await ben.chips() == 2050
    assert "It ended" in await cy("night standings")

    season = await ana.press(await ana("house season"), "Start season 2")
    assert "Champions of season 1\n🥇 Ben · +50" in season
    assert re.search(r"Season 1 · Ben · \+50 .*\n.* Night 1 · Ben · 1 pt", (await cy("night winners")).text)
    profile = await cy("profile", player=ben)
    assert "🏆 1 night · 1 season\nBest win: 50 at Mouse and Cats" in profile
    assert "Mouse and Cats · +50\n↳ won 1 of 1 · rated 1,087" in profile


async def test_the_rankings_escape_names_and_speak_spanish(club, beat, ana, ben):
    assert "Nobody has played yet" in await ana("top")
    assert "No finished games yet" in await ana("profile")
    assert (await ana("profile", player=ben)).refuses("has not played")
    assert (await ana("top", game="ludo")).refuses("Choose one of these games")
    assert await ana.suggestions("top", "game", "rat") == ["raton"]
    await beat(club.member("*x* @everyone and more"), ana, stake="5")
    await ben("raton start")
    await ben("raton resign")
    assert "1 against the computer" in await ben("profile")
    top = await ben("top", game="raton", period="all")
    assert "1\\. **\\*x\\* @\u200beveryo…** · +5 · 1 win\n2\\. **Ana** · −5\n**Ben** has no place" in top.raw
    assert "1,087 (1 won, 0 lost)" in await ben.press(top, "Ratings")
    club.server_locale = "es-ES"
    assert "Ganado jugando · esta semana" in await ben("top")


async def test_an_admin_sees_the_table_or_the_admin_behind_each_line(club, ana, ben, cy):
    await ben("raton challenge", opponent=cy, stake="10")
    [table] = await club.open_tables()
    await ana("house close")
    for _ in range(8):
        await ana("house grant", player=ben, amount="5", reason="*quiz*")
    ledger = await ana("house history", player=ben)
    where = f"↳ Table `{table.id}` · <#{club.general.id}>"
    assert ledger.private
    assert re.search(r"\+5 → 1,040 · Granted by an admin \(\\\*quiz\\\*\) .*\n↳ By Ana", ledger.text)
    assert re.search(f"table closed .*\n{where} · By Ana\n−10 → 990 .*\n{where}$", ledger.text)
    assert "+1,000 → 1,000 · Starting chips" in await ana.press(ledger, "Older")
    assert "Ana" not in await ben("chips history")
    stats = await ana("house stats")
    assert "Starting chips · 3,000\nGranted by an admin · 40\n\nWallets and tables hold 3,040 chips." in stats
    ledger = await ana("house history", player=ben)
    club.env.backend.remove_member_role(club.guild.id, ana.id, club.guild.roles["managers"].id)
    assert (await ana.press(ledger, "Older")).refuses("Manage Server")
    assert (await ana.press(stats, "Who did what")).refuses("Manage Server")


async def test_every_admin_action_is_in_the_log(club, ana, ben):
    await ana("house channels", change="add")
    await ana("house bets", smallest="2", largest="0")
    await ana("house chips", starting="500", daily="0")
    await ana("house gifts", switch="off")
    await ana("house betting", switch="off")
    await ana("house clock", game="raton", seconds=20)
    await ana("house language", language="english")
    await ana("house grant", player=ben, amount="5", reason="quiz")
    await ana("house take", player=ben, amount="1", reason="quiz")
    await ben("raton start")
    await ana("house close")
    await ana("night start", hours=1, prize="7")
    await ana("night end")
    await ana.press(await ana("house season"), "Start season 2")
    log = await ana.press(await ana("house show"), "Who did what")
    lines = [*log.text.splitlines()[1:], *(await ana.press(log, "Older")).text.splitlines()[1:]]
    assert [line.partition(" · <t")[0].removeprefix("Ana ") for line in reversed(lines)] == [
        f"set channels: <#{club.general.id}>",
        "set smallest bet: 2; largest bet: no limit",
        "set starting chips: 500; daily chips: 0",
        "set gifts: off",
        "set betting: off",
        "set turn clocks: Mouse and Cats 20 s",
        "set language: English",
        "granted Ben 5 chips",
        "took 1 chip from Ben",
        f"closed tables in <#{club.general.id}> (1)",
        "started night 1 (prize: 7)",
        "ended night 1",
        "started season 2",
    ]


def test_a_chart_spans_its_own_range():
    assert sparkline([1000, 1010, 1070, 1040]) == "▁▂█▅"
    assert sparkline([5, 5]) == "▅▅"


async def test_the_winners_of_long_ago_are_a_page_away(club, ana):
    await ana("chips balance")
    player = await ana.stored()
    titles = [TitleRow(player.server_id, "night", number, player.id, 2, 0, number) for number in range(1, 12)]
    await club.host.db.commit(Change(0, added=titles))
    older = await ana.press(await ana("night winners"), "Older")
    assert older.text.splitlines()[1:] == ["🌙 Night 1 · Ana · 2 pts · <t:1:d>"]
    assert "Night 11" in await ana.press(older, "Newer")


async def test_the_figures_say_how_often_each_game_was_played_and_by_how_many(club, beat, ana, ben, cy):
    await beat(ben, cy)
    club.clock.now += 8 * 86400
    await beat(ben, ana)
    stats = await ana("house stats")
    assert "Mouse and Cats\nThis week: 1 play, 2 people\nEver: 2 plays, 3 people" in stats


async def test_a_profile_calls_no_short_game_a_hand(club, ana, ben):
    await ben.press(await ana("four challenge"), "Accept")
    await ana("four drop", column=1)
    await ben("four drop", column=2)
    await ben("four resign")
    assert "1 that did not count" in await ben("profile")
