"""Faults that show without playing."""

import pytest

from bot.engine import RuleError
from bot.games import load_games

BET = "(option (verb bet) (name amount) (type amount))"
RAISE = "(command (verb raise) (name none))"
LAST_OPENING = "(opening (verb bet) (label play-other))"
OPTION = "(option (verb bet) (name {}) (type {}))"

DECLARATIONS = [
    ("(keeps hand)", "(keeps hnad)", "keeps names hnad, which is no template: did you mean hand?"),
    ("(keeps hand)", "(keeps hand) (shows hands)", "shows names hands, which is no template"),
    ("(library cards", "(library card", "there is no library part card: did you mean cards?"),
    ("(format 2)", "(format 3)", "the latest format that this release reads"),
    ("(keeps hand)", "(keeps hand) (hides pile)", "hides names pile, so keeps must name it too"),
    (BET, OPTION.format("amount", "integer) (wager house"), "cannot be a wager"),
    ("(sealed yes)", "(sealed maybe)", "allowed values"),
    (BET, BET.replace("bet", "bets"), "no command has the verb bets"),
    (BET, OPTION.format("player", "player"), "no option can be named player"),
    (BET, OPTION.format("cut", "word) (required no") + BET, "amount must come before"),
    (BET, OPTION.format("amount", "choice) (choices a b) (default c"), "c, is not among its choices"),
    (BET, OPTION.format("amount", "choice"), "needs 1 to 25 choices"),
    (BET, OPTION.format("amount", "integer) (most 5) (default 6"), "a number from 1 to 5"),
    (RAISE, "(command (verb raise) (name table))", "a command named table"),
    (RAISE, "(command (verb raise) (name Raise))", "lower-case"),
    (RAISE, "(command (verb raise) (name none) (seats chair))", "no seat of the kind chair"),
    (RAISE, "(command (verb raise))", "the text command-raise is missing"),
    (LAST_OPENING, "(opening (verb bets))", "no command has the verb bets: did you mean bet?"),
    (LAST_OPENING, "(opening (verb bet) (with amuont 5))", "no option named amuont: did you mean amount?"),
    (LAST_OPENING, "(opening (verb bet) (with amount lots))", "the option amount cannot be lots"),
    ("(label play-other)", "(label play-more)", "the text play-more is missing"),
    ("(with amount 10)", "(with amount lots)", "the option amount cannot be lots"),
    (LAST_OPENING, "(opening (verb bet) (with amount 10))", "this opening is declared twice"),
]

RULES = [
    ("(defrule r (request (player ?p)) => (collect ?p 1 bet))", "the request rule r moves chips"),
    ("(deffunction tip (?p) (pay ?p 1 win))\n(defrule r (request) => (tip 1))", "request rule r moves chips"),
    ("(defrule r (report) ?h <- (hand) => (modify ?h (pays 2)))", "the report rule r changes the table"),
    ("(defrule r (offer) => (next-stage))", "the offer rule r changes the table"),
    ("(deffunction f (?x) (retract ?x))\n(defrule r (report) ?h <- (hand) => (f ?h))", "changes the table"),
    ("(defrule r (request) => (refuse rude))", "the text no-rude is missing"),
    ("(defrule r (report) => (say (if TRUE then title else tilte)))", "the text tilte is missing"),
    ("(defrule r (report) => (show-seat 1 1 seated))", "the text seated is missing"),
    ("(defrule r (offer) => (assert (legal (verb bet) (label more))))", "the text more is missing"),
    ("(deffunction f (?x) (announce ?x))\n(defrule r (action) => (f news))", "the text news is missing"),
    ("(defrule r (action) => (pay 1 1 tip))", "the text reason-tip is missing"),
    ("(deffunction suit-of (?card) clubs)", "the function suit-of would replace the one at"),
    ("(deftemplate private)", "the template private would replace"),
    ("(defrule a-hand-is-shown-to-those-who-may-see-it =>)", "would replace"),
    ("(defrule r (report) => (say title)", "never closed"),
    ("(defrule r (report) => (no-such-function))", "no-such-function"),
]

TEXTS = [
    ("en.ftl", "button-stand = Stand", "button-stand = Stand { $", "broken Fluent"),
    ("es.ftl", "button-stand =", "button-stand", "broken Fluent"),
    ("en.ftl", "button-stand = Stand", "button-stand = { stnad }", "the text stnad is missing"),
    ("en.ftl", "button-stand =", "button-raise =", "button-raise is given twice"),
    ("en.ftl", "command-bet = ", "command-bet = " + "x" * 100, "must have 1 to 100"),
    ("es.ftl", "summary = ", "summary = " + "x" * 100, "must have 1 to 100"),
]


@pytest.mark.parametrize(("old", "new", "complaint"), DECLARATIONS)
def test_a_bad_declaration(copy, old, new, complaint):
    game = copy("reddog")
    game.replace("game.clp", RAISE, f"{RAISE}\n(command (verb bet))\n{BET}")
    game.assert_fault(game.replace("game.clp", old, new), complaint)


@pytest.mark.parametrize(("rule", "complaint"), RULES)
def test_a_bad_rule(copy, rule, complaint):
    game = copy("reddog")
    game.assert_fault(game.add("zz.clp", rule), complaint)


@pytest.mark.parametrize(("file", "old", "new", "complaint"), TEXTS)
def test_a_bad_text(copy, file, old, new, complaint):
    game = copy("reddog")
    game.assert_fault(game.replace(file, old, new), complaint)


@pytest.mark.parametrize("name", ["title", "summary", "help", "rule-book"])
def test_a_text_that_every_game_needs(copy, name):
    game = copy("reddog")
    game.replace("en.ftl", f"{name} =", "other =")
    game.assert_fault(f"{game.folder / 'game.clp'}:2", f"the text {name} is missing")


def test_every_missing_text_is_listed_at_once_and_only_once(copy):
    game = copy("reddog")
    for name in ("title", "play-ten"):
        game.replace("en.ftl", f"{name} =", f"other-{name} =")
    assert [line.split(": ")[1] for line in game.check().stderr.splitlines()] == [
        "the text title is missing from en.ftl",
        "the text play-ten is missing from en.ftl",
    ]


def test_an_option_with_no_description(copy):
    game = copy("reddog")
    game.replace("en.ftl", ".amount", ".amuont")
    game.assert_fault(game.replace("en.ftl", "command-bet", "command-bet"), "command-bet.amount is missing")


def test_a_reworded_verify_command_that_leaves_out_its_option(copy):
    game = copy("reddog")
    game.assert_fault(game.add("en.ftl", "command-verify = Check a deal"), "command-verify.hand is missing")


def test_an_opening_that_leaves_out_more_than_a_number(copy):
    game = copy("eights")
    place = game.replace("game.clp", "(opening (verb open)", "(opening (verb play)) (opening (verb open)")
    game.assert_fault(place, "an opening must give every required option")


@pytest.mark.parametrize(("name", "complaint"), [("chips", "of the bot's own"), ("Red Dog", "lower-case")])
def test_a_name_that_cannot_be_a_command(copy, name, complaint):
    game = copy("reddog", name)
    game.assert_fault(f"{game.folder / 'game.clp'}:2", complaint)


@pytest.mark.long
def test_such_a_fault_stops_the_start_in_one_line(copy):
    game = copy("reddog")
    first = game.add("zz.clp", "(defrule r (report) => (say one))")
    game.add("zz.clp", "(defrule s (report) => (say two))")
    with pytest.raises(RuleError) as raised:
        load_games([game.folder])
    assert str(raised.value) == f"{first}: the text one is missing from en.ftl (`tapete check` lists 1 more)"


def test_turns_need_a_clock(copy):
    game = copy("eights")
    game.assert_fault(game.replace("game.clp", "(turn-seconds 60)", ""), "needs a clock")
