"""What `tapete check` makes of secrets that are for a team. Each case is a change to a copy of Spies."""

import pytest

PASSWORD = """
(deftemplate password (slot seen-by) (slot word))
(deffacts sides (teams (names spy citizen)))
(defrule agree (started)
  => (assert (password (seen-by spy) (word (sym-cat owl (random 1 1000))))))
(defrule sides (report) (role (player ?player) (kind ?kind)) => (put-in-team ?player ?kind yes))"""
SHOWING = (
    "(defrule r (report) (turn) (password (seen-by spy) (word ?word))"
    " => (assert (line (says you-are kind ?word) (seen-by %s))))"
)


@pytest.fixture
def spies(copy):
    game = copy("spies")
    game.replace("rules.clp", "(seats-between 5 10)", "(seats-between 5 5)")
    return game


@pytest.fixture
def teams(spies):
    spies.replace("game.clp", "(keeps role) (hides role)", "(keeps role password) (hides role password)")
    spies.replace("rules.clp", "(reveal ?one ?other)", "(nth$ 1 (reveal ?one ?other spy))")
    spies.add("zz.clp", PASSWORD)
    spies.add("zz.clp", "(defrule known (report) (role (player ?me) (kind ?kind)) => (reveal ?me ?kind))")
    return spies


@pytest.mark.long
def test_a_team_may_be_shown_its_own_secret(teams):
    teams.add("zz.clp", SHOWING % "spy")
    result = teams.check()
    assert (result.stderr, result.exit_code) == ("", 0)


@pytest.mark.long
def test_but_no_other_team_may(teams):
    teams.assert_fault(teams.add("zz.clp", SHOWING % "citizen"), "the `line` that a player sees")


@pytest.mark.long
def test_a_private_note_does_not_leak_through_the_numbers_of_later_ones(spies):
    spies.add(
        "zz.clp",
        """(defrule r (watched (verb wait) (player ?me)) (role (player ?me) (kind ?kind))
          => (if (eq ?kind spy) then (note-down-for ?me you-are kind spy))
             (note-down you-are kind player))""",
    )
    result = spies.check()
    assert (result.stderr, result.exit_code) == ("", 0)


def test_a_token_that_is_shown_as_it_is_drawn_for_a_hidden_fact(spies):
    spies.replace("game.clp", "(hands hidden)", "(hands hidden) (sealed yes)")
    spies.replace(
        "rules.clp",
        "(foreach ?player (shuffled (seated))",
        "(seal-pile bag spy spy citizen citizen citizen) (foreach ?player (seated)",
    )
    spies.replace("rules.clp", "(if (<= ?player-index 2) then spy else citizen)", "(draw bag)")
    spies.replace("rules.clp", "(sweep-away role)", "(sweep-away role) (spend-sources)")
    rule = "(defrule r (started) (role (player ?p) (kind spy)) => (announce other-spy player ?p))"
    spies.assert_fault(spies.add("zz.clp", rule), "the `event` that everyone sees")


def test_a_typed_move_cannot_be_kept_private_without_hidden_hands(copy):
    game = copy("four")
    game.add("zz.clp", "(defrule hush (watched (verb drop) (player ?player)) => (keep-it-private ?player))")
    assert "needs (hands hidden)" in game.check().stderr
