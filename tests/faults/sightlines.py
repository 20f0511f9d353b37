"""Which cards each player might see after each move, worked out from the replayed facts.

It does not use the bot's `view`, whose mistakes it is there to find. A player may see the cards that the
rules address to them, but never one that was dealt face down to somebody else and has not been turned up.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass

from bot.match.context import EVERYONE
from bot.match.message import read_message
from bot.match.sources import FULL_DECK
from tests.faults.history import games


@dataclass(frozen=True, slots=True)
class Moment:
    """A table between two moves."""

    table: int
    channel: int
    stage: int
    source: int
    """The number of the latest that was sealed."""
    move_id: int
    began_at: int
    ended_at: int
    visible: dict[int | str, frozenset[int]]
    """By wallet, and for `everyone`."""


def moments_of(history):
    table, game = history.table, games()[history.table.game]
    wallets = {step.move.player_id for step in history.steps} - {None}
    ends = [*(step.move.at for step in history.steps[1:]), history.steps[-1].move.at]
    face_down, latest_source = {}, 0
    for step, ended_at in zip(history.steps, ends, strict=True):
        if step.after is None:  # it was closed without its rules
            continue
        if max(step.sources, default=0) != latest_source:
            face_down, latest_source = {}, max(step.sources, default=0)
        facts, visible = step.after.facts, {}
        named, kept = _cards_by_audience(facts), _cards_by_audience(facts.only(game.kept))
        for viewer in (EVERYONE, *wallets):
            # A folded hand leaves the table without being turned up, so it is remembered here.
            hidden = face_down.get(viewer, set()) | _dealt_face_down(facts, viewer)
            face_down[viewer] = hidden - kept[EVERYONE] - kept[viewer]
            visible[viewer] = frozenset((named[EVERYONE] | named[viewer]) - face_down[viewer])
        yield Moment(
            table.id,
            table.channel_id,
            step.after.stage,
            latest_source,
            step.move.id,
            step.move.at,
            ended_at,
            visible,
        )


def _dealt_face_down(facts, viewer):
    """But for a shoe's card whose twin is out too, and for discards, which all saw before a reshuffle."""
    sources = facts.all("source")
    stocks = {source["pile"] for source in sources}
    dealt = Counter(card for source in sources for card in source["drawn"])
    twins = {card for card, times in dealt.items() if times > 1}
    discards = {card for source in sources if tuple(source["start"]) != FULL_DECK for card in source["start"]}
    hidden_piles = [pile for pile in facts.all("pile") if pile["seen-by"] not in (EVERYONE, viewer)]
    cards = {card for pile in hidden_piles if pile["name"] not in stocks for card in pile["items"]}
    return cards - twins - discards


def _cards_by_audience(facts):
    cards = defaultdict(set)
    for fact in facts:
        details = read_message(fact["says"]).details if fact.get("says") else {}
        audience = fact.get("seen-by", EVERYONE)
        for name, value in (*fact.items(), *details.items()):
            if name in ("cards", "items") and not isinstance(value, int):  # a number would be their count
                cards[audience].update(value)
            elif name.endswith(("card", "card-name")):
                cards[audience].add(value)
    return cards
