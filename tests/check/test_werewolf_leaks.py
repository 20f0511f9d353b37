"""`tapete check` guards the roles, the choices and the deeds. Each leak is planted in a copy of Werewolf."""

import pytest

LEAKS = {
    "a public line that names the seer": (
        "(defrule r (report) (choosing) (role (player ?p) (kind seer)) => (say the-living all-players ?p))",
        "the `line` that",
    ),
    "the seer named to the wolves": (
        "(defrule r (report) (choosing) (role (player ?p) (kind seer))"
        " => (say-to wolves the-living all-players ?p))",
        "the `line` that a ",
    ),
    "the doctor's patient in History": (
        "(defrule r (all-have-chosen) (phase (time night)) (role (player ?p) (kind doctor))"
        " (chosen (player ?p) (value ?whom)) => (note-down the-living all-players ?whom))",
        "the `host--note` that",
    ),
    "a refusal that tells a wolf": (
        "(defrule r (request (verb choose) (whom ?whom)) (role (player ?whom) (kind wolf))"
        " => (refuse fellow-wolf player ?whom))",
        "the `refusal` that a player is answered with",
    ),
    "a night's choice that is counted in the open": (
        "(defrule r (report) (choosing (how secretly)) (exists (chosen (player ?p&:(is-person ?p))))"
        " => (say absentees count 1))",
        "a move that is kept private changes what everyone sees",
    ),
}


@pytest.mark.long
@pytest.mark.parametrize(("rule", "complaint"), LEAKS.values(), ids=LEAKS)
def test_a_leak(copy, rule, complaint):
    game = copy("werewolf")
    game.replace("rules.clp", "(seats-between 5 20)", "(seats-between 7 7)")
    game.add("zz.clp", rule.replace("(defrule r", "(defrule r (declare (salience 1))"))
    result = game.check()
    assert result.exit_code == 1
    assert complaint in result.stderr
