"""Cut words, and checking a spent deck by shuffling it again from its secret."""

import unicodedata
from functools import partial

from bot.engine.stream import Stream
from bot.host.core import Host, Origin, Refused
from bot.match.sources import FULL_DECK, CheckedSource, Recipe, dealer, recompute
from bot.store.queries import tables as table_queries

LONGEST_CUT = 32


class StillHidden(Refused):
    def __init__(self, game: str, until: int) -> None:
        super().__init__("deck-hides-hands", until=until)
        self.game = game


def parse_cut(typed: str) -> str:
    """Letters and digits only, so that what a screen shows is exactly what was hashed."""
    cut = unicodedata.normalize("NFC", typed.strip())
    if cut and not (cut.isalnum() and len(cut) <= LONGEST_CUT):
        raise Refused("bad-cut", longest=LONGEST_CUT)
    return cut


async def check_deck(host: Host, origin: Origin, **which: int | str) -> CheckedSource:
    """The latest of this channel that matches and may be shown."""
    which["channel_id"] = origin.channel_id
    deck = await table_queries.deck(host.db, origin.server_id, host.now(), **which)
    if deck is None:
        hidden = await table_queries.deck(host.db, origin.server_id, None, **which)
        raise StillHidden(hidden.game, hidden.reveal_at) if hidden else Refused("no-spent-deck")
    recipe = Recipe(deck.kind, tuple(deck.start) or FULL_DECK, deck.shuffles, deck.size, len(deck.drawn))
    work = partial(recompute, recipe, Stream(deck.secret, deck.cut))
    return CheckedSource(
        game=deck.game,
        table_id=deck.table_id,
        number=deck.number,
        spent_at=deck.at,
        secret=deck.secret,
        cut=deck.cut,
        promised=deck.promised,
        recipe=recipe,
        drawn=tuple(deck.drawn),
        recomputed=tuple(await host.engine.run(origin.channel_id, dealer(), work)),
    )
