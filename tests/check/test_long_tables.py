"""What the renderer does for a table of many seats."""

import pytest

from bot.check.screens import FIRST_ID, screen_for
from bot.facts import Facts, fact
from bot.match.context import EVERYONE, NOBODY
from bot.match.state import State


def table_of(seats, *more):
    seated = [fact("seat", player=FIRST_ID + order, order=order) for order in range(seats)]
    return State(Facts([fact("stage", number=1), *seated, *more]))


@pytest.mark.parametrize(
    ("seats", "is_in_play", "viewer", "has_the_seal"),
    [
        (11, True, FIRST_ID, False),
        (10, True, FIRST_ID, True),
        (11, False, FIRST_ID, True),
        (11, True, EVERYONE, True),
    ],
)
def test_a_long_hand_in_play_leaves_the_seal_to_the_shared_table(
    games, seats, is_in_play, viewer, has_the_seal
):
    state = table_of(seats, *[fact("in-play")] * is_in_play)
    assert bool(screen_for(games["eights"], state, viewer, "en").footer) == has_the_seal


def test_a_line_that_is_nobodys_is_not_marked_as_having_the_turn(games):
    line = fact("status", player=NOBODY, order=1, says=["reversed"], **{"seen-by": EVERYONE})
    assert (
        screen_for(games["eights"], table_of(3, line), EVERYONE, "en").text
        == "The order of play is reversed."
    )


@pytest.mark.parametrize("orders", [(0, 1, 2), (2, 0, 1)])
def test_shown_hands_go_by_seat_whatever_the_order_of_their_facts(games, orders):
    shown = {"faces": [], "says": [], "seen-by": EVERYONE}
    hands = [fact("zone", player=FIRST_ID + order, cards=[order + 1], **shown) for order in orders]
    lines = screen_for(games["eights"], table_of(3, *hands), EVERYONE, "en").text.splitlines()
    assert [line.split()[1] for line in lines] == ["1", "2", "3"]
