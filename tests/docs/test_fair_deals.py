"""Real hands, recomputed from docs/fair-deals.md with the standard library alone."""

import asyncio
import hashlib
import hmac
import itertools
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.support.club import FAIR

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
SECRET = "ab" * 32
SEAL = hashlib.sha256(bytes.fromhex(SECRET)).hexdigest()
FULL_DECK = [rank + suit for suit in "♣♦♥♠" for rank in ["A", *map(str, range(2, 11)), "J", "Q", "K"]]


def draws_from_the_manual(secret, cut=""):
    blocks = (
        hmac.digest(bytes.fromhex(secret), k.to_bytes(8, "big") + cut.encode(), "sha256")
        for k in itertools.count()
    )
    words = (int.from_bytes(block[at : at + 4], "big") for block in blocks for at in range(0, 32, 4))
    return lambda n: 1 + next(word for word in words if word < 2**32 - 2**32 % n) % n


def deck_from_the_manual(secret, cut="", shuffles=1, start=FULL_DECK):
    draw = draws_from_the_manual(secret, cut)
    for _ in range(shuffles):
        deck = list(start)
        for i in range(len(deck), 1, -1):
            j = draw(i)
            deck[i - 1], deck[j - 1] = deck[j - 1], deck[i - 1]
    return deck


def shoe_from_the_manual(secret, decks, count):
    draw, shoe = draws_from_the_manual(secret), [card for card in FULL_DECK for _ in range(decks)]
    return [shoe.pop(draw(len(shoe)) - 1) for _ in range(count)]


def promise_on(screen):
    return screen.text.split("🔒")[1]


def check(revealed, promise, cut):
    secret, shuffles = re.search(r"Secret: `(\w+)`\nShuffles: (\d+)", revealed.text).groups()
    assert hashlib.sha256(bytes.fromhex(secret)).hexdigest()[:32] == promise
    deck = deck_from_the_manual(secret, cut, int(shuffles))
    assert re.findall(CARD, revealed.text.split("```")[1]) == deck
    return deck, int(shuffles)


async def tapete(line):
    return await asyncio.to_thread(CliRunner().invoke, app, line.split()[1:])


async def test_the_test_vectors():
    manual = (Path(__file__).parents[2] / "docs/fair-deals.md").read_text(encoding="utf-8")
    vectors = re.findall(r"^\$ (.*)\n(.*\n.*\n)", manual, re.MULTILINE)
    secret = vectors[0][0].split()[2]
    roll = draws_from_the_manual(secret)
    expected = [
        deck_from_the_manual(secret, "tapete"),
        deck_from_the_manual(secret, start=["2♣", "9♣", "K♦", "4♥", "8♠"]),
        deck_from_the_manual(secret, start=["red", "red", "blue", "green"]),
        shoe_from_the_manual(secret, 6, 8),
        [str(roll(6)) for _ in range(8)],
    ]
    for (line, printed), items in zip(vectors, expected, strict=True):
        assert (await tapete(line)).output == printed
        assert printed.split()[3:] == items
    whole_shoe = await tapete(f"tapete verify {secret} --shoe 3 --draws 156")
    assert whole_shoe.output.split()[3:] == shoe_from_the_manual(secret, 3, 156)
    assert (await tapete(f"{line} --expect {printed.split()[1]}")).exit_code == 0
    assert (await tapete(f"{line} --expect {'0' * 64}")).exit_code == 1
    assert "64 hexadecimal digits" in (await tapete("tapete verify 12")).output


@pytest.mark.parametrize(
    ("expect", "status"),
    [
        pytest.param(SEAL, 0, id="all 64"),
        pytest.param(SEAL[:32], 0, id="the first 32"),
        pytest.param(f"🔒{SEAL[:32]}", 0, id="as the table shows it"),
        pytest.param(SEAL[:31], 2, id="too few"),
        pytest.param(SEAL[32:], 1, id="the last 32"),
        pytest.param(SEAL[:32] + "0" * 32, 1, id="a wrong second half"),
    ],
)
def test_expect_takes_the_tables_half_of_a_seal_or_the_whole(expect, status):
    result = CliRunner().invoke(app, ["verify", SECRET, "--expect", expect])
    assert result.exit_code == status
    assert ("at least its first 32 digits" in result.output) == (status == 2)


async def test_hands_at_the_open_table(ana):
    screen, reshuffled = await ana("acey table"), []
    for number, cut in enumerate(["", "lucky", "año7"] * 4, 1):
        promise = promise_on(screen)
        hand = await ana("acey deal", **({"cut": cut} if cut else {}))
        sealed = f"Deck {number} is in play. The table showed its seal before the deal:\n`{promise}"
        assert sealed in await ana.press(hand, FAIR)
        assert (await ana("acey verify", hand=number)).refuses("only once it is finished with")
        screen = await ana("acey pass")
        revealed = await ana("acey verify", hand=number)
        deck, shuffles = check(revealed, promise, cut)
        low, third, high = re.findall(CARD, screen.text)
        assert ({low, high}, third) == (set(deck[:2]), deck[2])
        reshuffled += [(revealed, deck)] * (shuffles > 1)
    revealed, deck = reshuffled[0]
    assert " ".join(deck) in (await tapete(re.search("`(tapete verify.*)`", revealed.text)[1])).output


async def test_a_pot_table_with_a_cut(ana, ben):
    promise = promise_on(await ana("acey pot", rounds=3))
    await ben("acey join")
    screen = await ben("acey deal", cut="lucky")
    seen = re.findall(CARD, screen.text)
    while "Rematch · 10 chips" not in screen.buttons:
        screen = await (ana if "▶️ Ana" in screen else ben).press(screen, next(iter(screen.buttons)))
        seen += re.findall(CARD, screen.text)
    deck, _ = check(await ana("acey verify"), promise, "lucky")
    assert set(seen) == set(deck[: len(set(seen))])
    assert len(set(seen)) >= 12


async def test_a_first_deck_says_that_it_had_no_commitment(ana):
    assert "dealt before the table had shown a seal" in await ana.press(await ana("acey deal"), FAIR)
    await ana("acey pass")
    assert "No seal for this deck" in await ana("acey verify")
