import pytest

from bot.match.context import CEILING

DAY = 86_400
AMOUNTS = {
    "10": 10, " 10 ": 10, "1,000": 1000, "1.000": 1000, "1 000": 1000, "1k": 1000, "2K": 2000, "1,5k": 1500,
    "half": 2000, "mitad": 2000, "all": 4000, "todo": 4000, "50%": 2000, "10 chips": 10, "10 fichas": 10,
}  # fmt: skip
NOT_AMOUNTS = {
    "0": "at least 1", "-10": "at least 1", "NaN": "not an amount", "1,5": "whole numbers",
    "2.5": "whole numbers",
    str(2**63): "too much", "9" * 6000: "too long", "1e3": "not an amount", "150%": "from 1% to 100%",
    "1.500k": "two amounts", "1,000.000": "not an amount", "10²": "not an amount",
}  # fmt: skip
TAKES_AN_AMOUNT = {
    "acey bet": lambda text, other: {"amount": text},
    "acey pot": lambda text, other: {"ante": text},
    "reddog bet": lambda text, other: {"amount": text},
    "raton challenge": lambda text, other: {"opponent": other, "stake": text},
    "chips give": lambda text, other: {"player": other, "amount": text},
    "house take": lambda text, other: {"player": other, "amount": text, "reason": "test"},
    "house grant": lambda text, other: {"player": other, "amount": text, "reason": "test"},
}
# A game's option and the bot's own are read by two paths. The others go the same ways.
COMMANDS = [
    each if each in ("reddog bet", "chips give") else pytest.param(each, marks=pytest.mark.long)
    for each in TAKES_AN_AMOUNT
]


@pytest.mark.parametrize("command", COMMANDS)
async def test_every_command_reads_an_amount_alike(club, ana, ben, stack, command):
    await ana("house chips", starting="4k")
    for number, (text, chips) in enumerate(AMOUNTS.items()):
        payer = club.member(f"payer {number}").at(club.guild.create_text_channel(f"room-{number}"))
        stack("2c 9d Kh")
        if command == "acey bet":
            await payer("acey deal")
        actor, other = (ana, payer) if command.startswith("house") else (payer, ben)
        await actor(command, **TAKES_AN_AMOUNT[command](text, other))
        assert abs(await payer.chips() - 4000) == chips, text


@pytest.mark.parametrize("command", COMMANDS)
async def test_every_command_refuses_what_is_no_amount_and_says_why(club, ana, ben, command):
    for text, cause in NOT_AMOUNTS.items():
        if (command, text) != ("raton challenge", "0"):  # that is a game with no stake
            assert (await ana(command, **TAKES_AN_AMOUNT[command](text, ben))).refuses(cause), text
    assert await ana.stored() is None


async def test_the_balance_adds_up_ones_own_chips_at_every_table(club, ana, ben):
    aside = ana.at(club.guild.create_text_channel("aside"))
    await ana("holdem open", chips="300")
    await ben("holdem join", chips="400")
    await aside("four challenge", stake="25")
    assert "You have 675 chips.\nOn the tables you have 325 chips more." in await ana("chips balance")
    assert "You have 600 chips.\nOn the tables you have 400 chips more." in await ben("chips balance")
    await ben("holdem leave")
    assert (await ben("chips balance")).text == "You have 1,000 chips."


async def test_the_balance_shows_a_break_until_it_ends_and_offers_daily_chips_from_midnight(club, ana):
    midnight = (club.clock.now // DAY + 1) * DAY
    await ana("chips daily")
    await ana("chips break", hours=(midnight - club.clock.now) // 3600)
    club.clock.now = midnight - 1
    balance = await ana("chips balance")
    assert f"It ends <t:{midnight}:R>" in balance
    assert balance.buttons == {}
    club.clock.now = midnight
    balance = await ana("chips balance")
    assert balance.text == "You have 1,200 chips."
    assert "You now have 1,400" in await ana.press(balance, "Claim 200 chips")


async def test_daily_chips_come_once_a_day(club, ana):
    balance = await ana("chips balance")
    assert balance.private
    assert "1,000 chips" in balance
    assert "You now have 1,200" in await ana.press(balance, "Claim 200 chips")
    assert (await ana("chips daily")).refuses(f"<t:{(club.clock.now // DAY + 1) * DAY}:R>")
    await club.wait(DAY)
    await ana("chips daily")
    assert await ana.chips() == 1400


async def test_at_the_ceiling_a_win_is_paid_in_full_and_nothing_more_comes_in(ana, ben, stack):
    await ana("house grant", player=ana, amount=str(CEILING - 1000), reason="test")
    assert (await ana("chips daily")).refuses("over the ceiling")
    assert (await ben("chips give", player=ana, amount="1")).refuses("over the ceiling")
    await ana("chips give", player=ben, amount="2")
    stack("Ac 3d 2h")
    await ana("acey deal")
    await ana("acey bet", amount="all")
    assert await ana.chips() == (CEILING - 2) * 25 // 2
    assert (await ana("reddog bet", amount="1")).refuses("paid in full")
    assert "ceiling" in await ana("chips balance")


async def test_a_wallet_fills_to_the_ceiling_exactly_and_then_takes_no_grant_and_makes_no_bet(ana, ben):
    assert (await ana("house grant", player=ben, amount=str(CEILING - 999), reason="x")).refuses("ceiling")
    await ana("house grant", player=ben, amount=str(CEILING - 1001), reason="x")
    await ana("chips give", player=ben, amount="1")
    assert (await ana("house grant", player=ben, amount="1", reason="x")).refuses("over the ceiling")
    assert (await ben("reddog bet", amount="1")).refuses("reached the ceiling")
    assert (await ben("chips balance")).buttons == {}
    assert await ben.chips() == CEILING


async def test_gifts(club, ana, ben):
    assert "Ana gave Ben 250 chips" in await ana("chips give", player=ben, amount="25%")
    assert (await ana("chips give", player=ana, amount="1")).refuses("yourself")
    assert (await ana("chips give", player=club.member("Robot", bot=True), amount="1")).refuses("Bots")
    assert (await ana("chips give", player=ben, amount="751")).refuses("you have 750")
    assert (await ana.chips(), await ben.chips()) == (750, 1250)


async def test_the_history_explains_every_change_page_by_page(ana, ben, stack):
    stack("6d Js 9c")
    await ana.press(await ana("acey bet", amount="10"), "Bet 10")
    await ana("house take", player=ana, amount="21", reason="a *fine*")
    await ben("chips give", player=ana, amount="9")
    for _ in range(9):
        await ana("chips give", player=ben, amount="1")
    first = await ana("chips history")
    assert "−1 → 1,000 · Gift to Ben" in first
    assert "+9 → 1,009 · Gift from Ben" in first
    second = await ana.press(first, "Older")
    assert [line.rsplit(" · ", 1)[0] for line in second.text.splitlines()[1:]] == [
        "−21 → 1,000 · Taken by an admin (a \\*fine\\*)",
        "Collected 31 → 1,021 · Acey-Deucey: win, any stake included",
        "−10 → 990 · Acey-Deucey: bet",
        "+1,000 → 1,000 · Starting chips",
    ]
    assert list(second.buttons) == ["Newer"]
    assert (await ana.press(second, "Newer")).text == first.text


async def test_a_leader_who_left_the_server_is_still_named(club, ana, ben):
    await ana("chips give", player=ben, amount="1")
    club.guild.remove_member(ben.actor)
    assert "1. Ben · 1,001\n2. Ana · 999" in await ana("chips top")


async def test_a_break_holds_for_commands_and_old_buttons_across_a_restart(club, ana, ben):
    hand, challenge = await ben("acey deal"), await ben("raton challenge", opponent=ana, stake="5")
    await ana("chips break", hours=2)
    await club.restart()
    aside = ana.at(club.guild.create_text_channel("aside"))
    for refusal in (
        await ana.press(hand, "Bet 50"),
        await ana.press(challenge, "Accept"),
        await ana("acey bet", amount="50"),
        await ana("reddog bet", amount="1"),
        await aside("acey pot"),
        await aside("raton challenge", opponent=ben, stake="1"),
    ):
        assert refusal.refuses("on a break")
    assert (await ana("chips break", hours=1)).refuses("not shorter")
    assert not (await aside("raton start")).private
    await club.wait(2 * 3600)
    assert not (await ana("reddog bet", amount="1")).private
