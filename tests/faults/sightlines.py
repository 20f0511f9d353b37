"""Which cards, dice and roles each player might see after each move, worked out from the replayed facts.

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
    rolls: frozenset[tuple[int, ...]]
    """All that have been rolled so far."""
    roles: dict[int | str, frozenset[tuple[int | str, str]]]
    """Whose role each may know by now, with that role."""


def moments_of(history):
    table, game = history.table, games()[history.table.game]
    wallets = {step.move.player_id for step in history.steps} - {None}
    ends = [*(step.move.at for step in history.steps[1:]), history.steps[-1].move.at]
    face_down, latest_source, rolls, roles = {}, 0, frozenset(), {}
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
        rolls |= _rolled(step.move.told)
        roles = {
            viewer: roles.get(viewer, frozenset()) | _roles_known_to(viewer, facts) for viewer in visible
        }
        yield Moment(
            table.id,
            table.channel_id,
            step.after.stage,
            latest_source,
            step.move.id,
            step.move.at,
            ended_at,
            visible,
            rolls,
            roles,
        )


def _rolled(told):
    """A computer rolls several times in a step, so its table's last state does not have them all."""
    notes = (read_message(each["says"]) for each in told if each.get("says", [])[:1] == ["rolled"])
    return {tuple(sorted(int(face[-1]) for face in each.details["drawn-faces"])) for each in notes}


def _roles_known_to(viewer, facts):
    """By the rule book, whatever the facts say of who sees them."""
    living = {each["player"]: each["kind"] for each in facts.all("role")}
    out = {(each["player"], each["role"]) for each in facts.all("out")}
    looked_at = {
        each["whom"] for each in facts.all("deed") if (each["player"], each["role"]) == (viewer, "seer")
    }
    known_wolves = living if living.get(viewer) == "wolf" else looked_at if viewer in living else ()
    return out | {
        (player, role)
        for player, role in living.items()
        if player == viewer or facts.one("finished") or (role == "wolf" and player in known_wolves)
    }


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
