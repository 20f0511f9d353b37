"""Erasing a person from every server."""

from dataclasses import replace

from bot.durations import DAY, next_midnight
from bot.host.core import Host
from bot.host.unattended import place_of, unseat
from bot.host.wallets import ANYWHERE, erasure_digest
from bot.match.table_view import Profile, TableView
from bot.store import reads
from bot.store.change import Change
from bot.store.rows import Erasure, Player

ERASURE_KEPT = 365 * DAY


async def forget(host: Host, user_id: int) -> list[TableView]:
    """Returns the tables that the person left, so that the other players can be told."""
    left: list[TableView] = []

    async def erase_if_unseated(change: Change) -> bool:
        players = await reads.players_of_user(host.db, user_id)
        if await reads.seats_of(host.db, [player.id for player in players]):
            return False
        for player in players:
            _erase(change, player, user_id)
        change.erased_admins.append(user_id)
        if players:
            # The records that counted today's games and attempts go, so today's count as used up.
            midnight = next_midnight(change.now)
            change.added.append(Erasure(erasure_digest(ANYWHERE, user_id), 0, 0, midnight))
        return True

    while not await host.transact(None, erase_if_unseated):
        for player in await reads.players_of_user(host.db, user_id):
            for table in await reads.tables_of(host.db, player.id):
                if shown := await unseat(host, place_of(table), player.id):
                    # It is shown after the erasure. With no move's id, the step's mark is left for the
                    # process that serves that server, which may be another and knows the open hands.
                    people = {**shown.people, player.id: Profile(None, "")}
                    left.append(replace(shown, people=people, move_id=0))
    return left


def _erase(change: Change, player: Player, user_id: int) -> None:
    kept_until = max(change.now + ERASURE_KEPT, player.break_until)
    digest = erasure_digest(player.server_id, user_id)
    change.added.append(Erasure(digest, player.daily_at, player.break_until, kept_until))
    change.transfer(player, None, player.balance, "erased")
    player.user_id, player.name, player.records = None, "", {}
    player.daily_at = player.break_until = player.limited_until = 0
    change.save(player)
    change.erased.append(player)
