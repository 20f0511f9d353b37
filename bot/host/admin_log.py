"""Who did what, as an admin."""

from dataclasses import dataclass
from typing import Any

from bot.host.core import Host, Origin
from bot.host.paging import PAGE, Page, page_of, rows_before
from bot.host.wallets import profiles_by_id
from bot.match.table_view import Profile
from bot.store import score_reads
from bot.store.change import Change
from bot.store.rows import AdminAction, Player


@dataclass(frozen=True)
class Logged:
    at: int
    admin: Profile
    action: str
    details: dict[str, Any]
    person: Profile | None
    """Whose wallet it changed."""


def log_action(
    change: Change, origin: Origin, action: str, player: Player | None = None, **details: object
) -> None:
    """The change's later transfers are put down to it."""
    admin, player_id = origin.person, player.id if player else None
    change.action_id = origin.id
    change.added.append(
        AdminAction(
            origin.id, origin.server_id, admin.user_id, admin.name, action, details, player_id, change.now
        )
    )


async def read_log(host: Host, server_id: int, page: int) -> Page[Logged]:
    actions = await score_reads.latest_actions(host.db, server_id, rows_before(page), PAGE + 1)
    people = await profiles_by_id(host.db, {each.player_id for each in actions if each.player_id})
    logged = [
        Logged(each.at, admin_of(each), each.action, each.details, people.get(each.player_id or 0))
        for each in actions
    ]
    return page_of(page, logged)


def admin_of(action: AdminAction) -> Profile:
    return Profile(action.user_id, action.name)
