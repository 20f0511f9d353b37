"""Playing tables from their opening to their end, until a game has been seen enough."""

from dataclasses import dataclass, replace
from random import Random

from bot.check.actions import legal_action, stray_action
from bot.check.blame import Finding, any_of
from bot.check.referee import Referee, Tally
from bot.check.table import LOOKING, PEOPLE, TrialTable
from bot.folder.source import Construct
from bot.match.context import LEAVE, NOBODY, TIMEOUT, Action, Record
from bot.match.game import Game

PATIENCE = 4
"""Play goes on for this many times as long while something is unreached, so that no seed need be lucky."""
TRIES_AT_AN_OPENING = 8
MOST_ACTIONS_AT_A_TABLE = 300
MOST_TIME_OUTS = 100


@dataclass(frozen=True)
class Report:
    tally: Tally
    unfired: list[Construct]


def check_game(game: Game, actions: int, seed: int) -> Report:
    """Raises `BrokenGame` at the first fault. The table in play when the actions run out is finished."""
    chance = Random(seed)
    referee = Referee(game, chance)
    tally = referee.tally
    records: dict[tuple[int, str], Record] = {}
    has_computers = any(file.parent.name == "computers" for file in game.program.files)
    rematch = None
    for _ in range(PATIENCE * actions):  # a game with no opening takes no action at all
        table = TrialTable(game, chance, records)
        rematch = _play_table(table, rematch, referee, chance)
        wants_more = tally.shortfall() or (has_computers and not tally.computer_moves)
        if tally.actions >= actions * (PATIENCE if wants_more else 1):
            break
    if shortfall := tally.shortfall():
        finding, move = shortfall
        with referee.blaming(move or table.move(LOOKING)):
            raise finding
    return Report(tally, referee.unfired)


def _play_table(table: TrialTable, opening: Action | None, referee: Referee, chance: Random) -> Action | None:
    """Returns a move that the finished table leaves for the next, now and then."""
    referee.lay(table)
    if opening:
        referee.play(table, replace(opening, stage=0), was_offered=True)
    # Some tables are played out in peace. At the others people dawdle and leave, and may all walk away.
    unrest = chance.choice([0, 0, 0.15])
    stay = chance.choice([8, 20, 30])
    pressed: list[Action] = []
    for taken in range(MOST_ACTIONS_AT_A_TABLE):
        is_time_to_go = taken >= stay and (unrest or not table.state.in_play)
        if table.state.is_finished or is_time_to_go or (table.is_new and taken >= TRIES_AT_AN_OPENING):
            break
        table.now += chance.randint(1, 4)
        _act(table, unrest, pressed, referee, chance)
    _walk_away(table, referee)
    plays_again = table.state.is_finished and chance.random() < 0.3
    return legal_action(table, chance, referee.tally.accepted) if plays_again else None


def _act(table: TrialTable, unrest: float, pressed: list[Action], referee: Referee, chance: Random) -> None:
    seated = sorted(table.state.seated_people)
    if seated and chance.random() < 0.08:  # what if somebody were erased just now?
        referee.judge(table, table.move(Action(LEAVE, chance.choice(seated))))
    if seated and chance.random() < unrest:
        _disturb(table, chance.choice(seated), referee, chance)
    elif chance.random() < 0.15 and (stray := stray_action(table, chance, pressed)):
        referee.play(table, stray)
    elif action := legal_action(table, chance, referee.tally.accepted):
        pressed += [action] if action.stage else []
        referee.play(table, action, was_offered=True)
    elif not table.is_new:
        _time_out(table, referee)


def _disturb(table: TrialTable, person: int, referee: Referee, chance: Random) -> None:
    match chance.choice(["time-out", "time-out", "leave", "break"]):
        case "time-out":
            _time_out(table, referee)
        case "leave":
            referee.play(table, Action(LEAVE, person))
        case "break":
            table.take_a_break(chance.choice(PEOPLE))


def _time_out(table: TrialTable, referee: Referee) -> None:
    table.now = max(table.now, table.state.deadline or 0)
    referee.play(table, Action(TIMEOUT, NOBODY))


def _walk_away(table: TrialTable, referee: Referee) -> None:
    for _ in range(MOST_TIME_OUTS):
        if table.is_new or table.state.is_finished:
            return
        _time_out(table, referee)
    with referee.blaming(table.move(Action(TIMEOUT, NOBODY))):
        raise Finding(
            f"a table that everyone has left alone outlasts {MOST_TIME_OUTS} time-outs", any_of({"deadline"})
        )
