"""A game's slash commands: those that it declares, those that every game gets, and its Python's."""

import inspect
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from discord import app_commands
from discord.app_commands import Range

from bot.chat.commands.help import show_rules
from bot.chat.interaction import Interaction, Shown
from bot.chat.slash import Declared, Handler, completer, described, slash
from bot.chat.table.buttons import play_request, show_hand, show_ranking, show_table, show_verification
from bot.chat.table.history import show_latest
from bot.chat.table.options import field_of
from bot.host.core import Refused, RefusedByRules
from bot.host.tables import play as tables
from bot.host.tables.request import Argument, Request
from bot.host.tables.verify import parse_cut
from bot.limits import MOST_IN_A_COMMAND
from bot.match.context import CHALLENGE
from bot.match.game import PACE, Command, Game
from bot.match.history import history_command_text
from bot.match.message import Message
from bot.match.options import Option
from bot.match.state import Refusal
from bot.match.view import TableView
from bot.screens.screen import Screen


@dataclass(frozen=True)
class AddedCommand:
    name: str
    handler: Handler
    private: bool = False
    text: str = ""
    """The message that describes it, if that is not named after it."""


PACE_PARAMETER = inspect.Parameter(
    PACE, inspect.Parameter.KEYWORD_ONLY, default="live", annotation=Literal["live", "slow"]
)
ADDED: defaultdict[str, list[AddedCommand]] = defaultdict(list)


def added_to(game: str, private: bool = False) -> Callable[[Declared], Declared]:
    """Declares a command in the Python of a game that ships with the bot."""

    def declare(handler: Declared) -> Declared:
        ADDED[game].append(AddedCommand(handler.__name__, handler, private))
        return handler

    return declare


def game_commands(game: Game, with_stakes: bool = True) -> app_commands.Group:
    group = app_commands.Group(name=game.name, description=described("summary", game.catalogue))
    for command in game.commands.values():
        if command.name:
            group.add_command(_declared(game, command, command.name, with_stakes))
    for each in (*_standard(game), *ADDED[game.name]):
        key, metric = each.text or f"command-{each.name}", f"{game.name}-{each.name}"
        group.add_command(slash(each.name, key, each.handler, each.private, game.catalogue, metric))
    return group


def _standard(game: Game) -> list[AddedCommand]:
    async def rules(interaction: Interaction) -> Screen:
        return await show_rules(interaction, game.name)

    async def table(interaction: Interaction) -> Shown:
        return await show_table(interaction, game.name)

    async def hand(interaction: Interaction) -> Shown:
        return await show_hand(interaction, game.name)

    async def verify(interaction: Interaction, hand: Range[int, 1, 10**9] | None = None) -> Screen:
        interaction.at_game(game.name)
        which = {"number": hand} if hand else {}
        return await show_verification(interaction, game=game.name, **which)

    async def history(interaction: Interaction, hand: Range[int, 1, 10**9] | None = None) -> Screen:
        return await show_latest(interaction, game.name, hand)

    async def top(interaction: Interaction) -> Screen:
        return await show_ranking(interaction, game.name)

    offered = [
        (AddedCommand("rules", rules, private=True), True),
        (AddedCommand("table", table), True),
        (AddedCommand("hand", hand, private=True), game.hidden_hands),
        (AddedCommand("history", history, True, history_command_text(game.sealed)), game.has_history_command),
        (AddedCommand("verify", verify, private=True), game.sealed),
        (AddedCommand("top", top), game.rated),
    ]
    return [command for command, applies in offered if applies]


def _declared(
    game: Game, command: Command, name: str, with_stakes: bool
) -> app_commands.Command[Any, ..., None]:
    # An option's name may be no Python name, such as `from`.
    options = {
        f"option_{number}": option
        for number, option in enumerate(command.options)
        if with_stakes or not option.is_a_stake
    }

    async def handler(interaction: Interaction, pace: str = "live", **typed: object) -> Shown:
        interaction.at_game(game.name)
        given = {options[parameter]: value for parameter, value in typed.items() if value is not None}
        request = await _request(interaction, game, command, given, is_slow=pace == "slow")
        return await play_request(interaction, request)

    parameters = [_parameter(parameter, option) for parameter, option in options.items()]
    if command.verb == CHALLENGE and game.has_slow_games:
        parameters.append(PACE_PARAMETER)
    first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    handler.__signature__ = inspect.Signature([first, *parameters])  # type: ignore[attr-defined]
    names = {parameter: option.typed_as for parameter, option in options.items()}
    is_private = command.private or game.hidden_hands  # where a move is answered with the player's hand
    made = slash(
        name,
        f"command-{name}",
        handler,
        is_private,
        game.catalogue,
        f"{game.name}-{name}",
        names,
        {PACE: "pace-option"},
    )
    for parameter, option in options.items():
        if field_of(option).is_suggested:
            made.autocomplete(parameter)(completer(partial(_suggest, game, option)))
    return made


def _parameter(name: str, option: Option) -> inspect.Parameter:
    default = inspect.Parameter.empty if option.required else None
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=field_of(option).annotation
    )


async def _request(
    interaction: Interaction, game: Game, command: Command, given: dict[Option, Any], is_slow: bool
) -> Request:
    arguments: dict[str, Argument] = {}
    cut = ""
    for option, typed in given.items():
        if option.type == "word":
            cut = parse_cut(typed)
            continue
        field = field_of(option)
        table = await _look(interaction, game, option) if field.needs_the_table(typed) else None
        try:
            arguments |= field.read(interaction, typed, table)
        except Refused as unreadable:
            if unreadable.details or not field.is_suggested:
                raise
            # With the table, so that the refusal can say which moves there are.
            table = table or await _look(interaction, game, option)
            refusal = Refusal(Message(f"no-{unreadable.reason}"))
            raise RefusedByRules(refusal, command.verb, table.people if table else {}, table) from None
    return Request(game.name, command.verb, arguments, cut, is_slow=is_slow)


async def _suggest(game: Game, option: Option, interaction: Interaction, typed: str) -> list[str]:
    table = await _look(interaction, game, option)
    t = game.texts(interaction.t.locale)
    return field_of(option).suggest(table, t, typed)[:MOST_IN_A_COMMAND] if table else []


async def _look(interaction: Interaction, game: Game, option: Option) -> TableView | None:
    return await tables.look(interaction.host, interaction.origin, Request(game.name, option.verb))
