"""Cut words, and recomputing a revealed deck through the rules that shuffled it."""

import unicodedata

from bot.engine.pool import Engine
from bot.engine.stream import Stream
from bot.facts import fact
from bot.host.core import Host, Visit
from bot.host.refusal import Refused
from bot.store import reads
from bot.store.rows import Deck

LONGEST_CUT = 32


def parse_cut(typed: str) -> str:
    """Letters and digits only, so that what a screen shows is exactly what was hashed."""
    cut = unicodedata.normalize("NFC", typed.strip())
    if cut and not (cut.isalnum() and len(cut) <= LONGEST_CUT):
        raise Refused("bad-cut", longest=LONGEST_CUT)
    return cut


async def recompute(engine: Engine, channel_id: int, stream: Stream, shuffles: int) -> list[int]:
    run = await engine.run(channel_id, "MAIN", [fact("recompute", shuffles=shuffles)], ["pile"], stream)
    return list(run.facts.one("pile")["items"])


async def check_deck(host: Host, visit: Visit, **which: int | str) -> tuple[Deck, list[int]]:
    """The latest spent deck of this channel that matches, and its 52 cards."""
    deck = await reads.deck(host.db, visit.server_id, channel_id=visit.channel_id, **which)
    if deck is None:
        raise Refused("no-spent-deck")
    async with host.channel_locks[visit.channel_id]:
        return deck, await recompute(
            host.engine, visit.channel_id, Stream(deck.secret, deck.cut), deck.shuffles
        )
