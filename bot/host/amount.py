"""The one reader of amounts, however people type them."""

import re
from dataclasses import dataclass
from fractions import Fraction

from bot.host.refusal import Refused
from bot.host.settings import CEILING
from bot.typed import in_ascii_digits

SHARES = {
    "all": 100,
    "all in": 100,
    "max": 100,
    "todo": 100,
    "todas": 100,
    "half": 50,
    "mitad": 50,
    "la mitad": 50,
}
SCALES = {"k": 1000, "mil": 1000, "m": 1_000_000}
LONGEST = 40
UNIT = re.compile(r" ?(chips?|fichas?)$")
WHOLE = re.compile(r"[0-9]+|[1-9][0-9]{0,2}([., ])[0-9]{3}(\1[0-9]{3})*")
# At most two decimals, because 1.500k would be 1,500 to some and 1,500,000 to others.
SCALED = re.compile(r"([0-9]+(?:[.,][0-9]{1,2})?) ?(k|mil|m)")
PERCENT = re.compile(r"([0-9]+) ?%")


@dataclass(frozen=True)
class Amount:
    """A number of chips, or a share of a balance."""

    chips: int = 0
    percent: int = 0

    @property
    def is_all(self) -> bool:
        return self.percent == 100

    def of(self, balance: int) -> int:
        """A share is at least one chip, so that an empty wallet is refused as that."""
        return max(1, balance * self.percent // 100) if self.percent else self.chips


def parse_amount(typed: str, allow_zero: bool = False) -> Amount:
    text = UNIT.sub("", " ".join(in_ascii_digits(typed).lower().split()))
    if len(text) > LONGEST:
        raise Refused("amount-too-long")
    if text in SHARES:
        return Amount(percent=SHARES[text])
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


def parse_chips(typed: str, allow_zero: bool = False) -> int:
    """For a number that is no share of anybody's balance, such as a setting."""
    amount = parse_amount(typed, allow_zero)
    if amount.percent:
        raise Refused("amount-no-shares")
    return amount.chips


def _number(text: str) -> Fraction:
    sign = -1 if text.startswith(("-", "−")) else 1
    text = re.sub(r"^[-−+]", "", text)
    if WHOLE.fullmatch(text):
        return sign * Fraction(re.sub("[., ]", "", text))
    if scaled := SCALED.fullmatch(text):
        return sign * Fraction(scaled[1].replace(",", ".")) * SCALES[scaled[2]]
    raise Refused("amount-not-whole" if re.fullmatch("[0-9]*[.,][0-9]+", text) else "amount-unreadable")
