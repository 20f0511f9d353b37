"""Whatever closes a table that people are playing at, its channel is told."""

from bot.host import season
from bot.store import schema
from bot.store.errors import StoreError
from tests.support.club import Answer


async def test_a_new_season_tells_the_tables_in_play_once_and_not_those_at_rest(club, ana, ben, cy):
    office = club.guild.create_text_channel("office")
    await ben.press(await cy("raton challenge", opponent=ben, stake="5"), "Accept · 5 chips")
    await ana("acey table")
    await ana.press(await ana.at(office)("house season"), "Start season 2")
    await club.restart()
    await club.wait(1)
    [notice] = [embed for each in club.general.history() for embed in each.embeds if "closed" in embed.title]
    assert notice.title == "Mouse and Cats · table closed"
    assert notice.description.startswith("A new season has begun, so play here has ended.")
    assert all(name in notice.description for name in ("Ben", "Cy"))
    assert await club.wait(1) == []


async def test_a_table_that_an_update_retires_is_told_in_its_own_language(club, ana, ben):
    await ana("house language", language="spanish")
    await ben("acey pot")
    await club.host.db.execute(schema.tables.update().values(rules_version=0))
    assert (await ana("acey join")).refuses("could not continue")
    [notice] = await club.wait(1)
    assert "Las reglas han cambiado" in notice
    assert "Se ha pagado: Ben 10 fichas" in notice


async def test_an_admins_closing_is_told_by_its_answer_alone(club, ana, ben):
    await ben("acey pot")
    assert not (await ana("house close")).private
    assert await club.wait(1) == []


async def test_a_season_that_was_interrupted_is_announced_where_it_was_asked_for(
    club, ana, monkeypatch, caplog
):
    async def out_of_order(*_):
        raise StoreError("out of order")

    with monkeypatch.context() as patch:
        patch.setattr(season, "_reset_some", out_of_order)
        assert (await ana.press(await ana("house season"), "Start season 2")).refuses("its database")
    caplog.clear()
    assert (await ana("chips daily")).refuses("A new season is being set up")
    [announcement] = await club.wait(1)
    assert "Season 2\nA new season has begun" in announcement
    assert "1,200" in await ana("chips daily")


async def test_a_closed_puzzle_loses_its_buttons_too(club, ana, ben):
    puzzle = await ben("raton puzzle")
    await ana("house close")
    assert await club.wait(1) == []
    closed = Answer(puzzle.message)
    assert "table closed" in closed
    assert not closed.buttons
