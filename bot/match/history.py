"""What History keeps of a step, and a past hand or game as one reader may see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.facts import Fact
from bot.match.context import EVERYONE, TEAM
from bot.match.game import Game
from bot.match.state import Outcome
from bot.match.view import Profile, View

ALWAYS_KEPT = frozenset({"heading", "grid", "piece", "result", "finished", "in-play"})


def history_command_text(is_sealed: bool) -> str:
    """The message that describes the command. Where there are no decks to number hands, it counts games."""
    return "past-command" if is_sealed else "past-command-unsealed"


def told_by(game: Game, outcome: Outcome) -> list[Fact]:
    """With every secret, so it is read through `view`. With no board, public lines would only repeat."""
    facts = outcome.state.facts
    told = [*outcome.said, *facts.only(ALWAYS_KEPT)]
    if facts.one("grid"):
        told += facts.only({"line", "status"})
    elif not game.tells_its_history:
        told += facts.only({"zone", "status"})
        told += [line for line in facts.all("line") if line["seen-by"] != EVERYONE]
    if outcome.state.is_finished:
        told += facts.only({"host--sheet", "host--sheet-row"})
    addressed = {each.get("seen-by") for each in told}
    return [*told, *(each for each in facts.all(TEAM) if each["team"] in addressed)]


@dataclass(frozen=True)
class HistoryKey:
    table_id: int
    number: int
    """That of the deck in a sealed game, and otherwise 1."""


@dataclass(frozen=True)
class History:
    game: Game
    key: HistoryKey
    at: int
    steps: Sequence[View]
    is_whole: bool
    """False if it had too many moves, and the first are left out."""
    people: Mapping[int, Profile]
    earlier: HistoryKey | None
    later: HistoryKey | None
    was_closed: bool = False
    """Whether its table was closed without the rules, which so told of no ending."""
