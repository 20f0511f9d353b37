import pytest

from tests.support.club import FAIR


@pytest.fixture
def start(ana, ben, stack):
    """Ana and Ben, in that order, at a pot of 200."""

    async def start(cards, *others, rounds=5, ante="100"):
        lobby = await ana("acey pot", ante=ante, rounds=rounds)
        for member in (ben, *others):
            lobby = await member.press(lobby, "Join")
        stack(cards)
        return await ana.press(lobby, "Start")

    return start


async def test_a_turn_shows_the_pot_the_seats_the_chance_and_the_worst_case(start):
    turn = await start("3c 9d")
    assert "Pot 200 · 40% to win · post ×2" in turn
    assert "▶️ Ana · 60 s a turn\nBen has 900" in turn
    assert list(turn.buttons) == ["Pass", "How to play", "Bet 100", "Bet 200", "Other…", FAIR]


async def test_the_chance_counts_only_cards_still_unseen(start, ana):
    """Three fives are left among 47 cards. A whole deck would give 8%."""
    await start("4c 6c 5c 4d 6d")
    assert "· 6% to win" in await ana("acey bet", amount="1")


@pytest.mark.parametrize(
    ("cards", "calls", "gain"),
    [
        ("3c 9d 5h", [], 10),
        ("3c 9d Kh", [], -10),
        ("3c 9d 9h", [], -20),
        ("3c 9d Ah", [], -10),
        ("3c Ad Kh", [], 10),
        ("3c Ad Ah", [], -20),
        ("Ac 9d 2h", ["low"], 10),
        ("Ac 9d 2h", ["high"], -10),
        ("Ac 9d Kh", ["high"], 10),
        ("Ac 9d Ah", ["low"], -20),
        ("7c 7d 8h", ["higher"], 10),
        ("7c 7d Ah", ["lower"], -10),
        ("7c 7d 7h", ["lower"], -30),
        ("Ac Ad 2h", ["low", "lower"], 10),
        ("Ac Ad Ah", ["low", "lower"], -30),
    ],
)
async def test_what_a_bet_of_ten_pays(start, ana, cards, calls, gain):
    await start(f"{cards} 2s 10s")
    for call in calls:
        await ana("acey call", choice=call)
    turn = await ana("acey bet", amount="10")
    assert await ana.chips() == 900 + gain
    assert f"Pot {200 - gain} " in turn


async def test_an_ace_is_called_before_the_second_card_shows(start, ana):
    turn = await start("Ac 9d")
    assert "9♦" not in turn
    assert (await ana("acey bet", amount="1")).refuses("call your ace")
    assert (await ana("acey call", choice="higher")).refuses("call your ace")
    assert "9♦" in await ana.press(turn, "Ace low")
    assert (await ana("acey call", choice="high")).refuses("nothing to call")


async def test_a_pair_shows_both_chances(start, ana):
    turn = await start("4c 4d")
    assert "Higher 80%" in turn
    assert "Lower 16%" in turn
    assert (await ana("acey bet", amount="1")).refuses("on your pair")


async def test_neighbours_end_the_turn_and_the_next_player_is_awaited(club, start, ben):
    turn = await start("7c 8d 2c Kd")
    assert "Ana: no gap in `7♣` `8♦`" in turn
    assert "▶️ Ben" in turn
    [call] = await club.wait(15)
    assert call.content == f"<@{ben.id}>, your turn. 45 s left."
    [posted] = [each for each in club.env.http_requests if each.path.endswith("/messages")]
    assert posted.json["allowed_mentions"]["users"] == [str(ben.id)]


async def test_a_button_that_passes_the_turn_edits_the_table_and_pings_nobody(start, ana):
    turn = await start("3c 9d 2c Kd")
    following = await ana.press(turn, "Pass")
    assert "▶️ Ben" in following
    assert (following.message.id, following.content) == (turn.message.id, "")


async def test_a_bet_must_fit_the_pot_and_cover_its_worst_case(start, ana, ben):
    await start("3c 9d Kh", ante="400")
    assert (await ben("acey bet", amount="1")).refuses("Ana's turn")
    assert (await ana("acey bet", amount="801")).refuses("at most 300")
    assert (await ana("acey bet", amount="301")).refuses("could cost 602")
    await ana("acey bet", amount="all")
    assert await ana.chips() == 300


async def test_an_empty_pot_is_anted_again_and_who_cannot_ante_leaves(start, ana, ben, cy):
    await start("2c Kd 7h 3c 9d", cy)
    await cy("chips give", player=ben, amount="801")
    turn = await ana("acey bet", amount="all")
    assert "everyone antes 100 again" in turn
    assert "Cy cannot ante" in turn
    assert "Pot 200 " in turn
    assert [await each.chips() for each in (ana, ben, cy)] == [1100, 1601, 99]


async def test_after_the_last_round_the_pot_is_shared_with_odd_chips_by_seat_order(club, start, ana, ben, cy):
    await start("3c 9d Kh 3d 9h 3h 9s", cy, rounds=1)
    await ana("acey bet", amount="2")
    await ben("acey pass")
    assert "The last of the pot is shared: 302." in await cy("acey pass")
    assert await club.open_tables() == []
    assert [await each.chips() for each in (ana, ben, cy)] == [999, 1001, 1000]
    assert "% chance" in await cy("acey deal")


async def test_two_time_outs_in_a_row_give_up_the_seat(club, start, ana, ben):
    await start("2c 9c 2d 9d 2h 9h 2s 9s 3c 10c 3d 10d 3h 10h")
    [turn] = await club.wait(60)
    assert "Ana ran out of time and passes" in turn
    await ben("acey pass")
    await ana("acey pass")
    await ben("acey pass")
    await club.wait(60)
    await ben("acey pass")
    [end] = await club.wait(60)
    assert "twice and leaves" in end
    assert (await ana.chips(), await ben.chips()) == (900, 1100)


async def test_a_leaver_forfeits_their_share(club, start, ana, ben, cy):
    await start("3c 9d 3d 9h", cy)
    await ana("acey leave")
    assert "▶️ Ben" in club.table()
    assert "▶️ Ben" in await cy("acey deal")
    await cy("acey leave")
    assert [await each.chips() for each in (ana, ben, cy)] == [900, 1200, 900]


async def test_a_thin_deck_is_reshuffled_and_only_then_revealed(start, ana, ben):
    turn, shown = await start("3c 9d", rounds=20), ""
    while "shuffled anew" not in turn:
        assert (await ana("acey verify")).refuses("no such deck")
        shown = turn.text.split("🔒")[1]
        turn = await (ana if "▶️ Ana" in turn else ben)("acey pass")
    assert f"Deck 2 is in play. The table showed its seal before the deal:\n`{shown}" in await ana.press(
        turn, FAIR
    )
    assert "✅" in await ana("acey verify")


@pytest.mark.parametrize(("bets", "is_reshuffled"), [(0, False), (1, True)], ids=["ten left", "nine left"])
async def test_a_deck_is_reshuffled_below_ten_cards_and_not_at_ten(start, ana, ben, bets, is_reshuffled):
    turns = [f"{low}{suit} {low + 4}{suit}" for suit in "cdhs" for low in (2, 3, 4, 5)]
    turns += [f"10{suit} Q{suit}" for suit in "cdhs"] + ["Jc Kc"]
    turn = await start(" ".join([*turns, "Jd Kd"]), rounds=20)
    for player in (ana, ben) * 10:
        assert "shuffled anew" not in turn
        turn = await player("acey pass")
    turn = await ana("acey bet", amount="1") if bets else await ana("acey pass")
    assert ("shuffled anew" in turn) == is_reshuffled


async def test_the_lobby(club, ana, ben, cy):
    lobby = await ana("acey pot")
    assert all(terms in lobby for terms in ("Joining pays 10 chips", "5 rounds"))
    assert "Start" not in lobby.buttons
    assert (await ana("acey deal")).refuses("at least 2")
    assert (await ben("acey deal")).refuses("Only seated")
    assert (await ana("acey bet", amount="1")).refuses("has not started")
    await ben("acey join")
    await ben.press(lobby, "Leave")
    assert await ben.chips() == 1000
    for number in range(7):
        await club.member(f"guest {number}")("acey join")
    assert (await cy("acey join")).refuses("8 seats are taken")
    [closed] = await club.wait(120)
    assert "any antes went back" in closed
    assert await ana.chips() == 1000


async def test_nobody_joins_after_the_start(start, cy):
    await start("3c 9d")
    assert (await cy("acey join")).refuses("has started")


async def test_a_waiting_ante_yields_to_a_new_break_or_limit(club, ana, ben, cy):
    lobby = await ben.press(await ana("acey pot", ante="100"), "Join")
    await ana("chips break", hours=1)
    assert (await ben.press(lobby, "Start")).refuses("at least 2")
    await cy("acey join")
    await ana("house bets", largest="50")
    assert (await club.member("Di").press(lobby, "Join")).refuses("largest bet")
    assert "Pot 200 " in await ben.press(lobby, "Start")
    assert await ana.chips() == 1000


async def test_a_bet_typed_as_the_clock_ran_out_does_not_land_on_new_cards(club, start, ana):
    await start("2c Kd 7c 8d 4h 6h Qs")
    await club.wait(60)
    late = await ana("acey bet", amount="all")
    assert late.refuses("turn is over")
    assert await ana.chips() == 900
    assert "Ana −1 " in await ana.type_in(club.table(), "Other…", "1")


async def test_the_largest_bet_holds_however_large_the_pot(start, ana):
    await ana("house bets", largest="100")
    turn = await start("3c 9d Kh")
    assert set(turn.buttons) == {"Bet 100", "Other…", "Pass", "How to play", FAIR}
    assert (await ana("acey bet", amount="101")).refuses("at most 100")
    await ana("acey bet", amount="all")
    assert await ana.chips() == 800


async def test_a_player_on_a_break_leaves_instead_of_anteing_again(start, ana, cy):
    await start("2c Kd 7h 3c 9d", cy)
    await cy("chips break", hours=1)
    turn = await ana("acey bet", amount="all")
    assert "Cy cannot ante" in turn
    assert "Pot 200 " in turn
    assert await cy.chips() == 900


async def test_a_bet_between_two_time_outs_keeps_the_seat(club, start, ana, ben):
    await start("2c 9c 2d 9d 2h 9h Kc 2s 9s 3c 10c 3d 10d")
    await club.wait(60)
    turn = await ben("acey pass")
    await ana.press(turn, "Bet 100")
    await ben("acey pass")
    [turn] = await club.wait(60)
    assert "Ana ran out of time and passes" in turn


@pytest.mark.parametrize(("cards", "call"), [("Ah 9h", "high"), ("7h 7s", "higher")])
async def test_a_call_between_two_time_outs_keeps_the_seat(club, start, ana, ben, cards, call):
    await start(f"2c 9c 2d 9d {cards} 3c 10c")
    await club.wait(60)
    await ben("acey pass")
    await ana("acey call", choice=call)
    [turn] = await club.wait(60)
    assert "Ana ran out of time and passes" in turn
