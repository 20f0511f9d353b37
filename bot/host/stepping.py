"""One step at a loaded table: run the rules in the channel's environment, and put the outcome in a change."""

from dataclasses import replace
from functools import partial

from bot.host.core import Host, Origin
from bot.host.messages import Address
from bot.host.records import copy_to_other_wallets
from bot.host.refusal import RefusedByRules
from bot.host.results import record_results
from bot.host.saving import save_outcome
from bot.host.seated_table import SeatedTable
from bot.match.context import Action, OtherSeat
from bot.match.state import Refusal
from bot.match.step import step
from bot.match.table_view import TableView
from bot.store import reads
from bot.store.change import Change
from bot.store.rows import new_id


async def take_step(
    host: Host,
    change: Change,
    seated: SeatedTable,
    action: Action,
    cut: str = "",
    origin: Origin | None = None,
) -> TableView:
    """A move of the host's own has no interaction's id, and gets a negative one."""
    game, table = seated.game, seated.table
    actor = seated.players[action.player] if isinstance(action.player, int) else None
    context = seated.context(change.now, cut, await _other_seats(host, seated, action))
    outcome = await seated.run(host, partial(step, game, seated.before, action, context))
    if isinstance(outcome, Refusal):
        as_it_stands = await seated.look(host, actor) if table.version else None
        raise RefusedByRules(outcome, action.verb, seated.people, as_it_stands)
    if origin and actor:
        mark = Address(origin.id, table.id, change.now, origin.token, actor.id, origin.own_locale)
    else:
        mark = Address(-new_id(), table.id, change.now)
    save_outcome(change, seated, action, context, outcome, mark.id)
    change.addresses.append(vars(mark))
    for record in outcome.records:
        await copy_to_other_wallets(host, change, game, seated.players[record.player], record)
    ratings = await record_results(host, change, seated, outcome)
    seen = seated.view(outcome.state, actor, mark.id)
    return replace(seen, ratings=ratings) if ratings else seen


async def _other_seats(host: Host, seated: SeatedTable, action: Action) -> tuple[OtherSeat, ...]:
    """They take a further read, so only a command that declares the need gets them."""
    command = seated.game.commands.get(action.verb)
    if not (command and command.needs_other_seats and isinstance(action.player, int)):
        return ()
    held = await reads.other_seats(host.db, action.player, seated.game.name, seated.table.id)
    return tuple(OtherSeat(kind, people) for kind, people in held)
