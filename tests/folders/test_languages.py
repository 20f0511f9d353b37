"""A language is catalogue files, and what they lack comes in English."""

import asyncio
import shutil
from pathlib import Path

import pytest

import bot
from bot import shipped
from bot.games import load_games
from bot.playground.discord.commands import localised
from bot.playground.discord.standin import StandIn
from tests.support.club import FAIR
from tests.support.process import BotProcess, tapete
from tests.support.stage import text

GAME_IN_FRENCH = """\
title = Huit américain
command-open = Ouvrir une table
    .ante = La mise de chacun
choice-hearts = cœur
button-join = S'asseoir
turn = Au tour de { $joueur }.
stock = Pioche : { $count }
"""
BOT_IN_FRENCH = """\
chips-give = Donner des jetons
    .amount = Combien
chips = { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    }
balance-is = Vous avez **{ chips }**.
gift-title = Un cadeau
"""


@pytest.fixture
def games(olsen):
    """The copy speaks some French, and no Spanish."""
    (olsen / "fr.ftl").write_text(GAME_IN_FRENCH, encoding="utf-8")
    (olsen / "es.ftl").unlink()
    return load_games([olsen])


async def test_a_game_may_bring_a_language_that_the_bot_lacks(club, ana, caplog):
    club.locale = club.server_locale = "fr"
    own = await ana("olsen open", computers=1)
    lobby = club.table()
    assert "Huit américain\nFor 2 to 6." in lobby
    assert list(lobby.buttons) == ["S'asseoir", "My hand", FAIR]
    hand = await ana.press(own, "Start")
    assert hand.private
    assert "Pioche : 37" in club.table()
    assert "60 s a turn" in club.table(), "the French names a value that it is not given"
    assert caplog.text.count("fr.ftl is broken: the message turn cannot be filled in") == 1
    assert "Crazy Eights" in await ana("eights open")


async def test_a_game_without_spanish_is_english_among_the_bots_spanish(club, ana):
    club.locale = club.server_locale = "es-419"
    assert "Crazy Eights\nDe 2 a 6." in await ana("olsen open", computers=1)
    hand = await ana("olsen deal")
    assert "Tu mano:" in hand
    assert list(hand.buttons)[-3:] == ["Draw", "Salir", "Historial"]
    assert (await ana("olsen pass")).refuses("Draw a card before you pass")


async def test_a_language_that_nobody_has_written_is_english(club, ana):
    club.locale = club.server_locale = "ja"
    assert "Crazy Eights\nFor 2 to 6." in await ana("olsen open")


async def test_a_games_commands_are_described_in_its_language_as_far_as_it_goes(club, simcord_bot):
    tree = simcord_bot.tree
    group = await tree.get_command("olsen").get_translated_payload(tree, tree.translator)
    commands = {command["name"]: command for command in group["options"]}

    def in_french(item, part="description"):
        return localised(item, part, "fr")

    assert in_french(commands["open"]) == "Ouvrir une table"
    assert list(map(in_french, commands["open"]["options"])) == [
        "La mise de chacun",
        "How many computers sit down too; none if left out",
    ]
    assert in_french(commands["draw"]) == "Draw a card"
    suits = commands["play"]["options"][1]["choices"]
    assert [in_french(suit, "name") for suit in suits] == ["clubs", "diamonds", "cœur", "spades"]


@pytest.fixture
def with_french(tmp_path, olsen):
    """The variables that run a copy of the bot to which only French catalogues have been added."""
    package = shutil.copytree(Path(bot.__file__).parent, tmp_path / "site" / "bot")
    for name in ("rules", "migrations"):
        shutil.copytree(shipped(name), package / name, dirs_exist_ok=True)
    (package / "chat" / "fr.ftl").write_text(BOT_IN_FRENCH, encoding="utf-8")
    (olsen / "fr.ftl").write_text(GAME_IN_FRENCH, encoding="utf-8")
    return {"PYTHONPATH": package.parent, "TAPETE_GAMES": olsen}


@pytest.mark.long
async def test_the_bots_own_new_language_reaches_answers_descriptions_and_house_language(
    with_french, tmp_path, database_url
):
    async with StandIn() as stand_in:
        ana, ben = stand_in.person("Ana", admin=True), stand_in.person("Ben", "fr")
        channel = stand_in.channel(stand_in.server("club"), "cards")

        async def answer(person, command, **options):
            return await (await stand_in.slash(person, channel, command, **options)).answer(timeout=60)

        async with BotProcess(stand_in, tmp_path, database_url, **with_french), asyncio.timeout(120):
            await stand_in.ready()
            give = stand_in.commands["chips give"]
            assert give.leaf["description_localizations"]["fr"] == "Donner des jetons"
            assert give.options["amount"]["description_localizations"]["fr"] == "Combien"
            assert "Vous avez **1\u202f000 jetons**" in text(await answer(ben, "chips balance"))
            assert "You have **1,000 chips**" in text(await answer(ana, "chips balance"))

            choices = stand_in.commands["house language"].options["language"]["choices"]
            assert [choice["value"] for choice in choices] == ["server", "english", "spanish", "fr"]
            assert "**Language:** fr" in text(await answer(ana, "house language", language="fr"))
            gift = await answer(ana, "chips give", player=ben, amount="5")
            assert gift["embeds"][0]["title"] == "Un cadeau"
            assert "**Ana** gave **Ben** 5 chips." in text(gift)
            assert (await answer(ana, "olsen open"))["embeds"][0]["title"] == "Huit américain"


@pytest.mark.long
async def test_the_playground_speaks_a_new_language(with_french, tmp_path):
    played = await tapete(tmp_path, "play", typed=":lang fr\n/chips balance\n/olsen open\n", **with_french)
    assert "Vous avez" in played.stdout
    assert "Huit américain" in played.stdout
