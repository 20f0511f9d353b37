"""One living message for each table: how many are posted, who is pinged, and what is left looking live."""

import pytest

ONWARDS = ("Stand", "Bet ", "Deal")


def live(club):
    return [answer for answer in club.shown() if answer.buttons or "<t:" in answer.raw]


def pings(club):
    """Each user whom a request has allowed to be pinged, in order."""
    bodies = [
        request.json.get("data", request.json)
        for request in club.env.http_requests
        if isinstance(request.json, dict)
    ]
    return [int(user) for body in bodies for user in body.get("allowed_mentions", {}).get("users", ())]


@pytest.fixture
async def pot(ana, ben, stack):
    """It is Ana's turn, and then Ben's."""
    lobby = await ana("acey pot")
    lobby = await ben.press(lobby, "Join")
    stack("2c 9c 2d 9d 2h 9h 2s 9s 3c 10c")
    return await ana.press(lobby, "Start")


async def test_a_pot_game_of_eight_players_and_five_rounds_is_one_message(club, ana):
    people = {"Ana": ana, **{name: club.member(name) for name in "BDEFGHI"}}
    table = await ana("acey pot", rounds=5)
    for member in list(people.values())[1:]:
        table = await member.press(table, "Join")
    table, turns = await ana.press(table, "Start"), 0
    while "▶️" in table:
        to_move = people[table.text.partition("▶️ ")[2].split()[0]]
        table = await to_move.press(table, "Pass")
        turns += 1
    assert turns >= 30
    assert (len(club.shown()), pings(club)) == (1, [])


async def test_a_duel_of_thirteen_moves_is_one_message_and_pings_only_the_challenged(club, ana, ben):
    board = await ben.press(await ana("raton challenge", opponent=ben), "Accept")
    for member in (ana, ben) * 6 + (ana,):
        board = await member.press(board, next(iter(board.buttons)))
        assert not board.private
    assert (len(club.shown()), pings(club)) == (1, [ben.id])


@pytest.mark.parametrize(("game", "start"), [("acey", "deal"), ("reddog", "bet")])
async def test_ten_solo_hands_are_one_message(club, ana, game, start):
    table = await ana(f"{game} {start}", **{"amount": "10"} if start == "bet" else {})
    hands = 0
    while hands < 10:
        table = await ana.press(table, next(each for each in table.buttons if each.startswith(ONWARDS)))
        hands += " has " in table
    assert len(club.shown()) == 1


async def test_a_typed_move_takes_over_and_the_message_before_shrinks_to_a_line(club, pot, ana):
    turn = await ana("acey pass")
    before, after = club.shown()
    assert after.message.id == turn.message.id
    assert (before.message.embeds, before.buttons) == ([], {})
    assert before.raw.startswith("-# Acey-Deucey")
    assert before.raw.endswith(f"/{club.general.id}/{turn.message.id})")


async def test_nine_typed_joins_and_a_leave_post_nothing(club, ana):
    await ana("acey table")
    for number in range(9):
        guest = club.member(f"guest{number}")
        assert (await guest("acey join")).refuses("You have a seat")
    assert (await guest("acey leave")).refuses("You have left")
    [table] = club.shown()
    assert "guest0, guest1, guest2, and 5 more" in table


async def test_joining_a_table_that_has_scrolled_away_posts_it(club, ana, ben):
    await ana("acey table")
    await club.env.advance_time(16 * 60)
    joined = await ben("acey join")
    assert [each.message.id for each in live(club)] == [joined.message.id]
    assert len(club.shown()) == 2


async def test_a_tap_on_join_makes_the_open_table_wait(club, ana, ben):
    hand = await ana.press(await ben.press(await ana("acey table"), "Join"), "Deal")
    assert "Waiting for Ben" in await ana.press(hand, "Pass")
    assert len(club.shown()) == 1


async def test_each_join_extends_a_lobby_and_an_expired_one_stops_looking_live(club, ana, ben):
    await ana("eights open")
    await club.wait(119)
    await ben.press(club.table(), "Join")
    assert await club.wait(119) == []
    [closed] = await club.wait(1)
    assert "The lobby closed" in closed
    assert (len(club.shown()), live(club)) == (1, [])


async def test_a_player_who_has_not_moved_in_fifteen_seconds_is_pinged_once(club, pot, ana, ben):
    assert await club.wait(14) == []
    [call] = await club.wait(1)
    assert call.content == f"<@{ana.id}>, your turn. 45 s left."
    assert [each.message.id for each in live(club)] == [call.message.id] != [pot.message.id]
    await ben.press(call, "🔒 Fair?")
    assert await club.wait(30) == []
    assert pings(club) == [ana.id]
    assert (await ana.press(call, "Pass")).content == ""


async def test_a_move_starts_the_wait_for_the_next_player(club, pot, ana, ben):
    await club.wait(10)
    await ana.press(pot, "Pass")
    assert await club.wait(14) == []
    await club.restart()
    await club.wait(1)
    assert pings(club) == [ben.id]


async def test_a_short_clock_pings_at_its_half(club, ana, ben):
    await ana("house clock", game="raton", seconds=16)
    await ben.press(await ana("raton challenge", opponent=ben), "Accept")
    assert await club.wait(7) == []
    await club.wait(1)
    assert pings(club) == [ben.id, ana.id]


async def test_nobody_is_hurried_against_the_cats_or_urged_to_bet(club, ana, ben):
    await ana("raton start")
    await ben("acey join")
    await ana.press(await ana("acey deal"), "Pass")
    assert await club.wait(19) == []


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_time_out_edits_the_table_in_place(club, pot, restarts):
    if restarts:
        await club.restart()
    [turn] = await club.wait(60)
    assert "Ana ran out of time" in turn
    assert (turn.message.id, len(club.shown()), pings(club)) == (pot.message.id, 1, [])


async def test_a_restart_between_two_taps_leaves_one_live_table(club, pot, ana, ben):
    turn = await ana.press(pot, "Pass")
    await club.restart()
    assert "▶️ Ana" in await ben.press(turn, "Pass")
    await club.restart()
    typed = await ana("acey pass")
    assert [each.message.id for each in live(club)] == [typed.message.id]


@pytest.mark.parametrize("how", ["house close", "house season"])
async def test_a_table_that_the_house_closes_stops_looking_live(club, pot, ana, how):
    await ana("reddog bet", amount="10")
    asked = await ana(how)
    if asked.buttons:
        await ana.press(asked, "Start season 2")
    await club.wait(1)
    assert live(club) == []
    assert [each.raw for each in club.shown()[:2]] == [
        "-# Acey-Deucey · table closed",
        "-# Red Dog · table closed",
    ]


async def test_an_ending_stays_in_the_chat_when_the_rematch_opens(club, ana, ben, stack):
    lobby = await ana("acey pot", ante="20", rounds=1)
    lobby = await ben.press(lobby, "Join")
    stack("2c Kd 7h 3c 9d")
    end = await ben.press(await ana.press(await ana.press(lobby, "Start"), "Bet 20"), "Pass")
    assert "🏆 Ana wins\n\n🥇 Ana +10\n🥈 Ben −10" in end
    rematch = await ben.press(end, "Rematch")
    assert "One round" in rematch
    await ana.press(end, "Rematch")
    ending, lobby = live(club)[0], club.table()
    assert ending.raw == end.raw
    assert all(each in lobby for each in ("20 chips", "🪑 Ben\n🪑 Ana"))
    assert len(club.shown()) == 2
    assert (await ana.press(end, "Deal")).refuses("in use")


async def test_a_second_tap_on_the_same_opening_in_help_joins_the_first(club, ana, ben):
    for member in (ana, ben):
        page = await member.press(await member("help"), "Crazy Eights")
        answer = await member.press(page, "Play with friends")
    assert answer.refuses("You have a seat")
    [lobby] = club.shown()
    assert "🪑 Ana\n🪑 Ben" in lobby


async def test_the_last_few_events_stay_on_the_table_through_later_moves(club, pot, ana, ben):
    for member in (ana, ben, ana, ben):
        pot = await member.press(pot, "Pass")
    assert [line[:3] for line in pot.text.splitlines() if "passes on" in line] == ["Ben", "Ana", "Ben"]
    await club.restart()
    assert (await ana("acey table")).text == pot.text


async def test_a_table_with_one_person_speaks_their_language_unless_the_admins_set_one(club, ana, ben):
    club.locale = "es-ES"
    assert "Abandonar" in (await ana("raton start")).buttons
    await ana("eights open")
    assert "Sentarme" in club.table().buttons
    await ben("eights join")
    assert "Join" in club.table().buttons
    await ana("house language", language="english")
    assert "Resign" in (await ben("raton start")).buttons
