"""The bot in memory, with one game: its real commands, button ids, host and screens, but no Discord.

Scenarios and `tapete check` play here. Each call returns what the player would then see.
"""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import count
from typing import Any, Self, TypeVar

from discord import AppCommandOptionType, app_commands

from bot.chat.announcements import closed_line, closing_screen
from bot.chat.client import own_commands
from bot.chat.explain import explain
from bot.chat.interaction import Interaction, Shown
from bot.chat.slash import Handle, read_custom_id
from bot.chat.table.commands import game_commands
from bot.engine import RuleError
from bot.engine.environment import Environment
from bot.host import house, memory
from bot.host.core import Origin, Person, Refused
from bot.host.seated import SeatedTable, load_people
from bot.host.tables.finding import find_table
from bot.host.tables.request import Request
from bot.host.tables.unattended import Closing
from bot.host.wallets import find_wallet
from bot.match.context import LOOK, Action, Context
from bot.match.game import Game
from bot.match.state import Outcome, Refusal, State
from bot.match.view import TableView
from bot.playground.discord.commands import SlashCommand
from bot.playground.discord.world import Json
from bot.screens.screen import Button, Question, Screen
from bot.screens.table import private_screen, shared_screen, with_pings
from bot.workshop.bench import Attempt, Bench

SERVER = 1 << 40
MORNING = 1_800_000_000  # 08:00 UTC

Returned = TypeVar("Returned")


class RulesFailed(Exception):
    """In place of the `RuleError`, on which the host would close the table and carry on."""

    def __init__(self, attempt: Attempt, error: RuleError) -> None:
        super().__init__(str(error))
        self.attempt, self.error = attempt, error


class StrictBench(Bench):
    def take(
        self, game: Game, state: State, action: Action, context: Context, environment: Environment
    ) -> Outcome | Refusal:
        try:
            return super().take(game, state, action, context, environment)
        except RuleError as error:
            raise RulesFailed(self.taken[-1].attempt, error) from None


class TrialInteraction(Interaction):
    def other(self, user: Any, may_have_left: bool = False) -> Person:
        """An option holds the person, and not Discord's user."""
        assert isinstance(user, Person)
        return user


@dataclass(frozen=True)
class Seen:
    screen: Screen
    refusal: Refused | None = None
    question: Question | None = None
    """The modal that a button has opened."""


@dataclass(frozen=True)
class Typeable:
    command: SlashCommand
    handler: Callable[..., Awaitable[Any]]
    parameters: dict[str, str]
    """The handler's name for each option."""


class Trial:
    def __init__(self, game: Game, seed: int = 0, first_id: int = 1) -> None:
        """People get their ids in the order that they are first named. All of them manage the server."""
        self.game, self.commands = game, _commands(game)
        self.bench = StrictBench(lambda: MORNING, seed)
        self.channel_id, self.locale = 1, "en-US"
        self.people: dict[str, Person] = {}
        self.drawn: list[TableView] = []
        """Each table as it stood after each step or look, oldest first."""
        self._person_ids, self._interaction_ids = count(first_id), count(1)
        self._loop, self._opened = asyncio.new_event_loop(), AsyncExitStack()
        opening = memory.host_in_memory({game.name: game}, self.bench.now, self.bench)
        self.host = self.run(self._opened.enter_async_context(opening))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.run(self._opened.aclose())
        self._loop.close()

    def run(self, work: Awaitable[Returned]) -> Returned:
        return self._loop.run_until_complete(work)

    def person(self, name: str) -> Person:
        if name not in self.people:
            self.people[name] = Person(next(self._person_ids), name)
            self.run(memory.open_wallet(self.host, SERVER, self.people[name]))
        return self.people[name]

    def origin(self, person: Person) -> Origin:
        locales: dict[str, Any] = {"locale": self.locale, "own_locale": self.locale}
        return Origin(next(self._interaction_ids), person, SERVER, self.channel_id, has_bot=True, **locales)

    def chips(self, person: Person) -> int:
        wallet = self.run(find_wallet(self.host.db, SERVER, person.user_id))
        return wallet.balance if wallet else 0

    def set_wallet(self, person: Person, chips: int | None = None, **fields: int) -> None:
        self.run(memory.set_wallet(self.host, SERVER, person, chips, **fields))

    def set_house(self, admin: Person, **settings: object) -> None:
        self.run(house.amend(self.host, self.origin(admin), lambda _: settings))

    def send(self, person: Person, command: str, options: dict[str, Any]) -> Seen:
        """A slash command, such as `chips give`."""
        typeable = self.commands[command]
        arguments = {typeable.parameters[name]: value for name, value in options.items()}
        return self.answer(person, partial(typeable.handler, **arguments))

    def press(self, person: Person, custom_id: str, typed: str = "") -> Seen:
        """A button, or a modal with what was typed in it."""
        handler, arguments = read_custom_id(custom_id)
        return self.answer(person, lambda interaction: handler(interaction, *arguments), typed)

    def answer(self, person: Person, handle: Handle, typed: str = "") -> Seen:
        interaction = TrialInteraction(self.host, self.origin(person), is_admin=True, typed_text=typed)
        refusal = None
        try:
            answer = self.run(handle(interaction))
        except Refused as refused:
            outcome, answer = explain(interaction, "", refused)
            refusal = None if outcome == "ok" else refused
        self.drawn += interaction.to_announce
        match answer:
            case Shown(table):
                self.drawn += filter(None, (table.left_behind, table))
                return Seen(self._answering_screen(answer), refusal)
            case Question():
                return Seen(Screen(f"{answer.label}\n{answer.hint}", answer.title), question=answer)
        return Seen(answer, refusal)

    def skip(self, seconds: float) -> Screen | None:
        """Lets time pass. Returns what the last time-out in this channel showed, if there was one."""
        shown: list[Screen] = []
        games = self.host.games

        async def show(news: TableView | Closing) -> None:
            if isinstance(news, Closing):
                self.drawn = [each for each in self.drawn if each.table_id != news.table_id]
                screen = closed_line(news, games) if news.is_quiet else closing_screen([news], games)
            else:
                self.drawn.append(news)
                screen = _public(news)
            if news.channel_id == self.channel_id:
                shown.append(screen)

        self.run(self.bench.skip(self.host, seconds, show))
        return shown[-1] if shown else None

    async def seated(self, table_id: int, person: Person) -> SeatedTable:
        """The table as the host would load it for this person's next action."""
        loaded, table = await find_table(
            self.host, self.origin(person), Request(self.game.name, LOOK, table_id=table_id)
        )
        assert loaded.server
        assert table
        return await load_people(self.host, self.game, loaded.server, table, loaded.player)

    def tables_for(self, person: Person) -> list[TableView]:
        """Those of this channel whose buttons the person would press: their own latest, and the channel's."""
        here = [each for each in self.drawn if each.channel_id == self.channel_id]
        own = [each for each in here if _player_at(each, person) and not self.game.shared]
        latest = {each.table_id: each for each in here}
        return [latest[each.table_id] for each in (*own[-1:], *here[-1:])]

    def buttons(self, person: Person, table: TableView) -> list[Button]:
        """Those of the person's hand, and then those of the shared table."""
        own = table.seen_by(_player_at(table, person))
        has_a_hand = own.has_a_hand or (table.public.is_private and own.own.is_seated)
        screens = [private_screen(own, self.locale)] if has_a_hand else []
        screens += [] if table.public.is_private else [shared_screen(table)]
        return [button for screen in screens for button in screen.buttons]

    def _answering_screen(self, shown: Shown) -> Screen:
        table = shown.table
        if table.public.is_private or shown.after == "hand" or (table.has_a_hand and shown.after != "look"):
            screen = private_screen(table, self.locale)
        else:
            screen = _public(table)
        return replace(screen, lead=shown.note) if shown.after == "refusal" else screen


def _player_at(table: TableView, person: Person) -> int:
    """0 if the table does not know them."""
    return next((player for player, each in table.people.items() if each.user_id == person.user_id), 0)


def _public(table: TableView) -> Screen:
    return with_pings(shared_screen(table), table, table.public.pings)


@lru_cache(maxsize=16)
def _commands(game: Game) -> dict[str, Typeable]:
    found = {}
    for command in _leaves(game):
        options = {"options": [_option(each) for each in command.parameters]}
        typed = SlashCommand(command.qualified_name, root={}, leaf=options)
        parameters = {each.display_name: each.name for each in command.parameters}
        found[typed.name] = Typeable(typed, inspect.unwrap(command.callback), parameters)
    return found


def _leaves(game: Game) -> Iterator[app_commands.Command[Any, ..., None]]:
    for root in (*own_commands(allows_betting=True), game_commands(game)):
        within = root.walk_commands() if isinstance(root, app_commands.Group) else [root]
        yield from (each for each in within if isinstance(each, app_commands.Command))


def _option(parameter: app_commands.Parameter) -> Json:
    """As Discord is told of it, which is the form that the playground reads typed options by."""
    measure = "length" if parameter.type is AppCommandOptionType.string else "value"
    bounds = {f"min_{measure}": parameter.min_value, f"max_{measure}": parameter.max_value}
    return {
        "name": parameter.display_name,
        "type": parameter.type.value,
        "required": parameter.required,
        "choices": [{"name": each.name, "value": each.value} for each in parameter.choices],
        **{name: bound for name, bound in bounds.items() if bound is not None},
    }
