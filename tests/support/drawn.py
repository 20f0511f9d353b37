"""Any game's table in memory, as the renderer draws it, with buttons that can be pressed late."""

from dataclasses import dataclass, replace

from bot.match.context import EVERYONE
from bot.match.message import Message
from bot.match.view import Profile, TableView
from bot.screens.moves import labelled_moves
from bot.screens.table import shared_screen
from bot.screens.words import Words

NAMES = dict(enumerate(["Ana", "Ben", "Cy", "Di"], 1))


def _people(table, names=NAMES):
    return {each: Profile(each, names.get(each, f"P{each}")) for each in table.state.people}


def _plain(text):
    return text.replace("**", "").replace("\u00a0", " ")


def lines(table, locale="en", names=NAMES):
    public = table.seen_by(EVERYONE)
    shown = TableView(1, 1, locale, public, public, table.seen_by, _people(table, names))
    return _plain(shared_screen(shown).text).splitlines()


def words(table, said, locale="en"):
    """Of a refusal."""
    details = {name: value for name, value in said.items() if name != "is"}
    return _plain(Words(table.game.texts(locale), _people(table)).say(Message(said["is"], details)))


@dataclass(frozen=True)
class Tap:
    """A button as it was drawn."""

    verb: str
    arguments: dict
    stage: int
    asks_first: bool = False

    def by(self, player, table):
        action = table.action(player, self.verb, **self.arguments)
        return table.take(replace(action, stage=0 if self.asks_first else self.stage))


def buttons(table, player, locale="en"):
    """The moves that the rules offer this player, by label."""
    moves = labelled_moves(table.seen_by(player), Words(table.game.texts(locale), _people(table)))
    return {
        _plain(label): Tap(legal.verb, dict(legal.arguments), table.state.stage, legal.asks_first)
        for legal, label in moves
    }
