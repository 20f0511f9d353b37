"""The worst cases go to a stand-in that refuses whatever Discord would: full tables, the longest names with
every character escaped, the biggest numbers, Spanish, and every card as an emoji's markup.
"""

import re

import pytest

from bot.chat.send.faces import pictures_for
from bot.match.context import CEILING
from bot.playground.discord.messages import PRIVATE
from tests.faults.rig import buttons, text, until
from tests.support.blackjack import Shoes

BIG = str(CEILING // 400)


@pytest.fixture
async def crowd(offline, caplog):
    """Gives so many players."""

    def players(count):
        return [offline.stand_in.person(f"{number:_>3}".ljust(32, "_"), "es-ES") for number in range(count)]

    offline.server.locale = "es-ES"
    async with offline.serving(card_faces=True) as wire:
        pictures = pictures_for(wire.client.host.games.values())
        await until(lambda: len(wire.stand_in.portal.emoji) == len(pictures), "the faces")
        await wire.slash(wire.ana, "house chips", starting=str(CEILING // 2))
        yield players
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname != "INFO"] == []


def whole(wire):
    """The live table, of which nothing was cut off and no card was left as text."""
    table = [each for each in wire.messages if each["embeds"] and not each["flags"] & PRIVATE][-1]
    assert not text(table).endswith("…")
    assert not re.search("`[^`]*[♣♦♥♠]", text(table))
    return table


async def play_by_button(wire, players, taps):
    """Everyone tries the first move on the table, and a player whose turn it is not is refused."""
    for _ in range(taps):
        for player in players:
            table = whole(wire)
            await wire.click(player, table, (buttons(table, "bet") or buttons(table))[0])


@pytest.mark.parametrize("count", [12, pytest.param(200, marks=pytest.mark.long)])
async def test_a_crowd_bets_on_one_card(offline, crowd, count):
    dealer, *others = crowd(count)
    table = await offline.slash(dealer, "acey deal")
    for player in others:
        await offline.click(player, table, buttons(table, "bet")[-1])
    assert f"y {count - 10} más" in text(whole(offline))
    await offline.click(dealer, table, buttons(table, "bet")[-1])
    assert f"y {count - 9} más" in text(whole(offline))


@pytest.mark.long
async def test_a_full_pot_table(offline, crowd):
    first, *others = players = crowd(8)
    await offline.slash(first, "acey pot", ante=BIG, rounds=1)
    for player in others:
        await offline.slash(player, "acey join")
    await offline.slash(first, "acey deal", cut="w" * 32)
    while not buttons(whole(offline), "open"):
        await play_by_button(offline, players, 1)
    assert "🏆" in text(whole(offline))


@pytest.mark.long
async def test_a_full_game_of_crazy_eights_with_a_hand_that_needs_a_menu(offline, crowd, stack):
    first, *others = players = crowd(6)
    await offline.slash(first, "eights open", ante=BIG)
    for player in others:
        await offline.slash(player, "eights join")
    hands = "8c 2c 3c 4c 5c Ad 2d 3d 4d 5d Ah 2h 3h 4h 5h As 2s 3s 4s 5s 9d 10d Jd Qd Kd 9h 10h Jh Qh Kh"
    drawn = [f"{club} {others}" for club, others in (("6c", "6d 6h 6s 7d 7h"), ("9c", "9s 10s Js Qs Ks"))]
    stack(f"{hands} 7c {' '.join(drawn)} 10c 7s 8d 8h 8s Jc")
    await offline.slash(first, "eights deal")
    for player in players * 3:
        await offline.slash(player, "eights draw")
        await offline.slash(player, "eights pass")
    hand = await offline.slash(first, "eights hand")
    [menu] = hand["components"][0]["components"]
    assert len(menu["options"]) == 11
    chosen = await offline.stand_in.choose(
        first, offline.channel, hand, menu["custom_id"], menu["options"][1]["value"]
    )
    await chosen.answer()
    await offline.settled()
    assert "juega <:three_of_clubs:" in text(whole(offline))
    for player in others:
        await offline.slash(player, "eights leave")
    assert "🏆" in text(whole(offline))


@pytest.mark.parametrize("game", ["raton", "four"])
async def test_a_duel_for_a_big_stake(offline, crowd, game):
    first, second = crowd(2)
    challenge = await offline.slash(first, f"{game} challenge", opponent=second, stake=BIG)
    await offline.click(second, challenge, buttons(challenge, "accept")[0])
    await play_by_button(offline, [first, second], 2)
    await offline.slash(first, f"{game} resign")
    assert "2.500.000.000" in text(whole(offline))


async def test_red_dog_and_every_page_of_help(offline, crowd, games):
    [player] = crowd(1)
    await offline.slash(player, "reddog bet", amount=BIG)
    await play_by_button(offline, [player], 3)
    menu = await offline.slash(player, "help")
    for name in games:
        for page in ("game", "rules"):
            assert not text(await offline.click(player, menu, f"help-{page}:{name}")).endswith("…")


@pytest.mark.long
async def test_seven_at_blackjack_each_split_into_four_hands(offline, crowd, monkeypatch):
    players, shoes = crowd(7), Shoes(monkeypatch)
    shoes.stack_shoe("10 7", dealer="10 7")
    for player in players:
        await offline.slash(player, "blackjack bet", amount="10")
    await offline.slash(players[0], "blackjack stand")
    shoes.stack_shoe(*["K Q"] * 7, dealer="6 9", then=" ".join(["J"] * 21 + ["10"] * 21 + ["8"]))
    for player in players:
        await offline.slash(player, "blackjack bet", amount=BIG)
    for verb in ["split"] * 3 + ["stand"] * 4:
        for player in players:
            assert not (await offline.slash(player, f"blackjack {verb}"))["flags"] & PRIVATE
            whole(offline)
    assert text(whole(offline)).count("+10.000.000.000") == 7


@pytest.mark.parametrize(("command", "options"), [("open", {"blind": BIG}), ("tournament", {"entry": BIG})])
@pytest.mark.long
async def test_ten_at_holdem_all_go_all_in(offline, crowd, command, options):
    first, *others = players = crowd(10)
    await offline.slash(first, f"holdem {command}", **options)
    for player in others:
        await offline.slash(player, "holdem join")
    await offline.slash(first, "holdem deal")
    for player in players[3:] + players[:3]:
        whole(offline)
        await offline.slash(player, "holdem raise", to="all")
    assert text(whole(offline)).count("<:") == 25
