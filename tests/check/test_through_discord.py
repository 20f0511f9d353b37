"""What the check cannot see, since it has no Discord: the same kind of play through the whole bot."""

import json
import random

import pytest

from bot.host.replay.report import describe_replay
from bot.store.queries import tables as table_queries
from tests.support.desk import everything

# Ana's commands that bring up a table. Ben is anyone whom she names.
OPENINGS = {
    "an open table": ("acey deal", {}),
    "a pot table": ("acey pot", {"ante": "10"}),
    "a lobby with antes": ("eights open", {"ante": "10"}),
    "a lobby with a computer": ("eights open", {"computers": 1}),
    "a challenge with a stake": ("raton challenge", {"opponent": None, "stake": "10"}),
    "a game against the computer": ("raton start", {}),
    "a hand against the house": ("reddog bet", {"amount": "10"}),
}


async def press_at_random(club, game, chance):
    """In the player's hand if they have one, and otherwise on the table."""
    for member in chance.sample([club.ana, club.ben], 2):
        screen = club.table()
        if "My hand" in screen.buttons and (hand := await member(f"{game} hand")).buttons:
            screen = hand
        if labels := moves_on(screen):
            before = await everything(club.host.db)
            reply = await member.press(screen, chance.choice(labels))
            if await everything(club.host.db) != before:
                assert reply.buttons or not reply.private, "a refusal changed something"
                return


def moves_on(screen):
    return [label for label, key in screen.buttons.items() if key.startswith("play:") and ":leave" not in key]


async def assert_no_secret_was_sent(club):
    sent = json.dumps([request.json for request in club.env.http_requests], default=str)
    for table in await club.open_tables():
        for secret in (table.next_secret, *(source["secret"] for source in table.sources)):
            assert secret not in sent


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize(("command", "options"), OPENINGS.values(), ids=OPENINGS)
@pytest.mark.long
async def test_a_table_keeps_its_secrets_replays_and_lets_a_player_be_erased(club, command, options, seed):
    chance = random.Random(f"{command} {seed}")
    await club.ana(command, **{name: value or club.ben for name, value in options.items()})
    for _ in range(chance.randint(2, 6)):
        await press_at_random(club, command.split()[0], chance)
        await assert_no_secret_was_sent(club)

    host = club.host
    [table, *_] = await table_queries.latest_tables(host.db, 1)
    _, is_the_same = await describe_replay(host.db, host.games, table.id, host.now())
    assert is_the_same

    assert "erased" in await club.ana.press(await club.ana("privacy forget"), "Erase everything")
    assert await club.ana.stored() is None
