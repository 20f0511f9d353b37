"""A scenario that differs from what is seen, or that cannot be followed, names its line."""

import pytest

DEALT = "Ana> /fish open ante:10\nBen> [Join]\n:stack 2c 3c 4c 2d 9d 9h\nAna> [Start]\n"

FAULTS = {
    "other words": ("  Ana · 1 books", "“Ana · 1 books” should be seen"),
    "part of a number": ("/chips balance\n  99", "“99” should be seen"),
    "another order": ("  Ben · 0 books\n  Ana · 0 books", "should be seen below the line before"),
    "words that should be absent": ("  not: 2♣", "“2♣” should not be seen"),
    "other buttons": ("  buttons: [Leave]", "the buttons should be [Leave]"),
    "other chips": ("  chips: Ana 990, Ben 1,000", "Ben should have 1,000 chips, not 990"),
    "unreadable chips": ("  chips: lots", "write the wallets as in"),
    "a move that is not refused": ("  refused:", "this should have been refused"),
    "another refusal": ("Ben> /fish ask Ana 2\n  refused: too late", "the refusal should say “too late”"),
    "an unexpected refusal": ("  Ana\nBen> /fish ask Ana 2", "this was refused"),
    "no such button": ("  Ana\nAna> [Fold]", "Ana has no button [Fold], and these instead: [Ben: 2?]"),
    "no earlier button": ("  Ana\nAna> late [Ben: 2?]", "no button [Ben: 2?] that has changed since"),
    "text for a button that asks for none": ("  Ana\n[Ben: 2?] 5", "asks for nothing"),
    "no such command": ("  Ana\n/fish fly", "has these commands:"),
    "a missing option": ("  Ana\n/fish ask Ben", "“rank” is missing"),
    "no such control": ("  Ana\n:stak 2c", "try :as NAME"),
    "an unreadable stack": ("  Ana\n:stack 2x", "“2x” is neither a card"),
    "a stack that is too long": ("  Ana\n:stack " + "1 " * 501, "500 items at most"),
    "a stacked card that is gone": ("  Ana\n:stack 2c\n[Ben: 3?]", "2c was stacked next, but “deck”"),
    "an expectation that is not indented": ("  Ana\nBen · 0 books", "indent it"),
    "a scenario that expects nothing": ("  Ana\n# Nothing", "this scenario expects nothing"),
    "an expectation with no move": ("  Ana\n# Early\n  Ana", "must follow a move"),
}


@pytest.mark.parametrize(("lines", "complaint"), FAULTS.values(), ids=FAULTS)
def test_a_fault(copy, lines, complaint):
    game = copy("fish")
    game.assert_fault(game.add("tests/one.txt", f"# One\n{DEALT}{lines}"), complaint)


def test_each_scenario_that_differs_is_named_with_its_screen(copy):
    game = copy("fish")
    places = [game.add("tests/two.txt", f"# {title}\n{DEALT}  {title}") for title in ("Uno", "Dos")]
    said = game.check().stderr.splitlines()
    assert [line.split(": ")[0] for line in said if not line.startswith(" ")] == places
    assert said.count("    Ben · 0 books · 3 cards") == 2


def test_rules_that_fail_are_named_with_the_line_that_they_failed_at(copy):
    game = copy("fish")
    game.add("zz.clp", "(defrule broken (watched (verb ask)) => (div 1 0))")
    game.assert_fault(game.add("tests/one.txt", f"{DEALT}  Ana\n[Ben: 2?]"), "'broken'")


def test_scenarios_follow_a_renamed_folder_into_the_houses_commands(copy):
    game = copy("four", "renamed")
    (game.folder / "tests").mkdir(exist_ok=True)
    (game.folder / "tests/clock.txt").write_text("/four start\n/house clock four 45\n  Four in a Row 45 s\n")
    assert game.check("--scenarios").exit_code == 0


def test_a_file_as_windows_saves_it(copy):
    game = copy("fish")
    (game.folder / "tests").mkdir()
    text = f"# One\n{DEALT}\t▶️ Ana · 0 books \n".replace("\n", "\r\n")
    (game.folder / "tests/One.TXT").write_bytes(text.encode("utf-8-sig"))
    assert game.check("--scenarios").stdout == "planted: no fault in 1 scenario.\n"
