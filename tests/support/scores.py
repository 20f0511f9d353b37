"""A game whose results are whatever a test says, and a desk at which to play it."""

from dataclasses import replace
from itertools import count

from bot.games import load_folder
from bot.host.scores import rankings
from tests.support.desk import origin, play

DECLARED = """
(deffacts race
  (game (format 1) (table shared) (rated %s))
  (command (verb say))
  (option (verb say) (name what) (type choice) (choices place finish hand last-hand computer))
  (option (verb say) (name place) (type integer))
  (option (verb say) (name net) (type integer)))
"""
RULES = """
(defrule anything-may-be-said (offer) => (assert (legal (verb say) (button no))))

(defrule do-as-told
  ?action <- (action (verb say) (player ?player) (what ?what) (place ?place) (net ?net))
  =>
  (retract ?action)
  (time-out-in 60)
  (if (> ?net 0) then (move-chips house escrow ?net win) (pay ?player ?net win))
  (if (< ?net 0) then (collect ?player (- 0 ?net) bet) (move-chips escrow house (- 0 ?net) loss))
  (place (if (eq ?what computer) then computer-1 else ?player) ?place)
  (if (member$ ?what (create$ hand last-hand)) then (assert (for-chips-only)))
  (if (member$ ?what (create$ finish last-hand)) then (assert (finished))))
"""
TEXTS = """
title = Race
summary = A race
help = Say how you did.
rule-book = Say how you did.
command-say = Say how you did
    .what = What happened
    .place = Your place
    .net = Your chips
"""
_channels = count(100)


def race(folder, rules="", rated="no"):
    folder.mkdir()
    (folder / "game.clp").write_text(DECLARED % rated)
    (folder / "rules.clp").write_text(RULES + rules)
    (folder / "en.ftl").write_text(TEXTS)
    return load_folder(folder)


class Track:
    def __init__(self, host, game):
        self.host, self.game = replace(host, games={**host.games, game.name: game}), game.name

    async def say(self, user, what, place=1, net=0, channel=1):
        return await play(self.host, user, self.game, "say", channel, what=what, place=place, net=net)

    async def run(self, places, nets=None):
        """A whole game. Each player is placed in a step of their own, and the last step finishes it."""
        channel, last = next(_channels), list(places)[-1]
        for user, place in places.items():
            what = "finish" if user == last else "place"
            shown = await self.say(user, what, place, (nets or {}).get(user, 0), channel)
        return shown

    async def hand(self, user, net):
        await self.say(user, "hand", 1 if net > 0 else 2, net)

    async def top(self, period="all", game="", asker=1):
        return rows((await rankings.winnings(self.host, origin(asker), period, game)).leaders)

    async def ratings(self):
        board = await rankings.ratings(self.host, origin(1), self.game)
        return {each.person.user_id: tuple(each.figures.values()) for each in board.leaders}


def rows(ranked):
    """Each as its place, its user and its figures. Those who share a place go by user."""
    return sorted((each.place, each.person.user_id, *each.figures.values()) for each in ranked)
