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
        "the `refusal` that a player is answered with (the message `you-drew`)",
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
    "a hand announced as it is dealt": (
        "(defrule r (started) (pile (name hand) (items ?card $?)) => (announce you-drew card ?card))",
        "the `event` that everyone sees (the message `you-drew`)",
    ),
    "a card that is shown to everyone as it is taken from another's hand": (
        "(defrule r (watched (verb draw) (player ?me)) (not (taken))"
        " ?hand <- (pile (name hand) (player ~?me) (items ?card ?next $?rest)) => (assert (taken))"
        " (modify ?hand (items ?next ?rest)) (announce you-drew card (reveal ?me ?card)))",
        "the `event` that everyone sees",
    ),
    "a hand shown at a time-out": (
        "(defrule r (watched (verb timeout)) (turn (player ?me)) (pile (player ?me) (items ?card $?))"
        " => (announce you-drew card ?card))",
        "the `event` that everyone sees",
    ),
    "a reveal with its arguments swapped": (
        "(defrule r (watched (verb draw) (player ?me)) => (reveal 7 ?me))",
        "reveal takes a player, or everyone",
    ),
    "a drawn card named in a public event": (
        "(defrule r (declare (salience 1)) (owed (taken 1)) (drew (card ?card))"
        " => (announce you-drew card ?card))",
        "the `event` that",
    ),
}


def test_a_rule_that_fails_is_not_also_called_a_runaway(copy):
    game = copy("eights")
    game.add("zz.clp", '(defrule r (watched (verb draw)) => (fail "No drawing today."))')
    assert "No drawing today. (rule r" in game.check().stderr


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
