"""Plays an evening and keeps what the bot stored and sent: `python -m tests.releases.record FOLDER`.

Run it on a release's own commit. The folder is then never changed, since it stands for users' data.
An earlier release's recorder is in the commit that added its folder.
"""

import asyncio
import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from bot import serve
from bot.chat.slash import BUTTONS
from bot.games import load_games
from bot.host.seated import state_of
from bot.limits import DAY
from bot.playground.discord.messages import is_private
from bot.store import queries, schema
from bot.store.backup import backup
from bot.store.database import Database
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import TableRow
from tests.faults.offers import offers
from tests.support.raton import OPENING, typed
from tests.support.stage import staged

EVENING = 1_800_043_200  # 20:00 UTC
OUTSIDE_GAME = Path(__file__).parents[1] / "folders" / "games" / "liar"
NO_LONGER_SENT = {"play-anew", "raton-hint", "raton-puzzle", "raton-resign", "raton-top"}
SECONDS_TO_SETTLE = 0.05


class Evening:
    def __init__(self, stage, db, games):
        self.stage, self.db, self.games = stage, db, games
        self.open_tables, self.buttons, self.who = {}, {}, "Ana"
        stage.stand_in.messages.watchers.append(self._note_buttons)

    def _note_buttons(self, channel, message):
        for offer in offers(message):
            self._note(channel.name, offer.custom_id, **({"menu": offer.menu} if offer.menu else {}))

    def _note(self, where, custom_id, **more):
        """The latest id of each shape is kept. A 0 is a shape of its own, since it stands for no table."""
        parts = [min(int(part), 1) if part.isdecimal() else part for part in custom_id.split(":")]
        self.buttons[*parts, *more] = {"who": self.who, "where": where, "id": custom_id, **more}

    def has_sent(self, *parts):
        return any(set(parts) <= set(shape) for shape in self.buttons)

    async def slash(self, who, where, command, /, **options):
        self.who = who
        for name in {"player", "opponent"} & options.keys():
            options[name] = self.stage.stand_in.person(options[name])
        answer = await self.stage.slash(who, where, command, **options)
        await asyncio.sleep(SECONDS_TO_SETTLE)
        return answer

    async def press(self, who, where, message, *wanted):
        """The first button that has a wanted verb or kind of id."""
        self.who, stand_in = who, self.stage.stand_in
        custom_id = find(message, *wanted).custom_id
        exchange = await stand_in.click(stand_in.person(who), self.stage.channel(where), message, custom_id)
        answer = await exchange.answer()
        await asyncio.sleep(SECONDS_TO_SETTLE)
        return answer

    async def table(self, where):
        """The channel's open table."""
        here = schema.tables.c.channel_id == self.stage.channel(where).id
        query = queries.select(TableRow).where(here, schema.tables.c.closed_at.is_(None))
        return await queries.load_first(self.db, TableRow, query)

    async def in_play(self, where):
        table = await self.table(where)
        return table is not None and state_of(table).in_play

    async def to_move(self, where):
        turn = state_of(await self.table(where)).facts.one("turn")
        [player] = await wallet_queries.players_by_id(self.db, [turn["player"]])
        return player.name

    def public(self, where):
        messages = self.stage.channel(where).messages.values()
        return [each for each in messages if each["components"] and not is_private(each)][-1]

    async def tap(self, who, where, *wanted):
        return await self.press(who, where, self.public(where), *wanted)

    async def hand(self, where):
        """Of whoever is to move."""
        return await self.tap(await self.to_move(where), where, "hand")

    async def move(self, where, *verbs):
        """Whoever is to move makes the first of these that they can, from the table or from their hand."""
        message = self.public(where)
        if find(message, "hand") and find(hand := await self.hand(where), *verbs):
            message = hand
        return await self.press(await self.to_move(where), where, message, *verbs)

    async def time_out(self, where):
        before = await self.table(where)
        self.stage.now = before.deadline
        while (table := await self.table(where)) and table.version == before.version:
            await asyncio.sleep(0.1)
        await asyncio.sleep(0.3)

    async def leave_open(self, where, *verbs, who=None, message=None):
        """Keeps the table's message and the player's hand, each with a move that it offers them, if any."""
        who, table = who or await self.to_move(where), await self.table(where)
        messages = {"message": message or self.public(where)}
        if find(messages["message"], "hand"):
            messages["hand"] = await self.press(who, where, messages["message"], "hand")
        moves = {name: move.custom_id for name, each in messages.items() if (move := find(each, *verbs))}
        assert moves, where
        self.open_tables[where] = {"who": who, "where": where, "table": table.id, "moves": moves, **messages}

    async def open_the_modals(self):
        for button in [each for each in self.buttons.values() if each["id"].startswith("ask:")]:
            who, where, stand_in = button["who"], button["where"], self.stage.stand_in
            carrier = await self.slash(who, where, "help")
            asked = await stand_in.click(
                stand_in.person(who), self.stage.channel(where), carrier, button["id"]
            )
            modal = await asked.answer()
            self._note(where, modal["custom_id"], modal=modal["components"])

    async def settings_and_wallets(self):
        await self.slash("Ana", "lounge", "house bets", smallest="2", largest="5k")
        await self.slash("Ana", "lounge", "house chips", starting="2000", daily="250")
        await self.slash("Ana", "lounge", "house clock", game="raton", seconds=600)
        await self.won_duel("Ben", "Ana", "10")
        await self.press("Ana", "lounge", await self.slash("Ana", "lounge", "house season"), "season")
        await self.press("Ben", "lounge", await self.slash("Ben", "lounge", "chips balance"), "daily")
        await self.slash("Ana", "lounge", "house grant", player="Cy", amount="500", reason="quiz night")
        for _ in range(11):
            await self.slash("Cy", "lounge", "chips give", player="Zoë", amount="5")
        await self.slash("Zoë", "lounge", "chips break", hours=72)
        await self.slash("Ben", "lounge", "raton board", style="text")
        await self.red_dog("Ben", "dm")

    async def red_dog(self, who, where):
        hand = await self.slash(who, where, "reddog bet", amount="20")
        return await self.press(who, where, hand, "stand") if find(hand, "stand") else hand

    async def four_duel(self, where, first, second, stake):
        await self.slash(first, where, "four challenge", opponent=second, stake=stake)
        await self.tap(second, where, "accept")
        await self.slash(first, where, "four drop", column=4)
        await self.slash(second, where, "four drop", column=3)

    async def won_duel(self, winner, loser, stake="0"):
        await self.four_duel("past", winner, loser, stake)
        await self.press(loser, "past", await self.tap(loser, "past", "ask-first"), "leave")

    async def raton_duel(self, where, mouse, cats, stake):
        """Both sides move once, and the mouse is to move."""
        await self.slash(mouse, where, "raton challenge", opponent=cats, stake=stake)
        await self.tap(cats, where, "accept")
        await self.slash(mouse, where, "raton move", to=typed(next(OPENING.moves())))
        await self.slash(cats, where, "raton move", to="8 1 7 2")

    async def lobby(self, where, command, *players, **options):
        await self.slash(players[0], where, command, **options)
        for player in players[1:]:
            await self.tap(player, where, "join")

    async def dealt(self, where, command, *players, **options):
        await self.lobby(where, command, *players, **options)
        await self.tap(players[0], where, "deal")

    async def showdown(self, where):
        while state_of(await self.table(where)).facts.one("betting"):
            await self.move(where, "check", "call")

    async def blackjack_round(self, where, *players):
        for player in players:
            await self.slash(player, where, "blackjack bet", amount="20")

    async def past_nights(self):
        """With the season's, they give more titles than fit on a page."""
        for number in range(10):
            await self.slash("Ana", "lounge", "night start", prize="30")
            await self.won_duel(*(("Ben", "Ana"), ("Cy", "Ben"), ("Ana", "Cy"))[number % 3])
            await self.slash("Ana", "lounge", "night end")

    async def games_with_rare_buttons(self):
        await self.dealt("away", "holdem tournament", "Ana", "Ben", "Cy", entry="20")
        absent = await self.to_move("away")
        while not self.has_sent("holdem", "back"):
            if await self.to_move("away") == absent:
                await self.time_out("away")
            else:
                await self.move("away", "fold", "check")
            while not state_of(await self.table("away")).facts.one("betting"):
                await self.time_out("away")
        for player in ("Cy", "Ana"):
            await self.slash(player, "away", "holdem leave")

        while not self.has_sent("blackjack", "split"):
            await self.blackjack_round("splits", "Dee")
            await self.slash("Dee", "splits", "blackjack hint")
            await self.slash("Dee", "splits", "blackjack split")
            while await self.in_play("splits"):
                await self.slash("Dee", "splits", "blackjack stand")
        await self.slash("Dee", "splits", "blackjack leave")

        while not (self.has_sent("acey", "high") and self.has_sent("acey", "higher")):
            await self.dealt("calls", "acey pot", "Dee", "Eli", ante="10", rounds=4)
            while await self.in_play("calls"):
                await self.move("calls", "pass", "call")

        await self.dealt("shed", "eights open", "Dee", "Eli", ante="10")
        await self.slash("Eli", "shed", "eights leave")

    async def finished_games(self):
        await self.raton_duel("past", "Ana", "Ben", "100")
        await self.slash("Ana", "past", "raton resign")
        await self.slash("Ana", "past", "raton review")
        await self.won_duel("Cy", "Ana", "25")
        await self.won_duel("Cy", "Ben")
        await self.slash("Cy", "past", "raton start", level="perfect")
        await self.tap("Cy", "past", "hint")
        while await self.in_play("past"):
            await self.tap("Cy", "past", "move")
        review = await self.tap("Cy", "past", "raton-review")
        await self.press("Cy", "past", review, "raton-review")
        await self.slash("Dee", "past", "four start", level="easy")
        while await self.in_play("past"):
            await self.tap("Dee", "past", "drop")
        await self.slash("Ben", "checked", "acey deal", cut="suerte")
        await self.tap("Ben", "checked", "bet")
        await self.tap("Ben", "checked", "fairness")
        await self.leave_open("checked", "deal", who="Ben")
        await self.slash("Ana", "closed", "acey pot")
        await self.slash("Ana", "closed", "house close")
        await self.red_dog("Gone", "past")
        await self.slash("Gone", "past", "chips daily")
        await self.press("Gone", "past", await self.slash("Gone", "past", "privacy forget"), "forget")

    async def holdem_in_play(self):
        await self.dealt("cash-hand", "holdem open", "Ana", "Ben", "Cy", "Dee", chips="300")
        await self.showdown("cash-hand")
        await self.tap("Ana", "cash-hand", "deal")
        await self.move("cash-hand", "raise")
        await self.slash("Dee", "cash-hand", "holdem leave")
        while state_of(await self.table("cash-hand")).facts.one("betting"):
            await self.move("cash-hand", "fold", "check")
        await self.tap("Ana", "cash-hand", "deal")
        for verb in ("call", "call", "check", "raise"):
            await self.move("cash-hand", verb)
        await self.leave_open("cash-hand", "call")

        await self.dealt("cash-pause", "holdem open", "Dee", "Eli", chips="200")
        await self.showdown("cash-pause")
        await self.leave_open("cash-pause", "deal", who="Eli")

        await self.slash("Eli", "practice", "holdem open", computers=3)
        while not state_of(await self.table("practice")).facts.one("betting"):
            await self.tap("Eli", "practice", "deal")
        await self.leave_open("practice", "call", "check")

        await self.dealt("tournament", "holdem tournament", "Ana", "Ben", "Dee", "Eli", entry="50")
        await self.move("tournament", "raise")
        await self.move("tournament", "fold")
        await self.leave_open("tournament", "call")

        await self.lobby("tournament-lobby", "holdem tournament", "Cy", "Dee", entry="30")
        await self.leave_open("tournament-lobby", "deal", who="Cy")

    async def other_cards_in_play(self):
        await self.dealt("eights", "eights open", "Ana", "Ben", "Cy", ante="15")
        for _ in range(3):
            await self.move("eights", "play", "draw", "pass")
        while not find(await self.hand("eights"), "draw"):
            await self.move("eights", "pass")
        await self.leave_open("eights", "play", "draw")

        await self.dealt("eights-menu", "eights open", "Dee", "Eli")
        while not any(each.menu for each in offers(await self.hand("eights-menu"))):
            await self.move("eights-menu", "draw")
            if find(await self.hand("eights-menu"), "pass"):
                await self.move("eights-menu", "pass")
        await self.leave_open("eights-menu", "play", "draw")

        await self.dealt("eights-computers", "eights open", "Dee", computers=2)
        await self.leave_open("eights-computers", "play", "draw")

        await self.blackjack_round("blackjack", "Ana", "Ben", "Cy")
        while await self.in_play("blackjack"):
            for player in ("Ana", "Ben", "Cy"):
                await self.slash(player, "blackjack", "blackjack stand")
        await self.blackjack_round("blackjack", "Ana", "Ben", "Cy")
        await self.slash("Ana", "blackjack", "blackjack stand")
        await self.leave_open("blackjack", "stand", who="Ben")

        await self.slash("Ana", "open-hand", "acey deal")
        await self.slash("Ben", "open-hand", "acey join")
        await self.tap("Ana", "open-hand", "bet")
        await self.leave_open("open-hand", "bet", who="Ben")

        await self.lobby("pot-lobby", "acey pot", "Ana", "Ben", ante="50", rounds=3)
        await self.leave_open("pot-lobby", "deal", who="Ana")

        await self.dealt("pot-turn", "acey pot", "Ana", "Ben", "Cy", ante="50", rounds=3)
        for _ in range(2):
            await self.move("pot-turn", "bet", "call")
        await self.leave_open("pot-turn", "bet", "call")

        await self.red_dog("Cy", "red-dog")
        while not await self.in_play("red-dog"):
            await self.slash("Cy", "red-dog", "reddog bet", amount="30")
        await self.leave_open("red-dog", "raise", who="Cy")

        await self.dealt("liar", "liar open", "Ana", "Ben", "Eli", ante="20")
        await self.move("liar", "bid")
        await self.leave_open("liar", "bid")

    async def boards_in_play(self):
        await self.slash("Ben", "computer", "raton start")
        await self.tap("Ben", "computer", "move")
        await self.leave_open("computer", "move")
        await self.slash("Eli", "computer-mouse", "raton start", side="cats", level="kitten")
        await self.leave_open("computer-mouse", "move")
        await self.slash("Cy", "challenge", "raton challenge", opponent="Ana", stake="40")
        await self.leave_open("challenge", "accept", who="Ana")
        await self.raton_duel("duel", "Ben", "Cy", "75")
        await self.leave_open("duel", "move")
        await self.leave_open(
            "puzzle", "move", who="Cy", message=await self.slash("Cy", "puzzle", "raton puzzle")
        )

        await self.four_duel("four-duel", "Ben", "Ana", "60")
        await self.leave_open("four-duel", "drop")
        await self.slash("Dee", "four-computer", "four start")
        await self.tap("Dee", "four-computer", "drop")
        await self.leave_open("four-computer", "drop")
        await self.slash("Eli", "four-computer", "four challenge")
        await self.tap("Dee", "four-computer", "accept")  # which offers to end the game against the computer
        await self.slash("Eli", "four-computer", "four resign")

    async def screens(self):
        games = await self.slash("Ana", "lounge", "help")
        await self.press("Ana", "lounge", games, "help-chips")
        for game in self.games:
            await self.stage.click("Ana", "lounge", games, f"help-game:{game}")
        await self.press("Cy", "lounge", await self.slash("Cy", "lounge", "chips history"), "history")
        ledger = await self.slash("Ana", "lounge", "house history", player="Cy")
        await self.press("Ana", "lounge", ledger, "house-history")
        await self.press("Ana", "lounge", await self.slash("Ana", "lounge", "house show"), "house-log")
        await self.press("Ana", "lounge", await self.slash("Ana", "lounge", "night winners"), "winners")
        await self.slash("Ana", "lounge", "top", game="four")


def find(message, *wanted):
    """A one-tap move with one of these verbs, or else a button whose id is of one of these kinds."""
    offered = offers(message)
    moves = [each for verb in wanted for each in offered if (each.kind, each.verb) == ("play", verb)]
    others = [each for kind in wanted for each in offered if each.kind == kind != "play"]
    return next(iter(moves + others), None)


async def play_the_evening(evening):
    stage = evening.stage
    await evening.settings_and_wallets()
    await stage.solve_the_puzzle("Ana", "lounge")
    await evening.past_nights()
    await evening.games_with_rare_buttons()
    stage.now = EVENING
    await asyncio.sleep(3)  # the sweep puts yesterday's tables away
    await evening.slash("Ana", "lounge", "night start", prize="300")
    await evening.press("Ana", "lounge", await stage.solve_the_puzzle("Ana", "lounge"), "raton-share")
    await evening.finished_games()
    await evening.holdem_in_play()
    await evening.other_cards_in_play()
    await evening.boards_in_play()
    await evening.screens()
    await evening.open_the_modals()
    missing = BUTTONS.keys() - NO_LONGER_SENT - {kind for kind, *_ in evening.buttons}
    assert not missing, missing
    assert evening.has_sent("eights", "pass")


def write(file, data):
    file.write_text(json.dumps(data, indent=0, ensure_ascii=False) + "\n", encoding="utf-8")


async def record(folder):
    shutil.copytree(OUTSIDE_GAME, folder / "games" / OUTSIDE_GAME.name)
    games, address = load_games([folder / "games"]), f"sqlite:///{folder}/database.sqlite"
    with patch.object(serve, "load_games", lambda _: games):
        async with staged(address, EVENING - DAY) as stage, Database(address, read_only=True) as db:
            evening = Evening(stage, db, games)
            await play_the_evening(evening)
            await backup(address, folder / "backup.sqlite")
            tree = {each.root["name"]: each.root for each in stage.stand_in.commands.values()}
    with closing(sqlite3.connect(folder / "database.sqlite")) as connection:
        connection.execute("VACUUM")
    write(folder / "commands.json", list(tree.values()))
    buttons = list(evening.buttons.values())
    write(folder / "messages.json", {"now": EVENING, "open_tables": evening.open_tables, "buttons": buttons})


if __name__ == "__main__":
    asyncio.run(record(Path(sys.argv[1])))
