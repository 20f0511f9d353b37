"""Each leak is planted in a copy of Crazy Eights."""

import pytest

HANDS = "(turn (player ?me)) (pile (name hand) (player ~?me) (items ?card $?))"

LEAKS = {
    "a hand on the public table": (
        "(defrule r (report) (turn) (pile (name hand) (items $?cards)) => (assert (zone (cards ?cards))))",
        "the `zone` that everyone sees",
    ),
    "a hand turned face up": (
        "(defrule r ?hand <- (pile (name hand) (seen-by ~everyone)) => (modify ?hand (seen-by everyone)))",
        "others can see a player's `hand` in play",
    ),
    "another seat's hand in a private reply": (
        f"(defrule r (request (verb draw) (player ?me)) {HANDS} => (reply you-drew card ?card))",
        "the answer to a player depends on",
    ),
    "another seat's hand on a private screen": (
        f"(defrule r (report) {HANDS} => (assert (line (says you-drew card ?card) (seen-by ?me))))",
        "the `line` that a",
    ),
    "a private move on a public button": (
        "(defrule r (offer) (legal (verb play) (player ?me) (seen-by ?me) (card ?card) (suit any))"
        " => (assert (legal (verb play) (player ?me) (card ?card))))",
        "the `legal` that everyone sees",
    ),
    "a drawn card named in a public event": (
        "(defrule r (declare (salience 1)) (owed (taken 1)) (drew (card ?card))"
        " => (announce you-drew card ?card))",
        "the `event` that",
    ),
}


@pytest.mark.parametrize(("rule", "complaint"), LEAKS.values(), ids=LEAKS)
def test_a_leak(copy, rule, complaint):
    game = copy("eights")
    game.assert_fault(game.add("zz.clp", rule), complaint)


@pytest.mark.long
def test_a_computer_whose_move_depends_on_anothers_hand(copy):
    game = copy("eights")
    game.replace("game.clp", "(shows ", "(shows tip ")
    game.add(
        "zz.clp",
        """(deftemplate tip (slot card) (slot seen-by))
        (defrule avoid-their-suit (thinking) (tip (card ?theirs))
          ?move <- (legal (verb play) (card ?card&:(neq (suit-of ?card) (suit-of ?theirs))))
          => (propose ?move attack))""",
    )
    peek = f"(defrule r (report) {HANDS} (test (symbolp ?me)) => (assert (tip (card ?card) (seen-by ?me))))"
    game.assert_fault(game.add("zz.clp", peek), "the `tip` that a computer chooses its move from")
