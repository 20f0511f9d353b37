"""What people do who know nothing of a game but its legal moves and its declared options."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from bot.chat.table.options import field_of
from bot.chat.table.spelling import spellings
from bot.facts import Value
from bot.host.core import Person
from bot.match.context import EVERYONE, JOIN, LEAVE, Player, is_computer
from bot.match.game import Command, Game
from bot.match.state import State
from bot.match.view import Legal, View, view
from bot.screens.moves import move_button
from bot.texts import ENGLISH

JOINING_WEIGHT = 5000


@dataclass(frozen=True)
class Input:
    """A slash command with its options, or else a button with what to type if it asks."""

    person: Person
    verb: str
    options: dict[str, Any] = field(default_factory=dict)
    custom_id: str = ""
    typed: str = ""
    is_offered: bool = True


@dataclass
class Gathering:
    """Some people in a channel, and the table that they are following."""

    game: Game
    people: Sequence[Person]
    """The last is there to watch, unless the table is short of players."""
    state: State
    """With its offers. Before there is a table, these are all that it has."""
    table_id: int = 0
    pressed: list[Input] = field(default_factory=list)

    @property
    def is_filling(self) -> bool:
        can_join = any(legal["verb"] == JOIN for legal in self.state.facts.all("legal"))
        return can_join and not self.state.in_play and len(self.state.seated) < len(self.people) - 1


def legal_move(table: Gathering, chance: Random, accepted: Counter[tuple[str, bool]]) -> Input | None:
    """None if no person has a move. `accepted` counts verbs in and out of play, to give rare ones a turn."""
    views = [(person, view(table.game, table.state, person.user_id)) for person in table.people]
    offers = [
        (person, seen, legal)
        for person, seen in views
        for legal in seen.legal
        if legal.player in (EVERYONE, seen.viewer)
        and (_can_press(legal, table) or _can_type_it(legal, seen, table))
    ]
    if not offers:
        return None
    weights = [
        _weight(legal, seen, table, accepted[legal.verb, table.state.in_play]) for _, seen, legal in offers
    ]
    [(person, seen, legal)] = chance.choices(offers, weights)
    command = table.game.commands[legal.verb]
    arguments = {**_sampled(command, table, chance), **legal.arguments}
    if legal.range:
        name, least, most = legal.range
        arguments[name] = chance.choice([least, most, chance.randint(least, max(least, most))])
    bits = _some_of(legal, command, chance) if legal.items else 0
    if bits:
        legal = replace(legal, has_button=True, arguments={command.options[0].name: bits})
    if not _can_press(legal, table) or (chance.random() < 0.3 and _can_type_it(legal, seen, table)):
        options = _written(command, arguments, table, chance, may_be_all=not legal.arguments)
        if legal.spelled:
            spelling = spellings(legal.spelled, table.game.texts(ENGLISH))[0]
            options |= {each.typed_as: spelling for each in command.options if each.type == "move"}
        if legal.items:
            picked = [item for place, item in enumerate(legal.items) if bits >> place & 1]
            options = {command.options[0].typed_as: " ".join(map(str, picked))}
        return Input(person, legal.verb, options)
    if legal.has_button and chance.random() < 0.8:
        legal = replace(legal, typed=None)
    typed = str(arguments.get(legal.typed.name, 1)) if legal.typed else ""
    return Input(person, legal.verb, {}, move_button(table.table_id, seen, legal, "").custom_id, typed)


def _some_of(legal: Legal, command: Command, chance: Random) -> int:
    [option] = command.options
    count = chance.randint(max(option.least, 1), min(option.most, len(legal.items)))
    return sum(1 << place for place in chance.sample(range(len(legal.items)), count))


def stray_move(table: Gathering, chance: Random) -> Input | None:
    """Anybody types anything, or presses a button that was pressed before."""
    person = chance.choice(table.people)
    if table.pressed and chance.random() < 0.4:
        return replace(chance.choice(table.pressed[-5:]), person=person, is_offered=False)
    commands = [each for each in table.game.commands.values() if _can_type(person.user_id, each, table)]
    if not commands:
        return None
    command = chance.choice(commands)
    options = _written(command, _sampled(command, table, chance), table, chance, may_be_all=True)
    return Input(person, command.verb, options, is_offered=False)


def _weight(legal: Legal, seen: View, table: Gathering, accepted: int) -> float:
    """In play, the moves that a game puts forward are those that lead to its end."""
    share = 1 / len(table.people) if legal.player == EVERYONE else 1
    if legal.verb == LEAVE:
        return share * 0.05
    if legal.verb == JOIN and table.is_filling and not seen.is_seated:
        return JOINING_WEIGHT
    if not table.state.in_play:
        return share * (1 + 10 / (1 + accepted))
    if legal.spelled:  # there are dozens, and the other verbs would never have a turn
        share /= len(seen.own_moves(legal.verb))
    is_put_forward = legal.tone != "plain" and (legal.has_button or legal.range or legal.items)
    return share * (12 if is_put_forward or not accepted else 1)


def _can_press(legal: Legal, table: Gathering) -> bool:
    return bool(table.table_id and (legal.has_button or legal.typed or legal.items))


def _can_type_it(legal: Legal, seen: View, table: Gathering) -> bool:
    """Discord's own option for a player cannot name a computer."""
    command = table.game.commands.get(legal.verb)
    if command is None or not _can_type(seen.viewer, command, table):
        return False
    if any(option.type == "several" and legal.arguments.get(option.name) for option in command.options):
        return False  # its bits stand for no items
    named = (legal.arguments.get(option.name, 0) for option in command.options if option.type == "player")
    return not any(map(is_computer, named))


def _can_type(player: Player, command: Command, table: Gathering) -> bool:
    """Whether the host would bring this person's slash command to this table."""
    if command.name is None or table.state.is_finished:
        return False
    seats = table.state.facts.all("seat")
    is_seated = any(seat["player"] == player and seat["kind"] in command.seats for seat in seats)
    is_named = player in table.state.people and any(each.type == "player" for each in command.options)
    return not table.table_id or table.game.shared or is_seated or is_named


def _sampled(command: Command, table: Gathering, chance: Random) -> dict[str, Value]:
    people = [person.user_id for person in table.people]
    given = [option for option in command.options if option.required or chance.random() < 0.6]
    return {name: value for option in given for name, value in option.sample(chance, people).items()}


def _written(
    command: Command, arguments: dict[str, Value], table: Gathering, chance: Random, may_be_all: bool
) -> dict[str, Any]:
    """The options as Discord would send them."""
    people: dict[Player, Person] = {person.user_id: person for person in table.people}
    options: dict[str, Any] = {}
    for option in command.options:
        value = arguments.get(option.name)
        if value is None or (not option.required and value == option.default):
            continue
        if option.type == "player":
            options[option.typed_as] = people[value]
        elif option.type == "amount" and may_be_all and chance.random() < 0.1:
            options[option.typed_as] = chance.choice(["all", "half", "min"])
        else:
            options[option.typed_as] = field_of(option).write({**command.defaults, **arguments})
    return options
