"""Every result, prize and season counts once."""

from collections import Counter, defaultdict

from bot.store.rows import ALL_GAMES, ALL_TIME


def results_of(history):
    """As the rules give them, in the form of the stored ones."""
    return [
        (
            history.table.id,
            each["player"] if isinstance(each["player"], int) else None,
            each["place"],
            each["net"],
        )
        for step in history.steps
        if step.after
        for each in step.after.facts.all("result")
    ]


async def each_result_is_stored_once(rig, replayed):
    """A tournament's own places have no table, and are checked with it."""
    of_tables = "results WHERE table_id NOT IN (SELECT id FROM tournaments)"
    stored = Counter(await rig.sql(f"SELECT table_id, player_id, place, net FROM {of_tables}"))
    assert not stored - Counter(replayed), "a result is stored more often than the rules gave it"
    assert not Counter(replayed) - stored, "a result was lost"
    mistaken = await rig.sql(
        """SELECT kind FROM results LEFT JOIN tables ON tables.id = table_id
        WHERE (kind = 'heat') != (coalesce(tournament_id, 0) != 0)"""
    )
    assert not mistaken, "the heats' results are not those of the tournaments' tables"


async def each_result_is_ranked_once(rig):
    """For all time, and in one of the seasons. An erased player is in no ranking, and nor is a heat."""
    expected = Counter()
    results = await rig.sql(
        """SELECT player_id, game, kind, net FROM results
        JOIN players ON players.id = player_id WHERE user_id IS NOT NULL AND kind != 'heat'"""
    )
    for player, game, kind, net in results:
        if kind == "practice":
            expected[player, ALL_TIME, game, "practice"] += 1
            continue
        for span in (ALL_TIME, "season"):
            for board in (game, ALL_GAMES):
                expected[player, span, board, "played"] += 1
                expected[player, span, board, "net"] += net

    ranked = Counter()
    standings = await rig.sql("SELECT player_id, period, game, played, practice, net FROM standings")
    for player, period, board, played, practice, net in standings:
        span = period.partition("-")[0]
        if span in (ALL_TIME, "season"):
            ranked[player, span, board, "played"] += played
            ranked[player, span, board, "practice"] += practice
            ranked[player, span, board, "net"] += net
    assert ranked == expected, "the rankings do not count each result once"


async def the_league_adds_up_the_nights(rig):
    """Over all seasons, since a night may span two."""

    async def totals(span):
        return await rig.sql(
            f"""SELECT player_id, sum(score), sum(tiebreak), sum(played), sum(games), sum(net) FROM standings
            WHERE period LIKE '{span}-%' GROUP BY player_id ORDER BY player_id"""
        )

    assert await totals("league") == await totals("night"), "the league is not the sum of the nights"


async def each_prize_is_paid_once(rig):
    titles = await rig.sql("SELECT server_id, number, player_id, prize FROM titles WHERE contest = 'night'")
    winners = defaultdict(set)
    for server, number, player, _ in titles:
        winners[server, number].add(player)

    owed = []
    for server, number, prize in await rig.sql("SELECT server_id, number, prize FROM nights WHERE is_over"):
        share = prize // max(len(winners[server, number]), 1)
        owed += [(player, share) for player in winners[server, number] if share]
        await _the_leaders_won(rig, server, number, winners[server, number])
    paid = await rig.sql("SELECT target, chips FROM transfers WHERE reason = 'prize'")
    assert sorted(paid) == sorted(owed), "the prizes paid are not those that were won"


async def _the_leaders_won(rig, server, number, winners):
    """A winner who has been erased since is gone from the standings, where somebody else then leads."""
    standings = await rig.sql(
        f"""SELECT player_id, score, tiebreak FROM standings
        WHERE server_id = {server} AND period = 'night-{number}' AND listed"""
    )
    figures = {player: (points, chips) for player, points, chips in standings}
    best = max([(0, 1), *figures.values()])  # it takes a point or a chip to win
    leaders = {player for player in figures if figures[player] == best}
    ranked_winners = winners & figures.keys()
    if ranked_winners or not winners:
        assert ranked_winners == leaders, f"night {number} was not won by those who led it"


async def each_season_and_night_begins_once(rig):
    receipts = Counter(await rig.column("SELECT name FROM moves WHERE table_id IS NULL"))
    seasons_begun = sum(await rig.column("SELECT season - 1 FROM servers"))
    assert seasons_begun == receipts["season"], "the seasons are not those that were started"
    nights = await rig.column("SELECT id FROM nights")
    assert len(nights) == receipts["night-start"], "the nights are not those that were started"
