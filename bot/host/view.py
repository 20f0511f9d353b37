"""A table as screens may see it: public facts only, and no secret."""

from dataclasses import dataclass

from bot.engine.rulebook import Rulebook
from bot.engine.stream import commitment
from bot.facts import Facts
from bot.host.wallets import house_rules
from bot.store.rows import Player, Server, Table


@dataclass(frozen=True)
class Seal:
    """What may be said of a deck before its secret is shown."""

    number: int
    commitment: str
    cut: str
    promised: bool
    """Whether its commitment was on a screen before it was dealt."""


@dataclass(frozen=True)
class View:
    table_id: int
    game: str
    channel_id: int
    locale: str
    facts: Facts
    players: dict[int, Player]
    closed: bool
    deck: Seal | None
    spent_deck: int
    """The number of the latest deck that can be checked, or 0."""
    next_commitment: str
    """Empty at a table without cards."""

    @property
    def turn(self) -> int:
        return int(self.facts.one("turn")["number"])

    def player_for(self, user_id: int) -> Player | None:
        return next((player for player in self.players.values() if player.user_id == user_id), None)


def view_of(book: Rulebook, server: Server, table: Table, players: dict[int, Player]) -> View:
    seal, closed = table.seal, table.closed_at is not None
    return View(
        table_id=table.id,
        game=table.game,
        channel_id=table.channel_id,
        locale=house_rules(server).language or table.locale,
        facts=Facts(table.facts).only(book.shows),
        players=players,
        closed=closed,
        deck=Seal(seal["number"], commitment(seal["secret"]), seal["cut"], seal["promised"])
        if seal
        else None,
        spent_deck=table.decks - bool(seal),
        next_commitment=commitment(table.next_secret) if book.cards and not closed else "",
    )
