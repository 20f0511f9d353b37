"""Playing tables from their opening to their end, until a game has been seen enough."""

from dataclasses import dataclass
from itertools import count
from random import Random

from bot.chat.commands.help import opening_id
from bot.check.actions import Gathering, Input, legal_move, stray_move
from bot.check.blame import Finding, any_of
from bot.check.referee import Referee
from bot.check.screens import FIRST_ID, MOST_PEOPLE, PROFILES
from bot.check.tally import Tally
from bot.check.trial import Trial
from bot.folder.source import Construct, read_constructs
from bot.host.core import Person
from bot.limits import DAY
from bot.match.context import CEILING, LEAVE, NOBODY, TIMEOUT, Action
from bot.match.game import Game, Opening

PATIENCE = 4
"""Play goes on for this many times as long while something is unreached, so that no seed need be lucky."""
TRIES_AT_AN_OPENING = 8
MOST_ACTIONS_AT_A_TABLE = 300
MOST_TIME_OUTS = 100
USUAL_SEATS = 3, 3

USUAL_HOUSE = {"smallest_bet": 1, "largest_bet": CEILING, "betting": True, "gifts": True}
OTHER_HOUSES: list[dict[str, int]] = [
    {"smallest_bet": 5, "largest_bet": 50},
    {"betting": False, "gifts": False},
]


@dataclass(frozen=True)
class Report:
    tally: Tally
    unfired: list[Construct]
    guarded: list[str]
    """The names of the piles, and the templates, in which it looked for leaks."""


def check_game(game: Game, actions: int, seed: int) -> Report:
    """Raises `BrokenGame` at the first fault. The table in play when the actions run out is finished."""
    chance, (fewest, most) = Random(seed), _seats_between(game)
    with Trial(game, seed, FIRST_ID) as trial:
        referee = Referee(trial, chance)
        tally, openings = referee.tally, len(game.openings)
        for number in count():
            # Each opening is first tried as it is meant, and the first of all at a full table.
            is_plain = number < openings
            seats = most if number == 0 else chance.choice([fewest, fewest, chance.randint(fewest, most)])
            people = _gather(trial, seats + 1, chance, is_plain)
            opening = game.openings[number % openings] if is_plain or (openings and number % 2) else None
            _play_in_a_channel(referee, people, opening, chance)
            wants_more = referee.shortfall() or ("computers" in game.parts and not tally.computer_moves)
            enough = actions * (PATIENCE if wants_more else 1)
            # A game that cannot be opened takes no action at all.
            if number + 1 >= openings and max(tally.actions, number) >= enough:
                break
        referee.require_no_shortfall()
        for size in {2, game.tournament.seats} if game.tournament else ():
            referee.seat_a_tournament(size)
        referee.require_balanced_books()
        return Report(tally, referee.unfired, referee.guarded)


def _seats_between(game: Game) -> tuple[int, int]:
    deffacts = [each for each in read_constructs(game.program.files) if each.kind == "deffacts"]
    for form in (fact for each in deffacts for fact in each.form.forms):
        if form.head == "seats-between" and len(form.words) == 2 and all(map(str.isdecimal, form.words)):
            fewest, most = sorted(min(int(word), MOST_PEOPLE - 1) for word in form.words)
            return fewest, most
    return USUAL_SEATS


def _gather(trial: Trial, size: int, chance: Random, is_plain: bool) -> list[Person]:
    """In a new channel, and now and then with few chips or under stricter settings."""
    trial.channel_id += 1
    trial.skip(chance.randrange(3) * DAY)
    people = [trial.person(profile.name) for profile in list(PROFILES.values())[:size]]
    [house] = chance.choices([{}, *OTHER_HOUSES], [7, 2, 1])
    trial.set_house(people[0], **(USUAL_HOUSE if is_plain else USUAL_HOUSE | house))
    for person in people:
        [chips] = [1000] if is_plain else chance.choices([1000, 30, 0], [16, 3, 1])
        is_limited = not is_plain and chance.random() < 0.05
        trial.set_wallet(
            person, chips, break_until=0, limited_until=trial.host.now() + DAY if is_limited else 0
        )
    return people


def _play_in_a_channel(
    referee: Referee, people: list[Person], opening: Opening | None, chance: Random
) -> None:
    table = referee.lay(people)
    if opening:
        game = table.game
        option = game.commands[opening.verb].number_to_type(opening.arguments)
        typed = "" if option is None else "10" if option.type == "amount" else str(option.least)
        referee.play(table, Input(people[0], opening.verb, {}, opening_id(game, opening), typed))
    _play_table(table, referee, chance)
    wants_a_rematch = table.state.is_finished and chance.random() < 0.3
    if wants_a_rematch and (rematch := legal_move(table, chance, referee.tally.occasions)):
        referee.play(table, rematch)
        _play_table(table, referee, chance)


def _play_table(table: Gathering, referee: Referee, chance: Random) -> None:
    # Some tables are played out in peace. At the others people dawdle and leave, and may all walk away.
    unrest = chance.choice([0, 0, 0.15])
    stay = chance.choice([8, 20, 30]) + len(table.people)
    for taken in range(MOST_ACTIONS_AT_A_TABLE):
        is_time_to_go = taken >= stay and (unrest or not table.state.in_play)
        if table.state.is_finished or is_time_to_go or (not table.table_id and taken >= TRIES_AT_AN_OPENING):
            break
        referee.wait(table, chance.randint(1, 4))
        _act(table, unrest, referee, chance)
    _walk_away(table, referee)


def _act(table: Gathering, unrest: float, referee: Referee, chance: Random) -> None:
    seated = [person for person in table.people if person.user_id in table.state.seated_people]
    if table.state.is_finished:
        return
    if seated and chance.random() < 0.16:
        leaving = Action(LEAVE, chance.choice(seated).user_id)
        referee.suppose(table, chance.choice([leaving, Action(TIMEOUT, NOBODY)]))
    is_calm = table.is_filling and referee.tally.most_seated < len(table.people) - 1
    if seated and not is_calm and chance.random() < unrest:
        _disturb(table, chance.choice(seated), referee, chance)
    elif not is_calm and chance.random() < 0.15 and (stray := stray_move(table, chance)):
        referee.play(table, stray)
    elif move := legal_move(table, chance, referee.tally.occasions):
        table.pressed += [move] if move.custom_id else []
        referee.play(table, move)
    else:
        referee.time_out(table)


def _disturb(table: Gathering, person: Person, referee: Referee, chance: Random) -> None:
    match chance.choice(["time-out", "time-out", LEAVE, "break"]):
        case "time-out":
            referee.time_out(table)
        case "break":
            referee.trial.set_wallet(chance.choice(table.people), break_until=referee.trial.host.now() + DAY)
        case _:
            referee.unseat(table, person)


def _walk_away(table: Gathering, referee: Referee) -> None:
    for _ in range(MOST_TIME_OUTS):
        if not referee.time_out(table):
            return
    with referee.blaming():
        raise Finding(
            f"a table that everyone has left alone outlasts {MOST_TIME_OUTS} time-outs", any_of({"deadline"})
        )
