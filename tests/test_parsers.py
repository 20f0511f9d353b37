"""Whatever is typed or sent, each parser gives a value or a refusal that has a message."""

import unicodedata
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.chat.slash import BUTTONS, read_custom_id, unknown
from bot.chat.table.options import parse_card, parse_move
from bot.engine import RuleError
from bot.engine.codec import END_OF_FACT, SYMBOL, decode, encode
from bot.engine.stream import Stream
from bot.facts import fact
from bot.host.amount import Amount, parse_amount
from bot.host.core import Refused
from bot.host.tables.verify import LONGEST_CUT, parse_cut
from bot.match.context import CEILING
from bot.screens.cards import card_name, faces, symbol, typed_symbol
from bot.screens.grid import move_name, square_name
from bot.screens.screen import custom_id
from bot.texts import Texts

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

LONGEST_OPTION = 6000  # what Discord lets a player type
ZEROS = [chr(code) for code in range(0x20000) if unicodedata.decimal(chr(code), None) == 0]
ANY_CHARACTER = st.characters(exclude_categories=())
SYMBOLS = st.builds(str.__add__, st.sampled_from("aez"), st.text("ay09-", max_size=6))
ATOMS = st.integers(1 - 2**63, 2**63 - 1) | SYMBOLS
SQUARES = st.builds(lambda row, column: 10 * row + column, st.integers(1, 8), st.integers(1, 8))


def made_of(*pieces):
    """Any text at all, near misses made of these pieces, and either repeated to Discord's limit."""
    near_miss = st.lists(st.sampled_from([*pieces, *"0159 ", "١", "²", "\u200f"]), max_size=8).map("".join)
    short = st.text(ANY_CHARACTER) | near_miss
    return short | short.map(lambda text: (text * LONGEST_OPTION)[:LONGEST_OPTION])


def value_of(parse, text):
    try:
        return parse(text)
    except Refused as refusal:
        assert Texts("en")(f"no-{refusal.reason}", **refusal.details)  # noqa: PT017
        return None


@cache
def environment_of(game):
    return game.program.build()


def in_digits(text, zero):
    return "".join(chr(ord(zero) + int(each)) if each.isdecimal() else each for each in text)


@seeded
@given(made_of(*".,-+%km", "mil", "all", "chips", "000", "e"))
def test_an_amount_is_within_bounds_or_refused(text):
    amount = value_of(parse_amount, text)
    assert amount is None or 1 <= amount.of(CEILING) <= CEILING


@seeded
@given(st.integers(1, CEILING), st.sampled_from(["", ",", ".", " ", "\u066c"]), st.sampled_from(ZEROS))
@example(10, "", "٠")
def test_an_amount_is_read_in_any_digits_and_grouping(chips, separator, zero):
    assert parse_amount(in_digits(f"{chips:,}".replace(",", separator), zero)) == Amount(chips)


@pytest.mark.parametrize(
    ("text", "amount"),
    [("\u200f٥٠٪", Amount(percent=50)), ("١٫٥k", Amount(1500)), ("１，０００", Amount(1000))],
)
def test_the_signs_of_other_keyboards_are_read_too(text, amount):
    assert parse_amount(text) == amount


@seeded
@given(made_of(*",-→()", "to", "a", "34", "x"))
def test_a_move_is_one_or_two_squares_or_refused(text):
    squares = value_of(parse_move, text)
    assert squares is None or (len(squares) in (1, 2) and all(0 <= square <= 99 for square in squares))


@seeded
@given(SQUARES, SQUARES, st.sampled_from(ZEROS))
def test_a_move_is_read_as_the_bot_writes_it_in_any_digits(start, target, zero):
    assert parse_move(in_digits(square_name(target), zero)) == (target,)
    assert parse_move(in_digits(move_name(start, target), zero)) == (start, target)


@seeded
@given(made_of(*"AQK♠♥hs", "10", "of", "de", "reina", "picas"))
def test_a_card_is_one_of_the_52_or_refused(text):
    assert value_of(parse_card, text) in (None, *range(1, 53))


def test_a_card_is_read_however_the_bot_writes_it():
    for card in range(1, 53):
        names = [card_name(card, Texts(language)) for language in ("en", "es")]
        written = [symbol(card), typed_symbol(card).upper(), faces([card]), *names]
        assert [parse_card(each) for each in written] == [card] * 5


@seeded
@given(made_of(*"añ`*\n", "n\u0303", "\u3164", "\u212b"))
def test_a_cut_is_one_word_that_reads_back_the_same_or_is_refused(text):
    if cut := value_of(parse_cut, text):
        assert len(cut) <= LONGEST_CUT
        assert cut.isalnum()
        assert parse_cut(cut) == cut
        assert Stream("00" * 32, cut).words(0) != Stream("00" * 32).words(0)


@seeded
@given(
    SYMBOLS, st.integers(1, 2**62), st.integers(0, 999), SYMBOLS, st.lists(st.integers(0, CEILING) | SYMBOLS)
)
def test_a_moves_button_is_read_as_it_was_made(game, table, turn, name, args):
    made = custom_id("play", game, table, turn, name, *args)
    assert read_custom_id(made) == (BUTTONS["play"], [game, table, turn, name, *args])


@seeded
@given(st.text(ANY_CHARACTER, max_size=100).filter(lambda text: text.partition(":")[0] not in BUTTONS))
def test_another_programs_button_is_unknown(text):
    assert read_custom_id(text) == (unknown, [])


@seeded
@given(SYMBOLS, st.dictionaries(SYMBOLS.filter(lambda name: name != "is"), ATOMS | st.lists(ATOMS)))
def test_a_fact_is_decoded_as_the_rules_write_it(template, slots):
    written = [
        f",{name}: {' '.join(map(str, value))}" if isinstance(value, list) else f",{name}= {value}"
        for name, value in slots.items()
    ]
    assert decode(" ".join([template, *written, END_OF_FACT])) == (fact(template, **slots),)


@seeded
@given(st.lists(ATOMS | made_of(*'()";?$=,:', "a") | st.integers() | st.floats() | st.booleans(), max_size=4))
def test_values_come_back_from_real_clips_unchanged_or_never_enter(games, values):
    record = fact("record", player=1, key="any", values=values)
    try:
        encode(record)
    except RuleError:
        assert not all(type(each) is str and SYMBOL.fullmatch(each) for each in values)
    else:
        assert environment_of(games["reddog"]).call("look-at-table", [record]).all("record") == [record]


@seeded
@given(made_of(*" ,=:-", END_OF_FACT, "a", "pile"))
def test_what_the_rules_write_is_storable_facts_or_an_error(text):
    try:
        facts = decode(text)
    except RuleError:
        return
    assert len(facts) == text.count(END_OF_FACT)
    for each in facts:
        encode(each)
