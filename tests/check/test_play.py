"""Faults that only play shows. Each is planted in a copy of Red Dog."""

import pytest

FIRST = "(defrule r (declare (salience 1))"

FAULTS = {
    "every later move is refused": (
        "(defrule r (request (verb ~timeout&~leave)) (hand) => (refuse not-your-button))",
        "play never got past the opening",
    ),
    "one move is always refused": (
        "(defrule r (request (verb raise)) => (refuse not-your-button))",
        "the legal move `raise` was always refused",
    ),
    "a legal move that no rule plays": (
        "(defrule r (offer) (hand (state won|lost|push)) => (assert (legal (verb stand))))",
        "no rule played the legal action stand",
    ),
    "a refused time-out": (
        "(defrule r (request (verb timeout)) => (refuse not-now))",
        "a time-out is refused",
    ),
    "a table that never ends": (
        f"{FIRST} ?a <- (action (verb timeout)) => (retract ?a) (time-out-in 9))",
        "outlasts 100 time-outs",
    ),
    "a deadline that stays": (
        f"{FIRST} ?a <- (action (verb timeout)) => (retract ?a) (time-out-in 0))",
        "the deadline stays in the past",
    ),
    "a person who cannot be erased": (
        f"{FIRST} ?a <- (action (verb leave)) => (retract ?a))",
        "a person who leaves keeps their seat",
    ),
    "chips from nowhere": (
        "(defrule r (result (player ?p) (place 1)) => (move-chips escrow ?p 5 win))",
        "the claims do not add up to the escrow",
    ),
    "a second result": (
        "(defrule r (result (player ?p) (place 2)) => (place ?p 3))",
        "a player has two results",
    ),
    "a result that hides chips": (
        "(defrule r ?r <- (result (player ?p) (net ~0)) => (retract ?r) (assert (result (player ?p))))",
        "a result says +0 chips",
    ),
    "a report that changes the table in a roundabout way": (
        '(defrule r (report) => (assert-string "(turn (player nobody))"))',
        "a rule changed the table",
    ),
    "an error in a rule": ("(defrule r (hand (third ?card&~0)) => (div ?card 0))", "divide by zero"),
    "a step that cannot be replayed": (
        f"{FIRST} (action (verb stand)) => (announce title serial (gensym*)))",
        "came out differently the second time",
    ),
    "a screen that is not stored": (
        "(defrule q (declare (salience 1)) (action (verb stand)) => (assert (stood)))\n"
        "(defrule r (report) (stood) => (say title))",
        "looks different once stored",
    ),
    "a missing text that is worked out": (
        "(defrule r (report) (hand (state ?state&lost)) => (say (sym-cat ?state -again)))",
        "there is no message lost-again",
    ),
    "a text that lacks a value": ("(defrule r (report) => (say chance))", "chance cannot be filled in"),
    "too many moves even for menus": (
        "(defrule r (offer) (hand (state lost))"
        " => (loop-for-count (?n 126) (assert (legal (verb bet) (amount (+ 10000 ?n))))))",
        "rows of buttons, and Discord takes 5",
    ),
}


@pytest.mark.parametrize(("rule", "complaint"), FAULTS.values(), ids=FAULTS)
@pytest.mark.long
def test_a_fault(copy, rule, complaint):
    game = copy("reddog")
    game.assert_fault(game.add("zz.clp", rule), complaint)


def test_a_screen_that_is_too_long_in_one_language(copy):
    game = copy("reddog")
    game.add("en.ftl", "story = " + "word " * 100)
    game.add("es.ftl", "story = " + "palabra " * 600)
    game.assert_fault(game.add("zz.clp", "(defrule r (report) => (say story))"), "a screen in es has")


def test_a_rule_that_never_fires_is_listed_and_is_no_fault(copy):
    game = copy("reddog")
    place = game.add("zz.clp", "(defrule idle (hand (pays 99)) =>)")
    result = game.check()
    assert result.exit_code == 0
    assert result.stdout.startswith("planted: no fault in ")
    assert f"  {place}: idle\n" in result.stdout
    assert "a-bet-is-a-wager" not in result.stdout
