"""The shuffle itself, and the streams that keep a sealed pile apart from all other chance."""

import itertools
import re
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.engine import RuleError
from bot.engine.stream import Stream, commitment, new_secret
from bot.facts import Facts, fact
from bot.host.replay.report import describe_replay
from bot.host.tables import play as tables
from bot.host.tables import verify
from bot.host.tables.request import Request
from bot.match.context import Action, Wallet
from bot.match.sources import FULL_DECK, Recipe, dealer, recompute
from bot.match.state import State
from bot.match.step import step
from bot.screens.cards import symbols
from bot.screens.verification import verification_screen
from bot.texts import Texts
from tests.support.decks import Words
from tests.support.desk import origin
from tests.support.small_games import SECRETS, context, small_game

RULES = """
(defglobal ?*tokens* = (create$ red red blue green gold grey pink white 0 7 -3 12))

(deftemplate rolled (multislot words))

(deffunction roll (?times)
  (bind ?words (create$))
  (loop-for-count ?times (bind ?words (create$ ?words (random))))
  ?words)

(defrule roll-before-and-between-shuffles
  ?action <- (action (what shuffle) (number ?times))
  =>
  (retract ?action)
  (bind ?first (roll ?times))
  (new-deck)
  (bind ?second (roll ?times))
  (shuffle-again deck)
  (bind ?third (roll ?times))
  (seal-pile bag ?*tokens*)
  (assert (rolled (words ?first ?second ?third (roll ?times)))))

(defrule seal-three-equal-bags-and-empty-them
  ?action <- (action (what bags))
  =>
  (retract ?action)
  (foreach ?bag (create$ first second third)
    (seal-pile ?bag ?*tokens*)
    (loop-for-count (length$ ?*tokens*) (draw ?bag)))
  (spend-sources))

(defrule seal-piles-of-every-size
  ?action <- (action (what sizes))
  =>
  (retract ?action)
  (seal-pile none)
  (seal-pile one red)
  (seal-pile two 1 2)
  (seal-pile tokens red red blue green))

(defrule seal-a-shoe-and-dice
  ?action <- (action (what open))
  =>
  (retract ?action)
  (seal-shoe shoe 2)
  (seal-dice dice 6))

(defrule take-from-both
  ?action <- (action (what take) (number ?times))
  =>
  (retract ?action)
  (loop-for-count ?times (draw shoe) (random) (draw dice)))

(defrule put-both-away
  ?action <- (action (what spend))
  =>
  (retract ?action)
  (spend-sources))

(defrule deal-three-each
  ?action <- (action (what deal))
  =>
  (retract ?action)
  (new-deck)
  (deal-hands 3))
"""


@pytest.fixture(scope="module")
def shuffled():
    environment = dealer().build()
    return lambda items, stream, shuffles=1: recompute(
        Recipe(start=tuple(items), shuffles=shuffles), stream, environment
    )


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games") / "bags"
    return small_game(folder, RULES, "(table shared) (sealed yes) (library cards) (keeps rolled)")


def after(game, what, number=0, facts=(), **changed):
    action = Action("do", 1, {"what": what, "number": number})
    return step(game, State(Facts(facts)), action, context(**changed), game.program.build()).state.facts


def piles(facts):
    return {pile["name"]: pile["items"] for pile in facts.all("pile")}


def test_a_game_that_seals_once_cannot_seal_a_source_that_it_has_shown_no_seal_for(tmp_path):
    once = small_game(tmp_path / "bags", RULES, "(table shared) (sealed once) (library cards) (keeps rolled)")
    assert after(once, "deal").one("source")["number"] == 1
    with pytest.raises(RuleError, match="a second source"):
        after(once, "deal", next_source=2)


def test_a_shuffled_deck_is_52_different_cards(shuffled):
    decks = [shuffled(FULL_DECK, Stream(new_secret())) for _ in range(20)]
    assert all(sorted(deck) == list(range(1, 53)) for deck in decks)
    assert len(set(map(tuple, decks))) == 20


def test_every_order_of_a_small_pile_is_exactly_as_likely(shuffled):
    every_draw = itertools.product(range(4), range(3), range(2))
    orders = [tuple(shuffled([1, 2, 3, 4], Words(list(words)))) for words in every_draw]
    assert sorted(orders) == sorted(itertools.permutations([1, 2, 3, 4]))


def test_words_that_would_bias_a_draw_are_skipped(shuffled):
    # 2**32 is 1 more than a multiple of 3, so for three items just the last word is biased.
    assert shuffled([1, 2, 3], Words([2**32 - 1] * 70 + [1, 0])) == [3, 1, 2]
    assert shuffled([1, 2, 3], Words([2**32 - 2, 1])) == [1, 2, 3]


def test_several_piles_of_any_size_and_kind(game):
    sealed = {name: sorted(items) for name, items in piles(after(game, "sizes")).items()}
    assert sealed == {"none": [], "one": ["red"], "two": [1, 2], "tokens": ["blue", "green", "red", "red"]}


@pytest.mark.parametrize("players", [1, 2, 7])
def test_the_deal_serves_all_who_sit_down_from_the_top_of_the_shuffled_deck(game, shuffled, players):
    seated = [100 - order for order in range(players)]
    seats = [fact("seat", player=100 - order, order=order) for order in reversed(range(players))]
    wallets = tuple(Wallet(player, 0) for player in seated)
    dealt = after(game, "deal", facts=seats, wallets=wallets)
    hands = {pile["player"]: pile["items"] for pile in dealt.all("pile") if pile["name"] == "hand"}
    assert [len(hand) for hand in hands.values()] == [3] * players
    in_order = [card for player in seated for card in hands[player]]
    assert in_order + piles(dealt)["deck"] == shuffled(FULL_DECK, Stream(SECRETS.sealed))


@pytest.mark.parametrize("rolls", [1, 3, 70])
def test_a_roll_before_or_between_sealed_shuffles_changes_no_sealed_pile(game, shuffled, rolls):
    sealed = piles(after(game, "shuffle", rolls))
    assert sealed == piles(after(game, "shuffle", 0))
    assert sealed["deck"] == shuffled(FULL_DECK, Stream(SECRETS.sealed), shuffles=2)


def test_rolls_go_on_along_their_own_stream_whatever_is_sealed_between_them(game):
    other_deck = replace(SECRETS, sealed=new_secret(), cut="lucky")
    for secrets in (SECRETS, other_deck):
        rolled = after(game, "shuffle", 3, secrets=secrets).one("rolled")["words"]
        assert rolled == list(SECRETS.for_action(0).words(0)[:12])


@pytest.fixture
async def bags(host, game):
    """The commitment that the table showed, and the check of each bag that its next step sealed."""
    host = replace(host, games={game.name: game})
    shown = await tables.play(host, origin(1), Request(game.name, "do", {"what": "bags"}))
    await tables.play(host, origin(1), Request(game.name, "do", {"what": "bags"}, cut="lucky"))
    last = shown.fairness.last_spent
    checked = [await verify.check_deck(host, origin(1), number=last + later) for later in (1, 2, 3)]
    return shown.fairness.next_commitment, checked


async def test_sources_sealed_in_one_step_have_different_secrets_and_only_the_first_was_promised(bags):
    promise, checked = bags
    assert len({bag.secret for bag in checked}) == len({bag.drawn for bag in checked}) == 3
    assert [bag.matches for bag in checked] == [True, True, True]
    assert [bag.promised for bag in checked] == [True, False, False]
    assert commitment(checked[0].secret) == promise


async def test_the_command_line_recomputes_a_pile_of_tokens(bags):
    _, checked = bags
    for bag in checked:
        tokens = ",".join(map(str, bag.recipe.start))
        result = CliRunner().invoke(app, ["verify", bag.secret, "--cut", bag.cut, "--tokens", tokens])
        assert result.output.splitlines()[-1].split() == ["Deck:", *map(str, bag.drawn)]
        assert bag.drawn != bag.recipe.start


async def test_a_shoe_and_dice_go_on_along_their_own_streams_from_step_to_step(host, game):
    host = replace(host, games={game.name: game})
    table_id = 0
    for what, times in (("open", 0), ("take", 1), ("take", 60), ("take", 43), ("spend", 0)):
        request = Request(game.name, "do", {"what": what, "number": times}, table_id=table_id)
        table_id = (await tables.play(host, origin(1), request)).table_id
    shoe, dice = [await verify.check_deck(host, origin(1), number=number) for number in (1, 2)]
    assert sorted(shoe.drawn) == sorted(FULL_DECK * 2)
    assert (len(dice.drawn), set(dice.drawn)) == (104, {1, 2, 3, 4, 5, 6})
    for source, drawn in ((shoe, symbols(shoe.drawn)), (dice, " ".join(map(str, dice.drawn)))):
        screen = verification_screen(source, Texts("en"))
        assert "✅" in screen.text
        command = re.search("`tapete (verify.*)`", screen.text)[1]
        assert CliRunner().invoke(app, command.split()).output.endswith(f": {drawn}\n")
    assert (await describe_replay(host.db, host.games, table_id, host.now()))[1]
