"""What every game under rules/ must do. A game is played at random through its own commands and buttons."""

import json
import random

import pytest
import sqlalchemy as sa
from discord import AppCommandOptionType as Kind

from bot.chat import client
from bot.chat.cards import symbol
from bot.facts import Facts
from bot.games import find_games
from bot.host.replay import replay
from bot.paths import shipped
from bot.store import reads, schema
from bot.store.rows import Deck
from tests.support.desk import everything

GAMES = sorted(folder.name for folder in shipped("rules").iterdir() if folder.name != "common")
TYPED = ["1", "10", "10", "25", "5%", "all", "2 3", "7 2", "nonsense", ")(assert (finished)"]
ACTIONS = 120


class RandomPlay:
    def __init__(self, club, game, seed):
        self.club, self.source = club, random.Random(seed)
        self.members, self.screens = [club.ana, club.ben, club.cy], []
        self.commands = find_games()[game].commands.commands

    async def act(self):
        member, roll = self.source.choice(self.members), self.source.random()
        pressable = [screen for screen in self.screens[-3:] if screen.message.components]
        if roll < 0.05:
            return await self.club.wait(self.source.choice([5, 30, 200]))
        if roll < 0.7 and pressable:
            screen = type(pressable[-1])(self.source.choice(pressable).message)
            labels = list(screen.buttons)
            named = [each for each in self.members if each.actor.name in screen or str(each.id) in screen]
            member = self.source.choice(named * 3 + [member])
            answer = await member.press(screen, self.source.choice(labels[:3] + labels))
        else:
            command = self.source.choice(self.commands)
            chosen = [each for each in command.parameters if each.required or self.source.random() < 0.5]
            answer = await member(command.qualified_name, **{each.name: self._value(each) for each in chosen})
        self.screens += [answer] if answer.buttons and not answer.private else []
        return [answer]

    def _value(self, option):
        if option.choices:
            return self.source.choice(option.choices).value
        return self.source.choice(
            {Kind.user: self.members, Kind.integer: [option.min_value], Kind.string: TYPED}[option.type]
        )


async def assert_nothing_hidden_is_shown(club, answers):
    sent = json.dumps([request.json for request in club.env.http_requests[-3:]], default=str)
    tables = await club.open_tables()
    spent = await reads.load(club.host.db, Deck, reads.select(Deck))
    for table in tables:
        assert table.next_secret not in sent
        assert not table.seal or table.seal["secret"] not in sent
        just_spent = {card for deck in spent if deck.at == club.clock.now for card in deck.drawn}
        unseen = {
            symbol(card)
            for pile in Facts(table.facts).all("pile")
            for card in set(pile["items"]) - just_spent
        }
        for answer in answers:
            if any(
                button.startswith("play") and str(table.id) in button for button in answer.buttons.values()
            ):
                assert not unseen & set(answer.text.replace("`", " ").split())


@pytest.mark.parametrize("game", GAMES)
async def test_random_play(club, engine, environment, monkeypatch, game):
    db, play, refusals, explain = club.host.db, RandomPlay(club, game, seed=3), [], client.explain
    monkeypatch.setattr(client, "explain", lambda *arguments: refusals.append(1) or explain(*arguments))
    for member in play.members:
        await member("chips balance")
    for _ in range(ACTIONS):
        before, refused = await everything(db), len(refusals)
        club.clock.now += 1
        await assert_nothing_hidden_is_shown(club, await play.act())
        assert len(refusals) == refused or await everything(db) == before, "a refusal changed something"
    assert refusals

    for _ in range(100):
        if await club.open_tables():
            await club.wait(86_400)
    assert await club.open_tables() == [], "play does not end"
    [(from_house,)] = await db.rows(
        sa.text("select sum(iif(source = 0, chips, 0) - iif(target = 0, chips, 0)) from transfers")
    )
    assert sum([await member.chips() for member in play.members]) == from_house

    replayed = 0
    for (table_id,) in await db.rows(sa.select(schema.tables.c.id)):
        stored = await reads.table_by_id(db, table_id), await reads.moves_at(db, table_id)
        ledger = (await reads.ledger(db, table_id))[::-1]
        for fresh_or_reused in (engine.build(), environment):
            steps = list(replay(fresh_or_reused, engine.rulebooks[game], *stored, ledger))
            assert [each.differences for each in steps if each.differences] == []
        replayed += len(steps)
    assert replayed > ACTIONS / 6


@pytest.mark.parametrize("game", GAMES)
async def test_a_player_can_be_erased_at_any_moment(club, game):
    play = RandomPlay(club, game, seed=4)
    for round_ in range(4):
        for _ in range(12):
            await play.act()
        leaver = play.members.pop(0)
        assert "erased" in await leaver.press(await leaver("privacy forget"), "Erase everything")
        assert await leaver.stored() is None
        play.members.append(club.member(f"guest {round_}"))


@pytest.mark.parametrize("game", GAMES)
def test_it_is_whole_and_keeps_its_piles_off_the_screen(engine, game):
    assert find_games()[game].commands.name == game
    assert not engine.rulebooks[game].shows & {"pile", "deck", "dealt"}
