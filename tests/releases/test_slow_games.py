"""A slow game spans upgrades, so a change of a duel's facts must come with a migration.

slow_games.sqlite has schema 0013, and one game of each duel between users 1 and 2 in channel 1. Each has a
stake of 10, and both players have moved. It must never be made anew.
"""

import shutil
from pathlib import Path

import pytest

from bot.host.tables import play as tables
from bot.host.tables.request import Request
from bot.limits import DAY
from tests.support.desk import origin


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{shutil.copy(Path(__file__).with_name('slow_games.sqlite'), tmp_path)}"


@pytest.mark.parametrize("game", ["chess", "four", "raton"])
async def test_a_stored_slow_game_plays_on_by_todays_rules(host, game):
    host.clock.now += DAY - 1
    stored = await tables.look(host, origin(1), Request(game, "look"))
    move = next(each for each in stored.own.legal if each.verb in ("move", "drop"))
    moved = await tables.play(host, origin(1), Request(game, move.verb, move.arguments))
    assert (moved.table_id, moved.people[moved.public.to_move].user_id) == (stored.table_id, 2)
    assert moved.public.facts.one("deadline")["at"] == host.now() + DAY
