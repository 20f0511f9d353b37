"""Each kind of option on Discord: its form there, reading what people type, and suggesting what is legal."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any, ClassVar, Literal

import discord
from discord.app_commands import Range

from bot.chat.interaction import Interaction
from bot.chat.table.items import read_items, says_none
from bot.chat.table.spelling import languages, read_move, read_units, suggested_moves
from bot.facts import Value
from bot.host.amount import parse_amount
from bot.host.core import Refused
from bot.host.tables.request import Argument
from bot.match.context import NOBODY, Player
from bot.match.options import FROM, Option
from bot.match.view import ANY, TableView
from bot.screens.cards import RANKS, SUITS, symbol, typed_symbol
from bot.screens.grid import square_name
from bot.screens.moves import step_names
from bot.screens.words import Words
from bot.texts import OWN, Texts
from bot.typed import NUMBERS, folded, in_ascii_digits

JOINING_WORDS = re.compile(r"\b(to|a)\b")
LONGEST = 40
OFF_ANY_BOARD = 90
ARTICLE = re.compile(r"^(the|el|la) ")
OUTLINED_SUITS = str.maketrans("♧♢♡♤❤", "♣♦♥♠♥")
# Beside the names in the catalogues.
OTHER_NAMES = {
    "A": "1 one uno",
    "2": "deuce",
    "10": "t",
    "J": "sota",
    "Q": "dama r",
    "K": "r",
    "clubs": "club trébol t",
    "diamonds": "diamond diamante rombo rombos",
    "hearts": "heart corazón",
    "spades": "spade pica espada espadas p",
}


@dataclass(frozen=True)
class Field:
    """Text that is taken as it is."""

    option: Option
    is_suggested: ClassVar[bool] = False

    @property
    def annotation(self) -> Any:
        """As discord.py reads it from a handler's signature."""
        return str

    def needs_the_table(self, typed: Any) -> bool:
        """Whether `read` must be given it."""
        return False

    def read(self, interaction: Interaction, typed: Any, table: TableView | None) -> dict[str, Argument]:
        return {self.option.name: typed}

    def write(self, arguments: Mapping[str, Value]) -> Value:
        """What somebody would type to give these arguments, as `tapete check` does."""
        return arguments[self.option.name]

    def suggest(self, table: TableView, t: Texts, typed: str) -> list[str]:
        """The viewer's own legal values that fit what they have typed so far."""
        return []


class AmountField(Field):
    def needs_the_table(self, typed: str) -> bool:
        return self.option.units and not typed.isdecimal()

    def read(self, interaction: Interaction, typed: str, table: TableView | None) -> dict[str, Argument]:
        verb, name = self.option.verb, self.option.name
        try:
            return {name: parse_amount(typed, allow_zero=self.option.least == 0)}
        except Refused as refused:
            if table is None or refused.reason != "amount-unreadable":
                raise
            chips = read_units(table.own, verb, interaction.t, typed)
            if chips is None and table.own.own_moves(verb):
                raise Refused("unreadable-units") from None
        # Where the move is not on offer, the rules say why.
        return {name: max(chips or 0, 1)}

    def write(self, arguments: Mapping[str, Value]) -> str:
        return str(arguments[self.option.name])


class IntegerField(Field):
    @property
    def annotation(self) -> Any:
        return Range[int, self.option.least, self.option.most]

    def read(
        self, interaction: Interaction, typed: int | str, table: TableView | None
    ) -> dict[str, Argument]:
        """Discord checks a command's integer, and not what is typed into a modal."""
        digits, least, most = in_ascii_digits(str(typed)).strip(), self.option.least, self.option.most
        if not (re.fullmatch("-?[0-9]{1,18}", digits) and least <= int(digits) <= most):
            raise Refused("bad-number", least=least, most=most)
        return {self.option.name: int(digits)}


class ChoiceField(Field):
    @property
    def annotation(self) -> Any:
        return Literal[self.option.choices]


class PlayerField(Field):
    @property
    def annotation(self) -> Any:
        return discord.User

    def read(
        self, interaction: Interaction, typed: discord.User, table: TableView | None
    ) -> dict[str, Argument]:
        return {self.option.name: interaction.other(typed)}


class SeatField(Field):
    """Typed by its name, by the start of that, by a mention, or as it is suggested."""

    is_suggested = True

    def needs_the_table(self, typed: str) -> bool:
        return True

    def read(self, interaction: Interaction, typed: str, table: TableView | None) -> dict[str, Argument]:
        if table is None:
            raise Refused("no-table")
        wanted, names = _without_at(typed), _seat_names(table, interaction.t)
        mentioned = [each for each in names if _mention(table, each) == typed.strip()]
        exact = [each for each, name in names.items() if wanted == _without_at(name)]
        begun = [each for each, name in names.items() if wanted and _without_at(name).startswith(wanted)]
        match mentioned or exact or begun:
            case [player]:
                return {self.option.name: player}
            case []:
                raise Refused("such-seat")
        raise Refused("ambiguous-seat")

    def write(self, arguments: Mapping[str, Value]) -> str:
        """In the check, a person's id at the table is also their id on Discord."""
        player = arguments[self.option.name]
        return f"<@{player}>" if isinstance(player, int) else player

    def suggest(self, table: TableView, t: Texts, typed: str) -> list[str]:
        legal = {each.arguments.get(self.option.name, ANY) for each in table.own.own_moves(self.option.verb)}
        names = (name for each, name in _seat_names(table, t).items() if legal & {each, ANY})
        return [name for name in names if _without_at(typed) in _without_at(name)]


def _seat_names(table: TableView, t: Texts) -> dict[Player, str]:
    """Namesakes are numbered."""
    is_optional = any(NOBODY in legal.arguments.values() for legal in table.own.legal)
    players = [*table.public.seated, *([NOBODY] if is_optional else [])]
    computers = Words(t, table.people, markup=False)
    names = [table.people[each].name if isinstance(each, int) else computers.name(each) for each in players]
    alike = [_without_at(name) for name in names]
    numbered = [
        f"{name} ({alike[: place + 1].count(bare)})" if alike.count(bare) > 1 else name
        for place, (name, bare) in enumerate(zip(names, alike, strict=True))
    ]
    return dict(zip(players, numbered, strict=True))


def _without_at(name: str) -> str:
    return folded(name).removeprefix("@")


def _mention(table: TableView, player: Player) -> str:
    """A computer's is the name that the rules know it by, which is the same in every language."""
    return f"<@{table.people[player].user_id}>" if isinstance(player, int) else player


class CardField(Field):
    is_suggested = True

    def read(self, interaction: Interaction, typed: str, table: TableView | None) -> dict[str, Argument]:
        return {self.option.name: parse_card(typed)}

    def write(self, arguments: Mapping[str, Value]) -> str:
        return typed_symbol(int(arguments[self.option.name]))

    def suggest(self, table: TableView, t: Texts, typed: str) -> list[str]:
        view = table.own
        own = [each for each in view.legal if (each.verb, each.player) == (self.option.verb, view.viewer)]
        playable = {each.arguments.get(self.option.name) for each in own}
        return [symbol(card) for card in sorted(cards_begun_by(typed)) if card in playable]


class StepField(Field):
    is_suggested = True

    def read(self, interaction: Interaction, typed: str, table: TableView | None) -> dict[str, Argument]:
        *start, target = parse_move(typed)
        return {FROM: start[0], self.option.name: target} if start else {self.option.name: target}

    def write(self, arguments: Mapping[str, Value]) -> str:
        return " ".join(
            square_name(int(arguments[name])) for name in self.option.arguments if arguments[name]
        )

    def suggest(self, table: TableView, t: Texts, typed: str) -> list[str]:
        return [name for name in step_names(table.own, self.option.verb) if _digits(typed) in _digits(name)]


class MoveField(Field):
    is_suggested = True

    def needs_the_table(self, typed: str) -> bool:
        return True

    def read(self, interaction: Interaction, typed: str, table: TableView | None) -> dict[str, Argument]:
        if table is None or not table.own.own_moves(self.option.verb):
            return {}  # the rules say why there is no such move
        return dict(read_move(table.own, self.option.verb, interaction.t, typed).arguments)

    def write(self, arguments: Mapping[str, Value]) -> str:
        """No move is spelled so. The check types a legal one by its own spelling."""
        return "?"

    def suggest(self, table: TableView, t: Texts, typed: str) -> list[str]:
        return suggested_moves(table.own, self.option.verb, t, typed)


class SeveralField(Field):
    def needs_the_table(self, typed: str) -> bool:
        return True

    def read(self, interaction: Interaction, typed: str, table: TableView | None) -> dict[str, Argument]:
        offered = [legal for legal in table.own.own_moves(self.option.verb) if legal.items] if table else []
        if not (table and offered):  # the rules say why there is nothing to pick
            return {self.option.name: int(not says_none(typed))}
        items = offered[0].items
        bits = read_items(items, languages(table.own, interaction.t), typed)
        if not self.option.least <= bits.bit_count() <= self.option.most:
            raise Refused("pick-between", least=self.option.least, most=min(self.option.most, len(items)))
        return {self.option.name: bits}

    def write(self, arguments: Mapping[str, Value]) -> str:
        """The check types a legal pick by its items."""
        return "?"


FIELDS = {
    "amount": AmountField,
    "integer": IntegerField,
    "choice": ChoiceField,
    "card": CardField,
    "player": PlayerField,
    "seat": SeatField,
    "word": Field,
    "step": StepField,
    "move": MoveField,
    "several": SeveralField,
}


def field_of(option: Option) -> Field:
    return FIELDS[option.type](option)


def _digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))


def parse_move(typed: str) -> tuple[int, ...]:
    """A target, or a piece's square and a target. Whether they are on the board is for the rules to say."""
    text = JOINING_WORDS.sub(" ", typed.lower())
    numbers = re.findall(r"\d+", text)
    if all(len(number) in (2, 4) for number in numbers):
        numbers = list("".join(numbers))
    has_letters = any(each.isalnum() and not each.isdecimal() for each in text)
    if len(text) > LONGEST or len(numbers) not in (2, 4) or has_letters:
        raise Refused("unreadable-move")
    digits = [min(int(number), 9) for number in numbers]
    squares = (10 * row + column for row, column in zip(digits[::2], digits[1::2], strict=True))
    return tuple(square or OFF_ANY_BOARD for square in squares)  # to the rules, 0 means that none was named


def parse_card(typed: str) -> int:
    """Such as `7h`, `h7`, `Q♠`, `ten of clubs`, or the card's name in any of the bot's languages."""
    spelling = _bare(typed)
    cards = _cards().get(spelling, set())
    if len(cards) == 1:
        return min(cards)
    if cards:
        raise Refused("ambiguous-card")
    is_a_rank = any(spelling in _rank_names(rank) for rank in RANKS)
    raise Refused("card-without-suit" if is_a_rank else "unreadable-card")


def cards_begun_by(typed: str) -> set[int]:
    """Those with a spelling that starts so."""
    start = _bare(typed)
    return {card for spelling, cards in _cards().items() if spelling.startswith(start) for card in cards}


@cache
def _cards() -> dict[str, set[int]]:
    spellings = defaultdict(set)
    for card, (suit, rank) in enumerate(product(SUITS, RANKS), 1):
        for rank_typed, suit_typed in product(_rank_names(rank), _suit_names(suit)):
            spellings[suit_typed + rank_typed].add(card)
            for between in ("", "of", "de"):
                spellings[rank_typed + between + suit_typed].add(card)
        if suit == "hearts":  # `7c` is the bot's own way to write clubs, but after `de` it may be corazones
            for rank_typed in _rank_names(rank):
                spellings[rank_typed + "dec"].add(card)
    return dict(spellings)


@cache
def _rank_names(rank: str) -> set[str]:
    translated = [Texts(language)("rank", rank=rank) for language in OWN.languages]
    spelled = [word for word, number in NUMBERS.items() if str(number) == rank]
    return set(map(_bare, (rank, *translated, *spelled, *OTHER_NAMES.get(rank, "").split())))


@cache
def _suit_names(suit: str) -> set[str]:
    translated = [Texts(language)(f"suit.{suit}") for language in OWN.languages]
    return set(map(_bare, (suit[0], SUITS[suit], *translated, *OTHER_NAMES[suit].split())))


def _bare(text: str) -> str:
    """Without case, accents, an article, spaces or the mark that makes a suit an emoji."""
    words = ARTICLE.sub("", folded(text[:LONGEST])).translate(OUTLINED_SUITS)
    return "".join(each for each in words if each.isalnum() or each in SUITS.values())
