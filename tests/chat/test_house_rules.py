"""Who may play what: by game, channel and role, and by the bot's host."""

from dataclasses import replace

import pytest
from discord import app_commands

from bot import serve
from bot.config import Config
from bot.host.core import Croupier
from tests.support.club import new_bot

NO_BETS = {"Chess", "Crazy Eights", "Four in a Row", "Generala", "Mouse and Cats", "Werewolf"}


async def offered(member):
    return set((await member("help")).buttons) - {"Chips and more"}


@pytest.fixture
def minors(club, ben):
    role = club.guild.create_role("minors")
    club.env.backend.add_member_role(club.guild.id, ben.id, role.id)
    return role


async def test_a_game_that_is_off_refuses_commands_old_buttons_rematches_and_tournaments(club, ana, ben):
    page = await ben.press(await ben("help"), "Four in a Row")
    await ben("four start")
    ended = await ben("four resign")
    challenge = await ana("four challenge")
    await ana("house game", game="Cuatro en raya", switch="off")
    for attempt in (
        ben("four start"),
        ben.press(page, next(iter(page.buttons))),
        ben.press(ended, next(iter(ended.buttons))),
        ben.press(challenge, "Accept"),
        ben("tournament open", game="four"),
    ):
        assert (await attempt).refuses("switched that game off")
    assert "Four in a Row" not in await offered(ben)
    assert "Four in a Row, everywhere" in await ana("house show")
    assert (await ana("house game", game="four", switch="on", channel=club.general)).refuses("whole server")
    await ana("house game", game="four", switch="on")
    assert not (await ben("four start")).private


async def test_a_game_that_is_off_in_a_channel_is_off_in_its_threads_and_a_game_in_play_finishes(
    club, ana, ben
):
    lounge = club.guild.create_text_channel("lounge")
    await ben("four start")
    assert f"Four in a Row, in {club.general.mention}" in await ana(
        "house game", game="four", switch="off", channel=club.general
    )
    assert not (await ben("four drop", column=1)).private
    assert (await ben.at(club.thread(club.general))("four start")).refuses("switched that game off")
    assert "Four in a Row" in await offered(ben.at(lounge))
    assert not (await ben.at(lounge)("four start")).private


async def test_a_game_that_is_off_everywhere_stays_off_when_a_channel_is_deleted(club, ana, ben):
    lounge = club.guild.create_text_channel("lounge")
    await ana("house game", game="four", switch="off")
    club.env.backend.delete_channel(lounge.id)
    await club.env.settle()
    assert (await ben("four start")).refuses("switched that game off")


async def test_betting_off_in_a_channel_leaves_the_others_and_games_without_chips(club, ana, ben):
    lounge = club.guild.create_text_channel("lounge")
    hand = await ben("acey deal")
    assert f"Off in {club.general.mention}" in await ana("house betting", switch="off", channel=club.general)
    thread = ben.at(club.thread(club.general))
    for attempt in (
        thread("reddog bet", amount="5"),
        ben("four challenge", stake="5"),
        ben("tournament open", game="four", entry="5"),
    ):
        assert (await attempt).refuses("Betting is switched off")
    await ben.press(hand, "Pass")
    assert (await ben("acey bet", amount="5")).refuses("Betting is switched off")
    assert await offered(ben) == NO_BETS | {"Texas Hold'em"}  # which can be played against computers
    assert len(await offered(ben.at(lounge))) == 10
    assert not (await ben.at(lounge)("reddog bet", amount="5")).private


@pytest.mark.parametrize("switch", ["off", "only"])
async def test_a_role_is_kept_from_every_kind_of_bet(club, ana, ben, cy, minors, switch):
    barred, allowed = (ben, cy) if switch == "off" else (cy, ben)
    await allowed("eights open", ante="5")
    lobby, challenge = club.table(), await allowed("four challenge", stake="5")
    await allowed("tournament open", game="chess", entry="5")
    assert minors.mention in await ana("house betting", switch=switch, role=minors)
    for attempt in (
        barred("blackjack bet", amount="5"),
        barred.press(lobby, "Join"),
        barred.press(challenge, "Accept"),
        barred("holdem open", chips="200"),
        barred("tournament join"),
    ):
        assert (await attempt).refuses("keep your roles from betting")
    assert await offered(barred) == NO_BETS | {"Texas Hold'em"}
    assert not (await barred("generala open")).private
    assert not (await allowed("reddog bet", amount="5")).private
    await ana("house betting", switch="on", role=minors)
    assert not (await barred("reddog bet", amount="5")).private


async def test_a_role_that_is_kept_from_betting_may_enter_a_free_tournament(ana, ben, minors):
    await ana("house betting", switch="off", role=minors)
    await ana("tournament open", game="four")
    await ben("tournament join")
    assert (await ben("tournament join")).refuses("already")


async def test_the_most_restrictive_rule_wins_and_everyone_lifts_those_for_roles(club, ana, ben, minors):
    adults = club.guild.create_role("adults")
    club.env.backend.add_member_role(club.guild.id, ben.id, adults.id)
    await ana("house betting", switch="only", role=adults)
    await ana("house betting", switch="off", role=minors)
    assert (await ben("reddog bet", amount="5")).refuses("keep your roles")
    assert (await ana("house betting", switch="only")).refuses("needs the `role`")
    assert (await ana("house betting", switch="off", role=minors, channel=club.general)).refuses("not both")
    assert "↳" not in await ana("house betting", switch="on", role=club.guild.default_role)
    assert f"no betting for: {minors.mention}" in await ana.press(await ana("house show"), "Who did what")


async def test_the_smallest_and_the_largest_bet_may_be_the_same(ana, ben):
    await ana("house bets", smallest="50", largest="50")
    assert (await ben("reddog bet", amount="49")).refuses("smallest bet here is 50")
    assert (await ben("reddog bet", amount="51")).refuses("largest bet here is 50")
    assert not (await ben("reddog bet", amount="50")).private


async def cash_table_in_a_hand(club):
    await club.ana("holdem open", chips="200")
    for member in (club.ben, club.cy):
        await member("holdem join", chips="200")
    await club.ana("holdem deal")


async def fold_round(club):
    for member in (club.ana, club.ben, club.cy) * 2:
        await member("holdem fold")


async def test_a_cash_table_finishes_its_hand_and_then_deals_no_more_to_whoever_is_barred(
    club, ana, ben, minors
):
    await cash_table_in_a_hand(club)
    await ana("house betting", switch="off", role=minors)
    assert (await ben("holdem topup", chips="20")).refuses("keep your roles")
    await fold_round(club)
    await club.wait(10)
    assert "Ben cannot play for chips now, and gets up." in club.table()
    assert await ben.chips() >= 990
    assert len(await club.open_tables()) == 1


@pytest.mark.parametrize(("command", "options"), [("house betting", {}), ("house game", {"game": "holdem"})])
async def test_a_cash_table_in_a_thread_closes_after_its_hand_once_its_channel_is_off(club, command, options):
    thread = club.thread(club.general)
    members = club.ana, club.ben, club.cy = [each.at(thread) for each in (club.ana, club.ben, club.cy)]
    await cash_table_in_a_hand(club)
    await club.ana(command, switch="off", channel=club.general, **options)
    await club.wait(60)
    assert len(await club.open_tables()) == 1
    await fold_round(club)
    await club.wait(10)
    assert (await club.open_tables(), sum([await each.chips() for each in members])) == ([], 3000)


async def test_the_settings_fit_a_message_with_every_list_full(club, ana):
    channels = [club.guild.create_text_channel(f"room-{number}") for number in range(26)]
    for channel in channels:
        last = await ana("house betting", switch="off", channel=channel)
    assert last.refuses("25 at most")
    for game in club.host.games:
        for channel in channels[:6]:
            shown = await ana("house game", game=game, switch="off", channel=channel)
    assert len(shown.raw) < 3000
    assert "and 21 more" in shown
    whole = await ana.choose(shown, "Channels with no betting")
    assert [each.mention in whole for each in channels] == [True] * 25 + [False]


async def test_with_betting_off_in_the_bot_no_game_option_or_setting_brings_it_back(
    club, ana, ben, database_url
):
    challenge = await ben("four challenge", stake="5")
    await ben("blackjack bet", amount="50")
    config = Config.model_validate({"TAPETE_BETTING": " OFF", "TAPETE_DATABASE_URL": database_url})
    async with serve.hosting(config, club.clock, Croupier()) as hosted:
        host = replace(club.host, games=hosted.games, allows_betting=hosted.allows_betting)
    await club.env.restart_bot(new_bot(host))
    commands = [each for each in club.env.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    assert {"stake", "ante", "entry"}.isdisjoint(
        option.display_name for each in commands for option in each.parameters
    )
    assert await offered(ben) == NO_BETS
    assert (await ana.press(challenge, "Accept")).refuses("Betting is switched off")
    assert (await ana("house betting", switch="on")).refuses("in every server")
    assert "Betting: off" in await ana("house show")
    await club.wait(300)
    assert await ben.chips() == 1000


async def test_an_admin_unseats_a_player_as_if_they_had_left_and_it_is_logged(club, ana, ben, cy):
    lounge = club.guild.create_text_channel("lounge")
    assert (await ana("house unseat", player=ben)).refuses("no seat in this server")
    await cy("eights open", ante="50")
    await ben("eights join")
    await ben.at(lounge)("four start")
    assert "has been removed" in await ana("house unseat", player=ben)
    assert ("Ben" in club.table(), await ben.chips()) == (False, 1000)
    assert (await ana("house unseat", player=ben)).refuses(lounge.mention)
    assert "Ana removed Ben from play" in await ana.press(await ana("house show"), "Who did what")


@pytest.mark.parametrize("game", ["generala", "eights"])
async def test_whoever_opened_a_lobby_can_remove_somebody_who_then_stays_out_of_it(club, ana, ben, cy, game):
    assert "Remove…" not in (await ben(f"{game} open", ante="50")).buttons
    await cy(f"{game} join")
    lobby = await ben("eights hand") if game == "eights" else club.table()
    if game == "eights":
        assert "Remove…" not in {*club.table().buttons, *(await cy("eights hand")).buttons}
    else:
        assert (await cy.press(lobby, "Remove…")).refuses("Only Ben")
    people, again = await ben.press(lobby, "Remove…"), await ben.press(lobby, "Remove…")
    assert list(people.buttons) == ["Cy"]
    assert "Cy has been removed" in await ben.press(people, "Cy")
    assert ("Cy" in club.table(), await cy.chips()) == (False, 1000)
    assert (await cy(f"{game} join")).refuses("removed you")
    await ana(f"{game} join")
    await ben(f"{game} deal")
    assert (await ben.press(again, "Cy")).refuses("has started")


async def test_no_rule_for_a_role_lets_anybody_else_bet(club, ana, cy, minors):
    await ana("house betting", switch="only", role=minors)
    await ana("house betting", switch="off", role=minors)
    assert (await cy("reddog bet", amount="5")).refuses("keep your roles")
    await ana("house betting", switch="off")
    await ana("house betting", switch="on", role=club.guild.default_role)
    assert (await cy("reddog bet", amount="5")).refuses("Betting is switched off")


async def test_whoever_is_barred_opens_no_paid_tournament_and_is_told_of_an_entry_returned(
    club, ana, ben, cy, minors
):
    await cy("tournament open", game="four", entry="5")
    for member in (ana, ben, cy):
        await member("tournament join")
    await ana("house betting", switch="off", role=minors)
    begun = await cy("tournament start")
    assert "with 2 players" in begun
    assert "One entrant could no longer play for chips" in begun
    assert "you have your entry back" in await ben("tournament standings")
    assert "Ben" not in await cy("tournament standings")
    lounge = club.guild.create_text_channel("lounge")
    assert (await ben.at(lounge)("tournament open", game="four", entry="5")).refuses("role")
