"""What a player asks for, and how that becomes an action once its table is known."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from bot.host.amount import Amount
from bot.host.core import Host, Person, Refused, RefusedByRules
from bot.host.seated import SeatedTable
from bot.match.context import Action
from bot.match.options import Option
from bot.match.step import offers
from bot.match.view import view
from bot.store.rows import PlayerRow

Argument = int | str | Amount | Person


@dataclass(frozen=True)
class Request:
    game: str
    verb: str
    arguments: Mapping[str, Argument] = field(default_factory=dict)
    """Those that are left out get their defaults."""
    cut: str = ""
    table_id: int = 0
    stage: int = 0
    """A button names its table and stage. A typed command goes by the player's seats."""
    typed: str = ""
    """The argument that was typed into a button's modal."""
    again: bool = False
    """Whether it stands for a button that starts a game: a finished table's, or one in `/help`."""
    leaving: int = 0
    """A table that the player has agreed to leave, if this request is then taken."""
    is_slow: bool = False
    """Whether it is a challenge to a game with a day for each move."""


async def read_request(
    host: Host, seated: SeatedTable, request: Request, player: PlayerRow, named: dict[str, PlayerRow]
) -> Action:
    command = seated.game.commands.get(request.verb)
    if command is None:
        raise Refused("outdated")
    arguments = command.defaults
    for name, given in request.arguments.items():
        if isinstance(given, Person):
            arguments[name] = named[name].id
        elif isinstance(given, Amount):
            arguments[name] = await _chips(host, seated, player, command.button_arguments[name], given)
        else:
            arguments[name] = given
    shares = [given.percent for given in request.arguments.values() if isinstance(given, Amount)]
    return Action(
        verb=request.verb,
        player=player.id,
        arguments=arguments,
        stage=request.stage,
        is_all=100 in shares,
        again=request.again,
        typed_percent=max(shares, default=0),
    )


async def _chips(host: Host, seated: SeatedTable, player: PlayerRow, option: Option, typed: Amount) -> int:
    """`min` and `max` are the ends of the range that the rules offer, or else of the house's limits."""
    ranges = await _ranges_on_offer(host, seated, player, option) if typed.limit else []
    if typed.limit == "min":
        return min((least for least, _ in ranges), default=max(seated.settings.smallest_bet, option.least))
    if ranges:
        return max(most for _, most in ranges)
    chips = typed.of(player.balance)
    return min(chips, seated.settings.largest_bet) if typed.is_all else chips


async def _ranges_on_offer(
    host: Host, seated: SeatedTable, player: PlayerRow, option: Option
) -> list[tuple[int, int]]:
    game = seated.game
    offered = await seated.run(host, partial(offers, game, seated.before, seated.context(host.now())))
    own = view(game, offered, player.id).own_moves(option.verb)
    return [legal.range[1:] for legal in own if legal.range and legal.range[0] == option.name]


def with_the_least_named(action: Action, request: Request, refused: RefusedByRules) -> Action:
    """A least that depends on another option is in no range, but the refusal of a `min` may name it."""
    least = refused.refusal.message.details.get("least")
    for name, given in request.arguments.items():
        if isinstance(given, Amount) and given.limit == "min" and isinstance(least, int):
            return replace(action, arguments={**action.arguments, name: least})
    raise refused
