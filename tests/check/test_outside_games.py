"""Games of the kinds that people write: whatever passes works, and whatever is called a leak is one."""

import pytest

from bot.check.trial import Trial
from bot.games import load_folder

YES, NO = "answer (reveal everyone yes)", "answer (reveal everyone no)"


@pytest.mark.parametrize(("name", "said"), [("fish", "guarded: deck, hand."), ("spies", "Most seated: 10.")])
@pytest.mark.long
def test_an_honest_game_with_secrets_passes(copy, name, said):
    result = copy(name, name, with_scenarios=True).check()
    assert (result.stderr, result.exit_code) == ("", 0)
    assert said in result.stdout


def test_an_answer_from_a_hidden_hand_is_a_leak_unless_it_is_declared(copy):
    game = copy("fish")
    game.replace("rules.clp", YES, "answer yes")
    game.replace("rules.clp", NO, "answer no")
    [fault] = game.check().stderr.splitlines()
    assert "a secret leaks" in fault
    assert "(rule whoever-has-one-hands" in fault or "(rule otherwise-go-fish" in fault


def test_a_reveal_allows_nothing_else(copy):
    game = copy("fish")
    rule = """(defrule r (watched (verb ask) (whom ?whom)) (pile (player ?whom) (items ?card $?))
                => (announce answered player ?whom rank ?card answer too-much))""".replace("\n", " ")
    game.assert_fault(game.add("zz.clp", rule), "a secret leaks: the `event`")


@pytest.mark.parametrize("who", ["&:(is-person ?me)", "&computer-1"])
@pytest.mark.long
def test_a_refusal_that_depends_on_a_hidden_card_though_the_move_would_reveal_something(copy, who):
    game = copy("fish")
    rule = f"(defrule r (request (verb ask) (player ?me{who}) (whom ?whom)) (turn (player ?me))"
    rule += " (pile (player ?whom&~?me) (items ?card&:(> ?card 26) $?)) => (refuse not-now))"
    game.assert_fault(game.add("zz.clp", rule), "no-not-now")


def test_spies_who_know_each_other_must_say_so(copy):
    game = copy("spies")
    game.replace("rules.clp", "(reveal ?one ?other)", "?other")
    game.assert_fault(game.replace("rules.clp", "(says other-spy", "(says other-spy"), "a secret leaks")


def test_a_reveal_to_one_player_does_not_cover_everyone(copy):
    game = copy("spies")
    game.replace("rules.clp", "?other)) (seen-by ?one))", "?other)))")
    game.assert_fault(game.replace("rules.clp", "(says other-spy", "(says other-spy"), "everyone sees")


def test_a_hidden_fact_that_is_dealt_face_up(copy):
    game = copy("spies")
    game.replace("rules.clp", "(seen-by ?player) (kind", "(seen-by everyone) (kind")
    place = game.replace("rules.clp", "(defrule two-are", "(defrule two-are")
    game.assert_fault(place, "others can see a player's `role`")


@pytest.mark.long
def test_hidden_hands_that_are_kept_where_the_check_cannot_guard_them(copy):
    game = copy("spies")
    game.replace("game.clp", " (hides role)", "")
    game.assert_fault(f"{game.folder / 'game.clp'}:1", "no player held a secret")


@pytest.mark.parametrize("name", ["holdem", "liar"])
def test_every_pile_with_a_player_is_guarded_in_either_format(copy, name):
    game = copy(name)
    file, pile = ("blinds.clp", "(name hole)") if name == "holdem" else ("rules.clp", "(name cup)")
    game.replace(
        file,
        f"{pile} (player ?player) (seen-by ?player)",
        f"{pile} (player ?player) (seen-by everyone)",
    )
    result = game.check()
    assert result.exit_code == 1
    assert f"others can see a player's `{pile[6:-1]}` in play" in result.stderr


@pytest.mark.long
def test_a_button_of_a_player_option_may_name_a_computer(copy):
    game = copy("fish")
    game.replace("game.clp", "(type seat)", "(type player)")
    game.replace("en.ftl", "$whom-player", "$whom")
    game.add(
        "tests/ask.txt", "/fish open computers:1\n:stack 2c 3c 4c 2d\n[Start]\n[computer-1: 2?]\n  says yes"
    )
    assert game.check().stderr == ""


@pytest.mark.long
def test_a_fault_that_only_an_opening_with_computers_reaches(copy):
    game = copy("fish")
    game.assert_fault(game.add("zz.clp", "(defrule r (thinking) => (div 1 0))"), "divide by zero")


def test_an_error_in_a_pattern_is_blamed_on_its_rule_and_not_on_the_one_that_was_firing(copy):
    game = copy("fish")
    game.assert_fault(game.add("zz.clp", "(defrule r (score (points ?n&:(div 1 ?n))) =>)"), "divide by zero")


def test_a_rule_that_is_missing_is_blamed_on_no_other(copy):
    game = copy("fish")
    game.replace("rules.clp", "  (spend-sources)\n  (assert (finished))", "  (sweep-away deadline)")
    game.assert_fault(f"{game.folder / 'game.clp'}:1", "the table has no deadline")


DRAWN = {
    "a second grid": (
        "(assert (grid (rows 1) (columns 1)) (grid (rows 2) (columns 2)))",
        "a table has one grid at most",
    ),
    "a piece off the grid": (
        "(assert (grid (rows 1) (columns 1)) (piece (square 12) (token empty)))",
        "off the grid",
    ),
    "a card that is none": ("(assert (zone (cards 53)))", "there is no card 53"),
}


@pytest.mark.parametrize(("action", "complaint"), DRAWN.values(), ids=DRAWN)
def test_what_cannot_be_drawn_is_a_fault_that_names_the_cause(copy, action, complaint):
    game = copy("fish")
    game.assert_fault(game.add("zz.clp", f"(defrule r (report) => {action})"), complaint)


def test_every_joined_line_is_shown(copy):
    game = copy("fish")
    game.add("zz.clp", "(defrule r (report) => (loop-for-count (?n 13) (say box number ?n)))")
    game.add("en.ftl", "box = #{ $number }")
    game.add("tests/boxes.txt", "/fish open\n  #1 · #2\n  #12 · #13")
    assert game.check("--scenarios").stdout == "planted: no fault in 1 scenario.\n"


def test_files_may_have_capitals_in_their_names(copy):
    game = copy("fish", with_scenarios=True)
    game.add("ES.FTL", "title = A pescar")
    for old, new in {"rules.clp": "Rules.CLP", "game.clp": "Game.Clp", "en.ftl": "En.FTL"}.items():
        (game.folder / old).rename(game.folder / new)
    assert game.check("--scenarios").stdout == "planted: no fault in 4 scenarios.\n"
    assert load_folder(game.folder).texts("es-ES")("title") == "A pescar"


def test_an_unknown_term_fails_the_check_though_no_play_draws_it_and_the_game_still_loads(copy):
    game = copy("fish")
    place = game.add("es.ftl", "no-not-invited = { -gmae }")
    game.assert_fault(place, "there is no term -gmae: did you mean -game?")
    assert load_folder(game.folder).name == "planted"


def test_a_line_that_is_indented_by_a_tab(copy):
    game = copy("fish")
    game.assert_fault(game.add("en.ftl", "story =\n\tOnce upon a time"), "indented by a tab")


def test_a_choice_that_is_too_long_in_one_language(copy):
    game = copy("eights")
    game.assert_fault(game.replace("es.ftl", "choice-clubs = ", "choice-clubs = " + "x" * 100), "1 to 100")


def test_a_number_that_discord_would_refuse(copy):
    game = copy("fish")
    game.assert_fault(
        game.replace("game.clp", "(most 13)", f"(most {2**63 - 1})"), "the largest that Discord takes"
    )


def test_commands_that_are_too_large_together(copy):
    game = copy("fish")
    choices = " ".join(f"{'x' * 90}-{number}" for number in range(25))
    for name in ("one", "two"):
        option = f"(option (verb ask) (name {name}) (type choice) (required no) (choices {choices}))"
        game.replace("game.clp", "(most 13))", f"(most 13)) {option}")
        game.replace("en.ftl", "    .rank", f"    .{name} = A choice\n    .rank")
    game.assert_fault(f"{game.folder / 'game.clp'}:2", "and Discord takes 8000")


@pytest.mark.long
def test_a_format_1_game_keeps_the_names_that_format_2_has_taken(copy):
    game = copy("liar")
    game.add(
        "zz.clp",
        """(deftemplate watched (slot by)) (deftemplate stood-up) (deftemplate revealed)
        (deffunction reveal () 1) (deffunction turn-up () 2) (deffunction take-a-seat () 3)
        (defrule whoever-is-seated-may-give-the-game-up (watched (by me)) =>)""",
    )
    assert game.check().stderr == ""


def test_a_piece_that_is_only_placed_has_no_arrow(copy):
    game = copy("fish")
    game.replace("game.clp", "(command (verb ask))", "(command (verb put) (name none)) (command (verb ask))")
    game.replace("game.clp", "(most 13))", "(most 13)) (option (verb put) (name to) (type step))")
    game.add(
        "zz.clp", "(defrule r (offer) (lobby) => (assert (legal (verb put) (from 0) (to 11) (label title))))"
    )
    with Trial(load_folder(game.folder)) as trial:
        buttons = trial.send(trial.person("Ana"), "planted open", {}).screen.buttons
    assert [each.emoji for each in buttons if each.label == "Go Fish"] == [None]
