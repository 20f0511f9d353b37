import pytest

from tests.support.desk import everything
from tests.support.raton import play_until_it_counts

EVERY_COMMAND = {
    "game": {"game": "chess", "switch": "off"},
    "timezone": {"zone": "Madrid"},
    "unseat": {},
    "test": {},
    "show": {},
    "channels": {"change": "add"},
    "bets": {"smallest": "5"},
    "chips": {"daily": "5"},
    "gifts": {"switch": "off"},
    "betting": {"switch": "off"},
    "clock": {"game": "acey", "seconds": 30},
    "language": {"language": "spanish"},
    "close": {},
    "grant": {"amount": "5", "reason": "why not"},
    "take": {"amount": "5", "reason": "why not"},
    "season": {},
    "history": {},
    "stats": {},
}


async def test_manage_server_is_checked_even_when_the_command_is_opened_to_all(club, ana, ben):
    house = club.env.bot.tree.get_command("house")
    assert {each.name for each in house.commands} == set(EVERY_COMMAND)
    assert "house show" not in ben.actor.available_commands(club.general)
    club.guild.set_command_permissions(club.env.bot._composer.command_ids["house show"], {ben.actor: True})
    confirmation = await ana("house season")
    club.env.backend.remove_member_role(club.guild.id, ana.id, club.guild.roles["managers"].id)
    before = await everything(club.host.db)
    for name, options in EVERY_COMMAND.items():
        player = {"player": ben} if "reason" in options or name in ("history", "unseat") else {}
        assert (await ben(f"house {name}", **options, **player)).refuses("Manage Server")
    assert (await ana.press(confirmation, "Start season 2")).refuses("Manage Server")
    assert await everything(club.host.db) == before


async def test_allowed_channels_cover_their_threads_and_forum_posts(club, ana, ben):
    games, forum = club.guild.create_text_channel("games"), club.guild.create_forum_channel("forum")
    await ben("raton move", to="2 3")
    await ana("house channels", change="add", channel=games)
    assert (await ana("house channels", change="remove", channel=games)).refuses("only allowed channel")
    await ana.at(club.thread(forum))("house channels", change="add")
    for allowed in (games, club.thread(games), club.thread(forum)):
        assert "% chance" in await ben.at(allowed)("acey deal")
    for barred in (club.general, club.thread(club.general)):
        assert (await ben.at(barred)("acey deal")).refuses(f"<#{games.id}> <#{forum.id}>")
    assert (await ben("chips top")).refuses("games are played in")
    assert "2 3 → 3 4" in await ben("raton move", to="3 4")
    assert (await ana("house channels", change="remove")).refuses("not on the list")
    await ana("house channels", change="everywhere")
    assert "% chance" in await ben("acey deal")


@pytest.mark.parametrize(
    ("opening", "options", "join", "leave"),
    [
        ("eights open", {"ante": "200"}, "Join", "eights leave"),
        ("holdem open", {"chips": "200"}, "Join", "holdem leave"),
        ("raton challenge", {"stake": "200"}, "Accept", "raton resign"),
    ],
    ids=["a lobby", "a cash table", "a challenge"],
)
async def test_a_table_waiting_in_a_channel_that_is_barred_since_can_be_left_but_not_joined(
    club, ana, ben, cy, opening, options, join, leave
):
    await ben(opening, **options)
    table = club.table()
    await ana("house channels", change="add", channel=club.guild.create_text_channel("games"))
    assert (await cy.press(table, join)).refuses("games are played in")
    assert await ben.chips() == 800
    await ben(leave)
    assert (await ben.chips(), await club.open_tables()) == (1000, [])


async def test_a_barred_channel_has_no_gifts_rankings_or_nights_but_help_and_ones_own_wallet(club, ana, ben):
    await ana("house channels", change="add", channel=club.guild.create_text_channel("games"))
    assert (await ana("chips give", player=ben, amount="1")).refuses("games are played in")
    for command in ("top", "raton top", "profile", "night start", "night standings", "night winners"):
        assert (await ana(command)).refuses("games are played in"), command
    assert "Chips and more" in (await ben("help")).buttons
    assert "You have 1,000" in await ben("chips balance")
    assert "You now have 1,200" in await ben("chips daily")
    assert "Starting chips" in await ben("chips history")
    assert "on a break" in await ben("chips break", hours=1)


async def test_bet_limits_bind_bets_antes_and_stakes_but_not_a_hand_in_play(ana, ben, stack):
    stack("6d Js 2c")
    await ben("acey deal")
    assert "from 20 to 60" in await ana("house bets", smallest="20", largest="60")
    assert "loses 100" in await ben("acey bet", amount="100")
    assert (await ben("acey bet", amount="19")).refuses("smallest bet here is 20")
    assert (await ben("acey pot", ante="61")).refuses("largest bet here is 60")
    assert (await ben("raton challenge", opponent=ana, stake="61")).refuses("largest bet")
    assert list((await ben("acey deal")).buttons)[2:5] == ["Bet 20", "Bet 60", "Other…"]
    assert (await ana("house bets", smallest="61")).refuses("cannot be above")
    assert (await ana("house bets", smallest="half")).refuses("needs a number")
    assert "to no limit" in await ana("house bets", largest="0")


async def test_starting_and_daily_chips(ana, ben):
    await ana("house chips", starting="50", daily="0")
    assert "50 chips" in await ben("chips balance")
    assert (await ben("chips daily")).refuses("no daily chips")


async def test_gifts_off_also_stops_stakes_and_pot_tables(club, ana, ben, cy):
    lobby = await cy.press(await ben("acey pot"), "Join")
    await ana("house gifts", switch="off")
    for refusal in (
        await ben("chips give", player=cy, amount="1"),
        await ben("raton challenge", opponent=cy, stake="1"),
        await ben.press(lobby, "Start"),
        await ana.press(lobby, "Join"),
    ):
        assert refusal.refuses("Gifts are switched off")
    await club.wait(120)
    assert (await ben("acey pot")).refuses("Gifts are switched off")
    assert "% chance" in await ben("acey deal")
    assert not (await ben("raton challenge", opponent=cy)).private


async def test_betting_off_lets_a_hand_finish_and_keeps_mouse_and_cats(ana, ben, stack):
    stack("2c Kd 5h")
    hand = await ben("reddog bet", amount="10")
    await ana("house betting", switch="off")
    assert "wins 20" in await ben.press(hand, "Raise 10 chips")
    for command in ("reddog bet", "acey bet"):
        assert (await ben(command, amount="1")).refuses("Betting is switched off")
    assert (await ben("acey deal")).refuses("Betting is switched off")
    assert not (await ben("raton start")).private


async def test_a_new_clock_applies_from_the_next_game(club, ana, ben):
    async def seconds_for_a_turn():
        await ana("raton move", to="2 3")
        return (await club.open_tables())[0].deadline - club.clock.now

    await ben.press(await ana("raton challenge", opponent=ben), "Accept")
    assert await ana.suggestions("house clock", "game", "ra") == ["raton", "eights", "four", "generala"]
    assert (await ana("house clock", game="ludo", seconds=30)).refuses("`raton`")
    assert "Mouse and Cats 30 s" in await ana("house clock", game="raton", seconds=30)
    assert await seconds_for_a_turn() == 180
    await ben("raton resign")
    await ben.press(await ana.press(club.table(), "Rematch"), "Decline")
    await ben.press(await ana("raton challenge", opponent=ben), "Accept")
    assert await seconds_for_a_turn() == 30


async def test_closing_pays_out_the_escrow_and_reveals_the_deck(club, ana, ben, cy, stack):
    await ben.press(await cy("raton challenge", opponent=ben, stake="100"), "Accept · 100 chips")
    await ben("acey pot")
    await cy("acey join")
    stack("3c 9d Kh")
    await ben("acey deal")
    turn = await ben("acey bet", amount="5")
    assert "One table was closed in this channel, and 25 chips paid out" in await ana(
        "house close", game="acey"
    )
    assert (await ben.chips(), await cy.chips()) == (898, 902)
    assert (await cy.press(turn, "Pass")).refuses("has closed")
    assert "✅" in await cy("acey verify")
    await ana("house close")
    assert (await ben.chips(), await cy.chips()) == (998, 1002)
    assert (await ana("house close")).refuses("no such open table")


async def test_taking_more_than_a_player_has_is_refused(ana, ben):
    assert (await ana("house take", player=ben, amount="1001", reason="x")).refuses("only 1,000")


async def test_a_new_season_closes_tables_resets_wallets_and_keeps_breaks(club, ana, ben, cy):
    await ben("acey pot", ante="500")
    await ana("chips give", player=cy, amount="all")
    await cy("chips break", hours=5)
    assert "Nothing was changed" in await ana.press(await ana("house season"), "Cancel")
    confirmation = await ana("house season")
    assert await cy.chips() == 2000
    assert "Season 2" in await ana.press(confirmation, "Start season 2")
    assert (await ana.press(confirmation, "Start season 2")).refuses("already been started")
    assert [await each.chips() for each in (ana, ben, cy)] == [1000] * 3
    assert await club.open_tables() == []
    assert (await cy("acey deal")).refuses("on a break")


async def test_a_category_allows_its_channels_and_their_threads(club, ana, ben):
    category = club.guild.create_category("games")
    inside = club.guild.create_text_channel("cards", category=category)
    await ana("house channels", change="add", channel=category)
    for allowed in (inside, club.thread(inside)):
        assert "% chance" in await ben.at(allowed)("acey deal")
    assert (await ben("acey deal")).refuses(f"<#{category.id}>")


async def test_house_is_not_offered_in_a_direct_message(club):
    tree = club.env.bot.tree
    assert tree.get_command("house").to_dict(tree)["contexts"] == [0]
    assert tree.get_command("chips").to_dict(tree)["contexts"] == [0, 1]


@pytest.mark.parametrize("typed", ["max", "all", "100%"])
async def test_all_is_the_most_that_may_be_bet(club, ana, ben, cy, stack, typed):
    await ana("house bets", largest="100")
    stack("6d Js 2c")
    await ben("acey deal")
    await ben("acey bet", amount=typed)
    stack("2c Kd")
    await ben("reddog bet", amount=typed)
    await ben("raton challenge", opponent=cy, stake=typed)
    await ben("acey pot", ante=typed)
    await cy("raton challenge", opponent=ben, stake=typed)
    assert (await ben.chips(), await cy.chips()) == (600, 900)


async def test_admins_can_act_on_a_leavers_wallet_and_take_them_off_the_rankings(club, ana, ben, cy):
    await ben.press(await cy("raton challenge", opponent=ben), "Accept")
    await play_until_it_counts(cy, ben)
    await cy("raton resign")
    leaver = ben.actor.user
    club.guild.remove_member(leaver)
    assert "They now have 6,000" in await ana("house grant", player=leaver, amount="5k", reason="owed")
    assert "1. Ben" in await ana("chips top")
    for amount in ("1", "all", "all"):
        assert "off its rankings" in await ana("house take", player=leaver, amount=amount, reason="banned")
        assert "Ben" not in (await ana("chips top")).text + (await ana("raton top")).text
    assert await ben.chips() == 0
    assert (await ana("chips give", player=leaver, amount="1")).refuses("not in this server")
    stranger = club.env.create_user("Di")
    assert (await ana("house grant", player=stranger, amount="1", reason="x")).refuses("not in this server")
    ben.actor = club.guild.add_member(leaver)
    assert "1. Ben" in await ben("raton top")
