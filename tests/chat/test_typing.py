"""Amounts, cards and games as people really type them."""

from dataclasses import replace

import pytest

from bot.chat.game_names import read_game
from bot.chat.table.options import parse_card
from bot.host.amount import parse_amount
from bot.host.core import Refused
from bot.screens.cards import card_name
from bot.store.queries import tables as table_queries
from bot.texts import Texts
from tests.support.decks import card

AMOUNTS = {
    800: ["all-in", "ALL IN!", "allin", "all my chips", "todas mis fichas", "el resto", "máx", "el máximo"],
    1: ["min", "mín.", "minimum", "el mínimo", "min bet", "una ficha"],
    50: ["$50", "50$", "50 €", "$50.00", "fifty", "cincuenta fichas"],
    200: ["a quarter", "1/4", "un cuarto", "25 percent", "25 por ciento", "two hundred"],
    500: [".5k", ",5k", "0.5 K", "quinientas"],
    1000: ["mil", "a thousand", "1'000", "$1,000"],
    2_000_000: ["2 million", "2 millones de fichas", "dos millones"],
    10**9: ["1b", "1 billion", "mil millones"],
    10**12: ["un billón"],
}
CARDS = {
    "7h": [
        "seven of hearts",
        "h7",
        "♥7",
        "7♡",
        "7 :hearts:",
        "el siete de corazones",
        "7 corazon",
        "hearts 7",
    ],
    "10h": ["Th", "hT", "diez de corazones"],
    "Qs": ["dama de picas", "Qp", "the queen of spades", "q de espadas"],
    "Ac": ["as de tréboles", "1 trebol", "ace club"],
    "As": ["as"],
    "7c": ["7c", "7t"],
}


@pytest.mark.parametrize(("chips", "spellings"), AMOUNTS.items())
def test_amounts(chips, spellings):
    assert {parse_amount(each).of(800) for each in spellings} == {chips}


@pytest.mark.parametrize(("name", "spellings"), CARDS.items())
def test_cards(name, spellings):
    assert {parse_card(each) for each in spellings} == {card(name)}


async def test_what_has_no_one_meaning_is_refused_with_the_cause(ana, ben):
    assert (await ana("chips give", player=ben, amount="1.500k")).refuses("could be two amounts")
    assert (await ana("chips give", player=ben, amount="k")).refuses("not an amount")
    assert (await ana("house grant", player=ben, amount="max", reason="x")).refuses("no such limit")
    assert (await ana("house chips", daily="min")).refuses("no such limit")
    assert (await ana("night start", prize="max")).refuses("no such limit")
    for typed in ("R♠", "7 de c"):
        assert (await ana("eights play", card=typed)).refuses("more than one card")
    assert (await ana("eights play", card="seven")).refuses("needs its suit")


async def test_min_and_max_away_from_the_tables(ana, ben):
    await ana("house bets", smallest="20", largest="300")
    await ana("chips give", player=ben, amount="min")
    assert await ben.chips() == 1001
    await ana("house take", player=ben, amount="max", reason="x")
    assert await ben.chips() == 0
    assert "from 1 to no limit" in await ana("house bets", smallest="min", largest="max")


@pytest.mark.parametrize(("typed", "chips"), [("min", 20), ("máx", 300)])
async def test_min_and_max_are_the_houses_limits_where_the_rules_give_no_range(ana, ben, stack, typed, chips):
    await ana("house bets", smallest="20", largest="300")
    stack("6d Js 9c")
    await ana("reddog bet", amount=typed)
    await ben("four challenge", stake=typed)
    assert (await ana.chips(), await ben.chips()) == (1000 - chips, 1000 - chips)


async def test_min_is_the_least_of_the_rules_range_even_below_the_smallest_bet(ana, ben, stack):
    await ana("house bets", smallest="20")
    await ana("acey pot")
    await ben("acey join")
    stack("3d Qs 7c")
    await ana("acey deal")
    await ana("acey bet", amount="min")
    assert await ana.chips() == 981


async def test_min_brings_the_least_to_a_cash_table_and_makes_the_least_raise(ana, ben):
    await ana("holdem open", chips="min", blind="20")
    await ben("holdem join", chips="min")
    assert (await ana.chips(), await ben.chips()) == (600, 600)
    await ana("holdem deal")
    await ana("holdem raise", to="min")
    [raised] = [move for move in await logged(ana.club) if move["verb"] == "raise"]
    assert raised["to"] == 40


async def logged(club):
    [table] = await club.open_tables()
    return [move.inputs[-1] for move in await table_queries.moves_at(club.host.db, table.id)]


async def test_suggestions_follow_a_card_that_is_being_spelled_out(ana, ben):
    await ana("eights open")
    await ben("eights join")
    await ana("eights deal")
    offered = {each: await each.suggestions("eights play", "card", "") for each in (ana, ben)}
    [(mover, [first, *_])] = [(member, cards) for member, cards in offered.items() if cards]
    for language in ("en", "es"):
        spelled = card_name(parse_card(first), Texts(language))
        assert await mover.suggestions("eights play", "card", spelled[:-2]) == [first]


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("crazy eights", "Crazy Eights"),
        ("Crazy 8s", "Crazy Eights"),
        ("ochos locos", "Crazy Eights"),
        ("raton y gatos", "Mouse and Cats"),
        ("RATÓN", "Mouse and Cats"),
        ("texas hold’em", "Texas Hold'em"),
        ("4 en raya", "Four in a Row"),
        ("black jack", "Blackjack"),
    ],
)
async def test_a_game_is_found_by_its_title_in_any_language(ana, typed, title):
    assert f"{title} · this week" in await ana("top", game=typed)


async def test_titles_work_wherever_a_game_is_typed(ana):
    assert "Crazy Eights 30 s" in await ana("house clock", game="Ocho Loco", seconds=30)
    await ana("four start")
    assert "One table was closed" in await ana("house close", game="four in a row")
    for command in ("top", "house clock", "house close"):
        assert await ana.suggestions(command, "game", "crazy ei") == ["eights"]
        assert await ana.suggestions(command, "game", "Ratón y") == ["raton"]


def test_a_title_that_two_games_share_is_refused(games):
    twins = {"eights": games["eights"], "olsen": replace(games["eights"], name="olsen")}
    assert read_game("Olsen", twins) == "olsen"
    with pytest.raises(Refused, match="ambiguous-game"):
        read_game("crazy eights", twins)
