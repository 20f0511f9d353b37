"""What people do who know nothing of a game but its legal moves and its declared options."""

from collections import Counter
from dataclasses import replace
from random import Random

from bot.check.table import PEOPLE, TrialTable
from bot.match.context import EVERYONE, LEAVE, LOOK, Action
from bot.match.game import Command
from bot.match.view import Legal, view


def legal_action(table: TrialTable, chance: Random, accepted: Counter[str]) -> Action | None:
    """None if no person has a move. `accepted` counts verbs, so that the rare ones get their turn."""
    offers = [(person, legal) for person in PEOPLE for legal in _offered_to(person, table)]
    if not offers:
        return None
    weights = [_weight(legal, table, accepted[legal.verb]) for _, legal in offers]
    [(person, legal)] = chance.choices(offers, weights)
    command = table.game.commands[legal.verb]
    is_pressed = legal.has_button and (chance.random() < 0.7 or not _can_type(person, command, table))
    if is_pressed:
        arguments = {**command.defaults, **legal.arguments}
        return Action(legal.verb, person, arguments, table.state.stage, again=table.state.is_finished)
    typed = _typed(person, command, table, chance)
    arguments = {**typed.arguments, **legal.arguments}
    if legal.range:
        name, least, most = legal.range
        arguments[name] = chance.choice([least, most, chance.randint(least, max(least, most))])
    return typed if arguments == typed.arguments else Action(legal.verb, person, arguments)


def stray_action(table: TrialTable, chance: Random, pressed: list[Action]) -> Action | None:
    """Anybody types anything, or presses a button that was pressed before."""
    person = chance.choice(PEOPLE)
    if pressed and chance.random() < 0.4:
        return replace(chance.choice(pressed[-5:]), player=person)
    commands = [each for each in table.game.commands.values() if _can_type(person, each, table)]
    return _typed(person, chance.choice(commands), table, chance) if commands else None


def _offered_to(person: int, table: TrialTable) -> list[Legal]:
    offers = view(table.game, table.state, person).legal
    if table.is_new:  # it has no message yet, and so no buttons
        offers = [replace(legal, has_button=False) for legal in offers]
    return [
        legal
        for legal in offers
        if legal.player in (EVERYONE, person)
        and (legal.has_button or _can_type(person, table.game.commands[legal.verb], table))
    ]


def _weight(legal: Legal, table: TrialTable, accepted: int) -> float:
    """In play, the moves that a game puts forward are those that lead to its end."""
    share = 1 / len(PEOPLE) if legal.player == EVERYONE else 1
    if legal.verb == LEAVE:
        return share * 0.05
    if not table.state.in_play:
        return share * (1 + 10 / (1 + accepted))
    is_put_forward = legal.tone != "plain" and (legal.has_button or legal.range)
    return share * (12 if is_put_forward or not accepted else 1)


def _can_type(person: int, command: Command, table: TrialTable) -> bool:
    """Whether the host would bring this person's slash command to this table."""
    if table.is_new:
        return command.name is not None or command.verb == LOOK
    if command.name is None or table.state.is_finished:
        return False
    seats = table.state.facts.all("seat")
    is_seated = any(seat["player"] == person and seat["kind"] in command.seats for seat in seats)
    is_named = person in table.state.people and any(each.type == "player" for each in command.options)
    return table.game.shared or is_seated or is_named


def _typed(person: int, command: Command, table: TrialTable, chance: Random) -> Action:
    arguments, is_all = command.defaults, False
    for option in command.options:
        if not option.required and chance.random() < 0.4:
            continue
        if option.type == "amount" and chance.random() < 0.1:
            arguments[option.name] = max(1, min(table.wallets[person].chips, table.settings.largest_bet))
            is_all = True
        else:
            arguments |= option.sample(chance, PEOPLE)
    return Action(command.verb, person, arguments, is_all=is_all, typed_percent=100 if is_all else 0)
