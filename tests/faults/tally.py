"""What a run has done, counted in the database, and what it has yet to do."""

from collections import Counter
from dataclasses import dataclass

from tests.faults.history import games

# Every run has each of these.
UPHEAVALS = {
    "gifts": "transfers WHERE reason = 'gift'",
    "closings": "admin_actions WHERE action = 'close'",
    "erasures": "players WHERE user_id IS NULL",
    "seasons": "admin_actions WHERE action = 'season'",
    "night prizes": "transfers WHERE reason = 'prize'",
    "tournaments won": "tournaments WHERE ending = 'won'",
}
# A long one has these too.
RARER = {
    "stakes": "transfers WHERE reason = 'stake'",
    "results against computers": "results WHERE kind = 'practice' AND player_id IS NOT NULL",
    "time-outs": "moves WHERE name = 'timeout'",
    "knockouts won": "tournaments WHERE ending = 'won' AND game IN ('chess', 'four', 'raton')",
    "other tournaments won": "tournaments WHERE ending = 'won' AND game NOT IN ('chess', 'four', 'raton')",
    "heats closed by an admin": """moves JOIN tables ON tables.id = table_id
        WHERE tournament_id != 0 AND name = 'close' AND CAST(inputs AS TEXT) LIKE '%"admin"%'""",
    "entries refunded": "transfers WHERE reason = 'entry-refund'",
}


@dataclass(frozen=True)
class Tally:
    moves: Counter
    """By game."""
    verbs: set[tuple[str, str]]
    results: Counter
    """By game."""
    counts: dict[str, int]

    def missing(self, is_long):
        missing = [f"a move of {name}" for name in games() if not self.moves[name]]
        missing += [name for name in UPHEAVALS if not self.counts[name]]
        if is_long:
            openings = {(game.name, opening.verb) for game in games().values() for opening in game.openings}
            missing += [f"{name} {verb}" for name, verb in sorted(openings - self.verbs)]
            missing += [f"a result of {name}" for name in games() if not self.results[name]]
            missing += [name for name in (*RARER, "deleted threads") if not self.counts[name]]
        return missing

    def lines(self):
        by_game = [f"{name}: {self.moves[name]:,} moves, {self.results[name]:,} results" for name in games()]
        return [*by_game, ", ".join(f"{count:,} {name}" for name, count in self.counts.items())]


async def tally(rig):
    played = await rig.sql(
        """SELECT game, name, count(*) FROM moves JOIN tables ON tables.id = table_id
        WHERE moves.id > 0 AND name != 'look' GROUP BY game, name"""
    )
    moves = Counter()
    for game, _, count in played:
        moves[game] += count
    results = Counter(dict(await rig.sql("SELECT game, count(*) FROM results GROUP BY game")))
    counted = UPHEAVALS | RARER
    [counts] = await rig.sql(
        "SELECT " + ", ".join(f"(SELECT count(*) FROM {rows})" for rows in counted.values())
    )
    verbs = {(game, verb) for game, verb, _ in played}
    deleted = {"deleted threads": len(rig.deleted_threads)}
    return Tally(moves, verbs, results, dict(zip(counted, counts, strict=True)) | deleted)
