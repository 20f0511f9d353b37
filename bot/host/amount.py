"""The one reader of amounts, however people type them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from bot.host.core import Refused
from bot.match.context import CEILING
from bot.typed import NUMBERS, folded

Limit = Literal["min", "max"]


@dataclass(frozen=True)
class Amount:
    """A number of chips, or a share of a balance."""

    chips: int = 0
    percent: int = 0
    limit: Limit | None = None
    """If it was typed as one. Where nothing sets limits, they are one chip and the whole balance."""

    @property
    def is_all(self) -> bool:
        return self.percent == 100

    def of(self, balance: int) -> int:
        """A share is at least one chip, so that an empty wallet is refused as that."""
        return max(1, balance * self.percent // 100) if self.percent else self.chips


NAMED = {
    r"all([ -]?in)?|all (of )?(it|my|the)|everything|todo|todas( mis| las)?|resto": Amount(percent=100),
    r"half( of)?( my)?|mitad|1/2|½": Amount(percent=50),
    r"quarter|cuarto|1/4|¼": Amount(percent=25),
    r"3/4|¾": Amount(percent=75),
    r"(apuesta )?min(imum|imo|ima)?\.?( bet)?": Amount(chips=1, limit="min"),
    r"(apuesta )?max(imum|imo|ima)?\.?( bet)?": Amount(percent=100, limit="max"),
}
SCALES = {
    "hundred": 100,
    **dict.fromkeys(("k", "mil", "thousand", "grand"), 10**3),
    **dict.fromkeys(("m", "million", "millions", "millon", "millones"), 10**6),
    **dict.fromkeys(("b", "bn", "billion", "billions", "mil millones"), 10**9),
    **dict.fromkeys(("trillion", "billon", "billones"), 10**12),
}
ABBREVIATIONS = frozenset({"k", "m", "b", "bn"})
"""With no number before it, one of these is a slip, whereas `mil` is a thousand."""
LONGEST = 40
UNIT = re.compile(r"^[$€£] ?| ?([$€£]|(de )?fichas?|chips?)$")
ARTICLE = re.compile(r"^(the|a|el|la|lo|un) (?=[a-z])")
WHOLE = re.compile(r"[0-9]+|[1-9][0-9]{0,2}([., '’_])[0-9]{3}(\1[0-9]{3})*")
NO_CENTS = re.compile(r"(?<=[0-9])[.,]00?$")
SCALED = re.compile(rf"([0-9]*[.,]?[0-9]+)? ?({'|'.join(SCALES)})")
PERCENT = re.compile(r"([0-9]+) ?(%|per ?cent|por ?ciento)")
MULTIPLE = re.compile(r"[0-9]+(/[1-9][0-9]*)?|[0-9]*[.,][0-9]{1,2}")
FILLERS = frozenset({"a", "of", "the", "de", "del", "el", "la"})
FRACTIONS = {
    **dict.fromkeys(("half", "medio", "media", "mitad", "½"), "1/2"),
    **dict.fromkeys(("third", "tercio", "un tercio", "⅓"), "1/3"),
    **dict.fromkeys(("quarter", "cuarto", "un cuarto", "¼"), "1/4"),
    "⅔": "2/3",
    "¾": "3/4",
}


def parse_amount(typed: str, allow_zero: bool = False) -> Amount:
    text = UNIT.sub("", folded(typed).strip("¡!"))
    if len(text) > LONGEST:
        raise Refused("amount-too-long")
    text = ARTICLE.sub("", text)
    for names, amount in NAMED.items():
        if re.fullmatch(names, text):
            return amount
    if share := PERCENT.fullmatch(text):
        if not 1 <= int(share[1]) <= 100:
            raise Refused("amount-bad-share")
        return Amount(percent=int(share[1]))
    chips = _number(text)
    if chips.denominator != 1:
        raise Refused("amount-not-whole")
    if chips < (0 if allow_zero else 1):
        raise Refused("amount-not-positive")
    if chips > CEILING:
        raise Refused("amount-too-large", chips=CEILING)
    return Amount(int(chips))


def parse_chips(typed: str, allow_zero: bool = False, limits: Mapping[Limit, int] | None = None) -> int:
    """For a number that is no share of anybody's balance, such as a setting, which may have `limits`."""
    amount = parse_amount(typed, allow_zero)
    if amount.limit:
        if not limits or amount.limit not in limits:
            raise Refused("amount-no-limit")
        return limits[amount.limit]
    if amount.percent:
        raise Refused("amount-no-shares")
    return amount.chips


def parse_multiple(typed: str) -> Fraction | None:
    """How many of a unit, as in `2.5`, `2/3`, `75%` or `half`. Nothing at all is one."""
    text = " ".join(word for word in folded(typed).split() if word not in FILLERS)
    text = str(FRACTIONS.get(text, NUMBERS.get(text, text or 1)))
    if share := PERCENT.fullmatch(text):
        return Fraction(int(share[1]), 100)
    return Fraction(text.replace(",", ".")) if MULTIPLE.fullmatch(text) else None


def _number(text: str) -> Fraction:
    sign = -1 if text.startswith(("-", "−")) else 1
    text = re.sub(r"^[-−+]?[$€£]?", "", text)
    text = re.sub(r"^[a-z]+", lambda word: str(NUMBERS.get(word[0], word[0])), text)
    if whole := WHOLE.fullmatch(NO_CENTS.sub("", text)):
        return sign * Fraction(re.sub("[^0-9]", "", whole[0]))
    scaled = SCALED.fullmatch(text)
    if scaled and text not in ABBREVIATIONS:
        return sign * _factor(scaled[1] or "1") * SCALES[scaled[2]]
    raise Refused("amount-not-whole" if re.fullmatch("[0-9]*[.,][0-9]+", text) else "amount-unreadable")


def _factor(text: str) -> Fraction:
    if WHOLE.fullmatch(text) and not text.isdecimal():  # 1.500k is 1,500 to some and 1,500,000 to others
        raise Refused("amount-ambiguous")
    return Fraction(text.replace(",", "."))
