"""Plays an evening and keeps what the bot stored and sent: `python -m tests.releases.record FOLDER`.

Run it on a release's own commit. The folder is then never changed, since it stands for users' data.
"""

import asyncio
import json
import sys
from pathlib import Path

from bot.durations import DAY
from bot.store.backup import backup
from tests.support.raton import OPENING, typed
from tests.support.stage import button_ids, staged, text

EVENING = 1_800_043_200  # 20:00 UTC


class Evening:
    def __init__(self, stage):
        self.stage, self.open_tables, self.buttons = stage, {}, []

    async def slash(self, who, where, command, /, **options):
        for name in {"player", "opponent"} & options.keys():
            options[name] = self.stage.stand_in.person(options[name])
        return self._note(who, where, await self.stage.slash(who, where, command, **options))

    async def press(self, who, where, message, label):
        return self._note(who, where, await self.stage.press(who, where, message, label))

    async def press_first(self, who, where, message):
        return await self.press(who, where, message, next(iter(button_ids(message))))

    def leave_open(self, kind, who, where, message):
        self.open_tables[kind] = {"who": who, "where": where, "message": message}

    def _note(self, who, where, message):
        self.buttons += [{"who": who, "where": where, "id": each} for each in button_ids(message).values()]
        return message

    async def settings_and_wallets(self):
        await self.slash("Ana", "lounge", "house bets", smallest="2", largest="5k")
        await self.slash("Ana", "lounge", "house chips", starting="2000", daily="250")
        await self.slash("Ana", "lounge", "house clock", game="raton", seconds=600)
        await self.press_first("Ana", "lounge", await self.slash("Ana", "lounge", "house season"))
        await self.press_first("Ben", "lounge", await self.slash("Ben", "lounge", "chips balance"))
        await self.slash("Ana", "lounge", "house grant", player="Cy", amount="500", reason="quiz night")
        for _ in range(11):
            await self.slash("Cy", "lounge", "chips give", player="Zoë", amount="5")
        await self.press("Cy", "lounge", await self.slash("Cy", "lounge", "chips history"), "Older")
        await self.slash("Zoë", "lounge", "chips break", hours=72)
        await self.slash("Ben", "lounge", "raton board", style="text")
        await self.red_dog("Ben", "dm")

    async def red_dog(self, who, where):
        hand = await self.slash(who, where, "reddog bet", amount="20")
        return await self.press(who, where, hand, "Stand") if "Stand" in button_ids(hand) else hand

    async def duel(self, where, mouse, cats, stake):
        """Both sides move once, and the mouse is to move."""
        challenge = await self.slash(mouse, where, "raton challenge", opponent=cats, stake=stake)
        await self.press(cats, where, challenge, "Accept")
        await self.slash(mouse, where, "raton move", to=typed(next(OPENING.moves())))
        return await self.slash(cats, where, "raton move", to="8 1 7 2")

    async def pot_table(self, where, *players):
        lobby = await self.slash(players[0], where, "acey pot", ante="50", rounds=3)
        for player in players[1:]:
            lobby = await self.press(player, where, lobby, "Join")
        return lobby

    async def finished_games(self):
        await self.duel("past", "Ana", "Ben", "100")
        await self.slash("Ana", "past", "raton resign")
        await self.slash("Ana", "past", "raton review")
        board = await self.slash("Cy", "past", "raton start", level="kitten")
        while "Play again" not in button_ids(board):
            board = await self.press_first("Cy", "past", board)
        await self.press_first("Ben", "past", await self.slash("Ben", "past", "acey deal", cut="suerte"))
        await self.slash("Ana", "closed", "acey pot")
        await self.slash("Ana", "closed", "house close")
        await self.red_dog("Gone", "past")
        await self.slash("Gone", "past", "chips daily")
        await self.press(
            "Gone", "past", await self.slash("Gone", "past", "privacy forget"), "Erase everything"
        )

    async def games_in_play(self):
        hand = await self.slash("Ana", "open-hand", "acey deal")
        await self.slash("Ben", "open-hand", "acey join")
        self.leave_open("open hand", "Ben", "open-hand", await self.press_first("Ana", "open-hand", hand))

        self.leave_open("pot lobby", "Ana", "pot-lobby", await self.pot_table("pot-lobby", "Ana", "Ben"))

        lobby = await self.pot_table("pot-turn", "Ana", "Ben", "Cy")
        turn = await self.press("Ana", "pot-turn", lobby, "Start")
        for _ in range(2):
            turn = await self.press_first(whose_turn(turn), "pot-turn", turn)
        self.leave_open("pot turn", whose_turn(turn), "pot-turn", turn)

        hand = await self.red_dog("Cy", "red-dog")
        while "Stand" not in button_ids(hand):
            hand = await self.slash("Cy", "red-dog", "reddog bet", amount="30")
        self.leave_open("red dog", "Cy", "red-dog", hand)

        board = await self.slash("Ben", "computer", "raton start")
        self.leave_open("computer game", "Ben", "computer", await self.press_first("Ben", "computer", board))

        challenge = await self.slash("Cy", "challenge", "raton challenge", opponent="Ana", stake="40")
        self.leave_open("challenge", "Ana", "challenge", challenge)
        self.leave_open("staked duel", "Ben", "duel", await self.duel("duel", "Ben", "Cy", "75"))
        self.leave_open("puzzle", "Cy", "puzzle", await self.slash("Cy", "puzzle", "raton puzzle"))


def whose_turn(message):
    return text(message).partition("**'s turn")[0].rpartition("**")[2]


async def record(folder):
    folder.mkdir()
    address = f"sqlite:///{folder}/database.sqlite"
    async with staged(address, EVENING - DAY) as stage:
        evening = Evening(stage)
        await evening.settings_and_wallets()
        await stage.solve_the_puzzle("Ana", "lounge")
        await evening.red_dog("Ana", "past")
        stage.now = EVENING
        await asyncio.sleep(3)  # the sweep puts yesterday's tables away
        await stage.solve_the_puzzle("Ana", "lounge")
        await evening.finished_games()
        await evening.games_in_play()
        await backup(address, folder / "backup.sqlite")
        tree = {each.root["name"]: each.root for each in stage.stand_in.commands.values()}
    sent = {"now": EVENING, "open_tables": evening.open_tables, "buttons": evening.buttons}
    for name, data in (("commands.json", list(tree.values())), ("messages.json", sent)):
        (folder / name).write_text(json.dumps(data, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(record(Path(sys.argv[1])))
