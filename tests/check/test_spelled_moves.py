"""A small board game whose moves have their own words, two taps, faces and a file, and its faults."""

import shutil
from collections import Counter
from random import Random

import pytest

from bot.chat.send.faces import BACK, PICTURES
from bot.check.actions import Gathering, legal_move
from bot.check.play import check_game
from bot.check.scenarios import scenario_faults
from bot.folder.faults import BrokenGame
from bot.games import load_folder
from bot.host.core import Person
from bot.match.context import Action
from bot.match.state import State
from bot.match.step import step
from tests.support.small_games import context

DECLARED = """(deffacts pegs
  (game (format 2) (history-file txt))
  (command (verb start))
  (command (verb move) (taps 2))
  (option (verb move) (name to) (type move))
  (command (verb stop)))"""
RULES = """
(defrule start (offer) (not (seat)) => (assert (legal (verb start))))
(defrule sit ?action <- (action (verb start) (player ?player))
  => (retract ?action) (assert (seat (player ?player))) (time-out-in 60))
(defrule moves (offer) (seat (player ?player)) (not (finished))
  =>
  (assert (legal (verb stop) (player ?player) (tone plain)))
  (loop-for-count (?to 30)
    (assert (legal (verb move) (player ?player) (from (mod ?to 2)) (to ?to) (extra 0)
                   (spelled ways to ?to)))))
(defrule move ?action <- (action (verb move) (to ?to))
  => (retract ?action) (announce moved to ?to) (write-in-the-file moved to ?to))
(defrule stop ?action <- (action (verb stop|leave)) => (retract ?action) (assert (finished)))
(defrule in-play (report) (not (finished)) => (assert (in-play)))
(defrule show (report)
  => (assert (grid (rows 1) (columns 1) (drawn-with faces) (row-labels one) (column-labels one))))
"""
TEXTS = """
title = Pegs
summary = Pegs
help = Move a peg.
rule-book = Move a peg.
command-start = Start
command-stop = Stop
command-move = Move
    .to = Where
button-start = Start
button-stop = Stop
button-move = To { $to }
pick-move = From { $from }
moved = Moved to { $to }.
ways = { $to ->
        [1] Ax1
        [2] ax1
       *[other] a{ $to }
    }
looks-like-move = A?[0-9]+|Ax[0-9]+|[a-z]x?[0-9]+
token-empty = o
token-one = 1
token-corner = +
ground-light = { $token }
ground-edge = { $token }
"""
FACES = ("empty-on-light", "one-on-edge", "corner-on-edge")


def pegs(tmp_path, rules=RULES, texts=TEXTS, faces=FACES, scenario=""):
    folder = tmp_path / "pegs"
    files = {"game.clp": DECLARED, "rules.clp": rules, "en.ftl": texts, "tests/it.txt": scenario}
    for name in ("tests", "faces"):
        (folder / name).mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    for name in faces:
        shutil.copy(PICTURES / f"{BACK}.png", folder / f"faces/{name}.png")
    return load_folder(folder)


def assert_holds(tmp_path, *lines):
    game = pegs(tmp_path, scenario="\n".join(["/pegs start", *lines]))
    assert [fault and fault.in_full() for fault in scenario_faults(game)] == [None]


def test_capitals_outlast_signs_and_an_illegal_move_is_not_read_as_another(tmp_path):
    assert_holds(
        tmp_path,
        *("/pegs move Ax1+", "  Moved to 1."),
        *("/pegs move ax1+", "  Moved to 2."),
        *("/pegs move AX1", "  refused: Which do you mean: Ax1, ax1?"),
        *("/pegs move A3", "  refused: not possible now"),
        *("/pegs move ♞a3", "  refused: does not read as a move"),
    )


def test_the_corner_between_the_labels_has_a_token_of_its_own(tmp_path):
    assert_holds(tmp_path, "  1o +1")


def test_history_offers_a_file_only_if_something_was_written_in_it(tmp_path):
    assert_holds(
        tmp_path,
        *("/pegs stop", "/pegs history", "  not: TXT file"),
        *("/pegs start", "/pegs move a3", "/pegs stop", "/pegs history", "  [TXT file]"),
    )


def test_in_the_check_dozens_of_moves_leave_the_other_verbs_a_turn(tmp_path):
    """A plain verb has a thirteenth of the weight, and would have a 361st."""
    game, chance = pegs(tmp_path), Random(0)
    state = step(game, State(), Action("start", 1), context(), game.program.build()).state
    table, accepted = Gathering(game, [Person(1, "Ana")], state, table_id=1), Counter({("stop", True): 1})
    assert sum(legal_move(table, chance, accepted).verb == "stop" for _ in range(130)) >= 5


@pytest.mark.parametrize(
    ("planted", "complaint"),
    [
        ({"faces": FACES[1:]}, "the board needs the picture faces/empty-on-light.png"),
        ({"texts": TEXTS.replace("a{ $to }", "a")}, "refused as ambiguous-words"),
        ({"texts": TEXTS.replace("pick-move", "unused")}, "there is no message pick-move"),
        ({"rules": RULES.replace("?to 30", "?to 220")}, "6 rows of buttons"),
    ],
    ids=["picture", "spelling", "first tap", "second tap"],
)
def test_the_check_finds_a_fault(tmp_path, planted, complaint):
    with pytest.raises(BrokenGame, match=complaint):
        check_game(pegs(tmp_path, **planted), 50, seed=0)
